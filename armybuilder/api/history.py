"""A list's versions: undo, redo, going back to an old one, and on to a newer release."""

from dataclasses import asdict
from uuid import UUID

from django.utils.translation import gettext_lazy
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api import list_json, shapes
from armybuilder.api.base import documented, options_of
from armybuilder.api.checks import ReportOptions, report_with
from armybuilder.api.lists import OwnListView, changes_list
from armybuilder.api.shapes import Json, number_or_null
from armybuilder.lists import services, upgrades


class UndoView(OwnListView):
    @changes_list("Undo the last change")
    def post(self, request: Request, list_id: UUID) -> Response:
        return self.saved(services.undo(self.owner, list_id, seen=self.unchanged(list_id).version))


class RedoView(OwnListView):
    @changes_list("Redo what was undone")
    def post(self, request: Request, list_id: UUID) -> Response:
        return self.saved(services.redo(self.owner, list_id, seen=self.unchanged(list_id).version))


class VersionsView(OwnListView):
    @documented("List a list's versions, newest first", list_json.Version(many=True))
    def get(self, request: Request, list_id: UUID) -> Response:
        versions = services.own_list(self.owner, list_id).versions.defer("roster_json")
        return self.page(versions, list_json.version)


class VersionView(OwnListView):
    @documented("Read one version of a list", list_json.CheckedRoster, ReportOptions)
    def get(self, request: Request, list_id: UUID, number: int) -> Response:
        checked = services.check_version(services.own_list(self.owner, list_id), number)
        return Response(list_json.checked_roster(checked, self.report_options))


class RevertView(OwnListView):
    @changes_list("Make an old version the newest")
    def post(self, request: Request, list_id: UUID, number: int) -> Response:
        seen = self.unchanged(list_id).version
        return self.saved(services.restore_version(self.owner, list_id, number, seen=seen))


class UnitPrice(shapes.Shape):
    id = s.CharField()
    name = shapes.any_text()
    old_total = s.FloatField(allow_null=True)
    new_total = s.FloatField(
        allow_null=True, help_text="Null if the new release does not have the unit."
    )


class Gone(shapes.Shape):
    id = s.CharField()
    name = shapes.any_text()
    inside = shapes.any_text("The name of what holds it.")


class UpgradePreview(shapes.Shape):
    release = s.CharField()
    cost_type = shapes.any_text()
    old_total = s.FloatField()
    new_total = s.FloatField()
    old_verdict = s.ChoiceField(shapes.VERDICTS)
    units = UnitPrice(many=True)
    gone = Gone(many=True, help_text="They stay in the list until you remove them.")
    notes = s.ListField(child=s.CharField(), help_text="Moves, lapses and other costs.")
    report = shapes.Report(help_text="Of the list as it would be.")


class UpgradeOffer(shapes.Shape):
    version = s.IntegerField(help_text="The list's version that this is a preview for.")
    upgrade = UpgradePreview(allow_null=True, help_text="Null if the list is up to date.")


class AcceptOptions(shapes.Shape):
    release = shapes.optional_text("The one previewed. If another is current now, it is refused.")


def _preview_json(preview: upgrades.Preview, options: Json) -> Json:
    return {
        "release": preview.after.base_release_id,
        "cost_type": preview.cost_name,
        "old_total": number_or_null(preview.old_total),
        "new_total": number_or_null(preview.new_total),
        "old_verdict": preview.before.report.verdict,
        "units": [
            {
                "id": unit.id,
                "name": unit.name,
                "old_total": number_or_null(unit.old),
                "new_total": number_or_null(unit.new),
            }
            for unit in preview.units
        ],
        "gone": [asdict(gone) for gone in preview.gone],
        "notes": preview.notes,
        "report": report_with(preview.after, options),
    }


class UpgradeView(OwnListView):
    stale_message = gettext_lazy("The list or its game has changed. Read the preview again.")

    @documented("Preview a list on its game's current release", UpgradeOffer, ReportOptions)
    def get(self, request: Request, list_id: UUID) -> Response:
        army = services.own_list(self.owner, list_id)
        preview = upgrades.preview(army)
        upgrade = _preview_json(preview, self.report_options) if preview else None
        return Response({"version": army.version, "upgrade": upgrade})

    @changes_list("Move a list to its game's current release", AcceptOptions)
    def post(self, request: Request, list_id: UUID) -> Response:
        """This makes a new version, so it can be undone."""
        release = options_of(request, AcceptOptions).get("release", "")
        seen = self.unchanged(list_id).version
        return self.saved(upgrades.accept(self.owner, list_id, seen=seen, release_id=release))
