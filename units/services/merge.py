"""A three-way merge of game data: what was imported, what the source says now, and our edits."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from rules.engine.model import Catalogue, Constraint, Cost, Entry, Value, format_decimal
from units.services.first_reading import reduce_to_first_reading

_LISTS_BY_KEY = frozenset(
    {"entries", "shared", "costs", "constraints", "profiles", "references", "stats"}
    | {"rules", "books", "cost_types", "stat_types"}
)
_LISTS_BY_POSITION = frozenset({"modifiers", "associations"})


@dataclass(frozen=True, slots=True)
class Conflict:
    """A value that both sides changed. The local edit is kept. None stands for a deletion."""

    catalogue: str
    path: tuple[str, ...]
    local: Any
    upstream: Any


def describe_conflict(conflict: Conflict) -> str:
    """Return the sentence that tells a maintainer of a conflict."""
    return _(
        "Conflict at %(path)s: kept the local edit (%(ours)s) over the source's (%(theirs)s)."
    ) % {
        "path": " › ".join(conflict.path),
        "ours": _describe_side(conflict.local),
        "theirs": _describe_side(conflict.upstream),
    }


def _describe_side(value: Any) -> str:
    if value is None:
        return _("deleted")
    if isinstance(value, Decimal):
        return format_decimal(value)
    return str(value) if isinstance(value, str | int) else _("changed")


def merge_catalogue(
    base: Catalogue | None,
    upstream: Catalogue | None,
    local: Catalogue | None,
    cost_names: Mapping[str, str],
) -> tuple[Catalogue | None, list[Conflict]]:
    """Apply the changes from `base` to `upstream` to `local`. None is a missing catalogue."""
    catalogue = upstream or local or base
    merger = _Merger(catalogue.key if catalogue else "", cost_names)
    merged = merger.merge_value(base, upstream, local, (catalogue.name,) if catalogue else ())
    return merged, merger.conflicts


def index_by_identity(items: Sequence[Any]) -> dict[Hashable, Any]:
    """Index items by what stays the same when they are edited. Duplicates are numbered in order."""
    seen: Counter[Hashable] = Counter()
    found: dict[Hashable, Any] = {}
    for item in items:
        identity = _identity_of(item)
        seen[identity] += 1
        found[identity, seen[identity]] = item
    return found


def find_changed_pairs(old: Sequence[Any], new: Sequence[Any]) -> Iterator[tuple[Any, Any]]:
    """Yield (before, after) for each item that differs. None stands for a missing item."""
    if old != new:
        was, now = index_by_identity(old), index_by_identity(new)
        yield from ((was.get(k), now.get(k)) for k in now | was if was.get(k) != now.get(k))


def _identity_of(item: Any) -> Hashable:
    if isinstance(item, Cost):
        return item.type, item.rating
    if isinstance(item, Constraint):
        return item.key or (item.type, item.field, item.scope, item.counts)
    if isinstance(item, Entry):
        return item.key, item.target
    return str(getattr(item, "key", None) or getattr(item, "target", ""))


def _replace_unedited(
    base: Sequence[Any], upstream: Sequence[Any], local: Sequence[Any]
) -> tuple[Any, ...] | None:
    """Merge items that have no key, where the source only says more about each of them.

    Return None if it changed more than that, or if an item that it says more about was edited.
    """
    if base == upstream or not _differs_only_by_reader(base, upstream):
        return None
    items = list(local)
    for old, new in zip(base, upstream, strict=True):
        if old != new:
            if old not in items:
                return None
            items[items.index(old)] = new
    return tuple(items)


def _differs_only_by_reader(base: Any, upstream: Any) -> bool:
    """Return whether two imports differ only in what the first version of the reader dropped."""
    return bool(reduce_to_first_reading(base) == reduce_to_first_reading(upstream))


class _Merger:
    def __init__(self, catalogue: str, cost_names: Mapping[str, str]) -> None:
        self.catalogue, self.cost_names = catalogue, cost_names
        self.conflicts: list[Conflict] = []

    def _label_of(self, item: Any) -> str:
        if isinstance(item, Cost):
            return f"{self.cost_names.get(item.type, item.type)} {item.rating}".strip()
        return next(filter(None, (getattr(item, f, "") for f in ("name", "target", "type"))), "")

    def merge_value(self, base: Any, upstream: Any, local: Any, path: tuple[str, ...]) -> Any:
        if local in (base, upstream):
            return upstream
        if upstream == base or (local is None and _differs_only_by_reader(base, upstream)):
            return local
        if not all(isinstance(side, Value) for side in (base, upstream, local)):
            self.conflicts.append(Conflict(self.catalogue, path, local, upstream))
            return local
        fields = {}
        for name in local.__struct_fields__:
            sides = getattr(base, name), getattr(upstream, name), getattr(local, name)
            if name in _LISTS_BY_KEY and isinstance(sides[2], tuple):
                fields[name] = self._merge_items(*sides, path)
            elif name in _LISTS_BY_POSITION and (merged := _replace_unedited(*sides)) is not None:
                fields[name] = merged
            else:
                fields[name] = self.merge_value(*sides, (*path, name))
        return type(local)(**fields)

    def _merge_items(
        self,
        base: Sequence[Any],
        upstream: Sequence[Any],
        local: Sequence[Any],
        path: tuple[str, ...],
    ) -> tuple[Any, ...]:
        if upstream == base:
            return tuple(local)
        old, new, ours = (
            index_by_identity(base),
            index_by_identity(upstream),
            index_by_identity(local),
        )
        merged = (
            self.merge_value(
                old.get(key), new.get(key), ours.get(key), (*path, self._label_of(item))
            )
            for key, item in (new | ours).items()
        )
        return tuple(item for item in merged if item is not None)
