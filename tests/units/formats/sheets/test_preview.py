from decimal import Decimal

import pytest

from tests import corpus
from tests.units.formats.sheets.raid import changes, preview, price_list
from units.formats.sheets import cells
from units.formats.sheets.preview import preview_sheet, prices_of
from units.formats.sheets.prices import PriceList, with_prices
from units.formats.sheets.writer import sheet_rows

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
        (",,Raiders,Trained,9", "Reivers: Raiders › Raider (Trained) 8 → 9"),
        (",,Raiders (Raw),,6", "Reivers: Raiders › Raider (Raw) 5 → 6"),
        (",,raw raider,,6", "Reivers: Raiders › Raider (Raw) 5 → 6"),
        (",,Raiders: Raider (Raw),,6", "Reivers: Raiders › Raider (Raw) 5 → 6"),
        (",,Raiders,Veteran,11", "Reivers: Raiders › Raider (Veteran) 8 → 11"),
        (",,Old Hands,Veteran,14", "Reivers: Old Hands › Raider 13 → 14"),
        (",,Reivers › Old Hands › Raider,,14", "Reivers: Old Hands › Raider 13 → 14"),
        (",,Watch,,7", "Wardens: Watch › Watchman 6 → 7"),
        (",,Watch › Watchman,,35", "Wardens: Watch › Watchman 6 → 35"),
        (",,Sentry,,5", "Wardens: Sentry › Sentry 4 → 5"),
        (",,Hunt - Hound,,5", "Reivers: Hunt › Hound 3 → 5"),
        (",,Cannon,crack,55", "Reivers: Cannon › Crack 50 → 55"),
        (",,Banner,,5", "Reivers: Headman › Banner 0 → 5"),
    ],
)
def test_a_row_finds_the_one_price_that_it_means(row, expected):
    assert changes(HEADER + row) == [f"{expected} pts"]


@pytest.mark.parametrize(
    ("row", "kind", "nearest"),
    [
        (",,Hedman,,1", "unmatched", ["Headman"]),
        ("Wardons,,Headman,,1", "unmatched", ["Wardens"]),
        ("Wardens,,Hunt,,1", "unmatched", ["Reivers › Hunt"]),
        (",Raidres,Bow,,1", "unmatched", ["Raiders"]),
        (",,Old Hands,Raw,1", "unmatched", ["Old Hands › Raider (Veteran)"]),
        (",,Headman,,1", "ambiguous", ["Reivers › Headman", "Wardens › Headman"]),
        (
            ",,Raider,,1",
            "ambiguous",
            ["Reivers › Raiders › Raider", "Reivers › Old Hands › Raider"],
        ),
        (",,Raiders,,1", "ambiguous", ["Raiders › Raider (Raw)", "Raiders › Raider (Trained)"]),
        (",,Watch,,35", "ambiguous", ["Watch › Watchman"]),
        (",,Hands,,1", "unmatched", ["Old Hands"]),
        (",,Cannon,,1", "ambiguous", ["Cannon › Green", "Cannon › Crack"]),
        ("Reivers,,Headman,Banner,1", "ambiguous", ["Headman"]),
        (",,Hunt,,1", "ambiguous", ["Hunt › Hunter", "Hunt › Hound"]),
    ],
)
def test_a_row_in_doubt_changes_nothing_and_is_told_the_nearest(row, kind, nearest):
    found = preview(HEADER + row)

    assert found.lines == []
    assert [(p.where, p.kind, list(p.nearest)) for p in found.problems] == [
        ("Row 2", kind, nearest)
    ]


def test_a_faction_may_be_given_by_an_option_or_by_a_row_of_its_own():
    assert changes("Name,Points\nHeadman,1", "wardens") == ["Wardens: Headman 45 → 1 pts"]
    assert changes("Name,Points\nReivers\nHeadman,1\nWardens,\nHeadman,2") == [
        "Reivers: Headman 40 → 1 pts",
        "Wardens: Headman 45 → 2 pts",
    ]


def test_ratings_and_cost_types_may_each_have_a_column():
    assert changes("Name,Raw,Trained,Dice\nRaiders,6,8,2") == [
        "Reivers: Raiders › Raider (Raw) 5 → 6 pts",
        "Reivers: Raiders 1 → 2 Dice",
    ]


def test_two_rows_for_one_price_must_agree():
    found = preview("Name,Points\nBow,3\nBanner,1\nbow,4\nbanner,1")

    assert [line.name for line in found.changes] == ["Headman › Banner"]
    assert [(p.where, p.message) for p in found.problems] == [
        ("Row 2", "Row 4 gives 4 for the same price. Keep one of them."),
        ("Row 4", "Row 2 gives 3 for the same price. Keep one of them."),
    ]


@pytest.mark.parametrize(
    ("sheet", "cleared"),
    [
        ("Name,Points\nJäger,20", [True]),
        ("Name,Points,Sample\nJäger,20,yes", []),
        ("Name,Points,Sample\nJäger,20,", [True]),
        ("Name,Points,Sample\nJäger,21,yes", [True]),
        ("Key,Points\nreivers/jager,20", []),
    ],
)
def test_a_real_figure_clears_the_sample_mark(sheet, cleared):
    key = next(spot.address for spot in price_list().spots if spot.name == "Jäger")
    found = preview(sheet.replace("reivers/jager", key))

    assert ([line.clears_sample for line in found.changes], found.problems) == (cleared, [])


def test_a_key_outlasts_a_misspelling_but_not_another_entrys_name():
    sheet = "Name,Points,Key\nHedman,1,wardens/headman\nBow,3,wardens/headman"

    assert changes(sheet) == ["Wardens: Headman 45 → 1 pts", "Raid: Bow 2 → 3 pts"]


@pytest.mark.parametrize("name", corpus.game_names() if corpus.FULL else ["bolt-action-3-dak"])
def test_every_price_of_an_imported_game_can_be_changed_through_its_download(name):
    catalogues = corpus.source_game(name).catalogues
    header, *rows = sheet_rows(before := PriceList(catalogues))
    raised = [[*row[:4], (row[4] or 0) + 1001, *row[5:]] for row in rows]
    raised = [[Decimal(c) if type(c) is int else c for c in row] for row in raised]

    found = preview_sheet(cells.write_csv([header, *raised]), before)
    prices = prices_of(found.changes)

    assert (len(found.changes), found.problems) == (len(rows), [])
    assert sheet_rows(PriceList([with_prices(c, prices) for c in catalogues]))[1:] == raised
