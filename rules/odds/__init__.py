"""Exact dice odds. A pack selects a calculator with `prepare`; a player asks `Question.answer`."""

from rules.odds.calculators import CALCULATORS
from rules.odds.errors import OddsError
from rules.odds.inputs import Input, Value
from rules.odds.phrases import Phrase
from rules.odds.question import Odds, Question, prepare
from rules.odds.results import Outcome, Statistic

__all__ = [
    "CALCULATORS",
    "Input",
    "Odds",
    "OddsError",
    "Outcome",
    "Phrase",
    "Question",
    "Statistic",
    "Value",
    "prepare",
]
