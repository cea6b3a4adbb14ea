"""Parse YAML into lists, plain text, and mappings that know their line numbers.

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
from units.formats.files.messages import format_line_number
from units.formats.files.text import make_storable
from units.formats.packs.events import line_of, read_events

_Items = list[tuple[Any, int]]  # Values, each with its line.
_WHOLE = re.compile(r"-?\d{1,15}")
_FRACTIONAL = re.compile(r"-?\d{1,15}\.\d{1,12}")


class Quoted(str):
    """Text that was in quotes, so that it is never read as a number."""


class Map(dict[str, Any]):
    """A YAML mapping, with the line that it starts on and the line of each key."""

    aliased_values = 0  # On a file's root: how many values the file's aliases stand for.

    def __init__(self, line: int, items: Iterable[tuple[str, Any]] = ()) -> None:
        super().__init__(items)
        self.line = line
        self.lines: dict[str, int] = {}

    def with_items(self, /, **items: Any) -> "Map":
        """Return a mapping of `items` whose errors point at this mapping's lines."""
        mapping = Map(self.line, items.items())
        mapping.lines = self.lines
        return mapping

    def refusal_at(self, key: str, message: str) -> Refusal:
        """Return a Refusal that points at the line of `key`."""
        return Refusal("invalid_pack", message, format_line_number(self.lines.get(key, self.line)))

    def format_refusal(self, key: str, message: str, **params: object) -> Refusal:
        """Return a Refusal at `key`, with `params` and `field` (the key) put into `message`."""
        return self.refusal_at(key, message % {"field": key, **params})


def as_list(value: Any) -> list[Any]:
    """Return `value` as a list, since a list of one may be written without its brackets."""
    return value if isinstance(value, list) else [] if value is None else [value]


def to_json_value(value: Any) -> Any:
    """Return the JSON value of a field that has no declared type."""
    if isinstance(value, dict):
        return {str(key): to_json_value(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [to_json_value(inner) for inner in value]
    if type(value) is not str:
        return None if value is None else str(value)
    if _WHOLE.fullmatch(value):
        return int(value)
    if _FRACTIONAL.fullmatch(value):
        return float(Decimal(value))
    return {"true": True, "false": False}.get(value, value)


def parse_yaml(text: str) -> Any:
    """Return the one document in `text`, or None if it is empty."""
    limits.check_items(text, limits.YAML_ITEMS, limits.MAX_GAME_FILE_BYTES)
    items, aliased = _build_documents(text)
    document, *others = [item for item, _line in items if item is not None] or [None]
    if others:
        raise Refusal("invalid_pack", _("A pack file holds one YAML document."))
    if isinstance(document, Map):
        document.aliased_values = aliased
    return document


def _build_documents(text: str) -> tuple[_Items, int]:
    """Return the documents in `text`, and how many values their aliases stand for."""
    items: _Items = []
    stack: list[tuple[Any, _Items]] = []  # Each open value's start event and earlier siblings.
    anchors: dict[str | None, Any] = {}
    for event, aliased in read_events(text):  # noqa: B007  (The last count is returned.)
        first = event
        if isinstance(event, yaml.ScalarEvent):
            value = _build_scalar(event)
        elif isinstance(event, yaml.CollectionStartEvent):
            stack.append((event, items))
            items = []
            continue
        elif isinstance(event, yaml.CollectionEndEvent):
            inner, (first, items) = items, stack.pop()
            is_list = isinstance(event, yaml.SequenceEndEvent)
            line = line_of(first)
            value = [item for item, _line in inner] if is_list else _build_mapping(inner, line)
        elif isinstance(event, yaml.AliasEvent):
            value = anchors[event.anchor]
        else:
            continue
        anchors[first.anchor] = value
        items.append((value, line_of(first)))
    return items, aliased


def _build_scalar(event: yaml.ScalarEvent) -> Any:
    if event.style:
        return Quoted(make_storable(event.value))
    return None if event.value in ("", "~", "null") else event.value


def _build_mapping(items: _Items, line: int) -> Map:
    mapping, merged = Map(line), []
    for (key, key_line), (value, _line) in zip(items[::2], items[1::2], strict=True):
        if not isinstance(key, str):
            raise Refusal(
                "invalid_pack", _("A field's name must be text."), format_line_number(key_line)
            )
        if key in mapping:
            message = _("“%(field)s” is given twice.") % {"field": key}
            raise Refusal("invalid_pack", message, format_line_number(key_line))
        if key == "<<" and type(key) is str:
            merged += [other for other in as_list(value) if isinstance(other, Map)]
        else:
            mapping[str(key)], mapping.lines[key] = value, key_line
    if not merged:
        return mapping
    whole = mapping.with_items()
    for other in merged:
        whole.update({key: value for key, value in other.items() if key not in whole})
    whole.update(mapping)
    return whole
