"""Flames of War: the rule index, and the odds for Warriors."""

import pytest

pytestmark = pytest.mark.django_db

GAME = "flames-of-war-4"


@pytest.fixture
def listed(client):
    def listed(route, **query):
        page = client.get(f"/api/v1/games/{GAME}/{route}/", query).json()
        results = page["results"]
        while page["next"]:
            page = client.get(page["next"]).json()
            results += page["results"]
        return results

    return listed


def chances(answer):
    return {outcome["name"]: outcome["probability"] for outcome in answer["outcomes"]}


def test_all_six_warriors_are_listed_as_upgrades(listed):
    assert sorted(warrior["name"] for warrior in listed("upgrades", kind="warrior")) == [
        "George S. Patton",
        "Hermann Dropmann",
        "Kurt Knispel",
        "Lafayette Pool",
        "Norman Cota",
        "Wilhelm Bäder",
    ]


@pytest.mark.parametrize(
    ("rule", "units"),
    [
        ("fow4.higher-command", ["George S. Patton"]),
        ("fow4.warrior.pool", ["Lafayette Pool", "Sherman HQ", "Sherman Platoon"]),
        ("fow4.warrior.knispel", ["Kurt Knispel", "Tiger Platoon"]),
    ],
)
def test_a_warriors_rule_lists_only_the_units_that_can_have_it(client, rule, units):
    found = client.get(f"/api/v1/games/{GAME}/rules/{rule}/").json()["units"]

    assert sorted(unit["name"] for unit in found) == units


def test_the_index_has_every_handbook_under_its_theatre(listed):
    books = [rule for rule in listed("rules") if rule["key"].startswith("fow4.book.")]

    pages = {}
    for book in sorted(books, key=lambda book: int(book["page"])):
        pages.setdefault(*book["tags"]["Theatre"], []).append(int(book["page"]))
    assert pages == {
        "Western Front": [5, 9, 11, 15, 17, 21, 23, 26, 29, 31],
        "Eastern Front": [34, 38, 42, 44],
        "Early-War": [47, 51, 54, 57, 61],
        "Pacific War": [64, 65],
    }
    assert sum("Warriors are on p." in book["text"] for book in books) == 17


def test_a_search_for_a_nation_gives_its_handbooks_and_pages(listed):
    found = {rule["name"]: rule["text"] for rule in listed("rules", search="Finland")}

    assert found.keys() == {"Grey Wolf", "Rising Sun"}
    assert "Finland (p. 39)" in found["Grey Wolf"]
    assert "Finland (p. 60)" in found["Rising Sun"]


def test_germany_is_in_thirteen_handbooks(listed):
    found = listed("rules", search="Germany")

    assert ["Germany" in rule["tags"]["Nation"] for rule in found] == [True] * 13


def test_woodsmen_is_retired_with_mission_tactics(listed):
    found = listed("rules", search="Woodsmen")

    assert [(rule["key"], rule["status"]) for rule in found] == [
        ("fow4.mission-tactics", "retired")
    ]


def test_each_retired_rule_says_what_holds_instead(listed):
    retired = [rule for rule in listed("rules") if rule["status"] == "retired"]

    assert {rule["key"]: bool(rule["replaced_by"]) for rule in retired} == {
        "fow4.mission-tactics": True,
        "fow4.always-attacks-defends": True,
        "fow4.recon": True,
    }


@pytest.mark.parametrize(("distance", "dies"), [(6, "1/3"), (7, "1")])
def test_a_warrior_survives_only_with_a_team_within_six_inches(odds, distance, dies):
    assert chances(odds(GAME, "fow4.killing-warriors", distance=distance))["Dies"] == dies


@pytest.mark.parametrize(("inputs", "survives"), [({"times": 3}, "2/3"), ({"attackers": 2}, "4/9")])
def test_a_warrior_rolls_once_for_each_unit_that_destroys_him(odds, inputs, survives):
    assert chances(odds(GAME, "fow4.roll-once", **inputs))["Survives"] == survives


@pytest.mark.parametrize(
    ("warrior", "unit", "chance"), [(3, 4, "2/3"), (4, 3, "2/3"), (4, 4, "1/2")]
)
def test_a_joint_assault_counterattacks_on_the_better_score(odds, warrior, unit, chance):
    answer = odds(GAME, "fow4.joint-assault", needs=warrior, other_needs=unit)

    assert chances(answer)["Counterattacks"] == chance


def test_an_infantry_warrior_cannot_assault_with_tanks(client):
    reply = client.get(f"/api/v1/games/{GAME}/rules/fow4.joint-assault/odds/?mixed_types=true")

    assert reply.status_code == 400
    assert "of his own type" in reply.json()["error"]["message"]


def test_the_sample_shot_must_hit_beat_the_save_and_pass_firepower(odds):
    answer = odds(GAME, "fow4.shooting", to_hit=4, save=3, to_wound=6)

    assert chances(answer) == {"0 casualties": "35/36", "1 casualty": "1/36"}
