"""Collect changes to a game's written catalogues, then build the changed ones."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec.structs import replace

from rules.engine.house_rules.lines import Line
from rules.engine.house_rules.subjects import Item, Subjects
from rules.engine.model import CATEGORY, Catalogue, Constraint, Entry, Modifier, Rule
from rules.translation import gettext, gettext_noop

RULE_PREFIX = "house-rule."
# This category holds the limits on the whole army. The engine checks a category in every force only
# if its minimum might be above 0, so it has a modifier that sets its minimum (to 0).
_ARMY = Entry(
    f"{RULE_PREFIX}army",
    gettext_noop("House rules"),
    CATEGORY,
    constraints=(Constraint(key=f"{RULE_PREFIX}always", type="min"),),
    modifiers=(Modifier("set", f"{RULE_PREFIX}always", "0"),),
)


@dataclass(frozen=True, slots=True)
class Clause:
    """A line, with the rule reference and the message that players read."""

    line: Line
    rule: Rule
    message: str  # The text of its violations.


class CatalogueEditor:
    """Queues changes to entries, and makes them all in `build_catalogues`."""

    def __init__(self, subjects: Subjects) -> None:
        self.subjects = subjects
        self.system = subjects.game.system.key
        self.new_roots: defaultdict[str, list[Entry]] = defaultdict(list)
        self.rules: list[Rule] = []
        self._changes: defaultdict[int, list[Callable[[Entry], Entry]]] = defaultdict(list)
        self._touched: set[str] = set()
        self._army = _ARMY

    def queue_change(self, item: Item, change: Callable[[Entry], Entry]) -> None:
        self._changes[id(item.entry)].append(change)
        self._touched.add(item.catalogue)

    def extend(self, items: Iterable[Item], **more: tuple[Any, ...]) -> None:
        """Add to the items' constraints, modifiers and so on."""
        for item in items:
            self.queue_change(item, partial(_extend_entry, **more))

    def extend_army(self, **more: tuple[Any, ...]) -> None:
        """Add constraints or modifiers that are checked in every force."""
        self._army = _extend_entry(self._army, **more)

    def declare_tag(self, key: str, name: str) -> None:
        """Add a hidden category, by which things are counted together."""
        self.new_roots[self.system].append(Entry(key, name, CATEGORY, hidden=True))

    def build_catalogues(self) -> list[Catalogue]:
        """Return all the catalogues. One with no change is the same object as before."""
        if self._army is not _ARMY:
            self.new_roots[self.system].append(replace(self._army, name=gettext(self._army.name)))
        return [self._build_catalogue(catalogue) for catalogue in self.subjects.catalogues]

    def _build_catalogue(self, catalogue: Catalogue) -> Catalogue:
        if catalogue.key in self._touched:
            shared, entries = map(self._build_entries, (catalogue.shared, catalogue.entries))
            catalogue = replace(catalogue, shared=shared, entries=entries)
        if added := self.new_roots.get(catalogue.key):
            catalogue = replace(catalogue, entries=(*catalogue.entries, *added))
        if catalogue.key == self.system:
            catalogue = replace(catalogue, rules=(*catalogue.rules, *self.rules))
        return catalogue

    def _build_entries(self, entries: tuple[Entry, ...]) -> tuple[Entry, ...]:
        result = []
        for entry in entries:
            new = (
                replace(entry, entries=self._build_entries(entry.entries))
                if entry.entries
                else entry
            )
            for change in self._changes.get(id(entry), ()):
                new = change(new)
            result.append(new)
        return tuple(result)


def _extend_entry(entry: Entry, /, **more: tuple[Any, ...]) -> Entry:
    return replace(entry, **{name: getattr(entry, name) + added for name, added in more.items()})
