"""A game's prices as the rows of a sheet."""

from collections.abc import Iterator

from rules.engine.model import LINK
from units.prices.cells import Cell
from units.prices.figures import figures_in_logic
from units.prices.prices import PriceList, Spot


def sheet_rows(prices: PriceList, faction: str = "") -> list[list[Cell]]:
    """A row for each entry, rating and modifier. A faction's has what it uses of others too."""
    wanted = _used_by(prices, faction) if faction else None
    spots = [spot for spot in prices.priceable if wanted is None or spot in wanted]
    used = {cost.type for spot in spots for cost in spot.entry.costs if cost.value}
    names = prices.game.cost_names
    types = [key for key in dict.fromkeys((prices.main_cost_type, *names)) if key in names]
    types = types[:1] + [key for key in types[1:] if key in used]
    heading: list[Cell] = ["Faction", "Unit", "Name", "Rating", *map(names.__getitem__, types)]
    rows = [row for spot in spots for row in _rows(prices, spot, types)]
    return [[*heading, "When", "Sample", "Key"], *rows]


def _rows(prices: PriceList, spot: Spot, types: list[str]) -> Iterator[list[Cell]]:
    entry = spot.entry
    names = [spot.catalogue.name, spot.within, spot.name]
    ratings = [cost.rating for cost in entry.costs] or ([] if entry.type == LINK else [""])
    for rating in dict.fromkeys(ratings):
        costs = [spot.own(key).get(rating) for key in types]
        values = (cost.value if cost else "" for cost in costs)
        sample = "yes" if any(cost and cost.sample for cost in costs) else ""
        yield [*names, prices.rating_names.get(rating, ""), *values, "", sample, spot.address]
    for figure in (figure for key in types for figure in figures_in_logic(spot, key)):
        values = (figure.cost(prices).value if key == figure.cost_type else "" for key in types)
        yield [*names, "", *values, figure.when(prices), "", f"{spot.address}#{figure.step}"]


def _used_by(prices: PriceList, faction: str) -> set[Spot]:
    viewer = prices.game.faction(faction)
    offered = {id(entry) for entry in viewer.root.entry.entries} if viewer else set()
    pending = [s for s in prices.spots if s.catalogue.key == faction or id(s.entry) in offered]
    found: set[Spot] = set()
    while pending:
        if (spot := pending.pop()) not in found:
            found.add(spot)
            pending += [spot.actual, *spot.children]
    return found
