"""An import warns of what the admin's review warns of."""

import pytest

from armybuilder.publishing.lint import find_new_warnings
from tests.rules.engine.games import (
    battlescribe,
    catalogue_file,
    category,
    entry,
    filed_as,
    force_entry,
    group,
    limit,
    link,
    modifier,
    pack,
    read_files,
    shared,
    system_file,
    unit,
    when,
)
from units.services.import_report import describe_import
from units.services.importing import import_game

pytestmark = pytest.mark.django_db

SHALLOW = limit("max", 1, "roster", includeChildSelections=False)
IDLE = (
    "“Relic” has an army-wide maximum that never applies: it is taken inside units, "
    "and the limit does not include child selections."
)


def game_with(*entries, slot=()):
    band = force_entry("band", filed_as("chiefs", *slot))[1]
    system = {"categoryEntries": [category("chiefs")[1]], "forceEntries": [band]}
    return battlescribe(*entries, system=system)


def priced(cost_type, value):
    return unit("scout", ("costs", {"typeId": cost_type, "value": value}))


def warnings_of(source):
    imported = import_game(source, "told")
    *lines, _published = describe_import(source, imported, everything=False)
    return [line.partition(": ")[2] for line in lines], imported.release


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (game_with(unit("chief", filed_as("chiefs")), slot=[limit("min", 1), limit("max", 1)]), []),
        (
            game_with(unit("chief", filed_as("chiefs")), slot=[limit("min", 2), limit("max", 1)]),
            ["“Chiefs” has a minimum of 2, above its maximum of 1."],
        ),
        (
            game_with(unit("scout"), slot=[limit("min", 1)]),
            ["“Band” needs “Chiefs”, and there is nothing to pick."],
        ),
        (
            pack("units: {name: Scout, models: {name: Man, min: 3, max: 2}}"),
            ["“Man” has a minimum of 3, above its maximum of 2."],
        ),
        (game_with(priced("gold", 0)), []),
        (
            game_with(priced("gold", 5)),
            [
                "“Scout” has a price in “gold”, a cost type that the game does not have. "
                "The price is left out."
            ],
        ),
        (game_with(unit("scout", entry("relic", SHALLOW))), [IDLE]),
        (game_with(unit("scout", link("use", "relic")), shared(entry("relic", SHALLOW))), [IDLE]),
        (game_with(link("use", "relic"), shared(entry("relic", SHALLOW))), []),
        (game_with(unit("scout", entry("relic", limit("max", 1, "roster")))), []),
        (
            game_with(unit("scout", group("arms", filed_as("chiefs")))),
            ["The group “Arms” has a category, which its members do not get."],
        ),
        (game_with(unit("scout", group("arms", defaultSelectionEntryId="none"))), []),
        (
            game_with(unit("scout", group("arms", defaultSelectionEntryId="a1-b2"))),
            ["“Arms” names “a1-b2”, which the game does not have."],
        ),
    ],
)
def test_an_import_and_a_review_give_the_same_warnings(source, expected):
    imported, release = warnings_of(source)

    assert imported == expected
    assert [line.partition(": ")[2] for line in find_new_warnings(None, release)] == expected


def test_an_import_lets_a_faction_ask_about_another_factions_unit():
    allied = modifier("set", "hidden", True, when("atLeast", 1, "b1-ue", "roster"))
    files = {
        "system.json": system_file(),
        "reds.json": catalogue_file("reds", unit("scout", allied)),
        "blues.json": catalogue_file("blues", unit("b1-ue")),
    }

    assert warnings_of(read_files(files))[0] == []
