"""What a sheet would change, and which of its rows cannot be used."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules.engine.model import plain
from rules.translation import gettext as _
from units.prices.figures import Figure, figures_in_logic
from units.prices.finding import Finder, Unmatched
from units.prices.picker import Picker, Total
from units.prices.planning import Claim, Line, plan
from units.prices.prices import PriceList
from units.prices.reader import Row, read_sheet


@dataclass(frozen=True, slots=True)
class Problem:
    where: str
    name: str
    kind: str  # unmatched, ambiguous or unreadable
    message: str
    nearest: tuple[str, ...] = ()


@dataclass(slots=True)
class Preview:
    lines: list[Line]
    problems: list[Problem]
    unread: list[str]

    @property
    def changes(self) -> list[Line]:
        return [line for line in self.lines if line.is_change]

    @property
    def unchanged(self) -> int:
        return len(self.lines) - len(self.changes)


def preview_sheet(data: bytes, prices: PriceList, faction: str = "") -> Preview:
    """`faction` is the one meant by rows that name none."""
    sheet, picker = read_sheet(data, prices), Picker(prices)
    finder = Finder(picker)
    problems = [_problem(row, "unreadable", row.fault) for row in sheet.rows if row.fault]
    claims: defaultdict[Figure | Total, list[Claim]] = defaultdict(list)
    for row in (row for row in sheet.rows if not row.fault):
        for (cost_type, rating), value in row.prices.items():
            asked = replace(row, rating=rating or row.rating, faction=row.faction or faction)
            try:
                subject = finder.find(asked, cost_type, value)
            except Unmatched as why:
                problems.append(_problem(row, why.kind, str(why), *why.nearest))
            else:
                claims[subject].append(Claim(asked, subject, value))
    agreed = []
    for same in claims.values():
        disputes = list(_disputes(same, prices))
        problems += disputes
        agreed += [] if disputes else same[:1]
    lines, unmet = plan(agreed, picker)
    message = _("Its logic, or another row, gives it another price. Edit it in the admin.")
    rows = (same.row for claim in unmet for same in claims[claim.subject])
    problems += [_problem(row, "ambiguous", message) for row in rows]
    order = {row.where: at for at, row in enumerate(sheet.rows)}
    problems = sorted(dict.fromkeys(problems), key=lambda problem: order[problem.where])
    return Preview(lines, problems, list(dict.fromkeys(sheet.unread)))


def _problem(row: Row, kind: str, message: str, *nearest: str) -> Problem:
    return Problem(row.where, row.name, kind, message, nearest)


def _disputes(claims: list[Claim], prices: PriceList) -> Iterator[Problem]:
    rivals = {claim.value: claim.row for claim in reversed(claims)}
    for claim in claims if len(rivals) > 1 else ():
        value, other = next(rival for rival in rivals.items() if rival[0] != claim.value)
        message = _("%(row)s gives %(value)s for the same price. Keep one of them.")
        facts = {"row": other.where, "value": plain(value)}
        yield _problem(claim.row, "ambiguous", message % facts, claim.subject.title(prices))


def carried_over(lines: list[Line], prices: PriceList) -> tuple[list[Line], list[Line]]:
    """The same rows' lines in another version of the game, and the lines that it cannot have."""
    picker, claims = Picker(prices), {}
    for line in lines:
        if subject := _counterpart(line.claim.subject, picker):
            claims[replace(line.claim, subject=subject)] = line
    carried, _unmet = plan(list(claims), picker)
    kept = {claims[line.claim].claim for line in carried}
    return carried, [line for line in lines if line.claim not in kept]


def _counterpart(subject: Figure | Total, picker: Picker) -> Figure | Total | None:
    spot = picker.prices.at.get(subject.spot.address)
    if spot is None or subject.cost_type not in picker.prices.game.cost_types:
        return None
    if isinstance(subject, Total):
        return picker.total(spot, subject.cost_type, subject.faction, subject.rating)
    figure = replace(subject, spot=spot)
    if subject.step is None:
        return figure
    same = (f for f in figures_in_logic(spot, subject.cost_type) if f.is_like(subject))
    return min(same, key=lambda other: other != figure, default=None)
