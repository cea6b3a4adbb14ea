"""Review a draft, publish it, and roll back. Callers get the game from `access`."""

from dataclasses import dataclass
from typing import Any

from django.contrib.admin.models import CHANGE, LogEntry
from django.db import transaction
from django.utils.translation import gettext as _

from rules.errors import Refusal
from rules.models import Game
from units import releases
from units.formats.text import storable
from units.models import CurrentRelease, Release


@dataclass(frozen=True, slots=True)
class Review:
    current: Release | None
    draft: Release  # Unlisted, unless the same data was published before.

    @property
    def has_changes(self) -> bool:
        return self.current != self.draft


def current_release(game: Game) -> Release | None:
    current = CurrentRelease.objects.filter(game=game).select_related("release").first()
    return current.release if current else None


def review(game: Game) -> Review:
    current, frozen = current_release(game), releases.freeze_draft(game)
    return Review(current, releases.store(game, frozen, listed=False))


def publish(user: Any, game: Game, *, seen: str, note: str = "") -> Release:
    """`seen` is the id of the draft that was reviewed. No other is published."""
    frozen = releases.freeze_draft(game)
    with transaction.atomic():
        release = releases.store(game, frozen, note=storable(note).strip())
        if release.pk != seen:
            message = _("The draft was edited after you opened this page. Review it again.")
            raise Refusal("stale_edit", message)
        record(user, game, _("Published release %s.") % release.pk)
        previews = game.releases.filter(listed=False, base=None)
        for preview in previews.defer("manifest"):
            if not preview.is_in_use:
                preview.delete()
    return release


@transaction.atomic
def roll_back(user: Any, game: Game, release_id: str) -> Release:
    """Make an earlier release the current one. The draft, and every list, stays as it is."""
    release = game.releases.filter(pk=storable(release_id), listed=True).first()
    if release is None:
        raise Refusal("not_found", _("The game has no such release."))
    releases.make_current(release)
    record(user, game, _("Made release %s the current one.") % release.pk)
    return release


def record(user: Any, game: Game, message: str) -> None:
    """Add a line to the game's history in the admin."""
    LogEntry.objects.log_actions(user.pk, [game], CHANGE, message)
