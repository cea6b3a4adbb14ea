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
    changes_field,
    fold,
)
from units.formats.packs.shorthand import cost_at_rating

TRAIL = " › "


def addresses(above: str, keys: Iterable[str]) -> Iterator[str]:
    """The address of each of some siblings: the keys down to it, with twins numbered."""
    seen: Counter[str] = Counter()
    for key in keys:
        seen[key] += 1
        yield f"{above}/{key}" + (f"~{seen[key]}" if seen[key] > 1 else "")


def addressed(above: str, entries: Sequence[Entry]) -> Iterator[tuple[str, Entry]]:
    keys = (entry.key or entry.target for entry in entries)
    return zip(addresses(above, keys), entries, strict=True)


@dataclass(eq=False, slots=True)
class Spot:
    catalogue: Catalogue
    address: str
    entry: Entry
    parent: Spot | None
    is_root: bool = False  # Among the entries that its catalogue offers to a force.
    children: list[Spot] = field(default_factory=list)
    target: Spot | None = None
    links: list[Spot] = field(default_factory=list)  # Those that stand for it.

    @property
    def actual(self) -> Spot:
        return self.target or self

    @property
    def name(self) -> str:
        return " ".join((self.entry.name or self.actual.entry.name or self.entry.target).split())

    @property
    def holders(self) -> list[Spot]:
        """All that it is written inside, outermost first."""
        return [*self.parent.holders, self.parent] if self.parent else []

    @property
    def within(self) -> str:
        named = [spot for spot in self.holders if spot.is_choice] or self.holders
        return TRAIL.join(spot.name for spot in named)

    @property
    def title(self) -> str:
        return TRAIL.join(filter(None, (self.within, self.name)))

    @property
    def is_choice(self) -> bool:
        return self.actual.entry.type in SELECTABLE or self.actual.entry.type == LINK

    @property
    def is_offered(self) -> bool:
        """Whether a force takes it directly."""
        top = (*self.holders, self)[0]
        return top.is_root and self.is_choice and all(s.is_group for s in self.holders)

    @property
    def is_unit(self) -> bool:
        """BattleScribe's authors also write a unit as a model or an upgrade."""
        is_offered = any(spot.is_offered for spot in (self, *self.links))
        return is_offered or self.actual.entry.type == "unit"

    @property
    def is_group(self) -> bool:
        return self.actual.entry.type == GROUP

    @property
    def ratings(self) -> tuple[str, ...]:
        """Those that its unit may have."""
        around = (spot.entry.ratings or spot.actual.entry.ratings for spot in (*self.holders, self))
        return next(filter(None, around), ())

    def own(self, cost_type: str) -> dict[str, Cost]:
        return {cost.rating: cost for cost in self.entry.costs if cost.type == cost_type}

    def costs(self, cost_type: str) -> dict[str, Cost]:
        """Its own by rating, or else those of what it stands for."""
        return self.own(cost_type) or self.actual.own(cost_type)

    def is_plain(self, cost_type: str) -> bool:
        """Whether a link's own cost would take the place of this entry's."""
        return not self.entry.per and not any(self.own(cost_type))

    def is_priced(self, cost_type: str) -> bool:
        return any(cost.value for cost in self.costs(cost_type).values())

    def costs_something(self, cost_type: str) -> bool:
        paid = self.is_priced(cost_type) or self.has_logic(cost_type)
        return paid or bool(self.priced_musts(cost_type))

    def overrides(self, cost_type: str) -> bool:
        """Whether it is a link that has a price of its own, and not just its target's."""
        sets_it = self.is_offered and changes_field(self.entry.modifiers, cost_type)
        return bool(self.target and (self.own(cost_type) or sets_it))

    def choices(self, seen: frozenset[Spot] = frozenset()) -> Iterator[Spot]:
        """What can be chosen directly inside it, through its groups."""
        for child in (*self.children, *(self.target.children if self.target else ())):
            if not child.is_group:
                yield from (child,) if child.is_choice else ()
            elif child.actual not in seen and len(seen) < 4:
                yield from child.choices(seen | {child.actual})

    def priced_musts(self, cost_type: str, depth: int = 4, *, must: bool = False) -> list[Spot]:
        """The priced choices inside it that it must take, or must take one of."""
        found = []
        for child in (
            (*self.children, *(self.target.children if self.target else ())) if depth else ()
        ):
            limits = (*child.entry.constraints, *child.actual.entry.constraints)
            needed = must or any(limit.type == "min" and limit.value > 0 for limit in limits)
            costs = child.is_priced(cost_type) or child.has_logic(cost_type)
            if needed and child.is_choice and costs:
                found.append(child)
            elif child.is_group or needed:
                found += child.priced_musts(cost_type, depth - 1, must=needed and child.is_group)
        return found

    def routes(self) -> Iterator[tuple[Spot, ...]]:
        """The choices that lead from a force down to it, the shortest and plainest ways first."""
        pending: list[tuple[Spot, tuple[Spot, ...]]] = [(self, ())]
        seen = {self}
        for spot, below in pending:
            route = (spot, *below) if spot.is_choice else below
            if spot.is_root and route:
                yield route
            links = sorted(spot.links, key=lambda s: (bool(s.entry.costs), len(s.children)))
            steps = [(link, below) for link in links]
            steps += [(spot.parent, route)] if spot.parent else []
            pending += [step for step in steps if step[0] not in seen]
            seen.update(step[0] for step in steps)

    def is_only_in(self, unit: Spot) -> bool:
        """Whether every way to it leads through `unit`."""
        pending, seen = [self], {unit}
        for spot in pending:
            if spot not in seen:
                seen.add(spot)
                if spot.is_root:
                    return False
                pending += [*spot.links, *filter(None, [spot.parent])]
        return True

    def has_logic(self, cost_type: str) -> bool:
        return changes_field((*self.entry.modifiers, *self.actual.entry.modifiers), cost_type)


class PriceList:
    def __init__(self, catalogues: Sequence[Catalogue]) -> None:
        if not any(catalogue.type == "system" for catalogue in catalogues):
            catalogues = [*catalogues, Catalogue("", "", "system")]
        self.catalogues = catalogues
        self.game = GameData.of(catalogues)
        self.main_cost_type = self.game.main_cost_type or ""
        self.spots: list[Spot] = []
        for each in sorted(catalogues, key=lambda c: (c.type != "faction", c.name, c.key)):
            tops = self._add(each, each.key, (*each.shared, *each.entries), None)
            for spot in tops[len(each.shared) :]:
                spot.is_root = True
        by_entry = {id(spot.entry): spot for spot in self.spots}
        for spot in self.spots:
            if spot.entry.type == LINK and (viewer := self.game.faction(spot.catalogue.key)):
                spot.target = by_entry.get(id(viewer.target(LINK, spot.entry.target)))
                if spot.target:
                    spot.target.links.append(spot)

    def _add(
        self, catalogue: Catalogue, above: str, entries: Sequence[Entry], parent: Spot | None
    ) -> list[Spot]:
        spots = []
        for address, entry in addressed(above, entries):
            spots.append(spot := Spot(catalogue, address, entry, parent))
            self.spots.append(spot)
            spot.children = self._add(catalogue, address, entry.entries, spot)
        return spots

    @cached_property
    def at(self) -> dict[str, Spot]:
        return {spot.address: spot for spot in self.spots}

    @cached_property
    def priceable(self) -> list[Spot]:
        return [spot for spot in self.spots if spot.is_choice or spot.entry.costs]

    @cached_property
    def by_address(self) -> dict[str, Spot]:
        folded = {fold(spot.address): spot for spot in self.priceable}
        return folded | {spot.address: spot for spot in self.priceable}

    @cached_property
    def by_name(self) -> NameIndex[Spot]:
        return NameIndex(self.priceable, lambda spot: [spot.name, spot.actual.name])

    @cached_property
    def rating_names(self) -> dict[str, str]:
        """By key."""
        used = {cost.rating: cost.rating for s in self.spots for cost in s.entry.costs}
        named = {s.entry.key: s.name for s in self.spots if s.entry.kind == "rating"}
        return {key: name for key, name in (used | named).items() if key}

    @cached_property
    def rating_keys(self) -> dict[str, str]:
        """By folded name or key."""
        return {fold(word): key for key, name in self.rating_names.items() for word in (key, name)}

    @cached_property
    def _names(self) -> dict[str, str]:
        named = {spot.entry.key: spot.name for spot in reversed(self.spots) if spot.entry.key}
        return named | {each.key: each.name for each in self.catalogues} | self.game.cost_names

    def name_of(self, key: str) -> str:
        """Of whatever a condition can refer to."""
        return self._names.get(key, key)

    def catalogues_named(self, name: str) -> list[str]:
        """By key, by name, or by the last part of a name such as “Imperium - Space Marines”."""
        return [heading.key for heading in self.game.find_factions(name, lenient=True)]

    def seen_by(self, key: str) -> set[str]:
        viewer = self.game.faction(key)
        return {index.catalogue.key for index in viewer.indexes} if viewer else set()

    def cost_at(self, spot: Spot, cost_type: str, rating: str) -> Cost:
        """What it costs now, whether or not that is written on it."""
        return cost_at_rating(spot.entry, cost_type, rating, self.game.system, spot.actual.entry)
