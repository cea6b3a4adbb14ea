"""A roster joined to its game data: the working state of one evaluation."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from decimal import Decimal
from enum import Enum, auto
from functools import cached_property
from itertools import count
from typing import Any

from rules.engine.model import (
    FactionData,
    Force,
    GameData,
    Option,
    Part,
    Query,
    Roster,
    Selection,
    Step,
    not_in_list,
)
from rules.errors import Refusal
from rules.translation import gettext as _

MOST_NODES = 500_000  # Taken and untaken, in one evaluation. It bounds its time and memory.


class Kind(Enum):
    ROSTER = auto()
    FORCE = auto()
    SELECTION = auto()
    IMAGINED = auto()  # An option that is not taken, standing where it would be.
    VIEW = auto()  # A group, slot or faction, whose children are the selections that it covers.


class Tally:
    """What one scope holds, counted once however many queries ask."""

    __slots__ = ("counts", "memo", "nodes")

    def __init__(self, nodes: list[Node]) -> None:
        self.nodes = nodes
        self.memo: dict[Hashable, Any] = {}
        self.counts: Counter[str] = Counter()
        for node in nodes:
            if node.number == 1:
                self.counts.update(node.tags)
            else:
                self.count(node, node.number)

    def count(self, node: Node, change: int) -> None:
        counts = self.counts
        for tag in node.tags:
            counts[tag] = counts.get(tag, 0) + change

    def matching(self, tag: str) -> list[Node]:
        if not self.counts.get(tag):
            return []
        if tag not in self.memo:
            self.memo[tag] = [node for node in self.nodes if tag in node.tags]
        found: list[Node] = self.memo[tag]
        return found


class Node:
    __slots__ = (
        "broadcasts", "categories", "children", "faction", "force", "forces", "kind", "number",
        "option", "order", "parent", "part", "position", "prices", "primary", "seats", "strays",
        "tags", "tallies", "tree",
    )  # fmt: skip

    def __init__(
        self, tree: Tree, kind: Kind, option: Option, parent: Node | None, part: Part | None = None
    ) -> None:
        self.tree = tree
        self.kind = kind
        self.option = option
        self.parent = parent
        self.part = part
        self.force: Node | None = self if kind is Kind.FORCE else parent and parent.force
        self.faction: FactionData = parent.faction if parent else option.faction
        self.position: int | None = None  # Among its parent's own parts; None if newly added.
        self.order = next(tree.clock)
        if self.order > MOST_NODES:
            message = _("This list has too many options to check. Make it shorter.")
            raise Refusal("too_large", message)
        self.number: int = parent.number if parent else 1  # Multiplied through its parents.
        if isinstance(part, Selection):
            self.number *= part.count
        self.children: list[Node] = []
        self.forces: list[Node] = []
        self.strays: list[tuple[int, Part]] = []  # Parts that the game data does not have.
        self.categories = option.categories
        self.primary = option.primary
        self.tags = option.tags
        self.prices = option.costs  # For one of it, without its children.
        self.seats: Decimal | int = option.carries.seats if option.carries else 0
        self.tallies: dict[tuple[bool, bool], Tally] = {}
        self.broadcasts: tuple[tuple[Step, Node], ...] = ()

    def __repr__(self) -> str:
        return f"<{self.kind.name} {self.option.entry.name}>"

    @property
    def id(self) -> str:
        return self.part.id if self.part else ""

    @property
    def amount(self) -> int:
        return self.part.count if isinstance(self.part, Selection) else 1

    @property
    def menu(self) -> Option:
        """The option whose members can be chosen here."""
        return self.faction.root if self.kind is Kind.FORCE else self.option

    @property
    def place(self) -> Node:
        """The node itself if it is in the roster, else the one under which it would be."""
        return self.parent.place if self.parent and not self.part else self

    @property
    def path(self) -> str:
        return self.parent.path_to(self.part, self.position) if self.parent and self.part else ""

    def path_to(self, part: Part, position: int | None) -> str:
        field = "forces" if isinstance(part, Force) else "selections"
        return f"{self.path}/{field}/{position}".lstrip("/")

    @property
    def prefix(self) -> str:
        """The links crossed on the way down to it, its own apart."""
        parent = self.parent
        if parent is None or parent.kind is not Kind.SELECTION:
            return self.option.crossed
        through = "" if self.option.on_link else parent.option.own_link
        return parent.prefix + through + self.option.crossed

    @property
    def composite_id(self) -> str:
        return self.prefix + self.option.own_link + self.option.entry.key

    def doubt(self, construct: str) -> None:
        """Note logic that bears on this node and that we cannot evaluate."""
        self.tree.doubts[self.place, self.option.entry.name, construct] = None

    def upwards(self) -> Iterator[Node]:
        node: Node | None = self
        while node:
            yield node
            node = node.parent

    def walk(self) -> Iterator[Node]:
        """The node and all that is inside it, in the roster's order."""
        stack = [self]
        while stack:
            node = stack.pop()
            yield node
            stack.extend(reversed(node.forces))
            stack.extend(reversed(node.children))

    def taken_from(self, group_key: str) -> list[Node]:
        return [c for c in self.children if any(g.key == group_key for g in c.option.groups)]

    def forces_inside(self, *, nested: bool) -> list[Node]:
        found = list(self.forces)
        for force in found if nested else ():
            found.extend(force.forces)
        return found

    def holders(self, *, child_forces: bool) -> list[Node]:
        """The nodes whose children a query in this scope looks at."""
        if self.kind is Kind.ROSTER or child_forces:
            return [self, *self.forces_inside(nested=child_forces)]
        return [self]

    def tally(self, deep: bool, child_forces: bool) -> Tally:
        key = (deep, child_forces and bool(self.forces))
        tally = self.tallies.get(key)
        if tally is None:
            holders = self.holders(child_forces=key[1])
            nodes = [child for holder in holders for child in holder.children]
            for node in nodes if deep else ():
                nodes.extend(node.children)
            tally = self.tallies[key] = Tally(nodes)
            self.tree.has_tallies = True
            # Real data asks for "selections" of a force entry to learn whether the force is there.
            tally.counts.update(
                id_ for h in holders if h.kind is Kind.FORCE for id_ in h.option.ids
            )
        return tally

    def covering(self) -> Iterator[Tally]:
        """The tallies made so far that count this selection."""
        nested, forces = False, 0
        for scope in self.parent.upwards() if self.parent else ():
            across = forces > (scope.kind is Kind.ROSTER)
            for (deep, child_forces), tally in scope.tallies.items():
                if (deep or not nested) and (child_forces or not across):
                    yield tally
            nested = nested or scope.kind is Kind.SELECTION
            forces += scope.kind is Kind.FORCE


# A scope, query, tag and field. There is no query for a count that looks at more than tags.
Read = tuple[Node, Query | None, str, str]


class Tree:
    def __init__(self, game: GameData, roster: Roster) -> None:
        self.game = game
        self.roster = roster
        self.clock = count()
        self.memo: dict[Hashable, Any] = {}  # Holds until anything changes.
        self.broadcast_fields: set[str] = set()
        self.doubts: dict[tuple[Node, str, str], None] = {}  # Place, entry name, construct.
        self.costs_were_read = False
        self.has_tallies = False
        self.reads: list[Read] | None = None  # Every count made, while someone is listening.
        self.root = Node(self, Kind.ROSTER, game.system_faction.root, None)
        self._grow_forces(self.root, roster.forces)

    def _grow_forces(self, parent: Node, forces: tuple[Force, ...]) -> None:
        for position, force in enumerate(forces):
            faction = self.game.faction(force.faction)
            options = force_options(parent, faction) if faction else []
            option = next((option for option in options if option.key == force.entry), None)
            if faction and option:
                node = Node(self, Kind.FORCE, option, parent, force)
                node.faction, node.position = faction, position
                parent.forces.append(node)
                self.grow(node, force.selections)
                self._grow_forces(node, force.forces)
            else:
                parent.strays.append((position, force))

    def grow(self, parent: Node, selections: tuple[Selection, ...]) -> None:
        menu = parent.menu
        for position, selection in enumerate(selections):
            if option := menu.find(selection.entry):
                node = Node(self, Kind.SELECTION, option, parent, selection)
                node.position = position
                parent.children.append(node)
                if selection.selections:
                    self.grow(node, selection.selections)
            else:
                parent.strays.append((position, selection))

    def node(self, part_id: str | None) -> Node:
        """The node with this id; the roster's own for None."""
        for node in self.root.walk():
            if part_id is None or (node.part and node.id == part_id):
                return node
        raise not_in_list()

    @cached_property
    def carriers(self) -> dict[Node, Node | None]:
        """What each assigned selection is assigned to; None where no selection has that id."""
        nodes = [node for node in self.root.walk() if isinstance(node.part, Selection)]
        by_id = {node.id: node for node in reversed(nodes)}
        wishes = ((node, getattr(node.part, "assigned_to", "")) for node in nodes)
        return {node: by_id.get(wish) for node, wish in wishes if wish}

    @cached_property
    def passengers(self) -> dict[Node | None, list[Node]]:
        found: dict[Node | None, list[Node]] = {}
        for passenger, carrier in self.carriers.items():
            found.setdefault(carrier, []).append(passenger)
        return found

    def attach(self, node: Node) -> None:
        assert node.parent
        if node.kind is Kind.FORCE:
            node.parent.forces.append(node)
            for scope in node.upwards():
                scope.tallies.clear()
        else:
            node.parent.children.append(node)
            for inner in node.walk() if self.has_tallies else ():
                for tally in inner.covering():
                    tally.nodes.append(inner)
                    tally.count(inner, inner.number)
                    tally.memo.clear()
        self.memo.clear()

    def detach(self, node: Node) -> None:
        """Take a selection out again."""
        assert node.parent
        node.parent.children.remove(node)
        for inner in node.walk():
            for tally in inner.covering():
                tally.nodes.remove(inner)
                tally.count(inner, -inner.number)
                tally.memo.clear()
            if inner.option.steps.outgoing:
                for scope in inner.upwards():
                    scope.broadcasts = tuple(b for b in scope.broadcasts if b[1] is not inner)
        self.memo.clear()

    def recategorise(self, node: Node, categories: tuple[str, ...], primary: str) -> None:
        tallies = list(node.covering()) if node.kind is Kind.SELECTION else []
        for tally in tallies:
            tally.count(node, -node.number)
        node.categories, node.primary = categories, primary
        node.tags = node.option.fixed_tags.union(categories)
        for tally in tallies:
            tally.count(node, node.number)
            tally.memo.clear()

    def total(self, node: Node) -> dict[str, Decimal]:
        """What a force or selection costs with all that is inside it."""
        key = ("total", node)
        if key not in self.memo:
            total = self.own_costs(node)
            for inner in (*node.children, *node.forces):
                for cost_type, value in self.total(inner).items():
                    total[cost_type] = total[cost_type] + value if cost_type in total else value
            self.memo[key] = total
        found: dict[str, Decimal] = self.memo[key]
        return found

    def own_costs(self, node: Node) -> dict[str, Decimal]:
        """A force's hidden costs are markers for queries, and are not spent."""
        costs = {key: price * node.number for key, price in node.prices.items() if price}
        if costs and node.kind is Kind.FORCE:
            return {k: v for k, v in costs.items() if not self.game.cost_types[k].is_never_shown}
        return costs


def force_options(parent: Node, faction: FactionData) -> list[Option]:
    """The forces that can stand under `parent`: its own kinds first, then any of the faction's."""
    return [*(parent.option.forces if parent.kind is Kind.FORCE else ()), *faction.root.forces]
