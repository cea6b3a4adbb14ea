"""Bring a game that was read from files into the draft, and publish it. All or nothing."""

from collections.abc import Callable, Iterable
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
from units.merging import Conflict, conflict_sentence, merge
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
    source: SourceGame,
    slug: str = "",
    progress: Progress[Any] = quietly,
    *,
    finish: Callable[[Imported], None] | None = None,
    **columns: Any,
) -> Imported:
    """Local edits are kept: published ones in the release, and unpublished ones in the draft.

    `finish` is called inside the transaction, for whatever must be saved with the import.
    """
    slug = slug_for(source, slug)
    factions = {faction.key: faction for faction in Faction.objects.filter(game__slug=slug)}
    current = CurrentRelease.objects.filter(game__slug=slug).first()
    plan = _Plan(source.catalogues, current.release if current else None, factions)
    for key in progress(list(plan.upstream | plan.published | factions), _("Preparing")):
        plan.add(key)
    frozen = releases.freeze(plan.release)
    faults = find_faults(source, frozen.data)

    with transaction.atomic():
        conflicts = [conflict_sentence(conflict) for conflict in plan.conflicts]
        columns |= {"system_key": source.system.key, "conflicts": conflicts}
        names = [faction.name for faction in factions.values() if faction.type == "system"]
        if not Game.objects.filter(slug=slug).exclude(name__in=names).exists():
            columns["name"] = frozen.data.system.name  # Unless a maintainer has renamed it.
        game = Game.objects.update_or_create(slug=slug, defaults=columns)[0]
        published = CurrentRelease.objects.filter(game=game).first()
        now = dict(game.factions.select_for_update().values_list("key", "edits"))
        was = {key: faction.edits for key, faction in factions.items()}
        if now != was or str(published) != str(current):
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
        result = Imported(game, release, changed, faults, plan.conflicts)
        if finish:
            finish(result)
    return result


def _load(digest: str | None) -> Catalogue | None:
    return Blob.load(digest) if digest else None


class _Plan:
    def __init__(
        self, upstream: Iterable[Catalogue], current: Release | None, factions: dict[str, Faction]
    ) -> None:
        self.upstream = {catalogue.key: catalogue for catalogue in upstream}
        self.published = current.written if current else {}
        self.sources: dict[str, str] = current.sources if current else {}
        self.factions = factions
        self.release: list[Catalogue] = []
        self.conflicts: list[Conflict] = []
        self.blobs: list[Blob] = []
        self.rows: list[DraftRows] = []
        self.kept: dict[str, Blob | None] = {}  # Drafts that stay, and their new base.
        self.gone: list[Faction] = []

    def add(self, key: str) -> None:
        upstream, faction = self.upstream.get(key), self.factions.get(key)
        base = _load(faction.imported_id if faction else None)
        before = base
        if faction and (base is None or faction.snapshot_id != faction.imported_id):
            before = releases.draft_of(faction)
        draft, conflicts = merge(base, upstream, before)
        # The release may stem from another import than the draft does, after rolling back.
        source, published = self.sources.get(key), self.published.get(key)
        public = upstream
        if source != published:
            public = merge(_load(source), upstream, _load(published))[0]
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
