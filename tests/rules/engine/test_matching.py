import json

import pytest

from armybuilder.checking.messages import describe_unmatched
from rules.engine.evaluation.checks import evaluate
from rules.errors import Refusal
from tests.rosters import force, pick
from tests.rules.engine.games import (
    battlescribe,
    catalogue_file,
    category,
    data_of,
    entry,
    filed_as,
    group,
    judge,
    link,
    points,
    read_files,
    shared,
    system_file,
    unit,
)
from units.formats.battlescribe.roster_writer import write_ros
from units.formats.rosters.roster_files import read_roster_file
from units.formats.rosters.roster_json import write_roster

OLD = battlescribe(unit("squad", entry("bow", pts=2), pts=10))
TWO_BOWS = battlescribe(
    shared(entry("bow")),
    unit("squad", group("left", link("l", "bow")), group("right", link("r", "bow"))),
)


def reopened(new, old=OLD, squad=None):
    saved = write_ros(judge(old, squad or pick("squad", "bow")))
    upload, game = read_roster_file(saved), data_of(new)
    return upload, evaluate(game, upload.match_to(game))


@pytest.mark.parametrize("name", ["squad", "Rifle Squad", " rifle  SQUAD "])
def test_an_entry_is_named_by_its_key_or_its_name_in_any_case(name):
    assert points(battlescribe(unit("squad", name="Rifle Squad", pts=10)), name) == 10


def test_a_name_that_fits_two_options_is_refused_with_their_keys():
    with pytest.raises(Refusal) as refused:
        judge(TWO_BOWS, pick("squad", "Bow"))

    assert refused.value.code == "ambiguous_name"
    assert refused.value.message.startswith("forces/0/selections/0/selections/0/entry: ")
    assert "l::bow (in Left), r::bow (in Right)" in refused.value.message


def test_of_two_namesakes_the_one_on_offer_is_meant():
    game = battlescribe(unit("old", name="Squad", hidden=True), unit("new", name="Squad", pts=3))

    assert points(game, "Squad") == 3


@pytest.mark.parametrize(
    "bow",
    [entry("bow", name="Longbow", pts=3), entry("b2", name="BOW", pts=3)],
    ids=["renamed", "new id"],
)
def test_an_older_roster_matches_by_id_or_name_and_keeps_its_old_total(bow):
    upload, report = reopened(battlescribe(unit("squad", bow, pts=10)))

    assert (upload.stated_costs, report.costs, report.verdict) == (
        {"pts": 12},
        {"pts": 13},
        "legal",
    )


def test_an_id_is_trusted_before_a_name():
    options = entry("other", name="Bow", pts=50), entry("bow", name="Sling", pts=1)

    assert reopened(battlescribe(unit("squad", *options)))[1].costs == {"pts": 1}


def test_an_entry_that_moved_behind_a_link_is_found():
    moved = battlescribe(shared(entry("bow", pts=4)), unit("squad", group("g", link("l", "bow"))))

    assert reopened(moved)[1].costs == {"pts": 4}


def test_the_link_that_was_used_is_the_one_that_comes_back():
    _, report = reopened(TWO_BOWS, TWO_BOWS, pick("squad", "r::bow"))

    assert report.tree.roster.forces[0].selections[0].selections[0].entry == "r::bow"


def test_what_is_gone_stays_under_its_own_name_and_returns_with_its_entry():
    _, report = reopened(battlescribe(unit("squad", pts=10)))
    again = read_roster_file(write_ros(report)).match_to(data_of(OLD))

    assert [(each.path, each.part.label) for each in report.unmatched] == [
        ("forces/0/selections/0/selections/0", "Bow")
    ]
    assert (report.verdict, report.costs) == ("unverified", {"pts": 10})
    assert evaluate(data_of(OLD), again).costs == {"pts": 12}


@pytest.mark.parametrize("lost", [force("horde", "reds", "squad"), force("band", "blues", "squad")])
def test_an_unknown_force_or_faction_is_kept_whole(lost):
    report = judge(OLD, forces=[lost])

    assert [(each.path, len(each.part.selections)) for each in report.unmatched] == [
        ("forces/0", 1)
    ]


def test_a_limit_on_an_unknown_cost_type_is_refused():
    assert judge(OLD, limits={"Points": 5}).tree.roster.limits == {"pts": 5}
    with pytest.raises(Refusal, match=r"no cost type “gold”\. It has: pts"):
        judge(OLD, limits={"gold": 5})


def men(plain_link, *leaders_marks):
    return battlescribe(
        category("boss"),
        category("foot"),
        shared(unit("man", filed_as("foot"))),
        link("leader", "man", *leaders_marks),
        link(plain_link, "man"),
    )


def test_of_two_links_to_one_entry_the_files_categories_tell_which():
    boss = filed_as("boss", primary=True)

    upload, report = reopened(men("new", boss), men("old", boss), "old::man")

    assert report.tree.roster.forces[0].selections[0].entry == "new::man"
    assert not upload.hints.guessed


def test_where_nothing_tells_which_the_match_is_a_guess():
    assert reopened(men("new"), men("old"), "old::man")[0].hints.guessed == {"Man"}
    assert not reopened(men("old"), men("old"), "old::man")[0].hints.guessed


def test_a_faction_that_is_gone_keeps_its_name_and_returns_by_it():
    def with_only(key, name):
        faction = catalogue_file(key, unit("squad", entry("bow", pts=2), pts=10), name=name)
        return read_files({"system.json": system_file(), "faction.json": faction})

    _, report = reopened(with_only("blues", "Blues"))
    game = data_of(with_only("new-id", "Reds"))
    as_json = json.dumps(write_roster(report.tree.roster, game, "skirmish")).encode()

    assert "no faction “Reds”" in describe_unmatched(report.unmatched[0])
    for saved in (write_ros(report), as_json):
        [again] = read_roster_file(saved).match_to(game).forces
        assert (again.faction, again.faction_label) == ("new-id", "")


def test_an_export_too_large_to_open_leaves_out_the_rules_text():
    rule = "rules", {"id": "r", "name": "Long", "description": "Words. " * 3_000}
    game = battlescribe(unit("squad", rule, pts=1))

    few, many = (write_ros(judge(game, *["squad"] * count)) for count in (2, 1_100))

    assert b"Words." in few and b"Words." not in many
    assert read_roster_file(many).stated_costs == {"pts": 1_100}
