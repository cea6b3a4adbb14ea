"""Workbooks that no spreadsheet would write."""

import io
import tracemalloc
import zipfile
from contextlib import contextmanager

import pytest

from tests.units.formats.samples import refusal
from units.formats.files import cells, limits
from units.formats.files.archives import Archive, zip_files

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"


def parts(rows):
    archive = Archive(cells.write_xlsx([["Name"]]))
    sheet = f'<worksheet xmlns="{MAIN}"><sheetData>{rows}</sheetData></worksheet>'
    found = {member.filename: archive.read(member) for member in archive.members}
    return found | {"xl/worksheets/sheet1.xml": sheet.encode()}


def rows_of(data):
    ((grid,),) = cells.read_grids(data, bool)
    return grid.rows


@contextmanager
def within_memory(most):
    tracemalloc.start()
    try:
        yield
        assert tracemalloc.get_traced_memory()[1] < most
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("number", ["9" * 400, "1e999", "-1e999"], ids=["long", "high", "low"])
def test_a_number_too_large_for_a_spreadsheet_is_text(number):
    [(_number, [cell])] = rows_of(zip_files(parts(f"<row><c><v>{number}</v></c></row>")))

    assert isinstance(cell, str)


def test_a_cell_far_to_the_right_costs_nothing():
    data = zip_files(parts('<row><c r="ZZZ1"><v>1</v></c></row>' * 2_000))

    with within_memory(2 * limits.MB):
        assert rows_of(data) == []


def test_a_last_formula_with_no_result_is_read_as_typed():
    data = zip_files(parts('<row><c r="B1"><v>1</v></c><c r="D1"><f>B1</f></c></row>'))

    assert rows_of(data) == [(1, ["", 1, "", "=B1"])]


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2])
def test_no_part_is_inflated_past_the_size_that_it_declares(method):
    file, liar = io.BytesIO(), "xl/workbook.xml"
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, content in parts("").items():
            archive.writestr(name, content + b" " * 8 * limits.MB * (name == liar))
        archive.getinfo(liar).file_size = 100

    with within_memory(2 * limits.MB):
        assert refusal(rows_of, file.getvalue()).code == "damaged_archive"


def test_rows_that_are_filled_far_out_are_counted_as_they_come(monkeypatch):
    monkeypatch.setattr(cells, "MAX_ROWS", 500)
    data = zip_files(parts('<row><c r="CV1"><v>1</v></c></row>' * 5_000))

    with within_memory(2 * limits.MB):
        assert refusal(rows_of, data).code == "too_large"
