"""Work out which figures to write so that each row of a sheet comes true.

Where one figure makes up a unit's price, no other unit pays it, and the change divides evenly, that
figure takes the change. It may be a cost or a modifier's operand. Otherwise the unit's own cost
takes the difference, and may go below zero. The engine then prices each unit with the whole sheet
applied, and a row that does not come out exactly is left out.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from rules.engine.model import ZERO, format_decimal
from rules.translation import gettext as _
from units.prices.figures import Price, StoredFigure
from units.prices.price_list import TRAIL, PriceList
from units.prices.reader import SheetRow
from units.prices.totals import UnitPricer, UnitTotal

_MAX_ROUNDS = 5  # One unit may be paid for inside another, whose price then has to be set again.


@dataclass(frozen=True, slots=True, eq=False)
class Claim:
    """A row's value, and the price that it is for."""

    row: SheetRow
    subject: StoredFigure | UnitTotal
    value: Decimal


@dataclass(frozen=True, slots=True)
class PriceLine:
    """One line of a preview: a claim, the old price, and the figures to write."""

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
        old, new = format_decimal(self.old), format_decimal(self.new)
        return f"{self.faction}: {self.name} {old} → {new} {self.cost_name}"


def plan_prices(claims: Sequence[Claim], pricer: UnitPricer) -> tuple[list[PriceLine], list[Claim]]:
    """Return a line for each claim that can be met, and the claims that cannot."""
    fixed = {
        claim: _plan_figure(claim, claim.subject, pricer.prices)
        for claim in claims
        if isinstance(claim.subject, StoredFigure)
    }
    totals = {claim: claim.subject for claim in claims if isinstance(claim.subject, UnitTotal)}
    while True:
        solved, missed = _solve_totals(totals, list(fixed.values()), pricer)
        if not missed:
            lines = fixed | solved
            return [lines[c] for c in claims if c in lines], [c for c in claims if c not in lines]
        totals = {claim: total for claim, total in totals.items() if claim not in missed}


def prices_of(lines: Iterable[PriceLine]) -> list[Price]:
    """Return the prices to write. A row's own figure wins over one that keeps a price as it is."""
    written = [line.prices for line in lines]
    ordered = [p for own in written for p in own[:-1]] + [p for own in written for p in own[-1:]]
    return list({(p.address, p.cost.type, p.cost.rating, p.step): p for p in ordered}.values())


def _solve_totals(
    totals: dict[Claim, UnitTotal], fixed: list[PriceLine], pricer: UnitPricer
) -> tuple[dict[Claim, PriceLine], set[Claim]]:
    """Shift figures until each unit has its claimed price. Return the lines, and the misses."""
    shifts: dict[Claim, Decimal] = {}
    for _round in range(_MAX_ROUNDS):
        taken = {line.claim.subject for line in fixed}
        lines = {}
        for claim in sorted(totals, key=lambda claim: -totals[claim].depth):
            free = [pair for pair in totals[claim].figures if pair[0] not in taken]
            lines[claim], figure = _plan_total(
                claim, totals[claim], shifts.get(claim), free, pricer.prices
            )
            taken.update([figure] if figure else ())
        written = prices_of([*fixed, *lines.values()]) if totals else []
        game = pricer.compile_with_prices(written) if written else None
        now = {c: total.price_in(game) if game else total.price for c, total in totals.items()}
        missed = {claim for claim in totals if now[claim] != claim.value}
        if not missed:
            break
        shifts |= {c: shifts.get(c, ZERO) + c.value - now[c] for c in missed}
    return lines, missed


def _plan_total(
    claim: Claim,
    total: UnitTotal,
    shift: Decimal | None,
    figures: list[tuple[StoredFigure, int]],
    prices: PriceList,
) -> tuple[PriceLine, StoredFigure | None]:
    """Return the line for a unit's price, and the figure that takes the change.

    `shift` is what that figure must add to the total. It is None while the total is right.
    """
    name, cost_name = total.title(prices), prices.game.cost_names[total.cost_type]
    old = total.price
    even = (pair for pair in figures if _can_divide_evenly(shift or ZERO, pair[1]))
    figure, times = next(even, (None, 1))
    if figure is None or (shift is None and not figure.cost(prices).sample):
        why = (_("through other rows"),) if old != claim.value else ()
        return PriceLine(claim, total.location.catalogue.name, name, cost_name, old, why, ()), None
    value = figure.cost(prices).value + (shift or ZERO) / times
    part = _plan_figure(Claim(claim.row, figure, value), figure, prices, pin=shift is not None)
    notes = part.notes
    is_own = figure.location.resolved is total.location.resolved
    if is_own and (part.old, part.new) == (old, claim.value):
        name = part.name
    elif part.old != part.new:
        how = _("its own cost: %(old)s → %(new)s") if is_own else _("%(part)s: %(old)s → %(new)s")
        how = _("%(times)d × %(part)s: %(old)s → %(new)s each") if times > 1 else how
        part_name = part.name.removeprefix(f"{total.location.resolved.title}{TRAIL}")
        params = {
            "times": times,
            "part": part_name,
            "old": format_decimal(part.old),
            "new": format_decimal(value),
        }
        notes = (how % params, *notes)
    return PriceLine(claim, part.faction, name, cost_name, old, notes, part.prices), figure


def _can_divide_evenly(shift: Decimal, times: int) -> bool:
    """Whether `shift` divides by `times` with no more decimal places than it has itself."""
    return times > 0 and shift.scaleb(len(format_decimal(shift).partition(".")[2])) % times == 0


def _plan_figure(
    claim: Claim, figure: StoredFigure, prices: PriceList, *, pin: bool = False
) -> PriceLine:
    """Return the line for one stored figure.

    With `pin`, an unchanged value is written too, because another row would move it.
    """
    location, cost_type, rating = figure.location, figure.cost_type, figure.rating
    old, own = figure.cost(prices), location.own_costs(cost_type)
    stays_sample = old.sample and claim.row.is_sample and claim.value == old.value
    written = [figure.to_price(claim.value, sample=stays_sample)]
    is_shared = location.target and location.target.own_costs(cost_type)
    if rating and rating not in own and "" not in own and not is_shared:
        # Otherwise the ratings that have no price of their own could take this one.
        usual = prices.cost_at(location, cost_type, "")
        written.insert(
            0, StoredFigure(location, cost_type).to_price(usual.value, sample=usual.sample)
        )
    notes = []
    if old.sample != stays_sample:
        notes.append(_("no longer a sample"))
    faction = claim.row.faction
    if faction and location.catalogue.key not in prices.find_catalogue_keys(faction):
        notes.append(_("in every faction that has it"))
    if figure.step is None and location.has_cost_modifiers(cost_type):
        notes.append(_("its logic may change this price"))
    is_change = claim.value != old.value or old.sample != stays_sample
    return PriceLine(
        claim,
        location.catalogue.name,
        figure.title(prices),
        prices.game.cost_names[cost_type],
        old.value,
        tuple(notes),
        tuple(written) if is_change or pin else (),
    )
