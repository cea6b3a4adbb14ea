"""Check rosters. Nothing is stored."""

from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework import serializers as s
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from armybuilder.api import shapes
from armybuilder.api.parsers import JSONParser
from armybuilder.checking import exports
from armybuilder.checking.advice import advised_report_json
from armybuilder.checking.services import Checked, check_upload
from rules.errors import Refusal
from units.formats.limits import ROSTER_BYTES
from units.formats.roster_files import read_roster_file
from units.formats.roster_json import read_roster
from units.formats.uploads import Upload

EXAMPLE = {
    "format": 1,
    "game": "bolt-action-3",
    "limits": {"pts": 1000},
    "forces": [
        {
            "entry": "Rifle Platoon",
            "faction": "Soviet Union",
            "selections": [
                {
                    "entry": "Rifle Squad",
                    "selections": [{"entry": "Inexperienced"}, {"entry": "Rifleman", "count": 8}],
                }
            ],
        }
    ],
}


class ReportOptions(shapes.Shape):
    breakdown = s.BooleanField(default=True, help_text="Give each unit's costs, stats and rules.")
    fixes = s.BooleanField(default=False, help_text="Give tried repairs for each violation.")
    additions = s.BooleanField(default=False, help_text="List what still fits, legally.")


class RosterOptions(shapes.Shape):
    defaults = s.BooleanField(default=False, help_text="Add the compulsory and default choices.")
    game = shapes.optional_text("Overrides the roster's own.")
    release = shapes.optional_text("Overrides the roster's own.")
    house_rules = shapes.optional_text("Their id, or id@version.")
    event = shapes.optional_text("Check against this event's release, limit and house rules.")


class CheckOptions(ReportOptions, RosterOptions):
    pass


def options_of(request: Request, shape: type[shapes.Shape]) -> dict[str, Any]:
    options = shape(data=request.query_params.dict())
    options.is_valid(raise_exception=True)
    return dict(options.validated_data)


def upload_in(request: Request) -> Upload:
    if not request.content_type.startswith("multipart/"):
        return read_roster(request.data)
    file = request.FILES.get("file")
    if file is None:
        raise Refusal("invalid_request", "Send the roster as an uploaded file.", "file")
    return read_roster_file(file.read(ROSTER_BYTES + 1))


def _check(request: Request, upload: Upload, options: dict[str, Any]) -> Checked:
    for name in ("house_rules", "event"):
        setattr(upload, name, options.get(name) or request.POST.get(name) or getattr(upload, name))
    return check_upload(
        upload,
        slug=options.get("game") or request.POST.get("game", ""),
        release_id=options.get("release") or request.POST.get("release", ""),
        defaults=options["defaults"],
        with_ids=bool(options.get("fixes") or options.get("additions")),
    )


def checked_json(request: Request, upload: Upload) -> dict[str, Any]:
    options = options_of(request, CheckOptions)
    extras = {name: options[name] for name in ("breakdown", "fixes", "additions")}
    return advised_report_json(_check(request, upload, options), **extras)


class CheckView(APIView):
    parser_classes = (JSONParser, MultiPartParser)

    @extend_schema(
        summary="Price and check one roster",
        parameters=[CheckOptions],
        request={"application/json": shapes.Roster, "multipart/form-data": shapes.RosterFile},
        responses={200: shapes.Report, "4XX": shapes.Error},
        examples=[OpenApiExample("One squad", EXAMPLE, request_only=True)],
    )
    def post(self, request: Request) -> Response:
        """The answer is 200 whatever the verdict."""
        return Response(checked_json(request, upload_in(request)))


class ExportOptions(RosterOptions):
    to = s.ChoiceField(tuple(exports.CONTENT_TYPES))


class ExportView(APIView):
    parser_classes = (JSONParser, MultiPartParser)

    @extend_schema(
        summary="Write a roster in another format",
        parameters=[ExportOptions],
        request={"application/json": shapes.Roster, "multipart/form-data": shapes.RosterFile},
        responses={
            **{(200, kind): OpenApiTypes.BINARY for kind in exports.CONTENT_TYPES.values()},
            "4XX": shapes.Error,
        },
    )
    def post(self, request: Request) -> HttpResponse:
        """The `Not-Exported` header names the fields that the format cannot hold."""
        options = options_of(request, ExportOptions)
        checked = _check(request, upload_in(request), options)
        return exports.download(exports.roster_file(checked, options["to"]))
