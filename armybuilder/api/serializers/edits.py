"""A roster sent with its edits, and the result."""

from rest_framework import serializers as s

from armybuilder.api.serializers.base import OutputSerializer, Serializer
from armybuilder.api.serializers.checks import ReportSerializer
from armybuilder.api.serializers.rosters import MAX_EDITS, EditSerializer, RosterSerializer


class RosterEditsSerializer(Serializer):
    roster = RosterSerializer()
    edits = s.ListField(child=EditSerializer(), min_length=1, max_length=MAX_EDITS)


class EditedRosterSerializer(OutputSerializer):
    roster = RosterSerializer()
    report = ReportSerializer()
    added = s.CharField(allow_null=True, help_text="The id of what was added, if anything.")
