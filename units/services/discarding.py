"""Take whole catalogues out of a draft, and put them back."""

from django.db import transaction

from rules.models import Game
from units.models import Blob, DeletedFaction, Faction, Release
from units.services.drafts import DraftRows, delete_draft, lock_unedited


@transaction.atomic
def delete_faction(faction: Faction) -> None:
    if faction.imported_id:
        faction.game.deleted_factions.create(
            key=faction.key, name=faction.name, imported_id=faction.imported_id
        )
    delete_draft(faction)


@transaction.atomic
def bring_back(deleted: DeletedFaction) -> None:
    """It returns as it was last imported."""
    digest = deleted.imported_id
    DraftRows(Blob.load(digest), imported_id=digest, snapshot_id=digest).save(deleted.game)
    deleted.delete()


def reset_draft(game: Game, release: Release, factions: dict[str, Faction]) -> None:
    """Make the draft what the release holds, unless it was edited since `factions` were read.

    It then stems from the release's import too, or the next would take old data for local edits.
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
