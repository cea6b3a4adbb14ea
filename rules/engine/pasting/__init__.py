"""Read a list that was pasted as text, from any builder or typed by hand.

`reader.read_text` is the way in. The text passes through these forms:

- A `Line` is cut into `Phrase`s, at every place where a name could end.
- The `Outline` groups lines into `Block`s (a unit and the lines under it) and `Section`s (forces).
- A `UnitMatch` is a unit that a block's first line may name.
- A `Term` is a run of phrases that names something in that unit's `Menu`.
- A `Mention` is a term with its count, and with the models or option that it is inside.
- A `Draft` turns the mentions into `Pick`s (would-be selections), one `Move` at a time.
- A `Trial` is a draft that the engine has judged. The best one stays in the roster.

The key of a name is its spelling without case, spaces or plurals (`words.key_of`). Set-up is a
choice for the whole army, such as its battle size. "Our" texts are this site's own exports.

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
