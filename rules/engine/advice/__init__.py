"""Try edits without making them, to price choices and to find fixes.

Other packages import only the names listed here.
"""

from rules.engine.advice.fixes import Fix, FixFinder
from rules.engine.advice.suggestions import Move
from rules.engine.advice.trials import Costs, Trials

__all__ = ["Costs", "Fix", "FixFinder", "Move", "Trials"]
