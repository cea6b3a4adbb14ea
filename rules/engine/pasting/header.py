"""Read what a text says of the whole list: its title, faction, total and limit."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from decimal import Decimal
from enum import IntEnum
from itertools import pairwise

from rules.engine.pasting.blocks import Outline
from rules.engine.pasting.dialects import BOILERPLATE, Label
from rules.engine.pasting.faction_index import faction_index_of, is_setup_option
from rules.engine.pasting.factions import FactionNames
from rules.engine.pasting.layout import Layout, is_short
from rules.engine.pasting.lines import Line
from rules.engine.pasting.matches import find_exact_matches
from rules.engine.pasting.prices import parse_number
from rules.engine.pasting.results import Role
from rules.engine.pasting.state import ReadingState

MAX_TITLE_LENGTH = 100
_ROUND_LIMIT = 25  # "US Army 1000pts" is a limit, and "US Army 998pts" a total.


class _Source(IntEnum):
    """Where a figure stands, the least sure first."""

    FORCE = 0
    TITLE = 1
    ALONE = 2
    LABEL = 3


def count_title_lines(lines: list[Line], outline: Outline, factions: FactionNames) -> int:
    """Return how many lines come before the list itself, so that none of them is a unit.

    A title is free text, and may be a unit's name. It ends at the line that names the faction, or
    with a price that is the sum of the prices after it.
    """
    index = faction_index_of(outline.faction)
    units = [
        (at, line.price, matches[0].option)
        for at, line in enumerate(lines)
        if line.price and line.phrases and line.label not in (Label.REMARK, Label.BEARER)
        if (matches := find_exact_matches(line, index)) and not is_setup_option(matches[0].option)
    ]
    for at, line in enumerate(lines[: units[1][0] if len(units) > 1 else 60]):
        named = sum(len(span) for span, _key in factions.find_in(line))
        is_faction = named and named == len(line.phrases) and line.price is None
        if (is_faction or line.label is Label.FACTION) and not find_exact_matches(line, index):
            before = [price for place, price, _option in units if place < at]
            rest = sum(price for place, price, _option in units if place > at)
            if not before or before[0] >= rest / 2 > 0:
                return at
    if len(units) > 2:
        at, price, option = units[0]
        own = option.costs.get(outline.faction.game.main_cost_type, 0)
        rest = sum(later for _at, later, _option in units[1:])
        is_sum = abs(price - rest) <= rest / (20 if own else 5) and price > 2 * own
        if is_sum or (own and price > 4 * own and 5 * price >= 4 * rest):
            return at + 1
    return 0


class HeaderReader:
    """Reads titles and figures, and settles which figures are the list's total and limit."""

    def __init__(
        self, outline: Outline, layout: Layout, factions: FactionNames, state: ReadingState
    ) -> None:
        self.outline, self.layout, self.factions, self.state = outline, layout, factions, state
        self.has_faction = False
        self._totals: list[tuple[_Source, Decimal]] = []
        self._limits: list[tuple[_Source, Decimal]] = []

    def read(self, line: Line) -> Iterator[Line]:
        """Read a line such as "Title - Faction - Formation (990 pts)". Yield its other parts."""
        named = {span.start: span for span, _key in self.factions.find_in(line)}
        is_total = line.price is not None and (not named or self.layout.is_total(line))
        if is_total and not named:
            self.read_title(line)
            return
        if is_total:
            self._add_title_figure(line)
        for part in split_header(replace(line, price=None) if is_total else line, named):
            if part.offset - line.offset in named or line.label is Label.FACTION:
                self.state.record_line(part, Role.FACTION, self.outline.faction.name)
                self.has_faction = True
            else:
                yield part

    def read_ours(self, line: Line, *, is_first: bool) -> None:
        """Read a line above the first force of our own text."""
        if is_first:
            self.read_title(line)
        elif line.price is not None:
            self.read_figure(line)
        elif any(self.factions.find_in(line)) and not self.has_faction:
            self.state.record_line(line, Role.FACTION, self.outline.faction.name)
            self.has_faction = True
        else:
            self.state.record_line(line, Role.REMARK)

    def read_other(self, line: Line) -> None:
        """Read a part of the header that names nothing: a title, or an unknown choice."""
        if BOILERPLATE.fullmatch(line.phrases[0].text) or line.is_heading:
            self.state.record_line(line, Role.REMARK)
        elif not self.has_faction or (line.offset and not self.outline.title):
            self.read_title(line)
        else:
            self.state.record_line(line, Role.REMARK)
            if is_short(line) and not (line.has_bullet or line.count):
                self.outline.unknown_header_lines.append(line)

    def read_title(self, line: Line) -> None:
        outline = self.outline
        if line.phrases and not outline.title:
            title = line.body[line.phrases[0].start : line.phrases[-1].end + 1].partition(" ; ")[0]
            outline.title = title.strip(" :;-–—[(|")[:MAX_TITLE_LENGTH]
        outline.title_lines.append(line)
        if line.price is None:
            self.state.record_line(line, Role.TITLE)
        else:
            self._add_title_figure(line)

    def read_figure(self, line: Line) -> None:
        """Read "Total: 1995", "Limit: 2000" or a line that holds only a figure."""
        is_first = line.price is None or line.body.strip(" :").partition(" ")[0].endswith(",")
        figure = (is_first and _find_bare_figure(line)) or line.price  # "Points: 990, Dice: 9"
        if figure is None:
            self.state.record_line(line, Role.REMARK)
            return
        figures = self._limits if line.label is Label.LIMIT else self._totals
        figures.append((_Source.LABEL if line.label or line.limit else _Source.ALONE, figure))
        self._note_figure(line, figure)

    def _add_title_figure(self, line: Line) -> None:
        assert line.price is not None
        is_limit = not (line.is_price_bracketed or line.limit or line.price % _ROUND_LIMIT)
        source = _Source.ALONE if line.limit else _Source.TITLE
        (self._limits if is_limit else self._totals).append((source, line.price))
        self._note_figure(line, line.price)

    def _note_figure(self, line: Line, figure: Decimal) -> None:
        if line.limit is not None:
            self._limits.append((_Source.ALONE, line.limit))
        self.state.record_line(line, Role.TOTAL).price = figure

    def is_small(self, price: Decimal | None) -> bool:
        """Whether a price is far below a total or limit that has been read, and so is a unit's."""
        return bool(price) and any(f > 4 * (price or 0) for _s, f in (*self._totals, *self._limits))

    def add_subtotal(self, figure: Decimal) -> None:
        self._totals.append((_Source.FORCE, figure))

    def choose_figures(self) -> None:
        """Set the total and the limit from the surest figures. Of equals, the highest wins."""
        outline = self.outline
        source, outline.total = max(self._totals, default=(None, None))
        outline.limit = max(self._limits, default=(None, None))[1]
        if source is _Source.FORCE:
            outline.total = sum((figure for _source, figure in self._totals), Decimal(0))
        titled = max((f for source, f in self._totals if source is _Source.TITLE), default=None)
        if outline.limit is None and titled and outline.total and titled > outline.total:
            outline.limit = None if titled % _ROUND_LIMIT else titled


def _find_bare_figure(line: Line) -> Decimal | None:
    words = line.body.strip(" :").split()
    is_number = words and len(words[0]) < 12 and words[0].replace(",", "").isdecimal()
    return parse_number(words[0].replace(",", "")) if is_number else None


def split_header(line: Line, named: Mapping[int, range]) -> Iterator[Line]:
    """Yield the parts of a line: it is cut at "|" and "·", and around the runs in `named`."""
    cuts = {at for at, phrase in enumerate(line.phrases) if phrase.separator in ("|", "·")}
    cuts.update(at for span in named.values() for at in (span.start, span.stop))
    for start, stop in pairwise(sorted({0, len(line.phrases), *cuts})):
        yield line.cut(start, stop)
