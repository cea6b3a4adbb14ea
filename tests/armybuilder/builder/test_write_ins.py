import json

import pytest

from rules.engine.model import WriteIn
from tests.armybuilder.builder.tabs import Tab


@pytest.fixture
def tab(client, db):
    return Tab.start(client, "warhammer-colonial", "zulu")


def write(tab, part, action="add_write_in", **fields):
    pane = f"{'write' if action == 'add_write_in' else 'rewrite'}/{part}/"
    return tab.post(pane, edit=json.dumps([{"action": action, "part": part}]), **fields)


def write_unit(tab, **fields):
    typed = {"write_in": "Royal Guard", "cost:pts": "120", "slot": "irregulars"} | fields
    return write(tab, tab.army.roster.forces[0].id, **typed)


def first_unit(tab):
    return tab.army.roster.forces[0].selections[0]


def test_an_empty_search_offers_a_write_in_with_its_words_and_slot(tab):
    picker = f"{tab.url}add/{tab.army.roster.forces[0].id}/"
    found = tab.client.get(picker, {"q": " Royal & Guard", "slot": "irregulars"})

    form = tab.client.get(found.context["pane"]["write_in_url"]).context["pane"]

    assert "Write in “Royal &amp; Guard”" in found.text
    assert (form["name"], form["slot"]) == ("Royal & Guard", "irregulars")
    assert "WS" in [stat["label"] for stat in form["stats"]]


def test_a_guest_writes_in_a_unit_and_an_upgrade_and_changes_them(tab):
    write_unit(tab, stats="Fearless\r\n\r\nSave : 6+\r\nFast", **{"stat:WS": "4", "stat:BS": ""})
    unit = first_unit(tab)
    added = write(tab, unit.id, write_in="Shield", amount="10", **{"cost:pts": "0,5"})
    stats = {"WS": "4", "Rules": "Fearless, Fast", "Save": "6+"}
    assert unit.write_in == WriteIn("Royal Guard", {"pts": 120}, "irregulars", stats)
    assert (added.url, tab.army.total) == (f"{tab.url}at/{unit.id}/", 125)

    shield = first_unit(tab).selections[0]
    assert 'value="0.5"' in tab.text(f"rewrite/{shield.id}/")
    write(tab, shield.id, "change_write_in", write_in="No shield", **{"cost:pts": "-1"})

    assert (tab.army.total, tab.army.verdict) == (110, "unverified")
    assert [version.change for version in tab.army.versions.order_by("number")][1:] == [
        "Wrote in Royal Guard",
        "Wrote in Shield",
        "Changed Royal Guard (write-in) › Shield (write-in)",
    ]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"cost:pts": "lots"}, "A price must be a number, not “lots”."),
        ({"write_in": " "}, "A write-in needs a name."),
        ({"stats": ": 6"}, "A stat needs a name."),
        ({"amount": "0"}, "amount: This must be a whole number, 1 or more."),
    ],
)
def test_a_refused_write_in_says_why_and_keeps_what_was_typed(tab, fields, message):
    response = write_unit(tab, **{"stat:WS": "typed"}, **fields)

    assert (response.status_code, response.context["refusal"].message) == (400, message)
    assert 'value="typed"' in response.text
    assert tab.army.version == 1


def test_a_write_in_is_marked_wherever_the_list_is_shown(tab):
    write_unit(tab, write_in="<i>Guard", **{"stat:WS": "4"})

    for pane in ("", f"at/{first_unit(tab).id}/", "breakdown/", "print/", "play/", "text/"):
        assert "&lt;i&gt;Guard (write-in)" in tab.text(pane), pane
    assert "is a write-in, so its price and rules are not checked." in tab.text("check/")
    assert "Written in by the player, so not checked: <i>Guard." in tab.text("list.txt")


@pytest.mark.parametrize(("typed", "models"), [("20", 20), ("a few", 1), ("", 1)])
def test_the_play_view_counts_down_from_the_models_that_were_typed(tab, typed, models):
    write_unit(tab, **{"stat:Models": typed})

    assert f"(of {models})" in tab.text("play/")


def test_a_write_in_over_the_limit_is_illegal_and_a_fix_removes_it(tab):
    write_unit(tab)
    write_unit(tab, write_in="Impi", **{"cost:pts": "1,001"})

    violation = tab.client.get(f"{tab.url}check/").context["check"]["violations"][0]
    assert tab.army.verdict == "illegal"
    tab.post(edit=violation["fixes"][0]["edits"])

    assert (tab.army.total, tab.army.verdict) == (120, "unverified")
