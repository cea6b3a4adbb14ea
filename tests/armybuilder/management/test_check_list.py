import json

import pytest

from tests.rosters import army, force, pick
from tests.sites import Site

SQUAD = pick("Heer Grenadier Squad", "Regular", pick("Rifleman", count=5))
OFFICER = pick("Platoon Commander", "Regular")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("empty-home"))
    for name, picks in {"legal": [OFFICER, SQUAD, SQUAD], "short": [OFFICER, SQUAD]}.items():
        roster = army("bolt-action-3", force("Rifle Platoon", "Germany", *picks))
        (site.home / f"{name}.json").write_text(json.dumps(roster))
    (site.home / "broken.json").write_text('{\n"forces": [')
    return site


def test_a_legal_list_is_checked_on_an_empty_home_and_exported(site):
    result = site.run("check_list", "legal.json", "--export", "rosz", "--to", "out")
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.splitlines() == [
        "legal.json: legal, 130 pts, 3 Order dice",
        "  Wrote out/legal.rosz. BattleScribe's format cannot hold the release that the list is "
        "pinned to.",
    ]
    report = json.loads(site.run("check_list", "out/legal.rosz", "--json").stdout)
    assert report["costs"] == report["stated_costs"] == {"pts": 130, "Order dice": 3}


def test_any_list_that_is_not_legal_makes_the_status_1(site):
    result = site.run("check_list", "short.json", "legal.json")
    assert result.returncode == 1
    assert "violation: Rifle Platoon has 1 × Infantry squad; it needs at least 2." in result.stdout


def test_an_unreadable_file_makes_the_status_2_and_spoils_no_other(site):
    result = site.run("check_list", "broken.json", "absent.json", "short.json", "--json")
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert (result.returncode, result.stderr) == (2, "")
    assert [(line["file"], line.get("verdict") or line["error"]["code"]) for line in lines] == [
        ("broken.json", "malformed_file"),
        ("absent.json", "unreadable"),
        ("short.json", "illegal"),
    ]
    assert lines[0]["error"]["message"].startswith("line 2")


def test_a_name_that_the_output_cannot_encode_is_escaped(site):
    (site.home / "Husaria Żółkiewskiego.json").write_bytes((site.home / "legal.json").read_bytes())
    windows = Site(site.home, PYTHONIOENCODING="cp1252")

    result = windows.run("check_list", "Husaria Żółkiewskiego.json", encoding="cp1252")

    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.startswith("Husaria \\u017bó\\u0142kiewskiego.json: legal")
