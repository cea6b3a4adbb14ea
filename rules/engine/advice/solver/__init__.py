"""Search for the changes that make a list legal, and that spend its points."""

from rules.engine.advice.solver.completing import MAX_RESULTS, Outcome, Result, Solver
from rules.engine.advice.solver.wishes import Wishes

__all__ = ["MAX_RESULTS", "Outcome", "Result", "Solver", "Wishes"]
