"""Copy an entry of a draft, with all that is inside it."""

from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from units.models import Cost, Entry, Limit, Profile, Reference
from units.services.drafts import inside, new_key, offers_of


@transaction.atomic
def duplicate(entry: Entry) -> Entry:
    """The copy has a key of its own, and logic in it that named the original names the copy."""
    rows = {row.pk: row for row in (Entry.objects.get(pk=entry.pk), *inside(entry))}
    copy = rows[entry.pk]
    if copy.name:
        copy.name = _("%(name)s (copy)") % {"name": copy.name}
    copy.key = new_key(str(copy), Entry.objects.filter(faction__game=entry.faction.game_id))
    is_shared_key = any(row.key == entry.key for row in rows.values())
    renamed = {} if is_shared_key or not entry.key else {entry.key: copy.key}
    parts: list[Any] = []
    for model in (Cost, Limit, Profile, Reference):
        parts += model.objects.filter(entry__in=list(rows))
    pending = [entry.pk]
    for old_id in pending:
        children = [pk for pk, row in rows.items() if row.parent_id == old_id]
        _save_as_new(rows[old_id], renamed)
        for pk in children:
            rows[pk].parent = rows[old_id]
        pending += children
    for part in parts:
        part.entry = rows[part.entry_id]
        if isinstance(part, Limit):
            part.scope = renamed.get(part.scope, part.scope)
        _save_as_new(part, renamed)
    for link in map(duplicate, offers_of(entry)):
        link.target = copy.key
        link.save()
    return copy


def _save_as_new(row: Any, renamed: dict[str, str]) -> None:
    row.pk, row._state.adding = None, True
    row.logic = _renamed(row.logic, renamed)
    row.save()


def _renamed(value: Any, renamed: dict[str, str]) -> Any:
    if isinstance(value, list):
        return [_renamed(inner, renamed) for inner in value]
    if not isinstance(value, dict):
        return value
    return {
        name: renamed.get(inner, inner) if name in ("scope", "child") else _renamed(inner, renamed)
        for name, inner in value.items()
    }
