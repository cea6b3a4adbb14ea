"""Many shots, each rolled to hit, to wound and to save."""

from fractions import Fraction
from typing import Annotated

from icepool import Die

from rules.odds.dice import chance_on_best_score, chance_to_pass, count_successes, divide_up
from rules.odds.errors import OddsError
from rules.odds.inputs import NO_ROLL, adjustment, boolean, integer, score
from rules.odds.phrases import gettext_lazy as _
from rules.odds.phrases import ngettext_lazy
from rules.odds.results import Result, Statistic, chance, list_outcomes, name_hits
from rules.translation import gettext

MAX_HITS = 120  # The work grows with the cube of this.


def shooting(
    *,
    models: Annotated[int, integer(_("Models firing"), 1, 60)] = 1,
    shots_each: Annotated[int, integer(_("Shots per model"), 1, 10, optional=True)] = 1,
    halvings: Annotated[int, integer(_("Times the firers are halved"), 0, 3, optional=True)] = 0,
    distance: Annotated[int, integer(_("Distance to the target"), 0, 240, optional=True)] = 0,
    weapon_range: Annotated[int, integer(_("Weapon range"), 0, 120, optional=True)] = 0,
    range_multiplier: Annotated[int, integer(_("Range multiplier"), 1, 4, optional=True)] = 1,
    long_range: Annotated[int, integer(_("Long range is beyond"), 0, 120, optional=True)] = 0,
    long_to_hit: Annotated[int, score(_("To hit at long range"), optional=True)] = 6,
    to_hit: Annotated[int, score(_("To hit"), none=_("No roll"))] = 4,
    hit_modifier: Annotated[int, adjustment(_("Modifier to hit"))] = 0,
    halve_hits: Annotated[bool, boolean(_("Hits are halved"))] = False,
    hits_each: Annotated[int, integer(_("Each hit counts as"), 1, 6, optional=True)] = 1,
    to_wound: Annotated[int, score(_("To wound"), none=_("No roll"), optional=True)] = NO_ROLL,
    wound_modifier: Annotated[int, adjustment(_("Modifier to wound"))] = 0,
    save: Annotated[int, score(_("Save"), none=_("None"), optional=True)] = NO_ROLL,
    save_modifier: Annotated[int, adjustment(_("Modifier to save"))] = 0,
    save_bonus: Annotated[int, adjustment(_("Bonus to an existing save"))] = 0,
    ones_fail: Annotated[bool, boolean(_("A natural 1 always fails"))] = False,
    hits_kill: Annotated[bool, boolean(_("Count every unsaved hit as a casualty"))] = False,
) -> Result:
    """Count the hits of a unit's shooting, or its casualties once there are wounds or saves."""
    shots = divide_up(models, 2**halvings) * shots_each
    if shots * hits_each > MAX_HITS:
        most = MAX_HITS // (shots_each * hits_each) * 2**halvings
        message = gettext("%(name)s must be from 1 to %(most)d with this many shots each.")
        raise OddsError(message, "models", most=most)
    reach = weapon_range * range_multiplier
    if 0 < reach < distance:
        shots = 0
    if 0 < long_range < distance:
        to_hit = long_to_hit

    hit = _chance_unless_skipped(to_hit, hit_modifier, ones_fail)
    saved = chance_on_best_score(
        save, modifier=save_modifier, bonus=save_bonus, ones_fail=ones_fail
    )
    kill = _chance_unless_skipped(to_wound, wound_modifier, ones_fail) * (1 - saved)
    hits: Die[int] = count_successes(shots, hit).map(
        lambda rolled: divide_up(rolled, 2 if halve_hits else 1) * hits_each
    )
    total = count_successes(hits, kill)

    only_hits = to_wound == save == NO_ROLL and not saved and not hits_kill
    figures = [Statistic(_("Shots"), Fraction(shots))]
    if reach:
        figures.append(Statistic(_("Range"), Fraction(reach)))
    if shots and not halve_hits and hits_each == 1:
        figures.append(chance(_("Chance per shot"), hit * kill))
    if not only_hits:
        figures.append(chance(_("Chance to save"), saved))
    figures.append(
        Statistic(_("Mean hits") if only_hits else _("Mean casualties"), Fraction(total.mean()))
    )
    any_at_all = _("At least one hit") if only_hits else _("At least one casualty")
    figures.append(chance(any_at_all, total.probability(">=", 1)))
    return Result(
        list_outcomes(total, name_hits if only_hits else _name_casualties), tuple(figures)
    )


def _name_casualties(count: int) -> str:
    return ngettext_lazy("%(count)d casualty", "%(count)d casualties", count)


def _chance_unless_skipped(needs: int, modifier: int, ones_fail: bool) -> Fraction:
    """Return the chance to pass a roll, which is 1 if the roll is not made."""
    return Fraction(1) if needs == NO_ROLL else chance_to_pass(needs, modifier, ones_fail=ones_fail)
