"""Parse XML with entities and the network off."""

import re

from lxml import etree

from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats.files import limits
from units.formats.files.text import on_line

Element = etree._Element
_STARTS_AS_XML = re.compile(r"\s*<")
_DECLARATION = re.compile(rb"\s*<\?xml[^>]*\?>")
DECLARATIONS = ("<!ENTITY", "<!ATTLIST")


def is_xml(text: str) -> bool:
    return bool(_STARTS_AS_XML.match(text))


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def refuse_entities(text: str) -> None:
    if is_xml(text) and "!" in text and any(word in text for word in DECLARATIONS):
        raise declares_entities()


def declares_entities() -> Refusal:
    message = _("The file declares XML entities or defaults, which are not accepted.")
    return Refusal("unsafe_file", message)


def parse_xml(text: str, byte_limit: int) -> Element:
    try:
        return _parse(_encoded(text, byte_limit))
    except etree.XMLSyntaxError as error:
        raise limits.too_nested() if "Excessive depth" in error.msg else _damaged(error) from None


def _encoded(text: str, byte_limit: int) -> bytes:
    refuse_entities(text)
    limits.check_items(text, limits.XML_ITEMS, byte_limit)
    data = text.encode("utf-8", "replace")
    if declaration := _DECLARATION.match(data):
        # Its lines stay, so that an error's line is the file's own.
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


def _damaged(error: etree.XMLSyntaxError) -> Refusal:
    reason = re.sub(r"\s*, line \d+, column \d+$", "", error.msg.strip())
    message = _("The XML is damaged or cut short (%(reason)s).") % {"reason": reason}
    return Refusal("malformed_file", message, on_line(error.lineno))
