"""From bytes as people save them to text, XML and JSON, safely."""

import codecs
import gc
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal, InvalidOperation
from typing import Any, NoReturn
from xml.parsers import expat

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
_DECLARATION = re.compile(rb"\s*<\?xml[^>]*\?>")
_DECLARED_ENCODING = re.compile(rb"\s*<\?xml[^>]*encoding=[\"']((?:iso|windows|cp)[\w-]+)", re.I)
_UNSTORABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_SCREENED_FROM = 5 * limits.MB
_STARTS_AS_XML = re.compile(r"\s*<")


def decode(data: bytes) -> str:
    """Trust the bytes before any declaration: editors change one and leave the other."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "")
    if not encoding and data[:4].count(0) == 2:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding or "utf-8-sig", "replace" if encoding else "strict")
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
    return None if isinstance(text, bool | list | dict) else number_in(str(text))


def is_xml(text: str) -> bool:
    return bool(_STARTS_AS_XML.match(text))


def refuse_entities(text: str) -> None:
    if is_xml(text) and ("<!ENTITY" in text or "<!ATTLIST" in text):
        raise Refusal(
            "unsafe_file", "The file declares XML entities or defaults, which are not accepted."
        )


def parse_xml(text: str, byte_limit: int) -> Element:
    refuse_entities(text)
    limits.check_items(text.count("<") + text.count("="), byte_limit)
    data = text.encode("utf-8", "replace")
    if declaration := _DECLARATION.match(data):
        # Its lines stay, so that an error's line is the file's own.
        data = b"\n" * declaration[0].count(b"\n") + memoryview(data)[declaration.end() :]
    if len(data) > _SCREENED_FROM and byte_limit > limits.ROSTER_BYTES:
        _screen(data)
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
        return etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        if "Excessive depth" in error.msg:
            raise Refusal("too_large", "The file is nested too many levels deep.") from None
        reason = re.sub(r"\s*, line \d+, column \d+$", "", error.msg.strip())
        raise _damaged_xml(reason, error.lineno) from None


def _screen(data: bytes) -> None:
    """Find damage and excessive depth without building a tree, which takes ten times the memory."""
    parser, depth = expat.ParserCreate("utf-8"), 0

    def opened(_tag: str, _attributes: object) -> None:
        nonlocal depth
        depth += 1
        if depth > 2 * limits.GAME_FILE_DEPTH:  # Each level also has its plural wrapper.
            raise limits.too_deep(f"line {parser.CurrentLineNumber}")

    def closed(_tag: str) -> None:
        nonlocal depth
        depth -= 1

    parser.ordered_attributes = True
    parser.StartElementHandler, parser.EndElementHandler = opened, closed
    try:
        parser.Parse(data, True)
    except expat.ExpatError as error:
        raise _damaged_xml(expat.ErrorString(error.code), error.lineno) from None


def _damaged_xml(reason: str, line: int | None) -> Refusal:
    return Refusal("malformed_file", f"The XML is damaged or cut short ({reason}).", f"line {line}")


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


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
    limits.check_items(text.count(",") + text.count("[") + text.count("{"), byte_limit)
    try:
        with without_collection():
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
