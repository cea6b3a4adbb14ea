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
class Figure:
    name: str
    value: Fraction | str
    is_chance: bool = False  # A probability, which a page may show as a percentage.


@dataclass(frozen=True, slots=True)
class Result:
    outcomes: tuple[Outcome, ...]
    figures: tuple[Figure, ...] = ()


def chance(name: str, probability: Fraction) -> Figure:
    return Figure(name, probability, is_chance=True)


def certain(name: str) -> Result:
    return Result((Outcome(name, Fraction(1)),))


def either(success: str, failure: str, probability: Fraction) -> tuple[Outcome, ...]:
    return Outcome(success, probability), Outcome(failure, 1 - probability)


def spread(die: Die[int], name: Callable[[int], str]) -> tuple[Outcome, ...]:
    """Every number that `die` can show, lowest first."""
    return tuple(Outcome(name(number), die.probability(number)) for number in die.outcomes())


def hits_named(count: int) -> str:
    return ngettext_lazy("%(count)d hit", "%(count)d hits", count)
