"""Work out which in-game tasks a force's pool of points can pay for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from rules.engine.model import ZERO, GameData, Rule, Task


@dataclass(frozen=True, slots=True)
class TaskLine:
    """One task in a plan, and how many times it is chosen."""

    rule: Rule
    task: Task
    chosen: int
    most: int  # How many the pool could pay for if nothing else were chosen.
    more: int  # How many more the unspent points could pay for.


@dataclass(frozen=True, slots=True)
class TaskPlan:
    """The tasks that are paid for from a force's `points` of one cost type."""

    cost_type: str
    points: Decimal
    spent: Decimal
    lines: list[TaskLine]

    @property
    def left(self) -> Decimal:
        return self.points - self.spent

    @property
    def fits(self) -> bool:
        return self.left >= 0


def task_rules_of(game: GameData) -> list[Rule]:
    """Return the game system's rules that have a task with a cost."""
    rules = game.index(game.system.key).catalogue.rules
    return [rule for rule in rules if rule.task and rule.task.cost > 0]


def plan_tasks(
    rules: Sequence[Rule], points: Mapping[str, Decimal], chosen: Mapping[str, int]
) -> list[TaskPlan]:
    """Return a plan for each cost type that the tasks are paid in. `chosen` is by rule key."""
    tasks = [(rule, rule.task) for rule in rules if rule.task]
    found = []
    for cost_type in dict.fromkeys(task.cost_type for _, task in tasks):
        pool = points.get(cost_type, ZERO)
        own = [(r, task, chosen.get(r.key, 0)) for r, task in tasks if task.cost_type == cost_type]
        spent = sum((task.cost * times for _, task, times in own), ZERO)
        lines = [
            TaskLine(
                rule,
                task,
                times,
                _times_affordable(pool, task),
                _times_affordable(pool - spent, task),
            )
            for rule, task, times in own
        ]
        found.append(TaskPlan(cost_type, pool, spent, lines))
    return found


def _times_affordable(points: Decimal, task: Task) -> int:
    return max(0, int(points / task.cost))
