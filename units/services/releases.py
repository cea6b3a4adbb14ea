"""Freeze a game's draft into a release, and load a release for the engine."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import msgspec
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from rules.engine.model import Catalogue, Companion, GameData, catalogues_that_see
from rules.errors import Refusal
from rules.models import Game
from units.formats.packs.companions import companion_for
from units.formats.packs.overlay import lay_companion
from units.formats.packs.shorthand import compile_catalogue
from units.models import Blob, CurrentRelease, Faction, Publication, Release
from units.services.compiler import compiler_version
from units.services.drafts import read_draft

CACHED_RELEASES = 16
_FORMS = ("written", "compiled")


@lru_cache(maxsize=CACHED_RELEASES)
def load_release(release_id: str) -> GameData:
    """Return a release's game data. It is cached, since a release never changes."""
    return _build_game_data(_read_manifest(release_id), {})


@dataclass(frozen=True, slots=True)
class ReleaseSummary:
    """What a listing of games or events shows of a release."""

    note: str
    cost_names: dict[str, str]


@lru_cache(maxsize=1024)
def summarise_release(release_id: str) -> ReleaseSummary:
    """Return a release's summary, without taking the cached place of a release that is in use."""
    data = _build_game_data(_read_manifest(release_id), {})
    return ReleaseSummary(data.system.note, data.cost_names)


def _read_manifest(release_id: str) -> list[dict[str, Any]]:
    manifests = Release.objects.values_list("manifest", flat=True)
    manifest: list[dict[str, Any]] = manifests.get(pk=release_id)
    return manifest


def _build_game_data(manifest: list[dict[str, Any]], loaded: dict[str, Catalogue]) -> GameData:
    headings = msgspec.convert([item["heading"] for item in manifest], list[Catalogue])
    digests = {item["heading"]["key"]: item["compiled"] for item in manifest}
    stored = None if loaded else digests  # Only what was read from a blob is shared.
    return GameData(
        headings, lambda key: loaded.get(key) or Blob.load(digests[key]), digests=stored
    )


@lru_cache(maxsize=1024)
def base_and_house_rules_of(release_id: str) -> tuple[str, dict[str, Any] | None]:
    """Return the id of the underlying published release, and the house rules applied to it."""
    base_id, house_rules = Release.objects.values_list("base", "house_rules").get(pk=release_id)
    return base_id or release_id, house_rules


def load_written_catalogues(release_id: str) -> list[Catalogue]:
    """Return the release's uncompiled catalogues, with the system first."""
    return [Blob.load(item["written"]) for item in Release.objects.get(pk=release_id).manifest]


def load_written_game(release: Release) -> GameData:
    """Return the release as uncompiled game data, whose catalogues load as they are needed."""
    compiled = load_release(release.pk)
    items = {item["heading"]["key"]: item for item in release.manifest}

    def load(key: str) -> Catalogue:
        is_plain = items[key]["written"] == items[key]["compiled"]
        return compiled.index(key).catalogue if is_plain else Blob.load(items[key]["written"])

    return GameData(list(compiled.headings.values()), load, keep_all=True)


def current_release(game: Game) -> Release | None:
    """Query the current release, since `game.current` may have been loaded before a publish."""
    current = CurrentRelease.objects.filter(game=game).select_related("release").first()
    return current.release if current else None


def current_release_id(game: Game) -> str:
    """Return the id of the release that new lists use. Refuse an unpublished game."""
    try:
        return game.current.release_id
    except CurrentRelease.DoesNotExist:
        message = _("%(game)s has not been published yet.") % {"game": game.name}
        raise Refusal("unknown_game", message) from None


@dataclass(frozen=True, slots=True)
class FrozenRelease:
    """A release that is ready to be stored."""

    manifest: list[dict[str, Any]]
    blobs: list[Blob]
    data: GameData


def freeze_catalogues(
    catalogues: Sequence[Catalogue],
    kept: Sequence[dict[str, Any]] = (),
    encoded: Mapping[str, Blob] | None = None,
    find_companion: Callable[[Catalogue], Companion | None] = companion_for,
    encode: Callable[[Catalogue], Blob] = Blob.of,
) -> FrozenRelease:
    """Compile and encode catalogues as a release, without saving it.

    `kept` has the stored manifest items of the game's other catalogues. `encoded` has any blobs
    that the caller has already made, by catalogue key. `find_companion` is given the system.
    """
    systems = [catalogue for catalogue in catalogues if catalogue.type == "system"]
    if len(systems) != 1:
        raise Refusal("no_game_system", _("A game needs exactly one shared catalogue."))
    game = _build_written_game(catalogues, kept)
    compiled = {catalogue.key: compile_catalogue(catalogue, game) for catalogue in catalogues}
    for key in _find_stale_keys(game, compiled, kept):
        compiled[key] = compile_catalogue(game.index(key).catalogue, game)
    companion = find_companion(game.system)
    compiled = {key: lay_companion(each, game, companion) for key, each in compiled.items()}
    manifest, blobs = [item for item in kept if item["heading"]["key"] not in compiled], {}
    stored = {item["heading"]["key"]: item["written"] for item in kept}

    def add(blob: Blob) -> str:
        blobs[blob.digest] = blob
        return blob.digest

    for key, result in compiled.items():
        catalogue = game.index(key).catalogue
        written = stored.get(key) or add((encoded or {}).get(key) or encode(catalogue))
        runnable = written if result == catalogue else add(encode(result))
        heading = msgspec.to_builtins(result.to_heading())
        manifest.append({"heading": heading, "written": written, "compiled": runnable})
    manifest.sort(key=lambda item: _sort_key(item["heading"]))
    return FrozenRelease(manifest, list(blobs.values()), _build_game_data(manifest, compiled))


def _build_written_game(
    catalogues: Sequence[Catalogue], kept: Sequence[dict[str, Any]]
) -> GameData:
    """Return the uncompiled game. Its `kept` catalogues are loaded only if they are needed."""
    loaded = {catalogue.key: catalogue for catalogue in catalogues}
    headings = msgspec.convert([item["heading"] for item in kept], list[Catalogue])
    digests = {item["heading"]["key"]: item["written"] for item in kept}
    return GameData(
        [*catalogues, *headings],
        lambda key: loaded.get(key) or Blob.load(digests[key]),
        keep_all=True,
    )


def _find_stale_keys(
    written: GameData, compiled: dict[str, Catalogue], kept: Sequence[dict[str, Any]]
) -> set[str]:
    """Return the kept catalogues whose links may compile to something else than they did."""
    is_plain = {item["heading"]["key"]: item["written"] == item["compiled"] for item in kept}
    return {
        other
        for key, result in compiled.items()
        if result.type != "system"
        for other in catalogues_that_see(written, key) & is_plain.keys()
        if not is_plain[other] or result != written.index(key).catalogue
    }


def _sort_key(heading: dict[str, Any]) -> tuple[bool, str, str]:
    return heading.get("type") != "system", heading["name"], heading["key"]


def store_blobs(blobs: Sequence[Blob]) -> None:
    Blob.objects.bulk_create(blobs, ignore_conflicts=True, batch_size=20)


@transaction.atomic
def store_release(
    game: Game,
    frozen: FrozenRelease,
    *,
    note: str = "",
    listed: bool = True,
    sources: dict[str, str] | None = None,
) -> Release:
    """Save a release under an id made from its content. A listed release becomes current.

    One that is made from another release, and not from the draft, takes that release's `sources`:
    after a roll-back, it stems from an older import than the draft does.
    """
    content = " ".join(
        [game.slug, *(item["written"] + item["compiled"] for item in frozen.manifest)]
    )
    release, is_new = Release.objects.get_or_create(
        pk=hashlib.sha256(content.encode()).hexdigest()[:12],
        defaults={"game": game, "manifest": frozen.manifest, "listed": listed, "note": note},
    )
    if is_new:
        store_blobs(frozen.blobs)
        release.blobs.set({item[form] for item in frozen.manifest for form in _FORMS})
    if release.compiler != compiler_version():
        release.compiler = compiler_version()
        Release.objects.filter(pk=release.pk).update(compiler=release.compiler)
    if listed:
        release.sources = _draft_sources_of(game) if sources is None else sources
        _list_as_current(release, note)
    return release


def _draft_sources_of(game: Game) -> dict[str, str]:
    """Return the digest of the import that each of the draft's catalogues stems from."""
    return {
        **dict(game.deleted_factions.values_list("key", "imported")),
        **dict(game.factions.exclude(imported=None).values_list("key", "imported")),
    }


def _list_as_current(release: Release, note: str) -> None:
    current = current_release(release.game)
    if current != release:
        now = timezone.now()
        if not release.publications.exists():
            release.created, release.note = now, note
        release.publications.create(previous=current, note=note, created=now)
        release.previous = current
    release.listed = True
    release.save()
    release.blobs.add(*release.sources.values())
    make_current(release)


def system_of(release: Release) -> Catalogue:
    """Return the heading of the release's game system."""
    return msgspec.convert(release.manifest[0]["heading"], Catalogue)


def make_current(release: Release) -> None:
    """Make this the release that new lists use.

    If it has another game system, the game takes that system's id, and its name too unless a
    maintainer renamed the game.
    """
    if current := current_release(release.game):
        old, new = system_of(current), system_of(release)
        if old.key != new.key:
            game = Game.objects.filter(pk=release.game_id)
            game.update(system_key=new.key)
            game.filter(name=old.name).update(name=new.name)
    CurrentRelease.objects.update_or_create(game_id=release.game_id, defaults={"release": release})


def load_draft(faction: Faction) -> Catalogue:
    """Return the faction's draft as a catalogue, from its snapshot unless the rows were edited."""
    if faction.snapshot_id:
        return Blob.load(faction.snapshot_id)
    catalogue = read_draft(faction)
    blob = Blob.of(catalogue)
    with transaction.atomic():  # So that the clean-up never finds the blob unused.
        store_blobs([blob])
        Faction.objects.filter(pk=faction.pk, edits=faction.edits).update(snapshot=blob)
    return catalogue


def load_draft_catalogues(game: Game) -> list[Catalogue]:
    return [load_draft(faction) for faction in game.factions.all()]


def freeze_draft(game: Game) -> FrozenRelease:
    """Freeze the draft, reusing the current release's catalogues where they would be the same.

    None is reused once the game system, its companion or the compiler has changed.
    """
    current = current_release(game)
    manifest = current.manifest if current and current.compiler == compiler_version() else []
    items = {item["written"]: item for item in manifest}
    factions = list(game.factions.all())
    systems = [load_draft(faction) for faction in factions if faction.type == "system"]
    companion = system_of(current).companion if current else None
    if any(Blob.of(s).digest not in items or companion_for(s) != companion for s in systems):
        items = {}
    others = [faction for faction in factions if faction.type != "system"]
    edited = [load_draft(faction) for faction in others if faction.snapshot_id not in items]
    kept = [items[faction.snapshot_id] for faction in others if faction.snapshot_id in items]
    return freeze_catalogues([*systems, *edited], kept)


def recompile_release(release: Release) -> None:
    """Compile a game's current release again, and publish the result if it differs.

    The draft is not read, so unpublished edits stay so. A release that was rolled back to stays.
    """
    latest = Publication.objects.filter(release__game=release.game).first()
    if latest and latest.release_id != release.pk:
        return
    frozen = freeze_catalogues(load_written_catalogues(release.pk))
    with transaction.atomic():
        if CurrentRelease.objects.select_for_update().filter(release=release).first():
            note = _("The same data, as read by a newer version of Army Builder.")
            store_release(release.game, frozen, note=note, sources=release.sources)
