"""Pushing your luck: each D6 adds hits, until one repeats an earlier die and loses them all."""

from collections.abc import Collection
from fractions import Fraction
from functools import cache, reduce
from itertools import combinations
from typing import Annotated

from icepool import Die, d6

from rules.odds.dice import SIDES
from rules.odds.inputs import NO_ROLL, Input, InputChoice, boolean, choice, integer
from rules.odds.phrases import gettext_lazy as _
from rules.odds.phrases import ngettext_lazy
from rules.odds.results import Result, Statistic, chance, list_outcomes, name_hits
from rules.odds.tables import TableRow, look_up

FACES = frozenset(d6.outcomes())
JAMMED = 0  # In place of the hits: a burst that does not jam scores at least 1.


def _declare_die(label: str) -> Input:
    faces = [InputChoice(face, str(face)) for face in sorted(FACES)]
    return choice(label, InputChoice(NO_ROLL, _("Not rolled")), *faces, optional=True)


def burst(
    *,
    dice: Annotated[int, integer(_("Dice you plan to roll in all"), 1, SIDES + 1)] = 1,
    one_hit_each: Annotated[bool, boolean(_("Each die is worth 1 hit"))] = False,
    first: Annotated[int, _declare_die(_("First die"))] = NO_ROLL,
    second: Annotated[int, _declare_die(_("Second die"))] = NO_ROLL,
    third: Annotated[int, _declare_die(_("Third die"))] = NO_ROLL,
    jam_table: tuple[TableRow, ...] = (),
) -> Result:
    """Roll a planned number of dice for hits, risking a jam, and find the best moment to stop."""
    rolled = tuple(face for face in (first, second, third) if face != NO_ROLL)
    hits = _roll_burst(dice, rolled, one_hit_each)
    jam = hits.probability(JAMMED)
    after_jam = look_up(jam_table, "jam_table") if jam_table else ()
    figures = [
        Statistic(_("Mean hits"), Fraction(hits.mean())),
        chance(_("Chance to jam"), jam),
        *(chance(row.name, jam * row.probability) for row in after_jam),
        Statistic(_("Best number of dice to plan"), _describe_best_plan(one_hit_each)),
        Statistic(_("Best moment to stop"), _describe_stopping_rule(one_hit_each)),
    ]
    seen = frozenset(rolled)
    if len(seen) == len(rolled):
        figures.append(
            Statistic(_("Mean hits with best play"), _compute_best_mean(seen, one_hit_each))
        )
        if seen:
            figures.append(
                Statistic(
                    _("Now"), _("Stop") if _should_stop(seen, one_hit_each) else _("Roll again")
                )
            )
    return Result(list_outcomes(hits, _name_outcome), tuple(figures))


def _name_outcome(hits: int) -> str:
    return _("Jammed") if hits == JAMMED else name_hits(hits)


def _score(faces: Collection[int], one_hit_each: bool) -> int:
    if len(set(faces)) < len(faces):
        return JAMMED
    return len(faces) if one_hit_each else sum(faces)


def _roll_burst(dice: int, rolled: tuple[int, ...], one_hit_each: bool) -> Die[int]:
    """Return the hits of a burst of `dice` dice, of which `rolled` are already known."""
    to_come = d6.pool(max(dice - len(rolled), 0)).expand()
    return to_come.map(lambda faces: _score((*rolled, *faces), one_hit_each), star=False)


@cache
def _describe_best_plan(one_hit_each: bool) -> str:
    """Name the number of dice with the highest mean hits."""
    means = {dice: _roll_burst(dice, (), one_hit_each).mean() for dice in range(1, SIDES + 1)}
    best = (str(dice) for dice, mean in means.items() if mean == max(means.values()))
    return reduce(lambda one, other: _("%(one)s or %(other)s", one=one, other=other), best)


@cache
def _compute_best_mean(seen: frozenset[int], one_hit_each: bool) -> Fraction:
    """Return the mean hits with best play, after rolling the faces in `seen`."""
    rolling_on = Fraction(
        sum(_compute_best_mean(seen | {face}, one_hit_each) for face in FACES - seen)
    )
    return max(Fraction(_score(seen, one_hit_each)), rolling_on / SIDES)


def _should_stop(seen: frozenset[int], one_hit_each: bool) -> bool:
    """Tell whether stopping is best. On a tie it is: the same mean, with no risk of a jam."""
    return _compute_best_mean(seen, one_hit_each) == _score(seen, one_hit_each)


def _describe_stopping_rule(one_hit_each: bool) -> str:
    """Describe when to stop rolling."""
    # For a given number of dice, more hits only ever favour stopping, so a threshold says it all.
    moments: list[str] = []
    for dice in range(1, SIDES + 1):
        bursts = [frozenset(faces) for faces in combinations(FACES, dice)]
        enough = [_score(seen, one_hit_each) for seen in bursts if _should_stop(seen, one_hit_each)]
        after = ngettext_lazy("after %(count)d die", "after %(count)d dice", dice)
        if len(enough) == len(bursts):
            moments.append(after)
            break
        if enough:
            moments.append(_("%(after)s with %(hits)d or more hits", after=after, hits=min(enough)))
    when = reduce(
        lambda one, other: _("%(one)s, otherwise %(other)s", one=one, other=other), moments
    )
    return _("Stop %(when)s", when=when)
