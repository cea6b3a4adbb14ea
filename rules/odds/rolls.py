"""Single rolls, and short chains of them."""

from fractions import Fraction
from typing import Annotated

from icepool import d6

from rules.odds.dice import chance_on_best_score, chance_to_pass, count_successes
from rules.odds.inputs import NO_ROLL, adjustment, boolean, integer, score
from rules.odds.phrases import gettext_lazy as _
from rules.odds.results import Outcome, Result, Statistic, chance, either, list_outcomes


def target_roll(
    *,
    needs: Annotated[int, score(_("Score needed"), none=_("None"))] = 4,
    other_needs: Annotated[int, score(_("Other score"), none=_("None"), optional=True)] = NO_ROLL,
    modifier: Annotated[int, adjustment(_("Modifier"))] = 0,
    bonus: Annotated[int, adjustment(_("Bonus, where a roll is allowed"))] = 0,
    ones_fail: Annotated[bool, boolean(_("A natural 1 always fails"))] = False,
    rolls: Annotated[int, integer(_("Rolls"), 1, 30)] = 1,
    success: str = _("Succeeds"),
    failure: str = _("Fails"),
) -> Result:
    """Roll a D6 against the better of two scores: a save, a skill test."""
    each = chance_on_best_score(
        needs, other_needs, modifier=modifier, bonus=bonus, ones_fail=ones_fail
    )
    if rolls == 1:
        return Result(either(success, failure, each))

    def name(count: int) -> str:
        return _("%(outcome)s: %(count)d of %(rolls)d", outcome=success, count=count, rolls=rolls)

    return Result(
        list_outcomes(count_successes(rolls, each), name),
        (chance(_("Chance per roll"), each), Statistic(_("Mean"), rolls * each)),
    )


def survival(
    *,
    needs: Annotated[int, score(_("Score needed"))] = 4,
    attackers: Annotated[int, integer(_("Enemy units that destroy him"), 1, 10)] = 1,
    times: Annotated[int, integer(_("Times that each destroys him"), 1, 10)] = 1,
    roll_once: Annotated[bool, boolean(_("One roll per enemy unit"))] = False,
    distance: Annotated[
        int, integer(_("Distance to the nearest refuge"), 0, 48, optional=True)
    ] = 0,
    reach: Annotated[int, integer(_("Furthest that a refuge may be"), 0, 48, optional=True)] = 0,
    success: str = _("Survives"),
    failure: str = _("Dies"),
) -> Result:
    """Escape death each time it threatens, given a refuge within reach."""
    rolls = attackers if roll_once else attackers * times
    if distance > reach:
        return Result(either(success, failure, Fraction(0)), (Statistic(_("Rolls"), Fraction(0)),))
    survives = chance_to_pass(needs) ** rolls
    return Result(either(success, failure, survives), (Statistic(_("Rolls"), Fraction(rolls)),))


def random_move(
    *,
    dice: Annotated[int, integer(_("Dice"), 1, 6)] = 1,
    at_least: Annotated[int, integer(_("Distance wanted"), 1, 36)] = 1,
    save: Annotated[int, score(_("Save after the move"), none=_("None"), optional=True)] = NO_ROLL,
    unit: str = '"',
) -> Result:
    """Move the total of some D6, perhaps into cover."""
    moved = dice @ d6
    figures = [
        Statistic(_("Mean distance"), Fraction(moved.mean())),
        chance(_("Chance to go far enough"), moved.probability(">=", at_least)),
    ]
    if save != NO_ROLL:
        figures.append(chance(_("Chance to save"), chance_to_pass(save)))
    return Result(list_outcomes(moved, lambda distance: f"{distance}{unit}"), tuple(figures))


def air_strike(
    *,
    call_in: Annotated[int, score(_("Called in on"), none=_("No roll"))] = NO_ROLL,
    drive_off: Annotated[int, score(_("Driven off on"), none=_("No roll"))] = NO_ROLL,
    drive_off_modifier: Annotated[int, adjustment(_("Modifier to drive off"))] = 0,
    to_hit: Annotated[int, score(_("Hits on"))] = 4,
) -> Result:
    """Call in a strike, get past the defenders' roll, then roll to hit."""
    stopped = []
    arrives = Fraction(1)
    if call_in != NO_ROLL:
        arrives = chance_to_pass(call_in)
        stopped.append(Outcome(_("Not called in"), 1 - arrives))
    attacks = arrives
    if drive_off != NO_ROLL:
        attacks *= 1 - chance_to_pass(drive_off, drive_off_modifier)
        stopped.append(Outcome(_("Driven off"), arrives - attacks))
    hits = attacks * chance_to_pass(to_hit)
    return Result((*stopped, Outcome(_("Misses"), attacks - hits), Outcome(_("Hits"), hits)))
