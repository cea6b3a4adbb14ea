"""The preview of a list on its game's current release."""

from rest_framework import serializers as s

from armybuilder.api.serializers.base import (
    VERDICTS,
    Json,
    NumberField,
    OutputSerializer,
    Serializer,
    optional_text_field,
    text_field,
)
from armybuilder.api.serializers.checks import ReportSerializer
from armybuilder.checking.advice import report_with_advice_to_json
from armybuilder.lists import upgrades
from armybuilder.lists.models import ArmyList


class AcceptQuery(Serializer):
    release = optional_text_field("The one previewed. If another is current now, it is refused.")


class UnitPriceSerializer(OutputSerializer):
    id = s.CharField()
    name = text_field()
    old_total = NumberField(source="old", allow_null=True)
    new_total = NumberField(
        source="new", allow_null=True, help_text="Null if the new release does not have the unit."
    )


class GoneSerializer(OutputSerializer):
    id = s.CharField()
    name = text_field()
    inside = text_field("The name of what holds it.")


# The context holds the `report_options`.
class UpgradePreviewSerializer(OutputSerializer):
    release = s.CharField(source="after.base_release_id")
    cost_type = text_field(source="cost_name")
    old_total = NumberField()
    new_total = NumberField()
    old_verdict = s.ChoiceField(VERDICTS, source="before.report.verdict")
    units = UnitPriceSerializer(many=True)
    gone = GoneSerializer(many=True, help_text="They stay in the list until you remove them.")
    notes = s.ListField(child=s.CharField(), help_text="Moves, lapses and other costs.")
    report = ReportSerializer(help_text="Of the list as it would be.")

    def report_of(self, preview: upgrades.UpgradePreview) -> Json:
        return report_with_advice_to_json(preview.after, **self.context["report_options"])


class UpgradeOfferSerializer(OutputSerializer):
    version = s.IntegerField(help_text="The list's version that this is a preview for.")
    upgrade = UpgradePreviewSerializer(allow_null=True, help_text="Null if the list is up to date.")

    def upgrade_of(self, army: ArmyList) -> upgrades.UpgradePreview | None:
        return upgrades.preview_upgrade(army)
