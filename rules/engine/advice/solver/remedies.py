"""List the edits that may bring one problem nearer to mended, even if they cause others."""

import math
from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import islice

from rules.engine.advice.moves import make_add_force, make_choose, make_remove
from rules.engine.advice.reasons import amount_to_fix, count_per_copy, counted_nodes_of
from rules.engine.advice.solver.additions import Adder, Edits, take_fewer
from rules.engine.advice.solver.search import AVOIDED, UNCHECKED, UNMATCHED, UNOWNED, State
from rules.engine.advice.solver.sizes import list_sizes
from rules.engine.advice.solver.taste import Taste
from rules.engine.advice.suggestions import Suggester
from rules.engine.editing import Edit, destinations_of, menu_of
from rules.engine.evaluation import (
    Bound,
    Finding,
    Kind,
    Node,
    find_candidates,
    groups_around,
    hidden_slot_of,
    possible_steps_of,
    resolve_scope,
    root_selection_of,
)
from rules.engine.model import FORCE, Query, walk_queries

MINIMUM_CODES = ("too_few", "cost_too_low")
_MAX_UNIT_SHARE = Decimal("0.2")  # Of the limit.
_FEW = 3  # How many remedies of one sort are listed before those of the next.


class Remedies:
    """The remedies for the problems of one state, likeliest first."""

    def __init__(self, state: State, taste: Taste, *, frugal: bool) -> None:
        self.state = state
        self.adder = Adder(state, taste, frugal=frugal)

    def list_for(self, problem: Finding) -> Iterator[Edits]:
        if problem.code == UNMATCHED:
            return iter([(Edit("remove", problem.message),)])
        if problem.code in (UNCHECKED, AVOIDED, UNOWNED):
            return _remove_around(problem.place)
        if problem.code == "no_force":
            return iter(())
        return take_turns(
            self._list_direct(problem),
            self._change_conditions(problem),
            _remove_around(problem.place),
        )

    def _list_direct(self, problem: Finding) -> Iterator[Edits]:
        """Yield the edits that add, remove or move what a problem is about."""
        if problem.code in MINIMUM_CODES and problem.bounds:
            yield from self._meet_minimum(problem.bounds[0], math.ceil(problem.gap))
        elif problem.code == "over_limit":
            yield from self._save(self.state.nodes.values(), problem)
        elif problem.code == "cost_too_high" and problem.bounds:
            counted = counted_nodes_of(problem.bounds[0])
            yield from self._save((node for top in counted for node in top.walk()), problem)
        elif problem.code == "too_many" and problem.bounds:
            yield from self._meet_maximum(problem.bounds[0], math.ceil(problem.gap))
        if problem.code not in (*MINIMUM_CODES, "over_limit") or not self.state.limit:
            suggester = Suggester(self.state.tree, self.state.draft.trials)
            for moves in suggester.suggest_fixes(problem):
                if all(m.verb == "remove" or self.adder.shop.is_wanted(m.subject) for m in moves):
                    yield tuple(move.edit for move in moves)

    def _meet_minimum(self, bound: Bound, missing: int) -> Iterator[Edits]:
        node, counts = bound.node, bound.constraint.counts
        parent, is_count = node.parent, bound.field in ("selections", "forces")
        if not is_count:
            missing = 1
            yield from self._enlarge_new_units(bound)
        if node.option.type == FORCE and not counts:
            if bound.field == "forces" and parent:
                yield (make_add_force(node).edit,)
            else:
                yield from self.adder.add_tagged(node.place, {"any"}, missing)
            return
        tags = set(counts or [node.option.entry.key])
        if parent and parent.kind is Kind.SELECTION and not counts:
            yield from self.adder.add_under(parent, tags, missing)
        if bound.scope.place is not parent or counts or parent.kind is not Kind.SELECTION:
            yield from self.adder.add_tagged(bound.scope.place, tags, missing)

    def _enlarge_new_units(self, bound: Bound) -> Iterator[Edits]:
        """Yield larger sizes for added units, so that many tiny ones do not meet a minimum."""
        search, state = self.adder.shop.search, self.state
        for unit in counted_nodes_of(bound)[::-1]:
            if unit.parent is unit.force and unit.id not in search.start.nodes:
                yield from list_sizes(search, state, unit, _MAX_UNIT_SHARE)

    def _meet_maximum(self, bound: Bound, excess: int) -> Iterator[Edits]:
        counted = counted_nodes_of(bound)[::-1]
        units = [node for node in counted if node.parent is node.force]
        for unit in units[:_FEW]:
            for force in islice(destinations_of(unit), _FEW):
                yield (Edit("move", unit.id, target=force.id),)
        for node in sorted(counted, key=self.state.cost_of):
            weight = count_per_copy(node, bound)
            yield from take_fewer(node, math.ceil(excess / weight))

    def _save(self, nodes: Iterable[Node], problem: Finding) -> Iterator[Edits]:
        """Yield savings nearest to the excess: those that cover it, in turn with the others."""
        excess = amount_to_fix(problem)
        savings = [
            pair for node in nodes for pair in _list_savings(node, problem.cost_type, excess)
        ]
        savings.sort(key=lambda pair: abs(pair[0] - excess))
        enough = (edits for saved, edits in savings if saved >= excess)
        return take_turns(enough, (edits for saved, edits in savings if saved < excess))

    def _change_conditions(self, problem: Finding) -> Iterator[Edits]:
        """Yield the edits that add or remove what the rule's modifiers count."""
        additions, removals = [], []
        for scope, query in _list_queries_behind(problem):
            found = [node for node in find_candidates(scope, query, query.child) if node.part]
            removals += [(make_remove(node, node.amount).edit,) for node in found[-_FEW:]]
            if query.field == "forces":
                additions.append(self.adder.add_forces(scope.place, {query.child}))
            elif query.child != "any":
                additions.append(self.adder.add_tagged(scope.place, {query.child}, 1))
        if problem.code in ("too_many", "not_offered") and problem.place.kind is Kind.FORCE:
            additions.append(self._split_force(problem.place))
        return take_turns(*additions, iter(removals), at_a_time=1)

    def _split_force(self, force: Node) -> Iterator[Edits]:
        """Yield a second force of the same kind, to which a unit could then be moved."""
        if force.parent and (force.option.strict or force.parent.part):
            yield (make_add_force(force).edit,)


def take_turns(*sources: Iterator[Edits], at_a_time: int = _FEW) -> Iterator[Edits]:
    """Yield a few items from each source in turn, until all are used up."""
    pending = list(sources)
    for source in pending:
        taken = 0
        for taken, item in enumerate(islice(source, at_a_time), 1):  # noqa: B007
            yield item
        if taken == at_a_time:
            pending.append(source)


def _remove_around(place: Node) -> Iterator[Edits]:
    """Yield the removal of a place, and then of each part around it."""
    for node in place.self_and_ancestors():
        if node.part:
            yield (Edit("remove", node.id),)


def _list_savings(node: Node, cost_type: str, excess: Decimal) -> Iterator[tuple[Decimal, Edits]]:
    """Yield ways to spend less on a node, each with about what it saves."""
    cost = node.tree.total(node).get(cost_type, Decimal(0))
    parent, unit = node.parent, root_selection_of(node)
    if parent is None or parent.kind is not Kind.SELECTION or unit is None:
        yield from [(cost, (Edit("remove", node.id),))] if cost > 0 and parent else ()
        return
    sets_price = node.amount > 1 and bool(unit.option.modified_costs)
    if cost <= 0 and not sets_price:
        return
    choices = list(menu_of(parent).choices())
    own = next((choice for choice in choices if node in choice.taken), None)
    spare = node.amount if own is None else own.amount - math.ceil(own.budget.minimum or 0)
    if spare > 0 and cost <= 0:
        share = node.tree.total(unit).get(cost_type, Decimal(0)) / 2
        yield share, (make_remove(node, spare).edit,)
    elif spare > 0:
        amount = min(spare, node.amount, math.ceil(excess * node.amount / cost))
        yield from ((cost * amount / node.amount, edits) for edits in take_fewer(node, amount))
    for other in choices if own and own.radio_group else ():
        saved = cost - other.option.costs.get(cost_type, 0) * parent.number
        if own and other.radio_group == own.radio_group and not other.taken and saved > 0:
            yield saved, (make_choose(other.node, other.radio_group).edit,)


def _list_queries_behind(problem: Finding) -> Iterator[tuple[Node, Query]]:
    """Yield each count that a modifier of the broken rule makes, with its scope."""
    seen = set()
    for node, field in _list_fields_behind(problem):
        for step, source in possible_steps_of(node, field):
            if field == "error" and step.modifier.value != problem.message:
                continue
            for query in walk_queries((*step.conditions, *step.all_repeats)):
                scope = resolve_scope(source, query.scope)
                if scope and (scope, query.child) not in seen:
                    seen.add((scope, query.child))
                    yield scope, query


def _list_fields_behind(problem: Finding) -> Iterator[tuple[Node, str]]:
    place = problem.place
    if problem.bounds:
        bound = problem.bounds[0]
        yield bound.node, bound.constraint.key
        if bound.constraint.type == "min":
            yield bound.node, "hidden"
    elif problem.code == "rule_broken":
        yield from ((subject, "error") for subject in problem.subjects)
    elif problem.code == "not_available" and place.parent:
        around = (place, *groups_around(place), hidden_slot_of(place))
        yield from ((node, "hidden") for node in around if node)
