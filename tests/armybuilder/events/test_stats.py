import csv
import io

import lxml.html
import pytest
from django.test import Client

from armybuilder.events.costs import spread_of
from tests.armybuilder.events.conftest import hours
from tests.armybuilder.events.open_event import armour, engineers, platoon, rifles, soviets, squad
from tests.drafts import import_pack
from tests.rosters import army, force, pick


@pytest.fixture
def entries(event, organiser, player, rival):
    """Two Soviet lists, and a German one."""
    germans = force("Rifle Platoon", "Germany", pick("Platoon Commander", "Veteran"), "Late War")
    armed = platoon(squad("Rifle Squad", "Inexperienced", 5, "Anti-tank grenades"), squad())
    rosters = soviets(germans), soviets(rifles(3), armour()), soviets(armed, engineers())
    people = organiser, player, rival
    return [person.submit(event, each) for person, each in zip(people, rosters, strict=True)]


def counts_of(rows):
    return {row["name"]: (row["lists"], row["count"]) for row in rows}


def test_the_statistics_count_factions_units_upgrades_and_each_cost(event, organiser, entries):
    stats = organiser.ask("get", f"events/{event['id']}/stats/")

    assert (stats["lists"], stats["unread"]) == (3, 0)
    assert list(counts_of(stats["factions"]).items()) == [
        ("Soviet Union", (2, 2)),
        ("Germany", (1, 1)),
    ]
    assert list(counts_of(stats["units"]).items()) == [
        ("Platoon Commander", (3, 4)),
        ("Rifle Squad", (2, 5)),
        ("Assault Engineer Squad", (1, 2)),
        ("BA-64", (1, 2)),
    ]
    assert counts_of(stats["upgrades"]) == {"Anti-tank Grenades": (1, 1), "Command Vehicle": (1, 1)}
    assert counts_of(stats["wargear"])["Veteran"] == (2, 3)
    assert counts_of(stats["setup"]) == {"Late War": (1, 1)}
    points, dice = stats["costs"]
    assert points["name"] == "pts"
    assert [dice[key] for key in ("name", "lowest", "median", "highest")] == ["Order dice", 1, 6, 6]
    assert [each["lists"] for each in dice["bins"]] == [1, 0, 0, 0, 0, 2]


def test_a_search_finds_who_brought_a_unit_despite_a_typo(event, organiser, entries):
    stats = organiser.ask("get", f"events/{event['id']}/stats/", {"search": "rifle sqaud"})
    page = organiser.pages.get(f"/events/{event['id']}/stats/", {"search": "Rifle Squad"})

    assert stats["units"][0]["brought_by"] == [
        {"id": entries[1]["id"], "player": "player", "count": 3},
        {"id": entries[2]["id"], "player": "rival", "count": 2},
    ]
    found = lxml.html.fromstring(page.text).xpath("//ul[@class='bringers']/li")
    assert [each.text_content() for each in found] == ["player × 3", "rival × 2"]


def test_the_statistics_can_count_one_faction(event, organiser, entries):
    stats = organiser.ask("get", f"events/{event['id']}/stats/", {"faction": "Germany"})
    nobody = organiser.pages.get(f"/events/{event['id']}/stats/", {"faction": "Atlantis"})

    assert counts_of(stats["units"]) == {"Platoon Commander": (1, 1)}
    assert "0 lists with Atlantis" in nobody.text


def test_tick_boxes_that_only_show_or_hide_options_are_no_set_up_choice(organiser):
    setup = """  - {name: Show, type: upgrade, options: [{name: Allies}, {name: Legends}]}
  - {name: Oaths, type: upgrade, options: [{name: Hold, rules: [stubborn]}, {name: Run}]}
"""
    import_pack(("  - {name: Scouts", setup + "  - {name: Scouts"))
    event = organiser.event(game="moor-war", lines=[])
    picks = pick("Show", "Allies", "Legends"), pick("Oaths", "Hold", "Run"), "Scouts"
    organiser.submit(event, army("moor-war", force("Host", "Clans", *picks)))

    stats = organiser.ask("get", f"events/{event['id']}/stats/")

    assert list(counts_of(stats["setup"])) == ["Oaths: Hold", "Oaths: Run"]


def test_a_list_that_could_not_be_read_is_left_out(event, organiser, player):
    player.ask("post", f"events/{event['id']}/submissions/", {"text": "Some chaps\nand a dog"})

    stats = organiser.ask("get", f"events/{event['id']}/stats/")

    assert (stats["lists"], stats["unread"], stats["units"], stats["costs"]) == (0, 1, [], [])
    assert organiser.pages.get(f"/events/{event['id']}/stats/").status_code == 200


@pytest.mark.parametrize(("public_from", "status"), [(None, 403), (2, 403), (-1, 200)])
def test_statistics_and_matchups_are_as_private_as_the_lists(
    organiser, player, public_from, status
):
    event = organiser.event(public_from=public_from and hours(public_from))
    own = player.submit(event, soviets())["id"]
    pages = ("stats/", f"matchups/?one={own}&other={own}", f"matchups/pair/?one={own}&other={own}")

    for browser, api in ((player.pages, player.api), (Client(), Client())):
        answers = [browser.get(f"/events/{event['id']}/{page}") for page in pages]
        answers.append(api.get(f"/api/v1/events/{event['id']}/stats/"))
        assert [answer.status_code for answer in answers] == [status] * 4


def test_any_two_entries_can_be_put_into_a_matchup(event, organiser, entries):
    query = {"one": entries[1]["id"], "other": entries[2]["id"]}

    table = organiser.pages.get(f"/events/{event['id']}/matchups/", query).text
    first = lxml.html.fromstring(table).xpath("//table[@class='heat']//td/a/@href")[0]

    assert "<b>player</b> attacks <b>rival</b>" in table
    assert "Chance to destroy" in organiser.pages.get(first).text
    elsewhere = f"/events/{organiser.event()['id']}/matchups/"
    assert organiser.pages.get(elsewhere, query).status_code == 404


def test_the_table_and_the_csv_show_every_cost_type(event, organiser, entries):
    page = lxml.html.fromstring(organiser.pages.get(f"/events/{event['id']}/").text)
    sheet = organiser.pages.get(f"/events/{event['id']}/lists.csv").content.decode("utf-8-sig")

    assert page.xpath("//table[@id='entries']/thead//th/text()")[2:4] == ["pts", "Order dice"]
    assert sorted(page.xpath("//td[@class='points other']/text()")) == ["1", "6", "6"]
    rows = list(csv.DictReader(io.StringIO(sheet)))
    assert [row["Order dice"] for row in rows] == ["1", "6", "6"]
    assert all(row["pts"] == row["points"] for row in rows)


@pytest.mark.parametrize(
    ("values", "bins"),
    [
        ([1000, 1000], [(1000, 2)]),
        (
            [960, 999, 1000, 1001],
            [(960, 1), *((n, 0) for n in range(965, 1000, 5)), (1000, 2), (1005, 1)],
        ),
        ([-1, 1], [(-1, 1), (0, 0), (1, 1)]),
        ([0.5, 0.65], [(0.5, 1), (0.6, 0), (0.7, 1)]),
    ],
)
def test_a_list_at_the_limit_is_in_another_bin_than_one_over_it(values, bins):
    assert [(float(each.up_to), each.lists) for each in spread_of("pts", values).bins] == bins
