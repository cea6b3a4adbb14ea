"""A game file as nested dictionaries, which is New Recruit's JSON form. XML becomes the same."""

from typing import Any

from rules.errors import Refusal
from units.formats import limits
from units.formats.text import Element, is_xml, parse_json, parse_xml, tag_of, without_collection

Item = dict[str, Any]
ROOTS = ("gameSystem", "catalogue")


def read_document(text: str) -> tuple[str, Item]:
    """The root's tag and its content."""
    if is_xml(text):
        root = parse_xml(text, limits.GAME_FILE_BYTES)
        document: Any = {tag_of(root): _item(root, 1)}
    else:
        with without_collection():
            document = parse_json(text, limits.GAME_FILE_BYTES)
            _check_depth(document)
    for tag in ROOTS:
        if isinstance(document, dict) and isinstance(document.get(tag), dict):
            return tag, document[tag]
    raise Refusal("not_game_data", "The file holds neither a game system nor a catalogue.")


def _item(element: Element, depth: int) -> Item:
    if depth > limits.GAME_FILE_DEPTH:
        raise limits.too_deep(f"line {element.sourceline}")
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


def _check_depth(document: Any) -> None:
    level: list[Any] = [document] if isinstance(document, dict) else []
    for _ in range(2 * limits.GAME_FILE_DEPTH + 1):
        level = [
            value
            for item in level
            for value in (item.values() if type(item) is dict else item)
            if type(value) is dict or type(value) is list
        ]
    if level:
        raise limits.too_deep()
