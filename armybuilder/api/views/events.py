"""Events: their terms, their lock and their exports."""

from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api.openapi import IF_NONE_MATCH, describe, response_header
from armybuilder.api.serializers.base import Json
from armybuilder.api.serializers.events import (
    EventLockSerializer,
    EventSerializer,
    NewEventListSerializer,
    NewEventSerializer,
)
from armybuilder.api.serializers.exports import PaperQuery
from armybuilder.api.serializers.house_rules import ListUnderRulesSerializer
from armybuilder.api.views.base import ApiView
from armybuilder.common.errors import error_json
from armybuilder.events import exports, pdfs, rechecks, services, submissions
from armybuilder.events.check import find_event
from armybuilder.events.models import Event
from armybuilder.games.lookup import find_game

ETAG = response_header("ETag", "Changes when the event does.", 200)
IF_MATCH = OpenApiParameter(
    "If-Match",
    str,
    OpenApiParameter.HEADER,
    description="The event's ETag as you last saw it. If it has changed, the answer is 412.",
)


def _etag_of(event: Event) -> str:
    return f'"{event.digest}-{event.locked:d}{event.is_open:d}"'


def _build_settings(body: Json) -> services.EventSettings:
    release, house_rules = body.pop("release_id"), body.pop("adopted_reference") or ""
    return services.EventSettings(**body, release=release, house_rules=house_rules)


class EventsView(ApiView):
    @describe("The events that you organise", EventSerializer(many=True))
    def get(self, request: Request) -> Response:
        return self.respond_with_page(EventSerializer, services.events_of(self.user))

    @describe("Set up an event", {201: EventSerializer}, request=NewEventSerializer)
    def post(self, request: Request) -> Response:
        body = self.read_body(NewEventSerializer)
        game = find_game(body.pop("game"))
        event = services.create_event(self.user, game, _build_settings(body))
        return self.respond(EventSerializer, event, 201)


class EventView(ApiView):
    access = "link"

    @describe("Read an event's terms", EventSerializer, ETAG, IF_NONE_MATCH)
    def get(self, request: Request, event_id: UUID) -> Response:
        return self._respond_with_event(find_event(event_id))

    @describe("Change an event", EventSerializer, IF_MATCH, ETAG, request=EventSerializer)
    def put(self, request: Request, event_id: UUID) -> Response:
        """If its rules change, every list is checked again and gets a new receipt."""
        settings, event = _build_settings(self.read_body(EventSerializer)), find_event(event_id)
        submissions.require_organiser(self.owner, event)
        if not self.matches_etag(_etag_of(event)):
            return Response(error_json(services.make_stale_refusal()), 412)
        self.refuse_changes(game=event.game.slug, locked=event.locked)
        event = services.change_event(self.owner, event, settings)
        rechecks.recheck_pending(event, rechecks.list_pending(event))
        return self._respond_with_event(event)

    def _respond_with_event(self, event: Event) -> Response:
        response = self.respond(EventSerializer, event)
        response["ETag"] = _etag_of(event)
        return response

    @describe("Delete an event", {204: None})
    def delete(self, request: Request, event_id: UUID) -> Response:
        services.delete_event(self.owner, find_event(event_id))
        return Response(status=204)


class LockView(ApiView):
    @describe("Lock or unlock an event", EventSerializer, request=EventLockSerializer)
    def put(self, request: Request, event_id: UUID) -> Response:
        locked = self.read_body(EventLockSerializer)["locked"]
        event = services.set_locked(self.owner, find_event(event_id), locked)
        return self.respond(EventSerializer, event)


class StartListView(ApiView):
    @describe(
        "Start a saved list under an event's rules",
        {201: ListUnderRulesSerializer},
        request=NewEventListSerializer,
    )
    def post(self, request: Request, event_id: UUID) -> Response:
        body = self.read_body(NewEventListSerializer)
        saved = services.start_list(self.owner, find_event(event_id), **body)
        return self.respond(ListUnderRulesSerializer, saved, 201)


class CsvView(ApiView):
    @describe("The table as CSV", {(200, exports.CSV): OpenApiTypes.STR})
    def get(self, request: Request, event_id: UUID) -> HttpResponse:
        return exports.export_table_csv(request, self.owner, find_event(event_id))


class PdfView(ApiView):
    @describe("All the lists as one PDF", {(200, pdfs.PDF): OpenApiTypes.BINARY}, PaperQuery)
    def get(self, request: Request, event_id: UUID) -> HttpResponse:
        self.read_query(PaperQuery)  # Only to refuse a wrong option: the export reads its own.
        return pdfs.export_lists_pdf(request, self.owner, find_event(event_id))
