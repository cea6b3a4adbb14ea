"""Texts and PDFs sent to an event that cannot be read, or only in part."""

import lxml.html
import pytest

from tests.armybuilder.api.callers import file
from tests.armybuilder.events.actions import decide, table, upload
from tests.armybuilder.events.conftest import plan
from tests.armybuilder.pasting.moor import FOREIGN, LEGAL, LETTER, ODD, pdf_of
from tests.armybuilder.printouts.raids import pages_of
from tests.drafts import text_of


@pytest.fixture
def event(organiser):
    return organiser.event(game="moor", limit=200, lines=[])


def change(organiser, event, **terms):
    organiser.ask("put", f"events/{event['id']}/", plan(**{"lines": []} | terms))
    return table(organiser, event)[0]


def test_a_text_that_cannot_be_read_is_kept_to_be_judged_by_eye(event, organiser, client):
    url, form = f"/events/{event['id']}/enter/", {"player": "Ann", "text": FOREIGN}
    assert "could not be read" in client.post(url, form | {"check": ""}).text

    client.post(url, form)

    (row,) = table(organiser, event)
    found = (row["verdict"], row["flagged"], row["unreadable"], row["total"])
    assert found == ("unverified", True, True, None)
    assert "Zorblax (300 points)" in text_of(organiser.pages.get(row["url"]))
    assert "Zorblax" in pages_of(organiser.api.get(f"/api/v1/events/{event['id']}/pdf/").content)[0]
    assert decide(organiser, event, row, "accepted")["waiver"] == "Judged by eye."
    row = change(organiser, event, limit=500)
    assert (row["unreadable"], row["flagged"]) == (True, False)


def test_a_scan_is_kept_for_the_organiser_alone_and_gives_way_to_a_roster(event, organiser, client):
    scan = pdf_of("")
    files = {"Ann.pdf": scan, "Bob.pdf": scan, "Bob.txt": LEGAL.encode(), "Cy.ros": b"Hello"}

    results = upload(organiser, event, *(file(*each) for each in files.items()))

    codes = [result.get("error", {}).get("code") for result in results]
    assert codes == [None, "same_player", None, "not_a_roster"]
    row = change(organiser, event, limit=500, public_from="2020-01-01T00:00:00Z")
    assert row["unreadable"] and organiser.pages.get(f"{row['url']}sent.pdf").content == scan
    assert client.get(f"{row['url']}sent.pdf").status_code == 403


def test_the_organiser_settles_a_line_and_that_outlasts_a_recheck(event, organiser, client):
    client.post(
        f"/events/{event['id']}/enter/", {"player": "Ann", "text": ODD.replace("105", "80")}
    )
    row = change(organiser, event, limit=150)
    assert (row["verdict"], row["open_lines"]) == ("unverified", 1)
    url = f"{row['url']}lines/"
    (field,) = lxml.html.fromstring(organiser.pages.get(url).text).xpath("//td//select/@name")
    form = {"receipt": row["receipt"], field: "ignore"}

    assert organiser.pages.post(url, form).context["review"]["verdict"] == "legal"
    assert table(organiser, event) == [row]
    assert client.post(url, form | {"save": ""}).status_code == 403
    assert organiser.pages.post(url, form | {"save": ""}).status_code == 302
    assert organiser.pages.post(url, form | {"save": ""}).status_code == 409

    row = change(organiser, event, limit=100)
    assert (row["verdict"], row["open_lines"], row["flagged"]) == ("legal", 0, False)


def test_a_line_in_doubt_is_read_again_under_new_house_rules(event, organiser):
    organiser.ask("post", f"events/{event['id']}/submissions/", {"text": ODD})
    kelpie = {"action": "add_unit", "what": "Kelpie", "amount": 25, "where": "Scouts"}

    row = change(organiser, event, lines=[kelpie])

    assert (row["verdict"], row["total"], row["open_lines"]) == ("legal", 105, 0)


def test_another_games_list_is_refused_but_one_name_from_it_is_not_enough(organiser):
    route = f"events/{organiser.event(game='flames-of-war-4', lines=[])['id']}/submissions/"

    assert organiser.refused("post", route, {"text": LEGAL}) == "wrong_game"
    assert organiser.ask("post", route, {"text": f"Laird (50 points)\n{LETTER}"})["unreadable"]
