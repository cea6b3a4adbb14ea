"""What a game's data says about showing it: formats, kinds, aliases, help and blocks."""

import lxml.html
import pytest

from armybuilder.builder.play.counters import counters_of
from armybuilder.checking.cards import card_of
from armybuilder.games.rule_links import RuleNames, link_rules
from rules.engine.model import Rule
from tests.armybuilder.builder.tabs import Tab
from tests.rules.engine import games
from tests.rules.engine.games import battlescribe, entry, filed_as, limit, profile, unit
from units.services.importing import import_game

README = "Bring <b>horses</b>. " + "A band rides together and never splits. " * 3
INCHES = {"type": "regex", "match": r"^(\d+)$", "replace": '$1"'}
STAT_TYPES = [
    {"id": "Move", "name": "Move", "formatRules": [INCHES]},
    {"id": "Hits", "name": "Hits", "kind": "wound"},
    {"id": "Base", "name": "Base", "kind": "annotation"},
    {"id": "Drill", "name": "Drill", "kind": "longText"},
]
SYSTEM = {
    "profileTypes": [{"id": "body", "name": "Unit", "characteristicTypes": STAT_TYPES}],
    "categoryEntries": [{"id": "horse", "name": "Horse", "description": "Fast, and fragile."}],
    "forceEntries": [games.force_entry("band", filed_as("horse"), readme=README)[1]],
    "sharedRules": [
        {"id": "wheel", "name": "Wheel", "alias": ["Caracole"], "description": "Wheel, or CHARGE."},
        {"id": "charge", "name": "Charge", "alias": ["CHARGE"], "description": "Ride on."},
    ],
}


def riders():
    stats = profile("Rider", Move="12", Hits="2", Base="40 mm", Drill="Caracole")
    rider = entry("rider", limit("min", 5), stats, type="model", pts=10, step=5)
    return battlescribe(unit("troop", rider, filed_as("horse", primary=True)), system=SYSTEM)


@pytest.fixture
def tab(client, db):
    import_game(riders(), "riders")
    return Tab.start(client, "riders", "reds")


def five_riders():
    troop = {"entry": "troop", "selections": [{"entry": "rider", "count": 5}]}
    return games.judge(riders(), troop).tree.root.forces[0].children[0]


def test_stats_are_formatted_and_laid_out_by_their_kind():
    tables = card_of(five_riders()).tables

    assert [(t.name, t.is_prose, row.name, row.cells) for t in tables for row in t.rows] == [
        ("Unit", False, "Rider (40 mm)", [("Move", '12"'), ("Hits", "2")]),
        ("Drill", True, "Rider (40 mm)", [("Drill", "Caracole")]),
    ]


def test_the_stat_that_is_wounds_gives_a_counter():
    counters = counters_of(five_riders())

    assert [(c.name, c.start) for c in counters] == [("Casualties", 0), ("Wounds", 10)]


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("Aim, <i>", '<a href="/aim" data-dialog>Aim</a>, &lt;i&gt;'),
        ("**Aim High**", '<b><a href="/high" data-dialog>Aim High</a></b>'),
        ("A ^^**<Troop>**^^ unit", "A <b>&lt;Troop&gt;</b> unit"),
        ("[AIM]", '[<a href="/aim" data-dialog>AIM</a>]'),
        ("Aiming, aim", "Aiming, aim"),
        ("An Aim Squad", "An Aim Squad"),
        ("Aim D3", '<a href="/aim" data-dialog>Aim</a> D3'),
        ("Aim Lob", '<a href="/aim" data-dialog>Aim</a> <a href="/high" data-dialog>Lob</a>'),
    ],
)
def test_whole_names_and_aliases_are_linked_and_the_rest_is_escaped(text, html):
    rules = [Rule("aim", "Aim", aliases=("AIM",)), Rule("high", "Lob", aliases=("Aim High",))]

    assert link_rules(text, RuleNames(rules), "/{}".format) == html


def test_a_rule_is_found_by_its_alias_and_links_to_other_rules(tab):
    found = tab.client.get("/api/v1/games/riders/rules/", {"search": "caracole"}).json()["results"]
    page = lxml.html.fromstring(tab.client.get("/games/riders/rules/wheel/").text)

    assert [(rule["name"], rule["aliases"]) for rule in found] == [("Wheel", ["Caracole"])]
    assert page.xpath("//article//a[@data-dialog]/@href") == ["/games/riders/rules/charge/"]


def test_help_is_shown_where_a_category_or_force_is_chosen(tab):
    assert "Fast, and fragile." in tab.text(f"add/{tab.army.roster.forces[0].id}/")
    assert "Bring &lt;b&gt;horses" in tab.text("forces/")


def test_a_units_pane_steps_by_the_block_and_links_its_stats(tab):
    page = lxml.html.fromstring(tab.text(f"at/{tab.add('troop')}/"))

    def press(label):
        (edit,) = page.xpath(f"//button[@aria-label='{label}']/@value")
        tab.post(edit=edit)
        return tab.army.roster.forces[0].selections[0].selections[0].count

    assert [press("5 more Rider"), press("5 fewer Rider")] == [10, 5]
    assert "5 more: +50 pts" in page.text_content()
    wheel = ["/games/riders/rules/wheel/"]
    for pane in ("detail-pane", "check-pane"):  # A wide screen shows the stats in the third pane.
        assert page.xpath(f"//*[@id='{pane}']//dd/a[@data-dialog]/@href") == wheel
