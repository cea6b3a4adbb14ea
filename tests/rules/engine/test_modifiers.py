"""New Recruit's additions to modifiers, which the conformance specs do not cover."""

from decimal import Decimal

import pytest

from rules.engine.evaluation import display
from tests.rosters import pick
from tests.rules.engine.games import (
    battlescribe,
    broken,
    category,
    entry,
    group,
    judge,
    limit,
    link,
    modifier,
    points,
    profile,
    shared,
    unit,
    when,
)


def nodes(game, *picks):
    return list(judge(game, *picks).tree.root.walk())[2:]


def stat_after(value, *modifiers):
    wrapper, line = profile("Man", Save=value)
    game = battlescribe(unit("man", (wrapper, line | {"modifiers": [m for _, m in modifiers]})))
    return display.info_of(nodes(game, "man")[0]).profiles[0].stats[0].value


@pytest.mark.parametrize(
    ("field", "verdict", "warnings"),
    [("error", "illegal", 0), ("warning", "legal", 1), ("info", "legal", 1)],
)
def test_only_an_error_message_makes_a_list_illegal(field, verdict, warnings):
    message = modifier("add", field, "No bows.", when("atLeast", 1, "bow", "self"))
    game = battlescribe(unit("squad", entry("bow"), message))

    report, quiet = judge(game, pick("squad", "bow")), judge(game, "squad")

    assert (report.verdict, len(report.warnings)) == (verdict, warnings)
    assert [f.message for f in report.violations + report.warnings] == ["No bows."]
    assert quiet.violations == quiet.warnings == []


def test_a_scoped_modifier_can_give_its_unit_a_category_and_so_change_the_verdict():
    crown = entry("crown", modifier("add", "category", "king", scope="parent"))
    game = battlescribe(category("king", limit("max", 1, "roster")), unit("lord", crown))
    king = pick("lord", "crown")

    assert (broken(game, king, "lord"), broken(game, king, king)) == ([], ["too_many"])


@pytest.mark.parametrize(
    ("affects", "expected"),
    [
        ("self", ["squad"]),
        ("entries", ["man"]),
        ("self.entries", ["squad", "man"]),
        ("entries.recursive", ["man", "bow"]),
        ("entries.recursive.bow", ["bow"]),
    ],
)
def test_affects_picks_what_is_changed_below_the_scope(affects, expected):
    change = modifier("set", "pts", 1, affects=affects)
    game = battlescribe(unit("squad", change, entry("man", entry("bow"))))

    found = nodes(game, pick("squad", pick("man", "bow")))

    assert [node.option.key for node in found if node.prices.get("pts")] == expected


def test_affects_can_change_the_profiles_of_one_type():
    change = modifier("increment", "S", 1, scope="parent", affects="self.entries.profiles.Melee")
    arms = entry("arms", profile("Axe", "Melee", S="4"), profile("Bow", "Ranged", S="3"))
    game = battlescribe(unit("man", arms, entry("rage", change)))

    profiles = display.info_within(nodes(game, pick("man", "arms", "rage"))).profiles

    assert [(each.name, each.stats[0].value) for each in profiles] == [("Axe", "5"), ("Bow", "3")]


@pytest.mark.parametrize(
    ("value", "change", "expected"),
    [
        ("A", modifier("append", "Save", "B", join=", "), "A, B"),
        ("A", modifier("append", "Save", "B", join=""), "AB"),
        ("", modifier("append", "Save", "B", join=", "), "B"),
        ("A", modifier("prepend", "Save", "B"), "B A"),
        ("a-a", modifier("replace", "Save", "b", arg="a"), "b-b"),
        ("a-a", modifier("replace", "Save", "b", arg="a", position=-1), "a-b"),
        ("a", modifier("replace", "Save", "b"), "a"),
        ("", modifier("replace", "Save", "b"), "b"),
        ("2D6+1", modifier("increment", "Save", 1), "3D7+2"),
        ("2D6+1", modifier("increment", "Save", 1, position=1), "3D6+1"),
        ("2D6+1", modifier("increment", "Save", 1, position=9), "2D6+1"),
        ("1+", modifier("floor", "Save", 2), "2+"),
        ("7+", modifier("ceil", "Save", 6), "6+"),
    ],
)
def test_a_change_to_text(value, change, expected):
    assert stat_after(value, change) == expected


@pytest.mark.parametrize(
    ("operation", "operand", "expected"),
    [("multiply", 2, "24"), ("divide", 8, "1.5"), ("divide", 0, "12"), ("ceil", 11, "11")],
)
def test_arithmetic_comes_after_set_wherever_it_is_written(operation, operand, expected):
    changes = modifier(operation, "pts", operand), modifier("set", "pts", 12)

    assert points(battlescribe(unit("squad", *changes)), "squad") == Decimal(expected)


def test_an_annotation_is_shown_after_the_name():
    game = battlescribe(unit("squad", modifier("set", "annotation", "Veteran")))

    assert display.title_of(nodes(game, "squad")[0]) == "Squad (Veteran)"


def test_a_modifier_can_show_a_hidden_cost_type():
    _, shown = modifier("set", "hidden", False, when("atLeast", 1, "mage", "roster"))
    mana = {"id": "mana", "name": "Mana", "hidden": True, "modifiers": [shown]}
    game = battlescribe(unit("mage"), system={"costTypes": [mana]})

    assert display.shown_cost_types(judge(game).tree) == []
    assert display.shown_cost_types(judge(game, "mage").tree) == ["mana"]


def test_a_modifier_group_of_type_and_is_an_ordinary_one():
    changes = {"type": "and", "modifiers": [modifier("set", "pts", 7)[1]]}
    report = judge(battlescribe(unit("squad", ("modifierGroups", changes))), "squad")

    assert (report.costs, report.verdict) == ({"pts": 7}, "legal")


def test_what_is_stale_or_only_for_display_changes_no_verdict():
    arms = group("arms", profile("Axe", S="4"), entry("axe"), flatten=True, collapsible=True)
    game = battlescribe(unit("squad", arms, modifier("set", "dead-beef", 9), pts=5, comment="x"))

    report = judge(game, pick("squad", "axe"))

    assert (report.costs, report.verdict) == ({"pts": 5}, "legal")


def test_the_sort_index_of_a_link_comes_before_its_targets():
    links = link("own", "squad", sortIndex=1), link("plain", "squad")
    game = battlescribe(shared(unit("squad", sortIndex=5)), *links)

    assert [node.option.sort_index for node in nodes(game, "own", "plain")] == [1, 5]
