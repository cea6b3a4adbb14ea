"""Cache the price of a new unit, with the counts outside the unit that the price depended on.

A picker prices hundreds of units by trying each. Few depend on the rest of the list, and those only
on a handful of counts. While those counts are the same, so is the price.
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from decimal import Decimal
from weakref import WeakKeyDictionary

from rules.engine.evaluation import Kind, Node, RecordedCount, count_in_scope
from rules.engine.model import Option, Query

MAX_PRICES_PER_UNIT = 4
# A count's scope as levels above the force, then its `deep`, `child_forces`, tag and field.
CountKey = tuple[int, bool, bool, str, str]


@dataclass(frozen=True, slots=True)
class _CachedPrice:
    context: Hashable  # The faction and tags of the force and of each of its ancestors.
    counts: dict[CountKey, Decimal | int]
    costs: dict[str, Decimal]


_CACHE: WeakKeyDictionary[Option, tuple[_CachedPrice, ...]] = WeakKeyDictionary()


class PriceCache:
    """Reads and writes the shared cache for one force, which must not change meanwhile."""

    def __init__(self, force: Node) -> None:
        self.scopes = list(force.self_and_ancestors())
        self.counts: dict[CountKey, Decimal | int] = {}
        self.context = tuple((scope.faction.key, scope.tags) for scope in self.scopes)
        steps = (step for scope in self.scopes for step, _ in scope.scoped_steps)
        # Another unit that changes its neighbours could change this one in any way.
        self.is_usable = all(step.reach and step.reach.profile_type is not None for step in steps)

    def _count(self, key: CountKey) -> Decimal | int:
        if key not in self.counts:
            level, deep, child_forces, tag, field = key
            query = Query(deep=deep, child_forces=child_forces)
            self.counts[key] = count_in_scope(self.scopes[level], query, tag, field)
        return self.counts[key]

    def get(self, option: Option) -> dict[str, Decimal] | None:
        """Return a cached price whose counts are the same in this force, or None."""
        for cached in _CACHE.get(option, ()) if self.is_usable else ():
            same = (self._count(key) == value for key, value in cached.counts.items())
            if cached.context == self.context and all(same):
                return cached.costs
        return None

    def put(
        self, unit: Node, recorded_counts: Iterable[RecordedCount], costs: dict[str, Decimal]
    ) -> None:
        """Cache the price of `unit`, which was tried in a scratch copy of this force.

        `recorded_counts` are the counts made during that trial. Nothing is cached if one that looks
        outside the unit cannot be repeated here.
        """
        levels = {scope: level for level, scope in enumerate(unit.ancestors())}
        counts = {}
        for scope, query, tag, field in recorded_counts:
            if scope.place not in levels:
                continue
            if query is None or scope.kind is Kind.SUBSET:
                return
            key = (levels[scope], query.deep, query.child_forces, tag, field)
            counts[key] = self._count(key)
        if self.is_usable:
            older = _CACHE.get(unit.option, ())[: MAX_PRICES_PER_UNIT - 1]
            _CACHE[unit.option] = (_CachedPrice(self.context, counts, costs), *older)
