from decimal import Decimal

import pytest

from armybuilder.collection.reading import MAX_FILE_BYTES, MAX_LINES, read_counts
from rules.errors import Refusal
from units.formats.files.cells import write_xlsx


@pytest.mark.parametrize(
    "line",
    [
        *("20 Pike Block", "20x pike block", "20 × Pike Block", "- 20 x Pike Block", "20 Pikemen"),
        *("Pike Block x20", "Pike Block: 20", "Pike Block (20)", "Pike Block - 20 models"),
        *("Pike Block,20", "20;Pike Block", "Pike Block\t20.0\tpainted", '"Pike Block","20"'),
        "12 Pike Block\n\n8 Pike Block [Legends]",
        *("Pike Block: \uff12\uff10", "```text\n20 Pike Block\nTotal: 20\n```"),
        "```\nUnit,Models\nPike Block,20\nTotal,20\n```",
    ],
)
def test_a_count_may_stand_before_or_after_its_name(shelf, line):
    reading = read_counts(shelf, line.encode())

    assert (reading.counts, reading.guesses, reading.unread) == ({"pike block": 20}, {}, [])


def test_a_names_own_numbers_are_no_count_and_a_bare_name_is_one_unit(shelf):
    text = "6 Pounder\n2 6 Pounder\nCart, Mk 2\nCart, Mk 2 x3\nPike Block"

    assert read_counts(shelf, text.encode()).counts == {
        "6 pounder": 3,
        "cart, mk 2": 4,
        "pike block": 5,
    }


def test_a_guess_is_reported_and_so_is_each_line_that_gave_no_count(shelf):
    text = "7 jagger block\n3 Block\n4 Dragon\nPike Block: 2.5\nPike Block: -1\nPike Block x10000"

    reading = read_counts(shelf, text.encode())

    assert reading.counts == {"jäger block": 7}
    assert reading.guesses == {"jagger block": "Jäger Block"}
    assert [(line.number, line.reason) for line in reading.unread] == [
        (2, "It could be several units: Jäger Block; Pike Block"),
        (3, "No unit has this name."),
        *((number, "A count is a whole number from 0 to 9,999.") for number in (4, 5, 6)),
    ]


@pytest.mark.parametrize(
    "content",
    [
        'Unit,Models\nJäger Block,12\n"Cart, Mk 2",1\n'.encode("utf-8-sig"),
        "Mine\r\n;;\r\nPts;Qty;Name\r\n60;12,00;Jäger Block\r\n15;1;Cart, Mk 2".encode("cp1252"),
        "Models\tCount\nJäger Block\t12\nCart, Mk 2\t1".encode("utf-16"),
        "Jäger Block;12\nCart, Mk 2;1".encode("mac_roman"),
        write_xlsx([("Unit", "Owned"), ("Jäger Block", Decimal(12)), ("Cart, Mk 2", Decimal(1))]),
    ],
    ids=["ours", "windows", "utf-16", "no-headings", "xlsx"],
)
def test_a_sheet_is_read_as_a_spreadsheet_saves_it(shelf, content):
    reading = read_counts(shelf, content)

    assert (reading.counts, reading.unread) == ({"jäger block": 12, "cart, mk 2": 1}, [])


def test_a_row_for_another_faction_is_not_counted(shelf):
    reading = read_counts(shelf, b"Faction,Unit,Count\nReds,Pike Block,5\nBlues,Pike Block,9")

    assert reading.counts == {"pike block": 5}
    assert [line.reason for line in reading.unread] == ["It is for Blues."]


def test_an_army_lists_prices_are_not_counts(shelf):
    text = "Reds\nPike Block (40 pts)\n  8x Man\nJäger Block (25 pts)\n6 Pounder (30 pts)"

    assert read_counts(shelf, text.encode()).counts == {
        "pike block": 8,
        "jäger block": 5,
        "6 pounder": 1,
    }


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"x" * (MAX_FILE_BYTES + 1), "too_large"),
        (b"1 Cart\n" * (MAX_LINES + 1), "too_large"),
        (b"Unit,Models\n", "invalid_request"),
        (b"%PDF-1.7", "not_a_sheet"),
    ],
    ids=["bytes", "lines", "empty", "pdf"],
)
def test_a_file_that_is_no_collection_is_refused(shelf, content, code):
    with pytest.raises(Refusal) as refused:
        read_counts(shelf, content)

    assert refused.value.code == code
