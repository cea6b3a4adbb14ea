"""YAML as mappings that know their lines, lists and plain text.

No scalar is guessed at: `no`, `1.10` and `4+` stay as typed until their field says what they are.
"""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

import yaml

from rules.errors import Refusal
from units.formats import limits
from units.formats.text import storable, without_collection

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_MOST_ALIASED = 100_000
_HINTS = {"\t": " Indent with spaces, not tabs.", "\xa0": " The file has a no-break space."}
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
        return Refusal("invalid_pack", message, f"line {self.lines.get(key, self.line)}")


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
    limits.check_items(sum(map(text.count, "\n,[{")), limits.GAME_FILE_BYTES)
    builder = _Builder()
    try:
        with without_collection():
            for event in yaml.parse(storable(text), _LOADER):
                builder.take(event)
    except yaml.MarkedYAMLError as error:
        where = f"line {error.problem_mark.line + 1}" if error.problem_mark else ""
        if "nesting depth" in str(error.problem):
            raise limits.too_deep(where) from None
        hint = "".join(advice for character, advice in _HINTS.items() if character in text)
        raise Refusal("malformed_file", f"Not valid YAML ({error.problem}).{hint}", where) from None
    except yaml.YAMLError as error:
        raise Refusal("malformed_file", f"Not valid YAML ({error}).") from None
    if len(builder.documents) > 1:
        raise Refusal("invalid_pack", "A pack file holds one YAML document.")
    return builder.documents[0] if builder.documents else None


class _Builder:
    """Builds without recursion, and counts what aliases would expand to."""

    def __init__(self) -> None:
        self.documents: list[Any] = []
        self.open: list[tuple[list[tuple[Any, int]], Any, int]] = []  # Items, start, size so far.
        self.deepest = [0]  # The greatest depth reached in the file, and in each open value.
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # Value, size and depth.
        self.size = self.aliased = 0

    def take(self, event: Any) -> None:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.ScalarEvent):
            self.size += 1 + len(event.value) // 100
            empty = not event.style and event.value in ("", "~", "null")
            value = Quoted(storable(event.value)) if event.style else None if empty else event.value
            self._put(value, event, 1 + len(event.value) // 100)
        elif isinstance(event, yaml.CollectionStartEvent):
            self.open.append(([], event, self.size))
            self.deepest.append(0)
            self._reach(len(self.open), line)
            self.size += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            items, start, before = self.open.pop()
            deepest = self.deepest.pop()
            self._reach(deepest, line)
            is_map = isinstance(event, yaml.MappingEndEvent)
            built = _mapping(items, start.start_mark.line + 1) if is_map else [v for v, _ in items]
            self._put(built, start, self.size - before, deepest - len(self.open))
        elif isinstance(event, yaml.AliasEvent):
            self._alias(event, line)

    def _reach(self, depth: int, line: int) -> None:
        if depth > 2 * limits.GAME_FILE_DEPTH + 1:
            raise limits.too_deep(f"line {line}")
        self.deepest[-1] = max(self.deepest[-1], depth)

    def _alias(self, event: Any, line: int) -> None:
        if event.anchor not in self.anchors:
            raise Refusal("malformed_file", f"No anchor &{event.anchor} is above.", f"line {line}")
        value, size, depth = self.anchors[event.anchor]
        self._reach(len(self.open) + depth, line)
        self.size += size
        self.aliased += size
        if self.aliased > _MOST_ALIASED:
            message = f"Its YAML aliases expand to more than {_MOST_ALIASED:,} values."
            raise Refusal("unsafe_file", message, f"line {line}")
        self._put(value, event, size, depth)

    def _put(self, value: Any, event: Any, size: int, depth: int = 0) -> None:
        if event.anchor:
            self.anchors[event.anchor] = value, size, depth
        if self.open:
            self.open[-1][0].append((value, event.start_mark.line + 1))
        elif value is not None:
            self.documents.append(value)


def _mapping(items: list[tuple[Any, int]], line: int) -> Map:
    mapping, merged = Map(line), []
    for (key, key_line), (value, _) in zip(items[::2], items[1::2], strict=True):
        if not isinstance(key, str):
            raise Refusal("invalid_pack", "A field's name must be text.", f"line {key_line}")
        if key in mapping:
            raise Refusal("invalid_pack", f"“{key}” is given twice.", f"line {key_line}")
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
