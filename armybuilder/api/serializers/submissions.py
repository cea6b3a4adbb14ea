"""The lists submitted to an event, and the organiser's decisions on them."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as s

from armybuilder.accounts.owners import owner_of
from armybuilder.api.serializers.base import (
    VERDICTS,
    ErrorDetailSerializer,
    OutputSerializer,
    PageUrlField,
    Serializer,
    StrictSerializer,
    limited_text_field,
    text_field,
)
from armybuilder.api.serializers.receipts import IncludeNotesSerializer
from armybuilder.api.serializers.rosters import RosterSerializer
from armybuilder.common.forms import MAX_NOTE
from armybuilder.events.models import Submission


# Passes the roster on unvalidated, since `read_json_roster` validates it.
@extend_schema_field(RosterSerializer)
class _RosterField(s.JSONField):
    def to_internal_value(self, data: Any) -> Any:
        return data


class _PlayerSerializer(IncludeNotesSerializer):
    player = limited_text_field("The default is your username.")


class NewSubmissionSerializer(_PlayerSerializer, StrictSerializer):
    list = s.UUIDField(required=False, help_text="One of your saved lists. Or else give a roster.")
    roster = _RosterField(required=False)
    text = s.CharField(required=False, trim_whitespace=False, help_text="Or a pasted list.")


class SubmissionQuery(IncludeNotesSerializer):
    player = limited_text_field("Your name, beside a `text/plain` body.")


class SubmissionFileSerializer(_PlayerSerializer):
    file = s.FileField(help_text="JSON, .ros, .rosz, text or PDF.")


class SubmissionFilesSerializer(IncludeNotesSerializer):
    file = s.ListField(child=s.FileField(), help_text="Each named after its player, or a zip.")


class DecisionSerializer(StrictSerializer):
    status = s.ChoiceField(Submission.Status.values)
    note = limited_text_field("Why it is sent back, or what is waived.", MAX_NOTE)
    receipt = s.UUIDField(required=False, help_text="Refuse if the list has since been replaced.")


class PastDecisionSerializer(Serializer):
    status = s.ChoiceField(Submission.Status.values)
    note = text_field()
    created = s.DateTimeField(source="time")
    receipt = s.UUIDField()


class SubmissionSerializer(OutputSerializer):
    id = s.UUIDField()
    player = s.CharField()
    name = text_field()
    faction_names = text_field("Comma-separated.", source="factions")
    total = s.FloatField(allow_null=True)
    verdict = s.ChoiceField(VERDICTS)
    flagged = s.BooleanField(source="is_flagged", help_text="It has reasons, and no waiver.")
    reasons = s.ListField(child=s.CharField())
    unreadable = s.BooleanField(help_text="It is kept for the organiser to judge by eye.")
    open_lines = s.IntegerField(help_text="How many lines of its text the organiser can settle.")
    pending = s.BooleanField(help_text="The event has changed, and it is yet to be checked again.")
    status = s.ChoiceField(Submission.Status.values)
    waiver = text_field()
    decisions = PastDecisionSerializer(
        many=True, read_only=True, help_text="For the organiser and the player alone."
    )
    submitted = s.DateTimeField()
    receipt = s.UUIDField(source="receipt_id", help_text="It holds the roster and the report.")
    url = PageUrlField()

    def decisions_of(self, submission: Submission) -> Any:
        owner = owner_of(self.context["request"])
        return submission.decisions if submission.is_player_or_organiser(owner) else []


class SubmittedFileSerializer(Serializer):
    submission = SubmissionSerializer(required=False)
    error = ErrorDetailSerializer(required=False)


class SubmittedFilesSerializer(Serializer):
    results = SubmittedFileSerializer(many=True)
