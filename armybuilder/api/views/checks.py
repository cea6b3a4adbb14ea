"""Check rosters. Nothing is stored."""

import math
import time

from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api import examples
from armybuilder.api.openapi import describe
from armybuilder.api.parsers import JSON_OR_FILES, ROSTER_PARSERS
from armybuilder.api.renderers import FastJSONRenderer
from armybuilder.api.serializers.base import Json
from armybuilder.api.serializers.checks import (
    MAX_BATCH,
    BatchFilesSerializer,
    BatchResultsSerializer,
    BatchSerializer,
    CheckQuery,
    ReportSerializer,
)
from armybuilder.api.serializers.rosters import ROSTER_OR_FILE
from armybuilder.api.uploads import (
    build_report,
    check_with_options,
    read_options,
    read_upload,
    split_batch,
)
from armybuilder.api.views.base import ApiView
from armybuilder.common.errors import error_json
from rules.engine.model import MAX_SELECTIONS
from rules.errors import Refusal
from units.formats.uploads import Upload

MAX_BATCH_SELECTIONS = 20 * MAX_SELECTIONS
MAX_BATCH_SECONDS = 60  # Of CPU time. After that, the rest are checked but get no advice.


def _check_and_report(upload: Upload, options: Json, seconds: float = math.inf) -> Json:
    return build_report(check_with_options(upload, options), options, seconds)


class CheckView(ApiView):
    access = "anyone"
    parser_classes = ROSTER_PARSERS
    renderer_classes = (FastJSONRenderer,)

    @describe(
        "Price and check one roster",
        ReportSerializer,
        CheckQuery,
        request=ROSTER_OR_FILE,
        examples=[
            examples.request_example("One squad", examples.ROSTER),
            examples.response_example("An empty army, with no breakdown", examples.REPORT),
        ],
    )
    def post(self, request: Request) -> Response:
        """The answer is 200 whatever the verdict."""
        return Response(_check_and_report(read_upload(request), read_options(request, CheckQuery)))


class BatchView(ApiView):
    access = "anyone"
    parser_classes = JSON_OR_FILES
    request_cost = 1

    @describe(
        "Price and check up to 200 rosters",
        BatchResultsSerializer,
        CheckQuery,
        request={"application/json": BatchSerializer, "multipart/form-data": BatchFilesSerializer},
        examples=[examples.request_example("One roster", {"rosters": [examples.ROSTER]})],
    )
    def post(self, request: Request) -> Response:
        """An item that is refused has its error in its place, and the rest are still checked."""
        items, options = split_batch(request), read_options(request, CheckQuery)
        if len(items) > MAX_BATCH:
            message = _("A batch may have at most %(most)d rosters.")
            raise Refusal("too_large", message % {"most": MAX_BATCH})
        if len(items) > 1:
            self.request_cost = len(items) - 1  # The request itself was counted on its way in.
            self.check_throttles(request)
        results, selections_left = [], MAX_BATCH_SELECTIONS
        deadline = time.thread_time() + MAX_BATCH_SECONDS
        for label, read in items:
            try:
                if selections_left <= 0:
                    raise Refusal("too_large", _("The batch is full. Send this roster in another."))
                upload = read()
                selections_left -= upload.count_parts()
                results.append(
                    label | _check_and_report(upload, options, deadline - time.thread_time())
                )
            except Refusal as refusal:
                selections_left -= MAX_SELECTIONS if refusal.code == "too_large" else 0
                results.append(label | error_json(refusal))
        return Response({"results": results})
