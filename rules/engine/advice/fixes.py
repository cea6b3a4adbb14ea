"""Find fixes for a violation, and additions that keep a list legal, by evaluating suggestions."""

from dataclasses import dataclass, field
from decimal import Decimal
from itertools import islice

from rules.engine.advice.moves import Move
from rules.engine.advice.suggestions import Suggester
from rules.engine.advice.trials import Costs, identity_of, subtract_costs
from rules.engine.editing import apply_edits
from rules.engine.evaluation import Finding, Report, evaluate, limits_in_force
from rules.errors import Refusal

MAX_FIXES_PER_FINDING = 4
MAX_TRIALS_PER_FINDING = 14
MAX_TRIALS = 150  # For one report, so that a list with hundreds of faults is still answered.


@dataclass(frozen=True, slots=True)
class Fix:
    """Edits that passed a full evaluation together."""

    moves: tuple[Move, ...]
    costs: Costs = field(default_factory=dict)  # The change to the army's totals.


class FixFinder:
    """Tests suggestions against one report. Every part of its roster must have an id."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.suggester = Suggester(report.tree)
        self.gaps = {identity_of(finding): finding.gap for finding in report.violations}
        self.trials_left = MAX_TRIALS

    def find_fixes(self, finding: Finding) -> list[Fix]:
        """Return a few fixes that remove this violation, and add or worsen no other."""
        candidates = islice(self.suggester.suggest_fixes(finding), MAX_TRIALS_PER_FINDING)
        tried = (self._try_moves(moves, finding) for moves in candidates)
        return list(islice(filter(None, tried), MAX_FIXES_PER_FINDING))

    def find_additions(self, cost_type: str) -> list[Fix]:
        """Return what can be added within the limit and with no new violation."""
        limit = limits_in_force(self.report.tree).get(cost_type, Decimal("Infinity"))
        moves = self.suggester.suggest_additions(cost_type, limit - self.report.costs[cost_type])
        return list(filter(None, (self._try_moves((move,), None) for move in moves)))

    @property
    def gave_up(self) -> bool:
        """Whether some suggestions went untested because `MAX_TRIALS` was reached."""
        return self.trials_left < 0

    def _try_moves(self, moves: tuple[Move, ...], to_fix: Finding | None) -> Fix | None:
        """Return the moves as a fix, or None if `to_fix` remains or a violation is new or worse."""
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
            if to_fix and _is_next_step(to_fix, finding):
                continue
            key = identity_of(finding)
            remains = to_fix is not None and key == identity_of(to_fix)
            if remains or key not in self.gaps or finding.gap > self.gaps[key]:
                return None
        return Fix(moves, subtract_costs(after.costs, self.report.costs))


def _is_next_step(fixed: Finding, new: Finding) -> bool:
    """Return whether a unit that had no possible host now only has to be attached to one."""
    return (fixed.code, new.code, fixed.place.id) == ("needs_host", "not_attached", new.place.id)
