"""Write a game's prices as the rows of a sheet."""

from collections.abc import Iterator

from rules.engine.model import LINK
from units.formats.files.cells import Cell
from units.prices.figures import find_modifier_figures
from units.prices.price_list import EntryLocation, PriceList


def build_sheet_rows(prices: PriceList, faction: str = "") -> list[list[Cell]]:
    """Return the header, and a row for each entry, rating and modifier.

    A faction's sheet also has what that faction uses from other catalogues.
    """
    wanted = _find_locations_used_by(prices, faction) if faction else None
    locations = [each for each in prices.priceable if wanted is None or each in wanted]
    used = {cost.type for each in locations for cost in each.entry.costs if cost.value}
    names = prices.game.cost_names
    types = [key for key in dict.fromkeys((prices.main_cost_type, *names)) if key in names]
    types = types[:1] + [key for key in types[1:] if key in used]
    heading: list[Cell] = ["Faction", "Unit", "Name", "Rating", *map(names.__getitem__, types)]
    rows = [row for each in locations for row in _build_entry_rows(prices, each, types)]
    return [[*heading, "When", "Sample", "Key"], *rows]


def _build_entry_rows(
    prices: PriceList, location: EntryLocation, types: list[str]
) -> Iterator[list[Cell]]:
    entry = location.entry
    names = [location.catalogue.name, location.parent_title, location.name]
    ratings = [cost.rating for cost in entry.costs] or ([] if entry.type == LINK else [""])
    for rating in dict.fromkeys(ratings):
        costs = [location.own_costs(key).get(rating) for key in types]
        values = (cost.value if cost else "" for cost in costs)
        sample = "yes" if any(cost and cost.sample for cost in costs) else ""
        yield [*names, prices.rating_names.get(rating, ""), *values, "", sample, location.address]
    for figure in (figure for key in types for figure in find_modifier_figures(location, key)):
        values = (figure.cost(prices).value if key == figure.cost_type else "" for key in types)
        yield [
            *names,
            "",
            *values,
            figure.describe_when(prices),
            "",
            f"{location.address}#{figure.step}",
        ]


def _find_locations_used_by(prices: PriceList, faction: str) -> set[EntryLocation]:
    faction_data = prices.game.faction(faction)
    offered = {id(entry) for entry in faction_data.root.entry.entries} if faction_data else set()
    pending = [s for s in prices.locations if s.catalogue.key == faction or id(s.entry) in offered]
    found: set[EntryLocation] = set()
    while pending:
        if (location := pending.pop()) not in found:
            found.add(location)
            pending += [location.resolved, *location.children]
    return found
