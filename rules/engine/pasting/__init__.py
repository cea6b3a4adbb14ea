"""Read a list that was pasted as text, from any builder or typed by hand.

Other packages import only the names listed here.
"""

from rules.engine.pasting.lines import MAX_PASTED_BYTES
from rules.engine.pasting.reader import read_text
from rules.engine.pasting.recognising import list_game_names, score_text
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

__all__ = [
    "MAX_PASTED_BYTES",
    "Assumption",
    "Candidate",
    "Decision",
    "Item",
    "ReadLine",
    "Reading",
    "Role",
    "Status",
    "list_game_names",
    "read_text",
    "score_text",
]
