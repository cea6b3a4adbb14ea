import io
import random
from contextlib import suppress
from datetime import date
from decimal import Decimal

import openpyxl
import pytest

from rules.errors import Refusal
from tests.units.formats.samples import SAVED_AS
from tests.units.prices.raid import changes, preview, price_list
from units.formats.files import cells
from units.formats.files.archives import zip_files
from units.prices.writer import build_sheet_rows

CLEAN = "Name,Points\nJäger,21.5\nOld Hands,1400\n"
EXPECTED = ["Reivers: Jäger 20 → 21.5 pts", "Reivers: Old Hands 13 → 1400 pts"]
TYPED_AS = {
    "clean": CLEAN,
    "semicolons and decimal commas": "Name;Points\nJäger;21,5\nOld Hands;1.400\n",
    "quoted decimal commas": 'Name,Points\nJäger,"21,5"\nOld Hands,"1 400"\n',
    "thousands": 'Name,Points\nJäger,21.5\nOld Hands,"1,400"\n',
    "tabs": CLEAN.replace(",", "\t"),
    "a declared delimiter": "sep=;\n" + CLEAN.replace(",", ";"),
    "a title": "Prices, spring, final,,\nBy the club\n\n" + CLEAN.replace(",", ";"),
    "empty rows and columns": ",,\n,Name,Points,,\n,,\n,Jäger,21.5,\n\n,Old Hands,1400,,\n",
    "stray spaces": " Name , Points \n\u00a0Jäger ,  21.5\nOld   Hands\u200b, 1400 \n",
    "upper case": CLEAN.upper(),
    "decomposed accents": CLEAN.replace("ä", "a\u0308"),
    "no header": "Jäger,21.5\nOld Hands,1400\n",
    "no header, and decimal commas": "Spring\nJäger;21,5\nOld Hands;1400\n",
    "other headings and order": "Cost (pts),Notes,Unit\n21.5 pts,new,Jäger\n+1400,,Old Hands.\n",
    "a repeated header and a total": CLEAN + "Name,Points\nBow,\nHunt,n/a\nTotal,1421.5\n",
}


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(out := io.BytesIO())
    return out.getvalue()


@pytest.mark.parametrize("form", TYPED_AS)
def test_a_sheet_reads_the_same_however_it_was_typed(form):
    assert changes(TYPED_AS[form]) == EXPECTED


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_sheet_reads_the_same_however_it_was_saved(form):
    assert changes(SAVED_AS[form](CLEAN)) == EXPECTED


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Zwiadowcy Łodzi", "cp1250"), ("Дружина", "cp1251"), ("Jäger", "mac_roman")],
)
def test_the_code_page_is_the_one_that_spells_the_games_names(name, encoding):
    [line] = preview(f"Name;Points\n{name};7".encode(encoding)).changes

    assert (line.name, line.new) == (name, 7)


def test_a_workbook_is_read_from_each_worksheet_that_has_prices():
    found = preview(
        workbook(
            Notes=[["Read me"]],
            Reivers=[["Spring"], [], ["Name", "Points", "Why"], ["Headman", 0.1 + 0.2]],
            Wardens=[["Name", "Points"], ["Headman", "46"], ["Sentry", date(2020, 1, 5)]],
        )
    )

    assert [str(line) for line in found.changes] == [
        "Reivers: Headman 40 → 0.3 pts",
        "Wardens: Headman 45 → 46 pts",
    ]
    assert [(p.where, p.kind) for p in found.problems] == [("Wardens, row 3", "unreadable")]
    assert found.unread == ["worksheet “Notes”", "column “Why”"]


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        ("Name;Points\nJäger;1,250", "“1,250” can be read in two ways. Write 1250 or 1.25."),
        ("Name;Points\nJäger;about 7", "“about 7” is not a number."),
        ("Name;Points\nJäger;NaN", "“NaN” is not a number."),
        ("Name;Points\nJäger;=1+1", "“=1+1” is not a number."),
        ("Name;Points\nJäger;1e99", "The price is too large."),
        ("Name,Points\nJäger,21,5", "It has more cells than the others."),
    ],
)
def test_a_figure_in_doubt_is_left_out_with_the_reason(sheet, said):
    found = preview(sheet)

    assert found.lines == []
    assert [(p.where, p.message[: len(said)]) for p in found.problems] == [("Row 2", said)]


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b" \n", "The file is empty."),
        (b"Name,Points\n", "no prices under its headings"),
        (b"Name,Colour\nBow,red", "a cost column (Points, pts, Dice)"),
        (b"Name,Points,Cost\nBow,1,2", "Row 1: The columns “Points” and “Cost” give the same"),
        (b"%PDF-1.7", "This is a PDF."),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old .xls"),
        (zip_files({"content.xml": b""}), "not an Excel workbook"),
        (zip_files({"xl/workbook.xml": b"<"}), "The workbook is damaged."),
        (b"Name,Points\n" + b"Bow,1\n" * 100_001, "at most 100,000 rows"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_sheet_is_refused_with_the_cause(data, said):
    with pytest.raises(Refusal) as refused:
        preview(data)

    assert said in refused.value.message


def test_a_damaged_sheet_is_read_or_refused_and_never_crashes():
    chance, rows, outcomes = random.Random(0), build_sheet_rows(price_list()), set()
    for whole in (cells.write_csv(rows), cells.write_xlsx(rows)) * 40:
        data = bytearray(whole)
        for _ in range(chance.randint(1, 30)):
            data[chance.randrange(len(data))] = chance.randrange(256)
        with suppress(Refusal):
            outcomes.add(bool(preview(bytes(data)).problems))

    assert True in outcomes


def test_a_name_that_starts_as_a_formula_stays_text():
    rows = [["Name", "Points"], ["=Elite, mounted", Decimal(2)]]
    cell = openpyxl.load_workbook(io.BytesIO(cells.write_xlsx(rows))).active["A2"]

    assert (cell.value, cell.data_type) == ("=Elite, mounted", "s")
    assert cells.write_csv(rows).decode("utf-8-sig").splitlines()[1] == '"\'=Elite, mounted",2'
    assert cells.write_csv([["Discount", Decimal(-2)]]).decode("utf-8-sig").strip() == "Discount,-2"
    for data in (cells.write_csv(rows), cells.write_xlsx(rows), workbook(Typed=rows)):
        assert changes(data) == ["Reivers: =Elite, mounted 1.125 → 2 pts"]
