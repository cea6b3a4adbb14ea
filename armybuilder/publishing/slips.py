"""Find figures and links that are allowed, but are seldom what a maintainer meant.

Imported games have many on purpose, so only a review warns of them, and only of new ones.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator

from django.utils.translation import gettext as _

from armybuilder.common.formatting import format_number
from rules.engine.model import (
    GROUP,
    LINK,
    SELECTABLE,
    Entry,
    FactionData,
    GameData,
    catalogues_that_see,
)
from units.formats.packs.shorthand import cost_at_rating, walk_through_links
from units.prices.price_list import TRAIL

_MIN_PEERS = 3  # Fewer units that agree on a category may do so by chance.


def find_new_slips(before: GameData | None, after: GameData, key: str) -> list[str]:
    """Return the warnings that one catalogue gains. Both games are uncompiled."""
    old, new = before.faction(key) if before else None, after.faction(key)
    assert new
    known = set(_find_slips(old) if old else ())
    found = [slip for slip in _find_slips(new) if slip not in known]
    return [f"{new.name}: {slip}" for slip in (*found, *_find_unoffered(old, new))]


def _find_slips(faction: FactionData) -> Iterator[str]:
    catalogue = faction.own[0].catalogue
    pending = [(entry, "", tuple[str, ...]()) for entry in (*catalogue.shared, *catalogue.entries)]
    for entry, above, ratings in pending:
        target = faction.target(LINK, entry.target) if entry.type == LINK else None
        name = above + (entry.name or faction.name_of(entry.target))
        ratings = entry.ratings or (target.ratings if target else ()) or ratings
        pending += ((inner, name + TRAIL, ratings) for inner in entry.entries)
        yield from _find_odd_figures(faction, entry, name)
        if ratings:
            yield from _find_unpriced_ratings(faction, entry, target, name, ratings)
        links = Counter(inner.target for inner in entry.entries if inner.type == LINK)
        for key in (key for key, count in links.items() if count > 1):
            names = {"name": name, "option": faction.name_of(key)}
            yield _("“%(name)s” offers “%(option)s” more than once.") % names
    yield from _find_missing_categories(faction)


def _find_missing_categories(faction: FactionData) -> Iterator[str]:
    """Yield a warning for each unit that lacks a category that all others of its kind have."""
    catalogue = faction.own[0].catalogue
    units = [e for e in (*catalogue.shared, *catalogue.entries) if e.type == "unit" and e.primary]
    together: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for unit in units:
        own = dict.fromkeys((unit.primary, *unit.categories)).keys()
        for category in own:
            together[category].update(own)
    message = _(
        "“%(name)s” does not count as %(missing)s, as every other %(kind)s unit here does. "
        "Slots, limits and transports may need that: add it under “Also counts as”."
    )
    for unit in units:
        counts = together[unit.primary]
        peers = counts[unit.primary] - 1
        missing = [key for key, n in counts.items() if n == peers and key not in unit.categories]
        if missing and peers >= _MIN_PEERS:
            names = ", ".join(map(faction.name_of, missing))
            kind = faction.name_of(unit.primary)
            yield message % {"name": unit.name, "missing": names, "kind": kind}


def _find_odd_figures(faction: FactionData, entry: Entry, name: str) -> Iterator[str]:
    for cost in entry.costs:
        if cost.value < 0:
            price = f"{format_number(cost.value)} {faction.game.cost_names.get(cost.type, '')}"
            message = _("“%(name)s” has a negative price, %(price)s: taking it gives that back.")
            yield message % {"name": name, "price": price}
    for limit in entry.constraints:
        is_count = limit.field in ("selections", "forces") and not (limit.percent or limit.per)
        if is_count and limit.value % 1:
            message = _("“%(name)s” has a limit of %(limit)s, which is not a whole number.")
            yield message % {"name": name, "limit": format_number(limit.value)}


def _find_unpriced_ratings(
    faction: FactionData, entry: Entry, target: Entry | None, name: str, ratings: tuple[str, ...]
) -> Iterator[str]:
    """Yield a warning for each rating that borrows another's figure, or gets a model for free."""
    game = faction.game
    rated = [cost for cost in (*entry.costs, *(target.costs if target else ())) if cost.rating]
    for cost_type in dict.fromkeys(cost.type for cost in rated if cost.type in game.cost_types):
        for rating in ratings:
            paid = cost_at_rating(entry, cost_type, rating, game.system, target)
            is_free = not paid.value and _is_main_price(faction, target or entry, cost_type)
            if paid.rating != rating and (paid.rating or is_free):
                message = _("“%(name)s” has no price for %(rating)s, so that pays %(price)s.")
                price = f"{format_number(paid.value)} {game.cost_names[cost_type]}"
                yield message % {"name": name, "rating": faction.name_of(rating), "price": price}


def _is_main_price(faction: FactionData, entry: Entry, cost_type: str) -> bool:
    """Whether it is a model, or a unit that is not paid for by its models."""
    if entry.type != "unit":
        return entry.type == "model"
    models = (e for e in walk_through_links(entry, faction) if _type_of(faction, e) == "model")
    return not any(cost.type == cost_type and cost.value for e in models for cost in e.costs)


def _type_of(faction: FactionData, entry: Entry) -> str:
    return (faction.target(LINK, entry.target) or entry).type if entry.target else entry.type


def _find_unoffered(old: FactionData | None, new: FactionData) -> Iterator[str]:
    """Yield a warning for each new shared entry that nothing links to."""
    known = {entry.key for entry in old.own[0].catalogue.shared} if old else set()
    shared = (e for e in new.own[0].catalogue.shared if e.type in (*SELECTABLE, GROUP))
    added = {entry.key: entry.name for entry in shared if entry.key not in known}
    for key in sorted(catalogues_that_see(new.game, new.key), key=lambda key: key != new.key):
        for entry in new.game.index(key).catalogue.all_entries() if added else ():
            for used in (entry.target, *entry.ratings):
                added.pop(used, None)
    message = _(
        "“%(name)s” is offered nowhere. Add it on the page of each unit that may take it, or "
        "tick “Offered to the forces of” on its own."
    )
    yield from (message % {"name": name} for name in added.values())
