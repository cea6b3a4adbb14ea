"""Find what a line of house rules is about: everything in a game that goes by one name.

Real games write the same weapon out in many catalogues under different ids, so a name finds more of
what its author meant than a key does.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from rules.engine.editing import match_cost_type
from rules.engine.house_rules.stats import StatIndex, StatTest
from rules.engine.model import (
    CATEGORY,
    FORCE,
    FORCE_LINK,
    GROUP,
    INFO,
    SLOT,
    Catalogue,
    Entry,
    FactionData,
    GameData,
    NameIndex,
    categories_changed_by,
    fold,
    walk_entries,
)

COST, FACTION, ENTRY = "cost", "faction", "entry"
WORDS, STAT = "words", "stat"  # Entries by a part of their names, and units by a stat.
KINDS = (COST, FACTION, ENTRY, FORCE, CATEGORY, GROUP, STAT, WORDS)
_KIND_OF = {FORCE: FORCE, FORCE_LINK: FORCE, CATEGORY: CATEGORY, SLOT: CATEGORY, GROUP: GROUP}
_DIGIT = re.compile("[0-9]")
_GAPS = re.compile(r"[\s-]")
Pin = tuple[str, str]  # A catalogue's key, and that of an entry in it.


@dataclass(frozen=True, slots=True, eq=False)
class Item:
    """An entry or link, with the catalogue that it is written in."""

    catalogue: str
    entry: Entry
    target: Entry  # What it links to, or else itself.
    kind: str

    @property
    def name(self) -> str:
        return (self.entry.name or self.target.name).strip()

    @property
    def names(self) -> tuple[str, ...]:
        """Its name and its aliases, so that a line still covers whatever was renamed."""
        return self.name, *self.entry.aliases

    @property
    def categories(self) -> tuple[str, ...]:
        entry, target = self.entry, self.target
        keys = (entry.primary, *entry.categories, target.primary, *target.categories)
        return tuple(dict.fromkeys(filter(None, keys)))


@dataclass(frozen=True, slots=True)
class Subject:
    """A cost type, or all the factions or entries of one kind that share a name."""

    kind: str
    name: str
    keys: frozenset[str]
    items: tuple[Item, ...] = ()  # With the links to them.
    test: StatTest | None = None  # Of a stat. Its items can make their units pass it.

    @property
    def pins(self) -> tuple[Pin, ...]:
        """The keys to store with a line, so that it still applies after a renaming."""
        if self.kind in (STAT, WORDS):
            return ()
        if not self.items:
            return tuple(("", key) for key in sorted(self.keys))
        return tuple(sorted({(i.catalogue, i.entry.key) for i in self.items if i.entry.key}))

    def outermost_items(self) -> list[Item]:
        """Return its items, except a model or weapon that has the name of the unit around it."""
        if self.kind == WORDS:  # What is inside one of them may also be offered elsewhere.
            return list(self.items)
        inside = {id(entry) for item in self.items for entry in walk_entries(item.entry.entries)}
        holders = {id(item.target) for item in self.items if id(item.entry) not in inside}
        holders -= {id(item.target) for item in self.items if id(item.entry) in inside}
        return [item for item in self.items if id(item.target) in holders] or list(self.items)


class Subjects:
    """Everything in a game's written catalogues that a house rule can name."""

    def __init__(self, catalogues: Sequence[Catalogue]) -> None:
        self.catalogues = catalogues
        self.game = GameData.of(catalogues)
        self.items: list[Item] = []
        self._links: defaultdict[int, list[Item]] = defaultdict(list)
        for catalogue in catalogues:
            faction = self.game.faction(catalogue.key)
            assert faction
            for entry in catalogue.all_entries():
                target = self._resolve_link(faction, entry) if entry.target else entry
                if target.type != INFO:
                    item = Item(catalogue.key, entry, target, _KIND_OF.get(target.type, ENTRY))
                    self.items.append(item)
                    self._links[id(target)].append(item)
        self._by_kind = {
            kind: NameIndex((i for i in self.items if i.kind == kind), lambda item: item.names)
            for kind in KINDS
        }

    @cached_property
    def stats(self) -> StatIndex:
        return StatIndex(self.catalogues)

    @cached_property
    def root_ids(self) -> frozenset[int]:
        """The `id()` of each entry or link that is offered directly to a force."""
        return frozenset(
            id(entry) for each in self.catalogues for entry in _flatten_groups(each.entries)
        )

    @cached_property
    def _shared_ids(self) -> frozenset[int]:
        return frozenset(id(entry) for each in self.catalogues for entry in each.shared)

    def uses_of(self, item: Item) -> list[Item]:
        """Return the places where an item is offered: the links to it, and itself if not shared."""
        uses = self._links[id(item.entry)] if item.entry is item.target else [item]
        return [use for use in uses if id(use.entry) not in self._shared_ids]

    def is_always_root(self, item: Item) -> bool:
        """Return whether an item is offered only to forces, and never inside another entry."""
        return all(id(use.entry) in self.root_ids for use in self.uses_of(item))

    def units(self) -> list[Item]:
        """Return all that forces are offered, except set-up choices."""
        roots = (item for item in self.items if id(item.entry) in self.root_ids)
        return [item for item in roots if item.kind == ENTRY and _is_unit(item.target)]

    def slots_for(self, category: Subject) -> list[Item]:
        """Return the forces that have a slot for a category."""
        forces = (item for item in self.items if item.kind == FORCE)
        return [
            force
            for force in forces
            if any(e.type == SLOT and e.target in category.keys for e in force.target.entries)
        ]

    def _resolve_link(self, faction: FactionData, entry: Entry) -> Entry:
        link = entry.type, entry.target
        if target := faction.target(*link):
            return target
        # A library may link to what only the factions that use it can see.
        anywhere = (self.game.index(key).targets.get(link) for key in self.game.headings)
        return next(filter(None, anywhere), entry)

    def find(self, name: str, kinds: Iterable[str], pins: Iterable[Pin] = ()) -> Subject | None:
        """Find a subject by name, else by key, else by the `pins` from another release."""
        kinds, pinned = tuple(kinds), set(pins)
        if found := self.find_by_name(name, kinds):
            return found
        for kind in kinds:
            if found := self._find_by_key(kind, name, pinned):
                return found
        return None

    def find_by_name(self, name: str, kinds: Iterable[str]) -> Subject | None:
        """Find a subject by name alone, in the first of these kinds that has it."""
        return next(filter(None, (self._find_by_name(name, kind) for kind in kinds)), None)

    def _find_by_name(self, name: str, kind: str) -> Subject | None:
        if kind == COST:
            return self._cost_subject(match_cost_type(self.game, name))
        if kind == FACTION:
            return _faction_subject(self.game.factions_by_name.find(name))
        if kind == STAT:
            return self._stat_subject(self.stats.parse(name) if _DIGIT.search(name) else None)
        if kind == WORDS:
            return self.find_containing(name)
        found = self._by_kind[kind].find(name)
        written = (each for item in found for each in item.names if fold(each) == fold(name))
        return self._entry_subject(found, next(written, ""))

    def _find_by_key(self, kind: str, key: str, pins: set[Pin]) -> Subject | None:
        if kind == COST:
            return self._cost_subject(
                next((k for k in self.game.cost_types if ("", k) in pins), None)
            )
        if kind == FACTION:
            return _faction_subject(
                [h for h in self.game.playable if h.key == key or ("", h.key) in pins]
            )
        return self._entry_subject(
            [
                item
                for item in self.items
                if item.kind == kind and item.entry.key
                if item.entry.key == key or (item.catalogue, item.entry.key) in pins
            ]
        )

    def _cost_subject(self, key: str | None) -> Subject | None:
        return Subject(COST, self.game.cost_names[key], frozenset({key})) if key else None

    def _stat_subject(self, test: StatTest | None) -> Subject | None:
        if test is None:
            return None
        holders = (
            item
            for item in self.items
            if item.kind in (ENTRY, GROUP)
            if any(effect.passes for effect in self.stats.find_effects(item.entry, test))
        )
        found = self._entry_subject(list(holders))
        return Subject(STAT, str(test), test.keys, found.items if found else (), test)

    def _entry_subject(self, direct: list[Item], name: str = "") -> Subject | None:
        """Return the subject made of these items and the links to them."""
        if not direct:
            return None
        links = (link for item in direct for link in self._links.get(id(item.entry), ()))
        items = tuple(dict.fromkeys((*direct, *links)))
        keys = frozenset(item.entry.target or item.entry.key for item in items)
        return Subject(direct[0].kind, name or direct[0].name, keys, items)

    def find_containing(self, words: str) -> Subject | None:
        """Return the units and upgrades with these words in their names, as one subject."""
        matches, named = build_word_matcher(words), self._by_kind[ENTRY].items()
        found = [item for name, items in named if matches(name) for item in items]
        subject = self._entry_subject(found, words)
        return subject and replace(subject, kind=WORDS)

    def members_of(self, category: Subject) -> list[Item]:
        """Return the units and upgrades that are in a category."""
        return self._look_up(self._members, category)

    def recategorisers_of(self, category: Subject) -> list[Item]:
        """Return the items with a modifier that names this category."""
        return self._look_up(self._recategorisers, category)

    def _look_up(self, index: dict[str, list[int]], category: Subject) -> list[Item]:
        positions = {at for key in category.keys for at in index.get(key, ())}
        return [self.items[at] for at in sorted(positions)]

    @cached_property
    def _members(self) -> dict[str, list[int]]:
        return self._index_by(lambda item: item.categories if item.kind == ENTRY else ())

    @cached_property
    def _recategorisers(self) -> dict[str, list[int]]:
        return self._index_by(lambda item: categories_changed_by(item.entry.modifiers))

    def _index_by(self, keys_of: Callable[[Item], Iterable[str]]) -> dict[str, list[int]]:
        """Return the positions in `items` under each of their keys."""
        index = defaultdict(list)
        for at, item in enumerate(self.items):
            for key in keys_of(item):
                index[key].append(at)
        return index

    def holders_of(self, subject: Subject) -> list[Item]:
        """Return the entries that a subject stands for: a category's members, or its own items."""
        return self.members_of(subject) if subject.kind == CATEGORY else list(subject.items)

    def names(self) -> list[tuple[str, str]]:
        """Return each kind and name that a line can be about, in the order of `KINDS`."""
        game = self.game
        found = [
            (COST, game.cost_names[k]) for k, t in game.cost_types.items() if not t.is_never_shown
        ]
        found += [(FACTION, heading.name) for heading in game.playable]
        return found + [(kind, name) for kind in KINDS for name in self._by_kind[kind].names]

    def suggest(self, name: str, kinds: Sequence[str]) -> list[str]:
        """Return up to three names of these kinds: those that contain `name`, then any like it."""
        index = NameIndex(each for kind, each in self.names() if kind in kinds)
        longer = sorted((each for each in index.names if fold(name) in fold(each)), key=len)
        return list(dict.fromkeys((*longer, *index.suggest(name, limit=3))))[:3]


def _flatten_groups(entries: Iterable[Entry]) -> Iterator[Entry]:
    """Yield the entries, with the members of a group in its place."""
    for entry in entries:
        yield from _flatten_groups(entry.entries) if entry.type == GROUP else (entry,)


def _is_unit(entry: Entry) -> bool:
    """Return whether a root entry is a unit. Some data calls its units upgrades."""
    has_models = any(inner.type in ("unit", "model") for inner in walk_entries([entry]))
    return has_models or any(cost.value for cost in entry.costs)


def drop_duplicate_links(items: Sequence[Item]) -> list[Item]:
    """Drop links whose target is also in `items`."""
    entry_ids = {id(item.entry) for item in items}
    return [item for item in items if item.target is item.entry or id(item.target) not in entry_ids]


def names_of(items: Iterable[Item]) -> list[str]:
    return sorted({item.name for item in items if item.name})


def build_word_matcher(words: str) -> Callable[[str], bool]:
    """Return a test of names, in which "flamethrowers" finds "Flame-thrower Team"."""
    stem = fold(words)
    stem = stem.removesuffix("s") if len(stem) > 3 else stem
    joined = _GAPS.sub("", stem)
    if len(joined) < 8:  # So few letters would turn up by chance across two words.
        return lambda name: stem in fold(name)
    return lambda name: joined in _GAPS.sub("", fold(name))


def _faction_subject(headings: list[Catalogue]) -> Subject | None:
    keys = frozenset(heading.key for heading in headings)
    return Subject(FACTION, headings[0].name, keys) if headings else None
