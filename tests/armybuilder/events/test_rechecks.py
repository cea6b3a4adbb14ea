"""What a change to an event does to its lists."""

import pytest

from armybuilder.accounts.owners import Owner
from armybuilder.events import rechecks, services, submissions
from armybuilder.events.check import find_event
from armybuilder.events.models import Submission
from armybuilder.events.sent import Sent
from armybuilder.house_rules.models import HouseRulesVersion
from rules.engine.house_rules import Line
from rules.errors import Refusal
from tests.armybuilder.events.actions import decide, saved, table
from tests.armybuilder.events.conftest import plan
from tests.armybuilder.events.open_event import CHEAP, LINES, rifles, soviets
from units.formats.rosters.roster_json import read_roster

TWO_SQUADS = {"action": "cap", "what": "Rifle Squad", "amount": 2}


def change(organiser, event, **settings):
    settings = services.EventSettings(event.name, event.deadline, **settings)
    return services.change_event(Owner(organiser.user), event, settings)


def test_a_stale_change_saves_no_version_of_the_house_rules(event, organiser):
    stale = find_event(event["id"])
    organiser.ask("put", f"events/{event['id']}/", plan(notes="Hall B"))

    with pytest.raises(Refusal, match="changed somewhere else"):
        change(organiser, stale, lines=[Line("ban", "Sniper Team")])

    assert (HouseRulesVersion.objects.count(), find_event(stale.pk).notes) == (1, "Hall B")


def test_the_api_refuses_a_change_to_an_event_that_has_changed_since_its_etag(event, organiser):
    url = f"/api/v1/events/{event['id']}/"
    etag = organiser.api.get(url)["ETag"]

    def put(etag, **fields):
        return organiser.api.put(
            url, event | fields, "application/json", headers={"If-Match": etag}
        )

    first, second = put(etag, limit=750), put(etag, lines=[TWO_SQUADS])

    assert (first.status_code, second.status_code) == (200, 412)
    assert second.json()["error"]["code"] == "stale_edit"
    assert organiser.api.get(url).json() == first.json()
    assert put(first["ETag"], limit=500).status_code == 200


def test_a_recheck_goes_on_past_new_lists_and_another_change(event, organiser, player, rival):
    for person in (organiser, player, rival):
        person.submit(event, soviets(rifles(3)))
    changed = change(organiser, find_event(event["id"]), points=500)

    def interrupt(ids):
        yield ids[0]
        player.submit(event, soviets())
        change(organiser, find_event(event["id"]), points=120)
        yield from ids[1:]
        yield ids[0]

    rechecks.recheck_pending(changed, interrupt(rechecks.list_pending(changed)))

    rows = [(row["total"], row["verdict"], row["pending"]) for row in table(organiser, event)]
    assert rows == [(135, "illegal", False), (100, "legal", False), (135, "illegal", False)]


@pytest.mark.parametrize("is_older", [False, True])
def test_a_waiver_holds_until_a_fault_is_new_or_larger(organiser, player, is_older):
    event = organiser.event(limit=120, lines=[TWO_SQUADS])
    decide(organiser, event, player.submit(event, soviets(rifles(3))), "accepted", "Agreed.")
    if is_older:
        Submission.objects.update(faults=None, waived=None)

    def status_under(**terms):
        organiser.ask("put", f"events/{event['id']}/", plan(**terms))
        return table(organiser, event)[0]["status"]

    assert status_under(name="Renamed", limit=130, lines=[*LINES, TWO_SQUADS]) == "accepted"
    assert status_under(limit=1000, lines=[]) == "accepted"
    assert status_under(limit=120, lines=[TWO_SQUADS]) == "accepted"
    assert status_under(limit=119, lines=[TWO_SQUADS]) == "submitted"


def test_dropping_saved_house_rules_keeps_the_lists_built_under_them_legal(organiser, player):
    rules = organiser.house_rules(CHEAP)["id"]
    event = organiser.event(house_rules=rules)
    body = {"list": saved(player, soviets(house_rules=rules)).pk}
    player.ask("post", f"events/{event['id']}/submissions/", body)

    organiser.ask("put", f"events/{event['id']}/", plan())

    assert [(row["verdict"], row["total"]) for row in table(organiser, event)] == [("legal", 100)]
    assert player.ask("post", f"events/{event['id']}/submissions/", body)["verdict"] == "legal"


def test_a_renamed_events_entries_keep_their_receipts_and_show_its_new_name(organiser, player):
    terms = {"lines": [TWO_SQUADS], "factions": ["Japan"]}
    event = organiser.event(**terms)
    entry = player.submit(event, soviets(rifles(3)))

    organiser.ask("put", f"events/{event['id']}/", plan(name="Autumn Cup", **terms))

    (row,) = table(organiser, event)
    assert row == entry | {
        "reasons": [r.replace("Spring Open", "Autumn Cup") for r in entry["reasons"]]
    }
    assert "Spring Open" not in organiser.pages.get(f"/events/{event['id']}/").text
    page = player.pages.get(row["url"]).text
    assert "player · Autumn Cup" in page and "Spring Open" not in page.partition("sheet-force")[0]


def test_a_guess_made_in_reading_a_file_outlasts_a_recheck(event, organiser):
    upload = read_roster(soviets())
    upload.guessed = ("Rifleman",)
    found = find_event(event["id"])
    entry = submissions.submit(Owner(guest="g"), found, Sent(upload), "Ann", notes=False)

    organiser.ask("put", f"events/{event['id']}/", plan(limit=900))

    (row,) = table(organiser, event)
    assert (row["verdict"], row["reasons"]) == ("unverified", entry.reasons)
    assert "“Rifleman” fits more than one thing" in row["reasons"][0]
