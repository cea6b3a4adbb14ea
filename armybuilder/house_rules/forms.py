"""Forms with lines of house rules. Their choices follow the game that is chosen in them."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import Any

from django import forms
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext_lazy as _

from armybuilder.common.forms import MAX_AMOUNT, MAX_NAME, MAX_NOTE, AmountField, to_one_line
from armybuilder.games.lookup import published_games
from armybuilder.house_rules.messages import describe_line
from armybuilder.house_rules.validation import MAX_LINES, LineRefused, find_ban_coverage
from rules.engine.house_rules import ENTRY, KINDS, SUBJECT_KINDS, Line, Subjects
from rules.engine.model import fold, format_decimal
from rules.errors import Refusal
from rules.models import Game
from units.formats.files.text import make_storable
from units.services.releases import current_release_id, load_written_catalogues

ACTIONS = {
    "cap": _("At most"),
    "ban": _("Ban"),
    "ban_matching": _("Ban any name with"),
    "price": _("Set the price of"),
    "adjust_price": _("Add to the price of"),
    "lift": _("Lift the limit on"),
    "lift_minimum": _("Lift the minimum of"),
    "add_unit": _("Add a unit"),
    "add_upgrade": _("Add an upgrade"),
}
SPARE_LINES = 3
_MAX_RELATED = 40
_REDRAW_BUTTONS = frozenset({"refresh", "more", "bans"})
_NAME_INPUT = forms.TextInput({"list": "game-names", "autocomplete": "off"})
_WITH_KIND = re.compile(rf"(.*?)\s*\[({'|'.join(KINDS)})\]", re.DOTALL)


@lru_cache(maxsize=8)
def list_suggestions(release_id: str) -> list[str]:
    """Return the names that a line can use. Each later meaning of a name has its [kind] added."""
    found: dict[str, str] = {}
    for kind, name in Subjects(load_written_catalogues(release_id)).names():
        text = f"{name} [{kind}]" if fold(name) in found else name
        found[fold(text)] = text
    return sorted(found.values(), key=fold)


def split_name_and_kind(text: str) -> tuple[str, str]:
    """Split "Medic [category]" into its name and kind. The kind may be empty."""
    match = _WITH_KIND.fullmatch(text)
    return (match[1], match[2]) if match else (text, "")


class LineForm(forms.Form):
    action = forms.ChoiceField(label=_("Rule"), choices=ACTIONS)
    amount = AmountField(label=_("Amount"), min_value=-MAX_AMOUNT, widget=forms.TextInput)
    what = forms.CharField(label=_("What"), required=False, max_length=220, widget=_NAME_INPUT)
    where = forms.CharField(label=_("Where"), required=False, max_length=220, widget=_NAME_INPUT)
    note = forms.CharField(label=_("Description"), required=False, max_length=MAX_NOTE)
    cost_type = forms.CharField(required=False, max_length=MAX_NAME, widget=forms.HiddenInput)

    def build_line(self) -> Line:
        data = self.cleaned_data
        (what, kind), (where, where_kind) = map(split_name_and_kind, (data["what"], data["where"]))
        amount, cost_type = data["amount"], data["cost_type"]
        return Line(data["action"], what, kind, amount, cost_type, where, where_kind, data["note"])


def _format_line(line: Line, known: set[str]) -> dict[str, str]:
    """Return a line's form values. A name shows its kind only if it has several meanings."""

    def format_name(name: str, kind: str) -> str:
        ambiguous = any(f"{name} [{other}]" in known for other in KINDS)
        return f"{name} [{kind}]" if kind and ambiguous else name

    return {
        "action": line.action,
        "amount": "" if line.amount is None else format_decimal(line.amount),
        "what": format_name(line.what, line.kind) if SUBJECT_KINDS[line.action] else line.what,
        "where": format_name(line.where, line.where_kind),
        "note": line.note,
        "cost_type": line.cost_type,
    }


class BaseLineFormSet(forms.BaseFormSet[LineForm]):
    def add_prefix(self, index: int | str) -> str:
        """Name the fields `line0-what`, `line1-what` and so on."""
        return f"line{index}"


def _build_formset(
    rows: list[dict[str, str]], spare: int, *, bound: bool
) -> forms.BaseFormSet[LineForm]:
    """Return a formset of `rows`, numbered from 0, followed by `spare` empty forms."""
    factory = forms.formset_factory(LineForm, BaseLineFormSet, extra=spare, max_num=MAX_LINES)
    shown = factory(initial=rows)
    if not bound:
        return shown
    fields = chain(shown.management_form, *shown)
    return factory({field.html_name: field.value() for field in fields}, initial=rows)


def _read_values(posted: QueryDict) -> dict[str, Any]:
    """Return the posted fields as storable text, with a list for each group of checkboxes."""
    values = {name: make_storable(str(posted[name])) for name in posted}
    checkboxes = ("factions", "also_banned")
    return values | {name: list(map(make_storable, posted.getlist(name))) for name in checkboxes}


class FormWithLines(forms.Form):
    """A form with a name, a game and a formset of lines, for house rules or an event.

    It is bound only when the user saves. Its other buttons just draw it, or a part of it, again.
    Empty lines are dropped each time, and spare ones added at the end.
    """

    name = forms.CharField(label=_("Name"), max_length=MAX_NAME)
    game = forms.ChoiceField(label=_("Game"), widget=forms.Select({"data-refresh": ""}))

    def __init__(
        self,
        request: HttpRequest,
        initial: dict[str, Any],
        *,
        game: Game | None = None,
        lines: Sequence[Line] = (),
    ) -> None:
        """Show what was posted, or else `initial` and `lines`. With `game`, offer no other."""
        is_post = request.method == "POST"
        values, lines = (_read_values(request.POST), ()) if is_post else (initial, lines)
        saving = is_post and _REDRAW_BUTTONS.isdisjoint(request.POST)
        super().__init__(values if saving else None, initial=values)
        games = {game.slug: game} if game else {each.slug: each for each in published_games()}
        self.chosen_game = games.get(values.get("game", "")) or next(iter(games.values()))
        self.set_choices("game", [(slug, each.name) for slug, each in games.items()])
        if game:
            del self.fields["game"]
        self.release_id = self.choose_release(values)
        self.suggestions = list_suggestions(self.release_id)
        known = set(self.suggestions)
        rows = [_format_line(line, known) for line in lines] or [
            {name: values.get(f"line{index}-{name}", "") for name in LineForm.base_fields}
            for index in range(MAX_LINES)
            if any(values.get(f"line{index}-{name}") for name in ("what", "amount"))
        ]
        self.also_banned: list[str] = values.get("also_banned", [])[:MAX_LINES]
        spare = SPARE_LINES if len(rows) < SPARE_LINES or "more" in values else 1
        self.rows = _build_formset(rows, spare, bound=saving)
        self.filled_rows = self.rows.initial_forms

    def set_choices(self, field: str, choices: Sequence[tuple[str, str]]) -> None:
        self.fields[field].choices = choices  # type: ignore[attr-defined]

    def choose_release(self, values: dict[str, Any]) -> str:
        """Return the id of the release whose names the lines may use."""
        return current_release_id(self.chosen_game)

    def is_valid(self) -> bool:
        return all([super().is_valid(), self.rows.is_valid()])

    def build_lines(self) -> list[Line]:
        """Return the valid form's lines, then a ban for each related name that was ticked."""
        ticked = (Line("ban", name, ENTRY) for name in self.also_banned)
        return [*(row.build_line() for row in self.filled_rows), *ticked]

    @property
    def bans(self) -> list[dict[str, Any]]:
        """What each ban covers as it is typed, whether or not the form is valid."""
        lines = [
            Line(row.initial["action"], *split_name_and_kind(to_one_line(row.initial["what"])))
            for row in self.filled_rows
        ]
        return [
            {
                "text": describe_line(each.line),
                "covered": each.covered,
                "related": each.related[:_MAX_RELATED],
                "more": len(each.related[_MAX_RELATED:]),
            }
            for each in find_ban_coverage(self.release_id, lines)
        ]

    def add_refusal(self, refusal: Refusal) -> None:
        """Show a refusal on the line that it is about, or else at the top of the form."""
        if not isinstance(refusal, LineRefused):
            self.add_error(None, refusal.message)
        elif refusal.position < len(self.filled_rows):
            self.filled_rows[refusal.position].add_error("what", refusal.reason)
        else:
            self.add_error(None, refusal.reason)


class HouseRulesForm(FormWithLines):
    version = forms.IntegerField(required=False, widget=forms.HiddenInput)
