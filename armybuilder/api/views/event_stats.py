"""What was brought to an event."""

from dataclasses import replace
from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api.openapi import describe
from armybuilder.api.serializers.event_stats import EventStatsQuery, EventStatsSerializer
from armybuilder.api.views.base import ApiView
from armybuilder.events.check import find_event
from armybuilder.events.stats import gather_stats


class EventStatsView(ApiView):
    access = "link"

    @describe("Count an event's factions, units and costs", EventStatsSerializer, EventStatsQuery)
    def get(self, request: Request, event_id: UUID) -> Response:
        """For the organiser, and for anyone once the lists are public."""
        query = self.read_query(EventStatsQuery)
        stats = gather_stats(self.owner, find_event(event_id), query["faction"])
        if query["search"]:
            stats = replace(stats, taken=stats.search(query["search"]))
        return self.respond(EventStatsSerializer, stats)
