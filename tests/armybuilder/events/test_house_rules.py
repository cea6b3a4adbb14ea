import pytest
from msgspec.structs import replace

from armybuilder.accounts.owners import Owner
from armybuilder.events.layers import carry_over
from armybuilder.lists import services as lists
from rules.models import Game
from tests.armybuilder.events.open_event import GAME, platoon, rifles, soviets, squad
from units.formats.roster_json import read_roster
from units.releases import freeze, layering_of, store, written_catalogues

CHEAP = {"action": "price", "what": "Rifleman", "amount": 1, "where": "Rifle Squad"}
DOGS = {"action": "add_unit", "what": "Dog Team", "amount": 20, "where": "Anti-tank team"}


def saved(person, roster):
    checked = lists.checked_upload(read_roster(roster))
    return lists.create(Owner(user=person.user), checked, "Made").army


def test_a_report_names_the_house_rules_and_its_violation_cites_the_line(organiser, check, client):
    rules = organiser.house_rules(CHEAP, {"action": "cap", "what": "Order dice", "amount": 2})

    report = check(soviets(), house_rules=rules["id"])

    assert report["house_rules"] == {"id": rules["id"], "version": 1, "name": "Club night"}
    assert (report["release"], report["costs"]["pts"]) == (check(soviets())["release"], 40)
    assert [(found["rule"], found["message"]) for found in report["violations"]] == [
        (
            "house-rule.2",
            "House rule of “Club night”: At most 2 Order dice. "
            "The army is 3 Order dice; the limit is 2. Remove at least 1 Order dice.",
        )
    ]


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


def test_house_rules_carry_over_to_a_new_release_naming_what_lapsed(organiser):
    rules = organiser.house_rules(CHEAP, {"action": "ban", "what": "Shtrafbat Squad"})
    army = saved(organiser, soviets(house_rules=rules["id"]))
    base_id = layering_of(army.release_id)[0]
    without = [
        replace(each, entries=tuple(e for e in each.entries if e.name != "Shtrafbat Squad"))
        for each in written_catalogues(base_id)
    ]
    newer = store(army.game, freeze(without))

    release_id, notes = carry_over(army.release_id, newer.pk)

    assert layering_of(release_id) == (newer.pk, layering_of(army.release_id)[1])
    assert lists.check(army.game, release_id, army.roster).report.costs["pts"] == 40
    assert [note.partition(" does not")[0] for note in notes] == [
        "The house rule “No Shtrafbat Squad”"
    ]
    assert carry_over(base_id, newer.pk) == (newer.pk, [])
    assert Game.objects.get(slug=GAME).current.release_id == newer.pk


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ({"action": "ban", "what": "Rifle Sqad"}, "Did you mean “Rifle Squad”"),
        ({"action": "lift", "what": "Rifle Squad"}, "no such limit of its own"),
    ],
)
def test_a_line_that_would_do_nothing_is_refused_by_its_position(organiser, line, said):
    body = {"game": GAME, "name": "Club", "lines": [CHEAP, line]}
    message = organiser.ask("post", "house-rules/", body, 400)["error"]["message"]
    assert message.startswith("lines/1: ") and said in message


def test_house_rules_of_another_game_or_site_are_refused(organiser):
    rules = organiser.house_rules(game="epic-40k")
    assert organiser.refused("post", "check/", soviets(house_rules=rules["id"])) == "wrong_game"
    assert organiser.refused("post", "check/", soviets(house_rules="x")) == "unknown_house_rules"
    assert organiser.refused("post", "check/", soviets(event="x")) == "unknown_event"


def test_saving_the_form_as_it_was_shown_makes_no_new_version(organiser):
    lines = (CHEAP, DOGS, {"action": "cap", "what": "Medic", "kind": "category", "amount": 0})
    rules = organiser.house_rules(*lines)
    address = f"/house-rules/{rules['id']}/edit/"
    form = organiser.pages.get(address).context["form"]
    fields = [field for part in (form, *form.rows) for field in part]

    response = organiser.pages.post(address, {f.html_name: f.value() or "" for f in fields})

    assert response.status_code == 302
    assert organiser.ask("get", f"house-rules/{rules['id']}/") == rules


def test_fixes_repair_what_breaks_a_house_rule(organiser, check):
    rules = organiser.house_rules({"action": "cap", "what": "Rifle Squad", "amount": 2})
    (violation,) = check(soviets(rifles(3)), house_rules=rules["id"], fixes=True)["violations"]
    assert {"pts": -35, "Order dice": -1} in [fix["costs"] for fix in violation["fixes"]]


@pytest.mark.parametrize(("also", "warned"), [("", True), ("Flamethrower Team", False)])
def test_the_form_says_which_like_names_a_ban_leaves_allowed(organiser, also, warned):
    form = {"game": GAME, "name": "No fire", "line0-what": "flamethrower", "line1-what": also}
    form |= {"line0-action": "ban", "line1-action": "ban"}

    page = organiser.pages.post("/house-rules/new/", form, follow=True).text

    assert "No fire" in page
    assert ("“No Flamethrower” does not cover Flamethrower Team." in page) is warned


def test_a_cap_on_what_the_game_does_not_count_names_what_it_does(organiser):
    line = {"action": "cap", "what": "zzz", "amount": 1}
    answer = organiser.ask(
        "post", "house-rules/", {"game": GAME, "name": "A", "lines": [line]}, 400
    )
    assert answer["error"]["message"].endswith("Its cost types are: pts, Order dice.")
