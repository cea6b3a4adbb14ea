"""Which price a row of a sheet means. Where there is doubt, it means none."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from difflib import get_close_matches
from functools import cached_property
from typing import Any

from rules.engine.data import plain
from rules.engine.options import fold
from units.formats.sheets.prices import TRAIL, PriceList, Spot
from units.formats.sheets.reader import Row

_SHOWN = 5
_TEXTS = ("name", "unit", "faction", "rating")
_WORD = re.compile(r"\w+")
_SEPARATOR = re.compile(r"\s*[›>:/]\s*|\s+[-–—]\s+")


class Unmatched(Exception):
    def __init__(self, message: str, nearest: Sequence[str] = (), kind: str = "unmatched") -> None:
        super().__init__(message)
        self.nearest, self.kind = list(nearest), kind


def _ambiguous(message: str, names: Sequence[str]) -> Unmatched:
    more = [f"and {len(names) - _SHOWN} more"] if len(names) > _SHOWN else []
    return Unmatched(message, [*names[:_SHOWN], *more], "ambiguous")


def _full_title(spot: Spot) -> str:
    return f"{spot.catalogue.name}{TRAIL}{spot.title}"


def _trigrams(name: str) -> set[str]:
    return {f"  {name} "[at : at + 3] for at in range(len(name) + 1)}


class Finder:
    def __init__(self, prices: PriceList) -> None:
        self.prices = prices

    def find(self, row: Row, cost_type: str, figure: Decimal) -> tuple[Spot, str]:
        """The entry that holds the price, and the rating that it is for, if for one alone."""
        try:
            return self._find(row, cost_type, figure)
        except Unmatched:
            texts: dict[str, Any] = {name: getattr(row, name).strip(" .*") for name in _TEXTS}
            if (tidied := replace(row, **texts)) != row:
                with suppress(Unmatched):
                    return self._find(tidied, cost_type, figure)
            raise

    def _find(self, row: Row, cost_type: str, figure: Decimal) -> tuple[Spot, str]:
        spot = self.prices.by_address.get(row.key) or self.prices.by_address.get(fold(row.key))
        # A row that was copied and given another name is meant for that name.
        if not spot or (fold(row.name) in self.prices.by_name and spot not in self._named(row)):
            row = self._understood(row)
            named = self._by_name(row, cost_type)
            spot = named if self._rating_choice(named, row) else self._holder(named, cost_type)
            if spot is not named and fold(spot.name) != fold(row.name):
                self._refuse_a_total(named, spot, row, cost_type, figure)
        if choice := self._rating_choice(spot, row):
            holders = [spot] if spot.is_priced(cost_type) else spot.priced_musts(cost_type)
            if holders and not choice.is_priced(cost_type):
                message = "This rating has no price of its own, and one would be added to these."
                raise _ambiguous(message, [holder.title for holder in holders])
            return self._written_on([choice], cost_type)[0], ""
        return spot, self._rating(spot, row, cost_type)

    def _named(self, row: Row) -> list[Spot]:
        return self.prices.by_name.get(fold(row.name), [])

    def _understood(self, row: Row) -> Row:
        if not row.name:
            raise Unmatched("It has no name, and no key that the game knows.")
        for reading in self._readings(row):
            if self._named(reading):
                return reading
        raise Unmatched("Nothing has this name.", self._nearest(row.name))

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

    def _by_name(self, row: Row, cost_type: str) -> Spot:
        spots = self._in_faction(self._in_unit(self._named(row), row), row)
        spots = self._written_on(spots, cost_type)
        if rating := self.prices.rating_keys.get(fold(row.rating)):
            spots = [spot for spot in spots if rating in spot.ratings] or spots
        # A unit and its only model may share a name, and then mean the same price.
        spots = [s for s in spots if not any(h in spots for h in self._idle_holders(s, cost_type))]
        spots = [s for s in spots if self._has_a_price(s, cost_type)] or spots
        if len(spots) > 1:
            message = "More than one entry has this name. Give its faction, unit or key."
            titles = Counter(map(_full_title, spots))
            keys = [f" [{spot.address}]" if titles[_full_title(spot)] > 1 else "" for spot in spots]
            raise _ambiguous(
                message, [_full_title(s) + k for s, k in zip(spots, keys, strict=True)]
            )
        return spots[0]

    def _idle_holders(self, spot: Spot, cost_type: str) -> list[Spot]:
        holders = (h for h in spot.holders if h.is_choice and not h.is_priced(cost_type))
        return [holder for holder in holders if self._models(holder) == [spot]]

    def _has_a_price(self, spot: Spot, cost_type: str) -> bool:
        """Whether it could be meant. A free option does not rival a priced namesake."""
        is_unit = spot.actual.entry.type == "unit"
        return is_unit or any(each.is_priced(cost_type) for each in (spot, *self._models(spot)))

    def _in_unit(self, spots: list[Spot], row: Row) -> list[Spot]:
        if not row.unit or fold(row.unit) == fold(row.name):
            return spots
        wanted = fold(row.unit)
        units = self.prices.by_name.get(wanted, [])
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
        nearest = [_full_title(spots[0])] if units else self._nearest(row.unit)
        raise Unmatched(f"No unit called “{row.unit}” has it.", nearest)

    def _in_faction(self, spots: list[Spot], row: Row) -> list[Spot]:
        if not row.faction:
            return spots
        keys = self.prices.catalogues_named(row.faction)
        if not keys:
            names = [heading.name for heading in self.prices.game.headings.values()]
            nearest = get_close_matches(row.faction[:200], names, 1, 0)
            raise Unmatched(f"There is no faction “{row.faction}”.", nearest)
        for wanted in (keys, {seen for key in keys for seen in self.prices.seen_by(key)}):
            if found := [spot for spot in spots if spot.catalogue.key in wanted]:
                return found
        raise Unmatched(f"{row.faction} has nothing of this name.", [_full_title(spots[0])])

    def _written_on(self, spots: list[Spot], cost_type: str) -> list[Spot]:
        """A link with no price of its own stands for its target, unless it was singled out."""
        sharing = defaultdict(list)
        for spot in spots:
            sharing[spot if spot.own(cost_type) else spot.actual].append(spot)
        found = []
        for target, (first, *others) in sharing.items():
            overridden = target.links and all(link.own(cost_type) for link in target.links)
            is_plain = not target.entry.per and not any(target.own(cost_type))
            if not others and first is not target and len(target.links) > 1 and is_plain:
                found.append(first)
            elif not (overridden and not target.parent and set(target.links) & set(spots)):
                found.append(target)
        return found

    def _models(self, unit: Spot) -> list[Spot]:
        choices = unit.choices() if unit.actual.entry.type == "unit" else ()
        return [choice for choice in choices if choice.actual.entry.type == "model"]

    def _holder(self, spot: Spot, cost_type: str) -> Spot:
        """A unit that is paid for by the model has its price there."""
        models = self._models(spot)
        if spot.is_priced(cost_type):
            return spot
        if not any(model.is_priced(cost_type) for model in models):
            # A price on the entry itself would be paid on top of these.
            if musts := spot.priced_musts(cost_type):
                message = "It is priced by what it must take. Name that, or give the rating."
                if not any(each.is_priced(cost_type) for each in musts):
                    message = "Its price is set by the logic of this part. Edit that in the admin."
                raise _ambiguous(message, [f"{spot.name}{TRAIL}{each.name}" for each in musts])
            return spot
        if len(models) > 1:
            message = "It is priced by its models. Give each a row, with the unit beside it."
            raise _ambiguous(message, [f"{spot.name}{TRAIL}{model.name}" for model in models])
        return self._written_on(models, cost_type)[0]

    def _refuse_a_total(
        self, unit: Spot, model: Spot, row: Row, cost_type: str, figure: Decimal
    ) -> None:
        """Beside a unit's name, a figure may be for all its models, and of how many is not said."""
        rating = self.prices.rating_keys.get(fold(row.rating), "")
        each = self.prices.cost_at(model, cost_type, rating).value
        fewest = self._models(unit)[0].fewest
        if fewest > 1 and each > 0 and figure > each * fewest.sqrt():
            message = (
                f"{plain(figure)} looks like the price of the whole unit, which is paid for by the "
                f"model: {plain(fewest)} × {model.name} at {plain(each)} make "
                f"{plain(fewest * each)}. Give the price of one, or name the model."
            )
            raise _ambiguous(message, [f"{unit.name}{TRAIL}{model.name}"])

    def _rating_choice(self, spot: Spot, row: Row) -> Spot | None:
        """Imported games price a rating as a choice inside the unit."""
        choices = spot.choices() if row.rating and not spot.ratings else ()
        return next((c for c in choices if fold(c.name) == fold(row.rating)), None)

    def _rating(self, spot: Spot, row: Row, cost_type: str) -> str:
        written, names = spot.costs(cost_type), self.prices.rating_names
        if not row.rating:
            if len(written) > 1 and "" not in written:
                message = "It has a price for each rating. Add one in brackets, or a Rating column."
                choices = [f"{spot.title} ({names[key]})" for key in written]
                raise _ambiguous(message, choices)
            return "" if "" in written else next(iter(written), "")
        rating = self.prices.rating_keys.get(fold(row.rating), "")
        possible = [key for key in (*written, *(spot.ratings or names)) if key]
        if rating not in possible:
            titles = dict.fromkeys(f"{spot.title} ({names.get(key, key)})" for key in possible)
            raise Unmatched(f"It has no rating “{row.rating}”.", list(titles)[:_SHOWN])
        return "" if spot.ratings == (rating,) and rating not in written else rating

    @cached_property
    def _names_with(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for name in self.prices.by_name:
            for trigram in _trigrams(name):
                found[trigram].append(name)
        return found

    def _nearest(self, name: str) -> list[str]:
        """Comparing with every name of a large game is slow, so only the likeliest are tried."""
        name = fold(name)[:200]
        shared = Counter(n for t in sorted(_trigrams(name)) for n in self._names_with.get(t, ()))
        likely = [each for each, _ in shared.most_common(40)] or list(self.prices.by_name)[:40]
        words = set(_WORD.findall(name))
        longer = [each for each in likely if words and words < set(_WORD.findall(each))]
        return [
            next(
                s.name
                for spot in self.prices.by_name[found]
                for s in (spot, spot.actual)
                if fold(s.name) == found
            )
            for found in dict.fromkeys([*get_close_matches(name, likely, 1, 0), *longer[:3]])
        ]
