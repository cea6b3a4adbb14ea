from django.apps import AppConfig
from django.conf import settings
from django.contrib.auth.signals import user_logged_in
from django.db.models.signals import pre_delete


class OperationsConfig(AppConfig):
    name = "armybuilder.operations"

    def ready(self) -> None:
        from armybuilder.operations import history, personal_data  # They need loaded models.

        user_logged_in.connect(personal_data.take_over_from_guest)
        pre_delete.connect(history.anonymise_edits, sender=settings.AUTH_USER_MODEL)
