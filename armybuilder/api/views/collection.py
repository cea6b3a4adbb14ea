"""An account's collection of models, and its lists' shopping lists."""

from uuid import UUID

from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api.openapi import describe
from armybuilder.api.parsers import ROSTER_PARSERS
from armybuilder.api.serializers.collection import (
    ChangedShelfSerializer,
    CountsSerializer,
    ShelfSerializer,
    ShelfSummarySerializer,
    ShoppingListSerializer,
)
from armybuilder.api.views.base import ApiView
from armybuilder.collection.needs import add_list_to_collection, compare_with_collection
from armybuilder.collection.reading import MAX_FILE_BYTES, Reading, read_counts
from armybuilder.collection.services import Shelf, find_shelf, summarise_shelves
from armybuilder.lists.services import check_list, get_own_list
from rules.errors import Refusal


class CollectionView(ApiView):
    @describe(
        "List the factions that you own models of",
        ShelfSummarySerializer(many=True),
        operation_id="collection_list",
    )
    def get(self, request: Request) -> Response:
        return self.respond_with_page(ShelfSummarySerializer, summarise_shelves(self.owner))


class ShelfView(ApiView):
    parser_classes = ROSTER_PARSERS

    @describe("Read your models of a faction", ShelfSerializer)
    def get(self, request: Request, slug: str, faction_key: str) -> Response:
        return self.respond(ShelfSerializer, find_shelf(self.owner, slug, faction_key))

    @describe("Replace your models of a faction", ChangedShelfSerializer, request=CountsSerializer)
    def put(self, request: Request, slug: str, faction_key: str) -> Response:
        """A text or file with a line that cannot be read is refused, so that no count is lost."""
        return self._set_counts(find_shelf(self.owner, slug, faction_key), replace=True)

    @describe("Set the counts of some units", ChangedShelfSerializer, request=CountsSerializer)
    def patch(self, request: Request, slug: str, faction_key: str) -> Response:
        return self._set_counts(find_shelf(self.owner, slug, faction_key), replace=False)

    @describe("Remove your models of a faction", None, status=204)
    def delete(self, request: Request, slug: str, faction_key: str) -> Response:
        find_shelf(self.owner, slug, faction_key).set_counts({}, replace=True)
        return Response(status=204)

    def _set_counts(self, shelf: Shelf, *, replace: bool) -> Response:
        body, reading = self.read_body(CountsSerializer), Reading()
        if "file" in body:
            reading = read_counts(shelf, body["file"].read(MAX_FILE_BYTES + 1))
        elif "text" in body:
            reading = read_counts(shelf, body["text"].encode())
        if replace and reading.unread:
            first = reading.unread[0]
            message = _("“%(text)s” was not read. %(reason)s")
            raise Refusal("unknown_unit", message % {"text": first.text, "reason": first.reason})
        shelf.set_counts(body.get("collection", reading.counts), replace=replace)
        return self.respond(ChangedShelfSerializer, shelf, reading=reading)


class ShoppingListView(ApiView):
    @describe("Read a list's shopping list", ShoppingListSerializer)
    def get(self, request: Request, list_id: UUID) -> Response:
        checked = check_list(get_own_list(self.owner, list_id))
        return self.respond(ShoppingListSerializer, compare_with_collection(self.owner, checked))


class OwnView(ApiView):
    @describe("Add a list's models to your collection", ShoppingListSerializer)
    def post(self, request: Request, list_id: UUID) -> Response:
        """Each count is raised to what the list needs, so a second request changes nothing."""
        checked = check_list(get_own_list(self.owner, list_id))
        add_list_to_collection(self.owner, checked)
        return self.respond(ShoppingListSerializer, compare_with_collection(self.owner, checked))
