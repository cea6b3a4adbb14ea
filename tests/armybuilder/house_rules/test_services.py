import pytest

from armybuilder.accounts.owners import Owner
from armybuilder.lists import services as lists
from armybuilder.lists.house_rules import set_house_rules
from rules.engine.model import walk_parts
from tests.armybuilder.events.actions import saved
from tests.armybuilder.events.open_event import CHEAP, DOGS, GAME, LINES, platoon, soviets, squad

VODKA = {"action": "add_upgrade", "what": "Vodka", "amount": 3, "where": "Rifle Squad"}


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


def switch_rules(person, army, reference):
    owner = Owner(user=person.user)
    return set_house_rules(
        owner, army.pk, reference, seen=lists.get_own_list(owner, army.pk).version
    )


def ids_of(roster):
    return [part.id for part, _depth in walk_parts(roster)]


@pytest.mark.parametrize(
    ("line", "units", "total"),
    [
        (DOGS, (squad(), squad(), "Dog Team"), 120),
        (VODKA, (squad(), squad("Rifle Squad", "Inexperienced", 5, "Vodka")), 103),
    ],
)
def test_an_addition_is_unmatched_without_its_rules_and_returns_with_them(
    player, line, units, total
):
    rules = player.house_rules(line)
    army = saved(player, soviets(platoon(*units), house_rules=rules["id"], limits={"pts": 750}))

    dropped = switch_rules(player, army, "").checked
    taken = switch_rules(player, army, rules["id"]).checked

    assert [item.part.label for item in dropped.report.unmatched] == [line["what"]]
    assert (dropped.report.costs["pts"], taken.report.costs["pts"]) == (100, total)
    assert (ids_of(dropped.roster), dropped.roster.limits) == (ids_of(army.roster), {"pts": 750})
    assert taken.roster == army.roster


def test_an_added_unit_follows_its_line_to_another_category(player):
    rules = player.house_rules(DOGS)
    army = saved(player, soviets(platoon(squad(), squad(), "Dog Team"), house_rules=rules["id"]))
    line = DOGS | {"where": "Infantry squad", "where_kind": "category"}
    change = {"version": 1, "name": "Club night", "lines": [line]}
    player.ask("put", f"house-rules/{rules['id']}/", change)

    taken = switch_rules(player, army, rules["id"]).checked

    assert (taken.report.unmatched, taken.report.costs["pts"]) == ([], 120)
    assert ids_of(taken.roster) == ids_of(army.roster)


def test_house_rules_can_be_put_back_as_they_were_read(organiser):
    rules = organiser.house_rules(CHEAP, DOGS, *LINES, {"action": "lift", "what": "Rifleman"})
    route = f"house-rules/{rules['id']}/"
    read = organiser.ask("get", route)

    assert organiser.ask("put", route, read) == read
    renamed = organiser.ask("put", route, read | {"name": "League"})

    assert (renamed["version"], renamed["lines"]) == (2, read["lines"])
    assert organiser.refused("put", route, renamed | {"game": "epic-40k"}) == "invalid_request"
