"""What to write so that each row of a sheet comes true. The engine checks every unit's price."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from rules.engine.model import ZERO, plain
from rules.translation import gettext as _
from units.prices.figures import Figure, Price
from units.prices.picker import Picker, Total
from units.prices.prices import TRAIL, PriceList
from units.prices.reader import Row

_ROUNDS = 5  # One unit may be paid for inside another, whose price then has to be set again.


@dataclass(frozen=True, slots=True, eq=False)
class Claim:
    """A row's value, and the price that it is for."""

    row: Row
    subject: Figure | Total
    value: Decimal


@dataclass(frozen=True, slots=True)
class Line:
    claim: Claim
    faction: str
    name: str
    cost_name: str
    old: Decimal
    notes: tuple[str, ...]
    prices: tuple[Price, ...]  # What is written to make it so. The row's own figure is last.

    @property
    def is_change(self) -> bool:
        return bool(self.prices) or self.old != self.new

    @property
    def new(self) -> Decimal:
        return self.claim.value

    def __str__(self) -> str:
        return f"{self.faction}: {self.name} {plain(self.old)} → {plain(self.new)} {self.cost_name}"


def plan(claims: Sequence[Claim], picker: Picker) -> tuple[list[Line], list[Claim]]:
    """A line for each claim that can be met, and the claims that cannot."""
    fixed = {
        claim: _figure_line(claim, claim.subject, picker.prices)
        for claim in claims
        if isinstance(claim.subject, Figure)
    }
    totals = {claim: claim.subject for claim in claims if isinstance(claim.subject, Total)}
    while True:
        solved, missed = _solve(totals, list(fixed.values()), picker)
        if not missed:
            lines = fixed | solved
            return [lines[c] for c in claims if c in lines], [c for c in claims if c not in lines]
        totals = {claim: total for claim, total in totals.items() if claim not in missed}


def prices_of(lines: Iterable[Line]) -> list[Price]:
    """What to write. A figure of the sheet comes before one that only keeps things as they are."""
    written = [line.prices for line in lines]
    ordered = [p for own in written for p in own[:-1]] + [p for own in written for p in own[-1:]]
    return list({(p.address, p.cost.type, p.cost.rating, p.step): p for p in ordered}.values())


def _solve(
    totals: dict[Claim, Total], fixed: list[Line], picker: Picker
) -> tuple[dict[Claim, Line], set[Claim]]:
    shifts: dict[Claim, Decimal] = {}
    for _round in range(_ROUNDS):
        taken = {line.claim.subject for line in fixed}
        lines = {}
        for claim in sorted(totals, key=lambda claim: -totals[claim].depth):
            free = [pair for pair in totals[claim].figures if pair[0] not in taken]
            lines[claim], figure = _total_line(
                claim, totals[claim], shifts.get(claim), free, picker.prices
            )
            taken.update([figure] if figure else ())
        written = prices_of([*fixed, *lines.values()]) if totals else []
        game = picker.game_with(written) if written else None
        now = {c: total.price_in(game) if game else total.price for c, total in totals.items()}
        missed = {claim for claim in totals if now[claim] != claim.value}
        if not missed:
            break
        shifts |= {c: shifts.get(c, ZERO) + c.value - now[c] for c in missed}
    return lines, missed


def _total_line(
    claim: Claim,
    total: Total,
    shift: Decimal | None,
    figures: list[tuple[Figure, int]],
    prices: PriceList,
) -> tuple[Line, Figure | None]:
    """`shift` is what its figure must add to the total; None while the total is right."""
    name, cost_name = total.title(prices), prices.game.cost_names[total.cost_type]
    old = total.price
    even = (pair for pair in figures if _divides(shift or ZERO, pair[1]))
    figure, times = next(even, (None, 1))
    if figure is None or (shift is None and not figure.cost(prices).sample):
        why = (_("through other rows"),) if old != claim.value else ()
        return Line(claim, total.spot.catalogue.name, name, cost_name, old, why, ()), None
    value = figure.cost(prices).value + (shift or ZERO) / times
    part = _figure_line(Claim(claim.row, figure, value), figure, prices, pin=shift is not None)
    notes = part.notes
    is_own = figure.spot.actual is total.spot.actual
    if is_own and (part.old, part.new) == (old, claim.value):
        name = part.name
    elif part.old != part.new:
        how = _("its own cost: %(old)s → %(new)s") if is_own else _("%(part)s: %(old)s → %(new)s")
        how = _("%(times)d × %(part)s: %(old)s → %(new)s each") if times > 1 else how
        part_name = part.name.removeprefix(f"{total.spot.actual.title}{TRAIL}")
        facts = {"times": times, "part": part_name, "old": plain(part.old), "new": plain(value)}
        notes = (how % facts, *notes)
    return Line(claim, part.faction, name, cost_name, old, notes, part.prices), figure


def _divides(shift: Decimal, times: int) -> bool:
    """Whether that many can share it with no finer fraction than it has itself."""
    return times > 0 and shift.scaleb(len(plain(shift).partition(".")[2])) % times == 0


def _figure_line(claim: Claim, figure: Figure, prices: PriceList, *, pin: bool = False) -> Line:
    """With `pin`, an unchanged value is written too, as another row would move it."""
    spot, cost_type, rating = figure.spot, figure.cost_type, figure.rating
    old, own = figure.cost(prices), spot.own(cost_type)
    stays_sample = old.sample and claim.row.is_sample and claim.value == old.value
    written = [figure.priced(claim.value, sample=stays_sample)]
    if rating and rating not in own and "" not in own:
        # Otherwise the ratings that have no price of their own could take this one.
        usual = prices.cost_at(spot, cost_type, "")
        written.insert(0, Figure(spot, cost_type).priced(usual.value, sample=usual.sample))
    notes = []
    if old.sample != stays_sample:
        notes.append(_("no longer a sample"))
    if claim.row.faction and spot.catalogue.key not in prices.catalogues_named(claim.row.faction):
        notes.append(_("in every faction that has it"))
    if figure.step is None and spot.has_logic(cost_type):
        notes.append(_("its logic may change this price"))
    is_change = claim.value != old.value or old.sample != stays_sample
    return Line(
        claim,
        spot.catalogue.name,
        figure.title(prices),
        prices.game.cost_names[cost_type],
        old.value,
        tuple(notes),
        tuple(written) if is_change or pin else (),
    )
