from decimal import Decimal

import pytest

from rules.engine.editing import Edit, apply_edits, destinations_of, move_to_release
from rules.engine.evaluation import evaluate, info_of, title_of
from rules.engine.model import WriteIn, ensure_ids
from rules.engine.owned import count_needed_models
from rules.errors import Refusal
from tests.rules.engine.games import data_of, judge, pack, roster_of
from units.formats.rosters.roster_json import read_roster, write_roster

GAME = """
format: 1
game: Skirmish
cost_types: [{name: pts}, {name: Dice, per_unit: 1}]
categories: [{name: Troops}, {name: Guns}, {name: Foot}, {name: Famous}]
forces:
  - name: Band
    slots: [{use: troops, min: 1, max: 2}, {use: guns, max: 1}]
  - name: Battery
    slots: [{use: guns}]
"""
FACTION = """
units:
  - {name: Raiders, cost: 50, categories: [troops, foot]}
  - {name: Scouts, cost: 30, categories: [troops, foot]}
  - {name: Big Bertha, cost: 90, categories: [guns, famous]}
"""


@pytest.fixture(scope="module")
def game():
    return data_of(pack(FACTION, GAME))


def typed(name="Militia", slot="Troops", pts=40, **fields):
    return {"write_in": {"name": name, "slot": slot, "costs": {"pts": pts}} | fields}


def codes(report):
    return report.verdict, [finding.code for finding in report.violations]


def test_a_write_in_is_priced_fills_its_slot_and_leaves_the_list_unverified(game):
    flag = typed("Flag", "", 2.5) | {"count": 2}

    report = judge(game, typed(stats={"Move": 6, "Save": "4+"}) | {"selections": [flag]})

    unit = report.tree.root.forces[0].children[0]
    assert (report.costs, codes(report)) == ({"pts": 45, "dice": 1}, ("unverified", []))
    assert [item.entry_name for item in report.unchecked] == ["Militia", "Flag"]
    assert [(title_of(node), node.option.type) for node in unit.walk()] == [
        ("Militia (write-in)", "unit"),
        ("Flag (write-in)", "upgrade"),
    ]
    assert [(s.name, s.value) for s in info_of(unit).profiles[0].stats] == [
        ("Move", "6"),
        ("Save", "4+"),
    ]


@pytest.mark.parametrize(
    ("picks", "limit", "expected"),
    [
        (["raiders", typed()], 90, ("unverified", [])),
        (["raiders", typed()], 89, ("illegal", ["over_limit"])),
        (["raiders", "scouts", typed()], 500, ("illegal", ["too_many"])),
        ([typed(slot="Guns")], 500, ("illegal", ["too_few"])),
        ([typed(slot="")], 500, ("unverified", [])),
        (["raiders", "scouts", "raiders", typed(slot="")], 500, ("illegal", ["too_many"])),
    ],
)
def test_a_broken_rule_still_makes_the_list_illegal(game, picks, limit, expected):
    assert codes(judge(game, *picks, limits={"pts": limit})) == expected


@pytest.mark.parametrize(
    ("picks", "expected"),
    [([typed()], ("unverified", [])), (["scouts", typed(slot="guns")], ("illegal", ["too_few"]))],
)
def test_a_write_in_may_have_an_option_that_its_slot_offers(picks, expected):
    led = GAME.replace("name: Band\n", "name: Band\n    limits: {counts: chief, min: 1}\n")
    faction = FACTION.replace("cost: 50,", "cost: 50, options: [{name: Chief}],")

    assert codes(judge(pack(faction, led), *picks)) == expected


def test_a_write_in_has_the_categories_that_the_units_of_its_slot_share(game):
    units = judge(game, typed(), typed(slot="guns")).tree.root.forces[0].children

    assert [unit.categories for unit in units] == [("troops", "foot"), ("guns",)]


def test_a_write_in_is_added_changed_copied_moved_and_removed(game):
    forces = [{"entry": key, "id": key, "faction": "reds"} for key in ("band", "battery")]
    roster = roster_of(game, forces=forces)[1]

    def edit(action, part, **fields):
        nonlocal roster
        roster, added = apply_edits(game, roster, [Edit(action, part, **fields)])
        return added

    def names():
        forces = evaluate(game, roster).tree.root.forces
        return [[unit.option.entry.name for unit in force.children] for force in forces]

    first = edit("add_write_in", "band", write_in=WriteIn(" Old\ngun ", slot="troops"))
    assert list(destinations_of(evaluate(game, roster).tree.node(first))) == []
    with pytest.raises(Refusal, match="Battery cannot take Old gun"):
        edit("move", first, target="battery")
    second = edit("duplicate", first)
    edit("change_write_in", second, write_in=WriteIn("Mortar", {"points": Decimal(7)}, "Guns"))
    edit("move", second, target="battery")
    assert names() == [["Old gun"], ["Mortar"]]
    edit("remove", first)
    assert (names(), evaluate(game, roster).costs) == ([[], ["Mortar"]], {"pts": 7, "dice": 1})


def test_json_reads_back_the_same(game):
    roster = roster_of(game, typed(costs={"pts": 1.5, "Dice": 0}, stats={"Z": "1", "A": "2"}))[1]

    assert read_roster(write_roster(roster, game, "skirmish")).match_to(game) == roster


@pytest.mark.parametrize(
    ("new_game", "slot", "costs"),
    [
        (GAME.replace("{name: pts}", "{name: pts, key: p}"), "guns", {"p": 40, "dice": 1}),
        (GAME.replace("guns", "g").replace("Guns}", "Guns, key: g}"), "g", {"pts": 40, "dice": 1}),
        (GAME.replace(", {use: guns, max: 1}", ""), "", {"pts": 40, "dice": 1}),
        (GAME.replace(", {name: Dice, per_unit: 1}", ""), "guns", {"pts": 40}),
    ],
)
def test_a_write_in_follows_its_slot_and_costs_to_another_release(game, new_game, slot, costs):
    new = data_of(pack(FACTION.replace("guns, ", ""), new_game))
    roster = ensure_ids(roster_of(game, "raiders", typed(slot="guns"))[1])

    moved = move_to_release(roster, game, new)

    assert moved.forces[0].selections[1].write_in == WriteIn("Militia", costs, slot)
    assert codes(evaluate(new, moved)) == ("unverified", [])


@pytest.mark.parametrize(
    ("pick", "message"),
    [
        (typed(name=" "), "write_in/name: A write-in needs a name."),
        (typed(name="x" * 201), "write_in/name: A name may be at most 200 characters"),
        (typed(pts="many"), "write_in/costs/pts: This must be a number"),
        (typed(pts=1_000_001), "write_in/costs: A price may be at most 1,000,000"),
        (typed(pts=0.125), "two decimal places"),
        (typed(costs={"gold": 1}), "no cost type “gold”. It has: pts, Dice."),
        (typed(slot="Navy"), "write_in/slot: Band has no slot “Navy”. It has: Troops, Guns."),
        (typed(stats={"Move": []}), "write_in/stats: Each stat must be text or a number."),
        (typed(stats=["Move"]), "write_in/stats: This must be an object"),
        (typed(stats=dict.fromkeys(map(str, range(41)), "1")), "at most 40 stats"),
        (typed(stats={"Move": "x" * 501}), "at most 500 characters"),
        (typed(price=1), "write_in/price: A write-in has no such field."),
        (typed() | {"entry": "raiders"}, "entry: A write-in’s entry is “write-in”."),
        (typed() | {"selections": [typed(slot="")] * 200}, "at most 200 write-ins"),
    ],
)
def test_a_faulty_write_in_is_refused_with_its_cause(game, pick, message):
    with pytest.raises(Refusal) as refused:
        roster_of(game, pick)

    assert message in refused.value.message


@pytest.mark.parametrize(
    ("stats", "needed"), [({"Models": "10"}, 10), ({"Models": "D6"}, 1), ({}, 1)]
)
def test_a_write_in_needs_the_models_that_its_stats_give(game, stats, needed):
    tree = judge(game, typed(stats=stats)).tree

    assert count_needed_models(tree) == {"militia": needed}
