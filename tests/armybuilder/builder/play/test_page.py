from types import SimpleNamespace

import pytest

from armybuilder.builder.page import Page
from armybuilder.builder.play.page import build_play_view
from armybuilder.printouts.printout import build_printout
from tests.armybuilder.builder.tabs import Tab
from tests.armybuilder.printouts.raids import GAME, as_checked, led_band
from tests.rosters import pick
from tests.rules.engine.games import battlescribe, entry, judge, pack, profile, unit


def played(game, *picks):
    checked = as_checked(judge(game, *picks))
    page = Page(SimpleNamespace(get_absolute_url=lambda: "/lists/1/"), checked)
    return build_play_view(page, build_printout(checked).forces)


def pieces(view):
    cards = (card for force in view["forces"] for card in force["cards"])
    return [piece for card in cards for _unit, own in card["members"] for piece in own]


def test_the_rules_for_building_a_list_leave_the_units_and_are_shown_once():
    game = GAME + "  - {key: few, name: Few, kind: list, text: Two at most.}\n"

    view = played(pack("units: [{name: Chief, rules: [few, fear]}]", game), "Chief", "Chief")

    assert [piece["full_strength"]["sheet"].rule_names for piece in pieces(view)] == [
        ["Fear"],
        ["Fear"],
    ]
    assert view["list_rules"].rule_names == ["Few"]


def test_neither_set_up_nor_the_choice_of_a_units_size_has_counters():
    platoon = unit("platoon", profile("Tank", Armour="6"), unit("three", pts=9))
    game = battlescribe(entry("doctrine", entry("blitz")), platoon)

    view = played(game, pick("doctrine", "blitz"), pick("platoon", "three"))

    assert [(p["name"].lower(), p["is_fielded"]) for p in pieces(view)] == [("platoon", True)]


def test_an_ability_and_a_rule_of_one_name_are_one_passage():
    faction = """
units:
  - name: Chief
    rules: fear
    profiles: [{name: Fear, type: Ability, stats: {Text: Only when he wears his mask.}}]
"""
    (piece,) = pieces(played(pack(faction, GAME), "Chief"))

    (passage,) = piece["full_strength"]["sheet"].merged_passages
    assert "his mask" in passage.text and "step back" in passage.text


@pytest.mark.django_db
@pytest.mark.parametrize(("slug", "has_tasks"), [("epic-40k", True), ("bolt-action-3", False)])
def test_a_force_with_points_for_tasks_links_to_its_planner(client, slug, has_tasks):
    tab = Tab.example(client, slug)
    planners = [f"{tab.url}plan/{force.id}/" for force in tab.army.roster.forces]

    linked = [url for url in planners if f'href="{url}"' in tab.text("play/")]

    assert bool(linked) is has_tasks
    assert all("Engineer points" in client.get(url).text for url in linked)


def test_a_leader_is_on_the_card_of_its_unit_with_counters_of_its_own():
    band = led_band()
    page = Page(SimpleNamespace(get_absolute_url=lambda: "/lists/1/"), band)

    view = build_play_view(page, build_printout(band).forces)

    assert [card["name"] for card in view["forces"][0]["cards"]] == ["Hounds", "Pikes + Warden"]
    assert [(p["name"], len(p["counters"])) for p in pieces(view)[1:]] == [
        ("Pikes", 1),
        ("Warden", 1),
    ]
