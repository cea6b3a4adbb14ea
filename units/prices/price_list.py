"""Every place in a game's written catalogues where a price can stand."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from rules.engine.model import (
    GROUP,
    LINK,
    SELECTABLE,
    Catalogue,
    Cost,
    Entry,
    GameData,
    NameIndex,
    fold,
    has_modifier_for,
)
from units.formats.packs.shorthand import cost_at_rating

TRAIL = " › "


def build_addresses(above: str, keys: Iterable[str]) -> Iterator[str]:
    """Yield the address of each sibling: the keys down to it, with repeated keys numbered."""
    seen: Counter[str] = Counter()
    for key in keys:
        seen[key] += 1
        yield f"{above}/{key}" + (f"~{seen[key]}" if seen[key] > 1 else "")


def address_entries(above: str, entries: Sequence[Entry]) -> Iterator[tuple[str, Entry]]:
    """Pair each of some sibling entries with its address."""
    keys = (entry.key or entry.target for entry in entries)
    return zip(build_addresses(above, keys), entries, strict=True)


@dataclass(eq=False, slots=True)
class EntryLocation:
    """An entry at the place where it is written, with its parent, children and links."""

    catalogue: Catalogue
    address: str
    entry: Entry
    parent: EntryLocation | None
    is_root: bool = False  # Among the entries that its catalogue offers to a force.
    children: list[EntryLocation] = field(default_factory=list)
    target: EntryLocation | None = None
    links: list[EntryLocation] = field(default_factory=list)  # The links whose target it is.

    @property
    def resolved(self) -> EntryLocation:
        """The location that it links to, or else itself."""
        return self.target or self

    @property
    def name(self) -> str:
        return " ".join((self.entry.name or self.resolved.entry.name or self.entry.target).split())

    @property
    def ancestors(self) -> list[EntryLocation]:
        """The locations that it is written inside, outermost first."""
        return [*self.parent.ancestors, self.parent] if self.parent else []

    @property
    def parent_title(self) -> str:
        """The names of the choices around it, or else of whatever is around it."""
        named = [each for each in self.ancestors if each.is_choice] or self.ancestors
        return TRAIL.join(each.name for each in named)

    @property
    def title(self) -> str:
        return TRAIL.join(filter(None, (self.parent_title, self.name)))

    @property
    def is_choice(self) -> bool:
        return self.resolved.entry.type in SELECTABLE or self.resolved.entry.type == LINK

    @property
    def is_offered(self) -> bool:
        """Whether a force takes it directly."""
        top = (*self.ancestors, self)[0]
        return top.is_root and self.is_choice and all(s.is_group for s in self.ancestors)

    @property
    def is_unit(self) -> bool:
        """Whether it is a unit, even if its author typed it as a model or an upgrade."""
        is_offered = any(each.is_offered for each in (self, *self.links))
        return is_offered or self.resolved.entry.type == "unit"

    @property
    def is_group(self) -> bool:
        return self.resolved.entry.type == GROUP

    @property
    def ratings(self) -> tuple[str, ...]:
        """The ratings that its unit may have."""
        path = (*self.ancestors, self)
        around = (each.entry.ratings or each.resolved.entry.ratings for each in path)
        return next(filter(None, around), ())

    def own_costs(self, cost_type: str) -> dict[str, Cost]:
        """Return the costs written on this very entry, by rating."""
        return {cost.rating: cost for cost in self.entry.costs if cost.type == cost_type}

    def costs(self, cost_type: str) -> dict[str, Cost]:
        """Return its own costs by rating, or else its target's."""
        return self.own_costs(cost_type) or self.resolved.own_costs(cost_type)

    def has_flat_cost(self, cost_type: str) -> bool:
        """Whether its cost is neither per model nor by rating, so a link's cost can replace it."""
        return not self.entry.per and not any(self.own_costs(cost_type))

    def is_priced(self, cost_type: str) -> bool:
        return any(cost.value for cost in self.costs(cost_type).values())

    def has_any_price(self, cost_type: str) -> bool:
        """Whether it has a cost, a modifier of that cost, or a priced choice that it must take."""
        is_paid = self.is_priced(cost_type) or self.has_cost_modifiers(cost_type)
        return is_paid or bool(self.required_priced_children(cost_type))

    def has_own_price(self, cost_type: str) -> bool:
        """Whether it is a link that has a price of its own, and not just its target's."""
        sets_it = self.is_offered and has_modifier_for(self.entry.modifiers, cost_type)
        return bool(self.target and (self.own_costs(cost_type) or sets_it))

    @property
    def _contents(self) -> list[EntryLocation]:
        return self.children + (self.target.children if self.target else [])

    def choices(self, seen: frozenset[EntryLocation] = frozenset()) -> Iterator[EntryLocation]:
        """Yield what can be chosen directly inside it, through its groups."""
        for child in self._contents:
            if not child.is_group:
                yield from (child,) if child.is_choice else ()
            elif child.resolved not in seen and len(seen) < 4:
                yield from child.choices(seen | {child.resolved})

    def required_priced_children(
        self, cost_type: str, depth: int = 4, *, required: bool = False
    ) -> list[EntryLocation]:
        """Return the priced choices inside it that it must take, or must take one of."""
        found = []
        for child in self._contents if depth else ():
            limits = (*child.entry.constraints, *child.resolved.entry.constraints)
            needed = required or any(limit.type == "min" and limit.value > 0 for limit in limits)
            is_paid = child.is_priced(cost_type) or child.has_cost_modifiers(cost_type)
            if needed and child.is_choice and is_paid:
                found.append(child)
            elif child.is_group or needed:
                one_of = needed and child.is_group
                found += child.required_priced_children(cost_type, depth - 1, required=one_of)
        return found

    def find_routes(self) -> Iterator[tuple[EntryLocation, ...]]:
        """Yield each chain of choices from a force down to it, the shortest and plainest first."""
        pending: list[tuple[EntryLocation, tuple[EntryLocation, ...]]] = [(self, ())]
        seen = {self}
        for location, below in pending:
            route = (location, *below) if location.is_choice else below
            if location.is_root and route:
                yield route
            links = sorted(location.links, key=lambda s: (bool(s.entry.costs), len(s.children)))
            steps = [(link, below) for link in links]
            steps += [(location.parent, route)] if location.parent else []
            pending += [step for step in steps if step[0] not in seen]
            seen.update(step[0] for step in steps)

    def is_only_in(self, unit: EntryLocation) -> bool:
        """Whether every way to it leads through `unit`."""
        pending, seen = [self], {unit}
        for location in pending:
            if location not in seen:
                seen.add(location)
                if location.is_root:
                    return False
                pending += [*location.links, *filter(None, [location.parent])]
        return True

    def has_cost_modifiers(self, cost_type: str) -> bool:
        return has_modifier_for((*self.entry.modifiers, *self.resolved.entry.modifiers), cost_type)


class PriceList:
    """The locations of a game's entries, by address and by name."""

    def __init__(self, catalogues: Sequence[Catalogue]) -> None:
        if not any(catalogue.type == "system" for catalogue in catalogues):
            catalogues = [*catalogues, Catalogue("", "", "system")]
        self.catalogues = catalogues
        self.game = GameData.of(catalogues)
        self.main_cost_type = self.game.main_cost_type
        self.locations: list[EntryLocation] = []
        for each in sorted(catalogues, key=lambda c: (c.type != "faction", c.name, c.key)):
            tops = self._add_entries(each, each.key, (*each.shared, *each.entries), None)
            for location in tops[len(each.shared) :]:
                location.is_root = True
        by_entry = {id(each.entry): each for each in self.locations}
        for location in self.locations:
            if location.entry.type == LINK and (
                faction := self.game.faction(location.catalogue.key)
            ):
                location.target = by_entry.get(id(faction.target(LINK, location.entry.target)))
                if location.target:
                    location.target.links.append(location)

    def _add_entries(
        self,
        catalogue: Catalogue,
        above: str,
        entries: Sequence[Entry],
        parent: EntryLocation | None,
    ) -> list[EntryLocation]:
        locations = []
        for address, entry in address_entries(above, entries):
            locations.append(location := EntryLocation(catalogue, address, entry, parent))
            self.locations.append(location)
            location.children = self._add_entries(catalogue, address, entry.entries, location)
        return locations

    @cached_property
    def by_address(self) -> dict[str, EntryLocation]:
        return {each.address: each for each in self.locations}

    @cached_property
    def priceable(self) -> list[EntryLocation]:
        """The locations that a sheet may give a price for."""
        return [each for each in self.locations if each.is_choice or each.entry.costs]

    @cached_property
    def _priceable_by_address(self) -> dict[str, EntryLocation]:
        folded = {fold(each.address): each for each in self.priceable}
        return folded | {each.address: each for each in self.priceable}

    def find_address(self, address: str) -> EntryLocation | None:
        """Return the location at an address, or else a priceable one there in any letter case."""
        return self.by_address.get(address) or self._priceable_by_address.get(fold(address))

    @cached_property
    def by_name(self) -> NameIndex[EntryLocation]:
        return NameIndex(
            self.priceable,
            lambda location: [location.name, location.resolved.name],
            aliases=lambda location: location.entry.aliases + location.resolved.entry.aliases,
        )

    @cached_property
    def rating_names(self) -> dict[str, str]:
        """Each rating's name, by its key."""
        used = {cost.rating: cost.rating for s in self.locations for cost in s.entry.costs}
        named = {s.entry.key: s.name for s in self.locations if s.entry.kind == "rating"}
        return {key: name for key, name in (used | named).items() if key}

    @cached_property
    def rating_keys(self) -> dict[str, str]:
        """Each rating's key, by its folded name or key."""
        return {fold(word): key for key, name in self.rating_names.items() for word in (key, name)}

    @cached_property
    def _names_by_key(self) -> dict[str, str]:
        named = {each.entry.key: each.name for each in reversed(self.locations) if each.entry.key}
        return named | {each.key: each.name for each in self.catalogues} | self.game.cost_names

    def name_of(self, key: str) -> str:
        """Return the name of anything that a condition can refer to."""
        return self._names_by_key.get(key, key)

    def find_catalogue_keys(self, name: str) -> list[str]:
        """Return the keys of the catalogues that a sheet means by a faction's key or name."""
        return [heading.key for heading in self.game.find_factions(name, lenient=True)]

    def catalogues_visible_to(self, key: str) -> set[str]:
        faction = self.game.faction(key)
        return {index.catalogue.key for index in faction.indexes} if faction else set()

    def cost_at(self, location: EntryLocation, cost_type: str, rating: str) -> Cost:
        """Return what an entry costs at a rating, whether or not that is written on it."""
        entry, target = location.entry, location.resolved.entry
        return cost_at_rating(entry, cost_type, rating, self.game.system, target)
