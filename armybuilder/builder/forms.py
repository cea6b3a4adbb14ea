"""Read the builder's posted forms: edits, a new list, and a file to open."""

from decimal import Decimal
from typing import Any

import msgspec
from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from armybuilder.builder.panes.write_ins import NAME_FIELD, read_write_in
from armybuilder.common.formatting import shorten_faction_name
from armybuilder.common.forms import MAX_NAME, parse_amount
from armybuilder.games.lookup import published_games
from rules.engine.editing import Edit
from rules.engine.model import GameData, format_decimal
from rules.errors import Refusal
from units.formats.files.text import make_storable

_EDITS = msgspec.json.Decoder(list[Edit])
LIMIT_FIELD = "limit:"


def read_edits(post: QueryDict) -> list[Edit]:
    """Return the edits that a request posts. Raise Refusal if they cannot be read.

    The field `edit` holds them as JSON. A form's other fields, such as `name`, fill in their
    values, and each `limit:` field adds an edit that sets a limit.
    """
    try:
        edits = _EDITS.decode(post.get("edit", "[]"))
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        raise Refusal("invalid_edit", gettext("That edit could not be read.")) from None
    typed: dict[str, Any] = {
        name: post[name] for name in ("name", "notes", "target") if name in post
    }
    if NAME_FIELD in post:
        typed["write_in"] = read_write_in(post)
    if "amount" in post:
        typed["amount"] = parse_amount(str(post["amount"]), gettext("The amount")) or Decimal(0)
        if typed["amount"] % 1:
            raise Refusal("invalid_edit", gettext("The amount must be a whole number."))
    limits = [
        Edit(
            "limit",
            key=name.removeprefix(LIMIT_FIELD),
            amount=parse_amount(str(post[name]), gettext("A limit")),
        )
        for name in post
        if name.startswith(LIMIT_FIELD)
    ]
    return [*(replace(edit, **typed) for edit in edits), *limits]


class NewListForm(forms.Form):
    faction = forms.ChoiceField(label=_("Faction"))
    limit = forms.CharField(
        label=_("Points limit"),
        required=False,
        help_text=_("Leave it empty for no limit."),
        widget=forms.TextInput({"inputmode": "decimal", "list": "usual-limits"}),
    )
    name = forms.CharField(label=_("List name"), required=False, max_length=MAX_NAME)

    def __init__(self, game: GameData, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.factions = {heading.key: heading.name for heading in game.playable}
        self.fields["faction"].choices = list(self.factions.items())  # type: ignore[attr-defined]
        cost_type = game.cost_types.get(game.main_cost_type)
        self.usual_limits = (
            [format_decimal(limit) for limit in cost_type.usual_limits] if cost_type else []
        )
        if cost_type is None:
            del self.fields["limit"]
        else:
            declared = format_decimal(cost_type.default_limit) if cost_type.default_limit else ""
            self.initial["limit"] = next(iter(self.usual_limits), declared)

    def clean_limit(self) -> Decimal | None:
        try:
            return parse_amount(self.cleaned_data["limit"], gettext("The limit"))
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from None

    def list_name(self) -> str:
        """Return the typed name, or else the faction's."""
        faction = self.factions[self.cleaned_data["faction"]]
        return make_storable(self.cleaned_data["name"]) or shorten_faction_name(faction)


class OpenFileForm(forms.Form):
    file = forms.FileField(label=_("Roster file"), allow_empty_file=True)
    game = forms.ChoiceField(label=_("Game"), required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        games = [(game.slug, f"{game.name} ({game.slug})") for game in published_games()]
        self.fields["game"].choices = [("", _("Find it from the file")), *games]  # type: ignore[attr-defined]
