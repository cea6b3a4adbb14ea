"""Parse a game file, XML or JSON, into the nested dictionaries of New Recruit's JSON form."""

import re
from typing import Any

from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats.battlescribe.comments import MARK, unpack_comments
from units.formats.battlescribe.parsing import Element, is_xml, parse_xml, tag_of
from units.formats.files import limits
from units.formats.files.json_text import parse_json
from units.formats.files.messages import format_line_number

Item = dict[str, Any]
ROOTS = ("gameSystem", "catalogue")
# Each level is an object in a list, and the whole is in one more object.
_MAX_JSON_DEPTH = 2 * limits.MAX_GAME_FILE_DEPTH + 1
# Skips strings, closed or not. It matches wherever it starts, so a scan takes linear time.
_NEXT_BRACKET = re.compile(r'(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.?)*+"?)*+(.?)', re.S)


def read_document(text: str) -> tuple[str, Item]:
    """Return the tag and the content of a game file's root."""
    if is_xml(text):
        root = parse_xml(text, limits.MAX_GAME_FILE_BYTES, is_game_file=True)
        document: Any = {tag_of(root): _convert_element(root, 1)}
    else:
        _check_json_depth(text)
        document = parse_json(text, limits.MAX_GAME_FILE_BYTES)
    for tag in ROOTS:
        if isinstance(document, dict) and isinstance(document.get(tag), dict):
            if MARK in text:
                unpack_comments(document[tag])
            return tag, document[tag]
    raise Refusal("not_game_data", _("The file holds neither a game system nor a catalogue."))


def _check_json_depth(text: str) -> None:
    """Refuse JSON that is nested too deep, on the line of the first bracket past the limit."""
    limits.check_items(text, limits.JSON_ITEMS, limits.MAX_GAME_FILE_BYTES)  # Bounds the loop.
    depth = 0
    for match in _NEXT_BRACKET.finditer(text):
        depth += 1 if match[1] in ("[", "{") else -1
        if depth > _MAX_JSON_DEPTH:
            raise limits.too_deep(format_line_number(text.count("\n", 0, match.end()) + 1))
        if depth <= 0:
            return


def _convert_element(element: Element, depth: int) -> Item:
    if depth > limits.MAX_GAME_FILE_DEPTH:
        raise limits.too_deep(format_line_number(element.sourceline))
    item: Item = dict(element.items())
    if element.text:
        item["$text"] = element.text
    for child in element:
        tag = tag_of(child)
        if len(child):
            if not isinstance(item.get(tag), list):
                item[tag] = []
            item[tag] += [_convert_element(inner, depth + 1) for inner in child]
        elif tag == "alias":  # The one element that repeats without a wrapper.
            if not isinstance(item.get(tag), list):
                item[tag] = []
            item[tag].append(child.text or "")
        elif tag and (child.text or child.attrib):
            item[tag] = child.text or [dict(child.items())]
    return item
