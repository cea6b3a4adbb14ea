"""A game's releases, and what each changed."""

from dataclasses import asdict
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api import filters, shapes
from armybuilder.api.base import DataView, cacheable, options_of
from armybuilder.api.games import published_game
from armybuilder.publishing.diff import changes_between, changes_of
from rules.errors import Refusal
from rules.models import Game
from units import models

KINDS = ("added", "removed", "renamed", "price", "limit", "stat", "rule", "other")


class Release(shapes.Shape):
    id = s.CharField()
    published = s.DateTimeField()
    note = shapes.any_text()
    previous = s.CharField(allow_null=True, help_text="The release that it replaced.")
    current = s.BooleanField()


class Change(shapes.Shape):
    kind = s.ChoiceField(KINDS)
    faction = shapes.any_text("Its name.")
    subject = shapes.any_text()
    text = s.CharField()
    old = shapes.any_text()
    new = shapes.any_text()


class ChangeOptions(shapes.Shape):
    since = shapes.optional_text("Another release. The default is the one that it replaced.")
    kind = s.ChoiceField(KINDS, required=False)


def _release_json(game: Game, release: models.Release) -> dict[str, Any]:
    return {
        "id": release.pk,
        "published": release.created,
        "note": release.note,
        "previous": release.previous_id,
        "current": release.pk == game.current.release_id,
    }


def _listed(game: Game, release_id: str) -> models.Release:
    if release := game.releases.filter(listed=True, pk=release_id).first():
        return release
    raise Refusal("not_found", _("%(game)s has no such release here.") % {"game": game.name})


class ReleasesView(DataView):
    queryset = models.Release.objects.filter(listed=True).defer("manifest", "sources")
    filter_backends, filterset_class = filters.BACKENDS, filters.ReleaseFilter

    @cacheable("List a game's releases, newest first", Release(many=True), filters=True)
    def get(self, request: Request, slug: str) -> Response:
        game = published_game(slug)
        found = self.filter_queryset(self.get_queryset().filter(game=game))
        return self.page(found, lambda release: _release_json(game, release))


class ReleaseView(DataView):
    @cacheable("Read a release", Release)
    def get(self, request: Request, slug: str, release_id: str) -> Response:
        game = published_game(slug)
        return Response(_release_json(game, _listed(game, release_id)))


class ChangesView(DataView):
    @cacheable("List a release's changes, in players' words", Change(many=True), ChangeOptions)
    def get(self, request: Request, slug: str, release_id: str) -> Response:
        game, options = published_game(slug), options_of(request, ChangeOptions)
        release, since = _listed(game, release_id), options.get("since")
        changes = changes_between(_listed(game, since), release) if since else changes_of(release)
        return self.page([c for c in changes if options.get("kind") in (None, c.kind)], asdict)

    def is_pinned(self, request: Request) -> bool:
        return bool(request.query_params.get("since", "").strip())
