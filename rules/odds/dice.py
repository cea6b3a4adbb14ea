"""The D6 rolls and the rounding that several calculators share."""

from fractions import Fraction

from icepool import Die, d6

from rules.odds.inputs import NO_ROLL

SIDES = 6


def chance_to_pass(needs: int, modifier: int = 0, *, ones_fail: bool = False) -> Fraction:
    """Return the chance that a D6 plus `modifier` reaches `needs`."""
    return Fraction(d6.probability(">=", max(needs - modifier, 2 if ones_fail else 1)))


def chance_on_best_score(
    *scores: int, modifier: int = 0, bonus: int = 0, ones_fail: bool = False
) -> Fraction:
    """Return the chance to pass on the best of `scores`.

    Having no score counts as needing 7, so `modifier` can grant a roll. `bonus` never does.
    """
    needs = min((score for score in scores if score != NO_ROLL), default=SIDES + 1) - modifier
    return chance_to_pass(needs, bonus if needs <= SIDES else 0, ones_fail=ones_fail)


def count_successes(tries: int | Die[int], probability: Fraction) -> Die[int]:
    """Return the distribution of how many of `tries` succeed."""
    won = probability.numerator
    weights = {0: probability.denominator - won, 1: won}
    one_try: Die[int] = Die({count: weight for count, weight in weights.items() if weight})
    return tries @ one_try


def divide_up(number: int, divisor: int) -> int:
    """Divide, rounding up."""
    return -(-number // divisor)
