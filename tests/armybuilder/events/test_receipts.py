import json
from pathlib import Path

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from armybuilder.events.models import Receipt
from tests.armybuilder.events.actions import file_of, saved, table
from tests.armybuilder.events.conftest import Person, hours, plan
from tests.armybuilder.events.open_event import rifles, soviets


def test_a_submission_is_frozen_and_a_replaced_receipt_says_so(event, player, client):
    army = saved(player, soviets())
    first = player.ask("post", f"events/{event['id']}/submissions/", {"list": army.pk})
    before = client.get(f"/api/v1/receipts/{first['receipt']}/").json()
    army.delete()

    second = player.submit(event, soviets(rifles(3)))

    after = client.get(f"/api/v1/receipts/{first['receipt']}/").json()
    assert (before["fate"], before["report"]["costs"]["pts"]) == ("standing", 100)
    assert after == before | {"fate": "replaced", "ended": after["ended"]}
    assert table(player, event) == [second]
    page = client.get(f"/receipts/{first['receipt']}/").text
    assert "was replaced" in page and second["receipt"] not in page


def test_reading_a_receipt_needs_no_game_data(player, client):
    army = saved(player, soviets())
    receipt = player.ask("post", f"lists/{army.pk}/receipts/")
    assert player.ask("post", f"lists/{army.pk}/receipts/") == receipt

    with CaptureQueriesContext(connection) as queries:
        page = client.get(receipt["url"]).text

    assert "100 pts" in page and f"QR code for {receipt['url']}" in page
    assert ["events_receipt" in query["sql"] for query in queries] == [True]


def test_a_receipt_as_the_first_version_stored_it_still_opens(db, client):
    stored = Path(__file__).with_name("printout_v1.json").read_text(encoding="utf-8")
    receipt = Receipt.objects.create(printout_json=stored, report_json='{"house_rules": null}')
    assert "5 × Rifleman" in client.get(receipt.get_absolute_url()).text


def test_withdrawing_or_deleting_leaves_the_receipts(event, organiser, player, rival):
    mine, theirs = player.submit(event, soviets()), rival.submit(event, soviets())
    player.ask("delete", f"events/{event['id']}/submissions/{mine['id']}/")
    leaver = Person("leaver")
    left = leaver.submit(event, soviets())
    leaver.user.delete()
    organiser.user.delete()
    fates = [player.ask("get", f"receipts/{e['receipt']}/")["fate"] for e in (mine, left, theirs)]
    assert fates == ["withdrawn", "withdrawn", "cancelled"]


def test_a_replaced_receipt_leads_on_only_to_a_list_that_its_reader_may_see(
    event, organiser, player, client
):
    def successor(browser, entry):
        found = browser.get(f"/api/v1/receipts/{entry['receipt']}/").json()["replaced_by"]
        page = browser.get(f"/receipts/{entry['receipt']}/").text
        assert browser is not client or (f"/receipts/{found}/" in page) == bool(found)
        return found

    first, route = player.submit(event, soviets()), f"events/{event['id']}/"
    organiser.ask("put", route, plan(limit=900))
    assert successor(client, first) == table(player, event)[0]["receipt"]

    second = player.submit(event, soviets(rifles(3)))
    readers = (client, player.api, organiser.api)
    assert [successor(each, first) for each in readers] == [None, *[second["receipt"]] * 2]

    organiser.ask("put", route, plan(limit=900, public_from=hours(-1)))
    assert successor(client, first) == second["receipt"]


def with_notes():
    roster = json.loads(json.dumps(soviets(notes="Secret one")))
    roster["forces"][0]["notes"] = "Secret two"
    roster["forces"][0]["selections"][0]["notes"] = "Secret three"
    return roster


def count_notes(client, receipt_id):
    pages = (client.get(f"{root}/receipts/{receipt_id}/").text for root in ("", "/api/v1"))
    return [page.count("Secret") for page in pages]


@pytest.mark.parametrize(("form", "count"), [({}, 0), ({"include_notes": "on"}, 3)])
def test_the_pages_publish_notes_only_when_asked(event, organiser, player, client, form, count):
    army = saved(player, with_notes())
    player.pages.post(f"/events/{event['id']}/enter/", form | {"player": "Ann", "list": army.pk})
    player.pages.post(f"/lists/{army.pk}/receipts/", form)
    organiser.ask("put", f"events/{event['id']}/", plan(limit=900))

    found = [count_notes(client, pk) for pk in Receipt.objects.values_list("pk", flat=True)]

    assert found == [[count, count]] * 3


def test_the_api_keeps_notes_unless_told_not_to(event, player, client):
    route, army = f"events/{event['id']}/submissions/", saved(player, with_notes())
    receipts = [
        player.submit(event, with_notes())["receipt"],
        player.api.post(f"/api/v1/{route}", {"file": file_of(with_notes())}).json()["receipt"],
        player.api.post(f"/api/v1/lists/{army.pk}/receipts/").json()["id"],
        player.ask("post", route, {"list": army.pk, "include_notes": False})["receipt"],
        player.ask("post", f"lists/{army.pk}/receipts/", {"include_notes": False})["id"],
    ]
    assert [count_notes(client, pk)[1] for pk in receipts] == [3, 3, 3, 0, 0]


def test_deleting_an_account_takes_its_name_and_notes_off_all_its_receipts(
    event, player, rival, client
):
    army, kept = saved(player, with_notes()), rival.submit(event, with_notes())["receipt"]
    own = [player.submit(event, with_notes())["receipt"] for _ in range(2)]
    own.append(player.ask("post", f"lists/{army.pk}/receipts/")["id"])
    army.delete()

    player.user.delete()

    read = [client.get(f"/api/v1/receipts/{pk}/").json() for pk in (*own, kept)]
    assert [receipt["player"] for receipt in read] == ["", "", "", "rival"]
    assert [receipt["report"]["costs"]["pts"] for receipt in read] == [100] * 4
    assert [count_notes(client, pk) for pk in (*own, kept)] == [[0, 0]] * 3 + [[3, 3]]
