"""Remember the result of work on one unit, with the counts outside the unit that it read.

Work on a unit sees the rest of the list only through `count_in_scope`, or else it calls
`mark_unrepeatable`. So while those counts are the same, in any list, so is the result.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from rules.engine.evaluation.joins import unit_of
from rules.engine.evaluation.queries import Amount, count_in_scope
from rules.engine.evaluation.scopes import root_selection_of
from rules.engine.evaluation.tree import Kind, Node, RecordedCount, Tree
from rules.engine.model import LIMIT_PREFIX, Option, Query, cache_per_option

MAX_RESULTS = 10_000  # In a process, of about 2 kB each. Past that, all are forgotten.
MAX_RESULTS_PER_SUBJECT = 12
T = TypeVar("T")
# A count's scope as levels above the force, then its `deep`, `child_forces`, tag and field.
Question = tuple[int, bool, bool, str, str]
Count = tuple[Question, Amount]  # With its answer.
_QUERIES = {
    (deep, child_forces): Query(deep=deep, child_forces=child_forces)
    for deep in (False, True)
    for child_forces in (False, True)
}


class _Result(NamedTuple):
    questions: tuple[Question, ...]
    answers: list[Amount]
    value: Any


class _Store:
    """One faction's results: by what a unit can see of its force, then by subject."""

    every: ClassVar[WeakValueDictionary[int, "_Store"]] = WeakValueDictionary()
    added = 0  # To all of them, since they were last emptied.

    def __init__(self) -> None:
        self.settings: dict[Hashable, dict[Hashable, tuple[_Result, ...]]] = {}
        self.questions: dict[Question, Question] = {}  # One copy of each, for results to share.
        self.every[id(self)] = self

    @classmethod
    def count_result(cls) -> None:
        cls.added += 1
        if cls.added > MAX_RESULTS:
            forget_results()


def forget_results() -> None:
    """Empty the memo of every faction."""
    _Store.added = 0
    for reference in _Store.every.valuerefs():
        if store := reference():
            store.settings.clear()


@contextmanager
def record_counts(tree: Tree) -> Iterator[list[RecordedCount]]:
    """Yield a list that receives each count made in the block."""
    counts: list[RecordedCount] = []
    tree.recorded_counts = counts
    try:
        yield counts
    finally:
        tree.recorded_counts = None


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
        self._store = _store_of(force.faction.root)
        self._results = self._store.settings.setdefault(tuple(map(_describe, self._scopes)), {})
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
        with record_counts(self._tree) as counts:
            value = work()
        if (asked := self._questions_in(counts)) is not None:
            result = _Result(asked, list(map(self._answer, asked)), value)
            self._results[subject] = (result, *older[: MAX_RESULTS_PER_SUBJECT - 1])
            self._store.count_result()
        return value

    def record(self, work: Callable[[], object]) -> list[Count] | None:
        """Run `work`. Return its counts outside a unit, or None if one cannot be made again."""
        with record_counts(self._tree) as counts:
            work()
        asked = self._questions_in(counts)
        return None if asked is None else [(each, self._answer(each)) for each in asked]

    def find_changed(self, counts: Iterable[Count]) -> list[Count]:
        """Return those of an earlier `record`'s counts that are different now."""
        return [count for count in counts if self._answer(count[0]) != count[1]]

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
        return tuple(self._store.questions.setdefault(each, each) for each in questions)


@cache_per_option
def _store_of(_root: Option) -> _Store:
    return _Store()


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
