"""What real data uses beyond the conformance specs: queries, links and defaults."""

import pytest

from rules.engine.editing import operations
from rules.engine.evaluation.checks import evaluate
from rules.engine.model.roster import Roster, walk_parts
from tests.rosters import force, pick
from tests.rules.engine.games import (
    battlescribe,
    broken,
    category,
    data_of,
    each,
    entry,
    filed_as,
    force_entry,
    gate,
    group,
    judge,
    limit,
    link,
    modifier,
    points,
    roster_of,
    shared,
    unit,
    when,
)


def priced_if(*conditions):
    return entry("flag", modifier("set", "pts", 7, *conditions))


def forces(*entries):
    return {"forceEntries": [item for _, item in entries]}


def chosen_with(source, key):
    """Return the defaults that the data gives a unit, without the builder's first-member guess."""
    roster = operations.add_defaults(*roster_of(source, key))
    return [(part.entry, part.count) for part, depth in walk_parts(roster) if depth > 2]


@pytest.mark.parametrize(("bows", "expected"), [(2, []), (3, ["too_many"])])
def test_a_scope_that_is_an_id_is_the_nearest_selection_of_that_entry(bows, expected):
    game = battlescribe(unit("squad", entry("man", entry("bow", limit("max", 2, "squad")))))
    armed = pick("squad", pick("man", "bow", count=bows))

    assert broken(game, armed, pick("squad", pick("man", "bow"))) == expected


def test_a_limit_in_the_scope_of_something_deleted_is_skipped():
    assert broken(battlescribe(unit("squad", limit("max", 0, "1a2b-3c4d"))), "squad") == []


@pytest.mark.parametrize(("picks", "expected"), [(0, ["too_few"]), (1, []), (2, ["too_many"])])
def test_a_slot_counts_what_has_its_category_whether_primary_or_not(picks, expected):
    band = force_entry("band", filed_as("hero", limit("min", 1), limit("max", 1)))
    game = battlescribe(category("hero"), unit("chief", filed_as("hero")), system=forces(band))

    assert broken(game, *["chief"] * picks) == expected


def test_the_limit_of_a_category_holds_though_no_force_links_it():
    game = battlescribe(
        category("hero", limit("max", 1, "roster")), unit("chief", filed_as("hero"))
    )

    assert (broken(game, "chief"), broken(game, "chief", "chief")) == ([], ["too_many"])


@pytest.mark.parametrize(
    ("scope", "key", "expected"),
    [
        ("force", "band", 7),
        ("force", "horde", 0),
        ("primary-catalogue", "reds", 7),
        ("primary-catalogue", "blues", 0),
        ("primary-category", "hero", 7),
        ("primary-category", "brave", 0),
        ("ancestor", "band", 7),
        ("root-entry", "brave", 7),
    ],
)
def test_instance_of_asks_what_the_scope_is(scope, key, expected):
    filing = filed_as("hero", primary=True), filed_as("brave")
    game = battlescribe(unit("chief", *filing, priced_if(when("instanceOf", 1, key, scope))))

    assert points(game, pick("chief", "flag")) == expected


@pytest.mark.parametrize(
    ("child", "taken", "expected"),
    [("arms", "left", 7), ("arms", "right", 0), ("right", "right", 7), ("right", "left", 0)],
)
def test_a_group_or_link_counts_what_was_chosen_through_it(child, taken, expected):
    options = group("arms", link("left", "bow")), link("right", "bow")
    squad = unit("squad", *options, priced_if(when("atLeast", 1, child)))

    assert (
        points(battlescribe(squad, shared(entry("bow"))), pick("squad", taken, "flag")) == expected
    )


@pytest.mark.parametrize(("most", "expected"), [(499, 0), (500, 7)])
def test_a_condition_can_read_the_lists_limit(most, expected):
    game = battlescribe(priced_if(when("atLeast", 500, "any", "roster", field="limit::pts")))

    assert points(game, "flag", limits={"pts": most}) == expected


@pytest.mark.parametrize(("most", "expected"), [(400, []), (399, ["cost_too_high"]), (None, [])])
def test_a_share_of_the_limit_holds_only_where_there_is_a_limit(most, expected):
    share = limit("max", 25, "roster", field="limit::pts", percentValue=True)

    assert (
        broken(battlescribe(unit("gun", share, pts=100)), "gun", limits={"pts": most}) == expected
    )


@pytest.mark.parametrize(("relics", "expected"), [(2, []), (3, ["cost_too_high"])])
def test_a_limit_in_the_scope_of_a_group_itself_bounds_its_members(relics, expected):
    gear = group("gear", limit("max", 20, "self", field="pts"), entry("relic", pts=10))
    game = battlescribe(unit("chief", gear, pts=50))

    assert broken(game, pick("chief", pick("relic", count=relics))) == expected


def test_a_link_adds_categories_and_options_and_replaces_the_price():
    target = shared(unit("squad", filed_as("line", primary=True), pts=10))
    cost = "costs", {"typeId": "pts", "value": 25}
    guard = link("guard", "squad", filed_as("elite", primary=True), entry("banner", pts=1), cost)
    game = battlescribe(target, guard, link("levy", "squad"))

    report = judge(game, pick("guard", "banner"), pick("levy", "banner"))

    guards, levy = report.tree.root.forces[0].children
    assert (guards.primary, guards.categories, levy.primary) == ("elite", ("line", "elite"), "line")
    assert report.costs == {"pts": 36}
    assert [each.path for each in report.unmatched] == ["forces/0/selections/1/selections/0"]


def test_siblings_with_one_id_can_each_be_chosen():
    game = battlescribe(unit("squad", name="Foot", pts=1), unit("squad", name="Horse", pts=20))

    assert (points(game, "Foot"), points(game, "Horse")) == (1, 20)


@pytest.mark.parametrize(
    ("scope", "expected"), [("root-entry", 7), ("unit", 3), ("model", 2), ("model-or-unit", 2)]
)
def test_a_scope_that_is_a_type_is_the_nearest_of_that_type(scope, expected):
    flag, bow = entry("flag", modifier("increment", "pts", 1, each("bow", scope))), entry("bow")
    game = battlescribe(
        entry("host", bow, unit("squad", bow, entry("man", bow, flag, type="model")))
    )
    man = pick("man", "flag", pick("bow", count=2))

    assert points(game, pick("host", pick("bow", count=4), pick("squad", "bow", man))) == expected


@pytest.mark.parametrize(
    ("man", "expected"),
    [
        (entry("man", defaultAmount=3), [("man", 3)]),
        (entry("man", defaultAmount="1,1"), [("man", 1), ("man", 1)]),
        (entry("man", modifier("set", "defaultAmount", 2)), [("man", 2)]),
        (entry("man", limit("min", 4), defaultAmount=2), [("man", 4)]),
        (group("one", limit("max", 1), *(entry(k, defaultAmount=1) for k in "ab")), [("a", 1)]),
        (entry("man", limit("min", 1, "force", includeChildSelections=False)), [("man", 1)]),
        (entry("man", limit("min", 1), modifier("set", "min", 0)), [("man", 1)]),
        (entry("man", limit("min", 1), modifier("set", "min", 0), limit("max", 0)), []),
    ],
)
def test_a_new_unit_gets_its_defaults_once_and_within_their_maximums(man, expected):
    assert chosen_with(battlescribe(unit("squad", man)), "squad") == expected


@pytest.mark.parametrize(("default", "expected"), [("bow", [("bow", 1)]), ("none", []), ("9f", [])])
def test_a_default_that_names_no_member_leaves_its_group_empty(default, expected):
    arms = group("arms", limit("min", 1), entry("bow"), defaultSelectionEntryId=default)

    assert chosen_with(battlescribe(unit("squad", arms)), "squad") == expected


@pytest.mark.parametrize(("taken", "expected"), [("", 0), ("a", 7), ("ab", 7), ("abc", 0)])
def test_a_count_group_holds_between_its_bounds(taken, expected):
    some = gate("count", *(when("atLeast", 1, key) for key in "abc"), min=1, max=2)
    game = battlescribe(priced_if(some), *map(entry, "abc"))

    assert points(game, "flag", *taken) == expected


def test_a_local_group_counts_only_the_earlier_selections_that_meet_it():
    inner = [when("before", 1, "any", "self")[1], when("atLeast", 1, "bow", "self")[1]]
    local = "localConditionGroups", when("atLeast", 2, "squad", "force", conditions=inner)[1]
    game = battlescribe(unit("squad", entry("bow"), modifier("set", "pts", 7, local)))
    armed = pick("squad", "bow")

    report = judge(game, armed, "squad", armed, "squad")

    prices = [node.prices["pts"] for node in report.tree.root.forces[0].children]
    assert prices == [0, 0, 0, 7]


@pytest.mark.parametrize(
    ("fields", "expected"), [({}, []), ({"negative": True}, ["cost_too_high"])]
)
def test_minus_one_is_a_real_bound_only_where_it_says_so(fields, expected):
    game = battlescribe(unit("squad", limit("max", -1, "force", field="pts", **fields), pts=5))

    assert broken(game, "squad") == expected


def test_an_automatic_limit_is_judged_like_any_other_and_gives_its_message():
    game = battlescribe(unit("chief", limit("max", 1, automatic=True, message="One chief.")))

    report = judge(game, "chief", "chief")

    assert [(f.code, f.message) for f in report.violations] == [("too_many", "One chief.")]


def test_a_linked_force_has_the_price_and_limits_of_its_target():
    cost = "costs", {"typeId": "pts", "value": 20}
    wing = force_entry("wing", limit("max", 1, field="forces"), cost)
    band = force_entry("band", ("forceEntryLinks", {"id": "use", "targetId": "wing"}))
    game = battlescribe(shared(wing), system=forces(band))

    def with_wings(count):
        return {"forces": [force("band", "reds", forces=[force("Wing", "reds")] * count)]}

    assert (points(game, **with_wings(1)), broken(game, **with_wings(1))) == (20, [])
    assert broken(game, **with_wings(2)) == ["too_many"]


@pytest.mark.parametrize(("squads", "expected"), [(1, []), (2, ["too_many"])])
def test_a_force_counts_its_units_and_not_their_equipment(squads, expected):
    band = force_entry("band", limit("max", 1, "band"))
    game = battlescribe(unit("squad", entry("bow")), system=forces(band))

    assert broken(game, *[pick("squad", "bow")] * squads) == expected


@pytest.mark.parametrize(("least", "expected"), [(0, ["no_force"]), (1, ["too_few"])])
def test_an_army_with_no_force_is_told_so_once(least, expected):
    game = battlescribe(system=forces(force_entry("band", limit("min", least, field="forces"))))

    assert [finding.code for finding in evaluate(data_of(game), Roster()).violations] == expected
