"""Look up the contents of one catalogue. Each table is built when it is first needed."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from rules.engine.model.catalogue import Catalogue
from rules.engine.model.data import (
    CATEGORY,
    FORCE,
    FORCE_LINK,
    INFO,
    LINK,
    SLOT,
    Book,
    Entry,
    Modifier,
    Profile,
    Rule,
)
from rules.engine.model.steps import categories_changed_by
from rules.engine.model.wide_minimums import wide_minimums_of

_LINK_TYPE_OF = {FORCE: FORCE_LINK, CATEGORY: SLOT, INFO: INFO}


class CatalogueIndex:
    """One catalogue's contents by key. Keys repeat in real data: the first shared one wins."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue

    @cached_property
    def targets(self) -> dict[tuple[str, str], Entry]:
        """Entries by the type of link that can reach them, and their key."""
        return {
            (_LINK_TYPE_OF.get(entry.type, LINK), entry.key): entry
            for entry in reversed(list(self.catalogue.all_entries()))
            if not entry.target
        }

    @cached_property
    def profiles(self) -> dict[str, Profile]:
        return {profile.key: profile for profile in reversed(self.catalogue.profiles)}

    @cached_property
    def inline_profiles(self) -> dict[str, Profile]:
        inline = [profile for entry in self.catalogue.all_entries() for profile in entry.profiles]
        return {profile.key: profile for profile in reversed(inline)}

    @cached_property
    def rules(self) -> dict[str, Rule]:
        return {rule.key: rule for rule in reversed(self.catalogue.rules)}

    @cached_property
    def keys(self) -> frozenset[str]:
        return frozenset(entry.key for entry in self.catalogue.all_entries())

    @cached_property
    def constraint_keys(self) -> frozenset[str]:
        return frozenset(c.key for entry in self.catalogue.all_entries() for c in entry.constraints)

    @cached_property
    def other_keys(self) -> frozenset[str]:
        """The keys of its stats, and of the categories that it gives out, declared or not."""
        entries = list(self.catalogue.all_entries())
        keys = {key for entry in entries for key in categories_changed_by(entry.modifiers)}
        keys.update(key for e in entries for key in (e.primary, e.target, *e.categories))
        profiles = (*self.catalogue.profiles, *(p for entry in entries for p in entry.profiles))
        return frozenset(keys).union(stat.key for profile in profiles for stat in profile.stats)

    @cached_property
    def aimed_fields(self) -> frozenset[str]:
        """The fields that its modifiers change in entries other than their own."""
        entries = self.catalogue.all_entries()
        return frozenset(f for e in entries if e.modifiers for f in _aimed_fields_of(e.modifiers))

    @cached_property
    def keys_with_wide_minimums(self) -> list[str]:
        entries = self.catalogue.all_entries()
        choices = (e for e in entries if e.constraints and e.type not in (FORCE, CATEGORY, SLOT))
        return [entry.key for entry in choices if wide_minimums_of(entry)]

    @cached_property
    def books(self) -> dict[str, Book]:
        return {book.key: book for book in self.catalogue.books}


def _aimed_fields_of(modifiers: Iterable[Modifier]) -> Iterator[str]:
    for modifier in modifiers:
        if modifier.modifiers:
            yield from _aimed_fields_of(modifier.modifiers)
        elif modifier.scope or modifier.affects:
            yield modifier.field
