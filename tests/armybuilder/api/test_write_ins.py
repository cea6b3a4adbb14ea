import pytest

from tests.armybuilder.api.callers import refusal

KITCHEN = {"name": "Kitchen", "costs": {"pts": 25}, "stats": {"Crew": "2"}}


def test_a_write_in_is_made_read_and_edited(player, saved):
    add = {"action": "add_write_in", "part": "first", "write_in": KITCHEN}
    added = player.post(f"{saved}edits/", add).json()["added"]
    change = add | {"action": "change_write_in", "part": added}
    change["write_in"] = KITCHEN | {"costs": {"pts": 7.5, "Order dice": 0}}
    player.post(f"{saved}edits/", {"edits": [change]})

    roster = player.read(saved)["roster"]
    report = player.post("check/", roster).json()

    written = {"entry": "write-in", "id": added, "write_in": change["write_in"]}
    assert roster["forces"][0]["selections"][-1] == written
    unit = report["forces"][0]["selections"][-1]
    assert (unit["name"], unit["write_in"]) == ("Kitchen (write-in)", True)
    assert (unit["costs"], unit["profiles"][0]["stats"]) == ({"pts": 7.5}, {"Crew": "2"})
    assert (report["unchecked"][0]["id"], report["unchecked"][0]["name"]) == (added, "Kitchen")


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        ({}, "write_in: This is required."),
        ({"write_in": "Kitchen"}, "write_in: This must be a JSON object."),
        ({"write_in": {"costs": {}}}, "write_in/name: A write-in needs a name."),
        ({"write_in": KITCHEN, "action": "change_write_in"}, "part: That is not a write-in."),
    ],
)
def test_a_faulty_write_in_is_refused(player, saved, edit, message):
    edit = {"action": "add_write_in", "part": "first"} | edit

    assert refusal(player.post(f"{saved}edits/", edit, expect=400)) == ("invalid_edit", message)
