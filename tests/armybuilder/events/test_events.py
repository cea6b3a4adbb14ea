import csv
import io
import json
from datetime import UTC, datetime
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from armybuilder.events.models import Event, Receipt
from tests.armybuilder.events.conftest import Person, hours, plan
from tests.armybuilder.events.open_event import GAME, ILLEGAL, legal, rifles, soviets
from tests.armybuilder.events.test_house_rules import CHEAP, saved
from tests.armybuilder.takeaway.raids import pages_of
from units.formats.archives import zipped


def file_of(roster, name="list.json"):
    return SimpleUploadedFile(name, json.dumps(roster).encode())


def upload(organiser, event, *files):
    route = f"/api/v1/events/{event['id']}/submissions/batch/"
    return organiser.api.post(route, {"file": files}).json()["results"]


def table(person, event):
    return person.ask("get", f"events/{event['id']}/submissions/")["results"]


def decide(organiser, event, entry, status, note="", **more):
    route = f"events/{event['id']}/submissions/{entry['id']}/decision/"
    body = {"status": status, "note": note, **more}
    return organiser.api.put(f"/api/v1/{route}", body, "application/json").json()


def test_an_event_sets_the_limit_whatever_the_list_says(event, organiser, check):
    for each in (event, organiser.event(points=None)):
        assert check(soviets(limits={"pts": 5}), event=each["id"])["verdict"] == "legal"
    for reason, roster in ILLEGAL.items():
        report = check(roster | {"limits": {"pts": 5000}}, event=event["id"], fixes=True)
        messages = [found["message"] for found in report["violations"]]
        assert [reason in message for message in messages] == [True], messages


def test_a_faction_that_the_event_leaves_out_is_a_violation(organiser, check):
    event = organiser.event(factions=["germany", "Japan"], lines=[])
    report = check(soviets(), event=event["id"], fixes=True, additions=True)
    assert [found["message"] for found in report["violations"]] == [
        "Rifle Platoon: Spring Open does not allow Soviet Union. It allows Germany, Japan."
    ]
    route = f"events/{event['id']}/lists/"
    assert organiser.refused("post", route, {"faction": "Soviet Union"}) == "invalid_request"
    assert organiser.ask("post", route, {"faction": "Japan"})["report"]["limits"] == {"pts": 1000}


def test_a_house_ruled_list_passes_only_where_its_rules_are_allowed(organiser, player, check):
    rules = player.house_rules(CHEAP)
    body = {"list": saved(player, soviets(house_rules=rules["id"])).pk}
    events = organiser.event(house_rules=rules["id"]), organiser.event()

    allowed, barred = (player.ask("post", f"events/{e['id']}/submissions/", body) for e in events)

    assert (allowed["verdict"], allowed["points"]) == ("legal", 40)
    assert (barred["verdict"], barred["points"]) == ("illegal", 100)
    assert barred["reasons"] == [
        "The army: Built with the house rules “Club night”, version 1, "
        "which Spring Open does not allow."
    ]
    report = check(soviets(house_rules=rules["id"]), event=events[1]["id"], fixes=True)
    assert [found["message"] for found in report["violations"]] == barred["reasons"]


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


def test_players_see_each_others_lists_only_from_the_stated_time(organiser, player, rival, client):
    event = organiser.event(public_from=hours(2))
    entry = player.submit(event, soviets(name="Secret plan"))
    decide(organiser, event, entry, "returned", "Private word")
    route, page = f"events/{event['id']}/", f"/events/{event['id']}/lists/{entry['id']}/"

    assert table(rival, event) == []
    assert rival.refused("get", f"{route}submissions/{entry['id']}/", status=404) == "not_found"
    assert entry["id"] not in client.get(f"/{route}").text
    assert client.get(page).status_code == 404

    organiser.ask("put", route, plan(public_from=hours(-1)))

    assert [(row["name"], row["decisions"]) for row in table(rival, event)] == [("Secret plan", [])]
    shown = client.get(page).text
    assert "Secret plan" in shown and "Private word" not in shown
    assert rival.refused("delete", f"{route}submissions/{entry['id']}/", status=403) == "forbidden"


def test_only_the_organiser_runs_the_event(event, player, client):
    entry, route = player.submit(event, soviets()), f"events/{event['id']}/"
    for method, path, body in (
        ("put", "", plan()),
        ("delete", "", None),
        ("put", "lock/", {"locked": True}),
        ("get", "csv/", None),
        ("get", "pdf/", None),
        ("put", f"submissions/{entry['id']}/decision/", {"status": "accepted"}),
    ):
        assert player.refused(method, route + path, body, 403) == "forbidden"
    for browser in (player.pages, client):
        gets = [browser.get(f"/{route}{path}") for path in ("lists.csv", "lists.pdf")]
        posts = [browser.post(f"/{route}{path}/") for path in ("upload", "lock", "delete")]
        assert [response.status_code for response in (*gets, *posts)] == [403] * 5


def test_after_the_deadline_only_a_list_sent_back_is_replaced(event, organiser, player):
    entry, route = player.submit(event, soviets()), f"events/{event['id']}/"
    again = ("post", f"{route}submissions/", {"roster": soviets()})
    organiser.ask("put", route, plan(deadline=hours(-1)))
    assert player.refused(*again) == "event_closed"
    assert player.refused("delete", f"{route}submissions/{entry['id']}/") == "event_closed"

    decide(organiser, event, entry, "returned", "Name your officer.")
    organiser.ask("put", f"{route}lock/", {"locked": True})
    assert player.refused(*again) == "event_closed"
    organiser.ask("put", f"{route}lock/", {"locked": False})

    assert "Name your officer." in player.pages.get(f"/{route}").text
    assert player.ask(*again)["status"] == "submitted"
    assert player.refused(*again) == "event_closed"


def test_a_waiver_is_recorded_and_covers_only_the_list_that_was_seen(event, organiser, player):
    first = player.submit(event, soviets(rifles(1)))
    assert decide(organiser, event, first, "accepted")["error"]["code"] == "note_needed"

    waived = decide(organiser, event, first, "accepted", "Lost in the post.")
    second = player.submit(event, soviets(rifles(5)))
    late = decide(organiser, event, first, "accepted", "Fine.", receipt=first["receipt"])

    assert (waived["verdict"], waived["flagged"]) == ("illegal", False)
    assert (second["flagged"], second["waiver"]) == (True, "")
    assert [past["note"] for past in second["decisions"]] == ["Lost in the post."]
    assert late["error"]["code"] == "stale_edit"


def test_changing_the_rules_checks_every_list_again(event, organiser, player, rival):
    first = player.submit(event, soviets(rifles(3)))
    decide(organiser, event, first, "accepted")
    rival.submit(event, soviets(costs={"pts": 1}))
    route = f"events/{event['id']}/"

    organiser.ask("put", route, plan(name="Renamed"))
    assert table(organiser, event)[0]["receipt"] == first["receipt"]
    organiser.ask("put", route, plan(lines=[{"action": "cap", "what": "Rifle Squad", "amount": 2}]))

    rows = [(row["verdict"], row["flagged"], row["status"]) for row in table(organiser, event)]
    assert rows == [("illegal", True, "submitted"), ("legal", True, "submitted")]
    old = player.ask("get", f"receipts/{first['receipt']}/")
    assert (old["fate"], old["report"]["verdict"]) == ("replaced", "legal")


def test_a_bad_file_stops_no_other_and_a_players_file_replaces_their_last(event, organiser):
    upload(organiser, event, file_of(soviets(), "Table 1.json"))
    results = upload(
        organiser,
        event,
        SimpleUploadedFile("photo.rosz", b"%PDF-1.7"),
        file_of({"game": "epic-40k", "forces": []}),
        file_of(soviets(rifles(3)), "table 1.json"),
        file_of(soviets(), "Table 1.rosz"),
    )

    codes = [result.get("error", {}).get("code") for result in results]
    assert codes == ["pdf_not_roster", "wrong_game", None, "same_player"]
    assert [(row["player"], row["points"]) for row in table(organiser, event)] == [("table 1", 135)]


@pytest.mark.parametrize(("stated", "flagged"), [(40, False), (100, False), (99, True)])
def test_a_stated_total_is_honest_with_or_without_house_prices(organiser, stated, flagged):
    event = organiser.event(lines=[CHEAP])
    assert organiser.submit(event, soviets(costs={"pts": stated}))["flagged"] is flagged


def test_csv_cells_stay_text(event, organiser):
    upload(organiser, event, file_of(soviets(name=' @SUM(1,"2")'), "=1+1.json"))
    text = organiser.pages.get(f"/events/{event['id']}/lists.csv").content.decode("utf-8-sig")
    (row,) = csv.DictReader(io.StringIO(text))
    assert (row["player"], row["list"], row["points"]) == ("'=1+1", '\' @SUM(1,"2")', "100")


def test_the_pdf_holds_more_than_typst_is_given_at_once(event, organiser, monkeypatch):
    monkeypatch.setattr("armybuilder.takeaway.typesetting.MOST_BYTES", 15_000)
    rosters = [legal(1), soviets(), soviets(costs={"pts": 1}), legal(5)]
    upload(organiser, event, *(file_of(r, f"Table {n}.json") for n, r in enumerate(rosters)))

    pdf = organiser.api.get(f"/api/v1/events/{event['id']}/pdf/?form=full").content

    pages = pages_of(pdf)
    starts = [page for page in pages if page.startswith("Table")]
    assert [page[:7] for page in starts] == ["Table 0", "Table 1", "Table 2", "Table 3"]
    assert ["Flagged" in page for page in starts] == [False, False, True, False]
    assert len(pages) == sum(int(page.split()[-1]) for page in starts) > 4


def zip_of(files, name="lists.zip"):
    return SimpleUploadedFile(name, zipped(files))


def test_a_zip_of_rosters_is_a_list_for_each_and_a_zip_of_one_is_its_players(event, organiser):
    roster = json.dumps(soviets()).encode()
    names = ("sent/Table 1.json", "Table 2/list.json", "Table 3/list.json", "__MACOSX/._x.json")
    bundle = dict.fromkeys(names, roster) | {"Table 4.rosz": zipped({"a.ros": roster})}
    alone = zip_of({"list.json": roster, "note.txt": b"Hello"}, "Table 5.zip")

    results = upload(organiser, event, zip_of(bundle | {"scan.pdf": b"%PDF-1.7"}), alone)

    found = [r["error"]["code"] if "error" in r else r["submission"]["player"] for r in results]
    assert found[:3] == ["Table 1", "Table 2/list", "Table 3/list"]
    assert found[3:] == ["Table 4", "pdf_not_roster", "Table 5"]


@pytest.mark.parametrize(("limit", "most"), [("MOST_FILES", 2), ("MOST_UNZIPPED", 500)])
def test_a_zip_over_a_limit_adds_no_list(event, organiser, monkeypatch, limit, most):
    monkeypatch.setattr(f"armybuilder.events.bundles.{limit}", most)
    bundle = zip_of({f"{n}.json": json.dumps(soviets()).encode() for n in range(3)})

    answer = organiser.api.post(
        f"/api/v1/events/{event['id']}/submissions/batch/", {"file": bundle}
    )

    assert (answer.json()["error"]["code"], table(organiser, event)) == ("too_large", [])


def test_a_ban_on_flamethrowers_catches_the_team_and_a_squads_own(organiser):
    event = organiser.event(lines=[{"action": "ban", "what": "flamethrowers"}])
    armed = [roster for reason, roster in ILLEGAL.items() if "Flamethrower" in reason]

    verdicts = [organiser.submit(event, roster)["verdict"] for roster in (*armed, legal(2))]

    assert verdicts == ["illegal", "illegal", "legal"]


@pytest.mark.parametrize(
    ("line", "sentence"),
    [
        ({"action": "cap", "what": "armoured platoons"}, "At most 2 × Armoured Platoon"),
        ({"action": "ban", "what": "Armoured Platoons"}, "No Armoured Platoon"),
        ({"action": "ban", "what": "flamethrowers", "kind": "entry"}, "No Flamethrower"),
        ({"action": "ban", "what": "United States"}, "No United States"),
    ],
)
def test_a_line_may_name_its_subject_in_the_plural(organiser, line, sentence):
    assert organiser.event(lines=[line | {"amount": 2}])["lines"][0]["sentence"] == sentence


def test_the_table_takes_no_more_queries_for_more_lists(event, organiser):
    def queries():
        with CaptureQueriesContext(connection) as made:
            for path in ("", "lists.csv"):
                assert organiser.pages.get(f"/events/{event['id']}/{path}").status_code == 200
            table(organiser, event)
        return len(made)

    upload(organiser, event, file_of(soviets()))
    few = queries()
    upload(organiser, event, *(file_of(legal(n), f"{n}.json") for n in range(8)))
    assert queries() == few


def test_a_guests_submission_follows_them_into_an_account(event, player, client):
    form = {"player": "Table 1", "file": file_of(soviets())}
    assert client.post(f"/events/{event['id']}/enter/", form).status_code == 302
    player.user.set_password("a long password")
    player.user.save()

    client.post("/accounts/login/", {"login": "player", "password": "a long password"})

    assert [row["player"] for row in table(player, event)] == ["Table 1"]


def test_withdrawing_or_deleting_leaves_the_receipts(event, organiser, player, rival):
    mine, theirs = player.submit(event, soviets()), rival.submit(event, soviets())
    player.ask("delete", f"events/{event['id']}/submissions/{mine['id']}/")
    leaver = Person("leaver")
    left = leaver.submit(event, soviets())
    leaver.user.delete()
    organiser.user.delete()
    fates = [player.ask("get", f"receipts/{e['receipt']}/")["fate"] for e in (mine, left, theirs)]
    assert fates == ["withdrawn", "withdrawn", "standing"]


def test_the_forms_deadline_is_in_the_events_time_zone(organiser):
    release = organiser.pages.get(f"/events/new/?game={GAME}").context["form"].release_id
    form = {"name": "Open", "game": GAME, "release": release, "time_zone": "Pacific/Auckland"}

    skipped = organiser.pages.post("/events/new/", form | {"deadline": "2027-09-26T02:30"})
    made = organiser.pages.post("/events/new/", form | {"deadline": "2027-01-10T18:00"})

    assert skipped.status_code == 400
    assert Event.objects.get().deadline == datetime(2027, 1, 10, 5, tzinfo=UTC)
    assert "10 Jan 2027, 18:00 (Pacific/Auckland)" in organiser.pages.get(made.url).text
    assert 'value="2027-01-10T18:00"' in organiser.pages.get(f"{made.url}edit/").text


@pytest.mark.parametrize(
    "fields",
    [
        {"deadline": "2027-01-10T18:00:00"},
        {"deadline": "9999-12-31T23:59:59-12:00"},
        {"public_from": "0001-01-01T00:00:00Z"},
        {"time_zone": "Middle/Earth"},
        {"points": 1e300},
        {"name": "\x01"},
        {"factions": ["Atlantis"]},
        {"line": []},
    ],
)
def test_an_event_that_makes_no_sense_is_refused(organiser, fields):
    body = {"game": GAME, **plan(**fields)}
    assert organiser.refused("post", "events/", body) == "invalid_request"
