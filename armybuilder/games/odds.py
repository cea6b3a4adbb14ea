"""Run a rule's odds calculator, for pages and the API."""

import json
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from django.utils.translation import gettext as _

from rules import odds
from rules.engine.model import Profile, Rule
from rules.errors import Refusal


@lru_cache(maxsize=256)
def _prepare_question(choice: str) -> odds.Question:
    return odds.prepare(*json.loads(choice))


def question_of(rule: Rule) -> odds.Question:
    """Return the rule's calculator with its pack's settings, or refuse if it has none."""
    if rule.odds is None:
        raise Refusal("not_found", _("This rule has no dice to work out."))
    try:
        return _prepare_question(
            json.dumps([rule.odds.calculator, rule.odds.fixed, rule.odds.defaults])
        )
    except odds.OddsError as error:
        raise Refusal("invalid_input", error.message) from None


def calculate_odds(rule: Rule, inputs: Mapping[str, str]) -> odds.Odds:
    """Calculate a rule's odds for the player's inputs."""
    try:
        return question_of(rule).answer(inputs)
    except odds.OddsError as error:
        raise Refusal("invalid_input", error.message) from None


def fill_inputs(rule: Rule, profiles: Iterable[Profile], models: int) -> dict[str, str]:
    """Return the inputs that a unit's stats and its number of models fill in."""
    if rule.odds is None:
        return {}
    stats = {
        stat.name: stat.value for profile in reversed(list(profiles)) for stat in profile.stats
    }
    written = {name: stats.get(stat, "") for name, stat in rule.odds.stats.items()}
    written |= {"models": str(models)} if models and "models" not in written else {}
    numbers = {name: re.split(r"\D", text.strip())[0] for name, text in written.items()}
    return {
        field.name: number
        for field in question_of(rule).inputs
        if (number := numbers.get(field.name, "")) and field.allows(number)
    }
