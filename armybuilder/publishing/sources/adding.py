"""Add a game from its source, or give a source to a game that is already here."""

from itertools import count
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext as _

from armybuilder.common.locks import hold_lock
from armybuilder.games.directory import find_by_repository, find_by_system, listed_games
from armybuilder.publishing.sources import following
from armybuilder.publishing.sources.fetching import Snapshot, fetch_if_changed
from armybuilder.publishing.sources.following import Outcome
from armybuilder.publishing.sources.models import GameRequest, Source
from rules.errors import Refusal
from rules.models import Game
from units.formats.download import Cause, DownloadFailed
from units.formats.games import Progress, SourceGame, no_progress, read_game
from units.services.importing import find_same_games

MAX_SLUG_STEM = 70
_WHAT_IS_FOLLOWED = ("location", "branch", "follows_tags")


def add_game(
    source: Source, *, slug: str = "", system: str = "", progress: Progress[Any] = no_progress
) -> Outcome:
    """Download and publish the game at an unsaved source, and follow it from then on.

    A game that is already here gets the source, and its files as an update through the gate.
    """
    with hold_lock(following.LOCK):
        if game := Game.objects.filter(slug=slug).first():
            require_followable(game)
        snapshot = _fetch_first_version(source, progress)
        if system:
            data = read_game(snapshot.find_files(), system, progress)
        else:
            data = snapshot.read(*_expected_system_of(source, game), progress)
        source.listed_as = source.listed_as or _find_listed_slug(source, data)
        if not slug:
            game = _find_earlier_import(source, data)
        if game:
            following.require_same_game(game, data)
            saved = set_source(game, source)
            saved.seen, saved.validators = source.seen, source.validators
            outcome = following.offer_update(saved, snapshot, data, progress)
        else:
            slug = slug or _choose_free_slug(source.listed_as or data.system.name)
            outcome = following.publish_snapshot(source, snapshot, data, slug, progress)
        GameRequest.objects.filter(slug=source.listed_as).delete()
        return outcome


def require_followable(game: Game) -> None:
    if game.built_in:
        message = _("%(game)s is built in, and is updated with Army Builder itself.")
        raise Refusal("invalid_slug", message % {"game": game})


@transaction.atomic
def set_source(game: Game, wanted: Source, **switches: bool) -> Source:
    """Make a game follow `wanted`, and make it due for a check that downloads again if need be."""
    require_followable(game)
    source = Source.objects.select_for_update().filter(game=game).first() or Source(game=game)
    is_another = any(getattr(source, name) != getattr(wanted, name) for name in _WHAT_IS_FOLLOWED)
    if source.location != wanted.location:
        source.kind, source.moved_from = wanted.kind, ""
    for name in _WHAT_IS_FOLLOWED:
        setattr(source, name, getattr(wanted, name))
    for name, value in switches.items():
        setattr(source, name, value)
    if is_another or source.seen != source.version:  # A held update is judged again.
        source.seen, source.validators = "", {}
    source.kind = source.kind or wanted.kind
    source.listed_as = wanted.listed_as or source.listed_as
    source.next_check = timezone.now()
    source.save()
    if is_another:
        following.drop_held_update(source)
    return source


@transaction.atomic
def remove_source(game: Game) -> None:
    """Stop following. The game keeps its data."""
    for source in Source.objects.filter(game=game):
        following.drop_held_update(source)
        source.delete()


def _fetch_first_version(source: Source, progress: Progress[Any]) -> Snapshot:
    try:
        snapshot = fetch_if_changed(source, progress)
    except DownloadFailed as failure:
        if failure.cause != Cause.MISSING:
            raise
        message = _("Nothing public was found at %(location)s. %(why)s")
        params = {"location": source.location, "why": failure.message}
        raise Refusal(failure.code, message % params) from None
    if snapshot is None:
        raise DownloadFailed(_("The server sent no file."))
    return snapshot


def _expected_system_of(source: Source, game: Game | None) -> tuple[str, str]:
    """Return the id and name of the game system to take, if the source holds several."""
    if game:
        return game.system_key, game.name
    listed = listed_games().get(source.listed_as)
    return (listed.system, listed.name) if listed else ("", "")


def _find_listed_slug(source: Source, data: SourceGame) -> str:
    """Return the directory's slug for the game, if this is the repository that it lists."""
    here = find_by_repository(source.location)
    listed = here[0] if len(here) == 1 else find_by_system(data.system.key, data.system.name)
    return listed.slug if listed and listed in here else ""


def _find_earlier_import(source: Source, data: SourceGame) -> Game | None:
    """Return the game that these files update. Refuse if it follows something else."""
    same_system = Game.objects.filter(built_in=False, system_key=data.system.key)
    if game := same_system.filter(source__location__iexact=source.location).first():
        return game
    namesakes = [game for game in find_same_games(data) if not game.built_in]
    if not namesakes:
        return None
    if len(namesakes) == 1 and not hasattr(namesakes[0], "source"):
        return namesakes[0]
    message = _(
        "%(name)s is already here, as “%(slug)s”. Give that slug to change its source, "
        "or a new slug to keep both."
    )
    raise Refusal("invalid_slug", message % {"name": data.system.name, "slug": namesakes[0].slug})


def _choose_free_slug(name: str) -> str:
    stem = slugify(name)[:MAX_SLUG_STEM].strip("-") or "game"
    taken = set(Game.objects.values_list("slug", flat=True))
    slugs = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(slug for slug in slugs if slug not in taken)
