"""A rule's odds as its page shows them."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from django.utils.formats import number_format
from django.utils.translation import gettext, ngettext

from armybuilder.games.odds import answer, question_of
from rules.engine.model import Rule
from rules.errors import Refusal
from rules.odds import Figure, Input, Phrase

MOST_SHOWN_WHOLE = 12  # Of more outcomes than this, the tiny ones are left out.
TINY = Fraction(1, 2000)


def odds_context(rule: Rule, query: Mapping[str, Any]) -> dict[str, Any]:
    fields = question_of(rule).inputs
    given = {field.name: query[field.name] for field in fields if field.name in query}
    try:
        odds = answer(rule, given)
    except Refusal as refusal:
        return {"inputs": [_input(field, given) for field in fields], "odds_error": refusal.message}
    is_long = len(odds.outcomes) > MOST_SHOWN_WHOLE
    outcomes = [
        {
            "name": _shown(o.name),
            "exact": _exact(o.probability),
            "percent": float(o.probability * 100),
        }
        for o in odds.outcomes
        if o.probability >= TINY or not is_long
    ]
    return {
        "inputs": [_input(field, odds.inputs) for field in fields],
        "outcomes": outcomes,
        "has_tiny_outcomes": len(outcomes) < len(odds.outcomes),
        "figures": [(_shown(figure.name), _figure(figure)) for figure in odds.figures],
    }


def _shown(text: object) -> object:
    """A calculator's own words are translated. A pack's stay as its author wrote them."""
    if not isinstance(text, Phrase):
        return text
    facts: dict[str, Any] = {name: _shown(fact) for name, fact in text.facts.items()}
    if text.plural:
        return ngettext(text.message, text.plural, facts["count"]) % facts
    return gettext(text.message) % facts


def _input(field: Input, values: Mapping[str, object]) -> dict[str, Any]:
    return {
        "field": field,
        "label": _shown(field.label),
        "value": str(values.get(field.name, field.default)),
        "choices": [(str(choice.value), _shown(choice.label)) for choice in field.choices],
    }


def _exact(value: Fraction) -> str:
    """A fraction is shown only while it is short enough to mean something."""
    return str(value) if value.denominator < 10**6 else ""


def _figure(figure: Figure) -> object:
    value = figure.value
    if isinstance(value, str) or (value.denominator == 1 and not figure.is_chance):
        return _shown(value)
    if figure.is_chance:
        rounded = number_format(round(float(value * 100), 1), 1) + "%"
    else:
        rounded = number_format(round(float(value), 2), 2)
    return f"{rounded} ({value})" if _exact(value) and value.denominator > 1 else rounded
