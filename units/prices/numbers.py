"""Numbers as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

from rules.translation import gettext as _
from units.prices.cells import Cell

LARGEST = Decimal(10) ** 12
BLANKS = frozenset({"", "-", "–", "—", "n/a", "na", "null", "none"})
_PLACES = 12
_WITH_UNIT = re.compile(r"(.*?) ?(?:pts?|points?|p)\.?", re.I)
_EITHER_WAY = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_FORMS = {
    ".": re.compile(r"(\d*|[1-9]\d{0,2}([, '’]\d{3})+)(\.\d*)?([eE][+-]?\d\d?)?"),
    ",": re.compile(r"(\d*|[1-9]\d{0,2}([. '’]\d{3})+)(,\d*)?([eE][+-]?\d\d?)?"),
}


class NotAPrice(Exception):
    pass


def _bare(text: str) -> tuple[int, str]:
    text = unicodedata.normalize("NFKC", text).strip().removeprefix("'")
    text = found[1] if (found := _WITH_UNIT.fullmatch(text)) else text
    if text.casefold() == "free":
        return 1, "0"
    sign = -1 if text.startswith(("-", "−", "–")) else 1
    return sign, text[1:].lstrip() if sign < 0 or text.startswith("+") else text


def _marks(digits: str) -> list[str]:
    """The decimal marks with which this is a number."""
    has_digit = re.match(r"[.,]?\d", digits)
    return [mark for mark, form in _FORMS.items() if has_digit and form.fullmatch(digits)]


def is_number(cell: Cell) -> bool:
    return isinstance(cell, Decimal) or bool(_marks(_bare(cell)[1]))


def decimal_mark(cells: Iterable[Cell], usual: str = "") -> str:
    """The mark that the sheet's own figures show, if they agree on one."""
    found = (_marks(_bare(cell)[1]) for cell in cells if isinstance(cell, str))
    shown = {marks[0] for marks in found if len(marks) == 1}
    return usual if not shown else shown.pop() if len(shown) == 1 else ""


def price_in(cell: Cell, mark: str) -> Decimal:
    price = cell if isinstance(cell, Decimal) else _parsed(cell, mark)
    if not price.is_finite() or abs(price) >= LARGEST:
        raise NotAPrice(_("The price is too large."))
    return round(price, _PLACES).normalize() + 0


def _parsed(text: str, mark: str) -> Decimal:
    sign, digits = _bare(text)
    marks = _marks(digits)
    if not marks:
        raise NotAPrice(_("“%(text)s” is not a number.") % {"text": text[:40]})
    if _EITHER_WAY.fullmatch(digits) and not mark:
        whole, fraction = re.sub("[.,]", "", digits), digits.replace(",", ".") + "0"
        message = _("“%(text)s” can be read in two ways. Write %(whole)s or %(fraction)s.")
        raise NotAPrice(message % {"text": text, "whole": whole, "fraction": fraction})
    mark = mark if mark in marks else marks[0]
    return sign * Decimal(re.sub(rf"[^\deE+\-{mark}]", "", digits).replace(",", "."))
