"""Check a game's source, and publish its update or hold it for review."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from armybuilder.common.locks import hold_lock
from armybuilder.publishing.sources.fetching import Snapshot, fetch_if_changed
from armybuilder.publishing.sources.gate import find_reasons_to_hold
from armybuilder.publishing.sources.models import HeldUpdate, Source
from rules.errors import Refusal
from rules.models import Game
from units.formats.download import Cause, DownloadFailed
from units.formats.files.text import make_storable
from units.formats.games import Progress, SourceGame, no_progress
from units.models import Release
from units.services import releases
from units.services.collecting import delete_unused_previews
from units.services.import_report import describe_import
from units.services.importing import (
    ImportResult,
    find_displaced_game,
    import_game,
    wrong_game_refusal,
)

LOCK = "sources"  # Held for each add, check and publish, which a command may run beside the worker.
FIRST_RETRY_DELAY = timedelta(minutes=15)  # It doubles with each failure.
MAX_RETRY_DELAY = timedelta(hours=6)
MAX_ASKED_DELAY = timedelta(days=1)
MAX_ROUND_SECONDS = 60  # Then other jobs get the worker, and the rest wait for the next round.
logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Outcome:
    """How adding or checking a game ended."""

    game: Game
    summary: str
    details: tuple[str, ...] = ()  # An import's faults and conflicts, or the gate's reasons.
    needs_attention: bool = False  # The check failed, or the gate holds an update.


class _UpdateHeld(Exception):
    """Stops an import before it saves anything."""

    def __init__(self, reasons: list[str], frozen: releases.FrozenRelease) -> None:
        self.reasons, self.frozen = reasons, frozen


def check_due_sources(progress: Progress[Any]) -> None:
    """Check the sources that are due, longest due first, for about MAX_ROUND_SECONDS."""
    deadline = time.monotonic() + MAX_ROUND_SECONDS
    due = Source.objects.filter(is_paused=False, next_check__lte=timezone.now())
    queue = due.select_related("game").order_by("next_check")
    while time.monotonic() < deadline and (source := queue.first()):
        # Counted as failed until it ends, so that one that kills the worker is not tried at once.
        due.filter(pk=source.pk).update(next_check=timezone.now() + MAX_RETRY_DELAY)
        try:
            logger.info("%s", check_source(source.game, progress).summary)
        except Exception:  # The other games still get their updates.
            logger.exception("The update of %s failed.", source.game.slug)
            _record_failure(source, DownloadFailed(_("The server's log says what went wrong.")))


def check_source(game: Game, progress: Progress[Any] = no_progress) -> Outcome:
    """Ask a game's source for anything new, and publish it if it passes the gate."""
    with hold_lock(LOCK):
        source = find_source(game)
        if source.is_paused:
            return Outcome(game, _("%(game)s is paused.") % {"game": game})
        location = source.location
        try:
            snapshot = fetch_if_changed(source, progress)
            if source.location != location:
                moved = {"location": source.location, "moved_from": source.moved_from}
                Source.objects.filter(pk=source.pk, location=location).update(**moved)
            if snapshot:
                return _read_and_offer(source, snapshot, progress)
        except Refusal as refusal:
            return _record_failure(source, refusal)
        _record_answer(source)
        if held := HeldUpdate.objects.filter(source=source).defer("archive").first():
            return _describe_held(game, held)
        return Outcome(game, _("%(game)s is up to date.") % {"game": game})


def find_source(game: Game) -> Source:
    if source := Source.objects.filter(game=game).select_related("game").first():
        return source
    message = _("%(game)s follows no source. Give it one with: add_game SOURCE --slug %(slug)s")
    raise Refusal("no_source", message % {"game": game, "slug": game.slug})


def _read_and_offer(source: Source, snapshot: Snapshot, progress: Progress[Any]) -> Outcome:
    try:
        data = _read_update(source.game, snapshot, progress)
    except Refusal as refusal:
        return _hold(source, snapshot, [_describe_unreadable(refusal)])
    return offer_update(source, snapshot, data, progress)


def _read_update(game: Game, snapshot: Snapshot, progress: Progress[Any]) -> SourceGame:
    return require_same_game(game, snapshot.read(game.system_key, game.name, progress))


def require_same_game(game: Game, data: SourceGame) -> SourceGame:
    """Return `data`, or refuse it if it is another game's."""
    if find_displaced_game(data, game.slug):
        raise wrong_game_refusal(game, data.system.name)
    return data


def offer_update(
    source: Source, snapshot: Snapshot, data: SourceGame, progress: Progress[Any]
) -> Outcome:
    """Publish a version of the source, unless the gate or the source's settings hold it."""
    current = releases.current_release(source.game)

    def inspect(frozen: releases.FrozenRelease) -> None:
        if current is None or _is_same_data(frozen, current):
            return
        for update in progress([frozen.data], _("Comparing")):
            reasons = find_reasons_to_hold(releases.load_release(current.pk), update)
        if reasons or source.needs_review:
            raise _UpdateHeld(reasons, frozen)

    try:
        return publish_snapshot(source, snapshot, data, source.game.slug, progress, inspect)
    except _UpdateHeld as held:
        return _hold(source, snapshot, held.reasons, held.frozen)
    except Refusal as refusal:
        if refusal.code == "busy":  # A maintainer was editing. The next try will do.
            raise
        return _hold(source, snapshot, [_describe_unreadable(refusal)])


def _is_same_data(frozen: releases.FrozenRelease, release: Release) -> bool:
    return {item["written"] for item in frozen.manifest} == set(release.written.values())


def publish_held_update(game: Game, version: str, progress: Progress[Any]) -> Outcome:
    """Publish the held update that a maintainer has reviewed. Nothing is fetched."""
    with hold_lock(LOCK):
        held = find_publishable_update(game, version)
        snapshot = Snapshot(held.version, held.label, held.dated, bytes(held.archive))
        data = _read_update(game, snapshot, progress)
        return publish_snapshot(held.source, snapshot, data, game.slug, progress, was_fetched=False)


def find_publishable_update(game: Game, version: str) -> HeldUpdate:
    """Return the game's held update, or refuse if it is no longer the one at `version`."""
    readable = HeldUpdate.objects.filter(source__game=game, preview__isnull=False)
    if held := readable.filter(version=make_storable(version)).defer("archive").first():
        return held
    raise Refusal(
        "stale_edit", _("That update is no longer waiting. Open the game's source again.")
    )


def publish_snapshot(
    source: Source,
    snapshot: Snapshot,
    data: SourceGame,
    slug: str,
    progress: Progress[Any],
    inspect: Callable[[releases.FrozenRelease], None] | None = None,
    *,
    was_fetched: bool = True,
) -> Outcome:
    """Import a version of the source, and record it as taken in the same transaction."""

    def finish(imported: ImportResult) -> None:
        if source.pk is None:
            source.game = imported.game
            source.save()
        if was_fetched:
            _record_answer(source)
        drop_held_update(source)
        taken = {"version": snapshot.version, "label": snapshot.label, "dated": snapshot.dated}
        Source.objects.filter(pk=source.pk).update(release=imported.release, **taken)

    origin = ", ".join(filter(None, (source.public_name, snapshot.label)))
    note = _("From %(origin)s.") % {"origin": origin}
    imported = import_game(data, slug, progress, note=note, inspect=inspect, finish=finish)
    *details, summary = describe_import(data, imported, everything=False)
    return Outcome(imported.game, summary, tuple(details))


@transaction.atomic
def _hold(
    source: Source,
    snapshot: Snapshot,
    reasons: list[str],
    frozen: releases.FrozenRelease | None = None,
) -> Outcome:
    """Keep an update for review, in place of any older one. Without `frozen`, it is unreadable."""
    _record_answer(source)
    drop_held_update(source)
    held = HeldUpdate.objects.create(
        source=source,
        version=snapshot.version,
        label=snapshot.label,
        dated=snapshot.dated,
        reasons=[make_storable(reason) for reason in reasons],
        archive=snapshot.archive if frozen else b"",
        preview=releases.store_release(source.game, frozen, listed=False) if frozen else None,
        compared_with=releases.current_release(source.game),
    )
    return _describe_held(source.game, held)


def drop_held_update(source: Source) -> None:
    """Delete any held update, and its preview unless that is published or in use."""
    held = HeldUpdate.objects.filter(source=source)
    preview_ids = list(held.exclude(preview=None).values_list("preview", flat=True))
    held.delete()
    delete_unused_previews(Release.objects.filter(pk__in=preview_ids))


def _describe_unreadable(refusal: Refusal) -> str:
    return _("It cannot be read. %(why)s") % {"why": refusal.message}


def _describe_held(game: Game, held: HeldUpdate) -> Outcome:
    message = _("An update of %(game)s is held for review. Players keep the release they have.")
    return Outcome(game, message % {"game": game}, tuple(held.reasons), bool(held.reasons))


def _record_answer(source: Source) -> None:
    """Save what a successful check learnt, and leave the settings, which may have been edited."""
    now = timezone.now()
    Source.objects.filter(pk=source.pk, location=source.location).update(
        kind=source.kind,
        seen=source.seen,
        validators=source.validators,
        checked=now,
        next_check=now + timedelta(hours=settings.UPDATE_HOURS),
        failures=0,
        problem="",
        problem_detail="",
    )


def _record_failure(source: Source, refusal: Refusal) -> Outcome:
    """Save why a check failed and when to try again. The version counts as not yet seen."""
    failure = refusal if isinstance(refusal, DownloadFailed) else DownloadFailed(refusal.message)
    delay = min(FIRST_RETRY_DELAY * 2 ** min(source.failures, 10), MAX_RETRY_DELAY)
    asked = min(timedelta(seconds=failure.wait_seconds), MAX_ASKED_DELAY)
    next_check = timezone.now() + max(delay, asked)
    Source.objects.filter(pk=source.pk).update(
        next_check=next_check,
        failures=source.failures + 1,
        problem=failure.cause.value,
        problem_detail=make_storable(failure.message),
    )
    if failure.cause == Cause.RATE_LIMIT:
        _postpone_host(source, next_check)
    message = _("%(game)s was not updated. %(why)s") % {"game": source.game, "why": failure.message}
    return Outcome(source.game, message, needs_attention=True)


def _postpone_host(limited: Source, until: datetime) -> None:
    """Make every source on a host wait, since its rate limit covers them all."""
    host = urlsplit(limited.address).netloc
    sooner = Source.objects.filter(next_check__lt=until)
    same_host = [source.pk for source in sooner if urlsplit(source.address).netloc == host]
    sooner.filter(pk__in=same_host).update(next_check=until, problem=Cause.RATE_LIMIT.value)
