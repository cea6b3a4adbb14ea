"""Find what a choice would do, by making it on a scratch tree and then undoing it."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from functools import cached_property, partial

from msgspec.structs import replace

from rules.engine.editing import (
    DefaultFiller,
    LimitFitter,
    Limits,
    copy_with_count,
    read_automatic_limits,
    stack_of,
    step_of,
    swap_nodes,
)
from rules.engine.evaluation import (
    Finding,
    Kind,
    MaximumChecker,
    Memo,
    Node,
    Rechecker,
    Tree,
    build_tree,
    find_limited_tags,
    resolve_categories_and_prices,
    root_selection_of,
)
from rules.engine.model import Option, Selection, new_id

Costs = dict[str, Decimal]
_MINIMUM_CODES = ("too_few", "cost_too_low", "too_few_attached")


def subtract_costs(after: Costs, before: Costs) -> Costs:
    """Return `after` minus `before`, without the cost types that did not change."""
    changes = {key: after.get(key, 0) - before.get(key, Decimal(0)) for key in {**after, **before}}
    return {key: change for key, change in changes.items() if change}


def identity_of(finding: Finding) -> Hashable:
    """Return a key that is equal for the same violation in another version of the roster."""
    if not finding.bounds:
        return finding.code, finding.place.id, finding.cost_type, finding.message
    bound = finding.bounds[0]
    counted = bound.constraint.counts or bound.node.option.entry.key
    return finding.code, bound.scope.place.id, counted, finding.cost_type


class Trials:
    """Prices and checks choices. Its methods take nodes of the real tree, and never change it."""

    def __init__(self, real: Tree) -> None:
        self._real = real
        self._memos: dict[Node, Memo] = {}
        self._limits_before: dict[Node, Limits] = {}
        self._limited_tags: dict[Node, set[str]] = {}
        self._broken_before: dict[Node, set[Hashable]] = {}

    @cached_property
    def _scratch_nodes(self) -> dict[Node, Node]:
        """The scratch tree's copy of each node of the real tree."""
        scratch = build_tree(self._real.game, self._real.roster)
        return dict(zip(self._real.root.walk(), scratch.root.walk(), strict=True))

    @contextmanager
    def _try_change(
        self, parent: Node, option: Option | None, without: Sequence[Node]
    ) -> Iterator[Node]:
        """Add a step of `option`, take as many from each selection in `without`; undo on exit.

        Yield the unit that is changed or added. With no option, those selections are removed whole.
        """
        tree, unit = parent.tree, root_selection_of(parent)
        if unit and unit not in self._limits_before:
            self._limits_before[unit] = read_automatic_limits(unit)
        step = step_of(parent, option) if option else 0
        inserted = [copy_with_count(n, n.amount - step) for n in without if n.amount > step > 0]
        swap_nodes(tree, without, inserted)
        if option and (stack := stack_of(parent, option)):  # Raise its count, upgrades and all.
            grown = copy_with_count(stack, stack.amount + step)
            swap_nodes(tree, [stack], [grown])
            inserted, without = [grown, *inserted], [*without, stack]
        elif option:
            filler = DefaultFiller(tree, choose=True)
            inserted = [*filler.add_filled(parent, option, step), *inserted]
        if unit:
            resolve_categories_and_prices(tree, list(unit.walk()))
            fitter = LimitFitter(unit, self._limits_before[unit])
            fitter.fit()
        yield unit or inserted[0]
        if unit:
            fitter.undo()
        swap_nodes(tree, inserted, without)
        if unit:
            resolve_categories_and_prices(tree, list(unit.walk()))

    def price(self, parent: Node, option: Option | None, instead_of: Sequence[Node] = ()) -> Costs:
        """Return the price of a new unit, or what one more of `option` adds to its unit's price.

        With no option, return the change to the unit's price if all of `instead_of` is removed.
        """
        if option and parent.kind is Kind.FORCE:
            return self._recall_unit(parent, option)[1]
        parent = self._scratch_nodes[parent]
        before = dict(parent.tree.total(root_selection_of(parent) or parent))
        without = [self._scratch_nodes[node] for node in instead_of]
        with self._try_change(parent, option, without) as unit:
            return subtract_costs(parent.tree.total(unit), before)

    def make_unit(self, force: Node, option: Option) -> Selection:
        """Return the selection that adding a unit would make, with its defaults and new ids."""
        return _renew_ids(self._recall_unit(force, option)[0])

    def _recall_unit(self, force: Node, option: Option) -> tuple[Selection, Costs]:
        """Return a new unit with its defaults, and its price."""
        force = self._scratch_nodes[force]
        work = partial(self._fill_unit, force, option)
        return self._memo_of(force).recall((Trials, option), work)

    def _memo_of(self, force: Node) -> Memo:
        if force not in self._memos:
            self._memos[force] = Memo(force)
        return self._memos[force]

    def _fill_unit(self, force: Node, option: Option) -> tuple[Selection, Costs]:
        with self._try_change(force, option, ()) as unit:
            return _selection_of(unit), subtract_costs(force.tree.total(unit), {})

    def find_broken_limits(self, force: Node, option: Option) -> list[Finding]:
        """Return the limits that adding a unit would break: its own, the force's or the army's."""
        unit, cost = self._recall_unit(force, option)
        force = self._scratch_nodes[force]
        found = [] if self._surely_fits(force, option, unit) else self._try_unit(force, unit)
        spent = self._real.total(self._real.root)
        totals = {key: spent.get(key, 0) + price for key, price in cost.items() if price > 0}
        return found + [
            Finding("over_limit", force.tree.root, [], cost_type=key, found=total, allowed=limit)
            for key, limit in force.tree.roster.limits.items()
            if (total := totals.get(key)) is not None and total > limit
        ]

    def _surely_fits(self, force: Node, option: Option, unit: Selection) -> bool:
        """Return whether a new unit breaks no limit of its own, and its force limits none of it."""
        if force not in self._limited_tags:
            self._limited_tags[force] = find_limited_tags(force)
        subject = _find_tags_if_harmless, option, _outline_of(unit)
        tags = self._memo_of(force).recall(subject, partial(_find_tags_if_harmless, force, unit))
        return tags is not None and tags.isdisjoint(self._limited_tags[force])

    def _try_unit(self, force: Node, unit: Selection) -> list[Finding]:
        """Return the maximums that a new unit breaks, or breaks further."""
        if force not in self._broken_before:
            self._broken_before[force] = {_key_with_amount(f) for f in _find_violations(force)}
        with _attach_unit(force, unit) as added:
            found = [f for f in _find_violations(force, added) if f.code not in _MINIMUM_CODES]
        return [f for f in found if _key_with_amount(f) not in self._broken_before[force]]


def _key_with_amount(finding: Finding) -> Hashable:
    """Return a key that also differs when the violation's amount does."""
    return identity_of(finding), finding.found


def _selection_of(node: Node) -> Selection:
    assert isinstance(node.part, Selection)
    return replace(node.part, selections=tuple(map(_selection_of, node.children)))


def _renew_ids(selection: Selection) -> Selection:
    return replace(selection, id=new_id(), selections=tuple(map(_renew_ids, selection.selections)))


def _outline_of(selection: Selection) -> Hashable:
    return selection.entry, selection.count, tuple(map(_outline_of, selection.selections))


@contextmanager
def _attach_unit(force: Node, unit: Selection) -> Iterator[Node]:
    """Add a unit to a force's tree, and take it out on exit."""
    tree, option = force.tree, force.option_for(unit)
    assert option
    node = Node(tree, Kind.SELECTION, option, force, unit)
    tree.add_selections(node, unit.selections)
    swap_nodes(tree, [], [node])
    resolve_categories_and_prices(tree, list(node.walk()))
    yield node
    swap_nodes(tree, [node], [])


def _find_tags_if_harmless(force: Node, unit: Selection) -> frozenset[str] | None:
    """Return all of a new unit's tags, or None if it breaks a limit or acts on its force."""
    scopes = list(force.self_and_ancestors())
    steps = [scope.scoped_steps for scope in scopes]
    with _attach_unit(force, unit) as added:
        checker = MaximumChecker(force.tree)
        checker.check_what_unit_takes(added)
        if checker.violations or added.option.groups or steps != [s.scoped_steps for s in scopes]:
            return None
        return frozenset().union(*(node.tags for node in added.walk()))


def _find_violations(force: Node, unit: Node | None = None) -> list[Finding]:
    """Return the violations of what is taken in a force itself, and in one of its units."""
    checker = Rechecker(force.tree)
    checker.check_what_is_taken(force)
    if unit:
        checker.check_what_unit_takes(unit)
    checker.drop_doubtful()
    return list(checker.violations.values())
