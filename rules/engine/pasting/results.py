"""What the reader made of each line of a pasted list, and what a player may decide instead."""

from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum

from rules.engine.model import Roster


class Status(StrEnum):
    READ = "read"
    DOUBTFUL = "doubtful"  # Read as the likeliest of its candidates.
    UNREAD = "unread"  # It looks like a choice, so it is in the roster as an unmatched part.
    IGNORED = "ignored"


class Role(StrEnum):
    """What a piece of text stands for. For ignored text, this is why it was ignored."""

    FACTION = "faction"
    FORCE = "force"
    SETUP = "setup"
    UNIT = "unit"
    OPTION = "option"
    ATTACHMENT = "attachment"
    TOTAL = "total"  # The printed total, the limit, or both.
    TITLE = "title"
    HEADING = "heading"
    REMARK = "remark"  # A header's or footer's fact, or chat.
    DISMISSED = "dismissed"  # The player chose to ignore it.


@dataclass(frozen=True, slots=True)
class Candidate:
    key: str  # For `Decision.candidate`.
    name: str


@dataclass(frozen=True, slots=True)
class Decision:
    """The player's word on one item: `choose` a candidate, `ignore` it, or make it a `write_in`.

    A write-in takes its name and price from the text unless they are given here.
    """

    action: str
    candidate: str = ""
    name: str = ""
    price: Decimal | None = None
    slot: str = ""  # The key of a category.


@dataclass(slots=True)
class Item:
    """One thing that a line says. `Squad: rifle, knife` has three."""

    key: str  # The same each time that the text is read, so decisions are filed under it.
    line: int
    text: str
    role: Role
    status: Status = Status.READ
    name: str = ""  # What the game's data calls it.
    part_id: str = ""  # Its force or selection in the roster.
    copy_ids: tuple[str, ...] = ()  # The other units of "3x Squad".
    price: Decimal | None = None  # As printed.
    candidates: tuple[Candidate, ...] = ()

    @property
    def position(self) -> list[int]:
        """A value that sorts items as they stand in the text."""
        return [int(number) for number in self.key.split(".")]


@dataclass(frozen=True, slots=True)
class ReadLine:
    number: int  # From 1, counting blank lines.
    text: str
    items: list[Item]


@dataclass(frozen=True, slots=True)
class Assumption:
    """A choice that the text does not state, and that its prices or other choices imply."""

    part_id: str
    name: str


@dataclass(frozen=True, slots=True)
class Reading:
    roster: Roster  # With the game's keys, ids and defaults.
    stated_costs: dict[str, Decimal] | None  # The printed total, by the name of its cost type.
    lines: list[ReadLine]  # Without the blank ones.
    assumptions: list[Assumption] = field(default_factory=list)

    @property
    def items(self) -> list[Item]:
        return [item for line in self.lines for item in line.items]

    @property
    def fit(self) -> float:
        """How well the text fits the game: the units read, less half of those that were not."""
        weights = {Status.READ: 1, Status.DOUBTFUL: 0.5, Status.UNREAD: -0.5, Status.IGNORED: 0}
        named = (item for item in self.items if item.role in (Role.UNIT, Role.FACTION, Role.FORCE))
        return sum(weights[item.status] for item in named)

    @property
    def line_numbers(self) -> dict[str, int]:
        """The line that each force or selection was read from, by its id."""
        items = (item for item in reversed(self.items) if item.part_id)
        return {each: item.line for item in items for each in (item.part_id, *item.copy_ids)}
