"""Put choices in the order in which a person might make them. Nothing here judges strength."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from decimal import Decimal
from random import Random
from typing import TypeVar

from rules.engine.advice.solver.search import Search, State
from rules.engine.advice.solver.wishes import Named
from rules.engine.editing import units_on_offer
from rules.engine.evaluation import Node, build_tree, is_setup, slot_of
from rules.engine.model import (
    ZERO,
    FactionData,
    Option,
    cache_per_option,
    remove_part,
    walk_reachable,
)
from rules.engine.owned import collection_key_of

T = TypeVar("T")
# What data authors write in the name or the category of something that is out of ordinary play.
_RETIRED = re.compile(r"[\[(]\s*legends?\s*[\])]|^legends$|^(show|allow) legends", re.IGNORECASE)
_ASIDE = re.compile(r"\b(all(y|ies|ied)|mercenar|fortification|terrain|unaligned)", re.IGNORECASE)
_PRICING_WORK = 10
_PREFERRED = 40  # How many times likelier a preferred unit is.
_LAST_RESORT = 1e-4


def shuffle_by_weight(random: Random, weighted: Iterable[tuple[T, float]]) -> list[T]:
    """Return the items in a random order, in which heavier ones tend to come first."""
    drawn = [(random.expovariate(1) / weight, item) for item, weight in weighted if weight > 0]
    return [item for _, item in sorted(drawn, key=lambda pair: pair[0])]


class Shop:
    """The units that one search may add, with rough prices. A trial gives the true price."""

    def __init__(self, search: Search, faction: FactionData) -> None:
        self.search = search
        self.faction = faction  # Of any force that is added beside the others.
        self.avoided = Named(search.wishes.avoid, search.start.nodes)
        self.preferred = Named(search.wishes.prefer, search.start.nodes)
        self._prices: dict[tuple[Option, Option], Decimal] = {}
        self._usual: dict[Option, frozenset[Option]] = {}
        self._offers: dict[Node, list[Node]] = {}

    def is_wanted(self, node: Node) -> bool:
        """Return whether an option may be added at all."""
        is_retired = _is_retired(node.option) and not _RETIRED.search(node.faction.name)
        return node not in self.avoided and (not is_retired or node in self.preferred)

    def list_units(self, state: State, force: Node) -> list[Node]:
        """Return what a force offers, less what is unwanted or not left on the shelf."""
        if force not in self._offers:
            offered = units_on_offer(force)[0]
            self.search.charge(len(offered) // 4)
            self._offers = {f: units for f, units in self._offers.items() if f.tree is force.tree}
            self._offers[force] = [
                unit for unit in offered if self.is_wanted(unit) and self._is_left(state, unit)
            ]
        return self._offers[force]

    def _is_left(self, state: State, unit: Node) -> bool:
        owned, key = self.search.owned, collection_key_of(unit)
        if owned is None or owned[key] > state.models[key]:
            return True
        return unit.option.type == "upgrade" and not self.price(state, unit)

    def price(self, state: State, unit: Node) -> Decimal:
        """Return what a unit on offer cost with its defaults, when it was first priced."""
        force = unit.parent
        assert force
        key = force.option, unit.option
        if key not in self._prices:
            self.search.charge(_PRICING_WORK)
            costs = state.draft.trials.price(force, unit.option)
            self._prices[key] = costs.get(state.cost_type, ZERO)
        return self._prices[key]

    def is_aside(self, state: State, unit: Node) -> bool:
        """Return whether a unit is an ally or the like, which a list has only when asked."""
        if unit in self.preferred or self.search.owned is not None:
            return False
        return _is_filed_aside(unit.option) or unit.option in self._find_unlocked(state, unit)

    def _find_unlocked(self, state: State, unit: Node) -> frozenset[Option]:
        """Return the units that only a set-up choice offers, unless most of the force's are so."""
        force = unit.parent
        assert force
        if force.option not in self._usual:
            roster = state.roster
            for node in filter(is_setup, state.nodes.values()):
                roster = remove_part(roster, node.id)
            bare = build_tree(state.tree.game, roster).node(force.id)
            always = {node.option for node in units_on_offer(bare)[0] if not is_setup(node)}
            unlocked = frozenset(n.option for n in self.list_units(state, force)) - always
            self._usual[force.option] = unlocked if 4 * len(always) > len(unlocked) else frozenset()
        return self._usual[force.option]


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
            wanted, key=lambda node: (node not in self.shop.preferred, _is_filed_aside(node.option))
        )

    def order_units(self, state: State, units: Sequence[Node]) -> list[Node]:
        """Return units on offer, those that cannot be afforded last."""
        shop = self.shop
        aside = [unit for unit in units if shop.is_aside(state, unit)]
        by_price = sorted(
            (unit for unit in units if unit not in aside), key=lambda u: shop.price(state, u)
        )
        if self.random is None:
            return [*sorted(by_price, key=lambda unit: unit not in shop.preferred), *aside]
        fitting = [unit for unit in by_price if shop.price(state, unit) <= state.spare]
        drawn = shuffle_by_weight(self.random, self._weigh_units(state, fitting))
        return [*drawn, *by_price[len(fitting) :], *aside]

    def _weigh_units(self, state: State, units: list[Node]) -> Iterable[tuple[Node, float]]:
        """Give each role a weight that falls as it fills, and share that among its units."""
        offered = Counter(map(_role_of, units))
        taken = Counter(map(_role_of, state.units))
        copies = Counter(map(collection_key_of, state.units))
        limit = float(state.limit or 0) or math.inf
        for unit in units:
            role, key = _role_of(unit), collection_key_of(unit)
            price = float(self.shop.price(state, unit))
            weight = min(offered[role], 9) ** 0.5 / offered[role]
            if _is_body_of_troops(unit.option):
                weight *= 3 / (1 + taken[role]) / (1 + copies[key])
            else:
                weight /= (1 + taken[role]) ** 1.5 * (1 + copies[key]) ** 2
            weight *= _weigh_share(price / limit) / (1 + 6 * self._seen[key])
            if float(state.spare) - price <= limit / 100:
                weight *= 10  # It would finish the list.
            if unit in self.shop.preferred:
                weight = max(weight, 0.5 / (1 + copies[key]) ** 2) * _PREFERRED
            yield unit, max(weight, _LAST_RESORT)


def _weigh_share(share: float) -> float:
    """Return less than 1 for a unit that would be a trifle in the list, or most of it."""
    if not share:
        return 0.2  # Its price may be in choices that are still to be made.
    return min(1, share / 0.04) ** 2 * min(1, 0.2 / share) ** 3


def _role_of(unit: Node) -> str:
    return slot_of(unit) or ""


@cache_per_option
def _is_body_of_troops(option: Option) -> bool:
    """Return whether a unit can have several of one model."""
    return any(
        limit.value >= 3
        for entry in walk_reachable(option)
        if entry.type in ("model", "group") and entry is not option.entry
        for limit in entry.constraints
        if limit.type == "min" and limit.field == "selections"
    )


@cache_per_option
def _is_retired(option: Option) -> bool:
    names = (*(s.name for s in option.sources), *map(option.faction.name_of, option.categories))
    return any(map(_RETIRED.search, names))


@cache_per_option
def _is_filed_aside(option: Option) -> bool:
    name = option.faction.name_of(option.primary) if option.primary else option.entry.name
    return bool(_ASIDE.search(name))
