"""The first release's Bolt Action pack, frozen beside this file, gives way to today's."""

from decimal import Decimal
from pathlib import Path

import pytest

from armybuilder.games.index import examples_of
from rules.engine.editing import match_roster, move_to_release
from rules.engine.evaluation import build_tree, evaluate, info_of
from rules.engine.model import Force, GameData, Roster, Selection, ensure_ids
from rules.models import Game
from tests.releases import publish
from tests.rosters import army, force, pick
from units.formats.game_files import find_game_files
from units.formats.games import read_game
from units.formats.rosters.roster_json import read_roster
from units.models import Cost, Entry, Profile
from units.services.importing import PACKS, import_game
from units.services.releases import current_release_id, load_release

pytestmark = [pytest.mark.django_db, pytest.mark.one_database]


@pytest.fixture(scope="module")
def first_source():
    return read_game(find_game_files(Path(__file__).parent / "bolt-action-3"))


@pytest.fixture(scope="module")
def first(first_source):
    return GameData.of(first_source.compile_catalogues())


@pytest.fixture
def today():
    return load_release(current_release_id(Game.objects.get(slug="bolt-action-3")))


def everything_in(game, write):
    """Return a roster with each nation's every unit and option, each written by `write`."""

    def select(option):
        return Selection(write(option), selections=tuple(map(select, option.choices())))

    factions = [game.faction(heading.key) for heading in game.playable]
    return Roster(
        forces=tuple(
            Force(write(platoon), faction.key, selections=units if at == 0 else ())
            for faction in factions
            for units in [tuple(map(select, faction.root.choices()))]
            for at, platoon in enumerate(faction.root.forces)
        )
    )


def test_every_key_and_name_still_finds_the_same_entry(first, today):
    saved = ensure_ids(everything_in(first, lambda option: option.key))
    rosters = [
        move_to_release(saved, first, today),
        match_roster(today, saved),
        match_roster(today, everything_in(first, lambda option: option.entry.name)),
    ]

    trees = [build_tree(today, roster) for roster in rosters]

    assert [tree.has_unmatched for tree in trees] == [False] * 3
    assert len({tuple(node.option for node in tree.root.walk()) for tree in trees}) == 1


def test_every_rule_profile_and_category_keeps_its_key(first_source, today):
    def keys_in(catalogues):
        return {i.key for c in catalogues for i in (*c.rules, *c.profiles, *c.shared, *c.entries)}

    assert keys_in(first_source.catalogues) <= keys_in(
        today.index(key).catalogue for key in today.headings
    )


def test_saved_lists_upgrade_whole_and_break_only_limits_that_were_corrected(first, today):
    found = {}
    for example in examples_of(first):
        saved = ensure_ids(read_roster(example).match_to(first))
        report = evaluate(today, move_to_release(saved, first, today))
        assert report.unmatched == report.unchecked == []
        found[example["name"]] = {
            finding.subjects[0].option.entry.name if finding.subjects else finding.code
            for finding in report.violations
        }

    assert found == {
        "Grenadiers with armour": set(),
        "Rifle company with a T-34": set(),
        "Infantry with Stuarts": set(),
        "Island garrison": {"over_limit"},
        "Infantry and paratroopers": {"BAR", "SMG"},
    }


def test_a_sites_own_edits_survive(first_source):
    game = import_game(first_source, "club").game

    def entry(faction, key):
        return Entry.objects.get(faction__game=game, faction__key=faction, parent=None, key=key)

    def set_price(holder, rating, value):
        cost = Cost.objects.get(entry=holder, rating=rating)
        cost.value = Decimal(value)
        cost.save()

    set_price(entry("germany", "panzer-iv"), "regular", 230)
    set_price(entry("common", "medic"), "regular", 25)
    set_price(entry("common", "smg"), "", 5)
    set_price(entry("britain", "piat-team"), "veteran", 50)
    set_price(entry("germany", "heer-grenadier-squad").children.get(target="rifleman"), "", 11)
    stats = Profile.objects.get(entry=entry("germany", "tiger-i"))
    next(stat for stat in stats.logic["stats"] if stat["key"] == "Damage value")["value"] = "11+"
    stats.save()
    Entry.objects.create(
        faction=game.factions.get(key="common"), key="cook", name="Cook", type="unit"
    )
    publish(game)

    result = import_game(read_game(find_game_files(PACKS / "bolt-action-3")), "club")

    merged = load_release(result.release.pk)
    squad = pick("Heer Grenadier Squad", "Regular", pick("Rifleman", count=5), "SMG")
    units = [pick(name, "Regular") for name in ("Tiger I", "Panzer IV", "Medic")]
    roster = army(
        "club",
        force("Rifle Platoon", "Germany", *units, squad, "Cook", pick("Panther", "Regular")),
        force("Rifle Platoon", "Britain", pick("PIAT Team", "Veteran")),
    )
    tree = build_tree(merged, read_roster(roster).match_to(merged))
    nodes = [unit for platoon in tree.root.forces for unit in platoon.children]
    [tiger] = [profile for profile in info_of(nodes[0]).profiles if profile.type_name == "Unit"]
    assert [tree.total(node).get("pts", 0) for node in nodes] == [330, 230, 25, 60, 0, 298, 50]
    assert ("Damage value", "11+") in [(stat.name, stat.value) for stat in tiger.stats]
    assert [conflict.path for conflict in result.conflicts] == [
        ("Britain", "PIAT Team", "pts veteran", "value")
    ]
