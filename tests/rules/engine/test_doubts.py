"""A violation stands only if nothing that was skipped or unmatched could lift it."""

import random
from decimal import Decimal
from itertools import product

import pytest

from rules.engine.advice.trials import Trials
from tests import corpus
from tests.rules.engine.games import (
    association,
    battlescribe,
    category,
    each,
    entry,
    filed_as,
    force_entry,
    gate,
    group,
    judge,
    limit,
    link,
    local_group,
    modifier,
    unit,
    when,
)

UNKNOWN = when("seldom", 1, "any")
FALSE = when("atLeast", 99, "any", "roster")
STRANGER = {"entry": "stranger"}


def outcome(game, *picks, **fields):
    """The verdict, the codes of the violations, and the codes of those that are in doubt."""
    report = judge(game, *picks, **fields)
    doubtful = [item.finding.code for item in report.unchecked if item.finding]
    return report.verdict, [finding.code for finding in report.violations], doubtful


def verdict_for(code, stands):
    return ("illegal", [code], []) if stands else ("unverified", [], [code])


@pytest.mark.parametrize(
    ("change", "stands"),
    [
        (modifier("set", "max", 3, UNKNOWN), False),
        (modifier("set", "max", 2, UNKNOWN), True),
        (modifier("set", "max", -1, UNKNOWN), False),
        (modifier("increment", "max", 2, UNKNOWN), False),
        (modifier("increment", "max", 1, UNKNOWN), True),
        (modifier("increment", "max", 1, UNKNOWN, each("scout")), False),
        (modifier("increment", "max", 1, each("steed")), False),
        (modifier("triangular", "max", 1), False),
        (modifier("set", "max", 3, when("atLeast", 1, "any", "brigade")), False),
        (modifier("set", "max", 3, when("atLeast", 1, "steed")), False),
        (modifier("set", "max", 3, when("atLeast", 1, "any", field="weight")), False),
        (modifier("set", "max", 3, gate("or", UNKNOWN, FALSE)), False),
        (modifier("set", "max", 3, gate("and", UNKNOWN, FALSE)), True),
        (modifier("set", "max", 3, scope="brigade"), False),
        (modifier("triangular", "pts", 1), True),
        (modifier("set", "hidden", True, UNKNOWN), True),
    ],
)
def test_a_maximum_stands_unless_skipped_logic_could_raise_it_far_enough(change, stands):
    game = battlescribe(unit("scout", limit("max", 1), change))

    assert outcome(game, *["scout"] * 3) == verdict_for("too_many", stands)


def test_an_unknown_condition_is_no_doubt_where_the_others_decide():
    cheaper = modifier("set", "pts", 7, gate("or", UNKNOWN, when("always", 1, "any")))
    report = judge(battlescribe(unit("scout", cheaper, pts=9)), "scout")

    assert (report.verdict, report.costs) == ("legal", {"pts": 7})


@pytest.mark.parametrize(
    ("change", "stands"),
    [
        (modifier("decrement", "pts", 10, UNKNOWN), False),
        (modifier("decrement", "pts", 9, UNKNOWN), True),
        (modifier("increment", "pts", 10, UNKNOWN), True),
        (modifier("cumulative-add", "pts", 10), True),
        (modifier("cumulative-add", "pts", -1), False),
        (modifier("set", "costs", 0), False),
        (modifier("set", "tint", 0), True),
    ],
)
def test_a_list_is_over_its_points_unless_a_skipped_price_could_bring_it_under(change, stands):
    game = battlescribe(unit("scout", change, pts=60))

    assert outcome(game, "scout", limits={"pts": 50}) == verdict_for("over_limit", stands)


@pytest.mark.parametrize(("cheaper", "stands"), [("scout", False), ("guard", True)])
def test_a_cost_limit_is_in_doubt_only_through_what_it_counts(cheaper, stands):
    def priced(key, *parts):
        change = [modifier("set", "pts", 0, UNKNOWN)] * (key == cheaper)
        return unit(key, *parts, *change, pts=60)

    light = category("light", limit("max", 50, "force", field="pts"))
    game = battlescribe(priced("scout", filed_as("light")), priced("guard"), light)

    assert outcome(game, "scout", "guard") == verdict_for("cost_too_high", stands)


@pytest.mark.parametrize(("shown", "stands"), [(False, False), (True, True)])
def test_a_hidden_choice_stands_unless_skipped_logic_could_show_it(shown, stands):
    game = battlescribe(unit("scout", modifier("set", "hidden", shown, UNKNOWN), hidden=True))

    assert outcome(game, "scout") == verdict_for("not_available", stands)


def test_a_minimum_is_in_doubt_if_its_group_may_be_hidden():
    arms = group("arms", modifier("set", "hidden", True, UNKNOWN), entry("axe", limit("min", 1)))

    assert outcome(battlescribe(unit("scout", arms)), "scout") == verdict_for("too_few", False)


@pytest.mark.parametrize(
    ("bound", "change", "has_it", "code", "stands"),
    [
        (limit("max", 0, "force"), "remove", True, "too_many", False),
        (limit("max", 0, "force"), "add", True, "too_many", True),
        (limit("min", 1, "force"), "add", False, "too_few", False),
        (limit("min", 2, "force"), "add", False, "too_few", True),
        (limit("min", 1, "force"), "remove", False, "too_few", True),
    ],
)
def test_a_category_that_may_be_given_or_taken_moves_its_count(bound, change, has_it, code, stands):
    parts = [modifier(change, "category", "rare", UNKNOWN), *[filed_as("rare")] * has_it]
    game = battlescribe(unit("scout", *parts), category("rare", bound))

    assert outcome(game, "scout") == verdict_for(code, stands)


@pytest.mark.parametrize(
    "test",
    [
        when("lessThan", 1, "chief", "force"),
        when("lessThan", 5, "any", "force", field="pts"),
        gate("and", local_group("lessThan", 1, when("instanceOf", 1, "chief", "self"))),
    ],
)
def test_doubt_passes_through_a_category_and_a_price_to_an_error(test):
    promoted = modifier("add", "category", "chief", UNKNOWN)
    dearer = modifier("set", "pts", 5, when("instanceOf", 1, "chief", "self"))
    guard = unit("guard", modifier("add", "error", "Needs a chief.", test))
    game = battlescribe(unit("scout", promoted, dearer), guard, unit("odd", limit("about", 0)))

    assert outcome(game, "guard", "scout") == verdict_for("rule_broken", False)
    assert outcome(game, "guard", "odd") == verdict_for("rule_broken", True)


def test_prices_that_never_settle_put_no_list_over_its_points():
    swing = modifier("set", "pts", 80, when("atMost", 70, "any", "roster", field="pts"))
    game = battlescribe(unit("scout", swing, limit("max", 1), pts=60))

    assert outcome(game, "scout", limits={"pts": Decimal(50)}) == verdict_for("over_limit", False)


@pytest.mark.parametrize(
    ("bound", "picks", "code", "stands"),
    [
        (limit("min", 2), ["scout", STRANGER], "too_few", False),
        (limit("min", 3), ["scout", STRANGER], "too_few", True),
        (limit("max", 0), ["scout", STRANGER], "too_many", True),
        (limit("min", 2, "force"), [{"entry": "scout", "selections": [STRANGER]}], "too_few", True),
    ],
)
def test_an_unmatched_part_may_meet_a_minimum_where_it_stands(bound, picks, code, stands):
    assert outcome(battlescribe(unit("scout", bound)), *picks) == verdict_for(code, stands)


def test_an_unmatched_unit_does_not_arm_another():
    game = battlescribe(unit("scout", entry("axe", limit("min", 1))))
    armed = {"entry": "scout", "selections": [STRANGER]}

    assert outcome(game, armed) == verdict_for("too_few", False)
    assert outcome(game, "scout", STRANGER) == verdict_for("too_few", True)


@pytest.mark.parametrize(("member", "stands"), [(link("axe", "gone"), False), (entry("axe"), True)])
def test_a_minimum_is_in_doubt_if_its_choices_are_in_a_missing_library(member, stands):
    game = battlescribe(
        unit("scout", group("arms", limit("min", 1), member)),
        catalogueLinks=[{"id": "to-arms", "targetId": "armoury"}],
    )

    assert outcome(game, "scout") == verdict_for("too_few", stands)


@pytest.mark.parametrize(
    ("kind", "verdict"), [("min", "unverified"), ("exactly", "unverified"), ("max", "legal")]
)
def test_a_compulsory_link_into_a_missing_library_leaves_the_list_unverified(kind, verdict):
    game = battlescribe(
        unit("scout", link("axe", "gone", limit(kind, 1))),
        catalogueLinks=[{"id": "to-arms", "targetId": "armoury"}],
    )

    assert judge(game, "scout").verdict == verdict


@pytest.mark.parametrize("unknown", [{"waivers": [{"id": "w"}]}, {"waived": "always"}, {}])
@pytest.mark.parametrize(
    ("parts", "fields", "picks", "code"),
    [
        ([limit("max", 1)], {}, ["scout", "scout"], "too_many"),
        ([limit("min", 1)], {}, [], "too_few"),
        ([], {"pts": 60}, ["scout"], "over_limit"),
        ([], {"hidden": True}, ["scout"], "not_available"),
        ([modifier("add", "error", "Not so.")], {}, ["scout"], "rule_broken"),
        ([association("lead", child="guard", min=1)], {}, ["scout"], "needs_host"),
    ],
)
def test_an_unknown_element_or_attribute_may_lift_any_fault_of_its_entry(
    unknown, parts, fields, picks, code
):
    game = battlescribe(unit("scout", *parts, **fields, **unknown), unit("guard"))

    assert outcome(game, *picks, limits={"pts": 50}) == verdict_for(code, stands=not unknown)


def test_an_unknown_element_lifts_no_fault_of_another_entry():
    game = battlescribe(unit("scout", limit("max", 1)), unit("guard", waivers=[{"id": "w"}]))

    assert outcome(game, "scout", "scout", "guard") == verdict_for("too_many", True)


@pytest.mark.parametrize(("own_limit", "stands"), [([], False), ([limit("max", 0)], True)])
def test_logic_on_a_category_link_puts_only_the_category_in_doubt(own_limit, stands):
    maybe_rare = filed_as("rare", modifier("set", "hidden", True))
    game = battlescribe(
        unit("scout", maybe_rare, *own_limit), category("rare", limit("max", 0, "force"))
    )

    assert outcome(game, "scout") == (
        "illegal" if stands else "unverified",
        ["too_many"] * stands,
        ["too_many"],
    )


def test_a_limit_of_a_force_that_may_be_hidden_is_in_doubt():
    band = force_entry("band", limit("max", 0, "self"), modifier("set", "hidden", True, UNKNOWN))
    game = battlescribe(unit("scout"), system={"forceEntries": [band[1]]})

    assert outcome(game, "scout") == verdict_for("too_many", False)


@pytest.mark.parametrize(("raised_to", "codes"), [(2, []), (1, ["too_many"])])
def test_the_picker_warns_of_no_limit_that_is_in_doubt(raised_to, codes):
    game = battlescribe(unit("scout", limit("max", 1), modifier("set", "max", raised_to, UNKNOWN)))
    tree = judge(game, "scout").tree
    (force,) = tree.root.forces

    broken = Trials(tree).find_broken_limits(force, force.children[0].option)

    assert [finding.code for finding in broken] == codes


def random_game(seed, hidden_tests):
    """A game whose modifiers depend on each other, and on two tests that the caller supplies."""
    draw = random.Random(seed)
    keys = ["a", "b", "c", "rare"]

    def test():
        field, scale = draw.choice([("selections", 1), ("pts", 10)])
        kind = draw.choice(["atLeast", "lessThan", "equalTo"])
        counted = when(kind, draw.randint(0, 2) * scale, draw.choice(keys), "force", field=field)
        is_rare = when("instanceOf", 1, "rare", "self")
        return draw.choice([*hidden_tests, counted, counted, is_rare, each(draw.choice(keys))])

    def change():
        kind = draw.choice(["set", "increment", "decrement", "multiply"])
        changes = [
            (kind, draw.choice(["min", "max", "pts"]), draw.randint(0, 3)),
            (draw.choice(["add", "remove"]), "category", "rare"),
            ("add", "error", "Not so."),
        ]
        return modifier(*draw.choices(changes, [5, 2, 1])[0], test())

    def limits():
        return limit("min", draw.randint(0, 1), "force"), limit("max", draw.randint(1, 2), "force")

    units = (unit(key, *limits(), change(), change(), pts=10) for key in keys[:3])
    return battlescribe(*units, category("rare", *limits())), draw.choices(keys[:3], k=4)


@pytest.mark.parametrize("seed", corpus.sample(range(1500), 30))
def test_a_violation_that_stands_is_one_however_the_skipped_conditions_turn_out(seed):
    def faults(hidden_tests):
        game, picks = random_game(seed, hidden_tests)
        report = judge(game, *picks, limits={"pts": 35})
        names = ((f.code, [s.option.entry.name for s in f.subjects[:1]]) for f in report.violations)
        return set(map(str, names)), report

    standing, _ = faults([UNKNOWN, UNKNOWN])
    for world in product([when("always", 1, "any"), when("never", 1, "any")], repeat=2):
        found, report = faults(world)
        assert standing <= found or report.tree.unsettled
