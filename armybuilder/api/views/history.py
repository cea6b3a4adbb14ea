"""A list's versions: undo, redo, and going back to an old one."""

from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api.openapi import describe
from armybuilder.api.serializers.checks import ReportQuery
from armybuilder.api.serializers.lists import CheckedRosterSerializer, VersionSerializer
from armybuilder.api.views.lists import OwnListView, describe_change
from armybuilder.lists import services


class UndoView(OwnListView):
    @describe_change("Undo the last change")
    def post(self, request: Request, list_id: UUID) -> Response:
        seen = self.find_unchanged_list(list_id).version
        return self.respond_with_list(services.undo(self.owner, list_id, seen=seen))


class RedoView(OwnListView):
    @describe_change("Redo what was undone")
    def post(self, request: Request, list_id: UUID) -> Response:
        seen = self.find_unchanged_list(list_id).version
        return self.respond_with_list(services.redo(self.owner, list_id, seen=seen))


class VersionsView(OwnListView):
    @describe("List a list's versions, newest first", VersionSerializer(many=True))
    def get(self, request: Request, list_id: UUID) -> Response:
        versions = services.get_own_list(self.owner, list_id).versions.all()
        return self.respond_with_page(VersionSerializer, versions)


class VersionView(OwnListView):
    @describe("Read one version of a list", CheckedRosterSerializer, ReportQuery)
    def get(self, request: Request, list_id: UUID, number: int) -> Response:
        army = services.get_own_list(self.owner, list_id)
        checked, options = services.check_version(army, number), self.report_options
        return self.respond(CheckedRosterSerializer, army, checked=checked, report_options=options)


class RestoreVersionView(OwnListView):
    @describe_change("Make an old version the newest")
    def post(self, request: Request, list_id: UUID, number: int) -> Response:
        seen = self.find_unchanged_list(list_id).version
        saved = services.restore_version(self.owner, list_id, number, seen=seen)
        return self.respond_with_list(saved)
