"""Parse XML with entities and the network off."""

import re
from typing import Any

from lxml import etree

from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats import limits
from units.formats.text import on_line

Element = etree._Element
_STARTS_AS_XML = re.compile(r"\s*<")
_DECLARATION = re.compile(rb"\s*<\?xml[^>]*\?>")
_PARSER_DEPTH = 257  # The most that libxml2 allows when it builds no tree. It cannot be set.


def is_xml(text: str) -> bool:
    return bool(_STARTS_AS_XML.match(text))


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def refuse_entities(text: str) -> None:
    if is_xml(text) and "!" in text and ("<!ENTITY" in text or "<!ATTLIST" in text):
        message = _("The file declares XML entities or defaults, which are not accepted.")
        raise Refusal("unsafe_file", message)


def parse_xml(text: str, byte_limit: int) -> Element:
    try:
        return _parse(_encoded(text, byte_limit))
    except etree.XMLSyntaxError as error:
        raise limits.too_nested() if _is_too_deep(error) else _damaged(error) from None


def screen_xml(text: str) -> None:
    """Refuse a game file that is damaged or past a limit, without building its tree."""
    data = _encoded(text, limits.GAME_FILE_BYTES)
    # Each level has its plural wrapper. Outer elements use up the rest of the parser's depth.
    spare = _PARSER_DEPTH - 2 * limits.GAME_FILE_DEPTH
    # Any other fault is told of the file as it is, which may also have a doctype.
    for outer in (spare, 0):
        try:
            _parse(b"".join((b"<a>" * outer, data, b"</a>" * outer)), _NoTree())
        except etree.XMLSyntaxError as error:
            if _is_too_deep(error):
                raise limits.too_deep(on_line(error.lineno)) from None
            if not outer:
                raise _damaged(error) from None
        else:
            return


class _NoTree:
    def close(self) -> None:
        pass


def _encoded(text: str, byte_limit: int) -> bytes:
    refuse_entities(text)
    limits.check_items(text, "<=", byte_limit)
    data = text.encode("utf-8", "replace")
    if declaration := _DECLARATION.match(data):
        # Its lines stay, so that an error's line is the file's own.
        return b"\n" * declaration[0].count(b"\n") + memoryview(data)[declaration.end() :]
    return data


def _parse(data: bytes, target: Any = None) -> Element:
    parser = etree.XMLParser(
        resolve_entities=False,
        no_network=True,
        load_dtd=False,
        remove_comments=True,
        remove_pis=True,
        remove_blank_text=True,
        encoding="utf-8",
        target=target,
    )
    root: Element = etree.fromstring(data, parser)
    return root


def _is_too_deep(error: etree.XMLSyntaxError) -> bool:
    return "Excessive depth" in error.msg


def _damaged(error: etree.XMLSyntaxError) -> Refusal:
    reason = re.sub(r"\s*, line \d+, column \d+$", "", error.msg.strip())
    message = _("The XML is damaged or cut short (%(reason)s).") % {"reason": reason}
    return Refusal("malformed_file", message, on_line(error.lineno))
