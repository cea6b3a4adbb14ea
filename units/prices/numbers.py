"""Read prices from the cells of a sheet."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats.files.cells import Cell
from units.formats.files.numbers import find_decimal_marks, parse_decimal

MAX_PRICE = Decimal(10) ** 12
BLANKS = frozenset({"", "-", "–", "—", "n/a", "na", "null", "none"})
_PLACES = 12
_WITH_UNIT = re.compile(r"(.*?) ?(?:pts?|points?|p)\.?", re.I)


def is_number(cell: Cell) -> bool:
    return isinstance(cell, Decimal) or bool(find_decimal_marks(_strip_unit(cell)))


def infer_decimal_mark(cells: Iterable[Cell], default: str = "") -> str:
    """Return the decimal mark that the cells show: "" if they disagree, `default` if none does."""
    found = (find_decimal_marks(_strip_unit(cell)) for cell in cells if isinstance(cell, str))
    shown = {marks[0] for marks in found if len(marks) == 1}
    return default if not shown else shown.pop() if len(shown) == 1 else ""


def parse_price(cell: Cell, mark: str) -> Decimal:
    """Return the price in a cell, or raise a Refusal that says why it holds none."""
    price = cell if isinstance(cell, Decimal) else parse_decimal(_strip_unit(cell), mark)
    if price is None:
        message = _("“%(text)s” is not a number.")
        raise Refusal("invalid_input", message % {"text": str(cell)[:40]})
    if not price.is_finite() or abs(price) >= MAX_PRICE:
        raise Refusal("invalid_input", _("The price is too large."))
    return round(price, _PLACES).normalize() + 0


def _strip_unit(text: str) -> str:
    """Drop "pts" and a spreadsheet's leading apostrophe, and turn "free" into "0"."""
    text = unicodedata.normalize("NFKC", text).strip().removeprefix("'")
    text = found[1] if (found := _WITH_UNIT.fullmatch(text)) else text
    return "0" if text.casefold() == "free" else text
