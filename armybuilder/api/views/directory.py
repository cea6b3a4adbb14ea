"""The directory of community games."""

from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api.openapi import describe_cacheable
from armybuilder.api.serializers.directory import DirectoryQuery, ListedGameSerializer
from armybuilder.api.views.base import DataView
from armybuilder.games.directory import search_directory
from armybuilder.publishing.sources.listing import find_installed


class DirectoryView(DataView):
    @describe_cacheable(
        "List the community games that can be added, popular and current ones first",
        ListedGameSerializer(many=True),
        DirectoryQuery,
    )
    def get(self, request: Request) -> Response:
        found = search_directory(self.read_query(DirectoryQuery).get("search", ""))
        return self.respond_with_page(ListedGameSerializer, found, installed=find_installed())
