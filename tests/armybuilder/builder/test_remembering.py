"""A version of a list is checked and tried once, and advice says when its time ran out."""

import json
from decimal import Decimal

import pytest

from armybuilder.accounts.owners import Owner
from armybuilder.builder import reports
from armybuilder.builder.panes import unit_rows
from armybuilder.checking import services as checking
from armybuilder.lists import services
from rules.engine.advice import Draft, Trials, fixes
from rules.engine.editing import Edit
from tests.armybuilder.builder.tabs import Tab

pytestmark = pytest.mark.django_db


@pytest.fixture
def tab(client):
    return Tab.start(client)


@pytest.fixture
def picker(tab):
    return f"add/{tab.army.roster.forces[0].id}/"


@pytest.fixture
def work(monkeypatch):
    """The name of each check or trial that is run."""
    done = []

    def count(holder, name):
        original = getattr(holder, name)
        monkeypatch.setattr(holder, name, lambda *args: done.append(name) or original(*args))

    count(checking, "evaluate")
    count(Draft, "preview")
    count(Trials, "find_broken_limits")
    return done


def fixes_in(response):
    return [bool(each["fixes"]) for each in response.context["check"]["violations"]]


def test_a_search_after_the_picker_has_opened_checks_and_tries_nothing(tab, picker, work):
    tab.text(picker)
    assert set(work) == {"evaluate", "find_broken_limits"}
    work.clear()

    assert "Heer Grenadier Squad" in tab.text(f"{picker}offers/?q=grenad")
    assert work == []


def test_the_page_after_a_tap_shows_the_check_that_the_tap_saved(tab, work):
    squad = tab.add("heer-grenadier-squad")
    assert "Heer Grenadier Squad" in tab.text(f"at/{squad}/")
    assert work == ["evaluate"]


def test_an_edit_made_by_another_process_is_not_hidden_by_what_was_remembered(tab, picker):
    assert "over the limit" not in tab.text(f"{picker}?q=heer+grenadier")
    army = tab.army

    edit = Edit("limit", key="pts", amount=Decimal(10))
    services.edit_list(Owner(army.user, army.guest), army.pk, [edit], seen=army.version)

    assert "over the limit" in tab.text(f"{picker}?q=heer+grenadier")


def test_two_requests_at_once_never_share_a_tree(tab):
    with reports.borrow_check(tab.army) as first, reports.borrow_check(tab.army) as second:
        assert first.report.tree is not second.report.tree
    with reports.borrow_check(tab.army) as third:
        assert third.report.tree is first.report.tree


def test_only_the_fixes_asked_for_are_tried_and_later_pages_have_them(client, tab, work):
    assert fixes_in(client.get(f"{tab.url}fixes/?at=1,x,99")) == [False, True]
    work.clear()

    page = client.get(tab.url)

    assert (fixes_in(page), work, "Show fixes" in page.text) == ([False, True], [], True)
    everything = client.get(f"{tab.url}fixes/")
    assert (fixes_in(everything), "Show fixes" in everything.text) == ([True, True], False)


@pytest.mark.parametrize("pane", ["check/", "fits/", "picker"])
def test_a_page_says_when_time_ran_out(tab, picker, monkeypatch, pane):
    pane = picker if pane == "picker" else pane
    monkeypatch.setattr(fixes, "MAX_SECONDS", 0)
    monkeypatch.setattr(unit_rows, "MAX_SECONDS", 0)
    assert "Time ran out" in tab.text(pane)

    monkeypatch.undo()
    tab.add("heer-grenadier-squad")
    assert "Time ran out" not in tab.text(pane)


@pytest.mark.parametrize(("seconds", "timed_out"), [(0, True), (60, False)])
def test_the_api_says_when_time_ran_out(client, tab, monkeypatch, seconds, timed_out):
    monkeypatch.setattr(fixes, "MAX_SECONDS", seconds)
    roster = json.loads(tab.text("export.json"))

    report = client.post("/api/v1/check/?additions=true", roster, "application/json").json()

    assert (report["advice_timed_out"], report["additions"] == []) == (timed_out, timed_out)
