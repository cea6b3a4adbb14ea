"""Lay a companion over a compiled catalogue, as a release is made."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

import re2
from msgspec.structs import replace

from rules.engine.model import (
    GROUP,
    INFO,
    LINK,
    SELECTABLE,
    Association,
    Catalogue,
    Companion,
    Entry,
    FactionData,
    GameData,
    Reference,
    fold,
)
from units.formats.packs.reader import parse_pack_file, read_pack_file

_PACKS = Path(__file__).parents[2] / "packs"
_MARKUP = re.compile(r"\^\^|\*\*")
_BETWEEN_NAMES = re.compile(r"\([^)]*\)|[\n,;■▪•]| or (?:an? )?| - ")
_AROUND_NAME = re.compile(r"^[\W_]+|[^\w\]]+$")


def lay_companion(catalogue: Catalogue, game: GameData, companion: Companion | None) -> Catalogue:
    """Return one of a game's catalogues with what the companion adds to it."""
    if companion is None:
        return catalogue
    faction = game.faction(catalogue.key)
    assert faction
    overlay = _Overlay(companion, faction)
    catalogue = replace(
        catalogue,
        shared=overlay.lay_entries(catalogue.shared),
        entries=overlay.lay_entries(catalogue.entries),
    )
    return _lay_over_system(catalogue, companion) if catalogue.type == "system" else catalogue


def _lay_over_system(system: Catalogue, companion: Companion) -> Catalogue:
    system = replace(system, companion=companion)
    main, usual = GameData.of([system]).main_cost_type, companion.usual_limits
    borrowed = [read_borrowed_rules(name) for name in companion.rules_from]
    return replace(
        system,
        cost_types=tuple(
            replace(kind, usual_limits=usual) if usual and kind.key == main else kind
            for kind in system.cost_types
        ),
        counters=companion.counters or system.counters,
        books=(
            *system.books,
            *companion.books,
            *(book for each in borrowed for book in each.books),
        ),
        rules=(
            *system.rules,
            *companion.rules,
            *(rule for each in borrowed for rule in each.rules),
        ),
    )


def read_borrowed_rules(name: str) -> Catalogue:
    """Return the rules in a built-in PACK/FILE, with the pack's books. A wrong name has none."""
    paths = {f"{path.parent.name}/{path.name}": path for path in _PACKS.glob("*/*.yaml")}
    if name not in paths:
        return Catalogue(name, name)
    game = read_pack_file(
        parse_pack_file(paths[name].with_name("game.yaml").read_text("utf-8")), None
    )
    file = read_pack_file(parse_pack_file(paths[name].read_text("utf-8")), game)
    return Catalogue(name, name, books=game.books, rules=file.rules)


def find_listed_names(pattern: str, texts: Iterable[str]) -> tuple[str, ...]:
    """Return the names that are listed where the pattern's group matches in the texts."""
    return tuple(dict.fromkeys(name for text in texts for name in _find_names_in(text, pattern)))


@lru_cache(maxsize=64)
def _compile(pattern: str) -> Any:
    """Compile a pattern for UTF-8 bytes, which spares RE2 from converting each match's offsets."""
    return re2.compile(pattern.encode())


def _find_names_in(text: str, pattern: str) -> Iterable[str]:
    match = _compile(pattern).search(_MARKUP.sub("", text).replace("\xa0", " ").encode())
    if not (match and match[1]):
        return ()
    names = _BETWEEN_NAMES.split(match[1].decode(errors="ignore"))
    return filter(None, (_AROUND_NAME.sub("", name) for name in names))


class _Overlay:
    """Adds aliases, leaders and rule references to the entries of one catalogue."""

    def __init__(self, companion: Companion, faction: FactionData) -> None:
        self.faction, self.leaders = faction, companion.leaders
        self.aliases = {fold(name): others for name, others in companion.aliases.items()}
        self.uses = [(set(map(fold, use.names)), use.rules) for use in companion.show_rules]

    def lay_entries(
        self, entries: tuple[Entry, ...], group: str = "", *, in_unit: bool = False
    ) -> tuple[Entry, ...]:
        return tuple(self._lay_entry(entry, group, in_unit) for entry in entries)

    def _lay_entry(self, entry: Entry, group: str, in_unit: bool) -> Entry:
        is_unit = entry.type in ("unit", "model")
        laid = entry
        if entry.entries:
            target = self.faction.target(LINK, entry.target) if entry.target else entry
            name = target.name if target and target.type == GROUP else ""
            inside = self.lay_entries(entry.entries, name, in_unit=in_unit or is_unit)
            laid = replace(entry, entries=inside)
        if self.uses and (entry.type in SELECTABLE or entry.type == LINK):
            laid = replace(
                laid, references=(*laid.references, *self._build_references(entry, group))
            )
        if entry.type not in SELECTABLE:
            return laid
        if aliases := self.aliases.get(fold(entry.name)):
            laid = replace(laid, aliases=(*laid.aliases, *aliases))
        return laid if in_unit and is_unit else self._lay_leader(laid)

    def _build_references(self, entry: Entry, group: str) -> Iterator[Reference]:
        categories = map(self.faction.name_of, entry.all_categories)
        own = "" if entry.target else entry.name  # A link's target answers for that.
        names = "\n".join(map(fold, (own, group, *categories)))
        keys = (key for parts, keys in self.uses if any(p in names for p in parts) for key in keys)
        return map(Reference, dict.fromkeys(keys))

    def _lay_leader(self, entry: Entry) -> Entry:
        """Let the entry join the units that its text names, unless the data says whom it joins."""
        if not (leaders := self.leaders):
            return entry
        texts = list(self._walk_texts(entry))
        own = (text for name, text in texts if fold(name) == fold(leaders.ability))
        if not entry.associations and (hosts := find_listed_names(leaders.hosts, own)):
            joins = Association(
                "force", name="Leading", label=leaders.ability, deep=False, host_names=hosts
            )
            entry = replace(entry, associations=(joins,))
        if leaders.stand_in and entry.type != "upgrade":
            others = find_listed_names(leaders.stand_in, (text for _name, text in texts))
            entry = replace(entry, led_as=(*entry.led_as, *others))
        return entry

    def _walk_texts(self, entry: Entry) -> Iterator[tuple[str, str]]:
        """Yield the name and text of each profile and rule of an entry, and of its models."""
        shown = [r for r in entry.references if not r.hidden]
        shared = (self.faction.profile(r.target) for r in shown if r.type == "profile")
        for profile in (*entry.profiles, *filter(None, shared)):
            yield from ((profile.name, stat.value) for stat in profile.stats if " " in stat.value)
        rules = (self.faction.rule(r.target) for r in shown if r.type == "rule")
        yield from ((rule.name, rule.text) for rule in rules if rule)
        for inner in entry.entries:
            if inner.type in (INFO, GROUP, "model"):
                yield from self._walk_texts(inner)
