"""Bring a game that was read from files into the draft, and publish it. All or nothing."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.text import slugify
from django.utils.translation import gettext as _

from rules.engine.audit import Fault
from rules.engine.data import Catalogue
from rules.errors import Refusal
from rules.models import Game
from units import releases
from units.drafts import DraftRows, delete_draft
from units.formats.games import Progress, SourceGame, find_faults, quietly
from units.merging import Conflict, merge
from units.models import Blob, CurrentRelease, Faction, Release

PACKS = Path(__file__).parent / "packs"


@dataclass(frozen=True, slots=True)
class Imported:
    game: Game
    release: Release
    changed: bool
    faults: list[Fault]
    conflicts: list[Conflict]


def built_in_slugs() -> list[str]:
    return sorted(path.parent.name for path in PACKS.glob("*/game.yaml"))


def slug_for(source: SourceGame, wanted: str = "") -> str:
    slug = wanted or slugify(source.system.name)[:80].strip("-")
    try:
        Game._meta.get_field("slug").clean(slug, None)
    except ValidationError:
        message = _("“%s” cannot be a slug. Give one of up to 80 letters, digits and hyphens.")
        raise Refusal("invalid_slug", message % slug, "--slug") from None
    if slug in built_in_slugs() and not source.is_pack:
        message = _("“%s” is the slug of a built-in game. Give this one another.")
        raise Refusal("invalid_slug", message % slug, "--slug")
    return slug


def import_game(
    source: SourceGame, slug: str = "", progress: Progress[Any] = quietly, **columns: Any
) -> Imported:
    """Local edits are kept: published ones in the release, and unpublished ones in the draft."""
    slug = slug_for(source, slug)
    factions = {faction.key: faction for faction in Faction.objects.filter(game__slug=slug)}
    current = CurrentRelease.objects.filter(game__slug=slug).first()
    published = releases.written_catalogues(current.release_id) if current else []
    plan = _Plan(_by_key(source.catalogues), _by_key(published), factions)
    for key in progress(list(plan.upstream | plan.published | factions), _("Preparing")):
        plan.add(key)
    frozen = releases.freeze(plan.release)
    faults = find_faults(source, frozen.data)

    with transaction.atomic():
        named = {"name": source.system.name, "system_key": source.system.key}
        game = Game.objects.update_or_create(slug=slug, defaults=named | columns)[0]
        now = dict(game.factions.select_for_update().values_list("key", "edits"))
        if now != {key: faction.edits for key, faction in factions.items()}:
            raise Refusal("busy", _("The game was edited during the import. Run it again."))
        releases.store_blobs(plan.blobs)
        for faction in plan.gone:
            delete_draft(faction)
        for key, imported in plan.kept.items():
            game.factions.filter(key=key).update(imported=imported)
        for rows in progress(plan.rows, _("Saving")):
            rows.save(game)
        release = releases.store(game, frozen)
    changed = not current or current.release_id != release.pk
    return Imported(game, release, changed, faults, plan.conflicts)


def _by_key(catalogues: Iterable[Catalogue]) -> dict[str, Catalogue]:
    return {catalogue.key: catalogue for catalogue in catalogues}


class _Plan:
    def __init__(
        self,
        upstream: dict[str, Catalogue],
        published: dict[str, Catalogue],
        factions: dict[str, Faction],
    ) -> None:
        self.upstream, self.published, self.factions = upstream, published, factions
        self.release: list[Catalogue] = []
        self.conflicts: list[Conflict] = []
        self.blobs: list[Blob] = []
        self.rows: list[DraftRows] = []
        self.kept: dict[str, Blob | None] = {}  # Drafts that stay, and their new base.
        self.gone: list[Faction] = []

    def add(self, key: str) -> None:
        upstream, faction = self.upstream.get(key), self.factions.get(key)
        base = Blob.load(faction.imported_id) if faction and faction.imported_id else None
        before = releases.draft_of(faction) if faction else None
        draft, conflicts = merge(base, upstream, before)
        # Where the draft has no edits of its own, the import is published as it stands, even
        # if the current release is an older one that was rolled back to.
        unedited = before == base
        public = upstream if unedited else merge(base, upstream, self.published.get(key))[0]
        if upstream is None and draft and draft.type == "system":
            draft = public = None  # The source has a new system in its place.
        self.conflicts += conflicts
        self.release += [public] if public else []
        imported = Blob.of(upstream) if upstream else None
        self.blobs += [imported] if imported else []
        if draft is None:
            self.gone += [faction] if faction else []
        elif draft == before:
            self.kept[key] = imported
        else:
            snapshot = imported if imported and draft is upstream else Blob.of(draft)
            self.blobs.append(snapshot)
            self.rows.append(DraftRows(draft, imported=imported, snapshot=snapshot))
