import pytest

from tests.armybuilder.events.actions import decide, table
from tests.armybuilder.events.conftest import hours, plan
from tests.armybuilder.events.open_event import CHEAP, DOGS, GAME, LINES, rifles, soviets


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


@pytest.mark.parametrize(
    "fields",
    [
        {"deadline": "2027-01-10T18:00:00"},
        {"deadline": "9999-12-31T23:59:59-12:00"},
        {"public_from": "0001-01-01T00:00:00Z"},
        {"time_zone": "Middle/Earth"},
        {"limit": 1e300},
        {"name": "\x01"},
        {"factions": ["Atlantis"]},
        {"line": []},
    ],
)
def test_an_event_that_makes_no_sense_is_refused(organiser, fields):
    body = {"game": GAME, **plan(**fields)}
    assert organiser.refused("post", "events/", body) == "invalid_request"


@pytest.mark.parametrize("is_bare", [False, True])
def test_an_event_can_be_put_back_as_it_was_read(organiser, player, is_bare):
    lines = [*LINES, DOGS, {"action": "lift", "what": "Rifleman"}]
    full = {"house_rules": organiser.house_rules(CHEAP)["id"], "factions": ["Soviet Union"]}
    full |= {"lines": lines, "public_from": hours(2), "limit": 999.5}
    event = organiser.event(**{"lines": [], "limit": None} if is_bare else full)
    entry, route = player.submit(event, soviets()), f"events/{event['id']}/"
    read = organiser.ask("get", route)

    assert organiser.ask("put", route, read) == read == event
    assert organiser.ask("put", route, read | {"notes": "Hall B"}) == read | {"notes": "Hall B"}
    assert table(organiser, event) == [entry]
    assert (read["house_rules"] is None, read["house_rules_in_force"] is None) == (is_bare,) * 2


@pytest.mark.parametrize("change", [{"game": "epic-40k"}, {"locked": True}])
def test_a_put_does_not_seem_to_change_what_it_cannot(event, organiser, change):
    assert organiser.refused("put", f"events/{event['id']}/", event | change) == "invalid_request"
