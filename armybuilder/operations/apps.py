from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class OperationsConfig(AppConfig):
    name = "armybuilder.operations"

    def ready(self) -> None:
        from armybuilder.operations.personal_data import (
            take_over_from_guest,  # It needs the models.
        )

        user_logged_in.connect(take_over_from_guest)
