"""A game's releases, and what each changed."""

from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api import filters
from armybuilder.api.lookup import find_published_game
from armybuilder.api.openapi import describe_cacheable
from armybuilder.api.serializers.releases import ChangeQuery, ChangeSerializer, ReleaseSerializer
from armybuilder.api.views.base import DataView
from armybuilder.publishing.diff import changes_of, diff_releases
from rules.errors import Refusal
from rules.models import Game
from units.models import Release


def _find_listed_release(game: Game, release_id: str) -> Release:
    if release := game.releases.filter(listed=True, pk=release_id).first():
        return release
    raise Refusal("not_found", _("%(game)s has no such release here.") % {"game": game.name})


class ReleasesView(DataView):
    queryset = Release.objects.filter(listed=True).defer("manifest", "sources")
    filter_backends, filterset_class = filters.BACKENDS, filters.ReleaseFilter

    @describe_cacheable(
        "List a game's releases, newest first", ReleaseSerializer(many=True), filters=True
    )
    def get(self, request: Request, slug: str) -> Response:
        game = find_published_game(slug)
        releases = self.filter_queryset(self.get_queryset().filter(game=game))
        releases = releases.prefetch_related("publications")
        return self.respond_with_page(ReleaseSerializer, releases, game=game)


class ReleaseView(DataView):
    @describe_cacheable("Read a release", ReleaseSerializer)
    def get(self, request: Request, slug: str, release_id: str) -> Response:
        game = find_published_game(slug)
        return self.respond(ReleaseSerializer, _find_listed_release(game, release_id), game=game)


class ChangesView(DataView):
    pinned_by = "since"

    @describe_cacheable(
        "List a release's changes, in players' words", ChangeSerializer(many=True), ChangeQuery
    )
    def get(self, request: Request, slug: str, release_id: str) -> Response:
        game, query = find_published_game(slug), self.read_query(ChangeQuery)
        release = _find_listed_release(game, release_id)
        if since := query.get("since"):
            changes = diff_releases(_find_listed_release(game, since), release)
        else:
            changes = changes_of(release)
        changes = [change for change in changes if query.get("kind") in (None, change.kind)]
        return self.respond_with_page(ChangeSerializer, changes)
