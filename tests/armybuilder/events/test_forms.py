from datetime import UTC, datetime

import pytest

from armybuilder.events.models import Event
from tests.armybuilder.events.open_event import GAME


def test_the_forms_deadline_is_in_the_events_time_zone(organiser):
    release = organiser.pages.get(f"/events/new/?game={GAME}").context["form"].release_id
    form = {"name": "Open", "game": GAME, "release": release, "time_zone": "Pacific/Auckland"}

    skipped = organiser.pages.post("/events/new/", form | {"deadline": "2027-09-26T02:30"})
    made = organiser.pages.post("/events/new/", form | {"deadline": "2027-01-10T18:00"})

    assert skipped.status_code == 400
    assert Event.objects.get().deadline == datetime(2027, 1, 10, 5, tzinfo=UTC)
    assert "10 Jan 2027, 18:00 (Pacific/Auckland)" in organiser.pages.get(made.url).text
    assert 'value="2027-01-10T18:00"' in organiser.pages.get(f"{made.url}edit/").text


def form_of(event, **fields):
    return {"name": "Open", "release": event["release"], "time_zone": "Europe/London"} | fields


@pytest.mark.parametrize(
    ("dates", "question"),
    [
        ({"deadline": "2020-01-10T18:00"}, "has already passed"),
        (
            {"deadline": "2099-01-10T18:00", "public_from": "2099-01-09T18:00"},
            "before the deadline",
        ),
    ],
)
def test_unlikely_dates_are_saved_only_once_they_are_confirmed(event, organiser, dates, question):
    url, form = f"/events/{event['id']}/edit/", form_of(event, **dates)

    asked = organiser.pages.post(url, form)
    assert question in asked.text and Event.objects.get().name == "Spring Open"

    confirmed = form | {"dates_meant": asked.context["form"].dates}
    assert (
        organiser.pages.post(url, confirmed | {"deadline": "2021-01-01T00:00"}).status_code == 400
    )
    assert organiser.pages.post(url, confirmed).status_code == 302
    assert organiser.pages.post(url, form | {"notes": "Hall B"}).status_code == 302


@pytest.mark.parametrize("hour", [0, 1])
def test_a_deadline_in_the_repeated_hour_is_saved_again_as_it_was(organiser, hour):
    deadline = datetime(2099, 10, 25, hour, 30, tzinfo=UTC)
    event = organiser.event(deadline=deadline.isoformat(), time_zone="Europe/London")
    url = f"/events/{event['id']}/edit/"
    assert 'value="2099-10-25T01:30"' in organiser.pages.get(url).text

    organiser.pages.post(url, form_of(event, deadline="2099-10-25T01:30"))

    assert Event.objects.values_list("name", "deadline").get() == ("Open", deadline)
