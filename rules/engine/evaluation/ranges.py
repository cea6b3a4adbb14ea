"""Calculate with numbers of which only the least and the most are known."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import Self

from rules.engine.evaluation.modifiers import MAX_REPEATS, modify_number
from rules.engine.evaluation.queries import Amount, Truth, agree
from rules.engine.model import COMPARISONS, MAX_MAGNITUDE, STAGES, ZERO, Step


@dataclass(frozen=True, slots=True)
class Range:
    low: Decimal
    high: Decimal

    @classmethod
    def of(cls, *values: Amount) -> Self:
        """Return the smallest range that holds all the values."""
        return cls(Decimal(min(values)), Decimal(max(values)))

    def __add__(self, other: "Range | Amount") -> "Range":
        other = other if isinstance(other, Range) else Range.of(other)
        return Range(self.low + other.low, self.high + other.high)

    def __mul__(self, other: "Range | Amount") -> "Range":
        other = other if isinstance(other, Range) else Range.of(other)
        return Range.of(*(mine * theirs for mine in self.ends for theirs in other.ends))

    def __or__(self, other: "Range") -> "Range":
        return Range.of(*self.ends, *other.ends)

    def __contains__(self, value: Amount) -> bool:
        return self.low <= value <= self.high

    @property
    def ends(self) -> tuple[Decimal, Decimal]:
        return self.low, self.high

    @property
    def is_exact(self) -> bool:
        return self.low == self.high


NOTHING = Range(ZERO, ZERO)
ANY_AMOUNT = Range(ZERO, MAX_MAGNITUDE)
ANYTHING = Range(-MAX_MAGNITUDE, MAX_MAGNITUDE)


def add_up(ranges: Iterable[Range]) -> Range:
    return sum(ranges, NOTHING)


def compare(kind: str, found: Range, bound: Range) -> Truth:
    """Return the result of a comparison, if it is the same throughout both ranges."""
    gap = found + bound * -1
    gaps = (*gap.ends, ZERO) if 0 in gap else gap.ends
    return agree(COMPARISONS[kind](each, ZERO) for each in gaps)


def modify_range(value: Range, step: Step, times: Range) -> Range:
    """Return what a number can be after a step that applies any of these numbers of times."""
    kind, operand = step.modifier.type, step.number
    if times.high <= 0:
        return value
    if kind == "cumulative-add" and operand is not None:  # Only its direction is known.
        return value + ANY_AMOUNT * (1 if operand >= 0 else -1)
    if kind not in STAGES:
        return ANYTHING
    is_negative = operand is not None and operand < 0
    is_irregular = kind in ("modulo", "power") or (kind in ("multiply", "divide") and is_negative)
    if is_irregular and not (value.is_exact and times.high - times.low <= 1):
        return ANYTHING
    counts = [min(int(count), MAX_REPEATS) for count in times.ends]
    return Range.of(
        *(modify_number(end, [(step, n)] if n else []) for end in value.ends for n in counts)
    )
