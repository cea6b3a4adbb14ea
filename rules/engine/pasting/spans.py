"""Find the run of a line's phrases that spells a known name."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.engine.pasting.lines import Line
from rules.engine.pasting.phrases import Phrase

MAX_SPAN = 8  # Phrases in one name.
_ALIKE = {"(": "([", "[": "([", ")": ")]", "]": ")]", "-": "-–—", "–": "-–—", "—": "-–—"}


@dataclass(frozen=True, slots=True)
class Span:
    start: int
    stop: int
    key: str
    count: int | None  # None too where the number is part of the name.


def find_span(line: Line, start: int, names: Mapping[str, str]) -> Span | None:
    """Return the longest run from `start` that is one of `names`, which are by their keys.

    "Sword, shield" is two things, even where "Sword and shield" is a third. So a run that starts
    with a known name takes in a comma or a bracket only if the longer name has one.
    """
    first, found = line.phrases[start], None
    starts = [(first.key, first.count), (first.whole_key, None)]
    rest, marks = "", []
    for stop, phrase in enumerate(line.phrases[start : start + MAX_SPAN], start + 1):
        if phrase is not first:
            rest += phrase.whole_key
            marks += [] if phrase.continues else [phrase]
        typed = line.body[first.start : first.end]
        is_whole = not first.has_times_sign or names.get(first.whole_key + rest, "").startswith(
            typed
        )
        for key, count in reversed(starts) if is_whole else starts:
            name = names.get(key + rest)
            if name is not None and (not found or all(_has_mark(name, p) for p in marks)):
                found = Span(start, stop, key + rest, count)
                break
    return found


def _has_mark(name: str, phrase: Phrase) -> bool:
    return any(mark in name for mark in _ALIKE.get(phrase.separator, phrase.separator))


def find_run_end(line: Line, start: int) -> int:
    """Return where the phrases that are joined to `start` by words such as "with" end."""
    stop, last = start + 1, min(len(line.phrases), start + MAX_SPAN)
    while stop < last and line.phrases[stop].continues:
        stop += 1
    return stop


def name_between(line: Line, start: int, stop: int) -> str:
    """Return some phrases as they were typed, without the count before them."""
    first = line.phrases[start]
    return first.text + line.body[first.end : line.phrases[stop - 1].end]
