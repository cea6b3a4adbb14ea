"""List and search a release's rules, units and upgrades, for the rule index and the API."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from django.utils.translation import gettext as _

from armybuilder.games.abilities import read_abilities
from armybuilder.games.reach import place_units, walk_open
from rules.engine.editing import natural_sort_key
from rules.engine.evaluation import info_within
from rules.engine.model import (
    Catalogue,
    Entry,
    FactionData,
    GameData,
    NameIndex,
    Option,
    Rule,
    fold,
    fold_for_search,
    walk_entries,
    walk_reachable,
)
from rules.errors import Refusal
from units.services.releases import load_release

UNIT_TYPES = ("unit", "model")
_BOOK_ID = re.compile(r"[0-9a-f]{1,8}(-\w*){2,}")  # Of a book that the data no longer has.


@dataclass(frozen=True, slots=True)
class IndexedRule:
    rule: Rule
    book: str
    catalogue: Catalogue  # Its heading.

    @property
    def tags(self) -> list[str]:
        return [value for values in self.rule.tags.values() for value in values]

    @property
    def secondary_words(self) -> str:
        rule = self.rule
        return fold_for_search(" ".join((rule.key, rule.text, rule.replaced_by, *self.tags)))


@dataclass(frozen=True, slots=True)
class IndexedUpgrade:
    entry: Entry
    catalogue: Catalogue


@dataclass(slots=True)
class _Reach:
    """Which units have which rules. It is slow to find and small, so it outlasts its index."""

    candidates: dict[str, list[int]] | None = None
    keys: dict[str, set[str] | None] = field(default_factory=dict)  # By a unit's entry's key.


class GameIndex:
    """A release's contents as flat lists. Each is built, and its catalogues loaded, on demand."""

    def __init__(self, data: GameData, reach: _Reach | None = None) -> None:
        self.data = data
        self._reach = reach or _Reach()

    @cached_property
    def rules(self) -> dict[str, IndexedRule]:
        """The rules, abilities and enhancements by key, in order of name."""
        found: dict[str, IndexedRule] = {}
        for heading in self.data.headings.values():
            faction = self.faction(heading.key)
            catalogue = self.data.index(heading.key).catalogue
            abilities = (a for a in read_abilities(catalogue) if self._first_keys[a.key] == a.key)
            for rule in (*catalogue.rules, *abilities):
                book = faction.book(rule.book)
                title = book.name if book else "" if _BOOK_ID.fullmatch(rule.book) else rule.book
                found.setdefault(rule.key, IndexedRule(rule, title, heading))
        return dict(sorted(found.items(), key=lambda item: natural_sort_key(item[1].rule.name)))

    @cached_property
    def _first_keys(self) -> dict[str, str]:
        """For each ability's key, that of the first ability with the same name and text."""
        firsts: dict[tuple[str, str], str] = {}
        return {
            ability.key: firsts.setdefault((ability.name, ability.text), ability.key)
            for key in self.data.headings
            for ability in read_abilities(self.data.index(key).catalogue)
        }

    def rule(self, key: str) -> IndexedRule:
        """Return the rule with this key, or refuse as not found."""
        if key not in self.rules:
            raise Refusal("not_found", _("The game has no such rule."))
        return self.rules[key]

    def search_rules(
        self, search: str = "", kind: str = "", status: str = "", tags: tuple[str, ...] = ()
    ) -> list[IndexedRule]:
        """Return the rules that match the search and have all the tags, best match first."""
        wanted = {fold(tag) for tag in tags if tag}
        return [
            item
            for item in self._rule_names.search(search)
            if kind in ("", item.rule.kind) and status in ("", item.rule.status)
            if wanted <= set(map(fold, item.tags))
        ]

    @cached_property
    def _rule_names(self) -> NameIndex[IndexedRule]:
        rules = self.rules.values()
        return NameIndex(
            rules, lambda i: [i.rule.name, *i.rule.aliases], words=lambda i: i.secondary_words
        )

    @cached_property
    def unit_names(self) -> NameIndex[Option]:
        return NameIndex(
            self.units,
            lambda unit: [unit.entry.name],
            aliases=lambda unit: unit.aliases,
        )

    @cached_property
    def upgrade_names(self) -> NameIndex[IndexedUpgrade]:
        return NameIndex(self.upgrades, lambda i: [i.entry.name], aliases=lambda i: i.entry.aliases)

    @cached_property
    def rule_tags(self) -> dict[str, list[str]]:
        """The values in use for each kind of tag."""
        found: defaultdict[str, set[str]] = defaultdict(set)
        for item in self.rules.values():
            for name, values in item.rule.tags.items():
                found[name].update(values)
        return {name: sorted(values) for name, values in found.items()}

    def faction(self, key: str) -> FactionData:
        faction = self.data.faction(key)
        assert faction
        return faction

    @cached_property
    def units(self) -> list[Option]:
        """The units that each faction can put straight into a force."""
        return [unit for heading in self.data.playable for unit in self.units_of(heading.key)]

    def units_of(self, faction_key: str) -> list[Option]:
        return list(filter(is_unit, self.faction(faction_key).root.choices()))

    @cached_property
    def upgrades(self) -> list[IndexedUpgrade]:
        found: dict[tuple[str, str], IndexedUpgrade] = {}
        for heading in self.data.headings.values():
            for entry in self.data.index(heading.key).catalogue.all_entries():
                if entry.type == "upgrade":
                    found.setdefault((heading.key, entry.key), IndexedUpgrade(entry, heading))
        return list(found.values())

    def _find_candidates(self) -> dict[str, list[int]]:
        """Return the places in `units` of those that lead to each rule in any kind of force."""
        found, keys_by_entry = defaultdict(list), dict[str, set[str]]()
        for place, unit in enumerate(self.units):
            if unit.entry.key not in keys_by_entry:
                entries = list(walk_reachable(unit))
                keys = {r.target for entry in entries for r in entry.references}
                keys.update(profile.key for entry in entries for profile in entry.profiles)
                keys_by_entry[unit.entry.key] = {self._first_keys.get(key, key) for key in keys}
            for key in keys_by_entry[unit.entry.key] & self.rules.keys():
                found[key].append(place)
        return found

    def units_with(self, rule_key: str) -> list[Option]:
        """Return the units that have a rule, or can take it in their usual kind of force."""
        if self._reach.candidates is None:
            self._reach.candidates = self._find_candidates()
        candidates = [self.units[place] for place in self._reach.candidates.get(rule_key, ())]
        known, unread = self._reach.keys, defaultdict[str, set[str]](set)
        for unit in {u.entry.key: u for u in candidates if u.entry.key not in known}.values():
            unread[unit.faction.key].add(unit.key)
        for faction_key, unit_keys in unread.items():
            self._read_reach(faction_key, unit_keys)
        # A unit that no force has a place for is kept.
        return [u for u in candidates if (keys := known[u.entry.key]) is None or rule_key in keys]

    def _read_reach(self, faction_key: str, unit_keys: set[str]) -> None:
        # Reading unfolds every option of a unit, which for a whole game is too much to keep.
        offered = GameIndex(self.data.copy_without_factions()).units_of(faction_key)
        units = [unit for unit in offered if unit.key in unit_keys]
        found: dict[str, set[str] | None] = {unit.entry.key: None for unit in units}
        for unit, node in place_units(units):
            info = info_within(walk_open(node))
            found[unit.entry.key] = {rule.key for rule in info.rules} | {
                self._first_keys.get(profile.key, "") for profile in info.profiles
            }
        self._reach.keys.update(found)


def examples_of(data: GameData) -> list[dict[str, Any]]:
    """Return a game's example lists as JSON rosters.

    A force in a faction's file is of that faction unless it names another.
    """
    return [
        example | {"forces": [{"faction": heading.key, **force} for force in example["forces"]]}
        for heading in data.headings.values()
        for example in heading.examples
        if example.get("forces")
    ]


def is_unit(option: Option) -> bool:
    """Whether an option has a price, a kind or models. Many authors type a unit as an upgrade."""
    if option.type in UNIT_TYPES or option.entry.kind:
        return True
    inside = walk_entries(option.sources)
    return any(e.type in UNIT_TYPES or any(cost.value for cost in e.costs) for e in inside)


@lru_cache(maxsize=3)  # An index may hold every faction of its game.
def index_of(release_id: str) -> GameIndex:
    """Return a release's cached index."""
    return GameIndex(load_release(release_id), _reach_of(release_id))


@lru_cache(maxsize=8)
def _reach_of(release_id: str) -> _Reach:
    return _Reach()
