"""The few lines of a large YAML file where an alias bomb or too deep a nest could be.

The parser gives some 3 MB a second. Searching the text is a hundred times faster, but cannot tell
structure from what only looks like it. So a search picks the lines, and the parser judges them.
"""

import heapq
import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from units.formats import limits
from units.formats.text import bracket_depths

Span = tuple[int, int]
_ANCHOR = re.compile(rb"&([\w-]+)")
_ALIAS = re.compile(rb"\*([\w-]+)")
# Too deep a nest has half of its levels in its indentation, or else half in its brackets.
_HALF = limits.GAME_FILE_DEPTH // 2
_FAR_IN = re.compile(rb"\n[ ?-]{%d}" % _HALF)
_STRETCH = 32 * 1024
_INDENT = re.compile(rb"\n( *-?)")
_ANY_INDENT = 10_000
_MAY_RUN_ON = re.compile(rb"[\[{\"'&]")
_LONGEST_VALUE = limits.MB


def excerpt(text: bytes) -> Iterator[bytes]:
    """Those lines and the ones that they are under, in pieces. All others are left blank."""
    text = b"\n" + text + b"\n"  # From here on, a line starts with its line break.
    done = 1
    for start, end in heapq.merge(_aliases(text), _indents(text), _brackets(text)):
        if end <= done:
            continue
        first, last = (text.rfind(b"\n", 0, at + 1) for at in (start, end - 1))
        spans = [(line, _end_of(text, line)) for line in _parents(text, first, done - 1)]
        for line, stop in [*reversed(spans), (first, _end_of(text, last))]:
            if stop >= done:
                kept = max(done, line + 1)
                yield b"\n" * text.count(b"\n", done, kept) + text[kept : stop + 1]
                done = stop + 1


def _aliases(text: bytes) -> Iterator[Span]:
    anchors = set(_ANCHOR.findall(text))
    names = (found[1] for found in _ALIAS.finditer(text)) if anchors else ()
    used = Counter(name for name in names if name in anchors)
    if used.total() > limits.PACK_ALIASES:
        raise limits.too_many_aliases()  # Parsing so many lines would take too long.
    marks = (mark.finditer(text) for mark in (_ANCHOR, _ALIAS) if used)
    return heapq.merge(*((found.span() for found in each if found[1] in used) for each in marks))


def _indents(text: bytes) -> Iterator[Span]:
    return (found.span() for found in _FAR_IN.finditer(text))


def _brackets(text: bytes) -> Iterator[Span]:
    """Each stretch is counted apart, so that stray brackets in prose do not add up."""
    for start in range(0, len(text), _STRETCH):
        depths = list(bracket_depths(text[start : start + _STRETCH]))
        if max(depths) - min(depths) >= _HALF // 2:  # A nest may lie across two stretches.
            yield max(0, start - _STRETCH), min(start + 2 * _STRETCH, len(text) - 1)


def _parents(text: bytes, line: int, since: int) -> Iterator[int]:
    """Innermost first. A comment, or a closing bracket, counts as under the line before it."""
    indent = _indent(text, line) if _outdent(_ANY_INDENT).match(text, line) else _ANY_INDENT
    while indent and (found := _outdent(indent, last=True).match(text, since, line)):
        line = found.end() - 1
        indent = _indent(text, line)
        yield line


def _end_of(text: bytes, line: int) -> int:
    """A line that may open a quote, a bracket or an anchor takes along what is under it."""
    end = text.find(b"\n", line + 1)
    if end < 0 or not _MAY_RUN_ON.search(text, line, end):
        return max(line, end)
    found = _outdent(_indent(text, line) + 1).search(text, end, end + _LONGEST_VALUE)
    return found.start() if found else text.rfind(b"\n", end, end + _LONGEST_VALUE)


def _indent(text: bytes, line: int) -> int:
    """A list's dash counts, since a list need not be indented under its field."""
    found = _INDENT.match(text, line)
    return len(found[1]) if found else 0


@lru_cache
def _outdent(indent: int, *, last: bool = False) -> re.Pattern[bytes]:
    """Finds the first, or the last, line that starts something at less than this indent."""
    line = rb"\n(?! {%d}[ -])(?= *+[^#\n\]}])" % (indent - 1)
    return re.compile(rb"(?s:.*)" + line if last else line)
