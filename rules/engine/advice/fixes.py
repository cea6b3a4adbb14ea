"""Repairs for a violation, and additions that keep a list legal. Each is tried first."""

from dataclasses import dataclass, field
from decimal import Decimal
from itertools import islice

from rules.engine.advice.suggestions import Move, Suggester
from rules.engine.advice.trials import Costs, difference, identity
from rules.engine.editing import apply_edits
from rules.engine.evaluation import Finding, Report, evaluate
from rules.errors import Refusal

FIXES_EACH = 4
TRIALS_EACH = 14
MOST_TRIALS = 150  # For one report, so that a list with hundreds of faults is still answered.


@dataclass(frozen=True, slots=True)
class Fix:
    moves: tuple[Move, ...]
    costs: Costs = field(default_factory=dict)  # The change to the army's totals.


class Fixer:
    """The roster's parts must all have ids."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.suggester = Suggester(report.tree)
        self.known = {identity(finding): finding.gap for finding in report.violations}
        self.trials_left = MOST_TRIALS

    def fixes_for(self, finding: Finding) -> list[Fix]:
        candidates = islice(self.suggester.repairs(finding), TRIALS_EACH)
        tried = (self._try(moves, finding) for moves in candidates)
        return list(islice(filter(None, tried), FIXES_EACH))

    def additions(self, cost_type: str) -> list[Fix]:
        """What can be added within the limit and with no new violation."""
        limit = self.report.tree.roster.limits.get(cost_type, Decimal("Infinity"))
        moves = self.suggester.additions(cost_type, limit - self.report.costs[cost_type])
        return list(filter(None, (self._try((move,), None) for move in moves)))

    @property
    def gave_up(self) -> bool:
        return self.trials_left < 0

    def _try(self, moves: tuple[Move, ...], mending: Finding | None) -> Fix | None:
        self.trials_left -= 1
        if self.gave_up:
            return None
        tree = self.report.tree
        try:
            roster, _ = apply_edits(tree.game, tree.roster, (move.edit for move in moves))
        except Refusal:
            return None
        after = evaluate(tree.game, roster)
        for finding in after.violations:
            key = identity(finding)
            mended = mending is not None and key == identity(mending)
            if mended or key not in self.known or finding.gap > self.known[key]:
                return None
        return Fix(moves, difference(after.costs, self.report.costs))
