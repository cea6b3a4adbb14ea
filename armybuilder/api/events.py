from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api import event_shapes
from armybuilder.api.base import documented, options_of
from armybuilder.api.event_base import View
from armybuilder.api.house_rules import list_json
from armybuilder.api.shapes import Json
from armybuilder.events import exports, organising
from armybuilder.events.check import find_event
from armybuilder.games.lookup import find_game

Event = event_shapes.Event


def _plan(sent: Json) -> organising.Plan:
    release, adopted = sent.pop("release_id"), sent.pop("adopted_reference") or ""
    sent |= {"lines": event_shapes.lines_in(sent), "release": release, "house_rules": adopted}
    return organising.Plan(**sent)


class EventsView(View):
    @documented("The events that you organise", Event(many=True))
    def get(self, request: Request) -> Response:
        return self.page_of(Event, organising.events_of(self.user))

    @documented("Set up an event", {201: Event}, request=event_shapes.NewEvent)
    def post(self, request: Request) -> Response:
        sent = self.sent(event_shapes.NewEvent)
        game = find_game(sent.pop("game"))
        return self.answer(Event, organising.create(self.user, game, _plan(sent)), 201)


class EventView(View):
    is_shared_by_link = True

    @documented("Read an event's terms", Event)
    def get(self, request: Request, event_id: UUID) -> Response:
        return self.answer(Event, find_event(event_id))

    @documented("Change an event", Event, request=Event)
    def put(self, request: Request, event_id: UUID) -> Response:
        """If its rules change, every list is checked again and gets a new receipt."""
        plan, event = _plan(self.sent(Event)), find_event(event_id)
        self.refuse_changes(game=event.game.slug, locked=event.locked)
        return self.answer(Event, organising.change(self.owner, event, plan))

    @documented("Delete an event", {204: None})
    def delete(self, request: Request, event_id: UUID) -> Response:
        organising.delete(self.owner, find_event(event_id))
        return Response(status=204)


class LockView(View):
    @documented("Lock or unlock an event", Event, request=event_shapes.EventLock)
    def put(self, request: Request, event_id: UUID) -> Response:
        locked = self.sent(event_shapes.EventLock)["locked"]
        return self.answer(Event, organising.set_locked(self.owner, find_event(event_id), locked))


class StartView(View):
    @documented(
        "Start a saved list under an event's rules",
        {201: event_shapes.ListUnderRules},
        request=event_shapes.NewEventList,
    )
    def post(self, request: Request, event_id: UUID) -> Response:
        sent = self.sent(event_shapes.NewEventList)
        saved = organising.start_list(self.owner, find_event(event_id), **sent)
        return Response(list_json(saved), 201)


class CsvView(View):
    @documented("The table as CSV", {(200, exports.CSV): OpenApiTypes.STR})
    def get(self, request: Request, event_id: UUID) -> HttpResponse:
        return exports.table_csv(request, self.owner, find_event(event_id))


class PdfView(View):
    @documented(
        "All the lists as one PDF",
        {(200, exports.PDF): OpenApiTypes.BINARY},
        event_shapes.PaperQuery,
    )
    def get(self, request: Request, event_id: UUID) -> HttpResponse:
        options_of(request, event_shapes.PaperQuery)
        return exports.lists_pdf(request, self.owner, find_event(event_id))
