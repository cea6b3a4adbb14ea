"""Tell which units a search may add, and about what they cost."""

import re
from decimal import Decimal

from rules.engine.advice.solver.search import Search, State
from rules.engine.advice.solver.wishes import NameMatcher
from rules.engine.editing import units_on_offer
from rules.engine.evaluation import Node
from rules.engine.model import (
    ZERO,
    FactionData,
    Option,
    cache_per_option,
)
from rules.engine.owned import collection_key_of

# What data authors write in the name or the category of something that is out of ordinary play.
_RETIRED = re.compile(r"[\[(]\s*legends?\s*[\])]|^legends$|^(show|allow) legends", re.IGNORECASE)
_ASIDE = re.compile(r"\b(all(y|ies|ied)|mercenar|fortification|terrain|unaligned)", re.IGNORECASE)
_ONE_OF_A_KIND = re.compile(r"^unique$|\b(named|special) char|epic hero", re.IGNORECASE)
_PRICING_WORK = 10


class Shop:
    """The units that one search may add, with rough prices. A trial gives the true price."""

    def __init__(self, search: Search, faction: FactionData) -> None:
        self.search = search
        self.faction = faction  # Of any force that is added beside the others.
        self.preferred = NameMatcher(search.wishes.prefer, search.start.nodes)
        self.prices: dict[Option, Decimal] = {}
        self._offers: dict[Node, list[Node]] = {}

    def is_wanted(self, node: Node) -> bool:
        """Return whether an option may be added at all."""
        is_retired = _is_retired(node.option) and not _RETIRED.search(node.faction.name)
        return node not in self.search.avoided and (not is_retired or node in self.preferred)

    def list_units(self, state: State, force: Node) -> list[Node]:
        """Return what a force offers, less what is unwanted or used up."""
        if force not in self._offers:
            offered = units_on_offer(force)[0]
            self.search.charge(len(offered) // 4)
            self._offers = {f: units for f, units in self._offers.items() if f.tree is force.tree}
            self._offers[force] = [
                unit for unit in offered if self.is_wanted(unit) and self._is_left(state, unit)
            ]
        return self._offers[force]

    def _is_left(self, state: State, unit: Node) -> bool:
        if _is_one_of_a_kind(unit.option) and state.models[collection_key_of(unit)]:
            return False
        if self.search.count_spare_models(state, unit) > 0:
            return True
        return unit.option.type == "upgrade" and not self.price(state, unit)

    def price(self, state: State, unit: Node) -> Decimal:
        """Return what a unit on offer cost with its defaults, when it was first priced."""
        if unit.option not in self.prices:
            assert unit.parent
            self.search.charge(_PRICING_WORK)
            costs = state.draft.trials.price(unit.parent, unit.option)
            self.prices[unit.option] = costs.get(state.cost_type, ZERO)
        return self.prices[unit.option]

    def is_aside(self, unit: Node) -> bool:
        """Return whether a unit is an ally or the like, which a list has only when it must."""
        is_asked_for = unit in self.preferred or self.search.owned is not None
        return not is_asked_for and is_filed_aside(unit)


@cache_per_option
def _is_retired(option: Option) -> bool:
    names = (*(s.name for s in option.sources), *map(option.faction.name_of, option.categories))
    return any(map(_RETIRED.search, names))


@cache_per_option
def _is_one_of_a_kind(option: Option) -> bool:
    """Return whether a unit is a named character, whom the data may have forgotten to limit."""
    return any(map(_ONE_OF_A_KIND.search, map(option.faction.name_of, option.categories)))


def is_filed_aside(node: Node) -> bool:
    """Return whether the data lists an option under allies, terrain or the like."""
    name = node.faction.name_of(node.primary) if node.primary else node.option.entry.name
    return bool(_ASIDE.search(name))
