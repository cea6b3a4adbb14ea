"""What a sheet would change, and which of its rows cannot be used."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from decimal import Decimal

from rules.engine.data import Cost, plain
from units.formats.sheets.finding import Finder, Unmatched
from units.formats.sheets.prices import Price, PriceList, Spot
from units.formats.sheets.reader import Row, read_sheet


@dataclass(frozen=True, slots=True)
class Line:
    """One figure of the sheet, and the price that it is for."""

    where: str
    faction: str
    name: str
    cost_name: str
    old: Decimal
    new: Decimal
    clears_sample: bool
    has_logic: bool  # The entry's logic may change this price in a list.
    prices: tuple[Price, ...]  # What is written to make it so.

    @property
    def is_change(self) -> bool:
        return self.old != self.new or self.clears_sample

    def __str__(self) -> str:
        return f"{self.faction}: {self.name} {plain(self.old)} → {plain(self.new)} {self.cost_name}"


@dataclass(frozen=True, slots=True)
class Problem:
    where: str
    name: str
    kind: str  # unmatched, ambiguous or unreadable
    message: str
    nearest: tuple[str, ...] = ()


@dataclass(slots=True)
class Preview:
    lines: list[Line] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)

    @property
    def changes(self) -> list[Line]:
        return [line for line in self.lines if line.is_change]

    @property
    def unchanged(self) -> int:
        return len(self.lines) - len(self.changes)


def preview_sheet(data: bytes, prices: PriceList, faction: str = "") -> Preview:
    """`faction` is the one meant by rows that name none."""
    sheet, finder = read_sheet(data, prices), Finder(prices)
    problems: defaultdict[str, list[Problem]] = defaultdict(list)
    claims: defaultdict[tuple[Spot, str, str], list[tuple[Row, Decimal]]] = defaultdict(list)
    for row in sheet.rows:
        if row.fault:
            problems[row.where].append(Problem(row.where, row.name, "unreadable", row.fault))
            continue
        for (cost_type, rating), value in row.prices.items():
            asked = replace(row, rating=rating or row.rating, faction=row.faction or faction)
            try:
                spot, rating = finder.find(asked, cost_type, value)
            except Unmatched as why:
                problem = Problem(row.where, row.name, why.kind, str(why), tuple(why.nearest))
                problems[row.where].append(problem)
            else:
                claims[spot, cost_type, rating].append((row, value))
    lines = []
    for place, rows in claims.items():
        line = _line(prices, *place, *rows[0])
        rivals = {value: row for row, value in reversed(rows)}
        if len(rivals) == 1:
            lines.append(line)
            continue
        for row, value in rows:
            figure, other = next(rival for rival in rivals.items() if rival[0] != value)
            message = f"{other.where} gives {plain(figure)} for the same price. Keep one of them."
            problem = Problem(row.where, row.name, "ambiguous", message, (line.name,))
            problems[row.where].append(problem)
    in_order = dict.fromkeys(each for row in sheet.rows for each in problems.get(row.where, ()))
    return Preview(lines, list(in_order), list(dict.fromkeys(sheet.unread)))


def _line(
    prices: PriceList, spot: Spot, cost_type: str, rating: str, row: Row, value: Decimal
) -> Line:
    old, own = prices.cost_at(spot, cost_type, rating), spot.own(cost_type)
    stays_sample = old.sample and row.is_sample and value == old.value
    costs = [Cost(cost_type, value, rating, stays_sample)]
    if value == old.value and stays_sample == old.sample and rating not in own:
        costs = []
    elif rating and rating not in own and "" not in own:
        # Otherwise the ratings that have no price of their own could take this one.
        usual = prices.cost_at(spot, cost_type, "")
        costs.insert(0, Cost(cost_type, usual.value, "", usual.sample))
    return Line(
        row.where,
        spot.catalogue.name,
        f"{spot.title} ({prices.rating_names[rating]})" if rating else spot.title,
        prices.game.cost_names[cost_type],
        old.value,
        value,
        old.sample and not stays_sample,
        spot.has_logic(cost_type),
        tuple(Price(spot.catalogue.key, spot.address, cost) for cost in costs),
    )


def prices_of(lines: list[Line]) -> list[Price]:
    """What to write. A figure of the sheet comes before one that only keeps things as they are."""
    ordered = [p for line in lines for p in line.prices[:-1]]
    ordered += [p for line in lines for p in line.prices[-1:]]
    return list({(p.address, p.cost.type, p.cost.rating): p for p in ordered}.values())
