"""Draft edits that span many rows: delete or restore a faction, reset, duplicate an entry."""

from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from rules.models import Game
from units.models import (
    Blob,
    Cost,
    DeletedFaction,
    Entry,
    Faction,
    Limit,
    Profile,
    Reference,
    Release,
)
from units.services.drafts import (
    DraftRows,
    delete_draft,
    descendants_of,
    lock_unedited,
    make_unique_key,
    top_links_of,
)


@transaction.atomic
def delete_faction(faction: Faction) -> None:
    """Delete a faction's rows. An imported one is recorded, so that later imports leave it out."""
    if faction.imported_id:
        faction.game.deleted_factions.create(
            key=faction.key, name=faction.name, imported_id=faction.imported_id
        )
    delete_draft(faction)


@transaction.atomic
def restore_faction(deleted: DeletedFaction) -> None:
    """Put a deleted faction back in the draft, as it was last imported."""
    digest = deleted.imported_id
    DraftRows(Blob.load(digest), imported_id=digest, snapshot_id=digest).save(deleted.game)
    deleted.delete()


def reset_draft(game: Game, release: Release, factions: dict[str, Faction]) -> None:
    """Make the draft what the release holds. Refuse if it was edited since `factions` were read.

    The draft also takes the release's import as its merge base. Otherwise the next import would
    mistake old data for local edits.
    """
    written, sources = release.written, release.sources
    rows = [
        DraftRows(Blob.load(digest), snapshot_id=digest)
        for key, digest in written.items()
        if key not in factions or factions[key].snapshot_id != digest
    ]
    deleted = [
        DeletedFaction(game=game, key=key, name=Blob.load(digest).name, imported_id=digest)
        for key, digest in sources.items()
        if key not in written
    ]
    with transaction.atomic():
        lock_unedited(game, factions)
        for key in factions.keys() - written.keys():
            delete_draft(factions[key])
        for catalogue in rows:
            catalogue.save(game)
        for key in written:
            game.factions.filter(key=key).update(imported=sources.get(key))
        game.deleted_factions.all().delete()
        DeletedFaction.objects.bulk_create(deleted)


@transaction.atomic
def duplicate_entry(entry: Entry) -> Entry:
    """Copy an entry under a new key, with its descendants and the links that offer it.

    Logic in the copy that named the original names the copy.
    """
    rows = {row.pk: row for row in (Entry.objects.get(pk=entry.pk), *descendants_of(entry))}
    copy = rows[entry.pk]
    if copy.name:
        copy.name = _("%(name)s (copy)") % {"name": copy.name}
    copy.key = make_unique_key(str(copy), Entry.objects.filter(faction__game=entry.faction.game_id))
    is_shared_key = any(row.key == entry.key for row in rows.values())
    new_keys = {} if is_shared_key or not entry.key else {entry.key: copy.key}
    parts: list[Any] = []
    for model in (Cost, Limit, Profile, Reference):
        parts += model.objects.filter(entry__in=list(rows))
    pending = [entry.pk]
    for old_id in pending:
        children = [pk for pk, row in rows.items() if row.parent_id == old_id]
        _save_as_new(rows[old_id], new_keys)
        for pk in children:
            rows[pk].parent = rows[old_id]
        pending += children
    for part in parts:
        part.entry = rows[part.entry_id]
        if isinstance(part, Limit):
            part.scope = new_keys.get(part.scope, part.scope)
        _save_as_new(part, new_keys)
    for link in map(duplicate_entry, top_links_of(entry)):
        link.target = copy.key
        link.save()
    return copy


def _save_as_new(row: Any, new_keys: dict[str, str]) -> None:
    row.pk, row._state.adding = None, True
    row.logic = _replace_keys(row.logic, new_keys)
    row.save()


def _replace_keys(value: Any, new_keys: dict[str, str]) -> Any:
    if isinstance(value, list):
        return [_replace_keys(inner, new_keys) for inner in value]
    if not isinstance(value, dict):
        return value
    return {
        name: new_keys.get(inner, inner)
        if name in ("scope", "child")
        else _replace_keys(inner, new_keys)
        for name, inner in value.items()
    }
