"""Recognise our own exports. They leave nothing to guess, so nothing is assumed about them."""

from enum import Enum, auto

from rules.engine.pasting.dialects import NOTHING_ELSE, OUR_FOOTER
from rules.engine.pasting.lines import Line

MAX_HEADER_LINES = 8


class Origin(Enum):
    ELSEWHERE = auto()
    OUR_FULL_TEXT = auto()  # It names every choice.
    OUR_COMPACT_TEXT = auto()  # It leaves out what `add_defaults` puts back.

    @property
    def is_ours(self) -> bool:
        return self is not Origin.ELSEWHERE


def count_our_header(lines: list[Line]) -> int:
    """Return how many lines come before the first force of one of our texts, or 0."""
    for at, line in enumerate(lines[: MAX_HEADER_LINES + 1]):
        if line.is_our_heading or _is_our_markdown_heading(line, lines[0]):
            return at if any(" · " in each.text for each in lines[: at + 1]) else 0
    return 0


def _is_our_markdown_heading(line: Line, first: Line) -> bool:
    """Whether a line is "## Force · Faction", in a text that starts with "# Title"."""
    return first.text.startswith("# ") and line.text.startswith("## ") and " · " in line.text


def find_origin(lines: list[Line]) -> Origin:
    if any(line.body.startswith(OUR_FOOTER) for line in lines):
        return Origin.OUR_FULL_TEXT
    if not count_our_header(lines):
        return Origin.ELSEWHERE
    is_bulleted = any(line.has_bullet for line in lines if line.text.lstrip().startswith("- "))
    return Origin.OUR_FULL_TEXT if is_bulleted else Origin.OUR_COMPACT_TEXT


def origin_of_unit(line: Line, origin: Origin) -> Origin:
    """Return how a unit's line was written. Our compact text has some units in full."""
    is_full = origin is Origin.OUR_COMPACT_TEXT and line.body.endswith(NOTHING_ELSE)
    return Origin.OUR_FULL_TEXT if is_full else origin
