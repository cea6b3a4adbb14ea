from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class OperationsConfig(AppConfig):
    name = "armybuilder.operations"

    def ready(self) -> None:
        from armybuilder.operations import personal_data  # It needs the models to be loaded.

        user_logged_in.connect(personal_data.take_over_from_guest)
