"""A violation says where its limit comes from, and its advice works."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from armybuilder.checking.advice import describe_fix
from armybuilder.checking.messages import describe_finding, describe_unchecked
from rules.engine.advice import FixFinder
from rules.engine.editing import apply_edits
from rules.engine.evaluation import evaluate, limits_in_force
from rules.engine.model import ensure_ids
from tests.rules.engine.games import (
    battlescribe,
    category,
    data_of,
    each,
    entry,
    filed_as,
    force_entry,
    limit,
    modifier,
    roster_of,
    unit,
    when,
)


def game_with(*entries, slot=(), force=()):
    _, band = force_entry("band", filed_as("chiefs", *slot, name="Chiefs"), *force)
    _, chiefs = category("chiefs")
    system = {"forceEntries": [band], "categoryEntries": [chiefs]}
    return data_of(battlescribe(*entries, system=system))


def chief(pts=40):
    return unit("chief", filed_as("chiefs", primary=True), pts=pts)


def check(game, *picks, **fields):
    return evaluate(game, ensure_ids(roster_of(game, *picks, **fields)[1]))


def messages(report):
    return [describe_finding(finding) for finding in report.violations]


def fixes(report):
    """The first violation's fixes, each with the verdict that it leads to."""
    tree, found = report.tree, {}
    for fix in FixFinder(report).find_fixes(report.violations[0]):
        roster, _ = apply_edits(tree.game, tree.roster, [move.edit for move in fix.moves])
        found[describe_fix(fix)] = evaluate(tree.game, roster).verdict
    return found


def many(key, count):
    return {"entry": key, "count": count}


def one_chief_per(every, field, base=0):
    repeat = each("any", "roster", every, field=field)
    slot = limit("max", base), modifier("increment", "max", 1, repeat)
    return game_with(chief(), unit("mob", pts=10), slot=slot)


@pytest.mark.parametrize(("base", "reason"), [(0, "1 (1 for"), (1, "2 (1, plus 1 for")])
def test_a_cap_taken_from_the_points_limit_says_so(base, reason):
    game = one_chief_per(500, "limit::pts", base)

    assert messages(check(game, many("chief", base + 2), limits={"pts": 750})) == [
        f"Band has {base + 2} × Chiefs; the limit is {reason} each 500 pts of the list’s limit)."
        " Remove 1."
    ]


def test_a_cap_taken_from_an_unset_limit_asks_for_one():
    report = check(one_chief_per(500, "limit::pts"), "chief")

    assert messages(report) == [
        "Band has 1 × Chiefs; the limit is 0 (1 for each 500 pts of the list’s limit, which is not"
        " set). Set a points limit."
    ]
    assert fixes(report)["Set the list’s limit to 500 pts"] == "legal"


SHARE = game_with(
    chief(pts=1),
    unit("mob", pts=1),
    slot=[limit("max", 25, "roster", field="pts", percentValue=True)],
)
PER_SPENT = one_chief_per(100, "pts")


def test_a_share_of_the_total_allows_for_the_total_shrinking():
    assert messages(check(SHARE, many("chief", 40), many("mob", 60))) == [
        "The army has 40 pts of Chiefs; the limit is 25 (25% of the army’s total, 100)."
        " Remove at least 20 pts."
    ]


@given(st.sampled_from([SHARE, PER_SPENT]), st.integers(1, 60), st.integers(1, 60))
def test_removing_what_is_advised_makes_the_list_legal_and_less_does_not(game, chiefs, mobs):
    def verdict(left):
        return check(game, *([many("chief", left)] if left else []), many("mob", mobs)).verdict

    for message in messages(check(game, many("chief", chiefs), many("mob", mobs))):
        advised = -int(-float(re.search(r"Remove (?:at least )?([\d.]*\d)", message)[1]) // 1)
        assert (verdict(chiefs - advised), verdict(chiefs - advised + 1)) == ("legal", "illegal")


def test_like_named_forces_and_units_are_numbered_but_named_ones_are_not():
    game = game_with(chief(), unit("mob", entry("flag", limit("max", 1))), slot=[limit("max", 1)])
    flags = {"entry": "mob", "selections": [many("flag", 2)]}
    picks = [{"entry": "mob"}], [many("chief", 2), flags], [many("chief", 2)]
    forces = [{"entry": "band", "faction": "reds", "selections": each} for each in picks]
    forces[2]["name"] = "Rearguard"

    assert [message.partition(";")[0] for message in messages(check(game, forces=forces))] == [
        "Band #2 has 2 × Chiefs",
        "Mob #2 has 2 × Flag",
        "Rearguard has 2 × Chiefs",
    ]


def test_a_category_that_is_named_for_its_rule_is_quoted():
    rare = category("rare", limit("max", 1, "force"))[1] | {"name": "0-1 Giant"}
    game = data_of(
        battlescribe(unit("giant", filed_as("rare")), system={"categoryEntries": [rare]})
    )

    assert messages(check(game, many("giant", 2)))[0].startswith("Band has 2 × “0-1 Giant”;")


SWORN = {"entry": "seer", "selections": [{"entry": "vow"}]}
SEER = unit("seer", entry("vow"))


def test_a_conditional_minimum_names_its_trigger_and_offers_to_drop_it():
    torch = entry(
        "torch", limit("min", 0), modifier("set", "min", 1, when("atLeast", 1, "vow", "force"))
    )
    report = check(game_with(SEER, unit("mob", torch)), SWORN, "mob")

    assert messages(report) == [
        "Mob has 0 × Torch; it needs at least 1 (because of Vow in Seer). Add 1."
    ]
    assert fixes(report) == {"Add Torch to Mob": "legal", "Remove Vow from Seer": "legal"}


@pytest.mark.parametrize(
    ("hidden", "test", "seer", "reason"),
    [
        (False, "atLeast", SWORN, "because of Vow in Seer"),
        (False, "lessThan", "seer", "without Vow"),
        (True, "atLeast", "seer", "without Vow"),
    ],
)
def test_an_unavailable_choice_names_what_bars_it(hidden, test, seer, reason):
    toggle = modifier("set", "hidden", not hidden, when(test, 1, "vow", "force"))
    game = game_with(SEER, unit("mob", toggle, hidden=hidden))

    assert messages(check(game, seer, "mob")) == [
        f"Band has Mob, which is not available to it ({reason}). Remove or replace it."
    ]


SIZED = game_with(
    entry("stake"),
    unit("mob", pts=60),
    force=[limit("max", 0, field="pts"), modifier("increment", "max", 1, each("stake", "roster"))],
)


@pytest.mark.parametrize(
    ("own", "stake", "mobs", "in_force", "violations", "warnings"),
    [
        (200, 150, 2, 150, [], ["limits_differ"]),
        (200, 150, 4, 150, ["cost_too_high"], ["limits_differ"]),
        (200, 200, 4, 200, ["over_limit"], []),
        (200, 250, 4, 200, ["over_limit"], []),
        (200, 250, 5, 200, ["over_limit"], []),
        (-1, 250, 4, 250, [], []),
    ],
)
def test_of_two_points_limits_the_lower_is_in_force(
    own, stake, mobs, in_force, violations, warnings
):
    report = check(SIZED, many("stake", stake), many("mob", mobs), limits={"pts": own})

    assert limits_in_force(report.tree) == {"pts": in_force}
    assert [finding.code for finding in report.violations] == violations
    assert [finding.code for finding in report.warnings] == warnings


def test_a_list_over_its_own_limit_but_within_its_size_can_take_up_the_size():
    report = check(SIZED, many("stake", 250), many("mob", 4), limits={"pts": 200})

    assert "The army’s set-up allows 250" in messages(report)[0]
    assert fixes(report)["Set the list’s limit to 250 pts"] == "legal"


def test_an_authors_placeholders_are_the_count_and_the_limit():
    game = game_with(unit("mob", limit("max", 1, message="{current} of {total}")))

    assert messages(check(game, many("mob", 2)))[0].startswith("2 of 1. ")


def test_a_doubtful_violation_gives_no_advice():
    game = game_with(unit("mob", limit("max", 1), modifier("warp", "max", 2)))
    report = check(game, many("mob", 2))

    assert [describe_unchecked(item) for item in report.unchecked if item.finding] == [
        "Band has 2 × Mob; the limit is 1. Something that could not be checked may allow this."
    ]
