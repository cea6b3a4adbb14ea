"""The bytes of a pack file that may give it structure, other than its indentation."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats.files import limits
from units.formats.screening.budget import PACK_MARK, Budget
from units.formats.screening.scanning import Data, as_array, bytes_at, is_bracket_or_bar, pieces

# A quote that may open can also end text. One that ends cannot open, but may be a mere letter.
OPENS, CLOSES, MAY_OPEN_SINGLE, ENDS_SINGLE, MAY_OPEN_DOUBLE, ENDS_DOUBLE = range(1, 7)
COMMENT_OR_TAG, ANCHOR, ALIAS = range(7, 10)
_QUOTE = ord("'")


class Marks(NamedTuple):
    places: NDArray[np.int32]
    kinds: Data


def _kinds_by_pair() -> Data:
    """By a byte, and the one before it."""
    anything, gap = bytes(range(256)), bytes(range(33)) + b"[{,:?"
    kinds = np.zeros((256, 256), np.uint8)
    for before, marks, kind in (
        (anything, b"[{", OPENS),
        (anything, b"]}", CLOSES),
        (anything, b"'", ENDS_SINGLE),
        (gap + b"'", b"'", MAY_OPEN_SINGLE),
        (anything, b'"', ENDS_DOUBLE),
        (gap + b"\\", b'"', MAY_OPEN_DOUBLE),
        (gap + b"]}'\"", b"#", COMMENT_OR_TAG),
        (gap, b"!", COMMENT_OR_TAG),
        (gap + b"\xbf\xff", b"&", ANCHOR),  # Also after a byte-order mark.
        (gap, b"*", ALIAS),
    ):
        kinds[np.ix_(list(marks), list(before))] = kind
    return kinds.ravel()


_KINDS = _kinds_by_pair()


def marks_in(text: bytes, budget: Budget) -> Marks:
    data, count = as_array(text), 0
    found = [Marks(np.zeros(0, np.int32), data[:0])]
    for start, piece in pieces(text):
        is_mark = (piece - ord("!") <= ord("*") - ord("!")) | is_bracket_or_bar(piece)
        places = start + np.flatnonzero(is_mark)
        budget.spend(PACK_MARK * len(places))
        count += len(places)
        if count > limits.GAME_FILE_ITEMS:  # More would pass the bound on memory.
            message = _("A pack file may have at most %(most)s brackets, quotes and other symbols.")
            raise Refusal("too_large", message % {"most": f"{limits.GAME_FILE_ITEMS:,}"})
        pairs = bytes_at(data, places).astype(np.uint16) << 8 | bytes_at(data, places - 1)
        if not start and is_mark[0]:
            pairs[0] &= 0xFF00  # Nothing is before it.
        kinds = _KINDS.take(pairs)
        if (seconds := np.flatnonzero(pairs[1:] == _QUOTE << 8 | _QUOTE) + 1).size:
            # The last two of a row change nothing: they are a quote inside quotes, or empty text.
            seconds = seconds[bytes_at(data, places[seconds] + 1) != _QUOTE]
            kinds[seconds] = kinds[seconds - 1] = 0
        kept = np.flatnonzero(kinds != 0)
        found.append(Marks(places.take(kept).astype(np.int32), kinds.take(kept)))
    return Marks(*map(np.concatenate, zip(*found, strict=True)))
