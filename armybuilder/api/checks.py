"""Check rosters. Nothing is stored."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

import msgspec
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema_field
from rest_framework import serializers as s
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api import examples, files, shapes
from armybuilder.api.base import ApiView, documented, validated
from armybuilder.api.parsers import JSON_OR_FILES
from armybuilder.checking.advice import advised_report_json
from armybuilder.checking.services import Checked, check_upload
from armybuilder.common.errors import error_json
from rules.engine.model import MAX_SELECTIONS, descend
from rules.errors import Refusal
from units.formats.files.limits import ROSTER_BYTES
from units.formats.files.text import storable
from units.formats.rosters.roster_files import read_roster_file
from units.formats.rosters.roster_json import read_roster
from units.formats.uploads import Upload

MAX_BATCH = 200
MAX_BATCH_SELECTIONS = 20 * MAX_SELECTIONS
ROSTER_OR_FILE = {"application/json": shapes.Roster, "multipart/form-data": shapes.RosterFile}
_AGAINST = ("game", "release", "house_rules", "event")


class ReportOptions(shapes.Shape):
    breakdown = s.BooleanField(default=True, help_text="Give each unit's costs, stats and rules.")
    fixes = s.BooleanField(default=False, help_text="Give tried repairs for each violation.")
    additions = s.BooleanField(default=False, help_text="List what still fits, legally.")


class DefaultsOptions(shapes.Shape):
    defaults = s.BooleanField(default=False, help_text="Add the compulsory and default choices.")


class RosterOptions(DefaultsOptions):
    game = shapes.optional_text("Overrides the roster's own.")
    release = shapes.optional_text("Overrides the roster's own.")
    house_rules = shapes.optional_text("Their id, or id@version.")
    event = shapes.optional_text("Check against this event's release, limit and house rules.")


class CheckOptions(ReportOptions, RosterOptions):
    pass


def _is_form(request: Request) -> bool:
    return request.content_type.lower().startswith("multipart/")


def _read_file(file: "UploadedFile[bytes]") -> Upload:
    return read_roster_file(file.read(ROSTER_BYTES + 1))


def upload_in(request: Request) -> Upload:
    if not _is_form(request):
        return read_roster(request.data)
    if len(found := request.FILES.getlist("file")) != 1:
        raise Refusal("invalid_request", _("Send one roster as an uploaded file."), "file")
    return _read_file(found[0])


def roster_options(request: Request, shape: type[RosterOptions]) -> dict[str, Any]:
    """Beside a file, what to check it against may be a field of the form."""
    in_form = {name: request.POST[name] for name in _AGAINST if name in request.POST}
    in_query = {name: value for name, value in request.query_params.items() if value}
    given = in_form | in_query
    return validated(shape, given) if given else dict(_defaults(shape))


@cache
def _defaults(shape: type[RosterOptions]) -> dict[str, Any]:
    return validated(shape, {})


def check_with(upload: Upload, options: dict[str, Any]) -> Checked:
    for name in ("house_rules", "event"):
        setattr(upload, name, options.get(name) or getattr(upload, name))
    return check_upload(
        upload,
        slug=options.get("game", ""),
        release_id=options.get("release", ""),
        defaults=options["defaults"],
        with_ids=bool(options.get("fixes") or options.get("additions")),
    )


def report_with(checked: Checked, options: dict[str, Any]) -> dict[str, Any]:
    extras = {name: options[name] for name in ("breakdown", "fixes", "additions")}
    return advised_report_json(checked, **extras)


class RosterView(ApiView):
    parser_classes = JSON_OR_FILES


class _ReportRenderer(JSONRenderer):
    """A report is plain JSON values, which msgspec writes several times faster."""

    def render(self, data: Any, *args: Any, **kwargs: Any) -> bytes:
        return b"" if data is None else msgspec.json.encode(data, enc_hook=str)


class CheckView(RosterView):
    renderer_classes = (_ReportRenderer,)

    @documented(
        "Price and check one roster",
        shapes.Report,
        CheckOptions,
        request=ROSTER_OR_FILE,
        examples=[
            examples.sent("One squad", examples.ROSTER),
            examples.answered("An empty army, with no breakdown", examples.REPORT),
        ],
    )
    def post(self, request: Request) -> Response:
        """The answer is 200 whatever the verdict."""
        upload, options = upload_in(request), roster_options(request, CheckOptions)
        return Response(report_with(check_with(upload, options), options))


class Batch(shapes.Closed):
    rosters = s.ListField(child=shapes.Roster(), max_length=MAX_BATCH)


class BatchFiles(shapes.Against):
    file = s.ListField(child=s.FileField(), min_length=1, max_length=MAX_BATCH)


class BatchReport(shapes.Report):
    file = shapes.optional_text("The name of the file, if it was one.")


class BatchError(shapes.Error):
    file = shapes.optional_text("The name of the file, if it was one.")


@extend_schema_field(PolymorphicProxySerializer("BatchResult", [BatchReport, BatchError], None))
class _Result(s.JSONField):
    pass


class BatchResults(shapes.Shape):
    results = s.ListField(child=_Result(), help_text="In the order sent.")


def _batch_in(request: Request) -> list[tuple[dict[str, Any], Callable[[], Upload]]]:
    """Each item, still unread, with what its result is labelled by."""
    if _is_form(request):
        if sent := [file for _name, found in request.FILES.lists() for file in found]:
            return [({"file": file.name}, partial(_read_file, file)) for file in sent]
        raise Refusal("invalid_request", _("Send the rosters as uploaded files."), "file")
    body = request.data if isinstance(request.data, dict) else {}
    if not isinstance(rosters := body.get("rosters"), list):
        raise Refusal("invalid_request", _("This must be a list of rosters."), "rosters")
    if other := next((name for name in body if name != "rosters"), None):
        message = _("A batch has only “rosters”. Options go in the query string.")
        raise Refusal("invalid_request", message, storable(other[:50]))
    return [({}, partial(read_roster, roster)) for roster in rosters[: MAX_BATCH + 1]]


class BatchView(RosterView):
    request_cost = 1

    @documented(
        "Price and check up to 200 rosters",
        BatchResults,
        CheckOptions,
        request={"application/json": Batch, "multipart/form-data": BatchFiles},
        examples=[examples.sent("One roster", {"rosters": [examples.ROSTER]})],
    )
    def post(self, request: Request) -> Response:
        """An item that is refused has its error in its place, and the rest are still checked."""
        items, options = _batch_in(request), roster_options(request, CheckOptions)
        if len(items) > MAX_BATCH:
            message = _("A batch may have at most %(most)d rosters.")
            raise Refusal("too_large", message % {"most": MAX_BATCH})
        if len(items) > 1:
            self.request_cost = len(items) - 1  # The request itself was counted on its way in.
            self.check_throttles(request)
        results, room = [], MAX_BATCH_SELECTIONS
        for label, read in items:
            try:
                if room <= 0:
                    raise Refusal("too_large", _("The batch is full. Send this roster in another."))
                upload = read()
                room -= sum(1 for _part in descend(upload.roster))
                results.append(label | report_with(check_with(upload, options), options))
            except Refusal as refusal:
                room -= MAX_SELECTIONS if refusal.code == "too_large" else 0
                results.append(label | error_json(refusal))
        return Response({"results": results})


class ExportOptions(files.FileOptions, RosterOptions):
    pass


class ExportView(RosterView):
    @documented(
        "Write a roster in another format",
        files.RESPONSES,
        ExportOptions,
        files.NOT_EXPORTED,
        request=ROSTER_OR_FILE,
        examples=[examples.sent("One squad", examples.ROSTER)],
    )
    def post(self, request: Request) -> HttpResponse:
        upload, options = upload_in(request), roster_options(request, ExportOptions)
        return files.download(request, check_with(upload, options), options)
