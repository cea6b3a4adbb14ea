"""Repair, Finish my list and Surprise me, in a browser without scripts."""

import pytest
from bs4 import BeautifulSoup

from armybuilder.events.models import Event
from tests.armybuilder.builder.tabs import Tab
from tests.armybuilder.events.conftest import Person

pytestmark = [pytest.mark.django_db, pytest.mark.one_database]


def open_page(tab, pane):
    return BeautifulSoup(tab.text(pane), "html.parser")


def read_first_option(tab, pane):
    form = open_page(tab, pane).select_one("form.option")
    return {field["name"]: field["value"] for field in form.select("input")}


def use_first(tab, pane):
    return tab.client.post(tab.url + pane, read_first_option(tab, pane))


def names_in(page, kind):
    return [name.text for name in page.select(f"li.{kind} b")]


def test_a_fill_is_previewed_then_saved_as_one_version_that_can_be_undone(client):
    tab = Tab.start(client, limit="400")
    squad = tab.add("heer-grenadier-squad")
    before = tab.army

    page = open_page(tab, "fill/")
    assert len(page.select("form.option")) == 3
    assert (names_in(page, "removed"), tab.army.version) == ([], before.version)

    assert use_first(tab, "fill/").url == tab.url
    army = tab.army
    assert (army.version, army.verdict) == (before.version + 1, "legal")
    assert army.total >= 388
    assert army.roster.forces[0].selections[0].id == squad

    tab.post(undo="1")
    assert tab.army.roster == before.roster


def test_not_this_searches_again_without_the_unit(client):
    tab = Tab.start(client, "warhammer-colonial", "british", limit="500")
    row = open_page(tab, "fill/").select_one("li.added")

    page = open_page(tab, "fill/" + row.find("a", string="Not this")["href"])

    assert names_in(page, "added")
    assert row.b.text not in names_in(page, "added")
    assert page.select_one(".wishes a").text == f"Not: {row.b.text}"


def test_a_repair_shows_what_goes_and_says_when_there_is_nothing_to_do(client):
    tab = Tab.example(client)
    assert "nothing to repair" in tab.text("repair/")
    tab.edit("limit", key="pts", amount=tab.army.total - 5)

    use_first(tab, "repair/")

    assert tab.army.verdict == "legal"
    assert tab.army.versions.first().change == "Repaired the list"


def test_an_option_for_an_older_version_is_not_saved(client):
    tab = Tab.start(client, limit="300")
    fields = read_first_option(tab, "repair/")
    tab.add("medic")
    before = tab.army

    response = client.post(f"{tab.url}repair/", fields, follow=True)

    assert "The list has changed since" in response.text
    assert tab.army.version == before.version


def test_a_list_that_cannot_be_legal_is_told_why(client):
    tab = Tab.start(client, "warhammer-colonial", "british", limit="1")

    assert "No legal list was found" in open_page(tab, "fill/").select_one(".notice").text


def test_a_list_for_an_event_is_filled_to_its_terms_as_they_now_are():
    organiser = Person("organiser")
    event = organiser.event(limit=300)["id"]
    started = organiser.pages.post(f"/events/{event}/start/", {"faction": "germany"})
    tab = Tab(organiser.pages, started.url)
    Event.objects.update(points=400)

    use_first(tab, "fill/")

    assert (tab.army.limit, tab.army.verdict) == (400, "legal")
    assert tab.army.total >= 388


def test_surprise_me_starts_a_full_legal_list(client):
    army = Tab.start(client, "flames-of-war-4", "germany", limit="100", surprise="1").army

    assert (army.verdict, army.version) == ("legal", 2)
    assert army.total >= 97


def test_a_fill_can_be_held_to_the_models_that_the_player_owns(client):
    tab = Tab.start(client, "warhammer-colonial", "british", limit="500")
    assert "Only models that I own" not in tab.text("fill/")
    client.post("/collection/warhammer-colonial/british/", {"text": "1 Officer\n12 Infantry"})
    link = open_page(tab, "fill/").find("a", string="Only models that I own")

    page = open_page(tab, "fill/" + link["href"])

    assert set(names_in(page, "added")) == {"Officer", "Infantry"}
    assert "some points are left" in page.text
