"""Turn the keys in an entry's logic into names to read, and typed names back into keys."""

from collections.abc import Collection, Iterator
from typing import Any

from django.db.models import Q
from django.utils.translation import gettext as _

from rules.engine.model import SEATS, SELECTABLE, STAGES, NameIndex
from units.admin.sentences import PLACES
from units.admin.vocabulary import Vocabulary
from units.formats.packs.document import Map, as_list
from units.models import Entry, Limit

MAX_CANDIDATES = 5
# The fields of pack YAML that hold keys, and the words that they hold besides.
_KEY_FIELDS = {"has", "lacks", "is", "is_not", "child", "in", "scope", "of", "each", "per"}
_KEY_FIELDS |= {"counts", "less", "plus", "accepts", "category"}
_NOT_KEYS = {*PLACES, *SELECTABLE, SEATS, "any", "selections", "forces"}


def walk_texts(value: Any) -> Iterator[str]:
    """Yield every string in nested data, and each part of a dotted one."""
    if isinstance(value, str):
        yield from dict.fromkeys((value, *value.split(".")))  # `affects` is a path of keys.
    elif isinstance(value, dict | list | tuple):
        for inner in (*value, *value.values()) if isinstance(value, dict) else value:
            yield from walk_texts(inner)


def look_up_names(keys: set[str], vocabulary: Vocabulary) -> dict[str, str]:
    """Return the name of each entry, link, limit, stat, cost type, rule or faction in `keys`."""
    factions = list(vocabulary.factions.values())
    entries = Entry.objects.filter(faction__in=factions)
    limits = list(Limit.objects.filter(faction__in=factions, key__in=keys - {"min", "max"}))
    rows = list(entries.filter(Q(key__in=keys) | Q(pk__in=[limit.entry_id for limit in limits])))
    own_id = vocabulary.visible[0].pk
    rows.sort(key=lambda row: row.faction_id == own_id)  # Keys repeat: the faction's own win.
    targets = entries.filter(key__in={row.target for row in rows if not row.name}, target="")
    linked = dict(targets.values_list("key", "name"))
    by_id = {row.pk: row.name or linked.get(row.target, row.target) for row in rows}
    costs = {cost_type.key: cost_type.name.strip() for cost_type in vocabulary.cost_types}
    names = {
        **vocabulary.stats,
        **{x.key: _describe_limit(x, by_id[x.entry_id], costs.get(x.field)) for x in limits},
        **{faction.key: faction.name for faction in factions},
        **dict(vocabulary.rules),
        **{row.key: by_id[row.pk] for row in rows},
        **costs,
    }
    return {key: name for key, name in names.items() if key in keys and key and name}


def _describe_limit(limit: Limit, holder: str, cost: str | None) -> str:
    message = _("the minimum of %(name)s") if limit.type == "min" else _("the maximum of %(name)s")
    return message % {"name": f"{holder} ({cost})" if cost else holder}


class KeyResolver:
    """Replaces each name that was typed where a key belongs. Texts in `kept` stay as they are."""

    def __init__(self, vocabulary: Vocabulary, kept: Collection[str]) -> None:
        self.vocabulary = vocabulary
        self.kept = {*kept, *_NOT_KEYS}
        self.cost_types = NameIndex(vocabulary.cost_types, lambda kind: [kind.name])
        self.factions = NameIndex(vocabulary.factions.values(), lambda faction: [faction.name])

    def replace_names(self, value: Any) -> None:
        """Rewrite parsed YAML in place."""
        for mapping in (item for item in as_list(value) if isinstance(item, Map)):
            for word, inner in list(mapping.items()):
                self.replace_names(inner)
                if word in STAGES and isinstance(inner, Map) and "stats_of" not in mapping:
                    costs = {self._resolve_cost_type(name): cost for name, cost in inner.items()}
                    mapping[word] = inner.with_items(**costs)
                elif word in _KEY_FIELDS:
                    keys = [self._resolve_name(one, mapping, word) for one in as_list(inner)]
                    mapping[word] = keys if isinstance(inner, list) else next(iter(keys), None)

    def _resolve_cost_type(self, text: str) -> str:
        named = [] if text in self.kept else self.cost_types.find(text)
        return named[-1].key if named else text

    def _resolve_name(self, text: Any, mapping: Map, word: str) -> Any:
        """Return the key for a typed name, and refuse one that fits several entries.

        An unknown name stays as typed, and is warned of before publishing.
        """
        entries = self.vocabulary.entries.select_related("parent", "faction")
        if not isinstance(text, str) or text in self.kept or entries.filter(key=text).exists():
            return text
        if word == "of":
            return self._resolve_cost_type(text)
        found = {row.key: row for row in entries.filter(name__iexact=text, target="")}
        found = {key: row for key, row in found.items() if self.vocabulary.is_near(row)} or found
        if len(found) > 1:
            some = [found[key] for key in sorted(found)[:MAX_CANDIDATES]]
            keys = ", ".join(f"{row.key} ({row.type}, {row.parent or row.faction})" for row in some)
            message = _("“%(name)s” is the name of several things. Write a key, such as: %(keys)s.")
            raise mapping.refusal_at(word, message % {"name": text, "keys": keys})
        factions = (faction.key for faction in self.factions.find(text))
        return next(iter(found), None) or next(factions, self._resolve_cost_type(text))
