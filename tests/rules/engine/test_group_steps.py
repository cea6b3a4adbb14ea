"""Scoped modifiers that are written on a group, and maximums that fall below zero."""

import pytest

from tests.rules.engine.games import (
    battlescribe,
    broken,
    each,
    entry,
    group,
    limit,
    modifier,
    points,
    unit,
)

DEARER = modifier("increment", "pts", 5, scope="parent")


@pytest.mark.parametrize(("taken", "total"), [([], 10), (["flag"], 15), (["flag", "drum"], 15)])
def test_a_groups_scoped_modifier_applies_once_while_it_is_taken_from(taken, total):
    game = battlescribe(unit("mob", group("kit", entry("flag"), entry("drum"), DEARER), pts=10))

    assert points(game, {"entry": "mob", "selections": [{"entry": e} for e in taken]}) == total


def test_the_scoped_modifier_of_a_group_with_no_members_always_applies():
    assert points(battlescribe(unit("mob", group("traits", DEARER), pts=10)), "mob") == 15


@pytest.mark.parametrize(("carts", "codes"), [(0, []), (1, ["too_many"])])
def test_a_maximum_lowered_below_zero_allows_none_and_asks_for_no_less(carts, codes):
    lowered = modifier("decrement", "max", 1, each("mob", "force"))
    park = unit("park", limit("max", 0, "force", counts="cart"), lowered)
    game = battlescribe(unit("mob"), unit("cart"), park)

    assert broken(game, "park", "mob", "mob", *["cart"] * carts) == codes
