"""Odds found by listing every roll, to hold the calculators against."""

from collections import Counter
from fractions import Fraction
from itertools import product

from rules.odds import prepare

FACES = range(1, 7)


def rolls(dice):
    return list(product(FACES, repeat=dice))


def tally(dice, play):
    """The chance of each thing that `play` returns, over every roll of `dice` D6."""
    counts = Counter(play(*roll) for roll in rolls(dice))
    return {result: Fraction(count, 6**dice) for result, count in counts.items()}


def mean(dice, play):
    return sum(result * share for result, share in tally(dice, play).items())


def ask(calculator, **fixed):
    return prepare(calculator, fixed).answer({})


def chances(odds):
    """The outcomes that can happen."""
    assert len({outcome.name for outcome in odds.outcomes}) == len(odds.outcomes)
    return {outcome.name: outcome.probability for outcome in odds.outcomes if outcome.probability}


def figures(odds):
    return {figure.name: figure.value for figure in odds.figures}
