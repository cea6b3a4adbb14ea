"""Exact dice odds. A pack selects a calculator with `prepare`; a player asks `Question.answer`."""

from rules.odds.calculators import CALCULATORS, Calculator
from rules.odds.errors import OddsError
from rules.odds.inputs import Choice, Input, Value
from rules.odds.phrases import Phrase
from rules.odds.question import Odds, Question, prepare
from rules.odds.results import Figure, Outcome

__all__ = [
    "CALCULATORS",
    "Calculator",
    "Choice",
    "Figure",
    "Input",
    "Odds",
    "OddsError",
    "Outcome",
    "Phrase",
    "Question",
    "Value",
    "prepare",
]
