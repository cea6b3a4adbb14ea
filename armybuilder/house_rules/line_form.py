"""The fields of one line of house rules, and how a line is read from them and written to them."""

import re
from contextlib import suppress
from typing import Any

from django import forms
from django.forms.utils import flatatt
from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from armybuilder.common.forms import MAX_AMOUNT, MAX_NAME, MAX_NOTE, AmountField
from rules.engine.house_rules import (
    ADDING,
    KINDS,
    LIMITING,
    MAX_TERMS,
    PLACE_KINDS,
    SUBJECT_KINDS,
    WORDS,
    Line,
    Term,
)
from rules.engine.model import fold, format_decimal

ACTIONS = {
    _("Limits"): {
        "cap": _("At most"),
        "require": _("At least"),
        "cap_each": _("At most, each"),
        "cap_share": _("Max % of points"),
        "require_share": _("Min % of points"),
        "fix": _("Fix the set-up"),
    },
    _("Bans"): {
        "ban": _("Ban"),
        "ban_matching": _("Ban any name with"),
        "ban_write_ins": _("Ban write-ins"),
    },
    _("Prices"): {
        "unit_price": _("Price a unit"),
        "price": _("Price a part"),
        "adjust_price": _("Add to the price"),
    },
    _("More freedom"): {
        "lift": _("Lift the limit on"),
        "lift_minimum": _("Lift the minimum of"),
        "add_unit": _("Add a unit"),
        "add_upgrade": _("Add an upgrade"),
    },
}
NAME_LISTS = ("what", "excluding")  # The fields that hold a name on each line of their text.
_MAX_TEXT = MAX_NAME + 20  # With room for its kind.
_SUGGESTING = {"list": "game-names", "autocomplete": "off"}
_WITH_KIND = re.compile(rf"(.*?)\s*\[({'|'.join(KINDS)})\]", re.DOTALL)


def split_name_and_kind(text: str) -> tuple[str, str]:
    """Split "Medic [category]" into its name and kind. The kind may be empty."""
    match = _WITH_KIND.fullmatch(text)
    return (match[1], match[2]) if match else (text, "")


class NamesInput(forms.Widget):
    """An input for each line of the value, and an empty one. All but the first are `NAME-more`."""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        shared = _SUGGESTING | {"maxlength": _MAX_TEXT}
        first = (attrs or {}) | {"name": name, "placeholder": " "}  # CSS asks if this shows.
        later = {
            "name": f"{name}-more",
            "aria-label": gettext("Another name"),
            "placeholder": gettext("and…"),
        }
        names = [*(str(value or "").splitlines()[:MAX_TERMS] or [""]), ""]
        inputs = (shared | (later if at else first) | {"value": n} for at, n in enumerate(names))
        return format_html_join("", "<input{}>", ((flatatt(each),) for each in inputs))


class LineForm(forms.Form):
    action = forms.ChoiceField(label=_("Rule"), choices=ACTIONS)
    amount = AmountField(label=_("Amount"), min_value=-MAX_AMOUNT, widget=forms.TextInput)
    what = forms.CharField(label=_("What"), required=False, widget=NamesInput)
    where = forms.CharField(
        label=_("Where"), required=False, max_length=_MAX_TEXT, widget=forms.TextInput(_SUGGESTING)
    )
    excluding = forms.CharField(label=_("Except"), required=False, widget=NamesInput)
    note = forms.CharField(label=_("Description"), required=False, max_length=MAX_NOTE)
    cost_type = forms.CharField(required=False, max_length=MAX_NAME, widget=forms.HiddenInput)

    @property
    def shows_more(self) -> bool:
        """Whether the fields that narrow the line start unfolded."""
        values = self.initial
        return bool(
            values.get("where") or values.get("excluding") or values.get("action") in ADDING
        )

    def build_line(self) -> Line:
        return _build_line(self.cleaned_data)

    def build_draft(self) -> Line:
        """Return the line as far as it is written, whether or not the form is valid."""
        values = {**self.initial, "amount": None}
        with suppress(forms.ValidationError):
            values["amount"] = self.fields["amount"].clean(self.initial["amount"])
        known = values["action"] in SUBJECT_KINDS
        return _build_line(values) if known else Line("cap", "")


def _build_line(values: dict[str, Any]) -> Line:
    """Return a line without the values of the fields that its action hides."""
    action = values["action"]
    terms, excluding = (
        [Term(*split_name_and_kind(text.strip())) for text in values[name].splitlines()]
        for name in NAME_LISTS
    )
    where, where_kind = split_name_and_kind(values["where"] if action in PLACE_KINDS else "")
    line = Line(
        action,
        "",
        amount=values["amount"],
        cost_type=values["cost_type"],
        where=where,
        where_kind=where_kind,
        note=values["note"],
        excluding=tuple(excluding) if action in LIMITING else (),
    )
    shown = terms[:1] if action in ADDING else terms
    return line.with_terms([] if action == "ban_write_ins" else shown)


def format_line(line: Line, known: set[str]) -> dict[str, str]:
    """Return a line's form values. A name shows its kind only if it has several meanings.

    `known` holds the folded names that the form suggests.
    """

    def format_name(term: Term) -> str:
        name, kind = term.what, term.kind
        is_ambiguous = kind == WORDS or any(fold(f"{name} [{k}]") in known for k in KINDS)
        return f"{name} [{kind}]" if kind and is_ambiguous else name

    return {
        "action": line.action,
        "amount": "" if line.amount is None else format_decimal(line.amount),
        "what": line.what if line.action in ADDING else "\n".join(map(format_name, line.terms)),
        "where": format_name(Term(line.where, line.where_kind)),
        "excluding": "\n".join(map(format_name, line.excluding)),
        "note": line.note,
        "cost_type": line.cost_type,
    }
