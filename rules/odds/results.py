"""What a calculator returns."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from icepool import Die

from rules.odds.phrases import ngettext_lazy


@dataclass(frozen=True, slots=True)
class Outcome:
    name: str
    probability: Fraction


@dataclass(frozen=True, slots=True)
class Statistic:
    """A named summary of a result, such as its mean."""

    name: str
    value: Fraction | str
    is_chance: bool = False  # A probability, which a page may show as a percentage.


@dataclass(frozen=True, slots=True)
class Result:
    outcomes: tuple[Outcome, ...]
    figures: tuple[Statistic, ...] = ()


def chance(name: str, probability: Fraction) -> Statistic:
    return Statistic(name, probability, is_chance=True)


def certain(name: str) -> Result:
    """Return a result with a single outcome."""
    return Result((Outcome(name, Fraction(1)),))


def either(success: str, failure: str, probability: Fraction) -> tuple[Outcome, ...]:
    """Return the two outcomes of something that succeeds with this probability."""
    return Outcome(success, probability), Outcome(failure, 1 - probability)


def list_outcomes(die: Die[int], name: Callable[[int], str]) -> tuple[Outcome, ...]:
    """Return an outcome for every number that `die` can show, lowest first."""
    return tuple(Outcome(name(number), die.probability(number)) for number in die.outcomes())


def name_hits(count: int) -> str:
    return ngettext_lazy("%(count)d hit", "%(count)d hits", count)
