"""Download a roster or a saved list in any format."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from rest_framework.request import Request

from armybuilder.api import examples
from armybuilder.api.openapi import describe, response_header
from armybuilder.api.parsers import JSON_OR_FILES
from armybuilder.api.serializers.base import Json
from armybuilder.api.serializers.exports import TEXT_FORMATS, ExportQuery, FormatQuery
from armybuilder.api.serializers.rosters import ROSTER_OR_FILE, RosterSerializer
from armybuilder.api.uploads import check_with_options, read_options, read_upload
from armybuilder.api.views.base import ApiView
from armybuilder.api.views.lists import OwnListView
from armybuilder.checking import exports
from armybuilder.checking.services import Checked
from armybuilder.common.addresses import public_url
from armybuilder.common.http import attachment, file_stem
from armybuilder.common.ratelimit import spend_on_typesetting
from armybuilder.lists.services import check_list, own_list
from armybuilder.printouts.pdf import render_pdf
from armybuilder.printouts.printout import printout_of
from armybuilder.printouts.switches import Switches, trimmed
from armybuilder.printouts.text import as_text
from armybuilder.sharing.services import share_of

_RESPONSES = {
    (200, "application/json"): RosterSerializer,
    **{(200, f"application/{kind}"): OpenApiTypes.BINARY for kind in ("xml", "zip", "pdf")},
    **{(200, media_type): OpenApiTypes.STR for _suffix, media_type in TEXT_FORMATS.values()},
}
_NOT_EXPORTED = response_header("Not-Exported", "The fields that the format cannot hold.", 200)


class ExportView(ApiView):
    access = "anyone"
    parser_classes = JSON_OR_FILES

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
        army, options = own_list(self.owner, list_id), self.read_query(FormatQuery)
        share = share_of(army)
        link = public_url(request, share.get_absolute_url()) if share else ""
        return _export_roster(request, check_list(army), options, link)


def _export_roster(
    request: HttpRequest, checked: Checked, options: Json, link: str = ""
) -> HttpResponse:
    """Return the roster as an attachment, in the format that `options` asks for."""
    kind, stem = options["to"], file_stem(checked.roster.name)
    if kind in TEXT_FORMATS:
        suffix, media_type = TEXT_FORMATS[kind]
        text = as_text(checked, kind == "markdown", link=link)
        return attachment(f"{stem}.{suffix}", text.encode(), f"{media_type}; charset=utf-8")
    if kind == "pdf":
        spend_on_typesetting(request)
        names = ("form", "paper", "stats", "rules", "notes", "points")
        switches = Switches(**{name: options[name] for name in names})
        printout = printout_of(checked, link=link, link_label=_("Scan to open this list"))
        pdf = render_pdf([trimmed(printout, switches)], form=switches.form, paper=switches.paper)
        return attachment(f"{stem}.pdf", pdf, "application/pdf")
    return exports.download(exports.roster_file(checked, kind))
