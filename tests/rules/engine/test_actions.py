from decimal import Decimal

import pytest

from rules.engine.editing.dispatch import Edit, apply_edit
from rules.engine.model.roster import find_part
from rules.errors import Refusal
from tests.rules.engine.bands import raiders, report_on
from tests.rules.engine.games import pack, roster_of


def edited(action, **fields):
    forces = [
        {"entry": "Band", "id": "first", "selections": [raiders(id="a"), raiders(men=9, id="b")]},
        {"entry": "Band", "id": "second"},
    ]
    tree = report_on(forces=forces).tree
    fields |= {"amount": Decimal(fields["amount"])} if "amount" in fields else {}
    return apply_edit(tree.game, tree.roster, Edit(action, **fields))


def contents(roster, part_id):
    return {selection.entry: selection.count for selection in find_part(roster, part_id).selections}


@pytest.mark.parametrize(
    ("action", "fields", "change"),
    [
        ("set", {"key": "raider", "amount": 7}, {"raider": 7}),
        ("step", {"key": "raider", "amount": -1}, {"raider": 3}),
        ("step", {"key": "raider", "amount": -9}, {"raider": None}),
        ("toggle", {"key": "banner"}, {"banner": 1}),
        ("toggle", {"key": "knives"}, {"knives": None}),
        ("pick", {"group": "rating", "key": "raw"}, {"trained": None, "raw": 1}),
    ],
)
def test_an_edit_changes_one_unit_only(action, fields, change):
    roster, _ = edited(action, part="a", **fields)
    expected = {"trained": 1, "raider": 4, "knives": 1} | change
    assert contents(roster, "a") == {key: count for key, count in expected.items() if count}
    assert contents(roster, "b") == {"trained": 1, "raider": 9, "knives": 1}


def test_a_new_unit_comes_with_its_compulsory_choices():
    roster, added = edited("add", part="second", key="raiders")
    assert contents(roster, added) == {"trained": 1, "raider": 4, "knives": 1}


def test_a_unit_is_reordered_or_moved_whole():
    roster, _ = edited("reorder", part="b", target="a")
    assert [unit.id for unit in roster.forces[0].selections] == ["b", "a"]
    roster, _ = edited("move", part="b", target="second")
    assert [[unit.id for unit in force.selections] for force in roster.forces] == [["a"], ["b"]]
    assert contents(roster, "b")["raider"] == 9


@pytest.mark.parametrize(
    ("action", "fields", "code"),
    [
        ("fly", {}, "invalid_edit"),
        ("remove", {"part": "gone"}, "not_in_list"),
        ("add", {"part": "a", "key": "cannon"}, "unknown_entry"),
        ("add", {"key": "raiders"}, "not_in_list"),
        ("set", {"part": "a", "key": "raider", "amount": "1.5"}, "invalid_edit"),
        ("set", {"part": "a", "key": "raider", "amount": 10_001}, "too_large"),
        ("count", {"part": "first", "amount": 2}, "invalid_edit"),
        ("move", {"part": "first", "target": "second"}, "invalid_edit"),
        ("reorder", {"part": "a", "target": "second"}, "not_in_list"),
        ("limit", {"key": "gold", "amount": 5}, "unknown_limit"),
    ],
)
def test_an_edit_that_makes_no_sense_is_refused(action, fields, code):
    with pytest.raises(Refusal) as refused:
        edited(action, **fields)
    assert refused.value.code == code


def test_a_choice_made_for_a_stack_of_models_keeps_within_the_units_limit():
    game = pack("""
    units:
      name: Riders
      models:
        name: Rider
        min: 4
        options:
          name: Weapon
          min: 1
          choose:
            - {name: SMG, collective: true, limits: {max: 2, in: unit}}
            - {name: Rifle, collective: true}
    """)
    data, roster = roster_of(game, forces=[{"entry": "Band", "id": "band"}])
    roster, added = apply_edit(data, roster, Edit("add", "band", "riders"))
    (riders,) = find_part(roster, added).selections
    assert (riders.count, contents(roster, riders.id)) == (4, {"rifle": 1})
