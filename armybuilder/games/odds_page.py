"""A rule's odds as its page shows them."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from django.utils.formats import number_format
from django.utils.translation import gettext, ngettext

from armybuilder.games.odds import calculate_odds, question_of
from rules.engine.model import Rule
from rules.errors import Refusal
from rules.odds import Input, Phrase, Statistic

MAX_OUTCOMES_IN_FULL = 12  # With more outcomes than this, the tiny ones are left out.
TINY = Fraction(1, 2000)


def build_odds_context(rule: Rule, query: Mapping[str, Any]) -> dict[str, Any]:
    """Return the template context for a rule's odds form and its results."""
    fields = question_of(rule).inputs
    given = {field.name: query[field.name] for field in fields if field.name in query}
    try:
        odds = calculate_odds(rule, given)
    except Refusal as refusal:
        return {
            "inputs": [describe_input(field, given) for field in fields],
            "odds_error": refusal.message,
        }
    is_long = len(odds.outcomes) > MAX_OUTCOMES_IN_FULL
    outcomes = [
        {
            "name": _translate(o.name),
            "exact": _format_fraction(o.probability),
            "percent": float(o.probability * 100),
        }
        for o in odds.outcomes
        if o.probability >= TINY or not is_long
    ]
    return {
        "inputs": [describe_input(field, odds.inputs) for field in fields],
        "outcomes": outcomes,
        "has_tiny_outcomes": len(outcomes) < len(odds.outcomes),
        "figures": [
            (_translate(figure.name), _format_statistic(figure)) for figure in odds.figures
        ],
    }


def _translate(text: object) -> object:
    """Translate a calculator's own words. A pack's words stay as its author wrote them."""
    if not isinstance(text, Phrase):
        return text
    params: dict[str, Any] = {name: _translate(param) for name, param in text.params.items()}
    if text.plural:
        return ngettext(text.message, text.plural, params["count"]) % params
    return gettext(text.message) % params


def describe_input(field: Input, values: Mapping[str, object]) -> dict[str, Any]:
    """Return the context of `games/odds_input.html`."""
    return {
        "field": field,
        "label": _translate(field.label),
        "value": str(values.get(field.name, field.default)),
        "choices": [(str(choice.value), _translate(choice.label)) for choice in field.choices],
    }


def _format_fraction(value: Fraction) -> str:
    """Write a fraction, or "" if it is too long to be useful."""
    return str(value) if value.denominator < 10**6 else ""


def _format_statistic(figure: Statistic) -> object:
    value = figure.value
    if isinstance(value, str) or (value.denominator == 1 and not figure.is_chance):
        return _translate(value)
    if figure.is_chance:
        rounded = number_format(round(float(value * 100), 1), 1) + "%"
    else:
        rounded = number_format(round(float(value), 2), 2)
    return f"{rounded} ({value})" if _format_fraction(value) and value.denominator > 1 else rounded
