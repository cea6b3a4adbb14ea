"""A roster joined to its game data: the working state of one evaluation."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from decimal import Decimal
from enum import Enum, auto
from functools import cached_property
from itertools import chain, count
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
    WriteIn,
    build_write_in_option,
    not_in_list_refusal,
)
from rules.errors import Refusal
from rules.translation import gettext as _

MAX_NODES = 500_000  # Of every kind. This bounds the time and memory of one evaluation.


class Kind(Enum):
    """What a node stands for. The first three kinds are in the roster, and the others are not."""

    ROSTER = auto()
    FORCE = auto()
    SELECTION = auto()
    HYPOTHETICAL = auto()  # An option that is not taken, placed where it would be.
    SUBSET = auto()  # A group, slot or faction. Its children are the selections that it covers.


class Tally:
    """The selections in one scope, counted by tag once however many queries ask."""

    __slots__ = ("cache", "counts", "nodes")

    def __init__(self, nodes: list[Node]) -> None:
        self.nodes = nodes
        self.cache: dict[Hashable, Any] = {}
        self.counts = Counter(chain.from_iterable(n.tags for n in nodes if n.number == 1))
        for node in nodes:
            if node.number != 1:
                self.add(node, node.number)

    def add(self, node: Node, change: int) -> None:
        """Add `change` to the count of each of the node's tags."""
        counts = self.counts
        for tag in node.tags:
            counts[tag] = counts.get(tag, 0) + change

    def matching(self, tag: str) -> list[Node]:
        """Return the selections that have this tag."""
        if not self.counts.get(tag):
            return []
        if tag not in self.cache:
            self.cache[tag] = [node for node in self.nodes if tag in node.tags]
        found: list[Node] = self.cache[tag]
        return found


class Node:
    """An option at one place in a roster, with its current categories and prices."""

    __slots__ = (
        "categories", "children", "faction", "force", "forces", "kind", "number", "option",
        "order", "parent", "part", "position", "prices", "primary", "scoped_steps", "seats",
        "tags", "tallies", "tree", "unmatched",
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
        self.order = next(tree.node_counter)  # Rises with each node made, so it follows the roster.
        if self.order > MAX_NODES:
            message = _("This list has too many options to check. Make it shorter.")
            raise Refusal("too_large", message)
        self.number: int = parent.number if parent else 1  # Multiplied through its parents.
        if isinstance(part, Selection):
            self.number *= part.count
        self.children: list[Node] = []
        self.forces: list[Node] = []
        self.unmatched: list[tuple[int, Part]] = []  # Parts that the game data does not have.
        self.categories = option.categories
        self.primary = option.primary
        self.tags = option.tags  # Every key that a query can match the node by.
        self.prices = option.costs  # For a count of 1, without the node's children.
        self.seats: Decimal | int = option.carries.seats if option.carries else 0
        self.tallies: dict[tuple[bool, bool], Tally] = {}
        # The scoped steps that have this node as their scope, each with the node it is written on.
        self.scoped_steps: tuple[tuple[Step, Node], ...] = ()

    def __repr__(self) -> str:
        return f"<{self.kind.name} {self.option.entry.name}>"

    @property
    def id(self) -> str:
        return self.part.id if self.part else ""

    @property
    def amount(self) -> int:
        """The selection's own count. `number` is this times the counts of its ancestors."""
        return self.part.count if isinstance(self.part, Selection) else 1

    @property
    def assigned_to(self) -> str:
        """The id of the selection's carrier or host as the roster has it, or ""."""
        return self.part.assigned_to if isinstance(self.part, Selection) else ""

    @property
    def menu(self) -> Option:
        """The option whose members can be chosen under this node."""
        return self.faction.root if self.kind is Kind.FORCE else self.option

    @property
    def write_in(self) -> WriteIn | None:
        """What the player typed, if the selection is not from the game data."""
        return self.part.write_in if isinstance(self.part, Selection) else None

    def option_for(self, selection: Selection) -> Option | None:
        """Return the option that a selection under this node is of, or None if it is unmatched."""
        if selection.write_in:
            force = self.option if self.kind is Kind.FORCE else None
            return build_write_in_option(selection.write_in, self.menu, force)
        return self.menu.find(selection.entry)

    @property
    def place(self) -> Node:
        """The nearest node that is in the roster: this one, or else an ancestor."""
        return self.parent.place if self.parent and not self.part else self

    @property
    def path(self) -> str:
        """The part's position in the JSON roster, such as `forces/0/selections/2`."""
        return self.parent.path_to(self.part, self.position) if self.parent and self.part else ""

    def path_to(self, part: Part, position: int | None) -> str:
        field = "forces" if isinstance(part, Force) else "selections"
        return f"{self.path}/{field}/{position}".lstrip("/")

    @property
    def link_prefix(self) -> str:
        """The keys of the links crossed on the way down to this node, without its own link."""
        parent = self.parent
        if parent is None or parent.kind is not Kind.SELECTION:
            return self.option.crossed
        through = "" if self.option.on_link else parent.option.own_link
        return parent.link_prefix + through + self.option.crossed

    @property
    def composite_id(self) -> str:
        """BattleScribe's `entryId`: the keys of all links crossed, then the entry's key."""
        return self.link_prefix + self.option.own_link + self.option.entry.key

    def mark_unchecked(self, construct: str) -> None:
        """Record logic that affects this node and that we cannot evaluate."""
        self.tree.unchecked[self.place, self.option.entry.name, construct] = None

    def self_and_ancestors(self) -> Iterator[Node]:
        """Yield this node, then its parent, and so on up to the root."""
        node: Node | None = self
        while node:
            yield node
            node = node.parent

    def ancestors(self) -> list[Node]:
        return list(self.parent.self_and_ancestors()) if self.parent else []

    def walk(self) -> Iterator[Node]:
        """Yield this node and every node inside it, in the roster's order."""
        stack = [self]
        while stack:
            node = stack.pop()
            yield node
            if node.forces:
                stack += node.forces[::-1]
            if node.children:
                stack += node.children[::-1]

    def children_in_group(self, group_key: str) -> list[Node]:
        """Return the children that were taken from a group, or from a group inside it."""
        return [c for c in self.children if any(g.key == group_key for g in c.option.groups)]

    def forces_inside(self, *, nested: bool) -> list[Node]:
        found = list(self.forces)
        for force in found if nested else ():
            found.extend(force.forces)
        return found

    def counted_parents(self, *, child_forces: bool) -> list[Node]:
        """Return the nodes whose children a query with this node as its scope counts."""
        if self.kind is Kind.ROSTER or child_forces:
            return [self, *self.forces_inside(nested=child_forces)]
        return [self]

    def tally(self, deep: bool, child_forces: bool) -> Tally:
        """Return the cached tally of the selections inside this node."""
        key = (deep, child_forces and bool(self.forces))
        tally = self.tallies.get(key)
        if tally is None:
            parents = self.counted_parents(child_forces=key[1])
            nodes = [child for holder in parents for child in holder.children]
            for node in nodes if deep else ():
                nodes.extend(node.children)
            tally = self.tallies[key] = Tally(nodes)
            self.tree.has_tallies = True
            # Real data asks for "selections" of a force entry to learn whether the force is there.
            tally.counts.update(
                id_ for h in parents if h.kind is Kind.FORCE for id_ in h.option.ids
            )
        return tally

    def enclosing_tallies(self) -> Iterator[Tally]:
        """Yield the existing tallies that count this selection."""
        nested, forces = False, 0
        for scope in self.ancestors():
            is_in_child_force = forces > (scope.kind is Kind.ROSTER)
            for (deep, child_forces), tally in scope.tallies.items():
                if (deep or not nested) and (child_forces or not is_in_child_force):
                    yield tally
            nested = nested or scope.kind is Kind.SELECTION
            forces += scope.kind is Kind.FORCE


# The arguments of one `count_in_scope` call: scope, query, tag and field. The query is None where
# the count depends on more than tags; see `mark_unrepeatable`.
RecordedCount = tuple[Node, Query | None, str, str]


class Tree:
    """The nodes of one roster. `build_tree` makes one with its modifiers applied."""

    def __init__(self, game: GameData, roster: Roster) -> None:
        self.game = game
        self.roster = roster
        self.node_counter = count()
        self.cache: dict[Hashable, Any] = {}  # Cleared whenever the tree changes.
        self.scoped_fields: set[str] = set()  # The fields that any scoped step changes.
        self.has_joined_steps = False  # Whether any of them reaches joined selections.
        self.has_unmatched = False
        self.unsettled: list[Node] = []  # Their prices or categories never stood still.
        self.unchecked: dict[tuple[Node, str, str], None] = {}  # Place, entry name, construct.
        self.costs_were_read = False  # Only then can one price depend on another.
        self.has_tallies = False
        self.recorded_counts: list[RecordedCount] | None = None  # A list while `Memo` records.
        self.root = Node(self, Kind.ROSTER, game.system_faction.root, None)
        self._add_forces(self.root, roster.forces)

    def _add_forces(self, parent: Node, forces: tuple[Force, ...]) -> None:
        for position, force in enumerate(forces):
            faction = self.game.faction(force.faction)
            options = force_options(parent, faction) if faction else []
            option = next((option for option in options if option.key == force.entry), None)
            if faction and option:
                node = Node(self, Kind.FORCE, option, parent, force)
                node.faction, node.position = faction, position
                parent.forces.append(node)
                self.add_selections(node, force.selections)
                self._add_forces(node, force.forces)
            else:
                parent.unmatched.append((position, force))
                self.has_unmatched = True

    def add_selections(self, parent: Node, selections: tuple[Selection, ...]) -> None:
        """Add a node under `parent` for each selection, or record the selection as unmatched."""
        for position, selection in enumerate(selections):
            if option := parent.option_for(selection):
                node = Node(self, Kind.SELECTION, option, parent, selection)
                node.position = position
                parent.children.append(node)
                if selection.selections:
                    self.add_selections(node, selection.selections)
            else:
                parent.unmatched.append((position, selection))
                self.has_unmatched = True

    def renumber_nodes(self) -> None:
        """Make each node's `order` follow the roster again, after nodes were swapped."""
        self.node_counter = count()
        for node in self.root.walk():
            node.order = next(self.node_counter)

    def node(self, part_id: str | None) -> Node:
        """Return the node with this id, or the root for None. Refuse an unknown id."""
        for node in self.root.walk():
            if part_id is None or (node.part and node.id == part_id):
                return node
        raise not_in_list_refusal()

    @cached_property
    def carriers(self) -> dict[Node, Node | None]:
        """The carrier of each assigned selection; None where no selection has that id."""
        nodes = [node for node in self.root.walk() if isinstance(node.part, Selection)]
        by_id = {node.id: node for node in reversed(nodes)}
        return {node: by_id.get(node.assigned_to) for node in nodes if node.assigned_to}

    @cached_property
    def passengers(self) -> dict[Node | None, list[Node]]:
        """The selections assigned to each carrier."""
        found: dict[Node | None, list[Node]] = {}
        for passenger, carrier in self.carriers.items():
            found.setdefault(carrier, []).append(passenger)
        return found

    def attach(self, node: Node) -> None:
        """Add a node to its parent, and update the tallies that count it."""
        assert node.parent
        if node.kind is Kind.FORCE:
            node.parent.forces.append(node)
            for scope in node.self_and_ancestors():
                scope.tallies.clear()
        else:
            node.parent.children.append(node)
            for inner in node.walk() if self.has_tallies else ():
                for tally in inner.enclosing_tallies():
                    tally.nodes.append(inner)
                    tally.add(inner, inner.number)
                    tally.cache.clear()
        self.cache.clear()

    def detach(self, node: Node) -> None:
        """Remove a selection from its parent, its tallies and the scopes of its modifiers."""
        assert node.parent
        node.parent.children.remove(node)
        for inner in node.walk():
            for tally in inner.enclosing_tallies():
                tally.nodes.remove(inner)
                tally.add(inner, -inner.number)
                tally.cache.clear()
            for scope in inner.self_and_ancestors() if self.scoped_fields else ():
                if scope.scoped_steps:
                    kept = (pair for pair in scope.scoped_steps if pair[1].place is not inner)
                    scope.scoped_steps = tuple(kept)
        self.cache.clear()

    def recategorise(self, node: Node, categories: tuple[str, ...], primary: str) -> None:
        """Set a node's categories, and update the tallies that count it."""
        tallies = list(node.enclosing_tallies()) if node.kind is Kind.SELECTION else []
        for tally in tallies:
            tally.add(node, -node.number)
        node.categories, node.primary = categories, primary
        node.tags = node.option.fixed_tags.union(categories)
        for tally in tallies:
            tally.add(node, node.number)
            tally.cache.clear()

    def total(self, node: Node) -> dict[str, Decimal]:
        """Return the costs of a force or selection, including everything inside it."""
        key = ("total", node)
        if key not in self.cache:
            total = self.own_costs(node)
            for inner in (*node.children, *node.forces):
                for cost_type, value in self.total(inner).items():
                    total[cost_type] = total[cost_type] + value if cost_type in total else value
            self.cache[key] = total
        found: dict[str, Decimal] = self.cache[key]
        return found

    def main_cost(self, node: Node) -> Decimal:
        """Return a node's total in the game's main cost, which is usually points."""
        return self.total(node).get(self.game.main_cost_type, Decimal(0))

    def own_costs(self, node: Node) -> dict[str, Decimal]:
        """Return a node's costs without those of its children.

        A force's hidden costs are left out: they are markers for queries, and are not spent.
        """
        costs = {key: price * node.number for key, price in node.prices.items() if price}
        if costs and node.kind is Kind.FORCE:
            return {k: v for k, v in costs.items() if not self.game.cost_types[k].is_never_shown}
        return costs


def force_options(parent: Node, faction: FactionData) -> list[Option]:
    """Return the forces that can be added under `parent`: its own first, then the faction's."""
    return [*(parent.option.forces if parent.kind is Kind.FORCE else ()), *faction.root.forces]
