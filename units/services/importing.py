"""Bring a game that was read from files into the draft, and publish it. All or nothing."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.text import get_text_list, slugify
from django.utils.translation import gettext as _

from rules.engine.evaluation import Fault, find_mistakes, find_unknown_keys
from rules.engine.model import Catalogue, GameData, fold
from rules.errors import Refusal
from rules.models import Game
from units.formats.games import Progress, SourceGame, find_faults, no_progress
from units.models import Blob, DeletedFaction, Faction, Release
from units.services import releases
from units.services.companion_faults import find_companion_faults
from units.services.drafts import DraftRows, concurrent_edit_refusal, delete_draft, lock_unedited
from units.services.merge import Conflict, describe_conflict, merge_catalogue

PACKS = Path(__file__).parents[1] / "packs"


@dataclass(frozen=True, slots=True)
class ImportResult:
    """The result of an import."""

    game: Game
    release: Release
    changed: bool
    faults: list[Fault]
    conflicts: list[Conflict]
    copy_of: list[Game]  # For a new game, the same game under other slugs.


def built_in_slugs() -> list[str]:
    return sorted(path.parent.name for path in PACKS.glob("*/game.yaml"))


def choose_slug(source: SourceGame, wanted: str = "") -> str:
    """Return the slug to import under: `wanted`, or one made from the game's name."""
    slug = wanted or slugify(source.system.name)[:80].strip("-")
    try:
        Game._meta.get_field("slug").clean(slug, None)
    except ValidationError:
        message = _("“%(slug)s” cannot be a slug. Use up to 80 letters, digits and hyphens.")
        raise Refusal("invalid_slug", message % {"slug": slug}) from None
    if slug in built_in_slugs() and not source.is_pack:
        message = _("“%(slug)s” is the slug of a built-in game. Give this one another.")
        raise Refusal("invalid_slug", message % {"slug": slug})
    return slug


def find_same_games(source: SourceGame) -> list[Game]:
    """Return the games with both the system id and the name of `source`. Editions may share ids."""
    same_id = Game.objects.filter(system_key=source.system.key).order_by("slug")
    return [game for game in same_id if _has_name(game, source.system.name)]


def find_displaced_game(source: SourceGame, slug: str) -> Game | None:
    """Return the game at `slug`, if `source` shares neither its system's id nor its name."""
    game = Game.objects.filter(slug=slug).exclude(system_key=source.system.key).first()
    return None if game is None or _has_name(game, source.system.name) else game


def _has_name(game: Game, name: str) -> bool:
    """Return whether this is the game's name on the site, or in its current release."""
    current = releases.current_release(game)
    names = [game.name, releases.system_of(current).name] if current else [game.name]
    return fold(name) in map(fold, names)


def wrong_game_refusal(game: Game, *given: str) -> Refusal:
    """Return the refusal of an update whose files hold only the `given` game systems."""
    message = _("These files are for %(given)s, not for %(game)s.")
    names = get_text_list([f"“{name}”" for name in given], _("and"))
    return Refusal("wrong_game", message % {"given": names, "game": game})


def import_game(
    source: SourceGame,
    slug: str = "",
    progress: Progress[Any] = no_progress,
    *,
    note: str = "",
    inspect: Callable[[releases.FrozenRelease], None] | None = None,
    finish: Callable[[ImportResult], None] | None = None,
    **columns: Any,
) -> ImportResult:
    """Merge `source` into the game at `slug`, creating it if need be, and publish the result.

    Local edits are kept: published ones in the release, and unpublished ones in the draft.
    `inspect` sees the release before anything is saved, and may raise to stop the import.
    `finish` is called inside the transaction, for whatever must be saved with the import.
    """
    slug = choose_slug(source, slug)
    existing = Game.objects.filter(slug=slug).first()
    copy_of = [] if existing else find_same_games(source)
    plan = _ImportPlan(source.catalogues, existing)
    for key in progress(plan.keys(), _("Preparing")):
        plan.add(key)
    frozen = releases.freeze_catalogues(plan.release, encoded=plan.encoded)
    if inspect:
        inspect(frozen)
    # Nobody reads a built-in pack's warnings, and finding them would slow the first start.
    faults = [] if columns.get("built_in") else _find_warnings(source, frozen.data)

    with transaction.atomic():
        conflicts = [describe_conflict(conflict) for conflict in plan.conflicts]
        columns |= {"system_key": source.system.key, "conflicts": conflicts}
        names = [faction.name for faction in plan.factions.values() if faction.type == "system"]
        if not Game.objects.filter(slug=slug).exclude(name__in=names).exists():
            columns["name"] = frozen.data.system.name  # Unless a maintainer has renamed it.
        game = Game.objects.update_or_create(slug=slug, defaults=columns)[0]
        plan.save(game, progress)
        release = releases.store_release(game, frozen, note=note)
        game.refresh_from_db()
        result = ImportResult(
            game, release, release != plan.current, faults, plan.conflicts, copy_of
        )
        if finish:
            finish(result)
    return result


def _find_warnings(source: SourceGame, game: GameData) -> list[Fault]:
    """Return the faults in the files, and all that reviewing a draft warns of."""
    faults = [*find_faults(source, game), *find_companion_faults(game)]
    faults += (fault for key in game.headings for fault in find_mistakes(game, key))
    if not source.is_pack:
        # BattleScribe data may name an entry of another faction, to ask whether it is an ally.
        known = {name for key in game.headings for name in game.index(key).keys}
        known |= {f.detail.rpartition(" ")[2] for f in faults if f.code == "unsupported"}
        unknown = (fault for key in game.headings for fault in find_unknown_keys(game, key))
        faults += (fault for fault in unknown if fault.detail not in known)
    return faults


def _load_catalogue(digest: str | None) -> Catalogue | None:
    return Blob.load(digest) if digest else None


class _ImportPlan:
    """What an import makes of each catalogue, worked out before its transaction."""

    def __init__(self, upstream: Iterable[Catalogue], game: Game | None) -> None:
        self.upstream = {catalogue.key: catalogue for catalogue in upstream}
        kinds = (kind for catalogue in self.upstream.values() for kind in catalogue.cost_types)
        self.cost_names = {kind.key: kind.name.strip() for kind in kinds}
        self.factions = {row.key: row for row in game.factions.all()} if game else {}
        self.deleted = {row.key: row for row in game.deleted_factions.all()} if game else {}
        self.current = releases.current_release(game) if game else None
        self.published = self.current.written if self.current else {}
        self.sources: dict[str, str] = self.current.sources if self.current else {}
        self.release: list[Catalogue] = []
        self.encoded: dict[str, Blob] = {}  # The catalogues that are released exactly as imported.
        self.conflicts: list[Conflict] = []
        self.blobs: list[Blob] = []
        self.rows: list[DraftRows] = []
        self.kept: dict[str, Blob | None] = {}  # Drafts that stay, and their new base.
        self.removed: list[Faction] = []
        self.left_out: list[DeletedFaction] = []

    def keys(self) -> list[str]:
        return list(self.upstream | self.published | self.factions)

    def add(self, key: str) -> None:
        """Merge one catalogue into the draft and into the release."""
        upstream, faction = self.upstream.get(key), self.factions.get(key)
        known = faction or self.deleted.get(key)
        base = _load_catalogue(known.imported_id if known else None)
        before = base if faction else None
        if faction and (base is None or faction.snapshot_id != faction.imported_id):
            before = releases.load_draft(faction)
        draft, conflicts = merge_catalogue(base, upstream, before, self.cost_names)
        # The release may stem from another import than the draft does, after rolling back.
        source, published = self.sources.get(key), self.published.get(key)
        public = upstream
        if source != published:
            public = merge_catalogue(
                _load_catalogue(source), upstream, _load_catalogue(published), {}
            )[0]
        if upstream is None and draft and draft.type == "system":
            draft = public = None  # The source has a new system in its place.
        self.conflicts += conflicts
        self.release += [public] if public else []
        imported = Blob.of(upstream) if upstream else None
        self.blobs += [imported] if imported else []
        if imported and public is upstream:
            self.encoded[key] = imported
        if draft is None:
            self.removed += [faction] if faction else []
            if upstream:
                self.left_out.append(DeletedFaction(key=key, name=upstream.name, imported=imported))
        elif draft == before:
            self.kept[key] = imported
        else:
            snapshot = imported if imported and draft is upstream else Blob.of(draft)
            self.blobs.append(snapshot)
            self.rows.append(DraftRows(draft, imported=imported, snapshot=snapshot))

    def save(self, game: Game, progress: Progress[Any]) -> None:
        """Write the planned drafts, or refuse if the game has changed since they were planned."""
        lock_unedited(game, self.factions)
        if releases.current_release(game) != self.current:
            raise concurrent_edit_refusal()
        releases.store_blobs(self.blobs)
        for faction in self.removed:
            delete_draft(faction)
        game.deleted_factions.all().delete()
        for deleted in self.left_out:
            game.deleted_factions.add(deleted, bulk=False)
        for key, imported in self.kept.items():
            game.factions.filter(key=key).update(imported=imported)
        for rows in progress(self.rows, _("Saving")):
            rows.save(game)
