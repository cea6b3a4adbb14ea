"""Give a unit a sensible size, a little gear and its place beside others."""

from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from itertools import islice
from random import Random

from rules.engine.advice.moves import make_add
from rules.engine.advice.solver.additions import Edits, take_more
from rules.engine.advice.solver.search import State
from rules.engine.advice.solver.sizes import list_growable_models, list_sizes
from rules.engine.advice.solver.taste import Taste, shuffle_by_weight
from rules.engine.editing import Choice, Edit, menu_of
from rules.engine.evaluation import (
    Node,
    associations_of,
    can_carry,
    hosts_for,
    is_setup,
    root_selection_of,
)
from rules.engine.model import ZERO

_MAX_TRIES = 10
_MAX_PRICED, _MAX_MENUS = 8, 16  # For one step.
_MAX_INNER_UNITS = 3
_ENLARGE_CHANCE, _GEAR_CHANCE = 0.65, 0.5
_MAX_UNIT_SHARE = Decimal("0.3")  # Of the limit. A unit is not grown past it while there is choice.


class Outfitter:
    """Sizes, equips and attaches the units of a list that is being filled.

    `settle` takes a list before and after a change, and mends the second or returns None.
    """

    def __init__(
        self, taste: Taste, random: Random, settle: Callable[[State, State], State | None]
    ) -> None:
        self.taste, self.random, self._settle = taste, random, settle
        self.shop, self.search = taste.shop, taste.shop.search

    def outfit(self, state: State, unit_id: str) -> State | None:
        """Finish a unit that was just added. Return None for a transport with nobody to carry."""
        if unit_id not in state.nodes:
            return state
        if any(inner.option.type == "unit" for inner in state.nodes[unit_id].children):
            for _ in range(self.random.randint(1, _MAX_INNER_UNITS)):
                inner = self._list_inner_units(state.nodes[unit_id])
                state = self._take_first(state, inner, 2) or state
        if self.random.random() < _ENLARGE_CHANCE:
            sizes = list_sizes(self.search, state, state.nodes[unit_id], _MAX_UNIT_SHARE)
            state = self._enlarge(state, sizes, 2) or state
        if self.random.random() < _GEAR_CHANCE or not state.cost_of(state.nodes[unit_id]):
            state = (
                self._take_first(state, self._list_gear(state, [state.nodes[unit_id]]), 2) or state
            )
        return self._load(state, state.nodes[unit_id])

    def spend_on(self, state: State, units: list[Node]) -> State | None:
        """Return the list with one of these units larger, or else better equipped."""
        units = self.random.sample(units, len(units))
        sizes = (
            edits for unit in units for edits in list_sizes(self.search, state, unit, Decimal(1))
        )
        return self._enlarge(state, sizes, _MAX_TRIES) or self._take_first(
            state, self._list_gear(state, units), _MAX_TRIES
        )

    def choose_free_rules(self, state: State) -> State:
        """Make one choice in each set-up entry that offers one and was left empty."""
        for id_ in [node.id for node in state.nodes.values() if is_setup(node)]:
            if id_ in self.search.kept or id_ not in state.nodes or state.nodes[id_].children:
                continue
            radios = (c for c in self._list_open_choices([state.nodes[id_]]) if c.radio_group)
            for choice in islice(radios, 2):
                after = self.search.try_edits(state, next(take_more(choice, 1)))
                if after and not after.problems and after.spent == state.spent:
                    state = after
                    break
        return state

    def attach_leaders(self, state: State, units: Iterable[Node]) -> State:
        """Attach each of these units that can lead another, where that breaks no rule."""
        for id_ in [unit.id for unit in units if associations_of(unit)]:
            leader = state.nodes[id_]
            if leader not in state.tree.carriers:
                hosts = (h for h in hosts_for(leader) if not state.tree.passengers.get(h))
                state = self._assign_first(state, ((leader, host) for host in hosts)) or state
        return state

    def _load(self, state: State, carrier: Node) -> State | None:
        """Put a unit in a carrier that costs no more than it. Only one asked for may go empty."""
        if not carrier.option.carries or state.tree.passengers.get(carrier):
            return state
        riders = [
            unit
            for unit in state.units
            if unit.parent is carrier.parent
            and unit.id not in self.search.start.nodes
            and unit not in state.tree.carriers
            and state.cost_of(unit) >= state.cost_of(carrier)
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

    def _enlarge(self, before: State, sizes: Iterable[Edits], tries: int) -> State | None:
        """Make one unit larger, and then add the other models that its new price covers."""
        if (state := self._take_first(before, sizes, tries)) is None:
            return None
        for unit in state.units:
            if unit.id in before.nodes and state.cost_of(unit) > before.cost_of(
                before.nodes[unit.id]
            ):
                for choice, room in list_growable_models(menu_of(unit), None):
                    if room and not state.cost_of(choice.taken[-1]):
                        after = self.search.try_edits(state, [make_add(choice.node, room).edit])
                        is_free = after and not after.problems and after.spent == state.spent
                        state = after if after and is_free else state
        return state

    def _take_first(self, state: State, options: Iterable[Edits], tries: int) -> State | None:
        """Return the list after the first of some changes that spends more and can be settled."""
        for edits in islice(options, tries):
            if self.search.is_exhausted:
                break
            after = self.search.try_edits(state, edits)
            settled = after and self._settle(state, after)
            if settled and settled.spent > state.spent:
                return settled
        return None

    def _list_gear(self, state: State, units: list[Node]) -> Iterator[Edits]:
        """Yield affordable paid choices, favouring dear ones in units with few extras."""
        weighted, unpriced = [], _MAX_PRICED
        for choice in self._list_open_choices(units[:8]):
            parent = choice.node.parent
            assert parent
            price = choice.option.costs.get(state.cost_type, ZERO) * parent.number
            price -= sum(state.cost_of(node) / node.amount for node in choice.displaced)
            if choice.option.type == "model" and price <= 0 and not choice.displaced:
                continue  # It is a matter of size.
            if price <= 0 and unpriced and _may_cost_more(choice.node):
                unpriced -= 1
                self.search.charge(10)
                costs = state.draft.trials.price(parent, choice.option, choice.displaced)
                price = costs.get(state.cost_type, ZERO)
            if 0 < price <= state.spare:
                extras = sum(bool(state.cost_of(child)) for child in parent.children)
                weight = float(price) / (1 + extras) ** 2
                unit = root_selection_of(parent)
                if choice.option.type == "upgrade" and unit and price > state.cost_of(unit):
                    weight /= 50  # Few would pay more for an extra than for its bearer.
                weighted.append(
                    (choice, weight * (40 if choice.node in self.shop.preferred else 1))
                )
        for choice in shuffle_by_weight(self.random, weighted):
            yield next(take_more(choice, 1))

    def _list_open_choices(self, units: list[Node]) -> list[Choice]:
        """Return what could be taken in these units, but no second of one upgrade."""
        parents = [node for unit in units for node in unit.walk() if node.option.members]
        parents = self.random.sample(parents, min(len(parents), _MAX_MENUS))
        self.search.charge(2 * len(parents))
        choices = {
            choice.node: choice
            for parent in parents
            for choice in menu_of(parent).choices()
            if not choice.taken or choice.option.type != "upgrade"
            if not choice.option.text_of("measure") and next(take_more(choice, 1), None)
        }
        return [choices[node] for node in self.taste.order_options(choices)]

    def _list_inner_units(self, unit: Node) -> Iterator[Edits]:
        """Yield the further units that a unit can hold, as a company holds platoons."""
        for choice in self._list_open_choices([unit]):
            if choice.node.parent is unit and choice.option.type == "unit" and not choice.displaced:
                yield next(take_more(choice, 1))


def _may_cost_more(node: Node) -> bool:
    """Return whether a choice may cost more than the price that is written on it."""
    return node.tree.game.main_cost_type in node.option.modified_costs or (
        node.option.type != "upgrade"
    )
