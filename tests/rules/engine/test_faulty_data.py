"""A fault in game data is named, and costs no more of the game than it must."""

import pytest

from rules.engine.editing import operations
from rules.engine.evaluation import display, tree
from rules.engine.evaluation.checks import evaluate
from rules.engine.model.group_limits import OVERSIZED_GROUPS
from rules.engine.model.roster import Roster, walk_parts
from rules.errors import Refusal
from tests.rosters import pick
from tests.rules.engine.games import (
    battlescribe,
    data_of,
    each,
    entry,
    faults_of,
    filed_as,
    gate,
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

PLAIN = unit("plain", pts=5)


def added(source, key):
    game = data_of(source)
    roster, force_id = operations.add_force(game, Roster(), "reds", "band")
    return evaluate(game, operations.add_selection(game, roster, force_id, key)[0])


def priced_if(*parts, **fields):
    return unit("odd", modifier("set", "pts", 9, *parts, **fields))


@pytest.mark.parametrize(
    ("odd", "construct"),
    [
        (unit("odd", modifier("triangular", "pts", 2)), "modifier triangular"),
        (priced_if(tint="red"), "modifier set with tint"),
        (priced_if(when("seldom", 1, "any")), "condition seldom"),
        (priced_if(gate("xor", when("atLeast", 1, "any"))), "condition xor"),
        (priced_if(when("atLeast", "lots", "any")), "condition atLeast with the value “lots”"),
        (priced_if(each("any", step=2)), "condition repeat with step"),
        (priced_if(when("atLeast", 1, "any", "brigade")), "scope brigade"),
        (unit("odd", limit("about", 0)), "constraint about"),
        (entry("odd", type="steed"), "entry type steed"),
        (unit("odd", ("spells", {"id": "a"})), "element spells"),
        (unit("odd", pts="ten"), "the cost “ten”"),
        (unit("odd", ("costs", {"typeId": "pts", "value": None})), "the cost “null”"),
        (unit("odd", filed_as("hero", limit("max", 1))), "logic on a category link"),
    ],
)
def test_what_we_cannot_evaluate_is_named_and_leaves_only_its_lists_unverified(odd, construct):
    game = battlescribe(odd, PLAIN)

    report = judge(game, "odd")

    assert faults_of(game) == [("unsupported", "reds.json", "Odd", construct)]
    assert report.verdict == "unverified"
    assert [(u.entry_name, u.construct) for u in report.unchecked] == [("Odd", construct)]
    assert judge(game, "plain").verdict == "legal"


@pytest.mark.parametrize(
    "change",
    [
        modifier("triangular", "name", 2),
        modifier("triangular", "pts", 2, when("atLeast", 1, "plain")),
    ],
)
def test_an_unknown_modifier_that_cannot_move_the_verdict_leaves_it_legal(change):
    assert judge(battlescribe(unit("odd", change), PLAIN), "odd").verdict == "legal"


def test_a_broken_limit_is_illegal_whatever_else_is_unknown():
    game = battlescribe(entry("odd", limit("max", 0), type="steed"))

    assert judge(game, "odd").verdict == "illegal"


def test_a_price_that_never_settles_is_unverified():
    game = battlescribe(priced_if(when("lessThan", 9, "any", "roster", field="pts")))

    assert judge(game, "odd").verdict == "unverified"


def test_a_dangling_link_is_named_and_the_rest_of_its_entry_works():
    rule = "infoLinks", {"targetId": "lost", "type": "rule"}
    game = battlescribe(unit("squad", link("axe", "gone"), rule, entry("bow", pts=2)))

    assert sorted(faults_of(game)) == [
        ("dangling_link", "reds.json", "Axe", "gone"),
        ("dangling_link", "reds.json", "Squad", "lost"),
    ]
    assert points(game, pick("squad", "bow")) == 2


def test_a_missing_library_is_named():
    game = battlescribe(PLAIN, catalogueLinks=[{"targetId": "a1", "name": "Armoury"}])

    assert faults_of(game) == [("missing_library", "reds.json", "Armoury", "")]
    assert points(game, "plain") == 5


GUN = link("gun", "in-armoury", limit("min", 1))


@pytest.mark.parametrize(
    ("entries", "verdict"),
    [
        ([unit("tank", GUN)], "unverified"),
        ([unit("tank", group("turret", GUN))], "unverified"),
        ([unit("tank"), GUN], "unverified"),
        ([unit("tank"), unit("untaken", GUN)], "legal"),
        ([unit("tank", link("gun", "in-armoury"))], "legal"),
        ([unit("tank", group("turret", GUN, hidden=True))], "legal"),
    ],
)
def test_a_compulsory_link_into_a_missing_library_cannot_be_checked(entries, verdict):
    lacking = battlescribe(*entries, catalogueLinks=[{"targetId": "a1", "name": "Armoury"}])

    assert judge(lacking, "tank").verdict == verdict
    assert judge(battlescribe(*entries), "tank").verdict == "legal"  # As in other builders.


def test_a_repeated_id_is_named():
    game = battlescribe(unit("foot", entry("bow")), unit("horse", entry("bow")))

    assert faults_of(game) == [("repeated_id", "reds.json", "Bow", "bow")]


def test_an_entry_that_demands_itself_is_named_and_adding_it_ends():
    doll = shared(unit("doll", link("inner", "doll", limit("min", 1))))
    game = battlescribe(doll, link("outer", "doll"))

    report = added(game, "outer::doll")

    assert faults_of(game) == [("link_cycle", "reds.json", "Doll", "")]
    assert [finding.code for finding in report.violations] == ["too_few"]


def test_groups_that_link_to_each_other_are_named_and_offer_each_member_once():
    one, two = group("one", link("a", "two"), entry("axe", pts=1)), group("two", link("b", "one"))
    game = battlescribe(shared(one), shared(two), unit("squad", link("c", "one")))

    assert faults_of(game) == [("link_cycle", "reds.json", "One", "")]
    assert points(game, pick("squad", "axe")) == 1


def doubling(levels):
    for at in range(levels):
        yield group(f"g{at}", *(link(f"{side}{at}", f"g{at + 1}") for side in "ab"))
    yield group(f"g{levels}", entry("leaf", limit("min", 1)))


def all_to_all(count):
    for at in range(count):
        yield group(f"g{at}", *(link(f"l{at}-{to}", f"g{to}") for to in range(count)))


def chain(length):
    return [*(group(f"g{at}", link(f"l{at}", f"g{at + 1}")) for at in range(length))]


@pytest.mark.parametrize("groups", [doubling(25), all_to_all(20), chain(3000)])
def test_groups_that_unfold_without_measure_stay_closed_and_the_rest_works(groups):
    squad = unit("squad", link("start", "g0"), group("arms", entry("bow", pts=2)))
    game = battlescribe(*map(shared, groups), squad, PLAIN)

    report = judge(game, pick("squad", "Bow"))

    assert ("unsupported", "reds.json", "Squad", OVERSIZED_GROUPS) in faults_of(game)
    assert (report.costs, [u.construct for u in report.unchecked]) == (
        {"pts": 2},
        [OVERSIZED_GROUPS],
    )
    assert (added(game, "squad").verdict, judge(game, "plain").verdict) == ("unverified", "legal")


def test_such_groups_at_the_root_leave_the_force_unverified():
    game = battlescribe(*map(shared, doubling(25)), link("start", "g0"), PLAIN)

    report = judge(game, "plain")

    assert faults_of(game) == [("unsupported", "reds.json", "Reds", OVERSIZED_GROUPS)]
    assert (report.costs, report.verdict) == ({"pts": 5}, "unverified")


def test_groups_several_times_the_size_of_real_ones_are_opened():
    game = battlescribe(*map(shared, doubling(10)), unit("squad", link("start", "g0")))

    assert (faults_of(game), added(game, "squad").verdict) == ([], "legal")


def test_minimums_that_multiply_past_the_size_of_a_roster_are_refused():
    pairs = (entry(f"e{at}", link(f"l{at}", f"e{at + 1}", limit("min", 99))) for at in range(9))
    game = battlescribe(*map(shared, pairs), shared(entry("e9")), link("top", "e0"))

    with pytest.raises(Refusal, match="at most 10,000 selections"):
        added(game, "top::e0")


def test_a_check_gives_up_rather_than_weigh_options_without_end(monkeypatch):
    monkeypatch.setattr(tree, "MAX_NODES", 10_000)
    game = battlescribe(*map(shared, doubling(10)), unit("squad", link("start", "g0")))

    with pytest.raises(Refusal, match="too many options"):
        judge(game, *["squad"] * 10)


def test_a_long_chain_of_info_groups_is_shown_to_its_end():
    def onward(at):
        return {"infoLinks": [{"targetId": f"i{at}", "type": "infoGroup"}]}

    groups = [{"id": f"i{at}", **onward(at + 1)} for at in range(3000)]
    groups.append({"id": "i3000", "profiles": [profile("Last")[1]], **onward(0)})
    report = added(battlescribe(unit("squad", **onward(0)), sharedInfoGroups=groups), "squad")

    assert [each.name for each in display.info_within(report.tree.root.walk()).profiles] == ["Last"]


def test_replacements_that_feed_each_other_stop_growing():
    doubled = [modifier("replace", "name", "a" * 50, arg="a")] * 200
    report = added(battlescribe(unit("squad", *doubled)), "squad")

    assert 20_000 < len(display.name_of(report.tree.root.forces[0].children[0])) < 50_000


@pytest.mark.parametrize("operand", ["1e-999999", "0e999999999", "1e15", "1e999999", "NaN"])
@pytest.mark.parametrize("operation", ["multiply", "divide", "increment"])
def test_no_arithmetic_overflows(operation, operand):
    change = modifier(operation, "pts", operand, each("any", "roster", repeats=10**9))
    report = added(battlescribe(unit("squad", change, pts=3)), "squad")

    assert 0 <= report.costs["pts"] <= 10**15
    assert len(list(walk_parts(report.tree.roster))) == 2


def test_an_unknown_limit_that_may_be_a_minimum_bears_on_a_list_without_its_entry():
    game = battlescribe(unit("odd", limit("about", 1)), PLAIN)

    assert judge(game, "plain").verdict == "unverified"
