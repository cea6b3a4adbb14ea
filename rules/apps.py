"""The app's configuration, which connects `rules.translation` and `rules.search` to Django."""

from django.apps import AppConfig
from django.db.models import CharField, TextField
from django.utils.translation import gettext, gettext_lazy

from rules.search import Mentions
from rules.translation import translate_with


class RulesConfig(AppConfig):
    name = "rules"
    verbose_name = gettext_lazy("Game data")

    def ready(self) -> None:
        translate_with(gettext)
        CharField.register_lookup(Mentions)
        TextField.register_lookup(Mentions)
