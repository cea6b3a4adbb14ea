"""Review a draft, publish or discard it, and roll back. Callers get the game from `access`."""

from dataclasses import dataclass
from typing import Any

from django.contrib.admin.models import CHANGE, LogEntry
from django.db import transaction
from django.utils.translation import gettext as _

from rules.errors import Refusal
from rules.models import Game
from units.formats.files.text import make_storable
from units.models import Release
from units.services import releases
from units.services.collecting import delete_unused_previews
from units.services.draft_edits import reset_draft


@dataclass(frozen=True, slots=True)
class Review:
    """A game's current release, and its draft frozen as a release."""

    current: Release | None
    draft: Release  # Unlisted, unless the same data was published before.

    @property
    def has_changes(self) -> bool:
        return self.current != self.draft


def review_draft(game: Game) -> Review:
    """Store the draft as a preview release, and return it with the current release."""
    current, frozen = releases.current_release(game), releases.freeze_draft(game)
    return Review(current, releases.store_release(game, frozen, listed=False))


def publish(user: Any, game: Game, *, seen: str, note: str = "") -> Release:
    """Publish the draft. Refuse unless its id is still `seen`, the one that was reviewed."""
    frozen = releases.freeze_draft(game)
    with transaction.atomic():
        release = releases.store_release(game, frozen, note=make_storable(note).strip())
        _require_seen(release, seen)
        log_change(user, game, _("Published release %(release)s.") % {"release": release})
        delete_unused_previews(game.releases.all())
    return release


def discard(user: Any, game: Game, *, seen: str, back_to: str) -> None:
    """Undo the changes that a review listed: those from the release `back_to` to `seen`."""
    factions = {faction.key: faction for faction in game.factions.all()}
    found = review_draft(game)
    _require_seen(found.draft, seen)
    current = _require_seen(found.current, back_to)
    reset_draft(game, current, factions)
    message = _("Discarded the draft's changes since release %(release)s.")
    log_change(user, game, message % {"release": current})


def _require_seen(release: Release | None, seen: str) -> Release:
    if release is None or release.pk != seen:
        message = _("The game was changed after you opened this page. Review it again.")
        raise Refusal("stale_edit", message)
    return release


@transaction.atomic
def roll_back(user: Any, game: Game, release_id: str) -> Release:
    """Make an earlier release the current one. The draft, and every list, stays as it is."""
    release = game.releases.filter(pk=make_storable(release_id), listed=True).first()
    if release is None:
        raise Refusal("not_found", _("The game has no such release."))
    releases.make_current(release)
    log_change(user, game, _("Made release %(release)s the current one.") % {"release": release})
    return release


def log_change(user: Any, game: Game, message: str) -> None:
    """Add a line to the game's history in the admin."""
    LogEntry.objects.log_actions(user.pk, [game], CHANGE, message)
