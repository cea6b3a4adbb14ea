from tests.armybuilder.events.actions import saved
from tests.armybuilder.events.open_event import CHEAP, ILLEGAL, soviets


def test_an_event_sets_the_limit_whatever_the_list_says(event, organiser, check):
    for each in (event, organiser.event(limit=None)):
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

    assert (allowed["verdict"], allowed["total"]) == ("legal", 40)
    assert (barred["verdict"], barred["total"]) == ("illegal", 100)
    assert barred["reasons"] == [
        "The army: Built with the house rules “Club night”, version 1, "
        "which Spring Open does not allow."
    ]
    report = check(soviets(house_rules=rules["id"]), event=events[1]["id"], fixes=True)
    assert [found["message"] for found in report["violations"]] == barred["reasons"]
