import pytest

from armybuilder.publishing.sources.gate import find_reasons_to_hold
from rules.engine.model import Catalogue, CatalogueLink, Entry, GameData


def make_game(*, factions=10, units=10, first=None, force=("band", "Band"), links=0, library=""):
    """`first` is how many units the first faction has."""

    def make_faction(number):
        count = units if number or first is None else first
        entries = [Entry(f"u{number}-{n}", f"Unit {n}", "unit") for n in range(count)]
        if number:
            return Catalogue(f"f{number}", f"Faction {number}", entries=tuple(entries))
        entries += [Entry(f"l{n}", f"Link {n}", "link", target=f"gone{n}") for n in range(links)]
        needs = (CatalogueLink("library", library),) if library else ()
        return Catalogue("f0", "Faction 0", entries=tuple(entries), links=needs)

    system = Catalogue("system", "Skirmish", "system", entries=(Entry(*force, "force"),))
    return GameData.of([system, *map(make_faction, range(factions))])


@pytest.mark.parametrize(
    "change",
    [
        {"factions": 12, "units": 20},
        {"force": ("new-id", "Band")},
        {"force": ("band", "New name")},
        {"factions": 9},
        {"units": 9},
        {"first": 5},
        {"links": 9},
    ],
)
def test_an_everyday_update_passes(change):
    assert find_reasons_to_hold(make_game(), make_game(**change)) == []


@pytest.mark.parametrize(
    ("change", "reasons"),
    [
        ({"force": ("horde", "Horde")}, ["It loses 1 force: Band."]),
        ({"units": 8}, ["It loses 20 of its 100 units: Unit 8, Unit 9."]),
        ({"links": 10}, ["Its faults, such as links to nothing, rise from 0 to 10."]),
        ({"library": "Armoury"}, ["The library “Armoury” has gone missing."]),
        (
            {"first": 4},
            [
                "Faction 0 loses 6 of its 10 units: "
                "Unit 4, Unit 5, Unit 6, Unit 7, Unit 8, and others."
            ],
        ),
    ],
)
def test_a_harmful_update_is_held_with_its_reason(change, reasons):
    assert find_reasons_to_hold(make_game(), make_game(**change)) == reasons


def test_losing_more_than_a_tenth_of_the_factions_is_held():
    reasons = find_reasons_to_hold(make_game(units=1), make_game(units=1, factions=8))

    assert reasons == ["It loses 2 factions of 10: Faction 8, Faction 9."]


def test_old_faults_and_a_small_games_few_lost_units_hold_nothing():
    before = make_game(factions=1, units=6, links=200, library="Armoury")
    after = make_game(factions=1, units=2, links=220, library="Armoury")

    assert find_reasons_to_hold(before, after) == []
