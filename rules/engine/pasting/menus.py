"""Find where a name occurs among the options inside a unit, without expanding all of them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from rules.engine.model import (
    GROUP,
    LINK,
    MAX_COUNT,
    SELECTABLE,
    Entry,
    FactionData,
    Option,
    cache_per_option,
)
from rules.engine.pasting.likeness import Vocabulary
from rules.engine.pasting.spellings import Rank, Spelling, list_spellings
from rules.engine.pasting.words import key_of, words_of

MAX_PATH_LENGTH = 6
MAX_PATHS = 80  # To one name in one unit.
_SIZE_IN_NAME = re.compile(r"(\d{1,4}) ?x? (\w.*)")
Path = tuple[Option, ...]  # From a choice of the unit down to a choice inside that.


class _EntryNames:
    """The names in each entry of one faction. A shared entry is read once for all its links."""

    def __init__(self, faction: FactionData) -> None:
        self.faction = faction
        self._spellings: dict[int, dict[str, Spelling]] = {}
        self._inside: dict[int, dict[str, str]] = {}

    def spell(self, entry: Entry) -> dict[str, Spelling]:
        if id(entry) not in self._spellings:
            self._spellings[id(entry)] = list_spellings(entry, self.faction)
        return self._spellings[id(entry)]

    def list_inside(self, entry: Entry) -> dict[str, str]:
        """Return the names of the choices at any depth inside an entry, by their keys."""
        if id(entry) not in self._inside:
            names: dict[str, str] = {}
            seen, pending = set(), list(entry.entries)
            for inner in pending:
                target = self.faction.target(LINK, inner.target) if inner.type == LINK else inner
                if target is None or not (target.type in SELECTABLE or target.type == GROUP):
                    continue
                for source in (target, inner):
                    if id(source) not in seen:
                        seen.add(id(source))
                        if target.type != GROUP:
                            names.update((k, s.text) for k, s in self.spell(source).items())
                        if (known := self._inside.get(id(source))) is None:
                            pending += source.entries
                        else:
                            names.update(known)
            self._inside[id(entry)] = names
        return self._inside[id(entry)]


@cache_per_option
def _entry_names_of(root: Option) -> _EntryNames:
    return _EntryNames(root.faction)


@dataclass(frozen=True, slots=True)
class Limits:
    """How many of an option or group one parent takes, as written and before any modifier."""

    least: int
    most: int
    is_most_fixed: bool


class Menu:
    """What the reader knows of one option, whatever list it is in. Get one with `menu_of`."""

    def __init__(self, option: Option) -> None:
        self.option = option
        self.is_model = option.type in ("model", "unit")
        self._names = _entry_names_of(option.faction.root)
        self._paths: dict[str, list[Path]] = {}

    @cached_property
    def spellings(self) -> dict[str, Spelling]:
        found: dict[str, Spelling] = {}
        for source in self.option.sources:
            for key, spelling in self._names.spell(source).items():
                if key not in found or spelling.rank < found[key].rank:
                    found[key] = spelling
        return found

    @cached_property
    def names(self) -> list[str]:
        """The keys of its own and short names."""
        return [key for key, spelling in self.spellings.items() if spelling.rank <= Rank.SHORT]

    @cached_property
    def contents(self) -> dict[str, Spelling]:
        """What comes with it and is no choice inside it: parts of its name, profiles and rules."""
        spellings = self.spellings.items()
        return {k: s for k, s in spellings if s.rank >= Rank.PART and not self.holds(k)}

    def holds(self, key: str) -> bool:
        """Whether a choice at any depth inside it has this spelling."""
        return any(key in self._names.list_inside(source) for source in self.option.sources)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """Its own spellings, and those of all that is inside it."""
        names = {key: spelling.text for key, spelling in self.spellings.items()}
        for source in self.option.sources:
            names.update(self._names.list_inside(source))
        return Vocabulary(names)

    def find_paths(self, key: str) -> list[Path]:
        """Return the ways to the choices inside it that have this spelling, shortest first."""
        if key not in self._paths:
            found: list[Path] = []
            pending: list[Path] = [()]
            for path in pending:
                for choice in _list_choices_toward(path[-1] if path else self.option, key):
                    menu = menu_of(choice)
                    spelling = menu.spellings.get(key)
                    if spelling and (spelling.rank <= Rank.SHORT or key in menu.contents):
                        found.append((*path, choice))
                    is_new = all(choice.entry is not each.entry for each in path)
                    is_in_reach = len(path) < MAX_PATH_LENGTH and len(pending) < 4 * MAX_PATHS
                    if is_new and is_in_reach and menu.holds(key):
                        pending.append((*path, choice))
            self._paths[key] = found[:MAX_PATHS]
        return self._paths[key]

    @cached_property
    def visible_choices(self) -> list[Option]:
        """Its choices, except those in groups that start hidden."""
        return list(_list_visible_choices(self.option))

    @cached_property
    def group_names(self) -> frozenset[str]:
        """The keys of the names of its groups and its models' groups, which texts use as labels."""
        holders = (self, *(menu_of(path[-1]) for path in self.model_paths))
        groups = (
            g for holder in holders for choice in holder.visible_choices for g in choice.groups
        )
        return frozenset(key_of(name) for group in groups for name in group.names)

    @cached_property
    def model_paths(self) -> list[Path]:
        """The ways to its models, which may be inside a choice such as "Ten models"."""
        found: list[Path] = []
        for choice in self.visible_choices:
            menu = menu_of(choice)
            if choice.type == "unit" and not menu.limits.least and not choice.groups:
                continue  # A unit that may be added to this one is not a part of its size.
            inner = () if menu.is_model else menu.visible_choices
            found += [(choice,)] * menu.is_model
            found += [(choice, each) for each in inner if menu_of(each).is_model]
        return found

    @cached_property
    def has_size(self) -> bool:
        """Whether it can hold more than one model."""
        return sum(menu_of(path[-1]).limits.most for path in self.model_paths) > 1

    @cached_property
    def needs_models(self) -> bool:
        """Whether it must hold a model. An officer who may bring men need not."""
        options = (each for path in self.model_paths for o in path for each in (o, *o.groups))
        return any(menu_of(option).limits.least for option in options)

    @cached_property
    def is_named_for_models(self) -> bool:
        """Whether its name has a word of a model's. A gun or team of "Crewmen" has none."""
        models = (word for path in self.model_paths for word in words_of(path[-1].entry.name))
        return not set(words_of(self.option.entry.name)).isdisjoint(models)

    def find_numbered(self, count: int | None, words: set[str] | None = None) -> str:
        """Return the key of the option such as "3 tanks" that a count means, or "".

        Any `words` that come with the count must be in that option's name or in the unit's.
        """
        unit = {word for name in self.option.names for word in words_of(name)}
        for choice in self.visible_choices if count and not self.has_size else ():
            size = _SIZE_IN_NAME.fullmatch(choice.entry.name)
            is_size = size and int(size[1]) == count and menu_of(choice).is_exclusive
            if size and is_size and (words is None or words & unit.union(words_of(size[2]))):
                return key_of(choice.entry.name)
        return ""

    def find_by_initial(self, letter: str) -> str:
        """Return the key of the one choice of a compulsory group that starts so, or ""."""
        grouped = (choice for choice in self.visible_choices if choice.groups)
        keys = {key_of(c.entry.name) for c in grouped if menu_of(c.groups[-1]).limits.least}
        found = [key for key in keys if key[:1] == letter]
        return found[0] if len(found) == 1 else ""

    @property
    def is_leader(self) -> bool:
        """Whether it is a model that its unit has exactly one of."""
        return self.is_model and self.limits.least == self.limits.most == 1

    @cached_property
    def is_exclusive(self) -> bool:
        """Whether it is one of several options, of which only one can be taken."""
        group = self.option.groups[-1] if self.option.groups else None
        return group is not None and menu_of(group).limits.most == 1 and len(group.members) > 1

    @cached_property
    def compulsory(self) -> list[Option]:
        """The choices other than models that every selection of it holds."""
        return [
            choice
            for choice in self.visible_choices
            if menu_of(choice).limits.least
            and not (menu_of(choice).is_model or choice.hidden or choice.entry is self.option.entry)
            and not any(group.can_hide for group in choice.groups)
        ]

    @cached_property
    def obscurity(self) -> int:
        """A number that is higher the likelier it is to be hidden."""
        return 1 + sum(2 * o.can_hide + 4 * o.hidden for o in (self.option, *self.option.groups))

    @cached_property
    def limits(self) -> Limits:
        option, least, most, is_fixed = self.option, 0, MAX_COUNT, True
        for limit in option.constraints:
            if limit.field != "selections" or limit.counts or limit.percent or limit.warning:
                continue
            is_local = limit.scope == "parent" or (limit.scope == "self" and option.type == GROUP)
            if limit.type == "min" and is_local:
                least = max(least, min(int(limit.value), MAX_COUNT))
            elif (limit.type == "max" and limit.scope != "self") or is_local:
                moves = (
                    limit.key in option.steps.by_field or limit.key in option.faction.aimed_fields
                )
                if 0 <= limit.value < most or (limit.value == most and not moves):
                    most, is_fixed = int(limit.value), not moves
        return Limits(least, most, is_fixed)


menu_of = cache_per_option(Menu)


def _list_choices_toward(option: Option, key: str) -> Iterator[Option]:
    """Yield an option's choices, opening only the groups that hold this spelling."""
    for member in option.members:
        if member.type != GROUP:
            yield member
        elif menu_of(member).holds(key):
            yield from _list_choices_toward(member, key)


def _list_visible_choices(option: Option) -> Iterator[Option]:
    for member in option.members:
        if member.type != GROUP:
            yield member
        elif not member.hidden:
            yield from _list_visible_choices(member)
