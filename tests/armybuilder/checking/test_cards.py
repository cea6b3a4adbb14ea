import pytest

from armybuilder.checking.cards import card_of
from tests.rosters import pick
from tests.rules.engine.games import battlescribe, entry, group, judge, profile, unit

LONG = "Heavy, " * 12


@pytest.mark.parametrize(
    ("stats", "is_prose"),
    [
        ({"Range": '24"', "A": "2", "S": "4", "Keywords": LONG}, False),
        ({"Range": '24"', "Effect": LONG}, True),
        ({"Range": '24"', "Effect": "Pins the target"}, False),
        ({"Effect": "Tows a light gun", "Range": ""}, True),
        ({"Save": "^^**Ward 4+**^^"}, False),
    ],
)
def test_stats_are_prose_unless_figures_make_a_table_of_them(stats, is_prose):
    report = judge(battlescribe(unit("squad", profile("Gun", "Weapon", **stats))), "squad")

    [table] = card_of(report.tree.root.forces[0].children[0]).tables

    assert table.is_prose is is_prose


def test_a_card_has_the_stats_of_each_group_that_something_was_taken_from():
    guards = group("guards", profile("Guard", W="3"), entry("guard", type="model"))
    pets = group("pets", profile("Pet", W="1"), entry("pet", type="model"))
    report = judge(battlescribe(unit("squad", guards, pets)), pick("squad", "guard"))

    card = card_of(report.tree.root.forces[0].children[0])

    assert [each.name for each in card.profiles] == ["Guard"]
