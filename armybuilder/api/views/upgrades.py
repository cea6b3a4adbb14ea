"""Move a list to its game's current release."""

from uuid import UUID

from django.utils.translation import gettext_lazy
from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api.openapi import describe
from armybuilder.api.serializers.checks import ReportQuery
from armybuilder.api.serializers.upgrades import AcceptQuery, UpgradeOfferSerializer
from armybuilder.api.views.lists import OwnListView, describe_change
from armybuilder.lists import services, upgrades


class ListUpgradeView(OwnListView):
    stale_message = gettext_lazy("The list or its game has changed. Read the preview again.")

    @describe("Preview a list on its game's current release", UpgradeOfferSerializer, ReportQuery)
    def get(self, request: Request, list_id: UUID) -> Response:
        army = services.get_own_list(self.owner, list_id)
        return self.respond(UpgradeOfferSerializer, army, report_options=self.report_options)

    @describe_change("Move a list to its game's current release", AcceptQuery)
    def post(self, request: Request, list_id: UUID) -> Response:
        """This makes a new version, so it can be undone."""
        release_id = self.read_query(AcceptQuery).get("release", "")
        seen = self.find_unchanged_list(list_id).version
        saved = upgrades.accept_upgrade(self.owner, list_id, seen=seen, release_id=release_id)
        return self.respond_with_list(saved)
