"""Give a unit a sensible size, a little gear and its place beside others."""

from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from itertools import islice
from random import Random

from rules.engine.advice.moves import make_add
from rules.engine.advice.solver.additions import Edits, take_more
from rules.engine.advice.solver.search import State
from rules.engine.advice.solver.taste import Taste, shuffle_by_weight
from rules.engine.editing import Choice, Edit, Section, menu_of
from rules.engine.evaluation import Node, associations_of, can_carry, hosts_for
from rules.engine.model import ZERO

_MAX_TRIES = 10
_MAX_PRICED = 24  # Choices priced for one step.
_ENLARGE_CHANCE, _GEAR_CHANCE = 0.55, 0.5
_MAX_GROWTH = 3  # Times its least size, for a unit that the data lets grow without end.
_MAX_UNIT_SHARE = Decimal("0.3")  # Of the limit. A unit is not grown past it while there is choice.


class Outfitter:
    """`settle` takes a list before and after a change, and mends the second or returns None."""

    def __init__(
        self, taste: Taste, random: Random, settle: Callable[[State, State], State | None]
    ) -> None:
        self.taste, self.random, self._settle = taste, random, settle
        self.shop, self.search = taste.shop, taste.shop.search

    def outfit(self, state: State, unit_id: str) -> State | None:
        """Finish a unit that was just added. Return None for a transport with nobody to carry."""
        if unit_id not in state.nodes:
            return state
        if self.random.random() < _ENLARGE_CHANCE:
            sizes = self._list_sizes(state, state.nodes[unit_id], _MAX_UNIT_SHARE)
            state = self._take_first(state, sizes, 2) or state
        if self.random.random() < _GEAR_CHANCE or not state.cost_of(state.nodes[unit_id]):
            state = (
                self._take_first(state, self._list_gear(state, [state.nodes[unit_id]]), 2) or state
            )
        return self._load(state, state.nodes[unit_id])

    def spend_on(self, state: State, units: list[Node]) -> State | None:
        """Return the list with one of these units larger, or else better equipped."""
        units = self.random.sample(units, len(units))
        sizes = (edits for unit in units for edits in self._list_sizes(state, unit, Decimal(1)))
        return self._take_first(state, sizes, _MAX_TRIES) or self._take_first(
            state, self._list_gear(state, units), _MAX_TRIES
        )

    def attach_leaders(self, state: State, units: Iterable[Node]) -> State:
        """Attach each of these units that can lead another, where that breaks no rule."""
        for id_ in [unit.id for unit in units if associations_of(unit)]:
            leader = state.nodes[id_]
            if leader not in state.tree.carriers:
                hosts = (h for h in hosts_for(leader) if not state.tree.passengers.get(h))
                state = self._assign_first(state, ((leader, host) for host in hosts)) or state
        return state

    def _load(self, state: State, carrier: Node) -> State | None:
        """Put a unit in a carrier. One that is free, or fights too, may go empty."""
        if not carrier.option.carries or state.tree.passengers.get(carrier):
            return state
        riders = [
            unit
            for unit in state.units
            if unit.parent is carrier.parent
            and unit.id not in self.search.start.nodes
            and unit not in state.tree.carriers
            and can_carry(carrier, unit)
        ]
        riders.sort(key=state.cost_of, reverse=True)
        loaded = self._assign_first(state, ((rider, carrier) for rider in riders))
        return loaded or (state if carrier in self.shop.preferred or self.search.owned else None)

    def _assign_first(self, state: State, pairs: Iterable[tuple[Node, Node]]) -> State | None:
        for member, host in islice(pairs, 3):
            after = self.search.try_edits(state, [Edit("assign", member.id, target=host.id)])
            if after and not after.problems and after.spent >= state.spent:
                return after
        return None

    def _take_first(self, state: State, options: Iterable[Edits], tries: int) -> State | None:
        """Return the list after the first of some changes that spends more and can be settled."""
        for edits in islice(options, tries):
            if self.search.is_spent:
                break
            after = self.search.try_edits(state, edits)
            settled = after and self._settle(state, after)
            if settled and settled.spent > state.spent:
                return settled
        return None

    def _list_sizes(self, state: State, unit: Node, max_share: Decimal) -> Iterator[Edits]:
        """Yield more of a unit's commonest model: to its full size, or to a round number."""
        found = [pair for node in unit.walk() for pair in _list_ranks(menu_of(node), None)]
        if not found or unit.parent is None:
            return
        choice, room = max(found, key=lambda pair: pair[0].amount)
        assert choice.node.parent
        cost = state.cost_of(unit)
        budget = min(state.spare, (state.limit or ZERO) * max_share - cost)
        each = state.cost_of(choice.taken[-1]) / choice.taken[-1].amount
        if each <= 0:  # The unit's price goes up in steps, so only its full size is worth having.
            if room and cost * Decimal("0.6") <= budget:
                yield (make_add(choice.node, room).edit,)
            return
        if room is None:
            least = max(int(choice.budget.minimum or 1), 2)
            room = min(
                least * _MAX_GROWTH + 5 * (least >= 5) - choice.amount, max(choice.amount, 5)
            )
        more = min(room, int(budget / each), max(choice.amount * 3 // 2, 4))
        if (total := choice.amount + more) > 10 and more > total % 5:
            more -= total % 5
        if more > 0:
            yield (make_add(choice.node, more).edit,)

    def _list_gear(self, state: State, units: list[Node]) -> Iterator[Edits]:
        """Yield paid choices that fit, those first that cost most in the least adorned units."""
        choices = {
            choice.node: choice
            for unit in units[:8]
            for node in unit.walk()
            if node.option.members
            for choice in menu_of(node).choices()
            if not choice.taken or choice.option.type != "upgrade"
            if not choice.option.text_of("measure") and next(take_more(choice, 1), None)
        }
        likely = sorted(self.taste.order_options(choices), key=lambda node: not _may_cost(node))
        weighted = []
        for choice in map(choices.__getitem__, likely[:_MAX_PRICED]):
            parent = choice.node.parent
            assert parent
            self.search.charge(8)
            costs = state.draft.trials.price(parent, choice.option, choice.displaced)
            if 0 < (price := costs.get(state.cost_type, ZERO)) <= state.spare:
                extras = sum(bool(state.cost_of(child)) for child in parent.children)
                is_preferred = choice.node in self.shop.preferred
                weighted.append(
                    (choice, float(price) * (1 + 40 * is_preferred) / (1 + extras) ** 2)
                )
        for choice in shuffle_by_weight(self.random, weighted):
            yield next(take_more(choice, 1))


def _may_cost(node: Node) -> bool:
    option, cost_type = node.option, node.tree.game.main_cost_type or ""
    is_priced = option.costs.get(cost_type, 0) > 0 or cost_type in option.modified_costs
    return is_priced or option.type != "upgrade"


def _list_ranks(section: Section, room: int | None) -> Iterator[tuple[Choice, int | None]]:
    """Yield each model that is taken and can be added to, with room for how many if limited."""
    for item in section.items:
        budget, left = item.budget, room
        if budget and budget.maximum is not None:
            own = int(budget.maximum - budget.found)
            left = own if room is None else min(own, room)
        if left is not None and left <= 0:
            continue
        if isinstance(item, Section):
            yield from _list_ranks(item, left)
        elif item.taken and (item.option.type != "upgrade" or item.amount > 1):
            yield item, left
