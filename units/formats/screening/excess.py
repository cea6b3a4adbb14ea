"""Parse an excerpt of a pack file, minding only the limits."""

import sys
from collections.abc import Callable, Container
from contextlib import suppress
from typing import Any, NamedTuple

import yaml

from rules.errors import Refusal
from units.formats import limits
from units.formats.packs.document import LOADER, Builder, Open
from units.formats.text import on_line


class Anchor(NamedTuple):
    name: str
    line: int
    column: int


class Excess(NamedTuple):
    refusal: Refusal
    line: int  # Where the parser had got to, from 0.


def excess_in(
    excerpt: object,
    names: Container[str],
    is_repeated: Callable[[Anchor], bool],
    last_line: int = sys.maxsize,
) -> Excess | None:
    """What is past a limit. An anchor with one of the `names` may have an alias."""
    builder = _ExcerptBuilder(names, is_repeated, last_line)
    try:
        # Any other fault may be the excerpt's own. Reading the file will tell.
        with suppress(yaml.YAMLError):
            builder.build(excerpt)
    except Refusal as refusal:
        return Excess(refusal, builder.line)
    return None


def has_alias(excerpt: Any, anchor: Anchor) -> bool:
    """Not one that is only text, nor one to another anchor of that name."""
    is_latest, opened = False, []
    with suppress(yaml.YAMLError):
        for event in yaml.parse(excerpt, LOADER):
            if isinstance(event, yaml.CollectionStartEvent):
                opened.append(event)  # Its anchor counts from its end, as in `Builder`.
                continue
            node = opened.pop() if isinstance(event, yaml.CollectionEndEvent) else event
            if getattr(node, "anchor", None) == anchor.name:
                if not isinstance(node, yaml.AliasEvent):
                    is_latest = _anchor_of(node) == anchor
                elif is_latest:
                    return True
    return False


def _anchor_of(event: Any) -> Anchor:
    return Anchor(event.anchor, event.start_mark.line, event.start_mark.column)


class _ExcerptBuilder(Builder):
    """Gives up on a value as soon as it is too large to repeat."""

    def __init__(
        self, names: Container[str], is_repeated: Callable[[Anchor], bool], last_line: int
    ) -> None:
        super().__init__()
        self.names, self.is_repeated = names, is_repeated
        self.line, self.last_line = 0, last_line
        self.outermost: Open | None = None  # Of the open values that an alias may repeat.

    def _take(self, event: Any) -> None:
        self.line = event.start_mark.line
        if self.line > self.last_line:
            raise yaml.YAMLError
        super()._take(event)
        if self.outermost:
            if self.size - self.outermost.size_before > limits.PACK_ALIASED_VALUES:
                anchor, self.outermost = _anchor_of(self.outermost.start), None
                if self.is_repeated(anchor):
                    raise limits.too_much_aliased(on_line(anchor.line + 1))
        elif isinstance(event, yaml.CollectionStartEvent) and event.anchor in self.names:
            self.outermost = self.open[-1]

    def _alias(self, event: Any) -> None:
        self.anchors.setdefault(event.anchor, (None, 0, 0))
        super()._alias(event)

    def _built(self, ended: Open) -> Any:
        if ended is self.outermost:
            self.outermost = None
        return [] if isinstance(ended.start, yaml.SequenceStartEvent) else None
