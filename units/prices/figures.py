"""The figures that a game's data holds, as costs or in modifiers, and how one is rewritten."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import count

from msgspec.structs import replace

from rules.engine.model import (
    Catalogue,
    Cost,
    Entry,
    Modifier,
    Step,
    Value,
    flatten,
    plain,
)
from rules.translation import gettext as _
from rules.translation import gettext_noop
from units.prices.conditions import ConditionWording
from units.prices.prices import PriceList, Spot, addressed

_OPERATIONS = {
    "set": "",
    "increment": gettext_noop("extra"),
    "decrement": gettext_noop("discount"),
}


class Price(Value, frozen=True):
    """A figure's new value, and where it is written."""

    catalogue: str
    address: str
    cost: Cost
    step: int | None = None


@dataclass(frozen=True, slots=True)
class Figure:
    """An entry's cost, written or not, or with `step` the operand of that one of its modifiers."""

    spot: Spot
    cost_type: str
    rating: str = ""
    step: int | None = None

    @property
    def logic(self) -> Step | None:
        return None if self.step is None else [*flatten(self.spot.entry.modifiers)][self.step]

    def cost(self, prices: PriceList) -> Cost:
        if (logic := self.logic) and logic.number is not None:
            return Cost(self.cost_type, logic.number)
        return prices.cost_at(self.spot, self.cost_type, self.rating)

    def when(self, prices: PriceList) -> str:
        return case_of(logic, prices.name_of) if (logic := self.logic) else ""

    def title(self, prices: PriceList) -> str:
        detail = self.when(prices) or prices.rating_names.get(self.rating)
        return f"{self.spot.title} ({detail})" if detail else self.spot.title

    def is_like(self, other: "Figure") -> bool:
        """Whether both are modifiers that do the same thing in the same case."""
        mine, theirs = (
            (logic.modifier.type, logic.conditions, logic.repeats, logic.reach) if logic else None
            for logic in (self.logic, other.logic)
        )
        return mine is not None and mine == theirs

    def priced(self, value: Decimal, *, sample: bool = False) -> Price:
        cost = Cost(self.cost_type, value, self.rating, sample)
        return Price(self.spot.catalogue.key, self.spot.address, cost, self.step)


def figures_in_logic(spot: Spot, cost_type: str) -> list[Figure]:
    return [
        Figure(spot, cost_type, step=at)
        for at, step in enumerate(flatten(spot.entry.modifiers))
        if step.modifier.field == cost_type
        and step.modifier.type in _OPERATIONS
        and step.number is not None
    ]


def case_of(step: Step, name_of: Callable[[str], str]) -> str:
    """What tells a modifier's figure from the entry's others, in a few words."""
    repeats = (name_of(repeat.child) for level in step.repeats for repeat in level)
    terms = [_("for each %(what)s") % {"what": name} for name in repeats]
    if step.conditions:
        conditions = ConditionWording(name_of, is_brief=True).describe_all(step.conditions)
        terms.append(_("if %(what)s") % {"what": conditions})
    if operation := _OPERATIONS.get(step.modifier.type, step.modifier.type):
        terms.insert(0, _(operation))
    return ", ".join(terms) or _("always")


def with_operands(modifiers: Sequence[Modifier], prices: Iterable[Price]) -> tuple[Modifier, ...]:
    values = {price.step: plain(price.cost.value) for price in prices}
    steps = count()

    def rewritten(modifier: Modifier) -> Modifier:
        if modifier.type == "group":
            return replace(modifier, modifiers=tuple(map(rewritten, modifier.modifiers)))
        return replace(modifier, value=values.get(next(steps), modifier.value))

    return tuple(map(rewritten, modifiers))


def with_prices(catalogue: Catalogue, prices: Iterable[Price]) -> Catalogue:
    wanted: defaultdict[str, list[Price]] = defaultdict(list)
    for price in prices:
        if price.catalogue == catalogue.key:
            wanted[price.address].append(price)
    if not wanted:
        return catalogue
    roots = tuple(_priced(catalogue.key, (*catalogue.shared, *catalogue.entries), wanted))
    shared = len(catalogue.shared)
    return replace(catalogue, shared=roots[:shared], entries=roots[shared:])


def _priced(
    above: str, entries: Sequence[Entry], wanted: Mapping[str, list[Price]]
) -> Iterator[Entry]:
    for address, entry in addressed(above, entries):
        if own := wanted.get(address):
            new = {(p.cost.type, p.cost.rating): p.cost for p in own if p.step is None}
            kept = [new.get((cost.type, cost.rating), cost) for cost in entry.costs]
            costs = (*kept, *(cost for cost in new.values() if cost not in kept))
            entry = replace(entry, costs=costs, modifiers=with_operands(entry.modifiers, own))
        yield replace(entry, entries=tuple(_priced(address, entry.entries, wanted)))
