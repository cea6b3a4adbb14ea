"""A violation says where, what was found, what is allowed and what to do."""

import pytest

from armybuilder.checking.messages import describe_finding, describe_unmatched
from tests.rosters import pick
from tests.rules.engine.bands import raiders, report_on
from tests.rules.engine.games import (
    PACK_GAME,
    battlescribe,
    entry,
    force_entry,
    judge,
    limit,
    modifier,
    pack,
    read_files,
    unit,
    when,
)


@pytest.mark.parametrize(
    ("picks", "expected"),
    [
        ([], "Band has 0 × Chief; it needs at least 1. Add 1."),
        (
            ["Headman", raiders(pick("Bow", count=3), name="The Grahams")],
            "The Grahams has 3 × Bow; the limit is 2. Remove 1.",
        ),
        (
            ["Headman", pick("Raiders", pick("Raider", count=4), "Knives")],
            "Raiders has 0 × Rating; it needs at least 1. Choose 1 from: Raw, Trained.",
        ),
        (
            ["Headman", "Ghost"],
            "It is only a story. "
            "Band has Ghost, which is not available to it. Remove or replace it.",
        ),
        (
            [pick("Warlord"), raiders(pick("Raider", count=5), pick("Banner"))],
            "The army is 172 pts; the limit is 150.5. Remove at least 21.5 pts.",
        ),
    ],
)
def test_a_violation_is_worded(picks, expected):
    report = report_on(*picks, limits={"pts": "150.5"})
    assert [describe_finding(violation) for violation in report.violations] == [expected]


def test_a_share_of_the_limit_says_of_what():
    game = pack("""
    units:
      - {name: Gun, cost: 130, limits: {max: 25, percent: true, of: "limit::pts", in: force}}
    """)
    (violation,) = judge(game, "Gun", "Gun", limits={"pts": 1000}).violations
    assert describe_finding(violation) == (
        "Band has 260 pts of Gun; the limit is 250 (25% of 1,000). Remove at least 10 pts."
    )


def test_a_limit_of_0_is_not_met_by_removing_everything():
    raised = modifier("set", "max", 1000, when("atLeast", 1, "size", "roster"))
    cap = force_entry("band", limit("max", 0, "roster", field="pts"), raised)[1]
    game = battlescribe(unit("squad", pts=90), entry("size"), system={"forceEntries": [cap]})

    assert [describe_finding(v) for v in judge(game, "squad", limits={"pts": 0}).violations] == [
        "The army is 90 pts; the limit is 0. Set another limit, or remove 90 pts.",
        "The army is 90 pts; the limit is 0 until another choice raises it. "
        "Make that choice first.",
    ]
    assert not judge(game, "squad", "size").violations


def test_a_warning_orders_nothing():
    game = pack("units: {name: Gun, limits: {max: 1, warning: true, message: One is usual}}")
    assert [describe_finding(w) for w in judge(game, "Gun", "Gun").warnings] == [
        "Band: One is usual."
    ]


def test_a_limit_written_on_both_an_option_and_its_group_is_said_once():
    game = pack("units: {name: Squad, options: {name: Men, max: 2, choose: {name: Man, max: 2}}}")
    violations = judge(game, pick("Squad", pick("Man", count=3))).violations
    assert [describe_finding(v) for v in violations] == [
        "Squad has 3 × Man; the limit is 2. Remove 1."
    ]


def test_an_authors_placeholders_are_filled_in():
    game = pack('units: {name: Gun, checks: {message: "{this} is {self}, and {unknown}"}}')
    (violation,) = judge(game, "Gun").violations
    assert describe_finding(violation) == "Gun: Gun is Gun, and {unknown}."


@pytest.mark.parametrize(("name", "hint"), [("Hedman", " Did you mean “Headman”?"), ("Cook", "")])
def test_a_misspelt_name_is_offered_the_nearest(name, hint):
    (unmatched,) = report_on(name).unmatched
    said = f"Band has “{name}”, which is not in the data, so is not priced or checked."
    assert describe_unmatched(unmatched) == said + hint


def test_a_group_named_as_its_entry_is_not_named_twice():
    game = pack(
        "units: {name: Size, options: {name: Size, min: 1, choose: [{name: S}, {name: L}]}}"
    )
    (violation,) = judge(game, "Size").violations
    assert (
        describe_finding(violation)
        == "Size has 0 chosen; it needs at least 1. Choose 1 from: S, L."
    )


def test_a_group_with_nothing_on_offer_says_so():
    closed = "[{name: S, hidden: true}, {name: L, hidden: true}]"
    game = pack(f"units: {{name: Size, options: {{name: Size, min: 1, choose: {closed}}}}}")
    (violation,) = judge(game, "Size").violations
    assert describe_finding(violation).endswith(
        "None is on offer yet. Make your other choices first."
    )


def test_a_pack_warns_of_forces_of_two_factions():
    factions = {f"{name}.yaml": f"format: 1\nfaction: {name}" for name in ("Reds", "Blues")}
    game = read_files({"game.yaml": PACK_GAME, **factions})
    report = judge(
        game, forces=[{"entry": "Band", "faction": n} for n in ("Reds", "Reds", "Blues")]
    )
    assert (report.verdict, [describe_finding(warning) for warning in report.warnings]) == (
        "legal",
        [
            "The army has forces of more than one faction (Reds, Blues). "
            "Check that they may be allies."
        ],
    )
