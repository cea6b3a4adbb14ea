from armybuilder.builder.play.counters import counters_of
from tests.armybuilder.printouts.raids import checked, raiders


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
