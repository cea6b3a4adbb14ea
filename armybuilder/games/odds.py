"""Run a rule's odds calculator, for pages and the API."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache

from django.utils.translation import gettext as _

from rules import odds
from rules.engine.evaluation import Node
from rules.engine.model import Profile, Rule
from rules.errors import Refusal
from rules.odds.attacks import TooLarge
from rules.odds.stats import Amount, read_stat


@contextmanager
def refuse_odds_errors() -> Iterator[None]:
    """Turn an error of the odds into a refusal."""
    try:
        yield
    except odds.OddsError as error:
        code = "too_large" if isinstance(error, TooLarge) else "invalid_input"
        raise Refusal(code, error.message) from None


@lru_cache(maxsize=256)
def _prepare_question(choice: str) -> odds.Question:
    return odds.prepare(*json.loads(choice))


def question_of(rule: Rule) -> odds.Question:
    """Return the rule's calculator with its pack's settings, or refuse if it has none."""
    if rule.odds is None:
        raise Refusal("not_found", _("This rule has no dice to work out."))
    with refuse_odds_errors():
        return _prepare_question(
            json.dumps([rule.odds.calculator, rule.odds.fixed, rule.odds.defaults])
        )


def calculate_odds(rule: Rule, inputs: Mapping[str, str]) -> odds.Odds:
    """Calculate a rule's odds for the player's inputs."""
    with refuse_odds_errors():
        return question_of(rule).answer(inputs)


def fill_inputs(rule: Rule, profiles: Iterable[Profile], members: Sequence[Node]) -> dict[str, str]:
    """Return the inputs that a unit fills in. `members` are the unit, then all that is in it."""
    if rule.odds is None:
        return {}
    stats = {
        stat.name: stat.value for profile in reversed(list(profiles)) for stat in profile.stats
    }
    amounts = {name: read_stat(stats.get(stat, "")) for name, stat in rule.odds.stats.items()}
    # A `models` that the pack has relabelled may be something else, such as the enemy's shots.
    means_models = "models" not in (*amounts, *rule.odds.fixed.get("labels", ()))
    for name, keys in (({"models": ("model",)} if means_models else {}) | rule.odds.counts).items():
        total = sum(node.number for node in members if not node.tags.isdisjoint(keys))
        amounts[name] = Amount(total // members[0].number) if total else None
    numbers = {name: str(each.flat) for name, each in amounts.items() if each and not each.dice}
    return {
        field.name: number
        for field in question_of(rule).inputs
        if (number := numbers.get(field.name, "")) and field.allows(number)
    }
