"""New Recruit's words for conditions, scopes, repeats and arithmetic."""

from decimal import Decimal

import pytest

from rules.engine.advice.trials import Trials
from tests.rules.engine.games import (
    battlescribe,
    catalogue_file,
    each,
    entry,
    filed_as,
    gate,
    group,
    judge,
    link,
    local_group,
    modifier,
    read_files,
    shared,
    system_file,
    unit,
    when,
)
from tests.rules.engine.test_limits import pick

YES, NO = when("always", 1, "any"), when("never", 1, "any")


def price(game, *picks):
    report = judge(game, *picks)
    assert report.verdict == "legal"
    return report.costs["pts"]


def plus_one(*parts, **fields):
    return modifier("increment", "pts", 1, *parts, **fields)


def is_a(child, scope="self"):
    return when("instanceOf", 1, child, scope)


@pytest.mark.parametrize(
    ("test", "holds"),
    [
        (YES, True),
        (NO, False),
        (gate("not", YES, NO), True),
        (gate("not", YES, YES), False),
        (gate("atLeast", YES, YES, NO, value=2), True),
        (gate("atLeast", YES, NO, NO, value=2), False),
        (is_a("reds", "force"), True),
        (is_a("system", "force"), False),
        (is_a("entry"), True),
        (is_a("entry", "parent"), False),
        (is_a("category", "parent"), True),
        (is_a("roster", "roster"), True),
        (is_a("roster", "parent"), False),
        (is_a("header"), False),
        (is_a("mob", "unit-self"), True),
    ],
)
def test_a_condition_on_a_unit(test, holds):
    assert price(battlescribe(unit("mob", plus_one(test))), "mob") == holds


@pytest.mark.parametrize(
    ("scope", "found"),
    [
        ("model", ["rider"]),
        ("model-self", ["servants", "page"]),
        ("non-upgrade-entry", ["rider"]),
        ("non-upgrade-entry-self", ["servants", "page"]),
        ("group", ["servants"]),
        ("link", ["kit"]),
        ("root-entry-self", ["mob"]),
    ],
)
def test_a_scope_finds_the_nearest_of_its_kind(scope, found):
    def price_if(key):
        page = entry("page", plus_one(is_a(key, scope)), type="model")
        kit = shared(entry("kit", group("servants", page)))
        game = battlescribe(unit("mob", entry("rider", link("to", "kit"), type="model")), kit)
        return price(game, pick("mob", pick("rider", pick("to::kit", "page"))))

    assert [key for key in ("mob", "rider", "kit", "servants", "page") if price_if(key)] == found


@pytest.mark.parametrize(("child", "count"), [("mount", 1), ("model", 2), ("entry", 3)])
def test_a_subtype_takes_the_place_of_the_type(child, count):
    inside = entry("rider", type="model"), entry("boar", type="model", subType="mount")
    counted = battlescribe(unit("mob", plus_one(each(child, "self")), *inside))
    aimed = battlescribe(unit("mob", plus_one(affects=f"entries.{child}"), *inside))
    mob = pick("mob", pick("rider", count=2), "boar")

    assert price(counted, mob) == price(aimed, mob) == count


def native_and_ally(*tests):
    natives = unit("native", filed_as("local")), unit("exile")
    return battlescribe(*natives, unit("ally", plus_one(*tests)))


@pytest.mark.parametrize(("natives", "times"), [(1, 0), (2, 3), (5, 6)])
def test_a_local_group_on_a_modifier_repeats_it(natives, times):
    game = native_and_ally(local_group("atLeast", 2, is_a("local"), repeats=3))

    assert price(game, "ally", "exile", *["native"] * natives) == times


def test_a_local_group_inside_a_condition_group_is_only_a_gate():
    game = native_and_ally(gate("and", local_group("atLeast", 1, is_a("local"))))

    assert (price(game, "ally"), price(game, "ally", "native", "native")) == (0, 1)


@pytest.mark.parametrize(("exiles", "times"), [(0, 2), (1, 1), (3, 0)])
def test_a_local_group_can_take_repeats_away(exiles, times):
    less = local_group("always", 1, is_a("exile"), repeats=-1)
    game = native_and_ally(local_group("always", 1, is_a("local")), less)

    assert price(game, "ally", "native", "native", *["exile"] * exiles) == times


def test_the_price_quoted_for_a_unit_follows_a_local_group():
    game = judge(native_and_ally(local_group("atLeast", 1, is_a("local")))).tree.game
    for natives in (1, 2):
        tree = judge(game, *["native"] * natives).tree
        (force,) = tree.root.forces

        assert Trials(tree).price(force, force.menu.find("ally")) == {"pts": natives}


@pytest.mark.parametrize(("inner", "times"), [(YES, 3), (NO, 1)])
def test_repeats_on_a_condition_group_count_while_it_holds(inner, times):
    game = native_and_ally(gate("or", YES, gate("and", inner, each("native"))))

    assert price(game, "ally", *["native"] * 3) == times


@pytest.mark.parametrize(
    ("start", "kind", "operand", "result"),
    [
        (17, "modulo", 5, 2),
        (17, "modulo", 0, 17),
        (3, "power", 2, 9),
        (-2, "power", 3, -8),
        (2, "power", "0.5", "1.414214"),
        (-4, "power", "0.5", -4),
        (0, "power", -1, 0),
        (9, "power", 10**15, 10**15),
        (9, "power", -(10**15), 0),
    ],
)
def test_arithmetic_has_a_result_for_any_number(start, kind, operand, result):
    game = battlescribe(unit("mob", modifier(kind, "pts", operand), pts=start))

    assert price(game, "mob") == Decimal(result)


@pytest.mark.parametrize(
    ("child", "verdict"), [("steed", "unverified"), ("giant", "legal"), ("9f3a-77c1", "legal")]
)
def test_a_child_id_is_unknown_unless_it_is_a_key_or_a_deleted_id(child, verdict):
    reds = catalogue_file("reds", unit("mob", plus_one(when("atLeast", 1, child))))
    blues = catalogue_file("blues", unit("giant"))
    game = read_files({"system.json": system_file(), "reds.json": reds, "blues.json": blues})

    assert judge(game, "mob").verdict == verdict
