from django.apps import AppConfig


class EventsConfig(AppConfig):
    name = "armybuilder.events"

    def ready(self) -> None:
        from armybuilder.checking.terms import register_event_lookup  # These need the models.
        from armybuilder.events.check import look_up_terms

        register_event_lookup(look_up_terms)
