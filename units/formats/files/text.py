"""From bytes as people save them to text and JSON, safely."""

import codecs
import gc
import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from decimal import Decimal, InvalidOperation
from difflib import get_close_matches
from typing import Any, NoReturn

from rules.engine.model import number_in
from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats.files import limits
from units.formats.files.numbers import parse_decimal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
# Only those with a byte to a character and ASCII in its place, which is how the screen sees them.
_DECLARED_ENCODING = re.compile(
    rb"""\s*<\?xml[^>]*encoding=["']"""
    rb"(iso[_-]?8859[_-]\d+|(?:windows[_-]|cp)(?:125\d|437|85\d|866|874))",
    re.I,
)
UNSTORABLE = "\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff"  # As in a regex's brackets.
_UNSTORABLE = re.compile(f"[{UNSTORABLE}]")


def decode(data: bytes) -> str:
    """Trust the bytes before any declaration: editors change one and leave the other."""
    encoding = wide_encoding(data)
    try:
        text = data.decode(encoding or "utf-8-sig", "replace" if encoding else "strict")
    except UnicodeDecodeError:
        text = _decode_legacy(data.removeprefix(codecs.BOM_UTF8))
    return text.lstrip("\ufeff").rstrip("\x00\x1a")


def wide_encoding(data: bytes) -> str:
    marked = next((name for mark, name in _MARKS if data.startswith(mark)), "")
    if marked or data[:4].count(0) != 2:
        return marked
    return "utf-16-be" if data[0] == 0 else "utf-16-le"


def _decode_legacy(data: bytes) -> str:
    declared = _DECLARED_ENCODING.match(data)
    try:
        return data.decode(declared[1].decode() if declared else "cp1252", "replace")
    except LookupError:
        return data.decode("cp1252", "replace")


def storable(text: str) -> str:
    """Text without the control characters that XML and PostgreSQL cannot hold."""
    return _UNSTORABLE.sub("", text).replace("\r\n", "\n").replace("\r", "\n")


def parse_number(text: object) -> Decimal | None:
    """None for what is no number, or one so large that it cannot be meant."""
    return None if isinstance(text, bool | list | dict) else number_in(str(text))


def typed_number(text: str, mark: str = ".") -> Decimal | None:
    """Return the number typed as 1000, 1,000, 1 000 or 7,5, or None if it is not a number.

    1,000 is a thousand, as the site prints it. With no `mark`, 1.000 is refused as ambiguous.
    """
    digits = "".join(text.split())
    if re.fullmatch(r"[+-]?[1-9][\d,]*,\d{3,}(\.\d*)?", digits):
        digits = digits.replace(",", "")
    return parse_number(parse_decimal(digits, mark))


def on_line(line: int | None) -> str:
    return _("line %(line)d") % {"line": line} if line else ""


def with_guess(message: str, wrong: str, known: Iterable[str]) -> str:
    near = get_close_matches(wrong[:50].lower(), list(known), n=1)
    guess = _("Did you mean “%(name)s”?") % {"name": near[0]} if near else ""
    return f"{message} {guess}".rstrip()


@contextmanager
def without_collection() -> Iterator[None]:
    """Parsing makes no garbage, and looking for some would take half of its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def parse_json(text: str, byte_limit: int) -> Any:
    limits.check_items(text, limits.JSON_ITEMS, byte_limit)
    try:
        with without_collection():
            return json.loads(text, parse_float=Decimal, parse_constant=_refuse_constant)
    except json.JSONDecodeError as error:
        message = _("The JSON is damaged or cut short (%(reason)s).")
        where = _("line %(line)d, column %(column)d")
        raise Refusal(
            "malformed_file",
            message % {"reason": error.msg.removesuffix(" at")},
            where % {"line": error.lineno, "column": error.colno},
        ) from None
    except RecursionError:
        raise limits.too_nested() from None
    except (ValueError, InvalidOperation):
        raise Refusal("malformed_file", _("The JSON holds a number that cannot be read.")) from None


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(name)
