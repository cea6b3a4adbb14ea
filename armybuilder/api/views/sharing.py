"""A list's share link, and the list as others read it through that link."""

from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api.openapi import describe
from armybuilder.api.serializers.checks import ReportQuery
from armybuilder.api.serializers.lists import CheckedRosterSerializer, ShareLinkSerializer
from armybuilder.api.views.base import ApiView
from armybuilder.api.views.lists import OwnListView
from armybuilder.lists.services import check_list, get_own_list
from armybuilder.sharing import services


class ShareView(OwnListView):
    @describe("Read a list's share link", ShareLinkSerializer)
    def get(self, request: Request, list_id: UUID) -> Response:
        return self.respond(
            ShareLinkSerializer, services.share_of(get_own_list(self.owner, list_id))
        )

    @describe("Share a list", ShareLinkSerializer)
    def post(self, request: Request, list_id: UUID) -> Response:
        """A list has one link at a time, so sharing it again gives the same one."""
        return self.respond(ShareLinkSerializer, services.share_list(self.owner, list_id))

    @describe("Revoke a list's share link", None, status=204)
    def delete(self, request: Request, list_id: UUID) -> Response:
        services.revoke_share(self.owner, list_id)
        return Response(status=204)


class SharedView(ApiView):
    access = "anyone"

    @describe("Read a list that was shared", CheckedRosterSerializer, ReportQuery)
    def get(self, request: Request, token: str) -> Response:
        army = services.find_share(token).army
        checked, options = check_list(army), self.read_query(ReportQuery)
        return self.respond(CheckedRosterSerializer, army, checked=checked, report_options=options)
