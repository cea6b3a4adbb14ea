"""Sheets as a maintainer's LibreOffice saves them, in a locale with a decimal comma."""

import pytest

from tests.units.formats.samples import refusal
from tests.units.prices.libreoffice import save_in_every_way
from tests.units.prices.raid import changes, preview, price_list
from units.formats.files.cells import write_csv, write_xlsx
from units.prices.writer import build_sheet_rows

CLEAN = "Name,Points\nCatapult: Engineer,1250\nJäger,22.5\nBow,3"


def cell_of(rows, name):
    return f"E{[row[2] for row in rows].index(name) + 1}"


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    rows = build_sheet_rows(price_list())
    edits = {"Engineer": "1.250", "Jäger": "22,5", "Bow": "=1+2"}
    edits = {cell_of(rows, name): text for name, text in edits.items()}
    own = {
        "A1": "Frühjahr",
        "A3": "Name",
        "B3": "Points",
        "A4": "Catapult: Engineer",
        "B4": "1.250",
    }
    own |= {
        "A5": "Jäger",
        "B5": "22,5",
        "A6": "Bow",
        "B6": "=1+2",
        "A7": "Total",
        "B7": "=B4+B5+B6",
    }
    sheets = {
        "untouched.xlsx": (write_xlsx(rows), {}),
        "untouched.csv": (write_csv(rows), {}),
        "edited.xlsx": (write_xlsx(rows), edits),
        "edited.csv": (write_csv(rows), edits),
        "own.xlsx": (write_xlsx([[""]]), own),
    }
    return save_in_every_way(tmp_path_factory.mktemp("libreoffice"), sheets)


def test_what_libreoffice_saves_reads_as_a_clean_file_or_is_refused_with_advice(saved):
    """It is one test, since each of pytest's workers would start LibreOffice for itself."""
    for (name, way), content in saved.items():
        if way in ("ods", "xls"):
            assert "xlsx" in refusal(preview, content).message.lower(), (name, way)
        else:
            expected = [] if name.startswith("untouched") else changes(CLEAN)
            found = preview(content)
            assert sorted(map(str, found.changes)) == sorted(expected), (name, way)
            # Windows-1252 has no Polish or Russian letters, so those names are lost in saving.
            assert all("?" in problem.name for problem in found.problems), (name, way)
    assert "Jäger;22,5".encode("cp1252") in saved["own.xlsx", "windows.csv"]
