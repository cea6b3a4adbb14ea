"""The builder of a list that is for an event."""

import pytest

from tests.armybuilder.events.actions import decide, saved, table
from tests.armybuilder.events.conftest import hours, plan
from tests.armybuilder.events.open_event import rifles, soviets
from tests.drafts import text_of


@pytest.fixture
def army(event, player):
    """A list of 135 points, built under the event's terms and submitted."""
    terms = {"limits": {"pts": 1000}, "house_rules": event["house_rules_in_force"]}
    army = saved(player, soviets(rifles(3), **terms))
    player.ask("post", f"events/{event['id']}/submissions/", {"list": army.pk})
    return army


def builder(player, army):
    page = player.pages.get(f"/lists/{army.pk}/check/")
    return page.context["army"].verdict, text_of(page)


@pytest.mark.parametrize(
    ("terms", "told"),
    [
        ({"limit": 120}, "Its limit is 120 pts."),
        ({"lines": [{"action": "cap", "what": "Rifle Squad", "amount": 2}]}, "other house rules"),
        ({"factions": ["Japan"]}, "does not allow Soviet Union"),
    ],
)
def test_the_builder_agrees_with_the_event_when_its_terms_change(
    event, organiser, player, army, terms, told
):
    verdict, text = builder(player, army)
    assert verdict == "legal" and "Submitted to Spring Open" in text and "other terms" not in text

    organiser.ask("put", f"events/{event['id']}/", plan(**terms))

    verdict, text = builder(player, army)
    assert verdict == table(player, event)[0]["verdict"] == "illegal" and told in text
    player.pages.post(f"/lists/{army.pk}/event/", {"version": army.version})
    verdict, text = builder(player, army)
    assert verdict == "illegal" and "other terms" not in text


def test_a_list_can_be_freed_from_its_event(event, organiser, player, army):
    organiser.ask("put", f"events/{event['id']}/", plan(limit=120))

    player.pages.post(f"/lists/{army.pk}/event/", {"detach": ""})

    assert (builder(player, army)[0], len(table(player, event))) == ("legal", 1)


def test_the_builder_says_that_a_list_was_sent_back_even_after_the_deadline(
    event, organiser, player, army
):
    organiser.ask("put", f"events/{event['id']}/", plan(deadline=hours(-1)))
    decide(organiser, event, table(player, event)[0], "returned", "Name your officer.")

    assert "Spring Open sent your list back: Name your officer." in builder(player, army)[1]


def test_a_list_for_a_one_nation_event_is_offered_only_that_nation(organiser, player):
    event = organiser.event(factions=["Japan"])
    started = player.ask("post", f"events/{event['id']}/lists/", {"faction": "Japan"})

    pane = player.pages.get(f"/lists/{started['id']}/forces/?faction=germany").context["pane"]

    assert [each.name for each in (pane["faction"], *pane["factions"])] == ["Japan", "Japan"]


def test_replace_starts_on_the_submitted_list_or_on_none(event, player, army):
    saved(player, soviets(name="Edited since"))
    url = f"/events/{event['id']}/enter/"
    assert f'value="{army.pk}" selected' in player.pages.get(url).text

    player.submit(event, soviets())

    assert 'name="list"><option value="">' in player.pages.get(url).text
