"""What was stored with a release opens, whole, in every later one.

Each numbered folder is frozen: add a new one for a new format, and never edit an old one.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.sites import Site

FIRST = Path(__file__).parent / "1"
ADDRESSES = json.loads((FIRST / "addresses.json").read_text())


@pytest.fixture(scope="module", params=["database.sql", "backup.zip"])
def site(request, tmp_path_factory):
    site, stored = Site(tmp_path_factory.mktemp("stored")), FIRST / request.param
    if stored.suffix == ".zip":
        assert site.run("restore", stored).returncode == 0
    else:
        with closing(sqlite3.connect(site.home / "armybuilder.sqlite3")) as database:
            database.executescript(stored.read_text(encoding="utf-8"))
    with site:
        yield site


def get(site, path):
    request = Request(site.url + path, headers={"Authorization": f"Bearer {ADDRESSES['token']}"})
    with build_opener(ProxyHandler({})).open(request) as response:
        return response.read().decode()


def api(site, path):
    return json.loads(get(site, "/api/v1/" + path.format(**ADDRESSES)))


def test_a_database_keeps_its_list_on_its_release_with_its_history(site):
    army = api(site, "lists/{list}/")
    assert army["roster"] == json.loads((FIRST / "list.json").read_text(encoding="utf-8"))
    assert (army["report"]["verdict"], army["report"]["costs"]) == ("legal", {"pts": 137})
    assert len(api(site, "lists/{list}/versions/")["results"]) == 2
    assert "Les Écorcheurs" in get(site, ADDRESSES["share"])


def test_a_database_keeps_its_house_rules_event_and_receipt(site):
    assert api(site, "house-rules/{house_rules}/")["name"] == "Cheap bows"
    assert [row["player"] for row in api(site, "events/{event}/submissions/")["results"]] == [
        "Player"
    ]
    assert api(site, "receipts/{receipt}/")["report"]["costs"] == {"pts": 135}
    assert "Les Écorcheurs" in get(site, f"/receipts/{ADDRESSES['receipt']}/")


def test_a_pack_and_list_files_open(site):
    def total(name, *options):
        return json.loads(site.run("check_list", FIRST / name, "--json", *options).stdout)["costs"]

    assert total("list.json") == {"pts": 137}  # It names its release.
    assert total("list.ros") == {"pts": 142}  # A maintainer has since raised a price.
    assert site.run("import_game", FIRST / "pack", "--slug", "again").returncode == 0
    assert total("list.ros", "--game", "again") == {"pts": 137}
