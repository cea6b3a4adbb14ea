"""Which price a row of a sheet means. Where there is doubt, it means none."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from functools import cache, cached_property
from itertools import islice
from typing import Any

from rules.engine.editing import NameIndex, suggest_names
from rules.engine.model import fold, plain
from rules.errors import Refusal
from rules.translation import gettext as _
from units.prices.figures import Figure, figures_in_logic
from units.prices.picker import Picker, Total
from units.prices.prices import TRAIL, Spot
from units.prices.reader import Row

_SHOWN = 5
_TEXTS = ("name", "unit", "faction", "rating")
_SEPARATOR = re.compile(r"\s*[›>:/]\s*|\s+[-–—]\s+")
_WORD = re.compile(r"\w+")
_STEP_KEY = re.compile(r"(.+)#(\d{1,6})")


class Unmatched(Exception):
    def __init__(self, message: str, nearest: Sequence[str] = (), kind: str = "unmatched") -> None:
        super().__init__(message)
        self.nearest, self.kind = list(nearest), kind


def _ambiguous(message: str, names: Sequence[str]) -> Unmatched:
    left = len(names) - _SHOWN
    more = [_("and %(number)d more") % {"number": left}] if left > 0 else []
    return Unmatched(message, [*names[:_SHOWN], *more], "ambiguous")


def _full_title(spot: Spot) -> str:
    return f"{spot.catalogue.name}{TRAIL}{spot.title}"


def _not_in_faction(spot: Spot, row: Row) -> Unmatched:
    message = _("%(faction)s has nothing of this name.") % {"faction": row.faction}
    return Unmatched(message, [_full_title(spot)])


class Finder:
    def __init__(self, picker: Picker) -> None:
        self.prices = picker.prices
        self._total = cache(picker.total)  # A sheet may name one unit any number of times.

    def find(self, row: Row, cost_type: str, value: Decimal) -> Figure | Total:
        try:
            return self._find(row, cost_type, value)
        except Unmatched:
            texts: dict[str, Any] = {name: getattr(row, name).strip(" .*") for name in _TEXTS}
            if (tidied := replace(row, **texts)) != row:
                with suppress(Unmatched):
                    return self._find(tidied, cost_type, value)
            raise
        except Refusal as refusal:  # The engine cannot build this one unit.
            raise Unmatched(refusal.message) from None

    def _find(self, row: Row, cost_type: str, value: Decimal) -> Figure | Total:
        spot, step = self._by_key(row)
        if spot is None:
            row = self._understood(row)
            spot = self._as_downloaded(row) or self._by_name(row, cost_type)
        if step is not None or row.when:
            return self._in_logic(spot, row, cost_type, step)
        is_total = self._means_a_total(spot, row, cost_type, value)
        if is_total and (total := self._offered(spot, row, cost_type)):
            if value < 0 <= total.price:
                raise Unmatched(_("A unit cannot cost less than nothing."))
            self._refuse_a_models_price(total, value)
            return total
        return self._figure(spot, row, cost_type)

    def _offered(self, spot: Spot, row: Row, cost_type: str) -> Total | None:
        rating = self.prices.rating_keys.get(fold(row.rating), row.rating)
        if row.rating and spot.ratings and rating not in spot.ratings:
            raise self._no_such_rating(spot, row, spot.ratings)
        if total := self._total(spot, cost_type, row.faction, rating):
            return total
        elsewhere = self._total(spot, cost_type, "", rating)
        if elsewhere and spot.catalogue.key not in self.prices.catalogues_named(row.faction):
            raise _not_in_faction(spot, row)
        return elsewhere

    def _by_key(self, row: Row) -> tuple[Spot | None, int | None]:
        address, step = row.key, None
        if address not in self.prices.at and (found := _STEP_KEY.fullmatch(address)):
            address, step = found[1], int(found[2])
        spot = self.prices.at.get(address) or self.prices.by_address.get(fold(address))
        # A row that was copied and given another name is meant for that name.
        named = self._named(row)
        if spot and named and spot not in named and fold(spot.name) != fold(row.name):
            return None, None
        return spot, step

    def _means_a_total(self, spot: Spot, row: Row, cost_type: str, value: Decimal) -> bool:
        """A unit's name does, unless the row is a download's and the unit has a cost of its own."""
        rating = self.prices.rating_keys.get(fold(row.rating), row.rating)
        own = spot.costs(cost_type).get(rating)
        if row.is_itemised and own and (own.value or not value):
            return False
        choices = spot.choices() if row.rating else ()
        if spot.is_unit or any(fold(choice.name) == fold(row.rating) for choice in choices):
            return True
        return not spot.is_priced(cost_type) and bool(spot.priced_musts(cost_type))

    def _refuse_a_models_price(self, total: Total, value: Decimal) -> None:
        """Beside the name of a unit that is paid for by the model, a value may be for one."""
        number = sum(number for _model, number in total.models)
        facts = {"value": plain(value), "number": number, "price": plain(total.price)}
        if number > 1 and 0 < value * Decimal(number).sqrt() < total.price:
            models = [model for model, _number in total.models]
            message = _(
                "%(value)s looks like the price of one model: the unit has %(number)d, and costs "
                "%(price)s. Give the price of the whole unit, or name the model."
            )
        elif value and not total.price:
            choices = (c for c in total.spot.choices() if c.actual.entry.type == "model")
            models = [model for model in choices if model.is_priced(total.cost_type)]
            message = _("It starts with no models, and is paid for by the model. Name the model.")
        else:
            return
        rating = f" ({self.prices.name_of(total.rating)})" if total.rating else ""
        if names := [f"{total.spot.name}{TRAIL}{model.name}{rating}" for model in models]:
            raise _ambiguous(message % facts, list(dict.fromkeys(names)))

    def _named(self, row: Row) -> list[Spot]:
        return self.prices.by_name.find(row.name)

    @cached_property
    def _distinct_names(self) -> NameIndex[str]:
        return NameIndex(self.prices.by_name.names)

    def _suggest(self, name: str) -> list[str]:
        """Return the name most like this one, then up to three that have all its words and more."""
        names, words = self._distinct_names, set(_WORD.findall(fold(name)))
        containing = names.filter(name, typos=False) if words else []
        longer = (each for each in containing if words < set(_WORD.findall(fold(each))))
        return list(dict.fromkeys([*names.suggest(name, min_likeness=0), *islice(longer, 3)]))

    def _understood(self, row: Row) -> Row:
        if not row.name:
            raise Unmatched(_("It has no name, and no key that the game knows."))
        readings = list(self._readings(row))
        for reading in readings:
            if self._named(reading):
                return reading
        rated = (each.name for each in readings if fold(each.rating) in self.prices.rating_keys)
        raise Unmatched(_("Nothing has this name."), self._suggest(next(rated, row.name)))

    def _readings(self, row: Row) -> Iterator[Row]:
        """A name may carry its rating and its unit: “LMG Squad: Rifleman (Regular)”."""
        rows = [row]
        if not row.rating and (bracketed := re.fullmatch(r"(.+)\((.+)\)", row.name[:200])):
            rows.append(replace(row, name=bracketed[1], rating=bracketed[2]))
        name = fold(row.name)
        for word in () if row.rating else self.prices.rating_keys:
            for rest in (name.removeprefix(f"{word} "), name.removesuffix(f" {word}")):
                rows += [replace(row, name=rest.strip(" ,-"), rating=word)] if rest != name else []
        yield from rows
        for each in () if row.unit else rows:
            for cut in _SEPARATOR.finditer(each.name[:200]):
                unit, rest = each.name[: cut.start()], each.name[cut.end() :]
                faction, _, inner = unit.partition(TRAIL)
                if inner and self.prices.catalogues_named(faction):  # As the preview suggests it.
                    yield replace(each, faction=faction, unit=inner, name=rest)
                yield replace(each, unit=unit, name=rest)

    def _as_downloaded(self, row: Row) -> Spot | None:
        """A download that has lost its keys still names most entries exactly."""
        place = fold(row.faction), fold(row.unit), fold(row.name)
        found = [
            spot
            for spot in (self._named(row) if row.is_itemised else ())
            if (spot.entry.costs or row.when or not spot.target)
            and place == (fold(spot.catalogue.name), fold(spot.within), fold(spot.name))
        ]
        return found[0] if len(found) == 1 else None

    def _by_name(self, row: Row, cost_type: str) -> Spot:
        spots = self._in_faction(self._in_unit(self._named(row), row), row)
        if not row.unit:
            spots = self._units_among(spots, row, cost_type) or spots
        spots = self._written_on(spots, cost_type)
        if rating := self.prices.rating_keys.get(fold(row.rating)):
            spots = [spot for spot in spots if rating in spot.ratings] or spots
        # A free option does not rival a priced namesake.
        spots = [spot for spot in spots if spot.costs_something(cost_type)] or spots
        if fold(row.unit) == fold(row.name):
            spots = [spot for spot in spots if spot.parent] or spots
        if len(spots) > 1:
            message = _("More than one entry has this name. Give its faction, unit or key.")
            titles = Counter(map(_full_title, spots))
            keys = [f" [{spot.address}]" if titles[_full_title(spot)] > 1 else "" for spot in spots]
            raise _ambiguous(
                message, [_full_title(s) + k for s, k in zip(spots, keys, strict=True)]
            )
        return spots[0]

    def _units_among(self, spots: list[Spot], row: Row, cost_type: str) -> list[Spot]:
        """A bare name is that of what the picker offers, before any namesake inside a unit."""
        offers = [spot for spot in spots if spot.is_offered]
        # The picker shows a link by its target's name.
        offers = [spot for spot in offers if fold(spot.actual.name) == fold(row.name)] or offers
        sharing = {spot.actual for spot in offers if not spot.overrides(cost_type)}
        same = [s for s in spots if s.actual in sharing and not s.overrides(cost_type)]
        units = [spot for spot in spots if spot.is_unit]
        return list(dict.fromkeys(offers + same)) or units

    def _in_unit(self, spots: list[Spot], row: Row) -> list[Spot]:
        if not row.unit or fold(row.unit) == fold(row.name):
            return spots
        wanted = fold(row.unit)
        units = self.prices.by_name.find(row.unit)
        offered = {choice for unit in units for choice in unit.choices()}
        inside = [
            spot
            for spot in spots
            if spot in offered
            or wanted in (fold(spot.within), *(fold(each.name) for each in spot.holders))
        ]
        if inside:
            return inside
        if not units and (factions := self.prices.catalogues_named(row.unit)):
            return self._in_faction(spots, replace(row, faction=factions[0]))
        nearest = [_full_title(spots[0])] if units else self._suggest(row.unit)
        raise Unmatched(_("No unit called “%(unit)s” has it.") % {"unit": row.unit}, nearest)

    def _in_faction(self, spots: list[Spot], row: Row) -> list[Spot]:
        if not row.faction:
            return spots
        keys = self.prices.catalogues_named(row.faction)
        if not keys:
            names = [heading.name for heading in self.prices.game.headings.values()]
            nearest = suggest_names(row.faction, names, min_likeness=0)
            message = _("There is no faction “%(faction)s”.") % {"faction": row.faction}
            raise Unmatched(message, nearest)
        for wanted in (keys, {seen for key in keys for seen in self.prices.seen_by(key)}):
            if found := [spot for spot in spots if spot.catalogue.key in wanted]:
                return found
        raise _not_in_faction(spots[0], row)

    def _written_on(self, spots: list[Spot], cost_type: str) -> list[Spot]:
        """A link with no price of its own stands for its target, unless it was singled out."""
        sharing = defaultdict(list)
        for spot in spots:
            sharing[spot if spot.overrides(cost_type) else spot.actual].append(spot)
        found = []
        for target, (first, *others) in sharing.items():
            overridden = target.links and all(link.own(cost_type) for link in target.links)
            is_alone = not others and first is not target and len(target.links) > 1
            if is_alone and target.is_plain(cost_type):
                found.append(first)
            elif not (overridden and not target.parent and set(target.links) & set(spots)):
                found.append(target)
        return found

    def _in_logic(self, spot: Spot, row: Row, cost_type: str, step: int | None) -> Figure:
        figures = self._logic_of(spot, cost_type)
        found = [f for f in figures if f.spot is spot and f.step == step]
        # Logic that was edited since the download has its figures in other places.
        said = [f for f in figures if fold(f.when(self.prices)) == fold(row.when)]
        found = [figure for figure in found if figure in said or not row.when] or said
        if len(found) != 1:
            titles = [figure.title(self.prices) for figure in figures]
            message = _("Its logic has no one figure for this row. Download the sheet again.")
            raise Unmatched(message, titles[:_SHOWN])
        return found[0]

    def _logic_of(self, spot: Spot, cost_type: str) -> list[Figure]:
        holders = dict.fromkeys((spot.actual, spot))
        return [figure for holder in holders for figure in figures_in_logic(holder, cost_type)]

    def _figure(self, spot: Spot, row: Row, cost_type: str) -> Figure:
        written, logic = spot.costs(cost_type), self._logic_of(spot, cost_type)
        if row.rating:
            wanted = fold(_("if %(what)s") % {"what": row.rating}), fold(row.rating)
            if said := [figure for figure in logic if fold(figure.when(self.prices)) in wanted]:
                return said[-1]
            return Figure(spot, cost_type, self._rating(spot, row, cost_type))
        if not (spot.is_priced(cost_type) or (row.is_itemised and written)):
            # A cost on the entry itself would be paid on top of these, or be replaced by them.
            if musts := spot.priced_musts(cost_type):
                message = _("It is priced by what it must take. Name that.")
                raise _ambiguous(message, [f"{spot.name}{TRAIL}{each.name}" for each in musts])
            if figures := [figure for figure in logic if figure.cost(self.prices).value]:
                return self._only(figures)
        if len(written) > 1 and "" not in written:
            return self._only([Figure(spot, cost_type, rating) for rating in written])
        return Figure(spot, cost_type, "" if "" in written else next(iter(written), ""))

    def _only(self, figures: list[Figure]) -> Figure:
        if len(figures) > 1:
            message = _("It has several prices. Write which one is meant, in brackets.")
            raise _ambiguous(message, [figure.title(self.prices) for figure in figures])
        return figures[0]

    def _rating(self, spot: Spot, row: Row, cost_type: str) -> str:
        written = spot.costs(cost_type)
        rating = self.prices.rating_keys.get(fold(row.rating), "")
        usable = spot.ratings or (() if spot.is_unit else self.prices.rating_names)
        possible = [key for key in (*written, *usable) if key]
        if rating not in possible:
            raise self._no_such_rating(spot, row, possible)
        return "" if spot.ratings == (rating,) and rating not in written else rating

    def _no_such_rating(self, spot: Spot, row: Row, keys: Sequence[str]) -> Unmatched:
        titles = dict.fromkeys(f"{spot.title} ({self.prices.name_of(key)})" for key in keys)
        message = _("It has no rating “%(rating)s”.") % {"rating": row.rating}
        return Unmatched(message, list(titles)[:_SHOWN])
