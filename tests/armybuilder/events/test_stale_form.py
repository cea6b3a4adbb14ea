from datetime import UTC, datetime
from decimal import Decimal

import lxml.html
import pytest

from armybuilder.events import services
from rules.engine.house_rules import Line
from tests.drafts import import_pack, text_of


@pytest.fixture
def event(db, admin_user):
    settings = services.EventSettings(
        "Cup",
        datetime(2099, 1, 1, tzinfo=UTC),
        notes="Bring dice.\nAnd tea.",
        points=Decimal(500),
        lines=[Line("ban", "Scouts")],
    )
    return services.create_event(admin_user, import_pack().game, settings)


def send(client, event, page, **typed):
    form = lxml.html.fromstring(page.content.decode()).xpath("//form[@data-redraw]")[0]
    values = {name: value.replace("\n", "\r\n") for name, value in form.form_values()}
    return client.post(f"/events/{event.pk}/edit/", values | typed)


def test_an_old_form_comes_back_with_the_newer_settings_under_its_edits(admin_client, event):
    old = admin_client.get(f"/events/{event.pk}/edit/")
    newer = {"points": "750", "name": "Open", "notes": "No tea.", "line0-what": "Laird"}
    assert send(admin_client, event, old, **newer, factions=["clans"]).status_code == 302

    refused = send(admin_client, event, old, name="Winter Cup")

    assert refused.status_code == 409
    assert "page: Name, Points, Factions, Notes for players, House rules." in text_of(refused)
    assert type(event).objects.get().name == "Open"
    assert send(admin_client, event, refused).status_code == 302
    saved = type(event).objects.get()
    assert (saved.name, saved.points, saved.notes) == ("Winter Cup", 750, "No tea.")
    assert (saved.factions, [line.what for line in saved.lines]) == (["clans"], ["Laird"])
