"""The lists submitted to an event, and the organiser's decisions on them."""

from uuid import UUID

from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api.openapi import describe
from armybuilder.api.parsers import ROSTER_PARSERS
from armybuilder.api.serializers.base import Json
from armybuilder.api.serializers.submissions import (
    DecisionSerializer,
    NewSubmissionSerializer,
    SubmissionFileSerializer,
    SubmissionFilesSerializer,
    SubmissionQuery,
    SubmissionSerializer,
    SubmittedFilesSerializer,
)
from armybuilder.api.uploads import is_multipart, read_notes_choice
from armybuilder.api.views.base import ApiView
from armybuilder.common.errors import error_json
from armybuilder.events import submissions, uploads
from armybuilder.events.check import find_event
from armybuilder.events.sent import Sent, read_saved_list, read_uploaded_file
from rules.errors import Refusal
from units.formats.rosters.roster_files import read_json_roster, read_roster_text


class SubmissionsView(ApiView):
    parser_classes = ROSTER_PARSERS

    @describe("The lists that you may see", SubmissionSerializer(many=True))
    def get(self, request: Request, event_id: UUID) -> Response:
        """All of them for the organiser, and for anyone once they are public. Else your own."""
        found = submissions.find_visible(self.owner, find_event(event_id))
        return self.respond_with_page(SubmissionSerializer, found)

    @describe(
        "Submit your list, or replace it",
        {201: SubmissionSerializer},
        SubmissionQuery,
        request={
            "application/json": NewSubmissionSerializer,
            "multipart/form-data": SubmissionFileSerializer,
            "text/plain": OpenApiTypes.STR,
        },
    )
    def post(self, request: Request, event_id: UUID) -> Response:
        event = find_event(event_id)
        is_file = is_multipart(request)
        body = self.read_body(SubmissionFileSerializer if is_file else NewSubmissionSerializer)
        player = body.pop("player") or self.read_query(SubmissionQuery)["player"]
        player = player or self.user.get_username()
        del body["include_notes"]  # A form that leaves it out would make it false.
        sent, notes = self._read_list(body), read_notes_choice(request)
        submission = submissions.submit(self.owner, event, sent, player, notes=notes)
        return self.respond(SubmissionSerializer, submission, 201)

    def _read_list(self, body: Json) -> Sent:
        if len(body) != 1:
            raise Refusal("invalid_request", _("Send one of `roster`, `text`, `list` and `file`."))
        if "list" in body:
            return read_saved_list(self.owner, body["list"])
        if "file" in body:
            return read_uploaded_file(body["file"])
        if "text" in body:
            return Sent(read_roster_text(body["text"]))
        return Sent(read_json_roster(body["roster"]))


class SubmissionFilesView(ApiView):
    parser_classes = (MultiPartParser,)
    request_cost = 20

    @describe(
        "Add players' files, as the organiser",
        SubmittedFilesSerializer,
        request={"multipart/form-data": SubmissionFilesSerializer},
    )
    def post(self, request: Request, event_id: UUID) -> Response:
        """For each file in order, zipped ones included, its submission or its error."""
        if not (files := request.FILES.getlist("file")):
            raise Refusal("invalid_request", _("Send the rosters as uploaded files."), "file")
        event = find_event(event_id)
        submissions.require_organiser(self.owner, event)
        results = [
            error_json(result) if isinstance(result, Refusal) else {"submission": result}
            for result in uploads.submit_files(event, files, notes=read_notes_choice(request))
        ]
        return self.respond(SubmittedFilesSerializer, {"results": results})


class SubmissionView(ApiView):
    @describe("Read a submission", SubmissionSerializer)
    def get(self, request: Request, event_id: UUID, submission_id: UUID) -> Response:
        found = submissions.find_submission(self.owner, find_event(event_id), submission_id)
        return self.respond(SubmissionSerializer, found)

    @describe("Withdraw a submission", {204: None})
    def delete(self, request: Request, event_id: UUID, submission_id: UUID) -> Response:
        submissions.withdraw(self.owner, find_event(event_id), submission_id)
        return Response(status=204)


class DecisionView(ApiView):
    @describe("Send a list back, or accept it", SubmissionSerializer, request=DecisionSerializer)
    def put(self, request: Request, event_id: UUID, submission_id: UUID) -> Response:
        """Sending back needs a note, and so does accepting a flagged list: that is its waiver."""
        body, event = self.read_body(DecisionSerializer), find_event(event_id)
        status, note, seen = body["status"], body["note"], body.get("receipt")
        submission = submissions.decide(self.owner, event, submission_id, status, note, seen=seen)
        return self.respond(SubmissionSerializer, submission)
