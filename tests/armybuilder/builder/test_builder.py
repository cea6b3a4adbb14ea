import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from armybuilder.accounts.owners import Owner
from armybuilder.lists import services
from rules.errors import Refusal
from tests.armybuilder.builder.tabs import Tab
from tests.drafts import import_pack, text_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def tab(client):
    return Tab.start(client)


def test_a_new_list_has_its_compulsory_force_and_its_limit(tab):
    roster = tab.army.roster
    assert ([force.entry for force in roster.forces], roster.limits) == (
        ["rifle-platoon"],
        {"pts": 1000},
    )


@pytest.mark.parametrize(
    ("typed", "limit"), [("1,250", 1250), ("1 250", 1250), ("7,5", 7.5), ("", None)]
)
def test_a_limit_is_read_as_people_type_it(client, typed, limit):
    assert Tab.start(client, limit=typed).army.limit == limit


def test_an_edit_that_breaks_a_game_rule_is_still_saved(tab):
    squad = tab.add("heer-grenadier-squad")
    tab.edit("set", part=squad, key="rifleman", amount=11)
    assert (tab.army.total, tab.army.verdict, tab.army.version) == (110, "illegal", 3)


@pytest.mark.parametrize(
    "fields",
    [
        {"edit": "{"},
        {"edit": '[{"action": "remove", "part": "gone"}]'},
        {"edit": '[{"action": "limit", "key": "pts", "amount": "NaN"}]'},
        {"edit": '[{"action": "describe"}]', "name": "x" * 201},
        {"edit": '[{"action": "set"}]', "amount": "7.5"},
        {"limit:pts": "lots"},
        {"limit:pts": "-5"},
        {"limit:gold": "5"},
    ],
)
def test_a_bad_edit_is_refused_on_the_list_and_changes_nothing(tab, fields):
    response = tab.post(**fields)
    assert (response.status_code, tab.army.version) == (400, 1)
    assert 'id="refusal"' in response.text


def test_a_stale_edit_is_refused_with_the_current_list(tab):
    tab.add("heer-grenadier-squad")
    response = tab.post(version=1, **{"limit:pts": "5"})
    assert (response.status_code, tab.army.limit) == (409, 1000)
    assert "Heer Grenadier Squad" in response.text


def test_of_two_edits_that_read_the_same_version_only_one_is_saved(tab):
    first, second = tab.army, tab.army
    checked = services.check_list(first)
    services.append_version(first, checked, "First")
    with pytest.raises(Refusal, match="changed somewhere else"):
        services.append_version(second, checked, "Second")
    assert [version.change for version in tab.army.versions.all()] == ["First", "Started the list"]


def test_undo_walks_back_and_a_new_edit_ends_redo(tab):
    for key in ("heer-grenadier-squad", "osttruppen-squad"):
        tab.add(key)
    totals = []
    for step in ("undo", "undo", "undo", "redo", "redo", "undo"):
        tab.post(**{step: "1"})
        totals.append(tab.army.total)
    assert totals == [50, 0, 0, 50, 75, 50]
    tab.add("heer-grenadier-squad")
    tab.post(redo="1")
    assert tab.army.total == 100


@pytest.mark.parametrize(
    "route", ["", "check/", "history/", "fixes/", "export.json", "copy/", "delete/", "undelete/"]
)
def test_another_player_can_neither_open_nor_change_a_list(tab, route):
    other = Client()
    answers = {other.get(tab.url + route), other.post(tab.url + route, {"version": 1, "undo": 1})}
    assert {response.status_code for response in answers} - {405} == {404}
    assert (tab.army.version, tab.army.deleted) == (1, None)
    assert not services.lists_of(Owner(guest="")).exists()


def test_each_visit_renews_a_guests_cookie_for_a_year(tab):
    before = tab.client.cookies["guest"].value
    cookie = tab.client.get("/lists/").cookies["guest"]
    assert (cookie.value, cookie["max-age"], cookie["httponly"]) == (before, 365 * 86400, True)


def test_the_address_of_a_removed_unit_leads_to_the_list(tab):
    squad = tab.add("heer-grenadier-squad")
    tab.edit("remove", part=squad)
    assert tab.client.get(f"{tab.url}at/{squad}/").url == tab.url


def test_changing_the_limit_moves_the_verdict(client):
    tab = Tab.example(client)
    tab.post(**{"limit:pts": "500"})
    assert "the limit is 500. Remove at least" in tab.text()
    tab.post(**{"limit:pts": ""})
    assert tab.army.verdict == "legal"


def test_a_tap_makes_as_many_queries_on_a_long_list_as_on_a_short_one(tab):
    def queries_of_a_tap():
        version = tab.army.version
        with CaptureQueriesContext(connection) as captured:
            edit = f'[{{"action": "step", "part": "{squad}", "key": "rifleman", "amount": 1}}]'
            fields = {"version": version, "edit": edit}
            tab.client.post(f"{tab.url}at/{squad}/", fields, headers={"HX-Request": "true"})
        assert tab.army.version == version + 1
        return len(captured)

    squad = tab.add("heer-grenadier-squad")
    queries_of_a_tap()
    short = queries_of_a_tap()
    for _ in range(12):
        tab.edit("duplicate", part=squad)
    assert queries_of_a_tap() == short


def test_my_lists_are_searched_and_sorted(client):
    Tab.start(client, name="zulu dawn")
    Tab.example(client, "flames-of-war-4").edit("describe", name="Armour")

    def names(**query):
        return [army.name for army in client.get("/lists/", query).context["lists"]]

    assert names(sort="name") == names(sort="total") == ["Armour", "zulu dawn"]
    assert names(sort="game") == ["zulu dawn", "Armour"]
    assert names(q="BOLT germany") == ["zulu dawn"]
    assert names(q="\0%") == []


def test_a_stepper_says_each_only_of_a_price_that_is_the_options_own(tab):
    squad = tab.add("heer-grenadier-squad")
    assert "+10 pts each" in tab.text(f"at/{squad}/")
    tab.edit("toggle", part=squad, key="anti-tank-grenades")
    assert "One more: +12 pts" in tab.text(f"at/{squad}/")


def test_a_measurement_is_not_shown_as_a_number_of_things(client):
    tab = Tab.example(client, "square-bashing-ww2")
    for text in (tab.text(), tab.text("list.txt")):
        assert "88 mm" in text
        assert "× Calibre" not in text


def test_models_that_are_fitted_alike_share_a_menu(client):
    import_pack(("cost: 30", "models: {name: Scout, options: {name: Bow, max: 1}}"))
    tab = Tab.start(client, "moor-war", "clans")
    unit = tab.add("scouts")
    tab.edit("set", part=unit, key="scout", amount=500)
    tab.edit("toggle", part=tab.army.roster.forces[0].selections[0].selections[-1].id, key="bow")

    text = tab.text(f"at/{unit}/")
    assert text.count('class="inner"') == 2 and "(one of 499 alike)" in text


def test_none_shows_what_it_would_save(client):
    import_pack()
    tab = Tab.start(client, "moor-war", "clans")
    unit = tab.add("spears")
    tab.edit("pick", part=unit, group="music", key="pipes")

    assert "None −3 pts" in text_of(client.get(f"{tab.url}at/{unit}/"))


def test_keyword_marks_and_a_lost_books_id_are_not_shown(client):
    marked = ("text: Never runs.", "text: '**^^Never^^** runs.', book: 48fc-15aa-b307-9443")
    import_pack(marked, ("Move: 6", "Move: '**6**'"))
    tab = Tab.start(client, "moor-war", "clans")

    shown = tab.text(f"at/{tab.add('laird')}/") + client.get("/games/moor-war/rules/stubborn/").text
    assert "<b>Never</b> runs." in shown and "**" not in shown and "48fc" not in shown
