"""A form with lines of house rules. Its choices follow the game that is chosen in it."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from armybuilder.common.forms import (
    MAX_NAME,
    MAX_NOTE,
    MOST_AMOUNT,
    AmountField,
    one_line,
)
from armybuilder.games.lookup import published_games
from armybuilder.house_rules.messages import sentence
from armybuilder.house_rules.validation import MOST_LINES, LineRefused, coverage
from rules.engine.house_rules import ABOUT, ENTRY, KINDS, Line, Subjects
from rules.engine.model import fold, plain
from rules.errors import Refusal
from rules.models import Game
from units.services.releases import current_release_id, written_catalogues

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
_MOST_RELATED = 40
_WITH_KIND = re.compile(rf"(.*?)\s*\[({'|'.join(KINDS)})\]", re.DOTALL)


@lru_cache(maxsize=8)
def suggestions(release_id: str) -> list[str]:
    """Each meaning of a name after the first has its kind in brackets."""
    found: dict[str, str] = {}
    for kind, name in Subjects(written_catalogues(release_id)).names():
        text = f"{name} [{kind}]" if fold(name) in found else name
        found[fold(text)] = text
    return sorted(found.values(), key=fold)


def name_and_kind(text: str) -> tuple[str, str]:
    named = _WITH_KIND.fullmatch(text)
    return (named[1], named[2]) if named else (text, "")


def _named_input() -> forms.TextInput:
    return forms.TextInput({"list": "game-names", "autocomplete": "off"})


class LineForm(forms.Form):
    action = forms.ChoiceField(label=_("Rule"), choices=ACTIONS)
    amount = AmountField(label=_("Amount"), min_value=-MOST_AMOUNT, widget=forms.TextInput)
    what = forms.CharField(label=_("What"), required=False, max_length=220, widget=_named_input())
    where = forms.CharField(label=_("Where"), required=False, max_length=220, widget=_named_input())
    note = forms.CharField(label=_("Description"), required=False, max_length=MAX_NOTE)
    cost_type = forms.CharField(required=False, max_length=MAX_NAME, widget=forms.HiddenInput)

    def line(self) -> Line:
        said = self.cleaned_data
        (what, kind), (where, where_kind) = map(name_and_kind, (said["what"], said["where"]))
        amount, cost_type = said["amount"], said["cost_type"]
        return Line(said["action"], what, kind, amount, cost_type, where, where_kind, said["note"])


def typed_line(line: Line, known: set[str]) -> dict[str, str]:
    """A line as it would be typed. The kind is spelt out only where the name has another."""

    def spelt(name: str, kind: str) -> str:
        ambiguous = any(f"{name} [{other}]" in known for other in KINDS)
        return f"{name} [{kind}]" if kind and ambiguous else name

    return {
        "action": line.action,
        "amount": "" if line.amount is None else plain(line.amount),
        "what": spelt(line.what, line.kind) if ABOUT[line.action] else line.what,
        "where": spelt(line.where, line.where_kind),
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
    factory = forms.formset_factory(LineForm, BaseLineFormSet, extra=spare, max_num=MOST_LINES)
    shown = factory(initial=rows)
    if not bound:
        return shown
    fields = chain(shown.management_form, *shown)
    return factory({field.html_name: field.value() for field in fields}, initial=rows)


class WithLines(forms.Form):
    """`typed` is what is in the fields. It is only judged when the form is `saving`."""

    name = forms.CharField(label=_("Name"), max_length=MAX_NAME)
    game = forms.ChoiceField(label=_("Game"), widget=forms.Select({"data-refresh": ""}))

    def __init__(
        self,
        typed: dict[str, Any],
        *,
        saving: bool = False,
        game: Game | None = None,
        lines: Sequence[Line] = (),
    ) -> None:
        super().__init__(typed if saving else None, initial=typed)
        games = {game.slug: game} if game else {each.slug: each for each in published_games()}
        self.chosen = games.get(typed.get("game", "")) or next(iter(games.values()))
        self.choose("game", [(slug, each.name) for slug, each in games.items()])
        if game:
            del self.fields["game"]
        self.release_id = self.chosen_release(typed)
        self.suggestions = suggestions(self.release_id)
        known = set(self.suggestions)
        rows = [typed_line(line, known) for line in lines] or [
            {name: typed.get(f"line{at}-{name}", "") for name in LineForm.base_fields}
            for at in range(MOST_LINES)
            if any(typed.get(f"line{at}-{name}") for name in ("what", "amount"))
        ]
        self.also_banned: list[str] = typed.get("also_banned", [])[:MOST_LINES]
        spare = SPARE_LINES if len(rows) < SPARE_LINES or "more" in typed else 1
        self.rows = _build_formset(rows, spare, bound=saving)
        self.filled = self.rows.initial_forms

    def choose(self, field: str, choices: Sequence[tuple[str, str]]) -> None:
        self.fields[field].choices = choices  # type: ignore[attr-defined]

    def chosen_release(self, typed: dict[str, Any]) -> str:
        return current_release_id(self.chosen)

    def is_valid(self) -> bool:
        return all([super().is_valid(), self.rows.is_valid()])

    def lines(self) -> list[Line]:
        also = (Line("ban", name, ENTRY) for name in self.also_banned)
        return [*(row.line() for row in self.filled), *also]

    def bans(self) -> list[dict[str, Any]]:
        """What each ban covers as it is typed, whether or not the form is in order."""
        typed = [
            Line(row.initial["action"], *name_and_kind(one_line(row.initial["what"])))
            for row in self.filled
        ]
        return [
            {
                "text": sentence(each.line),
                "covered": each.covered,
                "related": each.related[:_MOST_RELATED],
                "more": len(each.related[_MOST_RELATED:]),
            }
            for each in coverage(self.release_id, typed)
        ]

    def refuse(self, refusal: Refusal) -> None:
        if not isinstance(refusal, LineRefused):
            self.add_error(None, refusal.message)
        elif refusal.position < len(self.filled):
            self.filled[refusal.position].add_error("what", refusal.reason)
        else:
            self.add_error(None, refusal.reason)


class HouseRulesForm(WithLines):
    version = forms.IntegerField(required=False, widget=forms.HiddenInput)
