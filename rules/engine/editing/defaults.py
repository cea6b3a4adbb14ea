"""Add the compulsory and default choices that come with a new force or selection."""

from collections.abc import Iterable
from itertools import takewhile

from rules.engine.editing.amounts import can_stack, room_for, shortfall_of
from rules.engine.evaluation import (
    Kind,
    Node,
    Tree,
    active_steps_of,
    group_subset,
    is_hidden,
    is_hidden_itself,
    is_offered,
    make_hypothetical,
    make_hypothetical_force,
    modify_text,
    register_scoped_steps,
    required_forces_of,
    resolve_categories_and_prices,
)
from rules.engine.model import (
    GROUP,
    MAX_COUNT,
    MAX_DEPTH,
    FactionData,
    Force,
    Option,
    Selection,
    new_id,
    parse_data_number,
    validate_part_count,
)

MAX_PASSES = 8


class DefaultFiller:
    """Adds nodes to a tree; `fill` then gives them their compulsory and default choices.

    With `choose`, a compulsory group that names no default takes its first member, so that a player
    starts from a complete unit. With `only_required`, what is merely on by default is left out.
    """

    def __init__(
        self,
        tree: Tree,
        *,
        choose: bool = False,
        only_required: bool = False,
        with_forces: bool = True,
    ) -> None:
        self.tree = tree
        self.choose = choose
        self.only_required = only_required
        self.with_forces = with_forces  # Also add the forces that have a minimum.
        self.queue: list[Node] = []  # The nodes to fill, parents first.
        self.automatic: set[Node] = set()  # Selections that nobody asked for by name.
        self.dropped: set[Node] = set()
        self.defaulted: set[tuple[Node, str]] = set()  # Default amounts are given once.
        self.skipped: set[tuple[Node, str]] = set()  # Options and groups to leave alone.

    def add(self, parent: Node, option: Option, amount: int = 1) -> Node:
        selection = Selection(option.key, new_id(), amount)
        return self._attach(Node(self.tree, Kind.SELECTION, option, parent, selection))

    def add_filled(self, parent: Node, option: Option, amount: int) -> list[Node]:
        """Add `amount` of an option, as one selection if it stacks, and fill what was added."""
        counts = [amount] if can_stack(parent, option) else [1] * amount
        added = [self.add(parent, option, count) for count in counts]
        self.fill()
        return added

    def add_force(self, parent: Node, faction: FactionData, option: Option) -> Node:
        node = Node(self.tree, Kind.FORCE, option, parent, Force(option.key, faction.key, new_id()))
        node.faction = faction
        return self._attach(node)

    def _attach(self, node: Node) -> Node:
        validate_part_count(len(self.queue))
        self.tree.attach(node)
        register_scoped_steps(node)
        resolve_categories_and_prices(self.tree, [node])
        self.queue.append(node)
        return node

    def queue_existing(self, nodes: Iterable[Node]) -> None:
        """Queue existing nodes, to be filled only with the options that they have none of."""
        for node in nodes:
            self.queue.append(node)
            for child in node.children:
                options = (child.option, *child.option.groups)
                self.skipped.update((node, option.key) for option in options)

    def fill(self) -> None:
        """Fill the queued nodes until nothing changes, as one choice can reveal or hide another."""
        for _ in range(MAX_PASSES):
            before = len(self.queue)
            for node in self.queue:
                if self._is_attached(node) and _can_fill(node):
                    self._fill_node(node)
            resolve_categories_and_prices(
                self.tree, [node for node in self.queue if self._is_attached(node) and node.parent]
            )
            if not self._drop_hidden() and len(self.queue) == before:
                return

    def _drop_hidden(self) -> bool:
        """Remove automatic selections that have become hidden. Return whether there were any."""
        selections = (n for n in self.queue if n in self.automatic and n.kind is Kind.SELECTION)
        hidden = [node for node in selections if self._is_attached(node) and is_hidden(node)]
        for node in reversed(hidden):
            assert node.parent
            self._drop(node)
            self.skipped.add((node.parent, node.option.key))
        return bool(hidden)

    def _fill_node(self, node: Node) -> None:
        if node.kind is not Kind.ROSTER:
            self._fill_menu(node, node.menu)
        if self.with_forces and node.kind is not Kind.SELECTION:
            for faction, option in required_forces_of(node):
                self.add_required_forces(node, faction, option)

    def add_required_forces(self, parent: Node, faction: FactionData, option: Option) -> None:
        """Add as many of a force as its minimums require."""
        hypothetical = make_hypothetical_force(parent, faction, option)
        if not is_hidden_itself(hypothetical):
            for _ in range(shortfall_of(hypothetical, "forces", declared=False)):
                self.add_force(parent, faction, option)

    def _fill_menu(self, parent: Node, menu: Option) -> None:
        for option in menu.members_to_check:
            if option.type == GROUP:
                if not is_hidden_itself(group_subset(parent, option)):
                    self._fill_menu(parent, option)
                    self._fill_group(parent, option)
            elif node := self._hypothetical_if_offered(parent, option):
                for amount in self._default_amounts(parent, node):
                    # Some data makes two members of a group of one the default.
                    subsets = (group_subset(parent, group) for group in option.groups)
                    rooms = (room_for(subset) for subset in subsets if subset.children)
                    self._add_automatic(parent, option, min([amount, *rooms]), separate=True)
                missing = shortfall_of(node, "selections", declared=not self.only_required)
                self._add_automatic(parent, option, missing)

    def _hypothetical_if_offered(self, parent: Node, option: Option) -> Node | None:
        """Return a hypothetical node for the option, or None if it may not be added here."""
        if (parent, option.key) in self.skipped:
            return None
        node = make_hypothetical(parent, option)
        return node if is_offered(node) else None

    def _default_amounts(self, parent: Node, node: Node) -> list[int]:
        """Return the option's default amounts the first time, and none after that."""
        option = node.option
        chosen = any((parent, group.key) in self.skipped for group in option.groups)
        if chosen or self.only_required or (parent, option.key) in self.defaulted:
            return []
        self.defaulted.add((parent, option.key))
        steps = active_steps_of(node, "defaultAmount", affects_verdict=False)
        written = modify_text(option.text_of("default_amount"), steps)
        amounts = [int(parse_data_number(amount) or 0) for amount in written.split(",") if amount]
        if len(amounts) > 1 and parent.option.type == "model" and option.type == "upgrade":
            return [_default_for_model(parent, amounts)]
        # Several amounts are several stacks. Units do not stack, so on one they mean nothing.
        return [] if parent.kind is Kind.FORCE and len(amounts) > 1 else amounts

    def _fill_group(self, parent: Node, group: Option) -> None:
        """Meet a group's minimum with its default member, or else by choosing."""
        if not group.minimums or (parent, group.key) in self.skipped:
            return
        subset = group_subset(parent, group)
        defaults = default_members_of(subset)
        declared = not self.only_required
        missing = shortfall_of(subset, "selections", declared=declared) if defaults else 0
        for option in defaults if missing else ():
            node = self._hypothetical_if_offered(parent, option)
            # A default is taken even past its maximum, unless that is automatic.
            if node and (room := room_for(node, only_automatic=True)) > 0:
                self._add_automatic(parent, option, min(missing, room))
                return
        if self.choose and parent.kind is Kind.SELECTION:
            self._choose_members(parent, group)

    def _choose_members(self, parent: Node, group: Option) -> None:
        """Meet a group's minimum with its first members that have room."""
        for option in group.choices():
            missing = shortfall_of(group_subset(parent, group), "selections", declared=False)
            if not missing:
                return
            if node := self._hypothetical_if_offered(parent, option):
                subsets = (group_subset(parent, outer) for outer in option.groups)
                self._add_automatic(parent, option, min(missing, *map(room_for, (node, *subsets))))

    def _add_automatic(
        self, parent: Node, option: Option, amount: int, *, separate: bool = False
    ) -> None:
        """Add `amount` of an option. With `separate`, as one new selection with that count."""
        amount = min(amount, MAX_COUNT)
        if amount <= 0:
            return
        if parent.kind is Kind.FORCE or not (option.is_stackable or separate):
            self.automatic.update([self.add(parent, option) for _ in range(amount)])
            return
        same = (child for child in parent.children if child.option.key == option.key)
        if not separate and (stack := next(same, None)):
            self._drop(stack)
            amount += stack.amount
        self.automatic.add(self.add(parent, option, min(amount, MAX_COUNT)))

    def _drop(self, node: Node) -> None:
        self.tree.detach(node)
        self.dropped.update(node.walk())

    def _is_attached(self, node: Node) -> bool:
        return node not in self.dropped


def _default_for_model(model: Node, amounts: list[int]) -> int:
    """Return a model's share of several default amounts: with `0,1`, only the second has one."""
    siblings = model.parent.children if model.parent else []
    before = takewhile(lambda sibling: sibling is not model, siblings)
    at = sum(sibling.amount for sibling in before if sibling.option is model.option)
    return min(amounts[at : at + model.amount]) if at + model.amount <= len(amounts) else 0


def default_members_of(group: Node) -> list[Option]:
    """Return the members of a group's subset that it names as its default, after modifiers."""
    steps = active_steps_of(group, "defaultSelectionEntryId", affects_verdict=False)
    default = modify_text(group.option.text_of("default"), steps)
    return [option for option in group.option.choices() if default in option.ids] if default else []


def _can_fill(node: Node) -> bool:
    """Return whether to fill the node. An entry that requires itself would nest without end."""
    ancestors = node.ancestors()
    return len(ancestors) < MAX_DEPTH and not any(
        n.option.entry is node.option.entry for n in ancestors
    )
