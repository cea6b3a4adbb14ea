"""Receipts."""

import json
from typing import Any

from rest_framework import serializers as s

from armybuilder.api.serializers.base import OutputSerializer, PageUrlField, text_field
from armybuilder.api.serializers.checks import ReportSerializer
from armybuilder.api.serializers.rosters import RosterSerializer
from armybuilder.events.models import Receipt


class ReceiptHeadingSerializer(OutputSerializer):
    id = s.UUIDField()
    created = s.DateTimeField()
    name = text_field()
    url = PageUrlField()


class ReceiptSerializer(ReceiptHeadingSerializer):
    player = text_field()
    event_name = text_field()
    fate = s.ChoiceField(Receipt.Fate.values)
    ended = s.DateTimeField(allow_null=True, help_text="When it was replaced or withdrawn.")
    roster = RosterSerializer()
    report = ReportSerializer()

    def roster_of(self, receipt: Receipt) -> Any:
        return json.loads(receipt.roster_json)

    def report_of(self, receipt: Receipt) -> Any:
        return json.loads(receipt.report_json)
