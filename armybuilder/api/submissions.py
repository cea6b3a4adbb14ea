from uuid import UUID

from django.utils.translation import gettext as _
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api import event_shapes
from armybuilder.api.base import documented
from armybuilder.api.event_base import View
from armybuilder.api.parsers import JSONParser
from armybuilder.api.shapes import Json
from armybuilder.common.errors import error_json
from armybuilder.events import submissions
from armybuilder.events.check import find_event
from rules.errors import Refusal
from units.formats.rosters.roster_json import read_roster
from units.formats.uploads import Upload

Submission = event_shapes.Submission


class SubmissionsView(View):
    parser_classes = (JSONParser, MultiPartParser)

    @documented("The lists that you may see", Submission(many=True))
    def get(self, request: Request, event_id: UUID) -> Response:
        """All of them for the organiser, and for anyone once they are public. Else your own."""
        return self.page_of(Submission, submissions.visible(self.owner, find_event(event_id)))

    @documented(
        "Submit your list, or replace it",
        {201: Submission},
        request={
            "application/json": event_shapes.NewSubmission,
            "multipart/form-data": event_shapes.SubmissionFile,
        },
    )
    def post(self, request: Request, event_id: UUID) -> Response:
        event = find_event(event_id)
        is_file = request.content_type.startswith("multipart/")
        sent = self.sent(event_shapes.SubmissionFile if is_file else event_shapes.NewSubmission)
        player = sent.pop("player") or self.user.get_username()
        submission = submissions.submit(self.owner, event, self._upload(sent), player)
        return self.answer(Submission, submission, 201)

    def _upload(self, sent: Json) -> Upload:
        if len(sent) != 1:
            raise Refusal("invalid_request", _("Send one of `roster`, `list` and `file`."))
        if "list" in sent:
            return submissions.upload_in_list(self.owner, sent["list"])
        if "file" in sent:
            return submissions.upload_in_file(sent["file"])
        return read_roster(sent["roster"])


class FilesView(View):
    parser_classes = (MultiPartParser,)
    request_cost = 20

    @documented(
        "Add players' files, as the organiser",
        event_shapes.SubmittedFiles,
        request={"multipart/form-data": event_shapes.SubmissionFiles},
    )
    def post(self, request: Request, event_id: UUID) -> Response:
        """For each file in order, zipped ones included, its submission or its error."""
        if not (files := request.FILES.getlist("file")):
            raise Refusal("invalid_request", _("Send the rosters as uploaded files."), "file")
        results = [
            error_json(result)
            if isinstance(result, Refusal)
            else {"submission": self.written(Submission, result)}
            for result in submissions.submit_files(self.owner, find_event(event_id), files)
        ]
        return Response({"results": results})


class SubmissionView(View):
    @documented("Read a submission", Submission)
    def get(self, request: Request, event_id: UUID, submission_id: UUID) -> Response:
        found = submissions.find_submission(self.owner, find_event(event_id), submission_id)
        return self.answer(Submission, found)

    @documented("Withdraw a submission", {204: None})
    def delete(self, request: Request, event_id: UUID, submission_id: UUID) -> Response:
        submissions.withdraw(self.owner, find_event(event_id), submission_id)
        return Response(status=204)


class DecisionView(View):
    @documented("Send a list back, or accept it", Submission, request=event_shapes.Decision)
    def put(self, request: Request, event_id: UUID, submission_id: UUID) -> Response:
        """Sending back needs a note, and so does accepting a flagged list: that is its waiver."""
        sent, event = self.sent(event_shapes.Decision), find_event(event_id)
        status, note, seen = sent["status"], sent["note"], sent.get("receipt")
        decided = submissions.decide(self.owner, event, submission_id, status, note, seen=seen)
        return self.answer(Submission, decided)
