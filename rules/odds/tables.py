"""A D6 looked up on a table of named results."""

from fractions import Fraction
from typing import Annotated

import msgspec
from icepool import Die, d6

from rules.odds.dice import SIDES
from rules.odds.errors import OddsError
from rules.odds.inputs import integer
from rules.odds.phrases import gettext_lazy as _
from rules.odds.results import Outcome, Result, Statistic, chance
from rules.translation import gettext


class TableRow(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, msgspec.Meta(min_length=1)]
    faces: tuple[int, ...]
    pin_dice: Annotated[int, msgspec.Meta(ge=0, le=6)] = 0


def results_table(
    *,
    table: tuple[TableRow, ...],
    pins: Annotated[int, integer(_("Pins already on the unit"), 0, 20, optional=True)] = 0,
    morale: Annotated[int, integer(_("Morale"), 2, 12, optional=True)] = 7,
) -> Result:
    """Roll on a table. A result may add dice of pins, which rout the unit at its morale."""
    outcomes = look_up(table, "table")
    if not any(row.pin_dice for row in table):
        return Result(outcomes)
    extra: Die[int] = Die([row.pin_dice @ d6 for row in table for _face in row.faces])
    return Result(
        outcomes,
        (
            Statistic(_("Mean extra pins"), Fraction(extra.mean())),
            chance(_("Chance to rout"), extra.probability(">=", morale - pins)),
        ),
    )


def look_up(table: tuple[TableRow, ...], parameter: str) -> tuple[Outcome, ...]:
    """Return the chance of each row, after checking that the rows cover a D6."""
    if sorted(face for row in table for face in row.faces) != list(d6.outcomes()):
        raise OddsError(gettext("%(name)s must list each face from 1 to 6 once."), parameter)
    if len({row.name for row in table}) < len(table):
        raise OddsError(gettext("Each row of %(name)s needs a name of its own."), parameter)
    return tuple(Outcome(row.name, Fraction(len(row.faces), SIDES)) for row in table)
