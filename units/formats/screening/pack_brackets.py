"""How many of a pack file's brackets may be open at once.

Whether a bracket is only text depends on all that is before it. But inside brackets YAML is
simple: if one counts then so does the next, unless a quote, a comment or a tag is open there.
Where one may be, the brackets that are open are held to stay open. So the count is never too low.
"""

import re

import numpy as np
from numpy.typing import NDArray

from units.formats.files import limits
from units.formats.screening import pack_marks as kind
from units.formats.screening.budget import READ_SINGLY, Budget
from units.formats.screening.pack_marks import Marks
from units.formats.screening.scanning import Data, Mask

_HIDING = (
    (kind.MAY_OPEN_SINGLE, kind.ENDS_SINGLE),
    (kind.MAY_OPEN_DOUBLE, kind.ENDS_DOUBLE),
    (kind.COMMENT_OR_TAG, 0),
)
_LEAVES_NOTHING_OPEN = re.compile(
    rb"""(?:
        [ \t\r\n,\[\]{}]++ | :(?=[ \t\r\n]) | \#[^\r\n]*+[\r\n]
        | (?: '(?:[^']++|'')*+' | "(?:[^"\\]++|\\.)*+" ) :?
        | [^ \t\r\n,\[\]{}:?\#'"!&*]  # Text with no quotes around it may have some inside.
          (?: [^,\[\]{}:\#]++ | :(?![ \t\r\n]) )*+ (?!\#)
    )*+""",
    re.S | re.X,
)


def first_over(most: int, text: bytes, marks: Marks, budget: Budget) -> int | None:
    """The place of the first bracket after which more than `most` may be open."""
    is_kept = _outside_simple_pairs(marks.kinds)
    kinds = marks.kinds.compress(is_kept)
    is_bracket = kinds <= kind.CLOSES
    opens = kinds.compress(is_bracket) == kind.OPENS
    may_be_text = _may_be_text(kinds, is_bracket)
    if _counts(opens, may_be_text).max(initial=0) < most:  # One of those pairs may be open too.
        return None

    places = marks.places.compress(is_kept).compress(is_bracket)
    is_inside = _counts(opens, np.zeros_like(opens))[:-1] > 0
    for number in map(int, np.flatnonzero(is_inside & may_be_text[1:])):
        start, end = places[number : number + 2].tolist()
        budget.spend(READ_SINGLY + 2 * (end - start))
        may_be_text[number + 1] = not _LEAVES_NOTHING_OPEN.fullmatch(text, start, end)
    is_over = _counts(opens, may_be_text) >= most
    return int(places[is_over.argmax()]) if is_over.any() else None


def _outside_simple_pairs(kinds: Data) -> Mask:
    """Innermost brackets that surely close are set aside, so that `'[this]'` does no harm."""
    is_bracket = kinds <= kind.CLOSES
    brackets = np.flatnonzero(is_bracket)
    opens = kinds.take(brackets) == kind.OPENS
    firsts = np.flatnonzero(opens[:-1] & ~(opens | _may_be_text(kinds, is_bracket))[1:])
    is_kept = np.ones(len(kinds), np.bool_)
    is_kept[brackets.take(firsts)] = is_kept[brackets.take(firsts + 1)] = False
    return is_kept


def _may_be_text(kinds: Data, is_bracket: Mask) -> Mask:
    """For each bracket: since the one before, was the last quote of a sort one that may open?"""
    found = np.zeros(np.count_nonzero(is_bracket), np.bool_)
    for may_open, ends in _HIDING:
        if (is_opener := kinds == may_open).any():
            some = kinds.compress(is_bracket | is_opener | (kinds == ends))
            found |= some.take(np.flatnonzero(some <= kind.CLOSES) - 1) == may_open
    return found


def _counts(opens: Mask, may_be_text: Mask) -> NDArray[np.int32]:
    """After each bracket. A fall that no allowed climb makes up for starts a new count."""
    steps = 2 * opens.view(np.int8) - 1 - np.int8(limits.GAME_FILE_DEPTH) * may_be_text
    heights = np.cumsum(steps, dtype=np.int32)
    counts: NDArray[np.int32] = heights - np.minimum.accumulate(heights - opens)
    counts[1:] += np.cumsum(counts[:-1] * may_be_text[1:], dtype=np.int32)
    return counts
