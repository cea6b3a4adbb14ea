"""What a first program tends to send is understood, or refused with what would be right."""

import json

import pytest

from tests.armybuilder.api.callers import refusal
from tests.rosters import army, force, pick

UNITS = "games/bolt-action-3/units/"
SQUAD = pick("Heer Infantry Squad", "Regular", pick("Rifleman", count=5), id="squad")
ROSTER = army("bolt-action-3", force("Rifle Platoon", "Germany", SQUAD, id="first"))


def edit(caller, *edits, expect=200):
    return caller.post("edits/", {"roster": ROSTER, "edits": list(edits)}, expect=expect)


@pytest.mark.parametrize(
    ("edits", "points"),
    [
        ([{"action": "add", "part": "first", "key": "platoon COMMANDER"}], 80),
        ([{"action": "set", "part": "squad", "key": "Rifleman", "amount": 8}], 80),
        ([{"action": "toggle", "part": "squad", "key": "Anti-tank Grenades"}], 60),
        ([{"action": "toggle", "part": "squad", "key": "Anti-tank Grenades"}] * 2, 50),
        ([{"action": "pick", "part": "squad", "key": "Veteran"}], 65),
        ([{"action": "pick", "part": "squad", "key": "veteran", "group": "Rating"}], 65),
        (
            [
                {"action": "add_force", "key": "Armoured Platoon", "faction": "Germany"},
                {"action": "add", "key": "Panzer VI Tiger I"},
            ],
            380,
        ),
    ],
)
def test_an_edit_takes_names_as_a_roster_does(stranger, edits, points):
    assert edit(stranger, *edits).json()["report"]["costs"]["pts"] == points


def test_a_pasted_list_is_edited_by_its_paths(stranger):
    roster = {"game": "bolt-action-3", "text": "Germany\nPlatoon Commander\nHeer Infantry Squad"}
    edits = [
        {"action": "remove", "part": "forces/0/selections/0"},
        {"action": "toggle", "part": "forces/0/selections/1", "key": "LMG"},
    ]
    answer = stranger.post("edits/", {"roster": roster, "edits": edits}).json()

    assert answer["report"]["costs"]["pts"] == 65


def test_a_saved_list_takes_names_and_logs_the_edit(player):
    route = f"lists/{player.post('lists/', ROSTER, expect=201).json()['id']}/"
    answer = player.post(f"{route}edits/", {"action": "pick", "part": "squad", "key": "Veteran"})

    assert answer.json()["total"] == 65
    assert "Heer Infantry Squad: chose Veteran" in player.results(f"{route}versions/", "change")


@pytest.mark.parametrize(
    ("wrong", "code", "start"),
    [
        ({"action": "add", "key": "medic"}, "not_in_list", "part: Give the id of a force"),
        (
            {"action": "add", "part": "Rifle Platoon", "key": "medic"},
            "not_in_list",
            "part: The list has no force or selection with the id “Rifle Platoon”.",
        ),
        (
            {"action": "add", "part": "first", "key": "Platon Comander"},
            "unknown_entry",
            "key: Rifle Platoon has no option “Platon Comander”. Did you mean “Platoon Commander”?",
        ),
        (
            {"action": "add", "part": "squad", "key": "MG42"},
            "unknown_entry",
            "key: Heer Infantry Squad has no option “MG42”. It has: ",
        ),
        (
            {"action": "pick", "part": "squad", "key": "veteran", "group": "Quality"},
            "unknown_entry",
            "group: Veteran is in no group “Quality”.",
        ),
        (
            {"action": "add_force", "key": "armoured-platoon"},
            "unknown_faction",
            "faction: Name one faction of these: Britain, ",
        ),
    ],
)
def test_a_refusal_names_the_edit_and_its_field(stranger, wrong, code, start):
    limit = {"action": "limit", "key": "pts", "amount": 500}
    found, message = refusal(edit(stranger, limit, wrong, expect=400))

    assert found == code
    assert message.startswith(f"edits/1: {start}")


def test_an_unknown_action_lists_the_actions(stranger):
    _code, message = refusal(edit(stranger, {"action": "delete", "part": "squad"}, expect=400))

    assert message.startswith("edits/0/action: This is one of: add_force, add, ")


def test_a_datasheet_is_found_by_name(stranger):
    sheet = stranger.read(f"{UNITS}platoon commander/", faction="Japan")

    assert (sheet["name"], sheet["faction"]) == ("Platoon Commander", "japan")


@pytest.mark.parametrize(("wanted", "faction"), [("Tiger I Panzer", ""), ("tiger-i", "Japan")])
def test_a_missing_datasheet_lists_the_nearest_keys(stranger, wanted, faction):
    _code, message = refusal(stranger.get(f"{UNITS}{wanted}/", expect=404, faction=faction))

    assert "The nearest keys are: tiger-i (Germany)" in message


@pytest.mark.parametrize(
    ("route", "types"),
    [
        ("check/", "application/json, text/plain, multipart/form-data"),
        ("edits/", "application/json"),
    ],
)
def test_a_body_of_the_wrong_type_is_told_the_right_ones(stranger, route, types):
    response = stranger.send("post", route, "{}", "application/x-www-form-urlencoded", expect=415)

    assert refusal(response)[1].endswith(f"Set the Content-Type header to one of: {types}.")


def test_json_sent_as_plain_text_is_read_as_json(stranger):
    response = stranger.send("post", "check/", json.dumps(ROSTER), "text/plain;charset=UTF-8")

    assert response.json()["costs"]["pts"] == 50
