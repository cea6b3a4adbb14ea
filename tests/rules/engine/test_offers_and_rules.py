"""What a force offers, the rules that a unit shows, and which cost is the main one."""

import pytest

from rules.engine.editing import slots_of, units_on_offer
from rules.engine.evaluation import info_of, name_of
from rules.engine.model import CostType, main_cost_type
from tests.rules.engine.games import (
    battlescribe,
    category,
    entry,
    filed_as,
    force_entry,
    judge,
    modifier,
    profile,
    unit,
    when,
)


def force_with(source, *picks):
    return judge(source, *picks).tree.root.forces[0]


def offered_by(force):
    return [node.option.key for node in units_on_offer(force)[0]]


@pytest.mark.parametrize(
    ("picks", "offered", "slots"),
    [
        ((), ["smith"], {"": 0}),
        (("smith",), ["gun", "smith"], {"guns": 0, "": 1}),
        (("gun",), ["smith"], {"guns": 1, "": 0}),
    ],
)
def test_a_hidden_slot_offers_nothing_and_shows_only_while_it_holds_a_unit(picks, offered, slots):
    hide = modifier("set", "hidden", True, when("equalTo", 0, "smith", "force"))
    system = {
        "categoryEntries": [category("guns")[1]],
        "forceEntries": [force_entry("band", filed_as("guns", hide))[1]],
    }
    source = battlescribe(unit("gun", filed_as("guns", primary=True)), unit("smith"), system=system)

    force = force_with(source, *picks)

    assert offered_by(force) == offered
    assert {slot.key: len(slot.units) for slot in slots_of(force)} == slots


def test_an_entry_can_leave_the_menu_while_the_one_taken_stays_legal():
    on_offer, taken = when("instanceOf", 1, "header", "self"), when("atLeast", 1, "size", "force")
    source = battlescribe(entry("size", modifier("set", "hidden", True, on_offer, taken)))

    assert offered_by(force_with(source)) == ["size"]
    assert offered_by(force_with(source, "size")) == []
    assert judge(source, "size").verdict == "legal"


@pytest.mark.parametrize(
    ("affects", "expected"),
    [
        ("rules", ["Rides hard", "Gallops"]),
        ("self.entries.rules", ["Rides hard", "Gallops hard"]),
        ("entries.recursive.horse.rules", ["Rides", "Gallops hard"]),
    ],
)
def test_a_modifier_that_affects_rules_changes_only_rules(affects, expected):
    def rule(name):
        return "rules", {"id": name, "name": name}

    change = modifier("append", "name", "hard", affects=affects)
    source = battlescribe(
        unit("troop", rule("Rides"), profile("Rider"), entry("horse", rule("Gallops")), change)
    )

    troop = force_with(source, {"entry": "troop", "selections": [{"entry": "horse"}]}).children[0]

    assert [rule.name for node in troop.walk() for rule in info_of(node).rules] == expected
    assert [name_of(troop), info_of(troop).profiles[0].name] == ["Troop", "Rider"]


@pytest.mark.parametrize(
    ("names", "main"),
    [
        (["Action(s)", "Threat Value"], "Threat Value"),
        (["Threat Value", "pts"], "pts"),
        (["Reaction Point(s)", "Point(s)"], "Point(s)"),
        (["Ducats", "Glory Points"], "Ducats"),
        (["gc", "Warband Rating"], "gc"),
    ],
)
def test_the_main_cost_is_known_by_its_name_or_else_is_the_first(names, main):
    assert main_cost_type(CostType(name, name) for name in names) == main
