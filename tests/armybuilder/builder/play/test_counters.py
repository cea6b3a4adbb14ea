import pytest

from armybuilder.builder.play.counters import counters_of
from rules.engine.evaluation import build_tree
from rules.engine.owned import fielded_units_of
from tests import corpus
from tests.armybuilder.builder.tabs import Tab
from tests.armybuilder.printouts.raids import GAME, checked, raiders
from tests.companions import with_companion
from tests.rosters import pick
from tests.rules.engine.games import judge, pack


def list_counters(band):
    root = band.report.tree.root
    nodes = [n for n in root.walk() if n is root or n.option.type in ("force", "unit")]
    return [[(d.name, d.start, d.is_capped) for d in counters_of(node)] for node in nodes]


def test_a_game_that_declares_no_counters_counts_casualties_and_turns():
    assert list_counters(checked("Chief")) == [
        [("Turn", 1, False)],
        [],
        [("Casualties", 0, False)],
    ]


def test_declared_counters_start_from_models_categories_costs_or_a_number():
    counters = """counters:
  - {name: Left, of: foot, start: models}
  - {name: Men, per: force, start: man}
  - {name: Loot, start: pts}
  - {name: Dice, per: army, start: dice}
  - {name: Round, per: army, start: 1}
"""

    assert list_counters(checked("Chief", raiders(4, "Hound"), counters=counters)) == [
        [("Dice", 3, False), ("Round", 1, False)],
        [("Men", 5, True)],
        [("Loot", 40, False)],
        [("Left", 4, True), ("Loot", 24, False)],
        [("Loot", 3, False)],
    ]


def test_an_armys_total_knows_what_each_unit_takes_with_it():
    counters = "counters: [{name: Dice, per: army, start: dice}]"
    tree = checked(pick("Chief", id="c"), raiders(id="r"), counters=counters).report.tree

    [dice] = counters_of(tree.root, fielded_units_of(tree))

    assert (dice.start, dice.shares) == (2, {"c": 1, "r": 1})


def test_a_stat_is_added_up_over_models_that_differ_in_it():
    faction = """
units:
  - name: Guard
    stats: {Health: 2}
    models: [{name: Captain, stats: {Health: 5}}, {name: Guardsman}]
  - {name: Shrine, stats: {Health: D6}}
"""
    game = pack(faction, GAME + "counters: [{name: Health left, stat: health}]")
    tree = judge(game, pick("Guard", "Captain", pick("Guardsman", count=4)), "Shrine").tree

    guard, shrine = map(counters_of, fielded_units_of(tree))

    assert [(c.name, c.start, c.models) for c in guard] == [("Health left", 13, [(4, 2), (1, 5)])]
    assert shrine == []


@pytest.mark.django_db
def test_a_guns_crew_can_take_casualties_and_a_tank_has_none(client):
    text = Tab.example(client, "bolt-action-3").text("play/")

    assert "Decrease Men left, QF 6-pdr" in text
    assert "Decrease Men left, M5A1" not in text and "Decrease Pins, M5A1" in text


@pytest.mark.parametrize(
    ("file", "name"),
    [("necrons-10e.rosz", "Wounds left"), ("sce-001-minimal.rosz", "Health left")],
)
def test_the_companions_count_wounds_command_points_and_victory_points(file, name):
    record = next(each for each in corpus.rosters("exact") if each["file"].endswith(file))
    game = with_companion(corpus.source_game(record["game"]).compile_catalogues())
    tree = build_tree(game, corpus.open_roster(record, game))

    of_army = [counter.name for counter in counters_of(tree.root)]

    assert of_army == ["Battle round", "Command points", "Victory points"]
    assert {c.name for unit in fielded_units_of(tree) for c in counters_of(unit)} == {name}
