"""Read the task planner's inputs, for its page and its API."""

from collections.abc import Mapping
from decimal import Decimal

from django.utils.translation import gettext as _

from rules.engine.evaluation import task_rules_of
from rules.engine.model import MAX_COUNT, GameData, Rule
from rules.errors import Refusal
from units.formats.files.numbers import parse_number, parse_typed_number


def tasks_of(data: GameData) -> list[Rule]:
    """Return the rules that are tasks, or refuse if the game has none."""
    if rules := task_rules_of(data):
        return rules
    raise Refusal("not_found", _("This game has no tasks to plan."))


def parse_tasks(rules: list[Rule], written: Mapping[str, object]) -> dict[str, int]:
    """Parse how many times each task is wanted, by its key."""
    keys, chosen = [rule.key for rule in rules], {}
    for key, text in written.items():
        if key not in keys:
            message = _("There is no such task. There are: %(keys)s.") % {"keys": ", ".join(keys)}
            raise Refusal("invalid_input", message, key[:100])
        times = parse_number(text or 0)
        if times is None or times % 1 or not 0 <= times <= MAX_COUNT:
            message = _("This must be a whole number from 0 to %(most)d.") % {"most": MAX_COUNT}
            raise Refusal("invalid_input", message, key)
        chosen[key] = int(times)
    return chosen


def parse_points(text: str) -> Decimal:
    """Parse the number of points that there are to spend."""
    points = parse_typed_number(text or "0")
    if points is None or points < 0:
        raise Refusal("invalid_input", _("This must be a number, 0 or more."), "points")
    return points
