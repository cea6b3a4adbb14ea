"""Find the game and release that a request or a roster file means."""

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from armybuilder.games.directory import ListedGame, find_by_system
from rules.engine.editing import Hints
from rules.engine.model import fold
from rules.errors import Refusal
from rules.models import Game
from units.formats.files.text import make_storable
from units.formats.uploads import Upload
from units.models import Release
from units.services.releases import current_release_id


class MissingGame(Refusal):
    """A list is for a game of the directory that this site does not have."""

    def __init__(self, listed: ListedGame) -> None:
        message = _(
            "This list seems to be for %(name)s, which this site does not have. "
            "Its administrator can add it from the directory of community games."
        )
        super().__init__("unknown_game", message % {"name": listed.name})
        self.listed = listed


def published_games() -> QuerySet[Game]:
    return Game.objects.filter(current__isnull=False).select_related("current")


def is_missing(listed: ListedGame) -> bool:
    """Return whether the site lacks a game of the directory."""
    here = published_games().filter(built_in=False).values_list("slug", "system_key", "name")
    return not any(slug == listed.slug or find_by_system(*game) == listed for slug, *game in here)


def find_game(slug: str) -> Game:
    """Return the game with this slug, in any letter case, or refuse and list the games."""
    slug = make_storable(slug).strip()
    games = Game.objects.select_related("current")
    if game := games.filter(slug=slug).first() or games.filter(slug__iexact=slug).first():
        return game
    known = ", ".join(published_games().values_list("slug", flat=True))
    message = _("There is no game “%(slug)s” here. There are: %(known)s.")
    raise Refusal("unknown_game", message % {"slug": slug[:100], "known": known})


def find_release(game: Game, release_id: str = "") -> str:
    """Check that a release is public and return its id. With no id, return the current one."""
    if not release_id:
        return current_release_id(game)
    public = Q(listed=True) | Q(base__listed=True)  # House rules over a published one.
    if not game.releases.filter(public, pk=make_storable(release_id)).exists():
        message = _("%(game)s has no release “%(release)s” here.")
        raise Refusal("unknown_release", message % {"game": game, "release": release_id[:100]})
    return release_id


def find_game_for_upload(upload: Upload, slug: str = "", release_id: str = "") -> Game:
    """Return the game that the caller names, or else the one that the upload names."""
    if slug:
        return _require_same_system(find_game(slug), upload)
    if upload.slug and not upload.hints:
        return find_game(upload.slug)
    if release := Release.objects.filter(pk=make_storable(release_id or upload.release)).first():
        return _require_same_system(release.game, upload)
    if not upload.hints:
        raise Refusal("invalid_roster", _("Say which game the roster is for."), "game")
    games = list(published_games().filter(system_key=upload.system_key))
    if not games:  # The system's id may have changed.
        namesakes = published_games().filter(name__iexact=make_storable(upload.system_name))
        games = [game for game in namesakes if _has_factions_of(game, upload.hints)]
    games = [game for game in games if game.slug == upload.slug] or games
    if len(games) == 1:
        return games[0]
    if games:
        message = _("The roster fits more than one game here. Choose one of: %s.")
        raise Refusal("ambiguous_game", message % ", ".join(game.slug for game in games))
    if not (upload.system_name or upload.system_key):
        raise Refusal("unknown_game", _("The roster does not say which game it is for."))
    message = _(
        "This roster is for “%s”, which this site does not have. "
        "Its operator can add that game's BattleScribe data with import_game."
    )
    message %= upload.system_name or upload.system_key
    if (listed := find_by_system(upload.system_key, upload.system_name)) and is_missing(listed):
        message += " " + _("The directory of community games has it, as “%s”.") % listed.slug
    raise Refusal("unknown_game", message)


def require_same_game(game: Game, upload: Upload, slug: str = "") -> Game:
    """Return `game`, or refuse if `slug` or the upload names a different one."""
    named = slug or ("" if upload.hints else upload.slug)
    if named and (other := find_game(named)) != game:
        message = _("This roster is for “%(system)s”, not for %(game)s.")
        raise Refusal("wrong_game", message % {"system": other, "game": game})
    return _require_same_system(game, upload)


def _require_same_system(game: Game, upload: Upload) -> Game:
    """Return `game`, or refuse a file of another system that shares no faction name with it."""
    if not upload.hints or upload.system_key in ("", game.system_key):
        return game
    if not _has_factions_of(game, upload.hints):
        message = _("This roster is for “%(system)s”, not for %(game)s.")
        raise Refusal("wrong_game", message % {"system": upload.system_name, "game": game})
    return game


def _has_factions_of(game: Game, hints: Hints) -> bool:
    names = {fold(name) for name in game.factions.values_list("name", flat=True)}
    return not names.isdisjoint(map(fold, hints.faction_names.values()))
