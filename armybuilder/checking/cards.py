"""A unit as it is fielded: its stats and rules after all its upgrades."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from armybuilder.common.formatting import unmarked
from rules.engine.evaluation import Kind, Node, info_of, info_within
from rules.engine.model import SLOT, Option, Profile, Rule, Stat

SENTENCE = 60  # A stat longer than this is prose.
FIGURE = 12  # And one no longer than this is a figure.


@dataclass(frozen=True, slots=True)
class StatTable:
    """Stat lines that share their headings."""

    name: str
    headings: tuple[str, ...]
    profiles: list[Profile]

    @property
    def is_prose(self) -> bool:
        """Whether its values are sentences, which read badly in columns.

        A weapon with a long list of keywords still belongs in a table.
        """
        columns = zip(*(profile.stats for profile in self.profiles), strict=True)
        widths = [width for column in columns if (width := max(map(_width, column)))]
        figures = sum(width <= FIGURE for width in widths)
        return not figures if len(widths) < 2 else max(widths) > SENTENCE and figures < 3


def _width(stat: Stat) -> int:
    return len(" ".join(unmarked(stat.value).split()))


@dataclass(frozen=True, slots=True)
class Card:
    node: Node
    profiles: list[Profile]
    rules: list[Rule]
    keywords: list[str]
    notes: list[str]  # What the data's author says of it, such as where a figure comes from.
    is_sample: bool

    @property
    def tables(self) -> list[StatTable]:
        def kind(profile: Profile) -> tuple[str, tuple[str, ...]]:
            return profile.type_name, tuple(stat.name for stat in profile.stats)

        order = list(dict.fromkeys(map(kind, self.profiles)))
        ranked = sorted(self.profiles, key=lambda profile: order.index(kind(profile)))
        tables = [StatTable(*key, list(rows)) for key, rows in groupby(ranked, kind)]
        return sorted(tables, key=lambda table: table.is_prose)


def is_fielded_apart(node: Node) -> bool:
    """A unit that is bought as part of another entry."""
    inside = node.parent is not None and node.parent.kind is Kind.SELECTION
    return inside and node.option.type == "unit"


def is_formation(node: Node) -> bool:
    """Some data writes a whole company as one upgrade, and its platoons as upgrades inside it."""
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


def members(node: Node) -> Iterator[Node]:
    """A selection and all inside it, but for the units that are fielded apart."""
    yield node
    for child in node.children if node.kind is Kind.SELECTION else ():
        if not is_fielded_apart(child):
            yield from members(child)


def card_of(node: Node) -> Card:
    nodes = list(members(node))
    entries = (node.faction.target(SLOT, key) for key in node.categories)
    categories = [entry for entry in entries if entry and not entry.hidden]
    # New Recruit's authors hang a keyword's rules on its category.
    views = [
        Node(node.tree, Kind.VIEW, Option(node.faction, entry, None, key=entry.key), node)
        for entry in categories
        if entry.profiles or entry.references
    ]
    info = info_within([*nodes, *views])
    notes = (source.note for inner in nodes for source in inner.option.sources if source.note)
    return Card(
        node,
        info.profiles,
        info.rules,
        [entry.name for entry in categories],
        list(dict.fromkeys(notes)),
        any(inner.option.is_sample for inner in nodes),
    )


def cards_of(node: Node) -> list[Card]:
    """Its own card, then one for each unit inside it that is fielded apart."""
    inside = node.walk() if node.kind is Kind.SELECTION else ()
    return [card_of(node), *(card_of(n) for n in inside if n is not node and is_fielded_apart(n))]
