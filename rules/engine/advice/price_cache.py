"""The prices of new units, remembered with everything outside the unit that they depended on.

A picker prices hundreds of units by trying each. Few depend on the rest of the list, and those
only on a handful of counts. While those counts are the same, so is the price.
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from decimal import Decimal
from weakref import WeakKeyDictionary

from rules.engine.evaluation import Kind, Node, Read, count
from rules.engine.model import Option, Query

KEPT_FOR_EACH_UNIT = 4
Question = tuple[int, bool, bool, str, str]  # Levels above the force, then what `count` takes.


@dataclass(frozen=True, slots=True)
class _Remembered:
    surroundings: Hashable
    answers: dict[Question, Decimal | int]
    costs: dict[str, Decimal]


_REMEMBERED: WeakKeyDictionary[Option, tuple[_Remembered, ...]] = WeakKeyDictionary()


class PriceMemory:
    """For one force, as it stands."""

    def __init__(self, force: Node) -> None:
        self.scopes = list(force.upwards())
        self.answers: dict[Question, Decimal | int] = {}
        self.surroundings = tuple((scope.faction.key, scope.tags) for scope in self.scopes)
        steps = (step for scope in self.scopes for step, _ in scope.broadcasts)
        # Another unit that changes its neighbours could change this one in any way.
        self.usable = all(step.reach and step.reach.profile_type is not None for step in steps)

    def _answer(self, question: Question) -> Decimal | int:
        if question not in self.answers:
            level, deep, child_forces, tag, field = question
            query = Query(deep=deep, child_forces=child_forces)
            self.answers[question] = count(self.scopes[level], query, tag, field)
        return self.answers[question]

    def recall(self, option: Option) -> dict[str, Decimal] | None:
        for known in _REMEMBERED.get(option, ()) if self.usable else ():
            same = (self._answer(question) == then for question, then in known.answers.items())
            if known.surroundings == self.surroundings and all(same):
                return known.costs
        return None

    def remember(self, unit: Node, reads: Iterable[Read], costs: dict[str, Decimal]) -> None:
        """`unit` was tried in a twin of this force, and `reads` are the counts that it made."""
        levels = {scope: level for level, scope in enumerate([*unit.upwards()][1:])}
        answers = {}
        for scope, query, tag, field in reads:
            if scope.place not in levels:
                continue
            if query is None or scope.kind is Kind.VIEW:
                return
            question = (levels[scope], query.deep, query.child_forces, tag, field)
            answers[question] = self._answer(question)
        if self.usable:
            older = _REMEMBERED.get(unit.option, ())[: KEPT_FOR_EACH_UNIT - 1]
            _REMEMBERED[unit.option] = (_Remembered(self.surroundings, answers, costs), *older)
