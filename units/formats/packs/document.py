"""YAML as mappings that know their lines, lists and plain text.

No scalar is guessed at: `no`, `1.10` and `4+` stay as typed until their field says what they are.
"""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

import yaml

from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats.files import limits
from units.formats.files.text import on_line, storable, without_collection
from units.formats.packs.events import line_of, read_events

_Items = list[tuple[Any, int]]  # Values, each with its line.
_WHOLE = re.compile(r"-?\d{1,15}")
_FRACTIONAL = re.compile(r"-?\d{1,15}\.\d{1,12}")


class Quoted(str):
    """Text that was in quotes, so that it is never read as a number."""


class Map(dict[str, Any]):
    def __init__(self, line: int, items: Iterable[tuple[str, Any]] = ()) -> None:
        super().__init__(items)
        self.line = line
        self.lines: dict[str, int] = {}

    def like(self, /, **items: Any) -> "Map":
        """A new mapping whose errors point at this one."""
        made = Map(self.line, items.items())
        made.lines = self.lines
        return made

    def refuse(self, key: str, message: str) -> Refusal:
        return Refusal("invalid_pack", message, on_line(self.lines.get(key, self.line)))

    def wrong(self, key: str, message: str, **facts: object) -> Refusal:
        """`message` has placeholders for the `facts`, and `field` for the key."""
        return self.refuse(key, message % {"field": key, **facts})


def listed(value: Any) -> list[Any]:
    """A list of one may be written without its brackets."""
    return value if isinstance(value, list) else [] if value is None else [value]


def loose(value: Any) -> Any:
    """The JSON value of something that has no declared type."""
    if isinstance(value, dict):
        return {str(key): loose(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [loose(inner) for inner in value]
    if type(value) is not str:
        return None if value is None else str(value)
    if _WHOLE.fullmatch(value):
        return int(value)
    if _FRACTIONAL.fullmatch(value):
        return float(Decimal(value))
    return {"true": True, "false": False}.get(value, value)


@without_collection()
def parse_yaml(text: str) -> Any:
    limits.check_items(text, limits.YAML_ITEMS, limits.GAME_FILE_BYTES)
    documents = [document for document, _line in _built(text) if document is not None]
    if len(documents) > 1:
        raise Refusal("invalid_pack", _("A pack file holds one YAML document."))
    return documents[0] if documents else None


def _built(text: str) -> _Items:
    items: _Items = []
    outer: list[tuple[Any, _Items]] = []  # The start of each open value, and what it is among.
    anchors: dict[str | None, Any] = {}
    for event, _values in read_events(text):
        first = event
        if isinstance(event, yaml.ScalarEvent):
            value = _scalar(event)
        elif isinstance(event, yaml.CollectionStartEvent):
            outer.append((event, items))
            items = []
            continue
        elif isinstance(event, yaml.CollectionEndEvent):
            inner, (first, items) = items, outer.pop()
            is_list = isinstance(event, yaml.SequenceEndEvent)
            value = [item for item, _line in inner] if is_list else _mapping(inner, line_of(first))
        elif isinstance(event, yaml.AliasEvent):
            value = anchors[event.anchor]
        else:
            continue
        anchors[first.anchor] = value
        items.append((value, line_of(first)))
    return items


def _scalar(event: yaml.ScalarEvent) -> Any:
    if event.style:
        return Quoted(storable(event.value))
    return None if event.value in ("", "~", "null") else event.value


def _mapping(items: _Items, line: int) -> Map:
    mapping, merged = Map(line), []
    for (key, key_line), (value, _line) in zip(items[::2], items[1::2], strict=True):
        if not isinstance(key, str):
            raise Refusal("invalid_pack", _("A field's name must be text."), on_line(key_line))
        if key in mapping:
            message = _("“%(field)s” is given twice.") % {"field": key}
            raise Refusal("invalid_pack", message, on_line(key_line))
        if key == "<<" and type(key) is str:
            merged += [other for other in listed(value) if isinstance(other, Map)]
        else:
            mapping[str(key)], mapping.lines[key] = value, key_line
    if not merged:
        return mapping
    whole = mapping.like()
    for other in merged:
        whole.update({key: value for key, value in other.items() if key not in whole})
    whole.update(mapping)
    return whole
