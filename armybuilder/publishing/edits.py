"""Find the entries whose edits could move a price, and the ways by which a player reaches them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.engine.model import (
    GROUP,
    LINK,
    SELECTABLE,
    Catalogue,
    Cost,
    Entry,
    FactionData,
    GameData,
    Option,
)
from units.prices.price_list import address_entries

MAX_DEPTH = 3  # How many choices below a unit an edit is followed.
Route = tuple[Option, ...]  # The choices that lead down from a unit.


@dataclass(eq=False, slots=True)
class EditedEntry:
    """An entry that is new, or has changed in something that prices depend on."""

    catalogue: str
    entry: Entry  # Compiled.
    top: Entry  # The outermost entry around it, or else itself.
    typed: list[Cost]  # Its figures, as written, that are new or have changed.


def find_edited_entries(
    key: str, compiled: tuple[GameData | None, GameData], written: tuple[GameData | None, GameData]
) -> Iterator[EditedEntry]:
    """Yield the edits to one catalogue. Each pair of games is before and after."""
    old, new, old_written, new_written = (_tops_of(game, key) for game in (*compiled, *written))
    for address, top in new.items():
        if top.type not in (*SELECTABLE, GROUP, LINK) or top == old.get(address):
            continue
        was, now, was_written, now_written = (
            dict(_walk_addresses(address, tops.get(address)))
            for tops in (old, new, old_written, new_written)
        )
        for inner, entry in now.items():
            if inner not in was or _price_fields_of(was[inner]) != _price_fields_of(entry):
                known = _figures_of(was_written.get(inner))
                figures = _figures_of(now_written.get(inner))
                typed = [cost for figure, cost in figures.items() if figure not in known]
                yield EditedEntry(key, entry, top, typed)


def _tops_of(game: GameData | None, key: str) -> dict[str, Entry]:
    catalogue = game.index(key).catalogue if game and key in game.headings else Catalogue(key, "")
    return dict(address_entries(key, (*catalogue.shared, *catalogue.entries)))


def _walk_addresses(address: str, entry: Entry | None) -> Iterator[tuple[str, Entry]]:
    if entry:
        yield address, entry
        for inner in address_entries(address, entry.entries):
            yield from _walk_addresses(*inner)


def _price_fields_of(entry: Entry) -> tuple[object, ...]:
    inside = [inner.key or inner.target for inner in entry.entries]
    defaults = entry.default, entry.default_amount, entry.constraints
    return entry.target, entry.costs, entry.modifiers, entry.categories, defaults, inside


def _figures_of(entry: Entry | None) -> dict[object, Cost]:
    return {(c.type, c.rating, c.value): c for c in entry.costs} if entry else {}


class RouteFinder:
    """Finds what in one faction's units is edited, opening only the options that lead there."""

    def __init__(self, faction: FactionData, edits: Sequence[EditedEntry]) -> None:
        self.faction = faction
        self.edits = {id(edit.entry): edit for edit in edits}
        self._leads_to_edit: dict[int, bool] = {}

    def find_units(self) -> Iterator[Option]:
        """Yield what a force can take that is edited, or holds something that is."""
        return filter(self._holds_edit, self.faction.root.choices())

    def find_routes(
        self, option: Option, above: Route = ()
    ) -> Iterator[tuple[Route, list[EditedEntry]]]:
        """Yield each way from an option to edits. An edit to a group is one to its holder."""
        if edits := [self.edits[id(each)] for each in option.sources if id(each) in self.edits]:
            yield above, edits
        for member in filter(self._holds_edit, option.members):
            if member.type == GROUP:
                yield from self.find_routes(member, above)
            elif len(above) < MAX_DEPTH:
                yield from self.find_routes(member, (*above, member))

    def _holds_edit(self, option: Option) -> bool:
        return any(map(self._can_reach_edit, option.sources))

    def _can_reach_edit(self, start: Entry) -> bool:
        """Search without recursion, since a chain of links may be of any length."""
        known = self._leads_to_edit
        pending, seen = [start], {id(start)}
        for entry in pending:
            if id(entry) in self.edits or known.get(id(entry)):
                known[id(start)] = True
                return True
            if id(entry) not in known:
                target = self.faction.target(LINK, entry.target) if entry.type == LINK else None
                inside = [e for e in (*entry.entries, target) if e and id(e) not in seen]
                seen.update(map(id, inside))
                pending += inside
        known.update(dict.fromkeys(seen, False))
        return False
