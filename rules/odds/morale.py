"""Tests that pass on 2D6 at or under a value."""

from fractions import Fraction
from typing import Annotated

from icepool import d6

from rules.odds.inputs import InputChoice, adjustment, boolean, choice, integer
from rules.odds.phrases import gettext_lazy as _
from rules.odds.results import Result, Statistic, certain, either

NO_TEST = _("No test needed")

_TESTS = choice(
    _("Test"), InputChoice("order", _("Order test")), InputChoice("morale", _("Morale check"))
)


def pinned_test(
    *,
    test: Annotated[str, _TESTS] = "order",
    morale: Annotated[int, integer(_("Morale"), 2, 12)] = 7,
    pins: Annotated[int, integer(_("Pins"), 0, 20)] = 0,
    modifier: Annotated[int, adjustment(_("Other modifiers"))] = 0,
    models: Annotated[int, integer(_("Models left"), 1, 60, optional=True)] = 1,
    pin_weight: Annotated[int, integer(_("Each pin counts as"), 0, 4, optional=True)] = 1,
    steadfast_from: Annotated[int, integer(_("Models to be steadfast"), 0, 60, optional=True)] = 0,
    always_test: Annotated[bool, boolean(_("Orders need a test even with no pins"))] = False,
    order_doubles: Annotated[
        bool, boolean(_("Double 1 obeys and double 6 refuses orders"))
    ] = False,
) -> Result:
    """Take an order test or a morale check, less pins. Pins that reach morale rout the unit."""
    penalty = pins * pin_weight
    steadfast = 0 < steadfast_from <= models
    if penalty >= morale and not steadfast:
        return certain(_("Routed"))
    if test == "morale":
        return _roll_under(morale + modifier - (0 if steadfast else penalty))
    if not pins and not always_test:
        return certain(NO_TEST)
    target = morale + modifier - penalty
    return _roll_under(min(max(target, 2), 11) if order_doubles else target)


def casualty_test(
    *,
    leadership: Annotated[int, integer(_("Leadership"), 2, 12)] = 7,
    casualties: Annotated[int, integer(_("Casualties"), 0, 60)] = 1,
    modifier: Annotated[int, adjustment(_("Other modifiers"))] = 0,
    casualties_per_penalty: Annotated[
        int, integer(_("Casualties per -1"), 1, 10, optional=True)
    ] = 1,
    double_one_passes: Annotated[bool, boolean(_("Double 1 always passes"))] = False,
) -> Result:
    """Take the morale check that any casualty forces, at a penalty that grows with the losses."""
    if not casualties:
        return certain(NO_TEST)
    target = leadership + modifier - casualties // casualties_per_penalty
    return _roll_under(max(target, 2) if double_one_passes else target)


def _roll_under(target: int) -> Result:
    return Result(
        either(_("Passes"), _("Fails"), (2 @ d6).probability("<=", target)),
        (
            Statistic(
                _("Highest passing roll"), Fraction(min(target, 12)) if target >= 2 else _("None")
            ),
        ),
    )
