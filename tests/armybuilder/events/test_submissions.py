import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.armybuilder.events.actions import decide, file_of, table, upload
from tests.armybuilder.events.conftest import hours, plan
from tests.armybuilder.events.open_event import CHEAP, legal, rifles, soviets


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
    assert [(row["player"], row["total"]) for row in table(organiser, event)] == [("table 1", 135)]


@pytest.mark.parametrize(("stated", "flagged"), [(40, False), (100, False), (99, True)])
def test_a_stated_total_is_honest_with_or_without_house_prices(organiser, stated, flagged):
    event = organiser.event(lines=[CHEAP])
    assert organiser.submit(event, soviets(costs={"pts": stated}))["flagged"] is flagged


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


def test_the_organisers_upload_replaces_the_entry_of_a_player_of_that_name(
    event, organiser, player, rival
):
    route = f"events/{event['id']}/submissions/"
    player.ask("post", route, {"roster": soviets(), "player": "Ann Smith"})

    upload(organiser, event, file_of(soviets(rifles(3)), "ann_smith.json"))

    assert table(organiser, event) == table(player, event)
    assert [(row["player"], row["total"]) for row in table(player, event)] == [("Ann Smith", 135)]

    rival.ask("post", route, {"roster": soviets(), "player": "ann smith"})
    (result,) = upload(organiser, event, file_of(soviets(), "Ann Smith.json"))
    assert result["error"]["code"] == "same_player"
    assert organiser.pages.get(f"/events/{event['id']}/").text.count("Same name") == 2


def test_reveal_makes_the_lists_public_at_once(event, organiser, player, rival):
    player.submit(event, soviets())
    assert table(rival, event) == []

    organiser.pages.post(f"/events/{event['id']}/reveal/")

    assert [row["player"] for row in table(rival, event)] == ["player"]
