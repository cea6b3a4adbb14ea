import json

import pytest

from armybuilder.api import spooling
from armybuilder.api.views import games
from armybuilder.common.environment import Rate
from armybuilder.lists.models import ArmyList
from tests.armybuilder.api.callers import refusal

pytestmark = pytest.mark.usefixtures("realm")
UNITS = "games/realm/units/"
ROSTER = {"game": "realm", "forces": [{"entry": "Army", "faction": "Reds"}]}


def test_without_detail_a_unit_has_only_what_finds_it(stranger):
    assert stranger.read(UNITS, detail="false", search="scuots")["results"] == [
        {
            "key": "scouts",
            "name": "Scouts",
            "faction": "reds",
            "category": {"key": "troops", "name": "Troops"},
            "prices": [{"cost_type": "pts", "rating": None, "value": 45, "sample": False}],
        }
    ]


def test_a_datasheet_has_the_wargear_of_its_models(stranger):
    sheet = stranger.read(f"{UNITS}archers/")

    assert sheet["costs"] == {"pts": 20}
    assert sheet["sizes"] == [{"models": n, "costs": {"pts": n * 10}} for n in (2, 3, 4)]
    assert sorted(profile["name"] for profile in sheet["profiles"]) == ["Archer", "Longbow"]
    assert [(o["group"], o["name"], o["count"]) for o in sheet["options"]] == [
        ("", "Archer", 2),
        ("", "Horn", 0),
        ("Archer", "Bow", 1),
    ]
    assert [unit["key"] for unit in sheet["led_by"]] == ["captain"]
    stranger.get(f"{UNITS}nothing/", expect=404)


def test_a_large_page_streams_the_same_bytes_and_can_be_revalidated(client, monkeypatch):
    small = client.get(f"/api/v1/{UNITS}")
    monkeypatch.setattr(spooling, "MAX_BYTES_IN_MEMORY", 100)
    large = client.get(f"/api/v1/{UNITS}")

    assert (small.streaming, large.streaming) == (False, True)
    assert b"".join(large.streaming_content) == small.content
    assert len(json.loads(small.content)["results"]) == 6
    again = client.get(f"/api/v1/{UNITS}", headers={"If-None-Match": large["ETag"]})
    assert again.status_code == 304


def test_a_page_counts_against_the_rate_by_its_size(client, settings, clock, monkeypatch):
    settings.API_RATE = Rate(3, 60)
    size = len(client.get(f"/api/v1/{UNITS}").content)
    monkeypatch.setattr(games, "BYTES_PER_REQUEST", size)

    assert [client.get(f"/api/v1/{UNITS}").status_code for _ in "12"] == [200, 429]


def test_edits_need_no_account_and_store_nothing(stranger):
    adding = {"action": "add", "part": "forces/0", "key": "archers"}
    first = stranger.post("edits/", {"roster": ROSTER, "edits": [adding]}).json()
    horn = {"action": "toggle", "part": first["added"], "key": "horn"}
    second = stranger.post("edits/", {"roster": first["roster"], "edits": [horn]}).json()

    assert [each["report"]["costs"] for each in (first, second)] == [{"pts": 20}, {"pts": 25}]
    assert stranger.post("check/", second["roster"]).json()["costs"] == {"pts": 25}
    assert not ArmyList.objects.exists()


def test_a_list_is_built_from_nothing_in_one_request(stranger):
    edits = [
        {"action": "add_force", "faction": "reds", "key": "siege"},
        {"action": "add", "key": "catapult"},
    ]
    answer = stranger.post("edits/", {"roster": ROSTER | {"forces": []}, "edits": edits}).json()

    assert (answer["report"]["verdict"], answer["report"]["costs"]) == ("legal", {"pts": 90})


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ([], "invalid_request"),
        ({"edits": [{"action": "remove", "part": "forces/0"}]}, "invalid_request"),
        ({"roster": ROSTER}, "invalid_request"),
        ({"roster": ROSTER, "edits": [{"action": "remove", "part": "x"}]}, "not_in_list"),
        (
            {"roster": ROSTER, "edits": [{"action": "add", "part": "forces/0", "key": "x"}]},
            "unknown_entry",
        ),
    ],
)
def test_a_wrong_edit_is_refused(stranger, body, code):
    assert refusal(stranger.post("edits/", body, expect=400))[0] == code
