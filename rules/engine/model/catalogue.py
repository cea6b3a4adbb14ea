"""A catalogue: one file of game data. Like all stored structs, it may only gain fields."""

from collections.abc import Iterator
from typing import Any

import msgspec

from rules.engine.model.companion import Companion
from rules.engine.model.data import (
    Book,
    CostType,
    Counter,
    Entry,
    Profile,
    Reference,
    Rule,
    StatType,
    Value,
    walk_entries,
)


class CatalogueLink(Value, frozen=True):
    target: str
    name: str = ""
    import_root: bool = False


class Catalogue(Value, frozen=True):
    """One faction, one library, or the game system that all of them share."""

    key: str
    name: str
    type: str = "faction"  # system, faction or library
    revision: str = ""
    links: tuple[CatalogueLink, ...] = ()
    cost_types: tuple[CostType, ...] = ()
    books: tuple[Book, ...] = ()
    entries: tuple[Entry, ...] = ()
    references: tuple[Reference, ...] = ()
    # These three are reached only through links and references.
    shared: tuple[Entry, ...] = ()
    profiles: tuple[Profile, ...] = ()
    rules: tuple[Rule, ...] = ()
    note: str = ""
    default_rating: str = ""
    counters: tuple[Counter, ...] = ()
    examples: tuple[dict[str, Any], ...] = ()  # Legal lists, in the JSON roster format.
    stat_types: tuple[StatType, ...] = ()  # Only those with a kind or format rules.
    unsupported: tuple[str, ...] = ()  # What we cannot evaluate, and could bear on any force of it.
    companion: Companion | None = None  # Of the system. As written, it replaces the product's.

    def to_heading(self) -> "Catalogue":
        """Return a copy with only what is needed to list the catalogue and follow its links."""
        return msgspec.structs.replace(
            self, books=(), entries=(), references=(), shared=(), profiles=(), rules=()
        )

    def all_entries(self) -> Iterator[Entry]:
        return walk_entries((*self.shared, *self.entries))
