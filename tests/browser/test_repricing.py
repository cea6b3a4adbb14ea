import csv
import io
import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.player import Player
from tests.sites import Site

GAME, PASSWORD = "bolt-action-3", "a long enough password"
MISSPELT = {"Commissar": "Comissar", "Anti-tank Grenades": "Anti-tnak Grenades"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A site of its own, since this changes a built-in game."""
    with Site(tmp_path_factory.mktemp("prices"), DJANGO_SUPERUSER_PASSWORD=PASSWORD) as running:
        made = running.run("createsuperuser", "--noinput", "--username=keeper", "--email=")
        assert made.returncode == 0, made.stderr
        yield running


def two_hundred_prices(download):
    """As a European Excel saves them: each one point dearer, with no keys and two slips."""
    rows = [row for row in csv.DictReader(io.StringIO(download)) if row["pts"]]
    rows = [row for row in rows if row["Faction"] in ("Soviet Union", "Common")]
    first = {*MISSPELT, "Platoon Commander", "Veteran Squad"}
    rows.sort(key=lambda row: (first.isdisjoint((row["Name"], row["Unit"])), row["Faction"] < "S"))
    out, slips = io.StringIO(), dict(MISSPELT)
    sheet = csv.writer(out, delimiter=";")
    sheet.writerows([["Spring prices"], [], ["Faction", "Unit", "Name", "Rating", "Points"]])
    for row in rows[:200]:
        name = slips.pop(row["Name"], row["Name"])
        sheet.writerow([row["Faction"], row["Unit"], name, row["Rating"], int(row["pts"]) + 1])
    return {"name": "spring.csv", "mimeType": "text/csv", "buffer": out.getvalue().encode("cp1252")}


def test_prices_are_uploaded_published_taken_up_undone_and_rolled_back(new_page):
    player, keeper = Player(new_page(PHONE)), new_page(DESKTOP)
    player.start(GAME, "Soviet Union", 160)
    for name in ("Platoon Commander", "Veteran Squad", "Veteran Squad"):
        player.add(name)
    player.sees(160, "Legal")
    list_url, first_release = player.url, player.api_report()["release"]

    keeper.goto(f"/publish/{GAME}/prices/")
    keeper.get_by_label(re.compile("Username")).fill("keeper")
    keeper.get_by_label("Password").first.fill(PASSWORD)
    keeper.keyboard.press("Enter")
    with keeper.expect_download() as download:
        keeper.get_by_role("button", name="Download CSV").click()
    assert_usable(keeper)
    sheet = two_hundred_prices(download.value.path().read_text(encoding="utf-8-sig"))
    keeper.get_by_label("Sheet", exact=True).set_input_files(sheet)
    keeper.get_by_role("button", name="Preview").click()

    expect(keeper.locator(".summary")).to_contain_text("198 to change, 0 already right, 2 left out")
    left_out = keeper.get_by_role("table", name="Rows left out")
    for name, slip in MISSPELT.items():
        expect(left_out.locator("tr", has_text=slip).locator("td").last).to_have_text(name)
    expect(
        keeper.locator("tr", has_text=re.compile(r"Veteran Squad › Rifleman\s*Soviet"))
    ).to_contain_text("13 → 14 pts")
    assert_usable(keeper)
    keeper.get_by_role("button", name="Apply 198 changes to the draft").click()

    expect(keeper.locator("#impact dd")).to_have_text(["1", "1", "1", "0"])
    expect(keeper.get_by_role("heading", name="198 changes")).to_be_visible()
    keeper.get_by_role("button", name="Publish", exact=True).click()
    expect(keeper.get_by_role("button", name="Roll back")).to_be_visible()

    player.page.goto(list_url)
    player.sees(160, "Legal")
    player.press(player.page.get_by_role("link", name="Preview the update"))
    expect(player.page.locator("#prices b")).to_have_text(["30 → 31", "65 → 70", "65 → 70"])
    player.press(player.button("Update the list"))
    player.sees(171, "Illegal")
    player.press(player.button("Undo"))
    player.sees(160, "Legal")

    keeper.get_by_role("button", name="Roll back").click()
    expect(keeper.get_by_role("status")).to_contain_text(first_release)
    assert keeper.request.get(f"/api/v1/games/{GAME}/").json()["release"] == first_release
    player.page.goto(list_url)
    expect(player.page.locator("#upgrade")).to_have_count(0)
