"""The directory as this site sees it: which games are here, on their way, or asked for."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import F
from django.utils.translation import gettext as _

from armybuilder.accounts.owners import Owner
from armybuilder.games.directory import ListedGame, find_by_system, listed_games, search_names_of
from armybuilder.games.lookup import published_games
from armybuilder.jobs.models import Job
from armybuilder.publishing.sources.jobs import unfinished_adds
from armybuilder.publishing.sources.models import GameRequest
from rules.engine.model import NameIndex
from rules.errors import Refusal
from rules.models import Game


@dataclass(frozen=True, slots=True)
class Listing:
    """A game of the directory, for one visitor."""

    listed: ListedGame
    game: Game | None  # The game, if it is installed.
    job: Job | None  # The job that is adding it.
    is_asked_for: bool  # By this visitor.
    requests: int


def find_installed() -> dict[str, Game]:
    """Return the published games that the directory lists, by the directory's slug."""
    games = published_games().filter(built_in=False).annotate(listed_as=F("source__listed_as"))
    installed: dict[str, Game] = {}
    for game in games:
        if game.listed_as:
            installed[game.listed_as] = game
        elif listed := find_by_system(game.system_key, game.name):
            installed.setdefault(listed.slug, game)
    return installed


def build_listings(games: Iterable[ListedGame], visitor: Owner) -> list[Listing]:
    installed = find_installed()
    jobs = {job.arguments["source"]: job for job in unfinished_adds()}
    requests = Counter(GameRequest.objects.values_list("slug", flat=True))
    own = set(GameRequest.objects.filter(visitor.owns).values_list("slug", flat=True))
    return [
        Listing(
            listed,
            installed.get(listed.slug),
            jobs.get(listed.slug),
            listed.slug in own,
            requests[listed.slug],
        )
        for listed in games
    ]


def list_requested(visitor: Owner) -> list[Listing]:
    """Return the games that are asked for and not yet here, most wanted first."""
    listings = build_listings(listed_games().values(), visitor)
    wanted = [listing for listing in listings if listing.requests and not listing.game]
    return sorted(wanted, key=lambda listing: -listing.requests)


def search_installed(games: Iterable[Game], text: str) -> list[Game]:
    """Return the games that a search finds, by their own names or the directory's for them."""
    listed = {game: listed_games().get(slug) for slug, game in find_installed().items()}

    def names_of(game: Game) -> tuple[str, ...]:
        entry = listed.get(game)
        return game.name, game.slug, *(search_names_of(entry) if entry else ())

    return NameIndex(games, names_of).filter(text)


def find_listed(slug: str) -> ListedGame:
    if listed := listed_games().get(slug):
        return listed
    raise Refusal("unknown_game", _("The directory has no such game."))


def request_game(visitor: Owner, listed: ListedGame) -> None:
    """Record that a visitor wants a game. Asking twice counts once."""
    GameRequest.objects.get_or_create(slug=listed.slug, user=visitor.user, guest=visitor.guest)


def dismiss_requests(listed: ListedGame) -> None:
    GameRequest.objects.filter(slug=listed.slug).delete()
