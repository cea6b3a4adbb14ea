import html
import re

import pytest
from django.test import Client

from armybuilder.matchups.pair_page import format_chance
from armybuilder.sharing.models import Share
from tests.armybuilder.builder.tabs import Tab

pytestmark = pytest.mark.django_db
PAIR = "/games/bolt-action-3/matchup/"
SQUADS = {
    "attacker_faction": "germany",
    "attacker": "heer-grenadier-squad",
    "target_faction": "germany",
    "target": "heer-grenadier-squad",
}


def headline(response):
    assert response.status_code == 200
    figures = response.text.partition('class="headline"')[2].partition("</dl>")[0]
    return re.findall(r"<dd>(.*?)</dd>", figures)


def list_of(client, *keys, **fields):
    tab = Tab.start(client, **fields)
    if not tab.army.roster.forces:
        tab.edit("add_force", faction="germany", key="rifle-platoon")
    for key in keys:
        tab.add(key)
    return tab


def test_two_datasheets_give_a_chart_that_the_switches_change(client):
    assert headline(client.get(PAIR, SQUADS)) == ["1.25", "0.1%", "2.50"]
    assert headline(client.get(PAIR, SQUADS | {"cover": "hard"}))[0] == "0.63"
    assert client.get(PAIR, SQUADS).text.count("<rect") == 5


@pytest.mark.parametrize("change", [{"target": ""}, {"target": "gone"}, {"target_faction": "x"}])
def test_a_side_that_is_not_chosen_is_asked_for(client, change):
    assert "Choose an attacker and a target" in client.get(PAIR, SQUADS | change).text


def test_a_cell_of_the_table_opens_its_pair_in_the_same_situation(client):
    mine = list_of(client, "heer-grenadier-squad", "panzerschreck-team")
    theirs = list_of(Client(), "heer-grenadier-squad", "panzer-iv-ausf-a")
    link = f"https://club.example{Share.objects.create(army=theirs.army).get_absolute_url()}"

    table = client.get(f"{mine.url}matchups/", {"against": link, "moved": "true"}).text

    cells = re.findall(r'<td class="heat-[^>]*><a href="([^"]+)">([\d%]*)', table)
    assert [text for _url, text in cells] == ["17%", "6%", "", "28%"]
    assert "Best: Panzerschreck" in table and "The vehicle damage tables" in table
    assert headline(client.get(html.unescape(cells[0][0])))[0] == "0.83"


def test_units_that_are_equally_good_are_all_framed(client):
    mine = list_of(client, "heer-grenadier-squad", "heer-grenadier-squad", "panzerschreck-team")
    theirs = list_of(client, "heer-grenadier-squad")

    table = client.get(f"{mine.url}matchups/", {"against": theirs.army.pk}).text

    assert re.findall(r'<td class="heat-\d( best)?"', table) == [" best", " best", ""]


def test_a_pasted_opponent_is_saved_and_set_against_my_list(client):
    mine = list_of(client, "heer-grenadier-squad")
    text = list_of(Client(), "sniper-team").text("list.txt")

    response = client.post(f"{mine.url}matchups/", {"text": text}, follow=True)

    assert '<th scope="row">Sniper Team<small>Best: Heer Grenadier Squad' in response.text


def test_a_pasted_opponent_without_a_name_is_called_by_its_faction(client):
    mine = list_of(client, "heer-grenadier-squad")
    text = "Germany\nRifle Platoon\nSniper Team (52 pts)\nPanzerschreck Team (80 pts)"

    response = client.post(f"{mine.url}matchups/", {"text": text}, follow=True)

    assert "attacks <b>Germany</b>" in response.text


def test_an_opponent_that_cannot_be_used_is_asked_for_again_with_the_reason(client):
    mine, private = list_of(client), list_of(Client())
    other_game = Tab.start(client, "flames-of-war-4")

    def refuse(against):
        response = client.get(f"{mine.url}matchups/", {"against": against})
        return response.status_code, response.context["refusal"].code

    assert refuse(private.army.pk) == refuse("no-such-token") == (404, "not_found")
    assert refuse(other_game.army.pk) == (400, "wrong_game")
    assert refuse("two words") == (400, "invalid_input")


@pytest.mark.parametrize(
    ("chance", "text"),
    [(0, "0%"), (1e-9, "<0.1%"), (0.25, "25.0%"), (0.9999, ">99.9%"), (1, "100%")],
)
def test_a_chance_is_never_rounded_to_impossible_or_certain(chance, text):
    assert format_chance(chance, 1) == text
