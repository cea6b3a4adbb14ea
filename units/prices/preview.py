"""Preview a sheet: what it would change, and which of its rows cannot be used."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules.engine.model import format_decimal
from rules.translation import gettext as _
from units.prices.figures import StoredFigure, find_modifier_figures
from units.prices.lookup import PriceLookup, UnusableRow
from units.prices.planning import Claim, PriceLine, plan_prices
from units.prices.price_list import PriceList
from units.prices.reader import SheetRow, read_sheet
from units.prices.totals import UnitPricer, UnitTotal


@dataclass(frozen=True, slots=True)
class Problem:
    """A row that is left out, and why."""

    where: str
    name: str
    kind: str  # unmatched, ambiguous or unreadable
    message: str
    nearest: tuple[str, ...] = ()


@dataclass(slots=True)
class Preview:
    """A sheet's planned lines, its unusable rows, and the columns and worksheets left unread."""

    lines: list[PriceLine]
    problems: list[Problem]
    unread: list[str]

    @property
    def changes(self) -> list[PriceLine]:
        return [line for line in self.lines if line.is_change]

    @property
    def unchanged(self) -> int:
        return len(self.lines) - len(self.changes)


def preview_sheet(data: bytes, prices: PriceList, faction: str = "") -> Preview:
    """Read a sheet and plan its changes. `faction` stands for rows that name none."""
    sheet, pricer = read_sheet(data, prices), UnitPricer(prices)
    lookup = PriceLookup(pricer)
    problems = [_build_problem(row, "unreadable", row.fault) for row in sheet.rows if row.fault]
    claims: defaultdict[StoredFigure | UnitTotal, list[Claim]] = defaultdict(list)
    for row in (row for row in sheet.rows if not row.fault):
        for (cost_type, rating), value in row.prices.items():
            asked = replace(row, rating=rating or row.rating, faction=row.faction or faction)
            try:
                subject = lookup.find(asked, cost_type, value)
            except UnusableRow as error:
                problems.append(_build_problem(row, error.kind, str(error), *error.nearest))
            else:
                claims[subject].append(Claim(asked, subject, value))
    agreed = []
    for same in claims.values():
        conflicts = list(_find_conflicts(same, prices))
        problems += conflicts
        agreed += [] if conflicts else same[:1]
    lines, unmet = plan_prices(agreed, pricer)
    message = _("Its logic, or another row, gives it another price. Edit it in the admin.")
    rows = (same.row for claim in unmet for same in claims[claim.subject])
    problems += [_build_problem(row, "ambiguous", message) for row in rows]
    order = {row.where: at for at, row in enumerate(sheet.rows)}
    problems = sorted(dict.fromkeys(problems), key=lambda problem: order[problem.where])
    return Preview(lines, problems, list(dict.fromkeys(sheet.unread)))


def _build_problem(row: SheetRow, kind: str, message: str, *nearest: str) -> Problem:
    return Problem(row.where, row.name, kind, message, nearest)


def _find_conflicts(claims: list[Claim], prices: PriceList) -> Iterator[Problem]:
    """Yield a problem for each claim on one price, if their values differ."""
    rivals = {claim.value: claim.row for claim in reversed(claims)}
    for claim in claims if len(rivals) > 1 else ():
        value, other = next(rival for rival in rivals.items() if rival[0] != claim.value)
        message = _("%(row)s gives %(value)s for the same price. Keep one of them.")
        params = {"row": other.where, "value": format_decimal(value)}
        yield _build_problem(claim.row, "ambiguous", message % params, claim.subject.title(prices))


def carry_over_lines(
    lines: list[PriceLine], prices: PriceList
) -> tuple[list[PriceLine], list[PriceLine]]:
    """Plan the same rows in another version of the game. Return their lines, and those lost."""
    pricer, claims = UnitPricer(prices), {}
    for line in lines:
        if subject := _find_counterpart(line.claim.subject, pricer):
            claims[replace(line.claim, subject=subject)] = line
    carried, _unmet = plan_prices(list(claims), pricer)
    kept = {claims[line.claim].claim for line in carried}
    return carried, [line for line in lines if line.claim not in kept]


def _find_counterpart(
    subject: StoredFigure | UnitTotal, pricer: UnitPricer
) -> StoredFigure | UnitTotal | None:
    """Return the same figure or unit in the pricer's game, if it has one."""
    location = pricer.prices.by_address.get(subject.location.address)
    if location is None or subject.cost_type not in pricer.prices.game.cost_types:
        return None
    if isinstance(subject, UnitTotal):
        return pricer.price_unit(location, subject.cost_type, subject.faction, subject.rating)
    figure = replace(subject, location=location)
    if subject.step is None:
        return figure
    same = (f for f in find_modifier_figures(location, subject.cost_type) if f.is_like(subject))
    return min(same, key=lambda other: other != figure, default=None)
