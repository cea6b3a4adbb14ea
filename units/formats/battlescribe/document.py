"""A game file as nested dictionaries, which is New Recruit's JSON form. XML becomes the same."""

from typing import Any

from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats.battlescribe.parsing import Element, is_xml, parse_xml, tag_of
from units.formats.files import limits
from units.formats.files.text import on_line, parse_json

Item = dict[str, Any]
ROOTS = ("gameSystem", "catalogue")


def read_document(text: str) -> tuple[str, Item]:
    """The root's tag and its content, of a text that has been screened."""
    if is_xml(text):
        root = parse_xml(text, limits.GAME_FILE_BYTES)
        document: Any = {tag_of(root): _item(root, 1)}
    else:
        document = parse_json(text, limits.GAME_FILE_BYTES)
    for tag in ROOTS:
        if isinstance(document, dict) and isinstance(document.get(tag), dict):
            return tag, document[tag]
    raise Refusal("not_game_data", _("The file holds neither a game system nor a catalogue."))


def _item(element: Element, depth: int) -> Item:
    if depth > limits.GAME_FILE_DEPTH:  # Bounds the recursion, should the screen miss a nest.
        raise limits.too_deep(on_line(element.sourceline))
    item: Item = dict(element.items())
    if element.text:
        item["$text"] = element.text
    for child in element:
        tag = tag_of(child)
        if len(child):
            if not isinstance(item.get(tag), list):
                item[tag] = []
            item[tag] += [_item(inner, depth + 1) for inner in child]
        elif tag and (child.text or child.attrib):
            item[tag] = child.text or [dict(child.items())]
    return item
