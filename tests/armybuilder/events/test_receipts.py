from pathlib import Path

from django.db import connection
from django.test.utils import CaptureQueriesContext

from armybuilder.events.models import Receipt
from tests.armybuilder.events.actions import saved, table
from tests.armybuilder.events.conftest import Person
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
    assert fates == ["withdrawn", "withdrawn", "standing"]
