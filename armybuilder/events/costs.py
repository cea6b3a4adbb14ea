"""The cost types that an event shows, and how each is spread over its lists."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import count
from statistics import fmean, median

from rules.engine.model import GameData

MAX_BINS = 11


@dataclass(frozen=True, slots=True)
class Bin:
    """The lists whose total is over `above`, up to and including `up_to`."""

    above: Decimal
    up_to: Decimal
    lists: int


@dataclass(frozen=True, slots=True)
class Spread:
    name: str
    lowest: float
    median: float
    mean: float
    highest: float
    bins: list[Bin]


def list_shown_costs(data: GameData) -> list[str]:
    """Return the names of the cost types that players can see, the main one first."""
    shown = (key for key, kind in data.cost_types.items() if not kind.is_never_shown)
    return [data.cost_names[key] for key in sorted(shown, key=lambda k: k != data.main_cost_type)]


def list_used_costs(data: GameData, totals: Sequence[Mapping[str, float]]) -> list[str]:
    """Return the main cost's name, then those of the others that some list has any of."""
    main = data.main_cost_name
    names = list_shown_costs(data)
    return [name for name in names if name == main or any(each.get(name) for each in totals)]


def spread_of(name: str, values: Sequence[float]) -> Spread:
    """Return the spread of one or more totals."""
    middle, mean = round(median(values), 2), round(fmean(values), 2)
    return Spread(name, min(values), middle, mean, max(values), _build_bins(values))


def _build_bins(values: Sequence[float]) -> list[Bin]:
    """Sort totals into bins of a round width.

    A bin includes its upper end, so a list at the points limit is apart from those over it.
    """
    exact = [Decimal(str(value)) for value in values]
    smallest = 0 if all(value % 1 == 0 for value in exact) else -1
    widths = (step * Decimal(10) ** power for power in count(smallest) for step in (1, 2, 5))
    width = next(
        w for w in widths if math.ceil(max(exact) / w) - math.ceil(min(exact) / w) < MAX_BINS
    )
    found = Counter(math.ceil(value / width) for value in exact)
    places = range(min(found), max(found) + 1)
    return [Bin((at - 1) * width, at * width, found[at]) for at in places]
