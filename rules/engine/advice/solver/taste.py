"""Put choices in the order in which a person might make them. Nothing here judges strength."""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from random import Random
from typing import TypeVar

from rules.engine.advice.solver.search import State
from rules.engine.advice.solver.shop import Shop, is_filed_aside
from rules.engine.evaluation import Node, slot_of
from rules.engine.model import (
    Option,
    cache_per_option,
    walk_reachable,
)
from rules.engine.owned import collection_key_of

T = TypeVar("T")
_PREFERRED = 30  # The weight of a preferred unit, where a whole role has about 3.


def shuffle_by_weight(random: Random, weighted: Iterable[tuple[T, float]]) -> list[T]:
    """Return the items in a random order, in which heavier ones tend to come first."""
    drawn = [(random.expovariate(1) / weight, item) for item, weight in weighted if weight > 0]
    return [item for _, item in sorted(drawn, key=lambda pair: pair[0])]


class Taste:
    """Orders choices by chance and by what a list lacks. With no `random`, cheapest first."""

    def __init__(self, shop: Shop, random: Random | None, seen: Iterable[str] = ()) -> None:
        self.shop = shop
        self.random = random
        self._seen = Counter(seen)  # The keys of the units that earlier results added.

    def order_options(self, options: Iterable[Node]) -> list[Node]:
        """Return the wanted ones among some upgrades or forces, the preferred first."""
        wanted = list(filter(self.shop.is_wanted, options))
        if self.random:
            self.random.shuffle(wanted)
        return sorted(
            wanted, key=lambda node: (node not in self.shop.preferred, is_filed_aside(node))
        )

    def order_units(self, state: State, units: Sequence[Node], *, frugal: bool) -> Iterator[Node]:
        """Yield units on offer. Those that cannot be afforded come last, or if `frugal` never."""
        shop, dear = self.shop, []
        usual = [unit for unit in units if not shop.is_aside(unit)]
        for group in (usual, filter(shop.is_aside, units)):
            for unit in self._draw_units(state, list(group)):
                if shop.price(state, unit) > state.spare and (frugal or self.random):
                    dear.append(unit)
                else:
                    yield unit
        yield from () if frugal else sorted(dear, key=lambda unit: shop.price(state, unit))

    def _draw_units(self, state: State, units: list[Node]) -> Iterator[Node]:
        """Yield units in a weighted random order, pricing each only when it is next to come.

        A price can only lower a weight, so a unit that is priced goes back in a later place.
        """
        shop, random = self.shop, self.random
        if random is None:
            yield from sorted(units, key=lambda u: (u not in shop.preferred, shop.price(state, u)))
            return
        weights = self._weigh_units(state, units)
        queue = [(random.expovariate(1) / weight, at, False) for at, weight in enumerate(weights)]
        heapq.heapify(queue)
        while queue:
            rank, at, is_priced = heapq.heappop(queue)
            if is_priced or units[at] in shop.preferred:
                yield units[at]
            else:
                share = shop.price(state, units[at]) / (state.limit or Decimal("Infinity"))
                heapq.heappush(queue, (rank / _weigh_share(float(share)), at, True))

    def _weigh_units(self, state: State, units: list[Node]) -> Iterator[float]:
        """Give each role a weight that falls as it fills, and share that among its units."""
        offered = Counter(map(_role_of, units))
        taken = Counter(map(_role_of, state.units))
        copies = Counter(map(collection_key_of, state.units))
        for unit in units:
            role, key = _role_of(unit), collection_key_of(unit)
            weight = min(offered[role], 9) ** 0.5 / offered[role]
            if _is_body_of_troops(unit.option):
                weight *= 4 / (1 + taken[role]) ** 0.8 / (1 + copies[key])
            else:
                weight /= (1 + taken[role]) ** 1.5 * (1 + copies[key]) ** 2
            if unit.option.type == "upgrade" or unit.option.carries:
                weight /= 3 * (1 + taken[role])
            weight /= 1 + 6 * self._seen[key]
            price = self.shop.prices.get(unit.option)
            if price and 0 <= state.spare - price <= (state.limit or 0) / 100:
                weight *= 10  # It would finish the list.
            if unit in self.shop.preferred:
                weight = max(weight, _PREFERRED / (1 + copies[key]) ** 2)
            yield weight


def _weigh_share(share: float) -> float:
    """Return less than 1 for a unit that would be a trifle in the list, or most of it."""
    if share <= 0:
        return 0.2  # Its price may be in choices that are still to be made.
    return min(1, share / 0.04) ** 2 * min(1, 0.2 / share) ** 3


def _role_of(unit: Node) -> str:
    return slot_of(unit) or ""


@cache_per_option
def _is_body_of_troops(option: Option) -> bool:
    """Return whether a unit can have several of one model."""
    return not option.carries and any(
        limit.value >= 3
        for entry in walk_reachable(option)
        if entry.type in ("model", "group") and entry is not option.entry
        for limit in entry.constraints
        if limit.type == "min" and limit.field == "selections"
    )
