"""Read a list that was pasted as text, from any builder or typed by hand.

Other packages import only the names listed here.
"""

from rules.engine.pasting.dialects import NOTHING_ELSE
from rules.engine.pasting.lines import MAX_PASTED_BYTES
from rules.engine.pasting.reader import read_text
from rules.engine.pasting.results import (
    Assumption,
    Candidate,
    Decision,
    Item,
    Reading,
    ReadLine,
    Role,
    Status,
)
from rules.engine.pasting.words import words_of

__all__ = [
    "MAX_PASTED_BYTES",
    "NOTHING_ELSE",
    "Assumption",
    "Candidate",
    "Decision",
    "Item",
    "ReadLine",
    "Reading",
    "Role",
    "Status",
    "read_text",
    "words_of",
]
