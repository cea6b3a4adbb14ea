"""A small game in which a campaign force offers more than the usual one."""

import pytest

from tests.armybuilder.api.conftest import clock, stranger
from tests.rules.engine.games import (
    association,
    battlescribe,
    category,
    entry,
    filed_as,
    force_entry,
    limit,
    modifier,
    profile,
    rule,
    shared,
    unit,
    when,
)
from units.services.importing import import_game

__all__ = ["clock", "stranger"]
RALLY = "Each ^^**Foot**^^ unit nearby may try again."


def _troops(key, *parts, **fields):
    return unit(key, filed_as("troops", primary=True), *parts, **fields)


@pytest.fixture
def realm(db):
    outside_campaign = when("notInstanceOf", 1, "campaign", "ancestor")
    ambush = ("infoLinks", {"id": "has-ambush", "targetId": "ambush", "type": "rule"})
    honour = entry("honour", ambush, modifier("set", "hidden", True, outside_campaign))
    bow = entry("bow", limit("min", 1), limit("max", 1), profile("Longbow", "Weapon", Range="24"))
    archer = entry("archer", limit("min", 2), limit("max", 4), bow, type="model", pts=10)
    horn = entry("horn", limit("max", 1), profile("Horn", "Ability", Text="Heard afar."), pts=5)
    rally = profile("Rally", "Ability", Text=RALLY)
    leading = association("leading", child="archers")
    camp = force_entry("camp", filed_as("followers"))
    game = battlescribe(
        _troops("archers", archer, horn, honour, profile("Archer", Move='6"')),
        _troops("scouts", ambush, profile("Scout", Move='12"'), pts=45),
        _troops("captain", leading, rally, honour, profile("Captain", Move='5"'), pts=60),
        _troops("ghosts", hidden=True, pts=5),
        unit("catapult", filed_as("engines", primary=True), pts=90),
        unit("cook", filed_as("followers", primary=True), pts=3),
        shared(rule("ambush", "Arrives late.")),
        system={
            "categoryEntries": [category(key)[1] for key in ("troops", "engines", "followers")],
            "forceEntries": [
                force_entry("army", filed_as("troops"), camp)[1],
                force_entry("campaign", filed_as("troops"))[1],
                force_entry("siege", filed_as("engines"))[1],
            ],
        },
    )
    import_game(game, "realm")
