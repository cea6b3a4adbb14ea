"""Associations: who may join whom, who must, and what joined units share."""

import pytest
from msgspec.structs import replace

from armybuilder.checking.advice import describe_fix
from armybuilder.checking.messages import describe_finding
from rules.engine.advice import FixFinder
from rules.engine.evaluation import (
    attaching,
    evaluate,
    find_only_hosts,
    host_options_for,
    hosts_for,
    info_of,
)
from tests import corpus
from tests.rules.engine.games import (
    association,
    battlescribe,
    broken,
    category,
    entry,
    filed_as,
    force_entry,
    gate,
    judge,
    limit,
    local_group,
    modifier,
    points,
    profile,
    roster_of,
    unit,
    when,
)

ONE_OFFICER = limit("max", 1, "self", field="associations", childId="officer")
IS_LED = when("atLeast", 1, "any", "self", field="associations")


def joins(*hosts, **fields):
    is_host = (when("instanceOf", 1, host, "self") for host in hosts)
    return association("leading", gate("or", *is_host), **fields)


def officer(key, *parts, **fields):
    return unit(key, filed_as("officer"), *parts, **fields)


def army(*entries):
    band = force_entry("band", force_entry("wing"))[1]
    system = {"categoryEntries": [category("officer")[1]], "forceEntries": [band]}
    return battlescribe(*entries, system=system)


GAME = army(
    officer("captain", joins("bows", "axes")),
    officer("drummer", joins("bows", "axes", min=1)),
    officer("fletcher", joins("bows", min=1)),
    unit("cook", joins("bows", min=1)),
    unit("bows", ONE_OFFICER),
    unit("axes", ONE_OFFICER),
    unit("mules"),
)


def picks(text):
    """Read "captain>bows bows bows2": each unit's id, its entry plus a digit, and its host."""
    pairs = (word.partition(">") for word in text.split())
    return [
        {"entry": id_.rstrip("0123456789"), "id": id_, "assigned_to": to} for id_, _, to in pairs
    ]


def judge_file(game, units):
    data, roster = roster_of(game, *(picks(units) if isinstance(units, str) else units))
    return evaluate(data, replace(roster, assignments_unknown=True))


def codes(report):
    assert report.unchecked == []
    return [(finding.code, finding.place.id) for finding in report.violations]


@pytest.mark.parametrize(
    ("units", "expected"),
    [
        ("captain", []),
        ("captain>bows bows", []),
        ("captain>mules mules bows", [("cannot_carry", "captain")]),
        ("drummer>mules mules bows", [("cannot_carry", "drummer")]),
        ("captain>bows cook>bows bows", []),
        ("captain>bows drummer>bows bows", [("too_many_attached", "bows")]),
        ("captain>bows drummer>bows2 bows bows2", []),
        ("drummer bows", [("not_attached", "drummer")]),
        ("drummer mules", [("needs_host", "drummer")]),
        ("drummer captain>bows bows", [("needs_host", "drummer")]),
    ],
)
def test_a_leader_joins_a_host_that_is_allowed_and_has_room(units, expected):
    assert codes(judge(GAME, *picks(units))) == expected


@pytest.mark.parametrize(
    ("units", "offered"),
    [
        ("captain bows axes mules", ["bows", "axes"]),
        ("captain>bows bows axes", ["bows", "axes"]),
        ("captain drummer>bows bows axes", ["axes"]),
        ("captain cook>bows bows", ["bows"]),
    ],
)
def test_exactly_the_allowed_hosts_are_offered(units, offered):
    tree = judge(GAME, *picks(units)).tree
    before = dict(tree.carriers)

    assert [host.id for host in hosts_for(tree.node("captain"))] == offered
    assert tree.carriers == before


def test_the_units_that_could_be_added_as_a_host_are_found():
    drummer = judge(GAME, *picks("drummer")).tree.node("drummer")

    assert [option.key for option in host_options_for(drummer)] == ["bows", "axes"]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({}, ["cannot_carry"]),
        ({"includeChildForces": True}, []),
        ({"max": 0, "includeChildForces": True}, ["cannot_carry"]),
    ],
)
def test_a_host_must_be_in_the_associations_scope(fields, expected):
    game = army(officer("captain", joins("bows", **fields)), unit("bows"))
    wing = {"entry": "wing", "faction": "reds", "selections": picks("bows")}
    band = {"entry": "band", "faction": "reds", "selections": picks("captain>bows")}

    assert broken(game, forces=[band | {"forces": [wing]}]) == expected


@pytest.mark.parametrize(("gear", "expected"), [([], ["cannot_carry"]), ([{"entry": "pony"}], [])])
def test_a_condition_can_ask_about_the_leader(gear, expected):
    rides = when("atLeast", 1, "pony", "self", queryFromSelf=True)
    game = army(
        officer("captain", entry("pony"), association("leading", gate("and", rides))), unit("bows")
    )
    captain, bows = picks("captain>bows bows")

    assert broken(game, captain | {"selections": gear}, bows) == expected


@pytest.mark.parametrize(
    ("units", "expected"),
    [("cook>bows bows", []), ("cook>bows cook2>bows bows", ["cannot_carry", "cannot_carry"])],
)
def test_a_condition_on_joins_leaves_out_the_leaders_own(units, expected):
    is_alone = when("lessThan", 1, "any", "self", field="associations")
    game = army(unit("cook", association("feeding", is_alone, child="bows")), unit("bows"))

    assert broken(game, *picks(units)) == expected


@pytest.mark.parametrize(
    ("units", "verdict"), [("cook bows", "legal"), ("cook>bows bows", "unverified")]
)
def test_a_condition_that_we_cannot_evaluate_is_doubted_once_it_is_relied_on(units, verdict):
    game = army(unit("cook", association("feeding", when("smellsOf", 1, "any"))), unit("bows"))

    assert judge(game, *picks(units)).verdict == verdict


@pytest.mark.parametrize(
    ("units", "verdict"),
    [
        ("cook>bows bows", "illegal"),
        ("cook bows bows2", "illegal"),
        ("cook>bows bows bows2", "unverified"),
    ],
)
def test_a_unit_that_must_join_two_hosts_is_never_legal(units, verdict):
    game = army(unit("cook", joins("bows", min=2, max=2)), unit("bows"))

    assert judge(game, *picks(units)).verdict == verdict


@pytest.mark.parametrize(
    ("inside", "expected"), [([], ["needs_host"]), ([{"entry": "archer"}], [])]
)
def test_an_upgrade_needs_only_a_possible_bearer_in_its_own_unit(inside, expected):
    flag = entry("flag", association("bearer", child="model", scope="parent", min=1, action=""))
    game = army(unit("bows", entry("archer", type="model"), flag))

    assert broken(game, {"entry": "bows", "selections": [{"entry": "flag"}, *inside]}) == expected


def test_a_real_unit_takes_one_leader_and_one_supporter():
    names = "Technomancer", "Overlord", "Royal Warden", "Immortals", "Lychguard", "Necron Warriors"
    units = [{"entry": name, "id": name} for name in names]
    units[1]["assigned_to"] = "Immortals"
    force = {"entry": "Army Roster", "faction": "Xenos - Necrons", "selections": units}

    report = judge(corpus.whole_game("wh40k-11e-leaders"), forces=[force])

    offered = ([host.id for host in hosts_for(report.tree.node(name))] for name in names[:3])
    assert list(offered) == [
        ["Immortals", "Necron Warriors"],
        ["Immortals", "Lychguard", "Necron Warriors"],
        ["Necron Warriors"],
    ]
    assert report.unchecked == []


MUST_BE_LED = army(
    officer("captain", joins("bows", "axes")),
    unit("bows", limit("min", 1, "self", field="associations", childId="officer")),
    unit(
        "axes",
        modifier("add", "error", "Lost.", when("lessThan", 1, "any", "self", field="associations")),
    ),
)


@pytest.mark.parametrize(
    ("units", "own", "from_file"),
    [
        ("captain", [], []),
        ("captain>bows bows", [], []),
        ("captain bows", ["too_few_attached"], []),
        ("captain axes", ["rule_broken"], []),
        ("bows", ["too_few_attached"], ["too_few_attached"]),
    ],
)
def test_a_host_can_need_a_leader(units, own, from_file):
    assert broken(MUST_BE_LED, *picks(units)) == own
    assert [code for code, _ in codes(judge_file(MUST_BE_LED, units))] == from_file


@pytest.mark.parametrize(
    ("units", "expected"),
    [
        ("drummer bows", []),
        ("drummer mules", [("needs_host", "drummer")]),
        ("drummer fletcher bows axes", []),
        ("drummer fletcher bows", [("needs_host", "fletcher")]),
        ("drummer captain captain2 cook bows", []),
    ],
)
def test_a_file_needs_only_some_way_to_attach_everyone(units, expected):
    report = judge_file(GAME, units)

    assert codes(report) == expected
    assert report.tree.carriers == {}


def test_many_like_units_are_settled_without_trying_every_order():
    units = " ".join(f"drummer{n} bows{n}" for n in range(30))

    assert codes(judge_file(GAME, f"{units} fletcher")) == [("needs_host", "fletcher")]


def test_a_search_that_runs_out_of_tries_convicts_nobody(monkeypatch):
    monkeypatch.setattr(attaching, "MAX_TRIES", 1)

    assert judge_file(GAME, "drummer fletcher bows axes").verdict == "unverified"


@pytest.mark.parametrize(
    ("units", "expected"),
    [
        ("drummer bows captain", {"drummer": "bows"}),
        ("drummer bows bows2", {}),
        ("drummer fletcher bows axes", {"drummer": "axes", "fletcher": "bows"}),
        ("drummer cook bows axes", {"cook": "bows"}),
        ("drummer fletcher bows", {}),
    ],
)
def test_a_unit_with_only_one_way_to_be_attached_is_found(units, expected):
    found = find_only_hosts(judge(GAME, *picks(units)).tree)

    assert {member.id: host.id for member, host in found.items()} == expected


@pytest.mark.parametrize(
    ("units", "expected"),
    [
        ("mules", []),
        ("captain bows", []),
        ("cook>bows bows", []),
        ("captain>bows bows", ["cost_too_high"]),
        ("cook>bows cook2>bows bows", ["cost_too_high"]),
    ],
)
def test_a_limit_can_take_in_the_joined_units(units, expected):
    cap = limit("max", 70, "root-entry", field="pts", traverseAssociationGroup=True)
    game = army(
        unit("captain", joins("bows"), pts=21),
        unit("cook", joins("bows"), pts=20),
        unit("bows", cap, pts=50),
        unit("mules"),
    )

    assert broken(game, *picks(units)) == expected


@pytest.mark.parametrize(("host", "expected"), [("bows", ["too_many"] * 2), ("bows2", [])])
def test_an_upgrades_limit_reaches_the_other_leaders_of_its_unit(host, expected):
    relic = entry("relic", limit("max", 1, "root-entry", traverseAssociationGroup=True))
    game = army(unit("cook", joins("bows"), relic), unit("bows"))
    cooks = [p | {"selections": [{"entry": "relic"}]} for p in picks(f"cook>bows cook2>{host}")]

    assert broken(game, *cooks, *picks("bows bows2")) == expected


@pytest.mark.parametrize(
    ("condition", "alone", "joined"),
    [
        (IS_LED, 0, 5),
        (when("atLeast", 1, "mules", "self", field="associations"), 0, 0),
        (when("atLeast", 1, "officer", "self", traverseAssociationGroup=True), 0, 5),
        (when("atLeast", 1, "officer", "self"), 0, 0),
        (when("instanceOf", 1, "officer", "self", traverseAssociationGroup=True), 0, 5),
    ],
)
def test_a_price_can_depend_on_who_is_attached(condition, alone, joined):
    game = army(
        officer("captain", joins("bows")),
        unit("bows", modifier("increment", "pts", 5, condition)),
        unit("mules"),
    )

    assert [points(game, *picks(f"captain{to} bows")) for to in ("", ">bows")] == [alone, joined]


@pytest.mark.parametrize(
    ("affects", "host", "moves"),
    [
        ("group.recursive.group.profiles.Unit", "bows", ["4", "5", "5"]),
        ("self.entries.group.recursive.profiles.Unit", "bows", ["5", "5", "5"]),
        ("self.entries.group.recursive.profiles.Unit", "", ["5", "4", "4"]),
        ("self.entries.recursive.profiles.Unit", "bows", ["5", "4", "4"]),
    ],
)
def test_a_leaders_modifier_reaches_the_units_that_it_is_joined_to(affects, host, moves):
    stats, faster = profile("Stats", Move="4"), modifier("increment", "Move", 1, affects=affects)
    game = army(
        unit("captain", joins("bows"), stats, faster),
        unit("cook", joins("bows"), stats),
        unit("bows", entry("archer", stats, type="model")),
    )
    bows = {"entry": "bows", "id": "bows", "selections": [{"entry": "archer", "id": "archer"}]}
    tree = judge(game, *picks(f"captain>{host} cook>bows"), bows).tree

    shown = (info_of(tree.node(id_)) for id_ in ("captain", "cook", "archer"))
    assert [info.profiles[0].stats[0].value for info in shown] == moves


@pytest.mark.parametrize("where", [{"scope": "brigade"}, {"child": "beast"}])
@pytest.mark.parametrize("units", ["cook bows", "cook>bows bows"])
def test_an_association_with_an_unknown_word_convicts_nobody(where, units):
    game = army(unit("cook", association("feeding", min=1, **where)), unit("bows"))

    assert judge(game, *picks(units)).verdict == "unverified"


@pytest.mark.parametrize(
    ("units", "message", "fixes"),
    [
        (
            "drummer bows axes",
            "Drummer must join another unit. Attach it to one.",
            ["Attach Drummer to Bows", "Attach Drummer to Axes", "Remove Drummer"],
        ),
        (
            "drummer",
            "Drummer must join another unit, and none in the list can take it. "
            "Add one, or remove it.",
            ["Add Bows", "Add Axes", "Remove Drummer"],
        ),
        (
            "captain>bows fletcher>bows bows axes",
            "Bows has 2 × Officer attached; the limit is 1. Detach 1.",
            ["Attach Captain to Axes", "Unassign Captain"],
        ),
    ],
)
def test_a_fault_in_attaching_is_worded_and_can_be_fixed(units, message, fixes):
    report = judge(
        GAME,
        forces=[{"entry": "band", "faction": "reds", "id": "band", "selections": picks(units)}],
    )
    (finding,) = report.violations

    assert describe_finding(finding) == message
    assert [describe_fix(fix) for fix in FixFinder(report).find_fixes(finding)] == fixes


def test_a_count_that_asks_about_the_leader_is_made_for_each_leader():
    is_officer = when("instanceOf", 1, "officer", "self", queryFromSelf=True)
    leads = association("leading", local_group("atLeast", 1, is_officer), child="bows")
    game = army(officer("captain", leads), unit("cook", leads), unit("bows"))

    tree = judge(game, *picks("captain cook captain2 cook2 bows")).tree
    offered = [len(hosts_for(node)) for node in tree.root.forces[0].children[:4] * 3]

    assert offered == [1, 0] * 6
