"""XML helpers shared by the roster writer and the game writer."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from lxml import etree

from rules.engine.model import Profile, Rule, format_decimal
from units.formats.battlescribe.parsing import Element
from units.formats.files.text import make_storable

VERSION = "2.03"
_KEPT_WHEN_EMPTY = ("name", "value", "join", "typeId", "entryId", "catalogueId")


def new_document(tag: str, /, **attributes: Any) -> Element:
    namespace = f"http://www.battlescribe.net/schema/{tag}Schema"
    root = etree.Element(f"{{{namespace}}}{tag}", nsmap={None: namespace})
    return set_attributes(root, {**attributes, "battleScribeVersion": VERSION})


def add_element(parent: Element, wrapper: str, tag: str, /, **attributes: Any) -> Element:
    """Add an element inside its plural wrapper, which is created if it is missing."""
    namespace = _namespace_of(parent)
    holder = parent.find(namespace + wrapper)
    if holder is None:
        holder = etree.SubElement(parent, namespace + wrapper)
    return set_attributes(etree.SubElement(holder, namespace + tag), attributes)


def add_text(parent: Element, tag: str, text: str) -> None:
    if text:
        etree.SubElement(parent, _namespace_of(parent) + tag).text = make_storable(text)


def _namespace_of(element: Element) -> str:
    return str(element.tag).rpartition("}")[0] + "}"


def set_attributes(element: Element, attributes: dict[str, Any]) -> Element:
    """Set attributes, leaving out None, and empty text unless the attribute must be there."""
    for name, value in attributes.items():
        if isinstance(value, bool):
            element.set(name, str(value).lower())
        elif isinstance(value, Decimal | int):
            element.set(name, format_decimal(value))
        elif value or (value == "" and name in _KEPT_WHEN_EMPTY):
            element.set(name, make_storable(value))
    return element


def add_profiles(parent: Element, wrapper: str, profiles: Iterable[Profile]) -> list[Element]:
    added = []
    for profile in profiles:
        element = add_element(parent, wrapper, "profile", **_common_attributes(profile))
        set_attributes(element, {"typeId": profile.type_key, "typeName": profile.type_name})
        for stat in profile.stats:
            cell = add_element(
                element, "characteristics", "characteristic", name=stat.name, typeId=stat.key
            )
            cell.text = make_storable(stat.value)
        added.append(element)
    return added


def add_rules(parent: Element, wrapper: str, rules: Iterable[Rule]) -> list[Element]:
    added = []
    for rule in rules:
        added.append(add_element(parent, wrapper, "rule", **_common_attributes(rule)))
        add_text(added[-1], "description", rule.text)
    return added


def _common_attributes(item: Profile | Rule) -> dict[str, Any]:
    where = {"publicationId": item.book, "page": item.page}
    return {"id": item.key, "name": item.name, "hidden": item.hidden, **where}


def to_bytes(root: Element) -> bytes:
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)
