"""A name that holds direction marks is found as a player would type it."""

from decimal import Decimal

import pytest

from rules.engine.editing.matching import match_limits
from tests.rules.engine.games import battlescribe, data_of, unit


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("Destiny Points", "destiny"),
        ("\u200e\u200f destiny points", "destiny"),
        ("pts", "pts"),
        ("pts\u200e", "marked"),
    ],
)
def test_a_limit_may_name_a_cost_type_without_its_marks(typed, key):
    names = {"pts": "pts", "marked": "pts\u200e", "destiny": "\u200f\u200e \u200eDestiny Points"}
    system = {"costTypes": [{"id": key, "name": name} for key, name in names.items()]}
    game = data_of(battlescribe(unit("squad"), system=system))

    assert match_limits(game, {typed: Decimal(5)}) == {key: 5}
