"""Find and rewrite the figures that a game's data holds, as costs or in modifiers."""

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
    flatten_modifiers,
    format_decimal,
)
from rules.translation import gettext as _
from rules.translation import gettext_noop
from units.prices.conditions import ConditionWording
from units.prices.price_list import EntryLocation, PriceList, address_entries

_OPERATIONS = {"set": "", "increment": gettext_noop("extra"), "decrement": gettext_noop("discount")}


class Price(Value, frozen=True):
    """A figure's new value, and where it is written."""

    catalogue: str
    address: str
    cost: Cost
    step: int | None = None


@dataclass(frozen=True, slots=True)
class StoredFigure:
    """An entry's cost, written or not; or, with `step`, the operand of one of its modifiers."""

    location: EntryLocation
    cost_type: str
    rating: str = ""
    step: int | None = None

    @property
    def logic(self) -> Step | None:
        """The modifier that holds the figure, or None for a cost."""
        return (
            None
            if self.step is None
            else [*flatten_modifiers(self.location.entry.modifiers)][self.step]
        )

    def cost(self, prices: PriceList) -> Cost:
        if (logic := self.logic) and logic.number is not None:
            return Cost(self.cost_type, logic.number)
        return prices.cost_at(self.location, self.cost_type, self.rating)

    def describe_when(self, prices: PriceList) -> str:
        """Return the text of a sheet's When column. It is empty for a cost."""
        return describe_case(logic, prices.name_of) if (logic := self.logic) else ""

    def title(self, prices: PriceList) -> str:
        detail = self.describe_when(prices) or prices.rating_names.get(self.rating)
        return f"{self.location.title} ({detail})" if detail else self.location.title

    def is_like(self, other: "StoredFigure") -> bool:
        """Whether both are modifiers that do the same thing in the same case."""
        mine, theirs = (
            (logic.modifier.type, logic.conditions, logic.repeats, logic.reach) if logic else None
            for logic in (self.logic, other.logic)
        )
        return mine is not None and mine == theirs

    def to_price(self, value: Decimal, *, sample: bool = False) -> Price:
        cost = Cost(self.cost_type, value, self.rating, sample)
        return Price(self.location.catalogue.key, self.location.address, cost, self.step)


def find_modifier_figures(location: EntryLocation, cost_type: str) -> list[StoredFigure]:
    """Return the figures with which an entry's modifiers set, raise or lower a cost."""
    return [
        StoredFigure(location, cost_type, step=at)
        for at, step in enumerate(flatten_modifiers(location.entry.modifiers))
        if step.modifier.field == cost_type
        and step.modifier.type in _OPERATIONS
        and step.number is not None
    ]


def describe_case(step: Step, name_of: Callable[[str], str]) -> str:
    """Say in a few words when a modifier applies, to tell its figure from the entry's others."""
    repeats = (name_of(repeat.child) for level in step.repeats for repeat in level)
    terms = [_("for each %(what)s") % {"what": name} for name in repeats]
    if step.conditions:
        conditions = ConditionWording(name_of, is_brief=True).describe_all(step.conditions)
        terms.append(_("if %(what)s") % {"what": conditions})
    if operation := _OPERATIONS.get(step.modifier.type, step.modifier.type):
        terms.insert(0, _(operation))
    return ", ".join(terms) or _("always")


def reprice_modifiers(
    modifiers: Sequence[Modifier], prices: Iterable[Price]
) -> tuple[Modifier, ...]:
    """Return the modifiers with each price as the operand at its `step`."""
    values = {price.step: format_decimal(price.cost.value) for price in prices}
    steps = count()

    def rewrite(modifier: Modifier) -> Modifier:
        if modifier.type == "group":
            return replace(modifier, modifiers=tuple(map(rewrite, modifier.modifiers)))
        return replace(modifier, value=values.get(next(steps), modifier.value))

    return tuple(map(rewrite, modifiers))


def reprice_catalogue(catalogue: Catalogue, prices: Iterable[Price]) -> Catalogue:
    """Return the catalogue with those of the prices that belong to it written in."""
    by_address: defaultdict[str, list[Price]] = defaultdict(list)
    for price in prices:
        if price.catalogue == catalogue.key:
            by_address[price.address].append(price)
    if not by_address:
        return catalogue
    roots = tuple(
        _reprice_entries(catalogue.key, (*catalogue.shared, *catalogue.entries), by_address)
    )
    shared = len(catalogue.shared)
    return replace(catalogue, shared=roots[:shared], entries=roots[shared:])


def _reprice_entries(
    above: str, entries: Sequence[Entry], by_address: Mapping[str, list[Price]]
) -> Iterator[Entry]:
    for address, entry in address_entries(above, entries):
        if own := by_address.get(address):
            new = {(p.cost.type, p.cost.rating): p.cost for p in own if p.step is None}
            kept = [new.get((cost.type, cost.rating), cost) for cost in entry.costs]
            costs = (*kept, *(cost for cost in new.values() if cost not in kept))
            entry = replace(entry, costs=costs, modifiers=reprice_modifiers(entry.modifiers, own))
        yield replace(entry, entries=tuple(_reprice_entries(address, entry.entries, by_address)))
