"""Leaders on the site: in the builder, in a list opened from a file, and at an event."""

import json
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from armybuilder.events.judging import check_submission
from armybuilder.events.models import Event
from armybuilder.events.sent import Sent, read_sent_json
from tests.armybuilder.builder.tabs import Tab
from tests.armybuilder.events.conftest import Person
from tests.rules.engine.games import association, battlescribe, limit, unit, when
from units.formats.rosters.roster_files import read_roster_file
from units.services.importing import import_game

pytestmark = pytest.mark.django_db


@pytest.fixture
def tab(client):
    on_foot = when("notInstanceOf", 1, "mules", "self"), when("notInstanceOf", 1, "cook", "self")
    feeding = association("feeding", *on_foot, min=1, label="Fed by")
    one_cook = limit("max", 1, "self", field="associations", childId="cook")
    units = unit("cook", feeding), unit("bows", one_cook), unit("axes", one_cook), unit("mules")
    import_game(battlescribe(*units), "camp")
    return Tab.start(client, "camp", "reds")


def export(tab, kind, *keys):
    for key in keys:
        tab.add(key)
    return tab.client.get(f"{tab.url}export.{kind}").content


def open_file(client, content):
    file = SimpleUploadedFile("list.bin", content)
    response = client.post("/lists/open/", {"file": file}, follow=True)
    return Tab(client, response.redirect_chain[-1][0]).army, response.text


def test_the_builder_offers_the_hosts_with_room_in_the_datas_words(tab):
    first, second, bows, axes, _mules = map(tab.add, ("cook", "cook", "bows", "axes", "mules"))
    tab.edit("assign", part=first, target=bows)

    label, menu = re.search(
        r'for="carrier">(.*?)<(.*?)</select>', tab.text(f"at/{second}/"), re.S
    ).groups()

    assert (label, re.findall(r'<option value="(\w+)"', menu)) == ("Feeding", [axes])
    assert "Fed by: <b>Cook" in tab.text(f"at/{bows}/")


def test_opening_a_file_attaches_a_unit_that_has_one_possible_host(tab, client):
    army, page = open_file(client, export(tab, "ros", "cook", "bows", "mules"))

    cook, bows, _mules = army.roster.forces[0].selections
    assert (cook.assigned_to, army.verdict) == (bows.id, "legal")
    assert "Cook is now attached to Bows" in page


def test_opening_a_file_asks_about_a_unit_that_has_two(tab, client):
    army, page = open_file(client, export(tab, "ros", "cook", "bows", "axes"))

    assert (army.roster.forces[0].selections[0].assigned_to, army.verdict) == ("", "illegal")
    assert "The file does not say what Cook is attached to." in page


def test_opening_our_own_json_attaches_nobody(tab, client):
    army, _page = open_file(client, export(tab, "json", "cook", "bows"))

    assert (army.roster.forces[0].selections[0].assigned_to, army.verdict) == ("", "illegal")


@pytest.mark.parametrize(("kind", "verdict"), [("ros", "legal"), ("json", "illegal")])
@pytest.mark.parametrize("is_older", [False, True])
def test_an_event_checks_a_submission_again_as_it_did_at_first(tab, kind, verdict, is_older):
    event = Event.objects.get(pk=Person("organiser").event(game="camp", lines=[])["id"])
    upload = read_roster_file(export(tab, kind, "cook", "bows", "axes"))
    first = check_submission(event, Sent(upload), "Ann", notes=True).columns
    sent = json.loads(first["sent_json"])
    if is_older:
        del sent["assignments_unknown"]

    again = check_submission(event, Sent(read_sent_json(json.dumps(sent))), "Ann", notes=True)

    assert (first["verdict"], again.columns["verdict"]) == (verdict, verdict)
