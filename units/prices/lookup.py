"""Look up the price that a row of a sheet means. A row that is in doubt means none."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from functools import cache, cached_property
from itertools import islice
from typing import Any

from rules.engine.model import NameIndex, fold, format_decimal, suggest_names
from rules.errors import Refusal
from rules.translation import gettext as _
from units.prices.figures import StoredFigure, find_modifier_figures
from units.prices.price_list import TRAIL, EntryLocation
from units.prices.reader import SheetRow
from units.prices.totals import UnitPricer, UnitTotal

_MAX_SHOWN = 5
_TEXTS = ("name", "unit", "faction", "rating")
_SEPARATOR = re.compile(r"\s*[›>:/]\s*|\s+[-–—]\s+")
_WORD = re.compile(r"\w+")
_STEP_KEY = re.compile(r"(.+)#(\d{1,6})")


class UnusableRow(Exception):
    """A row that fits no price, or several. `nearest` holds names to suggest instead."""

    def __init__(self, message: str, nearest: Sequence[str] = (), kind: str = "unmatched") -> None:
        super().__init__(message)
        self.nearest, self.kind = list(nearest), kind


def _ambiguity_error(message: str, names: Sequence[str]) -> UnusableRow:
    left = len(names) - _MAX_SHOWN
    more = [_("and %(number)d more") % {"number": left}] if left > 0 else []
    return UnusableRow(message, [*names[:_MAX_SHOWN], *more], "ambiguous")


def _full_title_of(location: EntryLocation) -> str:
    return f"{location.catalogue.name}{TRAIL}{location.title}"


def _wrong_faction_error(location: EntryLocation, row: SheetRow) -> UnusableRow:
    message = _("%(faction)s has nothing of this name.") % {"faction": row.faction}
    return UnusableRow(message, [_full_title_of(location)])


def _drop_overrides(locations: list[EntryLocation]) -> list[EntryLocation]:
    """Drop each unit's own price for a shared entry that is itself among `locations`."""
    shared = {each for each in locations if not each.target}
    return [e for e in locations if not (e.target and e.parent and e.resolved in shared)]


class PriceLookup:
    """Matches the rows of a sheet to a game's stored figures and unit totals."""

    def __init__(self, pricer: UnitPricer) -> None:
        self.prices = pricer.prices
        self._price_unit = cache(pricer.price_unit)  # A sheet may name one unit many times.

    def find(self, row: SheetRow, cost_type: str, value: Decimal) -> StoredFigure | UnitTotal:
        """Return the price that a row is for, or raise UnusableRow.

        A row that fits nothing is tried again without the dots and stars around its texts.
        """
        try:
            return self._find(row, cost_type, value)
        except UnusableRow:
            texts: dict[str, Any] = {name: getattr(row, name).strip(" .*") for name in _TEXTS}
            if (tidied := replace(row, **texts)) != row:
                with suppress(UnusableRow):
                    return self._find(tidied, cost_type, value)
            raise
        except Refusal as refusal:  # The engine cannot build this one unit.
            raise UnusableRow(refusal.message) from None

    def _find(self, row: SheetRow, cost_type: str, value: Decimal) -> StoredFigure | UnitTotal:
        location, step = self._find_by_key(row)
        if location is None:
            row = self._parse_name(row)
            location = self._find_by_download_columns(row) or self._find_by_name(row, cost_type)
        if step is not None or row.when:
            return self._find_modifier_figure(location, row, cost_type, step)
        is_total = self._is_for_total(location, row, cost_type, value)
        if is_total and (total := self._find_total(location, row, cost_type)):
            if value < 0 <= total.price:
                raise UnusableRow(_("A unit cannot cost less than nothing."))
            self._refuse_price_of_one_model(total, value)
            return total
        return self._find_figure(location, row, cost_type)

    def _find_total(
        self, location: EntryLocation, row: SheetRow, cost_type: str
    ) -> UnitTotal | None:
        """Return the unit's price in the picker, or None if no list can take it."""
        rating = self.prices.rating_keys.get(fold(row.rating), row.rating)
        if row.rating and location.ratings and rating not in location.ratings:
            raise self._unknown_rating_error(location, row, location.ratings)
        if total := self._price_unit(location, cost_type, row.faction, rating):
            return total
        elsewhere = self._price_unit(location, cost_type, "", rating)
        if elsewhere and location.catalogue.key not in self.prices.find_catalogue_keys(row.faction):
            raise _wrong_faction_error(location, row)
        return elsewhere

    def _find_by_key(self, row: SheetRow) -> tuple[EntryLocation | None, int | None]:
        """Return the location and the modifier's step that the row's Key cell names, if any."""
        address, step = row.key, None
        if address not in self.prices.by_address and (found := _STEP_KEY.fullmatch(address)):
            address, step = found[1], int(found[2])
        location = self.prices.find_address(address)
        # A row that was copied and given another name is meant for that name.
        named = self._find_namesakes(row)
        if location and named and location not in named and fold(location.name) != fold(row.name):
            return None, None
        return location, step

    def _is_for_total(
        self, location: EntryLocation, row: SheetRow, cost_type: str, value: Decimal
    ) -> bool:
        """Whether the row gives a whole unit's price, and not one stored figure.

        A unit's name does, unless the row is a download's and the unit has a cost of its own.
        """
        rating = self.prices.rating_keys.get(fold(row.rating), row.rating)
        own = location.costs(cost_type).get(rating)
        if row.is_itemised and own and (own.value or not value):
            return False
        choices = location.choices() if row.rating else ()
        if location.is_unit or any(fold(choice.name) == fold(row.rating) for choice in choices):
            return True
        is_priced = location.is_priced(cost_type)
        return not is_priced and bool(location.required_priced_children(cost_type))

    def _refuse_price_of_one_model(self, total: UnitTotal, value: Decimal) -> None:
        """Raise UnusableRow if the value beside a unit's name seems to be for one model."""
        number = sum(number for _model, number in total.models)
        params = {
            "value": format_decimal(value),
            "number": number,
            "price": format_decimal(total.price),
        }
        if number > 1 and 0 < value * Decimal(number).sqrt() < total.price:
            models = [model for model, _number in total.models]
            message = _(
                "%(value)s looks like the price of one model: the unit has %(number)d, and costs "
                "%(price)s. Give the price of the whole unit, or name the model."
            )
        elif value and not total.price:
            choices = (c for c in total.location.choices() if c.resolved.entry.type == "model")
            models = [model for model in choices if model.is_priced(total.cost_type)]
            message = _("It starts with no models, and is paid for by the model. Name the model.")
        else:
            return
        rating = f" ({self.prices.name_of(total.rating)})" if total.rating else ""
        if names := [f"{total.location.name}{TRAIL}{model.name}{rating}" for model in models]:
            raise _ambiguity_error(message % params, list(dict.fromkeys(names)))

    def _find_namesakes(self, row: SheetRow) -> list[EntryLocation]:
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

    def _parse_name(self, row: SheetRow) -> SheetRow:
        """Return the first reading of the row whose name the game has."""
        if not row.name:
            raise UnusableRow(_("It has no name, and no key that the game knows."))
        readings = list(self._list_readings(row))
        for reading in readings:
            if self._find_namesakes(reading):
                return reading
        rated = (each.name for each in readings if fold(each.rating) in self.prices.rating_keys)
        raise UnusableRow(_("Nothing has this name."), self._suggest(next(rated, row.name)))

    def _list_readings(self, row: SheetRow) -> Iterator[SheetRow]:
        """Yield each way to split a name such as “LMG Squad: Rifleman (Regular)” into columns."""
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
                # The preview suggests names in the form “Faction › Unit › Name”.
                if inner and self.prices.find_catalogue_keys(faction):
                    yield replace(each, faction=faction, unit=inner, name=rest)
                yield replace(each, unit=unit, name=rest)

    def _find_by_download_columns(self, row: SheetRow) -> EntryLocation | None:
        """Find the entry of a downloaded row that has lost its key, by faction, unit and name."""
        place = fold(row.faction), fold(row.unit), fold(row.name)
        found = [
            each
            for each in (self._find_namesakes(row) if row.is_itemised else ())
            if (each.entry.costs or row.when or not each.target)
            and place == (fold(each.catalogue.name), fold(each.parent_title), fold(each.name))
        ]
        return found[0] if len(found) == 1 else None

    def _find_by_name(self, row: SheetRow, cost_type: str) -> EntryLocation:
        locations = self._narrow_to_unit(self._find_namesakes(row), row)
        locations = self._narrow_to_faction(locations, row)
        if not row.unit:
            locations = self._prefer_offered(locations, row, cost_type) or locations
        locations = self._resolve_links(locations, cost_type)
        if rating := self.prices.rating_keys.get(fold(row.rating)):
            locations = [each for each in locations if rating in each.ratings] or locations
        # A free option does not rival a priced namesake.
        locations = [each for each in locations if each.has_any_price(cost_type)] or locations
        if fold(row.unit) == fold(row.name):
            locations = [each for each in locations if each.parent] or locations
        elif not (row.unit or row.faction):
            locations = _drop_overrides(locations)
        if len(locations) > 1:
            message = _("More than one entry has this name. Give its faction, unit or key.")
            titles = [_full_title_of(each) for each in locations]
            uses = Counter(titles)
            names = [
                title + (f" [{each.address}]" if uses[title] > 1 else "")
                for each, title in zip(locations, titles, strict=True)
            ]
            raise _ambiguity_error(message, names)
        return locations[0]

    def _prefer_offered(
        self, locations: list[EntryLocation], row: SheetRow, cost_type: str
    ) -> list[EntryLocation]:
        """Keep what the picker offers, which a bare name means before a namesake in a unit."""
        offers = [each for each in locations if each.is_offered]
        # The picker shows a link by its target's name.
        offers = [each for each in offers if fold(each.resolved.name) == fold(row.name)] or offers
        sharing = {each.resolved for each in offers if not each.has_own_price(cost_type)}
        same = [s for s in locations if s.resolved in sharing and not s.has_own_price(cost_type)]
        units = [each for each in locations if each.is_unit]
        return list(dict.fromkeys(offers + same)) or units

    def _narrow_to_unit(self, locations: list[EntryLocation], row: SheetRow) -> list[EntryLocation]:
        if not row.unit or fold(row.unit) == fold(row.name):
            return locations
        wanted = fold(row.unit)
        units = self.prices.by_name.find(row.unit)
        offered = {choice for unit in units for choice in unit.choices()}
        inside = [
            each
            for each in locations
            if each in offered
            or wanted in map(fold, (each.parent_title, *(above.name for above in each.ancestors)))
        ]
        if inside:
            return inside
        if not units and (factions := self.prices.find_catalogue_keys(row.unit)):
            return self._narrow_to_faction(locations, replace(row, faction=factions[0]))
        nearest = [_full_title_of(locations[0])] if units else self._suggest(row.unit)
        raise UnusableRow(_("No unit called “%(unit)s” has it.") % {"unit": row.unit}, nearest)

    def _narrow_to_faction(
        self, locations: list[EntryLocation], row: SheetRow
    ) -> list[EntryLocation]:
        if not row.faction:
            return locations
        keys = self.prices.find_catalogue_keys(row.faction)
        if not keys:
            names = [heading.name for heading in self.prices.game.headings.values()]
            nearest = suggest_names(row.faction, names, min_likeness=0)
            message = _("There is no faction “%(faction)s”.") % {"faction": row.faction}
            raise UnusableRow(message, nearest)
        visible = {seen for key in keys for seen in self.prices.catalogues_visible_to(key)}
        for wanted in (keys, visible):
            if found := [each for each in locations if each.catalogue.key in wanted]:
                return found
        raise _wrong_faction_error(locations[0], row)

    def _resolve_links(self, locations: list[EntryLocation], cost_type: str) -> list[EntryLocation]:
        """Replace each link that has no price by its target, unless the row singled it out."""
        sharing = defaultdict(list)
        for location in locations:
            holder = location if location.has_own_price(cost_type) else location.resolved
            sharing[holder].append(location)
        found = []
        for target, (first, *others) in sharing.items():
            overridden = target.links and all(link.own_costs(cost_type) for link in target.links)
            is_alone = not others and first is not target and len(target.links) > 1
            if is_alone and target.has_flat_cost(cost_type):
                found.append(first)
            elif not (overridden and not target.parent and set(target.links) & set(locations)):
                found.append(target)
        return found

    def _find_modifier_figure(
        self, location: EntryLocation, row: SheetRow, cost_type: str, step: int | None
    ) -> StoredFigure:
        figures = self._modifier_figures_of(location, cost_type)
        found = [f for f in figures if f.location is location and f.step == step]
        # Logic that was edited since the download has its figures in other places.
        matching = [f for f in figures if fold(f.describe_when(self.prices)) == fold(row.when)]
        found = [figure for figure in found if figure in matching or not row.when] or matching
        if len(found) != 1:
            titles = [figure.title(self.prices) for figure in figures]
            message = _("Its logic has no one figure for this row. Download the sheet again.")
            raise UnusableRow(message, titles[:_MAX_SHOWN])
        return found[0]

    def _modifier_figures_of(self, location: EntryLocation, cost_type: str) -> list[StoredFigure]:
        holders = dict.fromkeys((location.resolved, location))
        return [figure for holder in holders for figure in find_modifier_figures(holder, cost_type)]

    def _find_figure(self, location: EntryLocation, row: SheetRow, cost_type: str) -> StoredFigure:
        """Return the one stored figure that a row with no When cell is for."""
        written, logic = location.costs(cost_type), self._modifier_figures_of(location, cost_type)
        if row.rating:
            wanted = fold(_("if %(what)s") % {"what": row.rating}), fold(row.rating)
            if matching := [f for f in logic if fold(f.describe_when(self.prices)) in wanted]:
                return matching[-1]
            return StoredFigure(location, cost_type, self._resolve_rating(location, row, cost_type))
        if not (location.is_priced(cost_type) or (row.is_itemised and written)):
            # A cost on the entry itself would be paid on top of these, or be replaced by them.
            if required := location.required_priced_children(cost_type):
                message = _("It is priced by what it must take. Name that.")
                names = [f"{location.name}{TRAIL}{each.name}" for each in required]
                raise _ambiguity_error(message, names)
            if figures := [figure for figure in logic if figure.cost(self.prices).value]:
                return self._require_one(figures)
        if len(written) > 1 and "" not in written:
            return self._require_one([StoredFigure(location, cost_type, key) for key in written])
        return StoredFigure(location, cost_type, "" if "" in written else next(iter(written), ""))

    def _require_one(self, figures: list[StoredFigure]) -> StoredFigure:
        if len(figures) > 1:
            message = _("It has several prices. Write which one is meant, in brackets.")
            raise _ambiguity_error(message, [figure.title(self.prices) for figure in figures])
        return figures[0]

    def _resolve_rating(self, location: EntryLocation, row: SheetRow, cost_type: str) -> str:
        written = location.costs(cost_type)
        rating = self.prices.rating_keys.get(fold(row.rating), "")
        usable = location.ratings or (() if location.is_unit else self.prices.rating_names)
        possible = [key for key in (*written, *usable) if key]
        if rating not in possible:
            raise self._unknown_rating_error(location, row, possible)
        return "" if location.ratings == (rating,) and rating not in written else rating

    def _unknown_rating_error(
        self, location: EntryLocation, row: SheetRow, keys: Sequence[str]
    ) -> UnusableRow:
        titles = dict.fromkeys(f"{location.title} ({self.prices.name_of(key)})" for key in keys)
        message = _("It has no rating “%(rating)s”.") % {"rating": row.rating}
        return UnusableRow(message, list(titles)[:_MAX_SHOWN])
