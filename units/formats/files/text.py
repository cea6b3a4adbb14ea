"""Turn bytes, as people save them, into text that can be stored."""

import json
import logging
import re
from collections.abc import Iterable
from decimal import Decimal, InvalidOperation
from typing import Any, NoReturn

from bs4.dammit import EncodingDetector, UnicodeDammit

from rules.engine.editing import suggest_names
from rules.engine.model import number_in
from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats.files import limits
from units.formats.files.numbers import parse_decimal

# What Windows writes under these names. Python's codec of the name is narrower, or missing.
_WINDOWS_CODECS = {
    "shift_jis": "cp932",
    "windows-31j": "cp932",
    "gb2312": "gbk",
    "euc-kr": "cp949",
    "big5": "cp950",
    "windows-874": "cp874",
}
_UNSTORABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # It warns of every empty file.


def decode(data: bytes, code_page: str = "cp1252") -> str:
    """Return `data` as text, in the first encoding that fits it.

    Unicode goes before what XML declares, because editors change the bytes and leave the
    declaration. Latin-1 fits any bytes, so the library never goes on to guess.
    """
    declared = EncodingDetector.find_declared_encoding(data) or code_page
    codec = _WINDOWS_CODECS.get(declared, declared)
    text = UnicodeDammit(
        data,
        user_encodings=[json.detect_encoding(data), codec, code_page, "latin-1"],
        exclude_encodings=["utf-16", "utf-32"],  # With no byte order, these fit almost anything.
    ).unicode_markup
    return (text or "").lstrip("\ufeff").rstrip("\x00\x1a")


def storable(text: str) -> str:
    """Drop the control characters that XML and PostgreSQL cannot hold, and unify line ends."""
    return _UNSTORABLE.sub("", text).replace("\r\n", "\n").replace("\r", "\n")


def parse_number(text: object) -> Decimal | None:
    """Return a file's value as a number, or None if it is not one or is absurdly large."""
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
    """Return "line 7" as the place of a refusal, or "" if the line is unknown."""
    return _("line %(line)d") % {"line": line} if line else ""


def with_guess(message: str, wrong: str, known: Iterable[str]) -> str:
    """Add "Did you mean …?" to `message` if one of the `known` names is close to `wrong`."""
    near = suggest_names(wrong[:50], known)
    guess = _("Did you mean “%(name)s”?") % {"name": near[0]} if near else ""
    return f"{message} {guess}".rstrip()


def parse_json(text: str, byte_limit: int) -> Any:
    """Parse JSON with fractions as Decimals. `byte_limit` sets how many values it may have."""
    limits.check_items(text, limits.JSON_ITEMS, byte_limit)
    try:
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
        raise limits.too_deep_to_parse() from None
    except (ValueError, InvalidOperation):
        raise Refusal("malformed_file", _("The JSON holds a number that cannot be read.")) from None


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(name)
