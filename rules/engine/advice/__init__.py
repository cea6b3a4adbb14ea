"""Try edits without making them, to price choices, find fixes and complete lists.

Other packages import only the names listed here.
"""

from rules.engine.advice.drafts import Draft
from rules.engine.advice.fixes import Fix, FixFinder
from rules.engine.advice.moves import Move
from rules.engine.advice.reasons import (
    Scale,
    amount_to_fix,
    is_share_of_total,
    scales_of,
    triggers_of,
)
from rules.engine.advice.solver import MAX_RESULTS, Outcome, Result, Solver, Wishes
from rules.engine.advice.trials import Costs, Trials, identity_of

__all__ = [
    "MAX_RESULTS",
    "Costs",
    "Draft",
    "Fix",
    "FixFinder",
    "Move",
    "Outcome",
    "Result",
    "Scale",
    "Solver",
    "Trials",
    "Wishes",
    "amount_to_fix",
    "identity_of",
    "is_share_of_total",
    "scales_of",
    "triggers_of",
]
