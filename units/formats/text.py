"""From bytes as people save them to text, XML and JSON, safely."""

import codecs
import json
import re
from decimal import Decimal, InvalidOperation
from typing import Any, NoReturn

from lxml import etree

from rules.engine.steps import number_in
from rules.errors import Refusal
from units.formats import limits

Element = etree._Element
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DECLARATION = re.compile(r"<\?xml[^>]*\?>")
_DECLARED_ENCODING = re.compile(rb"\s*<\?xml[^>]*encoding=[\"']((?:iso|windows|cp)[\w-]+)", re.I)
_UNSTORABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_SMALLEST_PLACE = -12


def decode(data: bytes) -> str:
    """Trust the bytes before any declaration: editors change one and leave the other."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "")
    if not encoding and data[:4].count(0) == 2:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding or "utf-8", "replace" if encoding else "strict")
    except UnicodeDecodeError:
        text = _decode_legacy(data.removeprefix(codecs.BOM_UTF8))
    return text.lstrip("\ufeff").rstrip("\x00\x1a")


def _decode_legacy(data: bytes) -> str:
    declared = _DECLARED_ENCODING.match(data)
    try:
        return data.decode(declared[1].decode() if declared else "cp1252", "replace")
    except (LookupError, ValueError):
        return data.decode("cp1252", "replace")


def storable(text: str) -> str:
    """Text without the control characters that XML and PostgreSQL cannot hold."""
    return _UNSTORABLE.sub("", text).replace("\r\n", "\n").replace("\r", "\n")


def parse_number(text: object) -> Decimal | None:
    """None for what is no number, or one so large that it cannot be meant."""
    number = None if isinstance(text, bool) else number_in(str(text))
    if number is not None and int(number.as_tuple().exponent) < _SMALLEST_PLACE:
        return round(number, -_SMALLEST_PLACE).normalize()
    return number


def refuse_entities(text: str) -> None:
    if "<!ENTITY" in text and text.lstrip().startswith("<"):
        raise Refusal("unsafe_file", "The file declares XML entities, which are not accepted.")


def parse_xml(text: str, byte_limit: int) -> Element:
    start = text.lstrip()
    # Blank lines stay, so that an error's line is the file's own.
    text = "\n" * text[: len(text) - len(start)].count("\n") + _DECLARATION.sub("", start, count=1)
    refuse_entities(text)
    limits.check_items(text.count("<") + text.count("=") // 3, byte_limit)
    parser = etree.XMLParser(
        resolve_entities=False,
        no_network=True,
        load_dtd=False,
        remove_comments=True,
        remove_pis=True,
        remove_blank_text=True,
        encoding="utf-8",
    )
    try:
        return etree.fromstring(text.encode("utf-8", "replace"), parser)
    except etree.XMLSyntaxError as error:
        if "Excessive depth" in error.msg:
            raise Refusal("too_large", "The file is nested too many levels deep.") from None
        reason = re.sub(r", line \d+, column \d+$", "", error.msg.strip())
        message = f"The XML is damaged or cut short ({reason})."
        raise Refusal("malformed_file", message, f"line {error.lineno}") from None


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def parse_json(text: str, byte_limit: int) -> Any:
    limits.check_items(text.count(",") + text.count("[") + text.count("{"), byte_limit)
    try:
        return json.loads(text, parse_float=Decimal, parse_constant=_refuse_constant)
    except json.JSONDecodeError as error:
        message = f"The JSON is damaged or cut short ({error.msg.removesuffix(' at')})."
        where = f"line {error.lineno}, column {error.colno}"
        raise Refusal("malformed_file", message, where) from None
    except RecursionError:
        raise Refusal("too_large", "The file is nested too many levels deep.") from None
    except (ValueError, InvalidOperation):
        raise Refusal("malformed_file", "The JSON holds a number that cannot be read.") from None


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(name)
