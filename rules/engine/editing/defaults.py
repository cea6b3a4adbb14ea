"""The compulsory and default choices that come with a new force or selection."""

import math
from collections.abc import Iterable

from msgspec.structs import replace

from rules.engine.evaluation import (
    Bound,
    Kind,
    Node,
    Tree,
    applied,
    bound_of,
    broadcast,
    group_view,
    hides_itself,
    imagine,
    imagine_force,
    is_hidden,
    is_offered,
    settle,
    text,
    wanted_forces,
)
from rules.engine.model import (
    GROUP,
    MAX_COUNT,
    MAX_DEPTH,
    FactionData,
    Force,
    Option,
    Selection,
    check_size,
    new_id,
    number_in,
)

MAX_PASSES = 8


class Filler:
    """Adds to a tree, and fills what it adds.

    With `choose`, a compulsory group that names no default takes its first member, so that a
    player starts from a unit that is whole.
    """

    def __init__(self, tree: Tree, *, choose: bool = False) -> None:
        self.tree = tree
        self.choose = choose
        self.queue: list[Node] = []  # The nodes to fill, parents first.
        self.automatic: set[Node] = set()
        self.dropped: set[Node] = set()
        self.offered: set[tuple[Node, str]] = set()  # Default amounts are given once.
        self.closed: set[tuple[Node, str]] = set()  # Options and groups to leave alone.

    def add(self, parent: Node, option: Option, amount: int = 1) -> Node:
        selection = Selection(option.key, new_id(), amount)
        return self._attach(Node(self.tree, Kind.SELECTION, option, parent, selection))

    def add_force(self, parent: Node, faction: FactionData, option: Option) -> Node:
        node = Node(self.tree, Kind.FORCE, option, parent, Force(option.key, faction.key, new_id()))
        node.faction = faction
        return self._attach(node)

    def _attach(self, node: Node) -> Node:
        check_size(len(self.queue))
        self.tree.attach(node)
        broadcast(node)
        settle(self.tree, [node])
        self.queue.append(node)
        return node

    def top_up(self, nodes: Iterable[Node]) -> None:
        """Also fill these existing nodes, with only what they leave out altogether."""
        for node in nodes:
            self.queue.append(node)
            for child in node.children:
                options = (child.option, *child.option.groups)
                self.closed.update((node, option.key) for option in options)

    def fill(self) -> None:
        """One choice can reveal or hide another, so go round until nothing changes."""
        for _ in range(MAX_PASSES):
            before = len(self.queue)
            for node in self.queue:
                if self._is_attached(node) and _may_grow(node):
                    self._fill(node)
            settle(
                self.tree, [node for node in self.queue if self._is_attached(node) and node.parent]
            )
            if not self._prune() and len(self.queue) == before:
                return

    def _prune(self) -> bool:
        selections = (n for n in self.queue if n in self.automatic and n.kind is Kind.SELECTION)
        hidden = [node for node in selections if self._is_attached(node) and is_hidden(node)]
        for node in reversed(hidden):
            assert node.parent
            self._drop(node)
            self.closed.add((node.parent, node.option.key))
        return bool(hidden)

    def _fill(self, node: Node) -> None:
        if node.kind is not Kind.ROSTER:
            self._fill_menu(node, node.menu)
        if node.kind is not Kind.SELECTION:
            for faction, option in wanted_forces(node):
                self.add_wanted_forces(node, faction, option)

    def add_wanted_forces(self, parent: Node, faction: FactionData, option: Option) -> None:
        imagined = imagine_force(parent, faction, option)
        if not hides_itself(imagined):
            for _ in range(_shortfall(imagined, "forces", declared=False)):
                self.add_force(parent, faction, option)

    def _fill_menu(self, parent: Node, menu: Option) -> None:
        for option in menu.watched:
            if option.type == GROUP:
                if not hides_itself(group_view(parent, option)):
                    self._fill_menu(parent, option)
                    self._fill_group(parent, option)
            elif node := self._offer(parent, option):
                for amount in self._default_amounts(parent, node):
                    # Some data makes two members of a group of one the default.
                    views = (group_view(parent, group) for group in option.groups)
                    rooms = (_room(view) for view in views if view.children)
                    self._take(parent, option, min([amount, *rooms]), apart=True)
                self._take(parent, option, _shortfall(node, "selections", declared=True))

    def _offer(self, parent: Node, option: Option) -> Node | None:
        if (parent, option.key) in self.closed:
            return None
        node = imagine(parent, option)
        return node if is_offered(node) else None

    def _default_amounts(self, parent: Node, node: Node) -> list[int]:
        option = node.option
        chosen = any((parent, group.key) in self.closed for group in option.groups)
        if chosen or (parent, option.key) in self.offered:
            return []
        self.offered.add((parent, option.key))
        steps = applied(node, "defaultAmount", decisive=False)
        written = text(option.declared("default_amount"), steps)
        return [int(number_in(amount) or 0) for amount in written.split(",") if amount]

    def _fill_group(self, parent: Node, group: Option) -> None:
        default = group.declared("default")
        if not group.minimums or (parent, group.key) in self.closed or not (default or self.choose):
            return
        view = group_view(parent, group)
        candidates = [option for option in group.choices() if default in option.ids]
        missing = _shortfall(view, "selections", declared=True)
        option = next((o for o in candidates if missing and self._offer(parent, o)), None)
        if option:
            self._take(parent, option, missing)
        elif self.choose and parent.kind is Kind.SELECTION:
            self._choose(parent, group)

    def _choose(self, parent: Node, group: Option) -> None:
        for option in group.choices():
            missing = _shortfall(group_view(parent, group), "selections", declared=False)
            if not missing:
                return
            if node := self._offer(parent, option):
                views = (group_view(parent, around) for around in option.groups)
                self._take(parent, option, min(missing, *map(_room, (node, *views))))

    def _take(self, parent: Node, option: Option, amount: int, *, apart: bool = False) -> None:
        amount = min(amount, MAX_COUNT)
        if amount <= 0:
            return
        if parent.kind is Kind.FORCE or not (option.stacks or apart):
            self.automatic.update([self.add(parent, option) for _ in range(amount)])
            return
        same = (child for child in parent.children if child.option.key == option.key)
        if not apart and (stack := next(same, None)):
            self._drop(stack)
            amount += stack.amount
        self.automatic.add(self.add(parent, option, min(amount, MAX_COUNT)))

    def _drop(self, node: Node) -> None:
        self.tree.detach(node)
        self.dropped.update(node.walk())

    def _is_attached(self, node: Node) -> bool:
        return node not in self.dropped


def stacks_in(parent: Node, option: Option) -> bool:
    """Whether several of an option are all alike there, and so one selection with a count."""
    return parent.kind is Kind.SELECTION and option.stacks


def stack_of(parent: Node, option: Option) -> Node | None:
    """The selection whose count rises for one more of an option."""
    if not stacks_in(parent, option):
        return None
    return next((c for c in reversed(parent.children) if c.option.key == option.key), None)


def _may_grow(node: Node) -> bool:
    """An entry that demands itself, at any distance, would never end."""
    above = [*node.upwards()][1:]
    return len(above) < MAX_DEPTH and not any(n.option.entry is node.option.entry for n in above)


def _shortfall(node: Node, field: str, *, declared: bool) -> int:
    """How many more its minimums ask for.

    Authors write a minimum and lower it by a modifier to mean "on by default", so with `declared`
    the written minimum counts if it is the higher, as far as its maximums leave room.
    """
    missing = 0
    for constraint in node.option.minimums:
        bound = bound_of(node, constraint)
        missing = max(missing, _lacking(bound, field))
        if declared and (bound is None or bound.allowed < constraint.value):
            wished = _lacking(bound_of(node, replace(constraint, key="declared")), field)
            missing = max(missing, wished and min(wished, _room(node)))
    return min(missing, MAX_COUNT)


def _lacking(bound: Bound | None, field: str) -> int:
    if bound is None or bound.field != field or bound.constraint.percent:
        return 0
    node, found = bound.node, bound.found
    parent = node.parent
    if parent and parent.kind is Kind.SELECTION and bound.scope in [*parent.upwards()][1:]:
        # A minimum further out may not look deep enough to see what is added for it.
        beside = parent.tally(False, False).counts.get(node.option.entry.key, 0)
        found = max(found, beside // bound.scope.number)
    return math.ceil((bound.allowed - found) / max(1, node.number // bound.scope.number))


def _room(node: Node) -> int:
    bounds = (
        bound_of(node, c) for c in node.option.constraints if c.type == "max" and not c.counts
    )
    spare = (
        (bound.allowed - bound.found) / max(1, node.number // bound.scope.number)
        for bound in bounds
        if bound and bound.field == "selections" and not bound.share
    )
    return int(min(spare, default=MAX_COUNT))
