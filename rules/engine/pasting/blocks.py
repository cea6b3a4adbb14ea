"""The outline of a text: its units with the lines under each, and the forces that they are in."""

from __future__ import annotations

from dataclasses import dataclass, field
from decimal import Decimal

from rules.engine.evaluation import Node
from rules.engine.model import ZERO, FactionData, Option
from rules.engine.pasting.faction_index import is_setup_option
from rules.engine.pasting.lines import Line
from rules.engine.pasting.matches import UnitMatch
from rules.engine.pasting.origins import Origin
from rules.engine.pasting.results import Decision, Item


@dataclass(slots=True, eq=False)
class Section:
    """A heading that names a force. "Platoon 1" may leave several `kinds` open."""

    line: Line
    item: Item
    faction: FactionData
    kinds: list[Option]
    parent: Section | None = None
    nickname: str = ""
    node: Node | None = None


@dataclass(frozen=True, slots=True)
class Attachment:
    """A line that says whom a unit is with."""

    line: Line
    other: str  # The other unit, as it was typed.
    is_host: bool  # Whether the other unit is the one that is joined, or carries.
    part: str = ""  # The selection inside the unit that is meant, if not the whole.


@dataclass(slots=True, eq=False)
class Block:
    """A unit or a set-up choice, with the lines under it. With no `matches`, the data lacks it."""

    line: Line
    matches: list[UnitMatch]
    section: Section | None
    category: str  # The key of the category that it is listed under.
    decision: Decision | None
    details: list[Line] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    nodes: list[Node] = field(default_factory=list)

    @property
    def option(self) -> Option:
        """The option of its likeliest match."""
        return self.matches[0].option

    @property
    def is_setup(self) -> bool:
        return bool(self.matches) and is_setup_option(self.option)


@dataclass(slots=True)
class Outline:
    faction: FactionData
    origin: Origin
    title: str = ""
    total: Decimal | None = None
    limit: Decimal | None = None
    sections: list[Section] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    title_lines: list[Line] = field(default_factory=list)  # They may hint at set-up.
    unknown_header_lines: list[Line] = field(default_factory=list)  # They may name set-up.

    @property
    def points(self) -> Decimal:
        """The printed total, or else the sum of the printed prices."""
        prices = (block.line.price or ZERO for block in self.blocks if not block.is_setup)
        return self.total or sum(prices, ZERO)
