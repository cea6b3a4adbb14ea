"""What searches and messages need beside a `NameIndex`."""

from collections.abc import Iterable

from rules.engine.model import NameIndex


def suggest_names(
    typed: str, known: Iterable[str], *, limit: int = 1, min_likeness: int = 60
) -> list[str]:
    """Return the known names most like `typed`, best first, for a "did you mean".

    Likeness runs from 0 to 100. To ask often of many names, keep a `NameIndex` of them.
    """
    return NameIndex(known).suggest(typed, limit=limit, min_likeness=min_likeness)
