"""The forms that import a game, and that start a trial list on its draft."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from rules.engine.model import GameData
from rules.models import Game


class _FilesInput(forms.FileInput):
    allow_multiple_selected = True


class _FilesField(forms.FileField):
    widget = _FilesInput

    def clean(self, data: Any, initial: Any = None) -> list[Any]:
        return [forms.FileField.clean(self, file) for file in data or ()]


class ImportForm(forms.Form):
    files = _FilesField(  # type: ignore[assignment]
        label=_("Files"),
        required=False,
        help_text=_("A .zip or .bsr of the whole game, or all of its BattleScribe or pack files."),
    )
    address = forms.CharField(
        label=_("Or an address"),
        required=False,
        max_length=2000,
        help_text=_("The https link to a .zip or .bsr."),
    )
    slug = forms.SlugField(
        label=_("Slug"),
        required=False,
        max_length=80,
        help_text=_("Its name in addresses. Left empty, it comes from the game's name."),
    )
    system = forms.CharField(
        label=_("Game system"),
        required=False,
        max_length=200,
        help_text=_("Its name, if the files hold several. Left empty, you choose from a list."),
    )

    def __init__(self, user: Any, game: Game | None, *args: Any) -> None:
        super().__init__(*args)
        if game:
            del self.fields["slug"], self.fields["system"]
        if not user.is_superuser:
            del self.fields["address"]


class TrialForm(forms.Form):
    def __init__(self, data: GameData, *args: Any) -> None:
        super().__init__(*args)
        choices = [(heading.key, heading.name) for heading in data.playable]
        self.fields["faction"] = forms.ChoiceField(label=_("Faction"), choices=choices)
