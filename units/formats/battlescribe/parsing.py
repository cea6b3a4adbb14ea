"""Parse XML with entities and the network off."""

import re

from lxml import etree

from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats.files import limits
from units.formats.files.messages import format_line_number

Element = etree._Element
_STARTS_AS_XML = re.compile(r"\s*<")
_DECLARATION = re.compile(rb"\s*<\?xml[^>]*\?>")
_UNSAFE_DECLARATIONS = ("<!ENTITY", "<!ATTLIST")


def is_xml(text: str) -> bool:
    return bool(_STARTS_AS_XML.match(text))


def tag_of(element: Element) -> str:
    """Return the element's tag without its namespace."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def refuse_entities(text: str) -> None:
    """Raise a Refusal if `text` is XML that declares entities or attribute defaults."""
    if is_xml(text) and "!" in text and any(word in text for word in _UNSAFE_DECLARATIONS):
        message = _("The file declares XML entities or defaults, which are not accepted.")
        raise Refusal("unsafe_file", message)


def parse_xml(text: str, byte_limit: int, *, is_game_file: bool = False) -> Element:
    """Return the root element. `byte_limit` sets how many tags and attributes there may be."""
    refuse_entities(text)
    limits.check_items(text, limits.XML_ITEMS, byte_limit)
    try:
        return _parse(_encode_without_declaration(text))
    except etree.XMLSyntaxError as error:
        where = format_line_number(error.lineno)
        if "Excessive depth" in error.msg:
            raise limits.too_deep(where) if is_game_file else limits.too_deep_to_parse() from None
        reason = re.sub(r"\s*, line \d+, column \d+$", "", error.msg.strip())
        message = _("The XML is damaged or cut short (%(reason)s).") % {"reason": reason}
        raise Refusal("malformed_file", message, where) from None


def _encode_without_declaration(text: str) -> bytes:
    data = text.encode("utf-8", "replace")
    if declaration := _DECLARATION.match(data):
        # Keep the line breaks, so that errors give the file's own line numbers.
        return b"\n" * declaration[0].count(b"\n") + memoryview(data)[declaration.end() :]
    return data


def _parse(data: bytes) -> Element:
    parser = etree.XMLParser(
        resolve_entities=False,
        no_network=True,
        load_dtd=False,
        remove_comments=True,
        remove_pis=True,
        remove_blank_text=True,
        encoding="utf-8",
    )
    return etree.fromstring(data, parser)
