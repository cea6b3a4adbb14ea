"""List and search a release's rules, for the rule index and the API."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property, lru_cache

from django.utils.translation import gettext as _

from armybuilder.games.abilities import read_abilities
from armybuilder.games.rule_units import RuleUnits
from rules.engine.editing import natural_sort_key
from rules.engine.model import (
    Catalogue,
    FactionData,
    GameData,
    NameIndex,
    Rule,
    fold,
    fold_for_search,
)
from rules.errors import Refusal
from units.services.releases import load_release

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


def _find_book_title(faction: FactionData, rule: Rule) -> str:
    book = faction.book(rule.book)
    return book.name if book else "" if _BOOK_ID.fullmatch(rule.book) else rule.book


class RuleIndex:
    """A release's rules, abilities and enhancements. It keeps no catalogue in memory."""

    def __init__(self, data: GameData) -> None:
        self.data = data
        found: dict[str, IndexedRule] = {}
        firsts: dict[tuple[str, str], Rule] = {}  # Of abilities with the same name and text.
        listed_keys: dict[str, str] = {}
        for faction in data.visit_factions(data.headings):
            catalogue, heading = faction.own[0].catalogue, data.headings[faction.key]
            rules = list(catalogue.rules)
            for ability in read_abilities(catalogue):
                rules.append(firsts.setdefault((ability.name, ability.text), ability))
                listed_keys[ability.key] = rules[-1].key
            for rule in rules:
                if rule.key not in found:
                    found[rule.key] = IndexedRule(rule, _find_book_title(faction, rule), heading)
        self.by_key = dict(sorted(found.items(), key=lambda i: natural_sort_key(i[1].rule.name)))
        self.units = RuleUnits(data, {key: key for key in found} | listed_keys)

    def find(self, key: str) -> IndexedRule:
        """Return the rule with this key, or refuse as not found."""
        if key not in self.by_key:
            raise Refusal("not_found", _("The game has no such rule."))
        return self.by_key[key]

    def search(
        self, search: str = "", kind: str = "", status: str = "", tags: tuple[str, ...] = ()
    ) -> list[IndexedRule]:
        """Return the rules that match the search and have all the tags, best match first."""
        wanted = {fold(tag) for tag in tags if tag}
        return [
            item
            for item in self._names.search(search)
            if kind in ("", item.rule.kind) and status in ("", item.rule.status)
            if wanted <= set(map(fold, item.tags))
        ]

    @cached_property
    def _names(self) -> NameIndex[IndexedRule]:
        rules = self.by_key.values()
        return NameIndex(
            rules, lambda i: [i.rule.name, *i.rule.aliases], words=lambda i: i.secondary_words
        )

    @cached_property
    def tags(self) -> dict[str, list[str]]:
        """The values in use for each kind of tag."""
        found: defaultdict[str, set[str]] = defaultdict(set)
        for item in self.by_key.values():
            for name, values in item.rule.tags.items():
                found[name].update(values)
        return {name: sorted(values) for name, values in found.items()}


@lru_cache(maxsize=4)  # These are slow to make, so they stay when memory is full.
def rule_index_of(release_id: str) -> RuleIndex:
    """Return a release's cached index of rules."""
    return RuleIndex(load_release(release_id))
