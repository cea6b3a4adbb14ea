"""Limits that are hidden, aimed from elsewhere, or written away from what they count."""

import pytest

from rules.engine.editing import units_on_offer
from tests.rules.engine.games import (
    battlescribe,
    broken,
    category,
    entry,
    filed_as,
    force_entry,
    group,
    judge,
    limit,
    link,
    local_group,
    modifier,
    profile,
    shared,
    unit,
    when,
)


def pick(key, *inside, count=1):
    inside = [{"entry": each} if isinstance(each, str) else each for each in inside]
    return {"entry": key, "count": count, "selections": inside}


def with_slot(*parts, hidden_category=False):
    slots = force_entry("band", filed_as("elite", *parts))
    return battlescribe(
        unit("guard", filed_as("elite", primary=True)),
        unit("banner"),
        category("elite", hidden=hidden_category),
        system={"forceEntries": [slots[1]]},
    )


def names_on_offer(game, *picks):
    offered, _ = units_on_offer(judge(game, *picks).tree.root.forces[0])
    return [node.option.entry.name for node in offered]


WITHOUT_BANNER = modifier("set", "hidden", True, when("equalTo", 0, "banner", "force"))


def test_a_hidden_slot_keeps_its_maximum_and_bars_its_units():
    game = with_slot(limit("max", 1), WITHOUT_BANNER)

    assert broken(game, "banner", "guard") == []
    assert broken(game, "guard") == ["not_available"]
    assert broken(game, "guard", "guard") == ["too_many", "not_available", "not_available"]
    assert names_on_offer(game) == ["Banner"]
    assert names_on_offer(game, "banner") == ["Guard", "Banner"]


def test_a_slot_is_hidden_with_its_category():
    assert broken(with_slot(hidden_category=True), "guard") == ["not_available"]


def test_a_hidden_slot_does_not_demand_the_units_that_it_bars():
    game = with_slot(limit("min", 1), WITHOUT_BANNER)

    assert (broken(game), broken(game, "banner")) == ([], ["too_few"])


@pytest.mark.parametrize(("taken", "codes"), [(0, ["too_few"]), (1, []), (2, ["too_many"])])
def test_a_hidden_category_keeps_its_limits(taken, codes):
    rare = category("rare", limit("min", 1, "force"), limit("max", 1, "force"), hidden=True)

    assert broken(battlescribe(unit("ogre", filed_as("rare")), rare), *["ogre"] * taken) == codes


def test_the_limits_of_an_upgrades_categories_are_reported_in_a_fixed_order():
    keys = list("abcdefgh")
    game = battlescribe(
        unit("ogre", entry("club", *map(filed_as, keys))),
        *(category(key, limit("max", 1)) for key in keys),
    )

    report = judge(game, pick("ogre", pick("club", count=2)))

    assert [finding.subjects[0].option.key for finding in report.violations] == keys


@pytest.mark.parametrize(("taken", "codes"), [(0, ["too_few"]), (2, []), (3, ["too_many"])])
def test_exactly_is_a_minimum_and_a_maximum_that_move_together(taken, codes):
    game = battlescribe(unit("ogre", limit("exactly", 1), modifier("increment", "exactly", 1)))

    assert broken(game, *["ogre"] * taken) == codes


@pytest.mark.parametrize(("least", "verdict"), [(1, "legal"), (2, "unverified")])
def test_an_entry_meets_its_own_minimum_of_one_and_more_is_unchecked(least, verdict):
    game = battlescribe(unit("ogre", limit("min", least, "self"), limit("max", 2, "self")))

    assert judge(game, "ogre").verdict == verdict


@pytest.mark.parametrize(("models", "codes"), [(0, ["too_few"]), (2, []), (3, ["too_many"])])
def test_a_limit_in_self_counts_the_children_that_it_names(models, codes):
    limits = (limit(kind, n, "self", childId="model") for kind, n in (("min", 1), ("max", 2)))
    game = battlescribe(unit("mob", *limits, entry("grunt", type="model"), entry("drum")))

    assert broken(game, pick("mob", "drum", *["grunt"] * models)) == codes


def test_a_child_id_on_a_limit_in_another_scope_is_unchecked():
    report = judge(battlescribe(unit("mob", limit("max", 0, childId="model"))), "mob")

    assert [item.construct for item in report.unchecked] == ["constraint max with childId"]


@pytest.mark.parametrize("scope", ["force", "roster"])
def test_an_army_wide_minimum_on_an_option_holds_with_no_unit_that_offers_it(scope):
    general = shared(entry("general", limit("min", 1, scope)))
    game = battlescribe(unit("lord", group("ranks", link("lead", "general"))), unit("mob"), general)

    assert broken(game, "mob") == broken(game, "lord") == ["too_few"]
    assert broken(game, "mob", pick("lord", "lead::general")) == []


def test_an_army_wide_minimum_is_not_demanded_where_no_unit_on_offer_could_meet_it():
    lord = unit("lord", entry("general", limit("min", 1, "roster")), WITHOUT_BANNER)
    game = battlescribe(lord, unit("banner"))

    assert (broken(game), broken(game, "banner")) == ([], ["too_few"])


@pytest.mark.parametrize(
    "target", [entry("axe", limit("min", 0)), group("arms", limit("min", 0), entry("axe"))]
)
def test_a_modifier_can_raise_the_minimum_of_an_option_that_is_not_taken(target):
    oath = entry("oath", modifier("set", "min", 1, scope="parent", affects="entries"))
    game = battlescribe(unit("mob", oath, target))

    assert broken(game, "mob") == broken(game, pick("mob", "oath", "axe")) == []
    assert broken(game, pick("mob", "oath")) == ["too_few"]


def test_an_error_on_a_profile_is_its_selections_and_a_category_there_is_unchecked():
    def game_with(field):
        change = modifier("add", field, "big", when("atLeast", 2, "ogre", "force"))
        return battlescribe(unit("ogre", profile("Ogre", "Unit", change)))

    assert broken(game_with("error"), "ogre") == broken(game_with("category"), "ogre") == []
    assert judge(game_with("error"), "ogre", "ogre").verdict == "illegal"
    assert judge(game_with("category"), "ogre", "ogre").verdict == "unverified"


def test_a_unit_that_starts_hidden_does_not_bind_the_army_by_its_options():
    lord = entry("oath", limit("min", 1, "force")), modifier("set", "hidden", False)
    game = battlescribe(unit("lord", *lord, hidden=True))

    assert (broken(game), broken(game, "lord")) == ([], ["too_few"])


def test_an_allowance_that_is_used_up_does_not_become_no_limit():
    def for_each(kind, key):
        return modifier(
            kind, "max", 1, local_group("atLeast", 1, when("instanceOf", 1, key, "self"))
        )

    ally = unit(
        "ally", limit("max", 0), for_each("increment", "host"), for_each("decrement", "rival")
    )
    game = battlescribe(ally, unit("host"), unit("rival"))

    assert broken(game, "ally", "rival") == ["too_many"]
    assert broken(game, "ally", "rival", "host", "host") == []
