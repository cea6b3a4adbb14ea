"""Remember the result of work on one unit, with the counts outside the unit that it read.

Work on a unit sees the rest of the list only through `count_in_scope`, or else it calls
`mark_unrepeatable`. So while those counts are the same, in any list, so is the result.
"""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple, TypeVar

from rules.engine.evaluation.joins import unit_of
from rules.engine.evaluation.queries import Amount, count_in_scope
from rules.engine.evaluation.scopes import root_selection_of
from rules.engine.evaluation.tree import Kind, Node, RecordedCount
from rules.engine.model import LIMIT_PREFIX, Option, Query, cache_per_option

MAX_SETTINGS = 8  # For one faction.
MAX_SUBJECTS = 2_000  # For one setting.
MAX_RESULTS = 4  # For one subject.
T = TypeVar("T")
# A count's scope as levels above the force, then its `deep`, `child_forces`, tag and field.
Question = tuple[int, bool, bool, str, str]
_QUERIES = {
    (deep, child_forces): Query(deep=deep, child_forces=child_forces)
    for deep in (False, True)
    for child_forces in (False, True)
}


class _Result(NamedTuple):
    questions: tuple[Question, ...]
    answers: list[Amount]
    value: Any


class _Answers(dict[Question, Amount]):
    """The counts around one force, each made when it is first asked for."""

    def __init__(self, scopes: list[Node]) -> None:
        self.scopes = scopes

    def __missing__(self, question: Question) -> Amount:
        level, deep, child_forces, tag, field = question
        query = _QUERIES[deep, child_forces]
        answer = self[question] = count_in_scope(self.scopes[level], query, tag, field)
        return answer


class Memo:
    """The results that hold in one force, which must be the same at every `recall`.

    They are kept with the force's faction, and shared by all lists.
    """

    def __init__(self, force: Node) -> None:
        self._tree = force.tree
        self._scopes = list(force.self_and_ancestors())
        self._answer = _Answers(self._scopes).__getitem__
        settings, setting = _settings_of(force.faction.root), tuple(map(_describe, self._scopes))
        if setting not in settings and len(settings) >= MAX_SETTINGS:
            settings.clear()
        self._results = settings.setdefault(setting, {})
        assigned = (node for pair in self._tree.carriers.items() for node in pair if node)
        self._joined = set(map(unit_of, assigned))

    def recall(self, subject: Hashable, work: Callable[[], T]) -> T:
        """Return what `work` returns, without running it if it would read the same as before.

        `subject` names the work and all that it reads inside a unit. The result must hold no node.
        """
        value: T
        older = self._results.get(subject, ())
        for questions, answers, value in older:
            if list(map(self._answer, questions)) == answers:
                return value
        counts: list[RecordedCount] = []
        self._tree.recorded_counts = counts
        try:
            value = work()
        finally:
            self._tree.recorded_counts = None
        if (asked := self._questions_in(counts)) is not None:
            if len(self._results) >= MAX_SUBJECTS:
                self._results.clear()
            result = _Result(asked, list(map(self._answer, asked)), value)
            self._results[subject] = (result, *older[: MAX_RESULTS - 1])
        return value

    def is_alone(self, unit: Node) -> bool:
        """Return whether a unit has no assignment. If it has, work on it can see other units."""
        return unit not in self._joined

    def _questions_in(self, counts: Iterable[RecordedCount]) -> tuple[Question, ...] | None:
        """Return the counts that look outside a unit, or None if one cannot be made again."""
        questions: set[Question] = set()
        for scope, query, tag, field in counts:
            if field.startswith(LIMIT_PREFIX):  # It is the list's, whatever the scope.
                questions.add((0, False, False, "", field))
            elif query and scope in self._scopes:
                level = self._scopes.index(scope)
                questions.add((level, query.deep, query.child_forces, tag, field))
            elif (top := root_selection_of(scope)) is None or top.kind is Kind.SUBSET:
                return None
        return tuple(questions)


@cache_per_option
def _settings_of(_root: Option) -> dict[Hashable, dict[Hashable, tuple[_Result, ...]]]:
    """Return a faction's results: by what a unit can see of its force, then by subject."""
    return {}


def _describe(scope: Node) -> Hashable:
    """Return all that a unit can see of a force or the roster without counting."""
    aims = frozenset(
        (step.reach, step.modifier.field)
        for step, _ in scope.scoped_steps
        if step.reach and step.reach.profile_type is None
    )
    return scope.option, scope.faction.key, scope.tags, scope.primary, aims


def shape_of(unit: Node) -> Hashable:
    """Return a key that is equal for units with the same choices, categories and prices."""
    prices = None if unit.prices is unit.option.costs else tuple(unit.prices.items())
    inside = tuple(map(shape_of, unit.children))
    return unit.option, unit.number, unit.categories, unit.primary, prices, unit.seats, inside
