"""Receipts."""

import json
from typing import Any

from rest_framework import serializers as s

from armybuilder.accounts.owners import owner_of
from armybuilder.api.serializers.base import OutputSerializer, PageUrlField, Serializer, text_field
from armybuilder.api.serializers.checks import ReportSerializer
from armybuilder.api.serializers.rosters import RosterSerializer
from armybuilder.events.models import Receipt
from armybuilder.events.receipts import find_successor, load_report


class IncludeNotesSerializer(Serializer):
    include_notes = s.BooleanField(
        default=True, help_text="Whether the list's notes go on its receipt, for all who have that."
    )


class ReceiptHeadingSerializer(OutputSerializer):
    id = s.UUIDField()
    created = s.DateTimeField()
    name = text_field()
    url = PageUrlField()


class ReceiptSerializer(ReceiptHeadingSerializer):
    player = text_field()
    event_name = text_field()
    fate = s.ChoiceField(Receipt.Fate.values)
    ended = s.DateTimeField(allow_null=True, help_text="When it ceased to stand.")
    replaced_by = s.UUIDField(
        allow_null=True, help_text="The receipt that stands in its place, if you may see that."
    )
    roster = RosterSerializer()
    report = ReportSerializer()

    def replaced_by_of(self, receipt: Receipt) -> Any:
        return receipt.ended and find_successor(owner_of(self.context["request"]), receipt)

    def roster_of(self, receipt: Receipt) -> Any:
        return json.loads(receipt.roster_json)

    def report_of(self, receipt: Receipt) -> Any:
        return load_report(receipt)
