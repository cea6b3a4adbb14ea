"""A unit's price as the picker shows it, and the figures that can change that price."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property

from rules.engine.editing import add_force, forces_on_offer, pick, select
from rules.engine.evaluation import Node, applied, has_slot, imagine, is_offered, settled
from rules.engine.model import ZERO, Catalogue, Entry, FactionData, GameData, Option, Roster
from units.formats.packs.shorthand import compile_catalogue
from units.prices.figures import Figure, Price, figures_in_logic, with_prices
from units.prices.prices import PriceList, Spot, addressed

_FORCE_DEPTH = 3


@dataclass(frozen=True, slots=True)
class Total:
    """A unit with its default choices, or with those and one rating. Equal ones are one price."""

    spot: Spot = field(compare=False)  # As the row named it: a link, or what that stands for.
    cost_type: str
    shape: Hashable
    price: Decimal = field(compare=False)
    faction: str = field(compare=False)
    rating: str = field(compare=False)  # Its key, where the row gave one.
    roster: Roster = field(compare=False)
    selection_id: str = field(compare=False)
    depth: int = field(compare=False)  # A unit may be inside another.
    models: list[tuple[Spot, int]] = field(compare=False)  # Where they make most of the price.
    figures: list[tuple[Figure, int]] = field(compare=False)  # The best first, with how often paid.

    def title(self, prices: PriceList) -> str:
        rating = prices.name_of(self.rating)
        return f"{self.spot.title} ({rating})" if rating else self.spot.title

    def price_in(self, game: GameData) -> Decimal:
        return _price(settled(game, self.roster).node(self.selection_id), self.cost_type)


class Picker:
    """Takes units as a player does, in a new force of the first kind that offers them."""

    def __init__(self, prices: PriceList) -> None:
        self.prices = prices
        self._forces: dict[str, list[Node]] = {}

    @cached_property
    def game(self) -> GameData:
        return self.game_with(())

    def game_with(self, new_prices: Sequence[Price]) -> GameData:
        written = (with_prices(each, new_prices) for each in self.prices.catalogues)
        return GameData.of([compile_catalogue(each, self.prices.game.system) for each in written])

    @cached_property
    def _spots(self) -> dict[int, Spot]:
        """By the `id()` of the compiled entry."""
        pending: list[tuple[str, Sequence[Entry]]] = [
            (each.key, (*each.shared, *each.entries)) for each in self.game.headings.values()
        ]
        found = {}
        for above, entries in pending:
            for address, entry in addressed(above, entries):
                if spot := self.prices.at.get(address):
                    found[id(entry)] = spot
                    pending.append((address, entry.entries))
        return found

    def _spot(self, option: Option) -> Spot | None:
        return self._spots.get(id(option.link or option.entry))

    def _option(self, menu: Option, spot: Spot) -> Option | None:
        near = menu.aliases.get(spot.actual.entry.key, ())
        return next((option for option in near if self._spot(option) is spot), None)

    def total(self, spot: Spot, cost_type: str, faction: str, rating: str) -> Total | None:
        """None where no list can take it, or not with that rating."""
        unit = next(self._taken(spot, faction), None)
        choice = None
        if unit and rating:
            options = unit.option.aliases.get(rating) or unit.option.aliases.find(rating)
            choice = self._choose(unit, options[0]) if options else None
            unit = choice and choice.parent
        if unit is None:
            return None
        paid = [node for node in unit.walk() if node.prices.get(cost_type)]
        models = [(self._spot(n.option), n.number) for n in paid if n.option.type == "model"]
        is_mostly_models = 2 * unit.prices.get(cost_type, 0) < _price(unit, cost_type)
        return Total(
            spot,
            cost_type,
            (self._spot(unit.option), *sorted((n.option.key, n.number) for n in unit.walk())),
            _price(unit, cost_type),
            faction,
            choice.option.entry.key if choice else "",
            unit.tree.roster,
            unit.id,
            len([*unit.upwards()]),
            [(model, n) for model, n in models if model and is_mostly_models],
            self._figures(spot, cost_type, unit, choice, paid),
        )

    def _figures(
        self, spot: Spot, cost_type: str, unit: Node, choice: Node | None, paid: list[Node]
    ) -> list[tuple[Figure, int]]:
        """The one figure that makes up the price, if no other unit pays it; then the unit's own.

        A rating that is an ordinary choice takes the unit's place, so that the others stay.
        """
        rating = next((n.option.entry.key for n in unit.children if self._is_rating(n)), "")
        found = [self._figure(spot, cost_type, node, rating, exact=bool(choice)) for node in paid]
        if choice and not self._is_rating(choice):
            last = self._figure(spot, cost_type, choice, "", exact=False)
            inside = {*choice.walk()}
            found = [
                figure if figure and (figure.logic or node in inside) else None
                for figure, node in zip(found, paid, strict=True)
            ]
        else:
            is_rated = bool(choice) or any(figure and figure.rating for figure in found)
            last = self._figure(spot, cost_type, unit, rating, exact=is_rated)
        figures = [(last, 1)] if last else []
        sole = found[0] if len(set(found)) == 1 else None
        if sole and sole != last and sole.spot.is_only_in(spot):
            figures.insert(0, (sole, sum(node.number for node in paid) // unit.number))
        return figures

    def _is_rating(self, node: Node) -> bool:
        """The choice of a rating is compiled from shorthand, so it is written nowhere."""
        return self._spot(node.option) is None

    def _figure(
        self, unit: Spot, cost_type: str, node: Node, rating: str, *, exact: bool
    ) -> Figure | None:
        """The figure that the node's own price comes from. With `exact`, one for this rating."""
        spot = self._spot(node.option)
        if spot is None:
            return None
        steps = applied(node, cost_type)
        sets = [step.modifier for step, _ in steps if step.modifier.type == "set"]
        for holder in (spot, spot.actual) if sets else ():
            for figure in reversed(figures_in_logic(holder, cost_type)):
                if figure.logic and figure.logic.modifier is sets[-1]:
                    return figure
        is_shared = not spot.actual.is_only_in(unit) and spot.actual.is_plain(cost_type)
        holder = spot if spot.own(cost_type) or is_shared else spot.actual
        if exact and len(holder.ratings) > 1:
            return Figure(holder, cost_type, rating)
        return Figure(holder, cost_type, self.prices.cost_at(holder, cost_type, rating).rating)

    def _taken(self, spot: Spot, faction: str) -> Iterator[Node]:
        for root, *inner in spot.routes():
            node = self._add(root, faction)
            for step in inner:
                option = node and self._option(node.option, step)
                node = self._choose(node, option) if node and option else None
            if node:
                yield node

    def _add(self, root: Spot, faction: str) -> Node | None:
        """A unit that a new list hides until something else is chosen is still priced."""
        for heading in self._factions(faction, root.catalogue):
            viewer = self.game.faction(heading.key)
            option = viewer and self._option(viewer.root, root)
            if viewer and option and (forces := self._forces_of(viewer)):
                places = [imagine(force, option) for force in forces]
                fitting = [node for node in places if has_slot(node)] or places
                force = next(filter(is_offered, fitting), fitting[0]).place
                roster, unit_id = select(
                    self.game, force.tree.roster, force.id, option.key, choose=True
                )
                return settled(self.game, roster).node(unit_id)
        return None

    def _factions(self, faction: str, home: Catalogue) -> Iterable[Catalogue]:
        named = self.prices.catalogues_named(faction) if faction else []
        playable = self.game.playable
        chosen = [each for each in playable if each.key in named]
        return chosen or sorted(playable, key=lambda each: each.key != home.key)

    def _forces_of(self, faction: FactionData) -> list[Node]:
        if faction.key not in self._forces:
            level, found = [settled(self.game, Roster()).root], []
            for _ in range(_FORCE_DEPTH):
                level = [force for parent in level for force in self._inside(parent, faction)]
                found += level
            self._forces[faction.key] = found
        return self._forces[faction.key]

    def _inside(self, parent: Node, faction: FactionData) -> Iterator[Node]:
        for offer in forces_on_offer(parent, faction):
            roster, force_id = add_force(
                self.game, parent.tree.roster, faction.key, offer.option.key, parent.id or None
            )
            yield settled(self.game, roster).node(force_id)

    def _choose(self, parent: Node, option: Option) -> Node:
        """Take it instead of the default of its group, where that has one."""
        if not any(child.option.key == option.key for child in parent.children):
            group = next((group.key for group in option.groups if _is_a_pick(group)), "")
            roster = pick(self.game, parent.tree.roster, parent.id, group, option.key)
            parent = settled(self.game, roster).node(parent.id)
        return next(child for child in parent.children if child.option.key == option.key)


def _is_a_pick(group: Option) -> bool:
    return any(limit.value == 1 for limit in group.constraints)


def _price(unit: Node, cost_type: str) -> Decimal:
    return unit.tree.total(unit).get(cost_type, ZERO) / unit.number
