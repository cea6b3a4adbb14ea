import pytest

from tests.rules.engine.games import pack
from tests.units.prices.raid import changes, left_out
from units.prices.preview import preview_sheet
from units.prices.price_list import PriceList

HEADER = "Faction,Unit,Name,Rating,Points\n"


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("wardens,,Headman,,50", "Wardens: Headman 45 → 50"),
        (",,Bow,,3", "Raid: Bow 2 → 3"),
        ("Reivers,,Bow,,3", "Raid: Bow 2 → 3"),
        (",Old Hands,Bow,,3", "Reivers: Old Hands › Bow 2 → 3"),
        (",Raiders,Shields,,3", "Raid: Shields 1 → 3"),
        (",Raiders,Raider,Raw,6", "Reivers: Raiders › Raider (Raw) 5 → 6"),
        (",,Raiders (Raw),,6", "Reivers: Raiders (Raw) 5 → 6"),
        (",,raw raider,,6", "Reivers: Raiders › Raider (Raw) 5 → 6"),
        (",,Raiders: Raider (Raw),,6", "Reivers: Raiders › Raider (Raw) 5 → 6"),
        (",,Reivers › Old Hands › Raider,,14", "Reivers: Old Hands › Raider 13 → 14"),
        (",,Watch › Watchman,,35", "Wardens: Watch › Watchman 6 → 35"),
        (",,Sentry,,5", "Wardens: Sentry 4 → 5"),
        (",Sentry,Sentry,,5", "Wardens: Sentry › Sentry 4 → 5"),
        (",,Ram,,105", "Keep: Ram (Trained) 100 → 105"),
        (",Levy,Ram,,3", "Keep: Levy › Ram 2 → 3"),
        (",,Hunt - Hound,,5", "Reivers: Hunt › Hound 3 → 5"),
        (",,Banner,,5", "Reivers: Headman › Banner 0 → 5"),
        (",,Guardsman,Seasoned,14", "Keep: Guard › Guardsman (if Seasoned) 13 → 14"),
        (",,Knights (if Knight > 3),,150", "Keep: Knights (if Knight > 3) 140 → 150"),
    ],
)
def test_a_row_finds_the_one_price_that_it_means(row, expected):
    assert changes(HEADER + row) == [f"{expected} pts"]


@pytest.mark.parametrize(
    ("row", "kind", "nearest"),
    [
        (",,Hedman,,1", "unmatched", ["Headman"]),
        (",,Rem (Veteran),,1", "unmatched", ["Ram"]),
        (",,Hands,,1", "unmatched", ["Old Hands"]),
        ("Wardons,,Headman,,1", "unmatched", ["Wardens"]),
        ("Wardens,,Hunt,,1", "unmatched", ["Reivers › Hunt"]),
        (",Raidres,Bow,,1", "unmatched", ["Raiders"]),
        (",,Old Hands,Raw,1", "unmatched", ["Old Hands (Veteran)"]),
        (",,Catapult,Raw,1", "unmatched", []),
        (",,Headman,,1", "ambiguous", ["Reivers › Headman", "Wardens › Headman"]),
        (
            "Reivers,,Raider,,1",
            "ambiguous",
            ["Reivers › Raiders › Raider", "Reivers › Old Hands › Raider"],
        ),
        (
            ",Raiders,Raider,,1",
            "ambiguous",
            ["Raiders › Raider (Raw)", "Raiders › Raider (Trained)"],
        ),
        (
            ",,Guardsman,,1",
            "ambiguous",
            ["Guard › Guardsman (if Fresh)", "Guard › Guardsman (if Seasoned)"],
        ),
        (",,Watch,,7", "ambiguous", ["Watch › Watchman"]),
        (",,Watch,,-1", "unmatched", []),
        (",,Hunt,,1", "ambiguous", ["Hunt › Hunter", "Hunt › Hound"]),
    ],
)
def test_a_row_in_doubt_changes_nothing_and_is_told_the_nearest(row, kind, nearest):
    assert left_out(HEADER + row) == [(kind, nearest)]


def test_a_models_price_is_still_told_apart_once_the_unit_has_a_cost_of_its_own():
    game = pack("units: {name: Watch, cost: 2, models: {name: Watchman, min: 5, cost: 6}}")

    found = preview_sheet(b"Name,Points\nWatch,7", PriceList(game.catalogues), "")

    assert (found.lines, [problem.kind for problem in found.problems]) == ([], ["ambiguous"])


def test_a_bare_name_means_the_shared_upgrade_and_not_a_units_own_price_for_it():
    game = pack("""
        upgrades: {name: Bow, cost: 2}
        units: [{name: Levy, options: bow}, {name: Rangers, options: {use: bow, cost: 1}}]
    """)

    found = preview_sheet(b"Name,Points\nBow,3\nRangers: Bow,4", PriceList(game.catalogues), "")

    assert [str(line).partition(": ")[2] for line in found.changes] == [
        "Bow 2 → 3 pts",
        "Rangers › Bow 1 → 4 pts",
    ]


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ("Name,Points\nCatapult,80", "Catapult 78 → 80"),
        ("Unit,Upgrade,Points\nCatapult,,80", "Catapult 78 → 80"),
        ("Unit,Name,Points\n,Catapult,80", "Catapult 60 → 80"),
        ("Key,Points\nkeep/catapult,80", "Catapult 60 → 80"),
        ("Key,Points\nkeep/levy,24", "Levy 20 → 24"),
    ],
)
def test_only_in_a_downloads_layout_is_a_units_row_its_own_cost(sheet, expected):
    assert changes(sheet) == [f"Keep: {expected} pts"]


def test_a_modifier_is_found_by_its_words_where_its_key_is_out_of_date():
    sheet = "Points,When,Key\n14,{},keep/guard/guardsman#0"

    assert changes(sheet.format("if Seasoned")) == [
        "Keep: Guard › Guardsman (if Seasoned) 13 → 14 pts"
    ]
    assert [kind for kind, _ in left_out(sheet.format("if Mounted"))] == ["unmatched"]


def test_a_faction_may_be_given_by_an_option_or_by_a_row_of_its_own():
    assert changes("Name,Points\nHeadman,1", "wardens") == ["Wardens: Headman 45 → 1 pts"]
    assert changes("Name,Points\nReivers\nHeadman,1\nWardens,\nHeadman,2") == [
        "Reivers: Headman 40 → 1 pts",
        "Wardens: Headman 45 → 2 pts",
    ]


def test_a_key_outlasts_a_misspelling_but_not_another_entrys_name():
    sheet = "Name,Points,Key\nHedman,1,wardens/headman\nBow,3,wardens/headman"

    assert changes(sheet) == ["Wardens: Headman 45 → 1 pts", "Raid: Bow 2 → 3 pts"]


def test_a_shared_unit_is_priced_only_by_a_faction_that_offers_it():
    assert changes("Name,Points\nMercenary,12", "Keep") == ["Raid: Mercenary 11 → 12 pts"]
    assert left_out("Faction,Name,Points\nWardens,Mercenary,12") == [
        ("unmatched", ["Raid › Mercenary"])
    ]


def test_a_links_name_and_its_targets_are_one_price():
    assert changes("Name,Points\nMercenary,12\nSellsword,12") == ["Raid: Mercenary 11 → 12 pts"]
    assert len(left_out("Name,Points\nMercenary,12\nSellsword,13")) == 2
