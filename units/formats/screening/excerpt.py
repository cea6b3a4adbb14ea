"""Cut some lines out of a large YAML file, so that they parse as they would in their place."""

import heapq
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from units.formats import limits
from units.formats.screening.scanning import PIECE, as_array

Span = tuple[int, int]
_INDENT = re.compile(rb"\n( *)(-?)")
_ANY_INDENT = 20_000
_MAY_RUN_ON = re.compile(rb"[\[{\"'&]")
_LONGEST_KEPT = limits.MB // 4


def excerpt(text: bytes, spans: Iterable[Span]) -> Iterator[bytes]:
    """The lines of the spans and the ones that they are under, in pieces. The rest are left blank.

    A line starts with its line break, so the text must have one at each end.
    """
    done, waiting = 1, sorted(spans)

    def kept_end(line: int) -> int:
        """Of a long value, only the line that opens it and the line that closes it are kept."""
        end = end_of(text, line, len(text))
        if end - line <= _LONGEST_KEPT:
            return end
        heapq.heappush(waiting, (end - 1, end))
        return text.find(b"\n", line + 1)

    while waiting:
        start, end = heapq.heappop(waiting)
        if end <= done:
            continue
        first, last = (text.rfind(b"\n", 0, at + 1) for at in (start, end - 1))
        above = [(line, kept_end(line)) for line in _parents(text, first, done - 1)]
        for line, stop in [*reversed(above), (first, kept_end(last))]:
            if stop >= done:
                kept = max(done, line + 1)
                yield b"\n" * text.count(b"\n", done, kept) + text[kept : stop + 1]
                done = stop + 1


def _parents(text: bytes, line: int, since: int) -> Iterator[int]:
    """Innermost first. A comment, or a closing bracket, counts as under the line before it."""
    indent = _indent(text, line) if _outdent(_ANY_INDENT).match(text, line) else _ANY_INDENT
    while indent:
        end = _before_the_indented(text, since, line) if indent == 1 else line
        if not (found := _outdent(indent, last=True).match(text, since, end)):
            return
        line = found.end() - 1
        indent = _indent(text, line)
        yield line


def _before_the_indented(text: bytes, since: int, line: int) -> int:
    """Skip back over pieces where every line starts with a space or a dash, faster than a regex."""
    while line - since > PIECE:
        start = text.find(b"\n", line - PIECE, line)
        if start < 0:
            break
        piece = as_array(text)[start:line]
        firsts = piece[1:]
        if ((piece[:-1] == ord("\n")) & (firsts > ord(" ")) & (firsts != ord("-"))).any():
            break
        line = start
    return line


def end_of(text: bytes, line: int, most: int) -> int:
    """A line that may open a quote, a bracket or an anchor takes along what is under it."""
    end = text.find(b"\n", line + 1)
    if end < 0 or not _MAY_RUN_ON.search(text, line, end):
        return max(line, end)
    found = _outdent(_indent(text, line) + 1).search(text, end, end + most)
    return found.start() if found else text.rfind(b"\n", end, end + most)


def _indent(text: bytes, line: int) -> int:
    """In half columns. A dash adds one: it may be level with its field, and next to its item."""
    found = _INDENT.match(text, line)
    return 2 * len(found[1]) + len(found[2]) if found else 0


@lru_cache
def _outdent(indent: int, *, last: bool = False) -> re.Pattern[bytes]:
    """Finds the first, or the last, line that starts something at less than this indent."""
    line = rb"\n(?! {%d}[ -]{%d})(?= *+[^#\r\n\]}])" % divmod(indent, 2)
    return re.compile(rb"(?s:.*)" + line if last else line)
