"""Price a unit as the picker does, and find the stored figures that can change that price."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property

from rules.engine.evaluation import Node, active_steps_of, build_tree
from rules.engine.model import Catalogue, Entry, GameData, Option, Roster
from units.formats.packs.shorthand import compile_catalogues
from units.prices.figures import Price, StoredFigure, find_modifier_figures, reprice_catalogue
from units.prices.price_list import EntryLocation, PriceList, address_entries
from units.prices.trial_lists import TrialLists, price_of_one


@dataclass(frozen=True, slots=True)
class UnitTotal:
    """The price of a unit with its default choices, or with those and one rating.

    An extra that only some force demands is paid on top. Two totals of the same composition are
    equal, and so are one price.
    """

    # As the row named it: a link, or its target.
    location: EntryLocation = field(compare=False)
    cost_type: str
    composition: Hashable
    price: Decimal = field(compare=False)
    faction: str = field(compare=False)
    rating: str = field(compare=False)  # Its key, where the row gave one.
    roster: Roster = field(compare=False)
    selection_id: str = field(compare=False)
    depth: int = field(compare=False)  # A unit may be inside another.
    # Its models and their numbers, if they make up most of the price.
    models: list[tuple[EntryLocation, int]] = field(compare=False)
    # The figures that may take a change, best first, each with how often it is paid.
    figures: list[tuple[StoredFigure, int]] = field(compare=False)

    def title(self, prices: PriceList) -> str:
        rating = prices.name_of(self.rating)
        return f"{self.location.title} ({rating})" if rating else self.location.title

    def price_in(self, game: GameData) -> Decimal:
        """Return the same unit's price in a repriced version of the game."""
        return price_of_one(build_tree(game, self.roster).node(self.selection_id), self.cost_type)


class UnitPricer:
    """Prices the units that a sheet names."""

    def __init__(self, prices: PriceList) -> None:
        self.prices = prices

    @cached_property
    def game(self) -> GameData:
        return self.compile_with_prices(())

    @cached_property
    def _lists(self) -> TrialLists:
        return TrialLists(self.game)

    def compile_with_prices(self, new_prices: Sequence[Price]) -> GameData:
        written = [reprice_catalogue(each, new_prices) for each in self.prices.catalogues]
        return GameData.of(compile_catalogues(written))

    @cached_property
    def _locations_by_entry(self) -> dict[int, EntryLocation]:
        """Each location, by the `id()` of its compiled entry."""
        pending: list[tuple[str, Sequence[Entry]]] = [
            (each.key, (*each.shared, *each.entries)) for each in self.game.headings.values()
        ]
        found = {}
        for above, entries in pending:
            for address, entry in address_entries(above, entries):
                if location := self.prices.by_address.get(address):
                    found[id(entry)] = location
                    pending.append((address, entry.entries))
        return found

    def _location_of(self, option: Option) -> EntryLocation | None:
        return self._locations_by_entry.get(id(option.link or option.entry))

    def _find_option(self, menu: Option, location: EntryLocation) -> Option | None:
        near = menu.choice_index.get(location.resolved.entry.key, ())
        return next((option for option in near if self._location_of(option) is location), None)

    def price_unit(
        self, location: EntryLocation, cost_type: str, faction: str, rating: str
    ) -> UnitTotal | None:
        """Return a unit's price, or None if no list can take it, or not with that rating."""
        unit = next(self._try_routes(location, faction), None)
        choice = None
        if unit and rating:
            options = unit.option.choice_index.get(rating) or unit.option.choice_index.find(rating)
            choice = self._lists.choose(unit, options[0]) if options else None
            unit = choice and choice.parent
        if unit is None:
            return None
        paid = [node for node in unit.walk() if node.prices.get(cost_type)]
        models = [(self._location_of(n.option), n.number) for n in paid if n.option.type == "model"]
        is_mostly_models = 2 * unit.prices.get(cost_type, 0) < price_of_one(unit, cost_type)
        return UnitTotal(
            location,
            cost_type,
            (
                self._location_of(unit.option),
                *sorted((n.option.key, n.number) for n in unit.walk()),
            ),
            price_of_one(unit, cost_type),
            faction,
            choice.option.entry.key if choice else "",
            unit.tree.roster,
            unit.id,
            len([*unit.self_and_ancestors()]),
            [(model, n) for model, n in models if model and is_mostly_models],
            self._find_adjustable_figures(location, cost_type, unit, choice, paid),
        )

    def _find_adjustable_figures(
        self,
        location: EntryLocation,
        cost_type: str,
        unit: Node,
        choice: Node | None,
        paid: list[Node],
    ) -> list[tuple[StoredFigure, int]]:
        """Return the figures that may take a change in the unit's price, best first.

        First is the one figure that makes up the price, if no other unit pays it; then the unit's
        own cost. A rating that is an ordinary choice takes the unit's place, so that the other
        ratings keep their prices.
        """
        rating = next((n.option.entry.key for n in unit.children if self._is_rating(n)), "")
        found = [
            self._find_source_figure(location, cost_type, node, rating, exact=bool(choice))
            for node in paid
        ]
        if choice and not self._is_rating(choice):
            last = self._find_source_figure(location, cost_type, choice, "", exact=False)
            inside = {*choice.walk()}
            found = [
                figure if figure and (figure.logic or node in inside) else None
                for figure, node in zip(found, paid, strict=True)
            ]
        else:
            is_rated = bool(choice) or any(figure and figure.rating for figure in found)
            last = self._find_source_figure(location, cost_type, unit, rating, exact=is_rated)
        figures = [(last, 1)] if last else []
        sole = found[0] if len(set(found)) == 1 else None
        if sole and sole != last and sole.location.is_only_in(location):
            figures.insert(0, (sole, sum(node.number for node in paid) // unit.number))
        return figures

    def _is_rating(self, node: Node) -> bool:
        """Whether a node is a rating compiled from shorthand, which has no written location."""
        return self._location_of(node.option) is None

    def _find_source_figure(
        self, unit: EntryLocation, cost_type: str, node: Node, rating: str, *, exact: bool
    ) -> StoredFigure | None:
        """Return the figure behind a node's own price. With `exact`, one for this very rating."""
        location = self._location_of(node.option)
        if location is None:
            return None
        steps = active_steps_of(node, cost_type)
        sets = [step.modifier for step, _ in steps if step.modifier.type == "set"]
        for holder in (location, location.resolved) if sets else ():
            for figure in reversed(find_modifier_figures(holder, cost_type)):
                if figure.logic and figure.logic.modifier is sets[-1]:
                    return figure
        target = location.resolved
        is_shared = not target.is_only_in(unit) and target.has_flat_cost(cost_type)
        holder = location if location.own_costs(cost_type) or is_shared else target
        if exact and len(holder.ratings) > 1:
            return StoredFigure(holder, cost_type, rating)
        return StoredFigure(
            holder, cost_type, self.prices.cost_at(holder, cost_type, rating).rating
        )

    def _try_routes(self, location: EntryLocation, faction: str) -> Iterator[Node]:
        """Yield the entry as selected in a new list, once for each route that reaches it."""
        for root, *inner in location.find_routes():
            node = self._add_unit(root, faction)
            for step in inner:
                option = node and self._find_option(node.option, step)
                node = self._lists.choose(node, option) if node and option else None
            if node:
                yield node

    def _add_unit(self, root: EntryLocation, faction: str) -> Node | None:
        """Add a unit to a new list, even if it is hidden until something else is chosen."""
        for heading in self._factions_to_try(faction, root.catalogue):
            faction_data = self.game.faction(heading.key)
            option = faction_data and self._find_option(faction_data.root, root)
            if faction_data and option and (unit := self._lists.add_unit(faction_data, option)):
                return unit
        return None

    def _factions_to_try(self, faction: str, home: Catalogue) -> Iterable[Catalogue]:
        named = self.prices.find_catalogue_keys(faction) if faction else []
        playable = self.game.playable
        chosen = [each for each in playable if each.key in named]
        return chosen or sorted(playable, key=lambda each: each.key != home.key)
