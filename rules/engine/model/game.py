"""Load a game's catalogues as they are needed, and look up what a faction can see in them."""

import copy
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from threading import RLock
from typing import Self, TypeVar
from weakref import WeakValueDictionary

from rules.engine.model.catalogue import Catalogue
from rules.engine.model.catalogue_index import CatalogueIndex
from rules.engine.model.companion import Companion
from rules.engine.model.data import (
    CATEGORY,
    LINK,
    SLOT,
    Book,
    CostType,
    Entry,
    Profile,
    Rule,
    walk_entries,
)
from rules.engine.model.names import NameIndex, fold
from rules.engine.model.options import Option, build_root_menu
from rules.engine.model.recently_used import RECENTLY_USED
from rules.engine.model.wide_minimums import WideMinimum, find_wide_minimums

T = TypeVar("T")
# The names of a game's main cost, likeliest first: "pts", "Point(s)", "Threat Value".
_MAIN_COST_NAMES = (r"pts?|points", r"\W*(pt|point)\(?s\)?", r".*\bvalue")


def main_cost_type(cost_types: Iterable[CostType]) -> str:
    """Return the key of the cost that limits are usually set in: points, if the game has them."""
    shown = [kind for kind in cost_types if not kind.is_never_shown]
    named = (
        kind
        for name in _MAIN_COST_NAMES
        for kind in shown
        if re.fullmatch(name, fold(kind.name or kind.key))
    )
    main = next(named, min(shown, key=lambda kind: kind.hidden, default=None))
    return main.key if main else ""


# Loaded catalogues by the digest of their content, so that releases share what they have in common.
_BY_DIGEST: WeakValueDictionary[str, CatalogueIndex] = WeakValueDictionary()


class GameData:
    """A game's catalogues, each loaded when it is first needed.

    A heading is a catalogue without its contents. A loaded catalogue or faction stays in memory
    while anything uses it, or while it is among the recently used. With `keep_all`, it stays as
    long as this object does. With `digests`, which identify each catalogue's content by its key,
    one that another game data has loaded is not loaded again.
    """

    def __init__(
        self,
        headings: Sequence[Catalogue],
        load: Callable[[str], Catalogue],
        *,
        keep_all: bool = False,
        digests: Mapping[str, str] | None = None,
    ) -> None:
        self.headings = {heading.key: heading for heading in headings}
        self.system = next(heading for heading in headings if heading.type == "system")
        self.companion = self.system.companion or Companion()
        self._load = load
        self._keep: Callable[[object], None] = set[object]().add if keep_all else RECENTLY_USED.add
        self._loading = RLock()
        self._digests = digests or {}
        self._indexes = _BY_DIGEST if digests else WeakValueDictionary()
        self._factions: WeakValueDictionary[str, FactionData] = WeakValueDictionary()
        self.cost_types: dict[str, CostType] = {}
        for heading in (self.system, *headings):
            for cost_type in heading.cost_types:
                self.cost_types.setdefault(cost_type.key, cost_type)

    @classmethod
    def of(cls, catalogues: Sequence[Catalogue]) -> Self:
        """Wrap catalogues that are already in memory."""
        by_key = {catalogue.key: catalogue for catalogue in catalogues}
        return cls(catalogues, by_key.__getitem__, keep_all=True)

    def visit_factions(self, keys: Iterable[str]) -> Iterator["FactionData"]:
        """Yield a new copy of each faction in turn, for work that reads the whole of a game.

        None counts as recently used, so each goes when the caller has moved on.
        """
        game = copy.copy(self)
        game._factions, game._keep = WeakValueDictionary(), lambda _loaded: None
        for key in keys:
            # The last one is still held here, so the libraries that both use are not loaded again.
            faction = game._load_faction(key)
            yield faction
            RECENTLY_USED.free_memory_if_full()

    @cached_property
    def playable(self) -> list[Catalogue]:
        """The factions' headings, sorted by name. A game with none is its own faction."""
        factions = [heading for heading in self.headings.values() if heading.type == "faction"]
        return sorted(factions, key=lambda heading: heading.name.casefold()) or [self.system]

    @cached_property
    def factions_by_name(self) -> NameIndex[Catalogue]:
        """The headings of the playable factions."""
        aliases = {fold(name): others for name, others in self.companion.aliases.items()}
        return NameIndex(
            self.playable,
            lambda heading: [heading.name],
            aliases=lambda heading: aliases.get(fold(heading.name), ()),
        )

    @cached_property
    def _headings_by_name_or_key(self) -> NameIndex[Catalogue]:
        return NameIndex(self.headings.values(), lambda heading: [heading.key, heading.name])

    def find_factions(self, key_or_name: str, *, lenient: bool = False) -> list[Catalogue]:
        """Return the heading of the playable faction with this key, or else all with this name.

        The caller decides between namesakes. `lenient` is for sheets: it also finds libraries
        and the system, a key in any case, and "Space Marines" for "Imperium - Space Marines".
        """
        if not lenient:
            by_key = [heading for heading in self.playable if heading.key == key_or_name]
            return by_key or self.factions_by_name.find(key_or_name)
        ending = f"- {fold(key_or_name)}"
        by_ending = (h for h in self.headings.values() if fold(h.name).endswith(ending))
        return self._headings_by_name_or_key.find(key_or_name) or list(by_ending)

    @cached_property
    def cost_names(self) -> dict[str, str]:
        """A name for each cost type by its key, no two alike."""
        names: dict[str, str] = {}
        for key, cost_type in self.cost_types.items():
            name = cost_type.name.strip() or key
            names[key] = f"{name} ({key})" if name in names.values() else name
        return names

    @cached_property
    def cost_types_by_name(self) -> NameIndex[str]:
        """The keys of the cost types."""
        names = self.cost_names
        return NameIndex(names, lambda key: [names[key]])

    @cached_property
    def main_cost_type(self) -> str:
        """The key of the cost that limits are usually set in, or "" in a game without costs."""
        named = self.cost_types_by_name.find(self.companion.main_cost)
        return named[0] if named else main_cost_type(self.cost_types.values())

    @property
    def main_cost_name(self) -> str:
        return self.cost_names.get(self.main_cost_type, "")

    def _get_or_load(
        self, cache: WeakValueDictionary[str, T], key: str, load: Callable[[], T]
    ) -> T:
        with self._loading:
            if (found := cache.get(key)) is None:
                found = cache[key] = load()
        self._keep(found)
        return found

    def index(self, key: str) -> CatalogueIndex:
        """Return the catalogue with this key, loading it if need be."""
        identity = self._digests.get(key, key)
        return self._get_or_load(self._indexes, identity, lambda: CatalogueIndex(self._load(key)))

    def faction(self, key: str) -> "FactionData | None":
        """Return any catalogue as a faction, loading all that it sees. None for an unknown key."""
        return self._load_faction(key) if key in self.headings else None

    def _load_faction(self, key: str) -> "FactionData":
        return self._get_or_load(self._factions, key, lambda: FactionData(self, self.headings[key]))

    @property
    def system_faction(self) -> "FactionData":
        """The system as a faction. Like any other, it stays loaded only while recently used."""
        return self._load_faction(self.system.key)


class FactionData:
    """A catalogue with all that it can see: itself, the system, then its links in order."""

    def __init__(self, game: GameData, heading: Catalogue) -> None:
        self.game = game
        self.key = heading.key
        self.name = heading.name
        self.revision = heading.revision
        self.own = [game.index(key) for key in dict.fromkeys((self.key, game.system.key))]
        self.group_sizes: dict[int, int] = {}  # How many options each unfolds to, by its `id()`.
        self._is_key: dict[str, bool] = {}
        self.indexes = self.own + self._load_linked(only_imported=False)

    def _load_linked(self, *, only_imported: bool) -> list[CatalogueIndex]:
        """Load the catalogues that it links to, depth first."""
        seen = {index.catalogue.key for index in self.own}
        found = []
        stack = list(reversed(self.game.headings[self.key].links))
        while stack:
            link = stack.pop()
            wanted = link.import_root or not only_imported
            if wanted and link.target not in seen and link.target in self.game.headings:
                seen.add(link.target)
                found.append(self.game.index(link.target))
                stack.extend(reversed(self.game.headings[link.target].links))
        return found

    @cached_property
    def has_missing_library(self) -> bool:
        links = (link for index in self.indexes for link in index.catalogue.links)
        return any(link.target not in self.game.headings for link in links)

    def _find_first(self, look_up: Callable[[CatalogueIndex], T | None]) -> T | None:
        for index in self.indexes:
            if (found := look_up(index)) is not None:
                return found
        return None

    def target(self, link_type: str, key: str) -> Entry | None:
        """Return the entry that a link of this type reaches by this key."""
        link = link_type, key
        for index in self.indexes:
            if link in index.targets:
                return index.targets[link]
        return None

    def can_see(self, key: str) -> bool:
        """Whether the key is a catalogue's, or that of an entry that this faction can see."""
        return key in self.game.headings or any(key in index.keys for index in self.indexes)

    def is_key(self, word: str) -> bool:
        """Whether anything in the game has this key. Other factions load only as a last resort."""
        if word not in self._is_key:
            game = self.game
            self._is_key[word] = (
                word in game.cost_types
                or self.can_see(word)
                or any(
                    word in index.keys or word in index.constraint_keys or word in index.other_keys
                    for indexes in (self.indexes, map(game.index, game.headings))
                    for index in indexes
                )
            )
        return self._is_key[word]

    @cached_property
    def aimed_fields(self) -> frozenset[str]:
        return frozenset().union(*(index.aimed_fields for index in self.indexes))

    @cached_property
    def wide_minimums(self) -> list[WideMinimum]:
        return find_wide_minimums(self)

    def profile(self, key: str) -> Profile | None:
        shared = self._find_first(lambda index: index.profiles.get(key))
        return shared or self._find_first(lambda index: index.inline_profiles.get(key))

    def rule(self, key: str) -> Rule | None:
        return self._find_first(lambda index: index.rules.get(key))

    def book(self, key: str) -> Book | None:
        return self._find_first(lambda index: index.books.get(key))

    @cached_property
    def _root_entries(self) -> list[Entry]:
        own = [entry for index in self.own for entry in index.catalogue.entries]
        linked = self._load_linked(only_imported=True)
        return own + [e for index in linked for e in index.catalogue.entries if e.imported]

    @cached_property
    def root(self) -> Option:
        """What the faction offers: its `members` to any force, its `forces` to the roster."""
        return build_root_menu(self, self._root_entries)

    @cached_property
    def checked_categories(self) -> dict[str, Option]:
        """The categories that carry limits or messages of their own."""
        found: defaultdict[str, list[Entry]] = defaultdict(list)
        for index in self.indexes:
            for entry in index.catalogue.entries:
                if entry.type == CATEGORY:
                    found[entry.key].append(entry)
        return {
            key: Option(self, first, None, key=key)
            for key, (first, *_) in found.items()
            if first.constraints or first.modifiers or first.unsupported
        }

    def name_of(self, key: str) -> str:
        """Return the name of a category or entry, or else the key itself."""
        entry = self.target(SLOT, key) or self.target(LINK, key)
        return entry.name if entry else key

    def is_all_collective(self, entries: Sequence[Entry]) -> bool:
        """Whether everything that can be chosen among `entries`, at any depth, is collective."""
        seen: set[str] = set()
        pending = [entries]
        for batch in pending:
            for entry in walk_entries(batch):
                target = self.target(LINK, entry.target) if entry.type == LINK else entry
                if target is None:
                    continue
                if Option.is_choice(target) and not (entry.collective or target.collective):
                    return False
                if target is not entry and target.key not in seen:
                    seen.add(target.key)
                    pending.append(target.entries)
        return True
