"""Find fixes for a violation, and additions that keep a list legal, by evaluating suggestions."""

import math
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import islice, takewhile
from typing import TypeVar

from rules.engine.advice.drafts import Draft
from rules.engine.advice.moves import Move
from rules.engine.advice.suggestions import Suggester
from rules.engine.advice.trials import Costs, identity_of, subtract_costs
from rules.engine.evaluation import Finding, Report, limits_in_force
from rules.errors import Refusal

MAX_FIXES_PER_FINDING = 4
MAX_TRIALS_PER_FINDING = 14
MAX_SECONDS = 5  # Of CPU time for one report, so that a list of any size is answered.
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Fix:
    """Edits that were checked together."""

    moves: tuple[Move, ...]
    costs: Costs = field(default_factory=dict)  # The change to the army's totals.


class FixFinder:
    """Tests suggestions against one report. Every part of its roster must have an id."""

    def __init__(self, report: Report, seconds: float = math.inf) -> None:
        self.report = report
        self.draft = Draft(report)
        self.suggester = Suggester(report.tree, self.draft.trials)
        self.gaps = {identity_of(finding): finding.gap for finding in report.violations}
        self.gave_up = False  # Whether time ran out, so that some suggestions went untested.
        self._deadline = time.thread_time() + min(seconds, MAX_SECONDS)

    def find_fixes(self, finding: Finding) -> list[Fix]:
        """Return a few fixes that remove this violation, and add or worsen no other."""
        if not self._has_time():
            return []
        candidates = islice(self.suggester.suggest_fixes(finding), MAX_TRIALS_PER_FINDING)
        tried = (self._try_moves(moves, finding) for moves in self._while_in_time(candidates))
        return list(islice(filter(None, tried), MAX_FIXES_PER_FINDING))

    def find_additions(self, cost_type: str) -> list[Fix]:
        """Return what can be added within the limit and with no new violation."""
        limit = limits_in_force(self.report.tree).get(cost_type, Decimal("Infinity"))
        spare = limit - self.report.costs[cost_type]
        possible = self._while_in_time(self.suggester.list_additions())
        moves = self._while_in_time(self.suggester.rank_additions(possible, cost_type, spare))
        return list(filter(None, (self._try_moves((move,), None) for move in moves)))

    def _while_in_time(self, items: Iterable[T]) -> Iterator[T]:
        return takewhile(lambda _: self._has_time(), items)

    def _has_time(self) -> bool:
        self.gave_up = time.thread_time() >= self._deadline
        return not self.gave_up

    def _try_moves(self, moves: tuple[Move, ...], to_fix: Finding | None) -> Fix | None:
        """Return the moves as a fix, or None if `to_fix` remains or a violation is new or worse."""
        try:
            after = self.draft.preview(move.edit for move in moves)
        except Refusal:
            return None
        for finding in after.violations:
            if to_fix and _is_next_step(to_fix, finding):
                continue
            key = identity_of(finding)
            remains = to_fix is not None and key == identity_of(to_fix)
            if remains or key not in self.gaps or finding.gap > self.gaps[key]:
                return None
        return Fix(moves, subtract_costs(after.costs, self.report.costs))


def _is_next_step(fixed: Finding, new: Finding) -> bool:
    """Return whether a new violation is only what is left to do after a fix.

    A unit that had no possible host has to be attached, and a missing force has to be filled.
    """
    if fixed.code == new.code == "too_few" and fixed.bounds[0].field == "forces":
        known = {force.id for force in fixed.place.tree.root.forces_inside(nested=True)}
        return bool(new.place.force and new.place.force.id not in known)
    return (fixed.code, new.code, fixed.place.id) == ("needs_host", "not_attached", new.place.id)
