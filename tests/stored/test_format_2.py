"""What the second release stored opens, whole."""

import json

import pytest

from tests.stored.samples import SampleSite


@pytest.fixture(scope="module", params=["open_database", "restore_backup"])
def site(request, tmp_path_factory):
    site = SampleSite(tmp_path_factory.mktemp("stored"), 2)
    getattr(site, request.param)()
    with site:
        yield site


def test_a_list_keeps_its_release_its_write_in_and_its_leader(site):
    army = site.api("lists/{list}/")

    assert army["roster"] == json.loads(site.read("list.json"))
    assert (army["report"]["verdict"], army["report"]["costs"]) == ("unverified", {"pts": 147})
    assert site.api("lists/{list}/upgrade/")["upgrade"]["new_total"] == 152
    assert "Sleuth Hound" in site.get("{share}")


def test_each_version_is_rebuilt_from_its_delta(site):
    rosters = [site.get(f"/api/v1/lists/{{list}}/versions/{n}/") for n in (1, 2, 3, 4)]

    assert ["Les Écorcheurs" in roster for roster in rosters] == [False, True, True, True]
    assert ["Sleuth Hound" in roster for roster in rosters] == [False, False, False, True]


def test_an_event_keeps_its_rules_and_every_kind_of_entry(site):
    lines = site.api("house-rules/{house_rules}/")["lines"]
    entries = site.api("events/{event}/submissions/")["results"]

    assert [line["action"] for line in lines] == ["price", "cap", "cap_each", "require"]
    assert [(entry["player"], entry["total"], entry["unreadable"]) for entry in entries] == [
        ("Player", 145, False),
        ("Talker", None, True),
        ("Typist", 97, False),
    ]
    assert site.api("receipts/{receipt}/")["report"]["costs"] == {"pts": 145}
    assert "Les Écorcheurs" in site.get("/receipts/{receipt}/")


def test_a_collection_and_a_games_source_are_kept(site):
    owned = site.api("collection/border-raid/reivers/")["collection"]

    assert owned == {"Headman": 1, "Raiders": 12}
    assert "Updates are paused" in site.get("/games/border-raid/")


def test_a_pack_and_list_files_open(site):
    assert site.price_file("list.json") == 147  # It names its release.
    assert site.run("import_game", site.sample / "pack", "--slug", "again").returncode == 0
    assert site.price_file("list.ros", "--game", "again") == 147
    assert site.price_file("list.txt", "--game", "again") == 147
