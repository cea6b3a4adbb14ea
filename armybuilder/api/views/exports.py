"""Download a roster or a saved list in any format."""

from dataclasses import fields
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from drf_spectacular.types import OpenApiTypes
from rest_framework.request import Request

from armybuilder.api import examples
from armybuilder.api.openapi import describe, response_header
from armybuilder.api.parsers import ROSTER_PARSERS
from armybuilder.api.serializers.base import Json
from armybuilder.api.serializers.exports import ExportQuery, FormatQuery
from armybuilder.api.serializers.rosters import ROSTER_OR_FILE, RosterSerializer
from armybuilder.api.uploads import check_with_options, read_options, read_upload
from armybuilder.api.views.base import ApiView
from armybuilder.api.views.lists import OwnListView
from armybuilder.checking.services import CheckedRoster
from armybuilder.common.addresses import public_url
from armybuilder.lists.services import check_list, get_own_list
from armybuilder.printouts.exports import FORMATS, ExportOptions, send_export
from armybuilder.printouts.switches import Switches
from armybuilder.sharing.services import share_of

_MEDIA_TYPES = [each.content_type.partition(";")[0] for each in FORMATS.values()]
_RESPONSES = {
    (200, media_type): OpenApiTypes.STR if media_type.startswith("text/") else OpenApiTypes.BINARY
    for media_type in _MEDIA_TYPES
} | {(200, "application/json"): RosterSerializer}
_NOT_EXPORTED = response_header("Not-Exported", "The fields that the format cannot hold.", 200)


class ExportView(ApiView):
    access = "anyone"
    parser_classes = ROSTER_PARSERS

    @describe(
        "Write a roster in another format",
        _RESPONSES,
        ExportQuery,
        _NOT_EXPORTED,
        request=ROSTER_OR_FILE,
        examples=[examples.request_example("One squad", examples.ROSTER)],
    )
    def post(self, request: Request) -> HttpResponse:
        upload, options = read_upload(request), read_options(request, ExportQuery)
        return _export_roster(request, check_with_options(upload, options), options)


class ListExportView(OwnListView):
    @describe("Download a list", _RESPONSES, FormatQuery, _NOT_EXPORTED)
    def get(self, request: Request, list_id: UUID) -> HttpResponse:
        """Text, Markdown and PDF carry the share link, if the list has one."""
        army, options = get_own_list(self.owner, list_id), self.read_query(FormatQuery)
        share = share_of(army)
        link = public_url(request, share.get_absolute_url()) if share else ""
        return _export_roster(request, check_list(army), options, link)


def _export_roster(
    request: HttpRequest, checked: CheckedRoster, options: Json, link: str = ""
) -> HttpResponse:
    """Return the roster as an attachment, in the format that `options` asks for."""
    switches = Switches(**{field.name: options[field.name] for field in fields(Switches)})
    return send_export(request, checked, options["to"], ExportOptions(link, switches))
