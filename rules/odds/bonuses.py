"""Bonuses that depend on the situation and need no roll."""

from fractions import Fraction
from typing import Annotated

from rules.odds.inputs import integer
from rules.odds.phrases import gettext_lazy as _
from rules.odds.results import Result, Statistic, certain


def total_bonus(
    *,
    models: Annotated[int, integer(_("Models"), 1, 60)] = 1,
    bonus_each: Annotated[int, integer(_("Bonus for each"), -6, 6)] = 1,
    distance: Annotated[int, integer(_("Distance to the target"), 0, 200, optional=True)] = 0,
    bonus_range: Annotated[int, integer(_("Range of the bonus"), 0, 200, optional=True)] = 0,
) -> Result:
    """Add up a bonus that each model has while its target is in range."""
    total = 0 if 0 < bonus_range < distance else models * bonus_each
    return Result(certain(f"{total:+}").outcomes, (Statistic(_("Total bonus"), Fraction(total)),))
