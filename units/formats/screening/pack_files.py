"""Where in a pack file an alias bomb or too deep a nest could be.

The YAML parser gives some 3 MB a second. A search is hundreds of times faster, but cannot tell
structure from what only looks like it. So a search picks the lines, and the parser judges them.
"""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator
from types import SimpleNamespace
from typing import NamedTuple

import numpy as np

from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats import limits
from units.formats.screening.excerpt import Span, end_of, excerpt
from units.formats.screening.excess import Anchor, excess_in, has_alias
from units.formats.screening.scanning import (
    BRACKET_STEPS,
    PIECE,
    Data,
    Places,
    as_array,
    brackets_and_bars,
    bytes_at,
    check_items,
    line_at,
    pieces,
    table,
)
from units.formats.text import decode, on_line, storable

# Too deep a nest has half of its levels in its indentation, or else half in its brackets.
_HALF = limits.GAME_FILE_DEPTH // 2
_STRETCH = 32 * 1024
_RISE = _HALF // 2 - 1  # Of brackets in one stretch, since a nest may lie across two.
_LEAD = 128 * 1024  # Bytes before a fault that are parsed whole, to confirm it.
_IN_INDENT = table({b" ?-": 1}).view(np.bool_)
_BEFORE_NODE = table({b" \t\r\n[{,:": 1}).view(np.bool_)
_IN_NAME = table({b"".join(re.findall(rb"[\w-]", bytes(range(128)))): 1}).view(np.bool_)
_NAME = re.compile(rb".([\w-]+)")
_MOST_NAMED = 100_000  # Each is looked at singly.
_BYTES_PER_VALUE = 10  # A guess, which only decides the order of files.


class Doubt(NamedTuple):
    nearness: float = 0  # To a limit, at a guess. If 0, no parser need look.
    aliases: int = 0


def survey_pack(text: bytes) -> Doubt:
    survey = _Survey(text if b"\n" in text[: limits.PACK_LINE] else _with_line_feeds(text))
    return Doubt(survey.nearness, len(survey.aliases))


def screen_pack(text: bytes) -> None:
    text = b"".join((b"\n", _with_line_feeds(text), b"\n"))
    survey = _Survey(text)
    anchored = [(at, end_of(text, text.rfind(b"\n", 0, at), len(text))) for at in survey.anchors]
    spans, names = survey.spans + anchored, {name.decode() for name in survey.anchors.values()}

    def is_repeated(anchor: Anchor) -> bool:
        named, wanted = (survey.anchors | survey.aliases).items(), anchor.name.encode()
        uses = [(at, at + 1) for at, name in named if name == wanted]
        return has_alias(_stream(text, uses), anchor)

    excess = excess_in(_stream(text, spans), names, is_repeated)
    if excess:
        # A line that was left out may close a bracket, or open a quote.
        end = _line_start(text, excess.line)
        start = max(0, end - _LEAD)
        if start < end and not any(first <= start and end <= last for first, last in spans):
            whole = _stream(text, [*spans, (start, end)])
            excess = excess_in(whole, names, is_repeated, excess.line)
    if excess:
        raise excess.refusal


def _stream(text: bytes, spans: Iterable[Span]) -> object:
    lines = (storable(piece.decode(errors="replace")) for piece in excerpt(text, spans))
    return SimpleNamespace(read=lambda _size: next(lines, ""))


def _line_start(text: bytes, line: int) -> int:
    for start, piece in pieces(text):
        is_break = piece == ord("\n")
        if line < (count := int(np.count_nonzero(is_break))):
            return start + int(np.flatnonzero(is_break)[line])
        line -= count
    return len(text) - 1


def _with_line_feeds(text: bytes) -> bytes:
    return text.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in text else text


def _has_long_run(data: Data) -> bool:
    """A quick test that a line far in passes: three eight-byte words in 40 have no letter."""
    is_blank = (data[: len(data) // 8 * 8] <= ord("?")).view(np.uint64) == 0x0101010101010101
    return bool((is_blank[4:] & is_blank[2:-2] & is_blank[:-4]).any())


class _Survey:
    def __init__(self, text: bytes) -> None:
        self.text, self.data = text, as_array(text)
        self.nearness = 0.0
        self.spans: list[Span] = []
        self.anchors: dict[int, bytes] = {}  # By place: the names that an alias has too.
        self.aliases: dict[int, bytes] = {}  # And those that an anchor has too.
        self._check_line_lengths()
        check_items(text, limits.YAML_ITEMS)
        for start, piece in pieces(text):
            if _has_long_run(self.data[start : start + PIECE + 2 * _HALF]):
                self._find_indents(start + np.flatnonzero(piece == ord("\n")))
            marks = brackets_and_bars(piece)
            if len(marks) >= _RISE:
                self._find_nests(start, marks, np.cumsum(np.append(0, BRACKET_STEPS[piece[marks]])))
        self._find_aliases()

    def _check_line_lengths(self) -> None:
        start = 0
        while len(self.text) - start > limits.PACK_LINE:
            end = self.text.rfind(b"\n", start, start + limits.PACK_LINE + 1)
            if end < 0:  # It has too many bytes, but a character may take four.
                line = self.text[start : start + 4 * limits.PACK_LINE + 4].partition(b"\n")[0]
                if max(map(len, decode(line).split("\r"))) > limits.PACK_LINE:
                    message = _("A line of a pack may be at most %(most)s characters long.")
                    where = on_line(line_at(self.text, start))
                    raise Refusal("too_large", message % {"most": f"{limits.PACK_LINE:,}"}, where)
                end = start + len(line)
            start = end + 1

    def _find_indents(self, lines: Places) -> None:
        for column in (*range(_HALF, 0, -1), *range(_HALF + 1, 4 * _HALF)):
            lines = lines[_IN_INDENT[bytes_at(self.data, lines + column)]]
            if not lines.size:
                return
            if column == 1:
                self.spans += [(line, line + _HALF) for line in lines.tolist()]
            elif column > _HALF:
                self.nearness = max(self.nearness, column / limits.GAME_FILE_DEPTH)

    def _find_nests(self, offset: int, marks: Places, depths: Places) -> None:
        """Each stretch is counted apart, so that stray brackets in prose do not add up."""
        firsts = marks.searchsorted(range(0, marks[-1] + 1, _STRETCH))
        rises = np.maximum.reduceat(depths, firsts) - np.minimum.reduceat(depths, firsts)
        for number in np.flatnonzero(rises >= _RISE).tolist():
            start = offset + number * _STRETCH
            self.spans.append(
                (max(0, start - _STRETCH), min(start + 2 * _STRETCH, len(self.text) - 1))
            )
            self.nearness = max(self.nearness, rises[number] / limits.GAME_FILE_DEPTH)

    def _find_aliases(self) -> None:
        if b"*" not in self.text or not (anchors := dict(self._named(b"&"))):
            return
        defined = set(anchors.values())
        for place, name in self._named(b"*"):
            if name in defined:
                self.aliases[place] = name
                if len(self.aliases) > limits.PACK_ALIASES:
                    raise limits.too_many_aliases()  # Parsing so many lines would take too long.
        used = set(self.aliases.values())
        self.anchors = {place: name for place, name in anchors.items() if name in used}
        self.spans += [(place, place + 1) for place in self.aliases]
        values = self._expansion() / _BYTES_PER_VALUE
        self.nearness = max(self.nearness, values / limits.PACK_ALIASED_VALUES)

    def _named(self, mark: bytes) -> Iterator[tuple[int, bytes]]:
        """What looks like an anchor, or an alias."""
        room = _MOST_NAMED
        for start, piece in pieces(self.text) if mark in self.text else ():
            places = start + np.flatnonzero(piece == ord(mark))
            before, after = (bytes_at(self.data, places + side) for side in (-1, 1))
            places = places[_BEFORE_NODE[before] & _IN_NAME[after]]
            if (room := room - len(places)) < 0:
                message = _(
                    "More than %(most)s words start with %(mark)s, like anchors or aliases."
                )
                facts = {"most": f"{_MOST_NAMED:,}", "mark": mark.decode()}
                raise Refusal("unsafe_file", message % facts)
            for place in places.tolist():
                if found := _NAME.match(self.text, place):
                    yield place, found[1]

    def _expansion(self) -> int:
        """Roughly how many bytes the aliases stand for."""
        latest: dict[bytes, int] = {}
        ends: dict[int, int] = {}
        places, totals = [0], [0]  # Of each alias, and of all up to it.
        for place, name in sorted((self.anchors | self.aliases).items()):
            if place in self.anchors:
                latest[name] = place
            elif (start := latest.get(name)) and totals[-1] < limits.GAME_BYTES:
                if start not in ends:
                    ends[start] = end_of(self.text, self.text.rfind(b"\n", 0, start), limits.MB)
                before, after = (totals[bisect(places, at) - 1] for at in (start, ends[start]))
                places.append(place)
                totals.append(totals[-1] + max(1, ends[start] - start) + after - before)
        return totals[-1]
