"""Parse numbers as files hold them, and as people type them in forms and sheets."""

import re
import unicodedata
from decimal import Decimal

from rules.engine.model import parse_data_number
from rules.errors import Refusal
from rules.translation import gettext as _

_AMBIGUOUS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_PATTERNS_BY_MARK = {
    ".": re.compile(r"(\d*|[1-9]\d{0,2}([, '’]\d{3})+)(\.\d*)?([eE][+-]?\d\d?)?"),
    ",": re.compile(r"(\d*|[1-9]\d{0,2}([. '’]\d{3})+)(,\d*)?([eE][+-]?\d\d?)?"),
}


def find_decimal_marks(text: str) -> list[str]:
    """Return the decimal marks ("." and ",") with which `text` is a number."""
    digits = _split_sign(text)[1]
    if not re.match(r"[.,]?\d", digits):
        return []
    return [mark for mark, pattern in _PATTERNS_BY_MARK.items() if pattern.fullmatch(digits)]


def parse_decimal(text: str, mark: str = "") -> Decimal | None:
    """Return the number in `text`, or None if it is not a number.

    `mark` is the decimal mark, if known. Without it, 1.000 and 1,000 are refused as ambiguous.
    """
    if not (marks := find_decimal_marks(text)):
        return None
    sign, digits = _split_sign(text)
    if not mark and _AMBIGUOUS.fullmatch(digits):
        whole, fraction = re.sub("[.,]", "", digits), digits.replace(",", ".")
        # Suggest it with other than three decimal places, which would be refused again.
        fraction = fraction.rstrip("0").rstrip(".") if fraction.endswith("0") else f"{fraction}0"
        message = _("“%(text)s” can be read in two ways. Write %(whole)s or %(fraction)s.")
        params = {"text": text, "whole": whole, "fraction": fraction}
        raise Refusal("invalid_input", message % params)
    mark = mark if mark in marks else marks[0]
    return Decimal(sign + re.sub(rf"[^\deE+\-{mark}]", "", digits).replace(",", "."))


def _split_sign(text: str) -> tuple[str, str]:
    text = unicodedata.normalize("NFKC", text).strip()
    if text.startswith(("-", "−", "–")):
        return "-", text[1:].lstrip()
    return "", text.removeprefix("+").lstrip()


def parse_number(text: object) -> Decimal | None:
    """Return a file's value as a number, or None if it is not one or is absurdly large."""
    return None if isinstance(text, bool | list | dict) else parse_data_number(str(text))


def parse_typed_number(text: str, mark: str = ".") -> Decimal | None:
    """Return the number typed as 1000, 1,000, 1 000 or 7,5, or None if it is not a number.

    1,000 is a thousand, as the site prints it. With no `mark`, 1.000 is refused as ambiguous.
    """
    digits = "".join(text.split())
    if re.fullmatch(r"[+-]?[1-9][\d,]*,\d{3,}(\.\d*)?", digits):
        digits = digits.replace(",", "")
    return parse_number(parse_decimal(digits, mark))
