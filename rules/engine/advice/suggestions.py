"""Suggest edits that may fix a violation or spend spare points, likeliest first.

Nothing here checks that a suggestion works; `fixes` does that.
"""

import math
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import cached_property
from itertools import islice

from msgspec.structs import replace

from rules.engine.advice.host_fixes import find_other_hosts, is_about_joined_units
from rules.engine.advice.moves import (
    Move,
    make_add,
    make_add_force,
    make_choose,
    make_remove,
    make_unassign,
)
from rules.engine.advice.reasons import (
    amount_to_fix,
    count_per_copy,
    counted_nodes_of,
    scales_of,
    triggers_of,
)
from rules.engine.advice.trials import Trials
from rules.engine.editing import (
    Choice,
    Edit,
    budgets_of,
    destinations_of,
    forces_on_offer,
    menu_of,
    slots_of,
    units_on_offer,
)
from rules.engine.evaluation import (
    Bound,
    Finding,
    Kind,
    Node,
    Tree,
    build_tree,
    find_army_cap,
    host_options_for,
    is_offered,
    is_setup,
    make_hypothetical,
    root_selection_of,
)
from rules.engine.model import CATEGORY, FORCE, GROUP, LIMIT_PREFIX, remove_part, walk_conditions

_MAX_ADDITIONS = 14
_MAX_PER_STRATEGY = 4
Addition = tuple[Move, list[Node]]  # With the selections that it would displace.


class Suggester:
    """Suggests edits to one tree. `trials` prices them."""

    def __init__(self, tree: Tree, trials: Trials) -> None:
        self.tree = tree
        self.trials = trials

    def rank_additions(
        self, additions: Iterable[Addition], cost_type: str, max_cost: Decimal
    ) -> list[Move]:
        """Return the additions that cost at most `max_cost`, dearest first.

        Units that only a set-up choice makes available, such as allies, come after the rest.
        """
        priced = (
            (self.trials.price(node.parent, node.option, displaced).get(cost_type, 0), move)
            for move, displaced in additions
            if (node := move.subject).parent
        )
        fitting = [pair for pair in priced if 0 < pair[0] <= max_cost]
        fitting.sort(key=lambda pair: (self._is_unlocked_by_setup(pair[1].subject), -pair[0]))
        return [move for _, move in fitting]

    @cached_property
    def _always_offered(self) -> set[tuple[str, str]]:
        return _find_always_offered(self.tree)

    def _is_unlocked_by_setup(self, node: Node) -> bool:
        """Return whether this is a unit that only a set-up choice makes available."""
        force = node.parent
        if force is None or force.kind is not Kind.FORCE:
            return False
        return (force.id, node.option.key) not in self._always_offered

    def list_additions(self) -> Iterator[Addition]:
        """Yield every possible addition."""
        for parent in self.tree.root.walk():
            if parent.kind is Kind.FORCE:
                yield from ((make_add(node, 1), []) for node in units_on_offer(parent)[0])
            elif parent.kind is Kind.SELECTION and parent.option.members:
                for choice in menu_of(parent).choices():
                    yield from _suggest_one_more(choice)

    def suggest_fixes(self, finding: Finding) -> Iterator[tuple[Move, ...]]:
        """Yield candidate fixes for a violation, each as a tuple of moves."""
        if finding.bounds:
            yield from ((move,) for move in _suggest_setups(finding.bounds[0]))
        yield from ((move,) for move in _suggest_limits(finding))
        yield from ((move,) for move in _suggest_attachments(finding))
        direct = self._suggest_direct_fixes(finding)
        yield from islice(direct, _MAX_PER_STRATEGY - 1)
        yield from _suggest_dropping_triggers(finding)
        yield from direct

    def _suggest_direct_fixes(self, finding: Finding) -> Iterator[tuple[Move, ...]]:
        """Yield the fixes that add or remove what a violation is about."""
        gap, place = amount_to_fix(finding), finding.place
        if finding.code == "too_few":
            yield from _combine_additions(
                self._suggest_for_minimum(finding.bounds[0], math.ceil(gap))
            )
        elif finding.code == "too_many":
            yield from _suggest_removals(finding.bounds[0], math.ceil(gap))
            yield from (
                (move,) for move in _suggest_fewer_models(finding.bounds[0], math.ceil(gap))
            )
        elif finding.code == "over_limit":
            yield from _suggest_savings(place.walk(), finding.cost_type, gap)
        elif finding.code == "cost_too_high":
            inside = (node for top in counted_nodes_of(finding.bounds[0]) for node in top.walk())
            yield from _suggest_savings(inside, finding.cost_type, gap)
        elif finding.code == "cost_too_low" and (tags := finding.bounds[0].constraint.counts):
            bound, cost_type = finding.bounds[0], finding.cost_type
            for move in self._suggest_tagged(bound, set(tags), 1):
                parent, option = move.subject.parent, move.subject.option
                if parent and self.trials.price(parent, option).get(cost_type, 0) >= gap:
                    yield (move,)
        elif place.part:
            passengers = place.tree.passengers.get(place, [place])
            yield from (
                (make_unassign(node),) for node in passengers if node in place.tree.carriers
            )
            yield from ((move,) for move in _suggest_for_disallowed(place))

    def _suggest_for_minimum(self, bound: Bound, missing: int) -> Iterator[Move]:
        """Yield additions that count towards a minimum which is `missing` short."""
        node, tags = bound.node, bound.constraint.counts
        parent = node.parent
        if parent and parent.kind is Kind.HYPOTHETICAL:
            yield from self._suggest_tagged(bound, {node.option.entry.key}, missing)
            unit = root_selection_of(node)
            yield from [make_add(unit, 1)] if unit else ()
        elif parent and node.option.type == FORCE and not tags:
            yield make_add_force(node)
        elif bound.field == "forces":
            holders = (bound.scope, *bound.scope.forces_inside(nested=True))
            forces = (force for each in holders for force in forces_on_offer(each, node.faction))
            yield from (make_add_force(f) for f in forces if not f.tags.isdisjoint(tags))
        elif parent and not tags and node.option.type not in (GROUP, CATEGORY):
            yield make_add(node, missing)
        elif parent and not tags and node.option.type == GROUP:
            offered = (make_hypothetical(parent, option) for option in node.option.choices())
            one_of = parent.kind is Kind.SELECTION and bound.allowed == 1
            for choice in filter(is_offered, offered):
                yield (
                    make_choose(choice, node.option.key) if one_of else make_add(choice, missing)
                )
        else:
            yield from self._suggest_tagged(bound, set(tags or [node.option.key]), missing)

    def _suggest_tagged(self, bound: Bound, tags: set[str], missing: int) -> Iterator[Move]:
        """Yield additions that have one of `tags`, cheapest first."""
        scope = bound.scope.place
        for holder in (
            scope.walk() if bound.constraint.deep else scope.counted_parents(child_forces=False)
        ):
            if holder.kind is Kind.FORCE:
                offered = units_on_offer(holder)[0]
            elif holder.kind is Kind.SELECTION:
                offered = [choice.node for choice in menu_of(holder).choices()]
            else:
                continue
            fitting = [node for node in offered if not tags.isdisjoint(node.tags)]
            fitting.sort(key=lambda node: sum(self.trials.price(holder, node.option).values()))
            yield from (
                make_add(node, missing) for node in sorted(fitting, key=self._is_unlocked_by_setup)
            )


def _suggest_one_more(choice: Choice) -> Iterator[Addition]:
    """Yield the ways to take one more of a choice, each with what it would displace."""
    is_radio = choice.control == "radio"
    maximum = 1 if is_radio else choice.budget.maximum
    if (maximum is not None and choice.amount >= maximum) or choice.option.text_of("measure"):
        return
    move = make_choose(choice.node, choice.radio_group) if is_radio else make_add(choice.node, 1)
    yield move, choice.rivals
    if choice.replaces and not choice.rivals:
        edit = replace(move.edit, instead_of=choice.replaces.option.key)
        yield Move("swap", choice.node, 1, edit), choice.displaced


def _find_always_offered(tree: Tree) -> set[tuple[str, str]]:
    """Return (force id, option key) for each unit offered when no set-up choice is taken."""
    roster = tree.roster
    for node in filter(is_setup, tree.root.walk()):
        roster = remove_part(roster, node.id)
    forces = build_tree(tree.game, roster).root.forces_inside(nested=True)
    return {(f.id, node.option.key) for f in forces for node in units_on_offer(f)[0]}


def _combine_additions(additions: Iterable[Move]) -> Iterator[tuple[Move, ...]]:
    """Yield several of one option, then one each of several, as each may be limited to one."""
    moves = list(islice(additions, _MAX_ADDITIONS))
    yield from ((move,) for move in moves[:_MAX_PER_STRATEGY])
    missing = moves[0].amount if moves else 0
    for start in range(min(_MAX_PER_STRATEGY, len(moves) - missing + 1) if missing > 1 else 0):
        yield tuple(make_add(move.subject, 1) for move in moves[start : start + missing])
    yield from ((move,) for move in moves[_MAX_PER_STRATEGY:])


def _suggest_removals(bound: Bound, excess: int) -> Iterator[tuple[Move, ...]]:
    """Yield removals that take the excess from one selection, or else from the last few."""
    together, left = [], excess
    for node in reversed(counted_nodes_of(bound)):
        weight = count_per_copy(node, bound)
        if node.amount * weight >= excess:
            yield (make_remove(node, math.ceil(excess / weight)),)
        if left > 0:
            together.append(make_remove(node, math.ceil(left / weight)))
            left -= together[-1].amount * weight
    if len(together) > 1:
        yield tuple(together)
    if bound.constraint.counts and excess > 1:  # One selection may count for several.
        yield from ((make_remove(node, 1),) for node in counted_nodes_of(bound))


def _suggest_fewer_models(bound: Bound, excess: int) -> Iterator[Move]:
    """Yield moves that remove the model with the excess item, or swap it for an ordinary one.

    The item may be compulsory for that model, so removing the item alone would not do.
    """
    for node in counted_nodes_of(bound)[-1:]:
        for model in node.self_and_ancestors():
            parent = model.parent
            if parent is None or parent.kind is not Kind.SELECTION:
                return
            choice = next((c for c in menu_of(parent).choices() if model in c.taken), None)
            if choice and (model is not node or choice.gives_back):
                ordinary = choice.gives_back.option.key if choice.gives_back else ""
                edit = replace(make_add(model, -excess).edit, instead_of=ordinary)
                yield Move("remove", model, min(excess, choice.amount), edit)


def _suggest_dropping_triggers(finding: Finding) -> Iterator[tuple[Move, ...]]:
    """Yield the removal of the few choices that set a conditional rule off."""
    triggers = [node for node in triggers_of(finding).present if not is_setup(node)]
    if 0 < len(triggers) <= _MAX_PER_STRATEGY:
        yield tuple(make_remove(node, node.amount) for node in triggers)


def _suggest_limits(finding: Finding) -> Iterator[Move]:
    """Yield a points limit to set: the one that the army's set-up names, or a first one."""
    root = finding.place.tree.root
    limits: list[tuple[str, Decimal]] = []
    if finding.code == "over_limit" and (cap := find_army_cap(root.tree)):
        limits.append((cap.field, cap.allowed))
    for scale in scales_of(finding.bounds[0]) if finding.bounds else ():
        if scale.is_of_unset_limit and scale.rate > 0:
            key, every = scale.repeat.field.removeprefix(LIMIT_PREFIX), scale.repeat.value
            spent = root.tree.total(root).get(key, 0)
            limits.append((key, every * math.ceil(max(finding.gap / scale.rate, spent / every))))
    for key, limit in limits:
        yield Move("limit", root, 1, Edit("limit", key=key, amount=limit))


def _suggest_attachments(finding: Finding) -> Iterator[Move]:
    """Yield other hosts for the units that a violation is about, and hosts to add."""
    place = finding.place
    for member, host in find_other_hosts(finding):
        yield Move("attach", member, 1, Edit("assign", member.id, target=host.id), host)
    if is_about_joined_units(finding):
        yield from map(make_unassign, place.tree.passengers.get(place, ()))
    if finding.code == "needs_host" and place.force:
        for option in host_options_for(place)[: _MAX_PER_STRATEGY - 1]:
            yield make_add(make_hypothetical(place.force, option), 1)


def _suggest_setups(bound: Bound) -> Iterator[Move]:
    """Yield the other set-up choices, such as a battle size, on which the bound depends."""
    steps = bound.node.option.steps.by_field.get(bound.constraint.key, ())
    named = {condition.child for step in steps for condition in walk_conditions(step.conditions)}
    forces = bound.node.tree.root.forces_inside(nested=True) if named else []
    for setup in (node for force in forces for node in force.children if is_setup(node)):
        for choice in menu_of(setup).choices():
            if choice.rivals and not choice.taken and not named.isdisjoint(choice.option.ids):
                yield make_choose(choice.node, choice.radio_group)


def _suggest_savings(
    nodes: Iterable[Node], cost_type: str, excess: Decimal
) -> Iterator[tuple[Move, ...]]:
    """Yield removals that save at least `excess`, the smallest first."""
    options, nodes = [], list(nodes)
    for node in nodes:
        each = node.tree.total(node).get(cost_type, Decimal(0)) / node.amount
        if node.part and each > 0 and (amount := math.ceil(excess / each)) <= node.amount:
            counts = (budget for budget in budgets_of(node) if not budget.cost_type)
            if all(budget.found - amount >= (budget.minimum or 0) for budget in counts):
                options.append((each * amount, node.order, make_remove(node, amount)))
    yield from ((move,) for _, _, move in sorted(options, key=lambda option: option[:2]))
    last_units: list[Move] = []
    for node in reversed(nodes):
        cost = node.tree.total(node).get(cost_type, 0)
        if excess > 0 and cost > 0 and node.parent is node.force and not _is_needed(node):
            last_units.append(make_remove(node, node.amount))
            excess -= cost
    if len(last_units) > 1:
        yield tuple(last_units)


def _is_needed(unit: Node) -> bool:
    """Return whether removing the unit would leave its slot below a minimum."""
    slots = slots_of(unit.parent) if unit.parent else []
    budgets = (budget for slot in slots if unit in slot.units for budget in slot.budgets)
    return any(budget.minimum and budget.found <= budget.minimum for budget in budgets)


def _suggest_for_disallowed(node: Node) -> Iterator[Move]:
    """Yield moves that replace, move or remove a selection that is not allowed where it is."""
    parent = node.parent
    if parent and parent.kind is Kind.SELECTION:
        choices = list(menu_of(parent).choices())
        group = next((choice.radio_group for choice in choices if node in choice.taken), "")
        others = (c for c in choices if group and c.radio_group == group and not c.taken)
        yield from (make_choose(choice.node, group) for choice in others)
    for force in destinations_of(node) if node.kind is Kind.SELECTION else ():
        yield Move("move", node, 1, Edit("move", node.id, target=force.id), force)
    yield from (make_remove(child, child.amount) for child in reversed(node.children))
    yield make_remove(node, node.amount)
