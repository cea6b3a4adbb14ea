from armybuilder.lists import services as lists
from tests.armybuilder.events.actions import saved
from tests.armybuilder.events.open_event import CHEAP, DOGS, GAME, LINES, platoon, soviets, squad


def test_a_list_stays_on_its_version_and_links_to_the_rule_that_it_breaks(organiser, check):
    rules = organiser.house_rules(CHEAP, {"action": "ban", "what": "Rifle Squad"})
    army = saved(organiser, soviets(house_rules=rules["id"]))
    change = {"version": 1, "name": "Club night", "lines": [CHEAP | {"amount": 2}]}

    assert organiser.ask("put", f"house-rules/{rules['id']}/", change)["version"] == 2

    assert organiser.refused("put", f"house-rules/{rules['id']}/", change, 409) == "stale_edit"
    assert lists.check_list(army).report.costs["pts"] == 40
    assert check(soviets(house_rules=f"{rules['id']}@1"))["costs"]["pts"] == 40
    assert check(soviets(house_rules=rules["id"]))["costs"]["pts"] == 50
    link = f"/games/{GAME}/rules/house-rule.2/?release={army.release_id}"
    assert link in organiser.pages.get(f"/lists/{army.pk}/check/").text
    assert "No Rifle Squad" in organiser.pages.get(link).text


def test_anyone_reads_house_rules_and_only_their_author_changes_them(organiser, player, client):
    rules = organiser.house_rules(CHEAP)
    route = f"house-rules/{rules['id']}/"

    assert client.get(f"/api/v1/{route}").json() == rules
    assert "Rifleman costs 1 pts (Rifle Squad)" in client.get(f"/{route}").text
    change = {"version": 1, "name": "Mine", "lines": []}
    assert player.refused("put", route, change, 404) == "not_found"
    assert player.pages.get(f"/{route}edit/").status_code == 404
    assert player.ask("get", "house-rules/")["results"] == []
    assert client.get("/api/v1/house-rules/").status_code == 401
    assert client.get("/house-rules/new/").status_code == 302


def test_a_list_that_drops_house_rules_keeps_their_unit_by_name(organiser, player):
    rules = organiser.house_rules(DOGS)
    army = saved(player, soviets(platoon(squad(), squad(), "Dog Team"), house_rules=rules["id"]))
    route = f"lists/{army.pk}/house-rules/"

    dropped = player.ask("put", route, {"version": 1, "house_rules": ""})["report"]
    taken = player.ask("put", route, {"version": 2, "house_rules": rules["url"]})["report"]

    assert (dropped["verdict"], dropped["unmatched"][0]["name"]) == ("unverified", "Dog Team")
    assert (taken["verdict"], taken["costs"]) == ("legal", {"pts": 120, "Order dice": 4})


def test_house_rules_can_be_put_back_as_they_were_read(organiser):
    rules = organiser.house_rules(CHEAP, DOGS, *LINES, {"action": "lift", "what": "Rifleman"})
    route = f"house-rules/{rules['id']}/"
    read = organiser.ask("get", route)

    assert organiser.ask("put", route, read) == read
    renamed = organiser.ask("put", route, read | {"name": "League"})

    assert (renamed["version"], renamed["lines"]) == (2, read["lines"])
    assert organiser.refused("put", route, renamed | {"game": "epic-40k"}) == "invalid_request"
