"""YAML as mappings that know their lines, lists and plain text.

No scalar is guessed at: `no`, `1.10` and `4+` stay as typed until their field says what they are.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

import yaml

from rules.errors import Refusal
from rules.translation import gettext as _
from rules.translation import gettext_noop
from units.formats import limits
from units.formats.text import on_line, storable, without_collection

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_HINTS = {
    "\t": gettext_noop("Indent with spaces, not tabs."),
    "\xa0": gettext_noop("The file has a no-break space."),
}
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


def parse_yaml(text: str) -> Any:
    limits.check_items(text, limits.YAML_ITEMS, limits.GAME_FILE_BYTES)
    try:
        documents = Builder().build(storable(text))
    except yaml.YAMLError as error:
        problem = _("Not valid YAML (%(reason)s).") % {"reason": getattr(error, "problem", error)}
        hints = [_(hint) for character, hint in _HINTS.items() if character in text]
        if not hints and "mapping values" in str(error):
            hints = [_("Check the indent, and put text with a colon in quotes.")]
        raise Refusal("malformed_file", " ".join((problem, *hints)), _line_of(error)) from None
    if len(documents) > 1:
        raise Refusal("invalid_pack", _("A pack file holds one YAML document."))
    return documents[0] if documents else None


def _line_of(error: yaml.YAMLError) -> str:
    mark = getattr(error, "problem_mark", None)
    return on_line(mark and mark.line + 1)


@dataclass(slots=True)
class Open:
    """A mapping or list that has not ended yet."""

    start: Any
    size_before: int
    level: int
    deepest: int
    items: list[tuple[Any, int]]  # Each with its line.


class Builder:
    """Builds without recursion, and counts what aliases would expand to."""

    def __init__(self) -> None:
        self.open = [Open(None, 0, 0, 0, [])]  # The first holds the documents.
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # Value, size and levels.
        self.size = self.aliased = 0

    def build(self, source: Any) -> list[Any]:
        try:
            with without_collection():
                for event in yaml.parse(source, LOADER):
                    self._take(event)
        except yaml.MarkedYAMLError as error:
            if "nesting depth" in str(error.problem):  # It looks ahead, and has a limit too.
                raise limits.too_deep(_line_of(error)) from None
            raise
        return [document for document, _line in self.open[0].items if document is not None]

    def _take(self, event: Any) -> None:
        if isinstance(event, yaml.ScalarEvent):
            size = 1 + len(event.value) // 100
            self.size += size
            empty = not event.style and event.value in ("", "~", "null")
            value = Quoted(storable(event.value)) if event.style else None if empty else event.value
            self._put(value, event, size)
        elif isinstance(event, yaml.CollectionStartEvent):
            # A field's list is no level of its own, just as a plural wrapper is none in XML.
            in_field = isinstance(self.open[-1].start, yaml.MappingStartEvent)
            is_wrapper = in_field and isinstance(event, yaml.SequenceStartEvent)
            level = self.open[-1].level + (not is_wrapper)
            self._reach(level, event)
            self.open.append(Open(event, self.size, level, level, []))
            self.size += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            ended = self.open.pop()
            self._reach(ended.deepest, event)
            levels = ended.deepest - self.open[-1].level
            self._put(self._built(ended), ended.start, self.size - ended.size_before, levels)
        elif isinstance(event, yaml.AliasEvent):
            self._alias(event)

    def _built(self, ended: Open) -> Any:
        line = ended.start.start_mark.line + 1
        if isinstance(ended.start, yaml.MappingStartEvent):
            return _mapping(ended.items, line)
        return [item for item, _line in ended.items]

    def _reach(self, level: int, event: Any) -> None:
        if level > limits.GAME_FILE_DEPTH:
            raise limits.too_deep(on_line(event.start_mark.line + 1))
        self.open[-1].deepest = max(self.open[-1].deepest, level)

    def _alias(self, event: Any) -> None:
        where = event.start_mark.line + 1
        if event.anchor not in self.anchors:
            message = _("No anchor &%(name)s is above.") % {"name": event.anchor}
            raise Refusal("malformed_file", message, on_line(where))
        value, size, levels = self.anchors[event.anchor]
        # A field's list becomes a level once it is put inside another list.
        in_list = isinstance(self.open[-1].start, yaml.SequenceStartEvent)
        self._reach(self.open[-1].level + levels + (in_list and isinstance(value, list)), event)
        self.size += size
        self.aliased += size
        if self.aliased > limits.PACK_ALIASED_VALUES:
            raise limits.too_much_aliased(on_line(where))
        self._put(value, event, size, levels)

    def _put(self, value: Any, event: Any, size: int, levels: int = 0) -> None:
        if event.anchor:
            self.anchors[event.anchor] = value, size, levels
        self.open[-1].items.append((value, event.start_mark.line + 1))


def _mapping(items: list[tuple[Any, int]], line: int) -> Map:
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
