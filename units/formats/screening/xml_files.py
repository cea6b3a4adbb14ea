"""The depth of an XML file, from its `<` and `>`."""

import re

import numpy as np

from units.formats.battlescribe.parsing import DECLARATIONS, declares_entities
from units.formats.files import limits
from units.formats.files.text import on_line
from units.formats.screening.budget import READ_SINGLY, Budget
from units.formats.screening.scanning import (
    PIECE,
    Data,
    Mask,
    Places,
    as_array,
    bytes_at,
    check_items,
    holds,
    line_at,
    table,
)

_DEEPEST = 2 * limits.GAME_FILE_DEPTH  # Each level has its plural wrapper.
_OPENS, _CLOSES, _EMPTY, _NO_TAG = 1, -1, 2, 0
_BY_SECOND_BYTE = table({bytes(range(256)): _OPENS, b"/": _CLOSES, b"!?": _NO_TAG})
_UNPARSED = {b"<!--": b"-->", b"<![CDATA[": b"]]>", b"<?": b"?>"}
_DECLARATIONS = tuple(word.encode() for word in DECLARATIONS)
_EMPTY_TAG = re.compile(rb"""<(?:[^<>"']++|"[^<"]*+"|'[^<']*+')*+(?<=/)>""")
# As `<!DOCTYPE a SYSTEM "<b>"`: only here may quotes hold a `<`.
_QUOTING = re.compile(rb"""<!(?:[^<>"']++|"[^"]*+"|'[^']*+')*+""")


def screen_xml(text: bytes, budget: Budget) -> bool:
    """Whether all that it opens is closed."""
    check_items(text, limits.XML_ITEMS)
    start = depth = 0
    while (start := text.find(b"<", start)) >= 0:
        end = text.find(b"<", start + PIECE)
        piece = as_array(text)[start : end if end >= 0 else None]
        is_angle = (piece | 2) == ord(">")  # `<` and `>` differ in one bit.
        budget.spend(count := int(np.count_nonzero(is_angle)))
        limits.check_count(count // 2, limits.GAME_FILE_BYTES)
        tags = _Tags(text, start, piece, np.flatnonzero(is_angle), budget)
        is_empty = tags.kinds == _EMPTY
        depths = depth + np.cumsum(tags.kinds * ~is_empty)
        too_deep = depths + is_empty > _DEEPEST
        if too_deep.any():
            raise limits.too_deep(on_line(line_at(text, start + tags.starts[too_deep.argmax()])))
        start, depth = max(start + len(piece), tags.skipped_to), depths[-1]
    return not depth and text.rfind(b"<") < text.rfind(b">")


class _Tags:
    """What each `<` of a piece starts. Where the next `>` does not settle it, it is read singly."""

    def __init__(
        self, text: bytes, offset: int, piece: Data, angles: Places, budget: Budget
    ) -> None:
        self.text, self.offset, self.skipped_to = text, offset, 0
        is_start = piece[angles] == ord("<")
        firsts = np.flatnonzero(is_start)
        self.starts = angles[firsts]
        self.kinds = _BY_SECOND_BYTE[bytes_at(piece, self.starts + 1)]
        slashed = ~is_start & (piece[angles - 1] == ord("/"))
        is_empty, is_unsure = slashed.take(firsts + 1, mode="clip"), np.zeros(len(firsts), np.bool_)
        if (is_start[1:] == is_start[:-1]).any():
            # A second `>` is in an attribute or in text, and a `/>` may be too.
            is_empty = np.logical_or.reduceat(slashed, firsts)
            is_unsure = is_empty & (np.diff(firsts, append=len(angles)) > 2)
        self.kinds[is_empty & (self.kinds == _OPENS)] = _EMPTY
        if (others := np.flatnonzero(self.kinds == _NO_TAG)).size:
            ends = angles.take(firsts[others] + 1, mode="clip")
            is_unsure[others[~_ends_at(piece, self.starts[others], ends)]] = True
        budget.spend(READ_SINGLY * int(np.count_nonzero(is_unsure)))
        for number in np.flatnonzero(is_unsure).tolist():
            self._read(number)

    def _read(self, number: int) -> None:
        start = self.offset + self.starts.item(number)
        if start < self.skipped_to:
            return
        if self.kinds[number] == _EMPTY:
            self.kinds[number] = _EMPTY if _EMPTY_TAG.match(self.text, start) else _OPENS
            return
        if self.text.startswith(_DECLARATIONS, start):
            raise declares_entities()
        self.skipped_to = _unparsed_to(self.text, start)
        if self.text.find(b"<", start + 1, self.skipped_to) >= 0:
            self.kinds[number : self.starts.searchsorted(self.skipped_to - self.offset)] = _NO_TAG


def _unparsed_to(text: bytes, start: int) -> int:
    """How far no tag can start, after a `<!` or `<?`."""
    for opener, closer in _UNPARSED.items():
        if text.startswith(opener, start):
            end = text.find(closer, start + len(opener))
            return end if end >= 0 else len(text)
    found = _QUOTING.match(text, start)
    return found.end() if found else start


def _ends_at(piece: Data, starts: Places, ends: Places) -> Mask:
    """Which of these are comments and the like that end there, and so hide no tag."""
    found = np.zeros(len(starts), np.bool_)
    for opener, closer in _UNPARSED.items():
        closers = ends + 1 - len(closer)
        is_apart = closers >= starts + len(opener)
        found |= is_apart & holds(piece, starts, opener) & holds(piece, closers, closer)
    return found
