from datetime import UTC, datetime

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
