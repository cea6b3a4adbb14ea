"""The app's configuration, which connects `rules.translation` to Django."""

from django.apps import AppConfig
from django.utils.translation import gettext, gettext_lazy

from rules.translation import translate_with


class RulesConfig(AppConfig):
    name = "rules"
    verbose_name = gettext_lazy("Game data")

    def ready(self) -> None:
        translate_with(gettext)
