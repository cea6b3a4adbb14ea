"""What other apps' pages show of the directory and of a game's source."""

from collections.abc import Iterable
from typing import Any

from django import template
from django.contrib.humanize.templatetags.humanize import naturaltime
from django.db.models import Q

from armybuilder.accounts.owners import owner_of
from armybuilder.common.forms import to_one_line
from armybuilder.games.directory import ListedGame, search_directory
from armybuilder.publishing.sources import listing
from armybuilder.publishing.sources.models import HeldUpdate, Source
from rules.models import Game, maintained_games
from units.models import Release

MAX_MATCHES = 6
register = template.Library()
register.filter(naturaltime)


@register.simple_tag(takes_context=True)
def search_games(context: Any, games: Iterable[Game]) -> dict[str, Any]:
    """Return the `games` that the page's search finds, and the directory's `missing` ones."""
    request = context["request"]
    if not (search := to_one_line(request.GET.get("q", ""))):
        return {"games": games}
    found = listing.build_listings(search_directory(search), owner_of(request))
    missing = [row for row in found if not row.game]
    return {
        "games": listing.search_installed(games, search),
        "missing": missing[:MAX_MATCHES],
        "has_more": len(missing) > MAX_MATCHES,
    }


@register.simple_tag(takes_context=True)
def list_game(context: Any, listed: ListedGame) -> list[listing.Listing]:
    """Return the one row that offers a game of the directory."""
    return listing.build_listings([listed], owner_of(context["request"]))


@register.inclusion_tag("sources/about.html", takes_context=True)
def about_source(context: Any, game: Game) -> dict[str, Any]:
    """Show where a game's data comes from, its date, and anything that keeps it from updating."""
    source = Source.objects.filter(game=game).first()
    if source is None:
        return {}
    both = Release.objects.filter(pk__in=(source.release_id, game.current.release_id))
    imports = list(both.values_list("sources", flat=True))
    return {
        "source": source,
        # Not after a rollback, or an import from files. Local edits leave the imports as they are.
        "is_dated": source.release_id and imports[0] == imports[-1],
        "is_held": HeldUpdate.objects.filter(source=source).exists(),
        "maintains": game in maintained_games(context["request"].user),
    }


@register.inclusion_tag("sources/attention.html", takes_context=True)
def sources_needing_attention(context: Any) -> dict[str, Any]:
    """Show a maintainer the held updates and failing sources, and an administrator the requests."""
    request = context["request"]
    followed = Source.objects.filter(game__in=maintained_games(request.user), is_paused=False)
    troubled = followed.filter(Q(held__isnull=False) | ~Q(problem="")).select_related("game")
    is_administrator = request.user.is_superuser
    return {
        "sources": troubled.order_by("game__name"),
        "is_administrator": is_administrator,
        "requested": listing.list_requested(owner_of(request)) if is_administrator else [],
    }
