from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class AccountsConfig(AppConfig):
    name = "armybuilder.accounts"

    def ready(self) -> None:
        from armybuilder.accounts.belongings import take_over_from_guest  # It needs the models.

        user_logged_in.connect(take_over_from_guest)
