"""Find the header in a sheet, and read the rows under it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal

from rules.engine.model import fold, fold_words
from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats.files.cells import Cell, Grid, read_grids, text_of
from units.prices import numbers
from units.prices.price_list import PriceList

Column = tuple[str, str]  # A cost type, and a rating or "".

_MAX_HEADER_ROW = 50  # The header is looked for in this many rows.
_ROLES = {
    "name": ("name", "entry", "entry name", "item", "item name", "names"),
    "part": ("model", "upgrade", "option", "wargear", "equipment", "weapon"),
    "unit": ("unit", "unit name", "units", "inside", "parent", "datasheet"),
    "faction": ("faction", "army", "nation", "catalogue", "faction name"),
    "rating": ("rating", "quality", "experience"),
    "when": ("when",),
    "sample": ("sample",),
    "key": ("key",),
}
_ROLE_OF = {word: role for role, words in _ROLES.items() for word in words}
_POINTS = re.compile(r"(new )?(points?|pts?|costs?|prices?)( (cost|value|each|pts|points))?")
_TOTAL = re.compile(r"(grand |sub-?)?totals?:?|sum:?")
_NO = frozenset({"no", "n", "false", "0", *numbers.BLANKS})


@dataclass(slots=True)
class SheetRow:
    """One row of a sheet: what it names, and the prices that it gives."""

    where: str
    name: str
    unit: str = ""
    faction: str = ""
    rating: str = ""
    when: str = ""  # Which of the entry's modifiers it is for.
    key: str = ""
    is_itemised: bool = False  # Laid out as a download is, with a row for each stored figure.
    is_sample: bool = False  # Its figures, if they have not changed, are still only samples.
    prices: dict[Column, Decimal] = field(default_factory=dict)
    fault: str = ""


@dataclass(slots=True)
class Sheet:
    """What was read from a price sheet."""

    rows: list[SheetRow] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)  # The columns and worksheets left out.


@dataclass(slots=True)
class _Header:
    """Which column holds what."""

    body_start: int = 0
    cells: list[Cell] = field(default_factory=list)
    roles: dict[str, int] = field(default_factory=dict)
    prices: dict[int, Column] = field(default_factory=dict)
    unread: list[str] = field(default_factory=list)
    width: int = 0


def read_sheet(data: bytes, prices: PriceList) -> Sheet:
    """Read a CSV or XLSX file of prices for the game of `prices`."""
    accented = (name for name in prices.by_name if not name.isascii())
    words = {word for name in accented for word in fold_words(name).split()}
    tried = []
    for grids in read_grids(data, lambda word: fold(word) in words):
        tried.append(grids)
        headers = [_find_header(grid, prices) for grid in grids]
        if any(headers):
            return _read_rows(grids, headers, prices)
    for grids in sorted(tried, key=lambda grids: any(g.delimiter == "," for g in grids)):
        if any(headers := [_infer_header(grid, prices) for grid in grids]):
            return _read_rows(grids, headers, prices)
    costs = ", ".join(dict.fromkeys(("Points", *prices.game.cost_names.values())))
    message = _("No row has the headings of a name column (Name) and a cost column (%(costs)s).")
    raise Refusal("not_a_sheet", message % {"costs": costs})


def _find_header(grid: Grid, prices: PriceList) -> _Header | None:
    known = {
        fold_words(name): (prices.main_cost_type, key) for name, key in prices.rating_keys.items()
    }
    known |= {fold_words(key): (key, "") for key in prices.game.cost_names}
    known |= {fold_words(name) or name: (key, "") for key, name in prices.game.cost_names.items()}
    exact = {name: (key, "") for key, name in prices.game.cost_names.items()}
    for at, (number, cells) in enumerate(grid.rows[:_MAX_HEADER_ROW]):
        header = _Header(at + 1, cells, width=len(cells))
        for position, text in enumerate(map(text_of, cells)):
            words = fold_words(text)
            is_points = prices.main_cost_type and _POINTS.fullmatch(words)
            if words in _ROLE_OF and _ROLE_OF[words] not in header.roles:
                header.roles[_ROLE_OF[words]] = position
            elif text in exact or words in known or is_points:
                usual = known.get(words, (prices.main_cost_type, ""))
                header.prices[position] = exact.get(text, usual)
            elif text:
                header.unread.append(_("column “%(name)s”") % {"name": text[:40]})
        if header.prices and header.roles.keys() & {"name", "part", "unit", "key"}:
            _refuse_duplicate_columns(header, number)
            return header
    return None


def _describe_row(number: int, worksheet: str = "") -> str:
    place = _("%(worksheet)s, row %(number)d") if worksheet else _("Row %(number)d")
    return place % {"worksheet": worksheet, "number": number}


def _refuse_duplicate_columns(header: _Header, number: int) -> None:
    first: dict[Column, int] = {}
    for position, column in header.prices.items():
        if (other := first.setdefault(column, position)) != position:
            message = _(
                "The columns “%(one)s” and “%(other)s” give the same cost. Remove or rename one."
            ) % {"one": header.cells[other], "other": header.cells[position]}
            raise Refusal("not_a_sheet", message, _describe_row(number))


def _infer_header(grid: Grid, prices: PriceList) -> _Header | None:
    """Make up a header for two bare columns, from the first known name with a number beside it."""
    for at, (_number, cells) in enumerate(grid.rows[:_MAX_HEADER_ROW]):
        filled = [position for position, cell in enumerate(cells) if cell != ""]
        if len(filled) == 2 and prices.main_cost_type:
            name, price = filled if numbers.is_number(cells[filled[1]]) else filled[::-1]
            if numbers.is_number(cells[price]) and fold(text_of(cells[name])) in prices.by_name:
                while at and any(map(numbers.is_number, grid.rows[at - 1][1][price : price + 1])):
                    at -= 1
                columns = {price: (prices.main_cost_type, "")}
                return _Header(at, [], {"name": name}, columns, width=len(cells))
    return None


def _read_rows(grids: list[Grid], headers: list[_Header | None], prices: PriceList) -> Sheet:
    sheet = Sheet()
    for grid, header in zip(grids, headers, strict=True):
        if header:
            worksheet = grid.title if sum(map(bool, headers)) > 1 else ""
            sheet.rows += _read_grid(grid, header, prices, worksheet)
            sheet.unread += header.unread
        elif grid.rows:
            sheet.unread.append(_("worksheet “%(name)s”") % {"name": grid.title})
    if not sheet.rows:
        raise Refusal("not_a_sheet", _("The sheet has no prices under its headings."))
    return sheet


def _read_grid(
    grid: Grid, header: _Header, prices: PriceList, worksheet: str
) -> Iterator[SheetRow]:
    body = [
        (number, cells) for number, cells in grid.rows[header.body_start :] if cells != header.cells
    ]
    written = (cells[at] for _number, cells in body for at in header.prices if at < len(cells))
    mark = numbers.infer_decimal_mark(written, "." if grid.delimiter == "," else "")
    # A worksheet's title, or a row that holds only a faction's name, stands for a column.
    section = grid.title if prices.find_catalogue_keys(grid.title) else ""
    for number, cells in body:
        filled = [text_of(cell) for cell in cells if cell != ""]
        if len(filled) == 1 and prices.find_catalogue_keys(filled[0]):
            section = filled[0]
            continue
        if _TOTAL.fullmatch(fold(filled[0])) and fold(filled[0]) not in prices.by_name:
            continue
        row = _build_row(_describe_row(number, worksheet), cells, header)
        row.faction = row.faction or section
        _add_prices(row, cells, header, mark)
        if grid.delimiter and len(cells) > header.width and numbers.is_number(cells[header.width]):
            row.fault = _("It has more cells than the others. Put quotes round text with a comma.")
        if row.prices or row.fault:
            yield row


def _build_row(where: str, cells: list[Cell], header: _Header) -> SheetRow:
    texts = {role: text_of(cells[at]) for role, at in header.roles.items() if at < len(cells)}
    names = [texts[role] for role in ("unit", "name", "part") if texts.get(role)]
    is_sample = fold(texts.get("sample", "")) not in _NO
    return SheetRow(
        where,
        name=names[-1] if names else "",
        unit=names[-2] if len(names) > 1 else "",
        faction=texts.get("faction", ""),
        rating="" if fold(texts.get("rating", "")) in numbers.BLANKS else texts["rating"],
        when=texts.get("when", ""),
        key=texts.get("key", ""),
        is_itemised="key" in header.roles or header.roles.keys() >= {"unit", "name"},
        # In a download that has lost its Sample column, every figure stays a sample.
        is_sample=is_sample if "sample" in header.roles else "key" in header.roles,
    )


def _add_prices(row: SheetRow, cells: list[Cell], header: _Header, mark: str) -> None:
    for at, column in header.prices.items():
        cell = cells[at] if at < len(cells) else ""
        if isinstance(cell, Decimal) or fold(cell) not in numbers.BLANKS:
            try:
                row.prices[column] = numbers.parse_price(cell, mark)
            except Refusal as refusal:
                row.fault = refusal.message
