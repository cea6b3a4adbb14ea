"""Which tasks a force's pool of points pays for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from rules.engine.model import ZERO, GameData, Rule, Task


@dataclass(frozen=True, slots=True)
class Line:
    rule: Rule
    task: Task
    chosen: int
    most: int  # If the pool paid for nothing else.
    more: int  # With what the plan leaves.


@dataclass(frozen=True, slots=True)
class Plan:
    cost_type: str
    points: Decimal
    spent: Decimal
    lines: list[Line]

    @property
    def left(self) -> Decimal:
        return self.points - self.spent

    @property
    def fits(self) -> bool:
        return self.left >= 0


def task_rules(game: GameData) -> list[Rule]:
    rules = game.index(game.system.key).catalogue.rules
    return [rule for rule in rules if rule.task and rule.task.cost > 0]


def plans(
    rules: Sequence[Rule], points: Mapping[str, Decimal], chosen: Mapping[str, int]
) -> list[Plan]:
    """One plan for each cost type that the tasks are paid in. `chosen` is by the rule's key."""
    tasks = [(rule, rule.task) for rule in rules if rule.task]
    found = []
    for cost_type in dict.fromkeys(task.cost_type for _, task in tasks):
        pool = points.get(cost_type, ZERO)
        own = [(r, task, chosen.get(r.key, 0)) for r, task in tasks if task.cost_type == cost_type]
        spent = sum((task.cost * times for _, task, times in own), ZERO)
        lines = [
            Line(rule, task, times, _affords(pool, task), _affords(pool - spent, task))
            for rule, task, times in own
        ]
        found.append(Plan(cost_type, pool, spent, lines))
    return found


def _affords(points: Decimal, task: Task) -> int:
    return max(0, int(points / task.cost))
