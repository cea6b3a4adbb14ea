"""Gather a unit's stats and rules, after all its upgrades, into a card."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from armybuilder.common.formatting import strip_markup
from armybuilder.games.reach import walk_open
from rules.engine.evaluation import (
    Kind,
    Node,
    group_subset,
    info_of,
    info_within,
    name_of,
    stat_types_of,
)
from rules.engine.model import SLOT, Option, Profile, Rule, Stat, fold

MAX_CELL_LENGTH = 60  # A longer stat is prose.
MAX_BRIEF_LENGTH = 12  # A stat or rule this short, such as "4+", is read at a glance.
_MAX_PHONE_LETTERS = 24  # How many fit beside a row's name.


@dataclass(frozen=True, slots=True)
class StatRow:
    """One profile's stats."""

    name: str
    cells: list[tuple[str, str]]  # (heading, value)
    is_sample: bool


@dataclass(frozen=True, slots=True)
class StatTable:
    """Profiles that share their headings. Receipts store these, so never rename a field."""

    name: str
    headings: list[str]
    rows: list[StatRow]
    is_long_text: bool = False  # The game says so, however short these values are.

    @property
    def columns(self) -> list[list[str]]:
        """The values under each heading."""
        values = ([value for _heading, value in row.cells] for row in self.rows)
        return [list(column) for column in zip(*values, strict=True)]

    @property
    def is_prose(self) -> bool:
        """Whether the values are sentences, which read badly in columns.

        A weapon with a long list of keywords still belongs in a table.
        """
        if self.is_long_text:
            return True
        widths = [width for column in self.columns if (width := max(map(_width_of, column)))]
        brief = sum(width <= MAX_BRIEF_LENGTH for width in widths)
        return not brief if len(widths) < 2 else max(widths) > MAX_CELL_LENGTH and brief < 3

    @property
    def fits_a_phone(self) -> bool:
        """Whether the columns fit side by side on a phone, each as wide as its longest word."""
        columns = zip(self.headings, self.columns, strict=True)
        words = (" ".join((heading, *column)).split() for heading, column in columns)
        return sum(max(map(len, each)) + 2 for each in words) <= _MAX_PHONE_LETTERS


def _width_of(value: str) -> int:
    return len(" ".join(strip_markup(value).split()))


@dataclass(frozen=True, slots=True)
class Card:
    """The stats, rules and keywords of one unit or force."""

    node: Node
    profiles: list[Profile]
    rules: list[Rule]
    keywords: list[str]
    notes: list[str]  # The data author's notes, such as the source of a figure.
    is_sample: bool

    @property
    def tables(self) -> list[StatTable]:
        """The profiles, grouped by their type and headings. Tables of prose come last."""
        groups: dict[tuple[str, tuple[str, ...], bool], list[StatRow]] = defaultdict(list)
        for profile in self.profiles:
            for title, row, is_long in _rows_of(self.node, profile):
                headings = tuple(heading for heading, _value in row.cells)
                groups[title, headings, is_long].append(row)
        tables = (
            StatTable(name, list(headings), rows, is_long)
            for (name, headings, is_long), rows in groups.items()
        )
        return sorted(tables, key=lambda table: table.is_prose)


def stats_of_kind(node: Node, profile: Profile, kind: str) -> list[Stat]:
    """Return the stats that the game marks as `long` text, `wound`s or an `annotation`."""
    types = stat_types_of(node.faction)
    marked = (stat for stat in profile.stats if stat.key in types)
    return [stat for stat in marked if types[stat.key].kind.lower().startswith(kind)]


def _rows_of(node: Node, profile: Profile) -> Iterator[tuple[str, StatRow, bool]]:
    """Yield a row of a profile's figures, then a row of its long text if it has any.

    Each comes with its table's name, and whether it is the text. An annotation goes beside the
    profile's name, and has no column.
    """
    notes, texts = (stats_of_kind(node, profile, kind) for kind in ("annotation", "long"))
    annotation = ", ".join(stat.value for stat in notes if stat.value.strip("- "))
    name = f"{profile.name} ({annotation})" if annotation else profile.name
    figures = [(s.name, s.value) for s in profile.stats if s not in notes and s not in texts]
    if figures or not texts:
        yield profile.type_name, StatRow(name, figures, profile.sample), False
    if texts and (not figures or any(stat.value.strip("- ") for stat in texts)):
        title = texts[0].name if figures and len(texts) == 1 else profile.type_name
        yield title, StatRow(name, [(s.name, s.value) for s in texts], profile.sample), True


def is_fielded_apart(node: Node) -> bool:
    """Return whether `node` is a unit of its own that is bought inside another selection."""
    inside = node.parent is not None and node.parent.kind is Kind.SELECTION
    return inside and node.option.type == "unit"


def is_formation(node: Node) -> bool:
    """Return whether `node` is an upgrade that stands for a group of units.

    Some data writes a whole company as one upgrade, and its platoons as upgrades inside it.
    """
    if node.option.type != "upgrade" or len(node.children) < 2 or info_of(node).profiles:
        return False
    if not any(node.tree.total(node).values()):
        return False  # A setting, such as a choice of spells.
    if any(child.option.type == "unit" for child in node.children):
        return True
    platoons = (
        child for child in node.children if child.option.type == "upgrade" and child.children
    )
    return sum(bool(info_within(platoon.walk()).profiles) for platoon in platoons) > 1


def members_of(node: Node) -> Iterator[Node]:
    """Yield a selection and everything inside it, except units that are fielded apart."""
    yield node
    for child in node.children if node.kind is Kind.SELECTION else ():
        if not is_fielded_apart(child):
            yield from members_of(child)


def sort_by_fit(profiles: Iterable[Profile], model: Node) -> list[Profile]:
    """Return a unit's profiles, with those that are named for this model first.

    A profile may be named for several models, with commas between them.
    """
    name = fold(name_of(model))

    def measure_fit(profile: Profile) -> int:
        parts = (fold(part) for part in (profile.name, *profile.name.split(",")))
        return max((len(part) for part in parts if name.startswith(part)), default=0)

    return sorted(profiles, key=measure_fit, reverse=True)


def card_of(node: Node) -> Card:
    """Return the card of a unit or force, without the units that are fielded apart from it."""
    nodes = list(members_of(node))
    entries = (node.faction.target(SLOT, key) for key in node.categories)
    categories = [entry for entry in entries if entry and not entry.hidden]
    # New Recruit's authors hang a keyword's rules on its category.
    views = [
        Node(node.tree, Kind.SUBSET, Option(node.faction, entry, None, key=entry.key), node)
        for entry in categories
        if entry.profiles or entry.references
    ]
    # Some hang a unit's stats on the group that its models are chosen from.
    groups = dict.fromkeys(
        group_subset(inner.parent, group)
        for inner in nodes[1:]
        for group in inner.option.groups
        if inner.parent
    )
    info = info_within([node, *groups, *nodes[1:], *views])
    notes = (source.note for inner in nodes for source in inner.option.sources if source.note)
    return Card(
        node,
        info.profiles,
        info.rules,
        [entry.name for entry in categories],
        list(dict.fromkeys(notes)),
        any(inner.option.is_sample for inner in nodes),
    )


def card_of_option(node: Node) -> Card:
    """Return the card of a unit or option that need not be taken, with all that it offers."""
    info = info_within(walk_open(node))
    notes = [source.note for source in node.option.sources if source.note]
    return Card(node, info.profiles, info.rules, [], notes, node.option.is_sample)


def cards_of(node: Node) -> list[Card]:
    """Return a node's own card, then a card for each unit inside it that is fielded apart."""
    inside = node.walk() if node.kind is Kind.SELECTION else ()
    return [card_of(node), *(card_of(n) for n in inside if n is not node and is_fielded_apart(n))]
