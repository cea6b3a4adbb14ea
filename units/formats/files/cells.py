"""Read a CSV or XLSX file as rows of cells, and write rows as either.

openpyxl is imported where it is used, because loading it would slow every start.
"""

import csv
import io
import re
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import zip_longest
from zipfile import ZIP_STORED

from rules.engine.model import format_decimal
from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats.files import limits
from units.formats.files.archives import Archive, is_zip, zip_files
from units.formats.files.text import decode, make_storable

MAX_SHEET_BYTES = 20 * limits.MB
MAX_UNZIPPED_BYTES = 100 * limits.MB
MAX_ROWS = 100_000
MAX_COLUMNS = 100
Cell = str | Decimal

_DELIMITERS = ",;\t|"
_CODE_PAGES = ("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1257", "mac_roman", "cp850")
_FORMULA = re.compile(r"'*[=+\-@]")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")


@dataclass(frozen=True, slots=True)
class Grid:
    """The rows of one worksheet or CSV file."""

    rows: list[tuple[int, list[Cell]]]  # Each with its number. Empty rows are left out.
    title: str = ""
    delimiter: str = ""


def read_grids(data: bytes, is_known: Callable[[str], bool]) -> Iterator[list[Grid]]:
    """Yield each way to read the file: a workbook's worksheets, or a text at each delimiter.

    `is_known` says whether a word is in one of the game's names.
    """
    limits.check_bytes(len(data), MAX_SHEET_BYTES, _("A sheet"))
    if is_zip(data):
        yield _read_worksheets(data)
        return
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        message = _("This is an old .xls file, or has a password. Save it as .xlsx or .csv.")
        raise Refusal("not_a_sheet", message)
    if data.startswith(b"%PDF"):
        raise Refusal("not_a_sheet", _("This is a PDF. Put its names and prices in a spreadsheet."))
    text = make_storable(_decode_sheet(data, is_known))
    if not text.strip():
        raise Refusal("not_a_sheet", _("The file is empty."))
    for delimiter in sorted(_DELIMITERS, key=text.count, reverse=True):
        if delimiter in text:
            yield [Grid(_number_rows(_split_rows(text, delimiter)), delimiter=delimiter)]


def _decode_sheet(data: bytes, is_known: Callable[[str], bool]) -> str:
    """Decode a CSV file as Unicode, or else in the code page that spells the game's words."""

    def count_known_words(text: str) -> int:
        return sum(is_known(word) for word in set(re.findall(r"\w+", text)) if not word.isascii())

    if (text := decode(data)) == decode(data, "cp850"):  # The code page makes no difference.
        return text
    return max((decode(data, page) for page in _CODE_PAGES), key=count_known_words)


def _split_rows(text: str, delimiter: str) -> Iterator[list[str]]:
    try:
        yield from csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    except csv.Error:
        message = _("A cell is far too long. Look for a quotation mark that is never closed.")
        raise Refusal("malformed_file", message) from None


def _read_worksheets(data: bytes) -> list[Grid]:
    archive = Archive(data)
    members = archive.members
    limits.check_bytes(archive.unzipped_size, MAX_UNZIPPED_BYTES, _("A sheet"))
    if not any(member.filename.startswith("xl/") for member in members):
        raise Refusal("not_a_sheet", _("This is not an Excel workbook. Save it as .xlsx or .csv."))
    # openpyxl would inflate any member, whatever size it declares. It gets only what was counted.
    data = zip_files({member.filename: archive.read(member) for member in members}, ZIP_STORED)
    try:
        with warnings.catch_warnings(action="ignore"):
            results, typed = (_read_values(data, results=results) for results in (True, False))
    except Refusal:
        raise
    except Exception:  # openpyxl lets through whatever its parsers raise.
        message = _("The workbook is damaged. Save it as .xlsx or .csv.")
        raise Refusal("malformed_file", message) from None
    # A formula that has no stored result is read as it was typed.
    rows = {title: map(_fill_missing_results, results[title], typed[title]) for title in results}
    return [Grid(_number_rows(rows[title]), title) for title in rows]


def _read_values(data: bytes, *, results: bool) -> dict[str, list[Sequence[object]]]:
    """Return each visible worksheet's rows, with formulas as their `results` or as typed."""
    import openpyxl

    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=results)
    found: dict[str, list[Sequence[object]]] = {}
    rows_left = MAX_ROWS * 11  # Excel saves formatted empty rows, up to its last one.
    cells_left = MAX_ROWS * MAX_COLUMNS
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()
            rows = found[sheet.title] = []
            for row in map(_trim_row, sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True)):
                rows.append(row)
                rows_left, cells_left = rows_left - 1, cells_left - len(row)
                if rows_left < 0 or cells_left < 0:
                    raise _too_many_rows()
    return found


def _trim_row(row: Sequence[object]) -> Sequence[object]:
    """Drop the empty cells with which openpyxl pads a row."""
    if row.count(None) == len(row):
        return ()
    return row[: max(at for at, value in enumerate(row, start=1) if value is not None)]


def _fill_missing_results(results: Sequence[object], typed: Sequence[object]) -> list[object]:
    return [b if a is None else a for a, b in zip_longest(results, typed)]


def _number_rows(rows: Iterable[Sequence[object]]) -> list[tuple[int, list[Cell]]]:
    found = []
    for number, row in enumerate(rows, start=1):
        cells = [_clean_cell(value) for value in row[:MAX_COLUMNS]]
        while cells and cells[-1] == "":
            cells.pop()
        if cells:
            found.append((number, cells))
        if len(found) > MAX_ROWS:
            raise _too_many_rows()
    return found


def _too_many_rows() -> Refusal:
    message = _("A sheet may have at most %(most)s rows.") % {"most": f"{MAX_ROWS:,}"}
    return Refusal("too_large", message)


def _is_number(value: object) -> bool:
    """Return whether `value` is a number that a spreadsheet could hold."""
    return (type(value) is int or type(value) is float) and abs(value) <= sys.float_info.max


def _clean_cell(value: object) -> Cell:
    if _is_number(value):
        return Decimal(f"{value:.15g}")  # As many digits as a spreadsheet shows.
    text = " ".join(_INVISIBLE.sub("", make_storable("" if value is None else str(value))).split())
    if quoted := re.fullmatch(r'="([^"]*)"', text):
        return quoted[1]
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def text_of(cell: Cell) -> str:
    return cell if isinstance(cell, str) else format_decimal(cell)


def _is_ambiguous(cell: Cell) -> bool:
    """Return whether it is a number such as 1.125, which another locale would take for 1125."""
    return isinstance(cell, Decimal) and len(text_of(cell).partition(".")[2]) == 3


def _format_for_csv(cell: Cell) -> str:
    if isinstance(cell, str) and _FORMULA.match(cell.lstrip()):
        return f"'{cell}"
    return f"{cell:.4f}" if _is_ambiguous(cell) else text_of(cell)


def write_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    """Return a CSV file. An apostrophe keeps a spreadsheet from running a name as a formula."""
    out = io.StringIO()
    csv.writer(out).writerows(map(_format_for_csv, row) for row in rows)
    return out.getvalue().encode("utf-8-sig")  # Excel needs the mark to see UTF-8.


def write_xlsx(rows: Sequence[Sequence[Cell]]) -> bytes:
    """Return a workbook whose first row is its headings."""
    import openpyxl
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("Prices")
    sheet.freeze_panes = "A2"
    for number, column in enumerate(zip(*rows, strict=True), start=1):
        longest = max(len(text_of(cell)) for cell in column)
        sheet.column_dimensions[get_column_letter(number)].width = min(longest, 40) + 3
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(rows[0]))}{len(rows)}"

    def build_cell(value: Cell, *, is_heading: bool) -> object:
        if _is_ambiguous(value):
            padded = WriteOnlyCell(sheet, float(value))
            padded.number_format = "0.0000"  # A CSV file is saved as its cells are shown.
            return padded
        if isinstance(value, Decimal) or not (is_heading or value.startswith(("=", "#"))):
            return (
                None if value == "" else make_storable(value) if isinstance(value, str) else value
            )
        cell = WriteOnlyCell(sheet, make_storable(value))
        cell.data_type, cell.quotePrefix, cell.font = "s", True, Font(bold=is_heading)
        return cell

    for number, row in enumerate(rows):
        sheet.append([build_cell(value, is_heading=not number) for value in row])
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
