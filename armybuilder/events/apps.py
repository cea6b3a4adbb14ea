from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import pre_delete


class EventsConfig(AppConfig):
    name = "armybuilder.events"

    def ready(self) -> None:
        from armybuilder.builder.event_view import register_event_view  # These need the models.
        from armybuilder.checking.terms import register_event_lookup
        from armybuilder.events import lifecycle, standing
        from armybuilder.events.check import look_up_terms

        register_event_lookup(look_up_terms)
        register_event_view(standing.build_event_view)
        pre_delete.connect(lifecycle.forget_player, sender=settings.AUTH_USER_MODEL)
        pre_delete.connect(lifecycle.cancel_receipts, sender=self.get_model("Event"))
