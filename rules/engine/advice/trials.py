"""What a choice would do, found by making it on a scratch tree and taking it back."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from functools import cached_property

from msgspec.structs import replace

from rules.engine.advice.price_cache import PriceMemory
from rules.engine.editing import Filler, stack_of
from rules.engine.evaluation import (
    Finding,
    Judge,
    Kind,
    Node,
    Read,
    Tree,
    broadcast,
    root_selection,
    settle,
    settled,
)
from rules.engine.model import Option, Selection

Costs = dict[str, Decimal]
_SHORTFALLS = ("too_few", "cost_too_low")


def difference(after: Costs, before: Costs) -> Costs:
    changes = {key: after.get(key, 0) - before.get(key, Decimal(0)) for key in {**after, **before}}
    return {key: change for key, change in changes.items() if change}


def identity(finding: Finding) -> Hashable:
    """What makes it the same violation in another version of the roster."""
    if not finding.bounds:
        return finding.code, finding.place.id, finding.cost_type, finding.message
    bound = finding.bounds[0]
    counted = bound.constraint.counts or bound.node.option.entry.key
    return finding.code, bound.scope.place.id, counted, finding.cost_type


class Trials:
    """Takes nodes of the real tree, and leaves that tree untouched."""

    def __init__(self, real: Tree) -> None:
        self._real = real
        self._memories: dict[Node, PriceMemory] = {}
        self._known: dict[Node, set[Hashable]] = {}

    @cached_property
    def _twins(self) -> dict[Node, Node]:
        scratch = settled(self._real.game, self._real.roster)
        return dict(zip(self._real.root.walk(), scratch.root.walk(), strict=True))

    @contextmanager
    def _trying(
        self, parent: Node, option: Option | None, without: Sequence[Node]
    ) -> Iterator[Node]:
        """The unit, with one more of the option and one fewer of each selection in `without`.

        With no option, those selections go whole.
        """
        tree, unit = parent.tree, root_selection(parent)
        coming = [_recounted(node, -1) for node in without if option and node.amount > 1]
        _exchange(tree, without, coming)
        if option and (stack := stack_of(parent, option)):  # One more comes with what it has.
            grown = _recounted(stack, 1)
            _exchange(tree, [stack], [grown])
            coming, without = [grown, *coming], [*without, stack]
        elif option:
            filler = Filler(tree, choose=True)
            coming = [filler.add(parent, option), *coming]
            filler.fill()
        if unit:
            settle(tree, list(unit.walk()))
        yield unit or coming[0]
        _exchange(tree, coming, without)
        if unit:
            settle(tree, list(unit.walk()))

    def price(self, parent: Node, option: Option | None, instead_of: Sequence[Node] = ()) -> Costs:
        """What one more would add: a new unit's own price, or the change to the unit it joins.

        With no option, the change to the unit if all of `instead_of` goes.
        """
        if option and parent.kind is Kind.FORCE:
            return self._price_of_unit(parent, option)
        parent = self._twins[parent]
        before = dict(parent.tree.total(root_selection(parent) or parent))
        with self._trying(parent, option, [self._twins[node] for node in instead_of]) as unit:
            return difference(parent.tree.total(unit), before)

    def _price_of_unit(self, force: Node, option: Option) -> Costs:
        if force not in self._memories:
            self._memories[force] = PriceMemory(force)
        costs = self._memories[force].recall(option)
        if costs is None:
            tree, reads = self._twins[force].tree, list[Read]()
            tree.reads = reads
            with self._trying(self._twins[force], option, ()) as unit:
                costs, tree.reads = difference(tree.total(unit), {}), None
            self._memories[force].remember(unit, reads, costs)
        return costs

    def objections(self, force: Node, option: Option) -> list[Finding]:
        """The limits of the force, the army or its own that one more of a unit would break."""
        force = self._twins[force]
        tree = force.tree
        if force not in self._known:
            self._known[force] = {_measured(f) for f in _violations(tree, [force])}
        with self._trying(force, option, ()) as added:
            found = _violations(tree, [force, *added.walk()])
            cost, spent = tree.total(added), tree.total(tree.root)
        found = [f for f in found if f.code not in _SHORTFALLS]
        return [f for f in found if _measured(f) not in self._known[force]] + [
            Finding("over_limit", tree.root, [], cost_type=key, found=spent[key], allowed=limit)
            for key, limit in tree.roster.limits.items()
            if cost.get(key, 0) > 0 and spent.get(key, 0) > limit
        ]


def _recounted(node: Node, change: int) -> Node:
    assert isinstance(node.part, Selection)
    part = replace(node.part, count=node.amount + change)
    other = Node(node.tree, Kind.SELECTION, node.option, node.parent, part)
    node.tree.grow(other, part.selections)
    return other


def _exchange(tree: Tree, going: Sequence[Node], coming: Sequence[Node]) -> None:
    for node in going:
        tree.detach(node)
    for node in coming:
        tree.attach(node)
        for inner in node.walk():
            broadcast(inner)


def _measured(finding: Finding) -> Hashable:
    return identity(finding), finding.found


def _violations(tree: Tree, nodes: Sequence[Node]) -> list[Finding]:
    judge = Judge(tree)
    for node in nodes:
        judge.check_what_is_taken(node)
    return list(judge.violations.values())
