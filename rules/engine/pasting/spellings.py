"""The ways in which a text can name an entry: by its name, a part of that, or what it carries."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from rules.engine.model import INFO, Entry, FactionData, Modifier, flatten_modifiers
from rules.engine.pasting.words import key_of

_BRACKETS = re.compile(r" ?[(\[][^()\[\]]*[)\]]")
_ORDINAL = re.compile(r"^(\d+\.|\w:) ")
_EQUIPPED = re.compile(r" (?:w/|with\b) ?", re.IGNORECASE)
_JOINER = re.compile(r",| (?:and|with|&|\+) | w/ ?", re.IGNORECASE)
_NUMBERS = {"one": 1, "a": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_COUNTED = re.compile(rf"(\d{{1,3}}) ?x? (.+)|({'|'.join(_NUMBERS)}) (.+)", re.IGNORECASE)


class Rank(IntEnum):
    """How surely a spelling means its entry, surest first."""

    OWN = 0  # Its name or an alias.
    SHORT = 1  # Its name without brackets, or a model's without its equipment.
    PART = 2  # "Sword", of "Sword and shield" or of "2 Swords".
    CARRIED = 3  # One of its profiles or rules.


@dataclass(frozen=True, slots=True)
class Spelling:
    text: str
    rank: Rank
    count: int = 1  # How many of `text` one selection stands for.


def list_spellings(entry: Entry, faction: FactionData) -> dict[str, Spelling]:
    """Return an entry's spellings by their keys, the surest for each."""
    found: dict[str, Spelling] = {}
    names = list(list_names(entry))
    for spelling in (
        *(Spelling(name, Rank.OWN) for name in names),
        *(Spelling(short, Rank.SHORT) for name in names for short in shorten(name, entry.type)),
        *_list_parts(entry),
        *(Spelling(name, Rank.CARRIED) for name in _list_carried(entry, faction)),
    ):
        found.setdefault(key_of(spelling.text), spelling)
    found.pop("", None)
    return found


def list_names(entry: Entry) -> Iterator[str]:
    """Yield an entry's name, aliases and unit of measure, and the names that modifiers give it."""
    yield from filter(None, (entry.name, *entry.aliases, entry.measure))
    for step in flatten_modifiers(filter(_can_rename, entry.modifiers)):
        modifier = step.modifier
        if step.reach:
            continue
        if modifier.field == "annotation":
            yield f"{entry.name} ({modifier.value})"
        elif modifier.field == "name" and modifier.type == "set":
            yield modifier.value
        elif modifier.field == "name" and modifier.type == "append":
            yield entry.name + modifier.join + modifier.value
        elif modifier.field == "name" and modifier.type == "prepend":
            yield modifier.value + modifier.join + entry.name
        elif modifier.field == "name" and modifier.type == "replace" and modifier.arg:
            yield entry.name.replace(modifier.arg, modifier.value)


def _can_rename(modifier: Modifier) -> bool:
    return modifier.field in ("name", "annotation") or any(map(_can_rename, modifier.modifiers))


def shorten(name: str, entry_type: str) -> Iterator[str]:
    """Yield the shorter forms of a name that builders and players use."""
    yield _ORDINAL.sub("", name)
    yield (bare := _ORDINAL.sub("", _BRACKETS.sub("", name)))
    if entry_type == "model":
        yield _EQUIPPED.split(bare)[0]


def _list_parts(entry: Entry) -> Iterator[Spelling]:
    name = _BRACKETS.sub("", entry.name)
    if entry.type in ("model", "unit"):
        name = "".join(_EQUIPPED.split(name, maxsplit=1)[1:])
    for part in map(str.strip, _JOINER.split(name)):
        if counted := _COUNTED.fullmatch(part):
            count = int(counted[1]) if counted[1] else _NUMBERS.get(counted[3].lower(), 1)
            yield Spelling(counted[2] or counted[4], Rank.PART, max(count, 1))
        else:
            yield Spelling(part, Rank.PART)


def _list_carried(entry: Entry, faction: FactionData) -> Iterator[str]:
    linked = (faction.target(INFO, r.target) for r in entry.references if r.type == INFO)
    holders = [entry, *filter(None, linked), *(e for e in entry.entries if e.type == INFO)]
    references = (reference for holder in holders for reference in holder.references)
    shared = (faction.profile(r.target) or faction.rule(r.target) for r in references)
    profiles = (profile for holder in holders for profile in holder.profiles)
    for carried in filter(None, (*holders[1:], *profiles, *shared)):
        name = carried.name.lstrip("➤ ")
        yield from (name, _BRACKETS.sub("", re.split(" [-–] ", name)[0]))
