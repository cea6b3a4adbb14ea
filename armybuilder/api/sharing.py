"""A list for others to read: by its link, or as a file."""

from uuid import UUID

from django.http import HttpResponse
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api import files, list_json, shapes
from armybuilder.api.base import ApiView, documented, options_of
from armybuilder.api.checks import ReportOptions
from armybuilder.api.lists import OwnListView
from armybuilder.common.addresses import public_url
from armybuilder.lists.services import check_list, own_list
from armybuilder.sharing import services
from armybuilder.sharing.models import Share


class ShareLink(shapes.Shape):
    url = s.CharField(allow_null=True, help_text="The page for people. Null if it is not shared.")
    token = s.CharField(allow_null=True, help_text="For shared/{token}/.")


def _link_json(request: Request, share: Share | None) -> dict[str, str | None]:
    if share is None:
        return {"url": None, "token": None}
    return {"url": public_url(request, share.get_absolute_url()), "token": share.token}


class ShareView(OwnListView):
    @documented("Read a list's share link", ShareLink)
    def get(self, request: Request, list_id: UUID) -> Response:
        return Response(_link_json(request, services.share_of(own_list(self.owner, list_id))))

    @documented("Share a list", ShareLink)
    def post(self, request: Request, list_id: UUID) -> Response:
        """A list has one link at a time, so sharing it again gives the same one."""
        return Response(_link_json(request, services.share_list(self.owner, list_id)))

    @documented("Revoke a list's share link", None, status=204)
    def delete(self, request: Request, list_id: UUID) -> Response:
        services.revoke_share(self.owner, list_id)
        return Response(status=204)


class SharedView(ApiView):
    @documented("Read a list that was shared", list_json.CheckedRoster, ReportOptions)
    def get(self, request: Request, token: str) -> Response:
        checked = check_list(services.find_share(token).army)
        return Response(list_json.checked_roster(checked, options_of(request, ReportOptions)))


class ListExportView(OwnListView):
    @documented("Download a list", files.RESPONSES, files.FileOptions, files.NOT_EXPORTED)
    def get(self, request: Request, list_id: UUID) -> HttpResponse:
        """Text, Markdown and PDF carry the share link, if the list has one."""
        army = own_list(self.owner, list_id)
        link = _link_json(request, services.share_of(army))["url"] or ""
        options = options_of(request, files.FileOptions)
        return files.download(request, check_list(army), options, link)
