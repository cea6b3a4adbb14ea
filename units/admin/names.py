"""Logic refers to things by key, and an imported game's keys say nothing to a person."""

from collections.abc import Collection, Iterator
from typing import Any

from django.db.models import Q
from django.utils.translation import gettext as _

from rules.engine.editing import NameIndex
from rules.engine.model import SEATS, SELECTABLE, STAGES
from units.admin.sentences import PLACES
from units.admin.vocabulary import Vocabulary
from units.formats.packs.document import Map, listed
from units.models import Entry, Limit

MOST_CANDIDATES = 5
# The fields of pack YAML that hold keys, and the words that they hold besides.
_REFERRING = {"has", "lacks", "is", "is_not", "child", "in", "scope", "of", "each", "per"}
_REFERRING |= {"counts", "less", "plus", "accepts", "category"}
_NOT_KEYS = {*PLACES, *SELECTABLE, SEATS, "any", "selections", "forces"}


def texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield from dict.fromkeys((value, *value.split(".")))  # `affects` is a path of keys.
    elif isinstance(value, dict | list | tuple):
        for inner in (*value, *value.values()) if isinstance(value, dict) else value:
            yield from texts_in(inner)


def names_of(keys: set[str], known: Vocabulary) -> dict[str, str]:
    """Of entries, links, limits, stats, cost types, rules and factions, anywhere in the game."""
    factions = list(known.factions.values())
    entries = Entry.objects.filter(faction__in=factions)
    limits = list(Limit.objects.filter(faction__in=factions, key__in=keys - {"min", "max"}))
    rows = list(entries.filter(Q(key__in=keys) | Q(pk__in=[limit.entry_id for limit in limits])))
    rows.sort(key=lambda row: row.faction_id == known.visible[0].pk)  # Keys repeat: ours win.
    targets = entries.filter(key__in={row.target for row in rows if not row.name}, target="")
    linked = dict(targets.values_list("key", "name"))
    by_id = {row.pk: row.name or linked.get(row.target, row.target) for row in rows}
    costs = {cost_type.key: cost_type.name.strip() for cost_type in known.cost_types}
    names = {
        **known.stats,
        **{x.key: _limit_name(x, by_id[x.entry_id], costs.get(x.field)) for x in limits},
        **{faction.key: faction.name for faction in factions},
        **dict(known.rules),
        **{row.key: by_id[row.pk] for row in rows},
        **costs,
    }
    return {key: name for key, name in names.items() if key in keys and key and name}


def _limit_name(limit: Limit, holder: str, cost: str | None) -> str:
    said = _("the minimum of %(name)s") if limit.type == "min" else _("the maximum of %(name)s")
    return said % {"name": f"{holder} ({cost})" if cost else holder}


class Keys:
    """Puts the key in place of each name that was typed where a key belongs."""

    def __init__(self, known: Vocabulary, kept: Collection[str]) -> None:
        self.known = known
        self.kept = {*kept, *_NOT_KEYS}
        self.cost_types = NameIndex(known.cost_types, lambda kind: [kind.name])
        self.factions = NameIndex(known.factions.values(), lambda faction: [faction.name])

    def put_in(self, value: Any) -> None:
        for mapping in (item for item in listed(value) if isinstance(item, Map)):
            for word, inner in list(mapping.items()):
                self.put_in(inner)
                if word in STAGES and isinstance(inner, Map) and "stats_of" not in mapping:
                    mapping[word] = inner.like(**{self._cost(k): v for k, v in inner.items()})
                elif word in _REFERRING:
                    keys = [self._key(one, mapping, word) for one in listed(inner)]
                    mapping[word] = keys if isinstance(inner, list) else next(iter(keys), None)

    def _cost(self, text: str) -> str:
        named = [] if text in self.kept else self.cost_types.find(text)
        return named[-1].key if named else text

    def _key(self, text: Any, mapping: Map, word: str) -> Any:
        """What nothing is called stays as typed, and is warned of before publishing."""
        entries = self.known.entries.select_related("parent", "faction")
        if not isinstance(text, str) or text in self.kept or entries.filter(key=text).exists():
            return text
        if word == "of":
            return self._cost(text)
        found = {row.key: row for row in entries.filter(name__iexact=text, target="")}
        found = {key: row for key, row in found.items() if self.known.is_near(row)} or found
        if len(found) > 1:
            some = [found[key] for key in sorted(found)[:MOST_CANDIDATES]]
            keys = ", ".join(f"{row.key} ({row.type}, {row.parent or row.faction})" for row in some)
            said = _("“%(name)s” is the name of several things. Write a key, such as: %(keys)s.")
            raise mapping.refuse(word, said % {"name": text, "keys": keys})
        factions = (faction.key for faction in self.factions.find(text))
        return next(iter(found), None) or next(factions, self._cost(text))
