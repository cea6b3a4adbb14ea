"""Reports and batches. These serializers only describe them: `armybuilder.checking` builds them."""

from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema_field
from rest_framework import serializers as s

from armybuilder.api.serializers.base import (
    VERDICTS,
    ErrorSerializer,
    NamedSerializer,
    PrebuiltSerializer,
    RecursiveListField,
    Serializer,
    StrictSerializer,
    costs_field,
    optional_text_field,
    text_field,
)
from armybuilder.api.serializers.rosters import (
    EditSerializer,
    RosterQuery,
    RosterSerializer,
    TermsSerializer,
)
from armybuilder.checking.messages import CODES

MAX_BATCH = 200


class ReportQuery(Serializer):
    breakdown = s.BooleanField(default=True, help_text="Give each unit's costs, stats and rules.")
    fixes = s.BooleanField(default=False, help_text="Give tried repairs for each violation.")
    additions = s.BooleanField(default=False, help_text="List what still fits, legally.")


class CheckQuery(ReportQuery, RosterQuery):
    pass


class FixSerializer(PrebuiltSerializer):
    label = s.CharField()  # type: ignore[assignment]
    costs = costs_field(help_text="The change to the totals.")
    edits = EditSerializer(many=True)


class _PlaceSerializer(PrebuiltSerializer):
    path = text_field("Such as forces/0/selections/2.")
    id = s.CharField(allow_null=True)


class FindingSerializer(_PlaceSerializer):
    code = s.ChoiceField((*CODES, "stated_cost_differs", "file_doubt"))
    rule = s.CharField(allow_null=True, help_text="The key of the rule behind it.")
    message = s.CharField()
    found = s.FloatField(allow_null=True)
    allowed = s.FloatField(allow_null=True)
    fixes = FixSerializer(many=True, required=False)


class DoubtSerializer(_PlaceSerializer):
    name = text_field()
    message = s.CharField()


class UnmatchedSerializer(DoubtSerializer):
    line = s.IntegerField(allow_null=True, help_text="Its line in a pasted list, from 1.")


class ProfileSerializer(PrebuiltSerializer):
    name = text_field()
    type = text_field()
    stats = s.DictField(child=text_field())
    sample = s.BooleanField()


class _PricedPartSerializer(_PlaceSerializer, NamedSerializer):
    costs = costs_field(help_text="With all that is inside it.")
    own_costs = costs_field()


class PricedSelectionSerializer(_PricedPartSerializer):
    type = s.CharField()
    count = s.IntegerField()
    sample = s.BooleanField(help_text="Some of its figures have no source.")
    write_in = s.BooleanField(help_text="The player typed it. Its name ends in “(write-in)”.")
    fielded_apart = s.BooleanField()
    profiles = ProfileSerializer(many=True, help_text="Of a unit, after all its upgrades.")
    rules = NamedSerializer(many=True)
    selections = RecursiveListField("PricedSelection")


class PricedForceSerializer(_PricedPartSerializer):
    faction = s.CharField(help_text="Its name.")
    selections = PricedSelectionSerializer(many=True)
    forces = RecursiveListField("PricedForce")


class AppliedHouseRulesSerializer(PrebuiltSerializer):
    id = s.CharField()
    version = s.IntegerField()
    name = text_field()


class ReportSerializer(PrebuiltSerializer):
    verdict = s.ChoiceField(VERDICTS)
    game = s.CharField()
    release = s.CharField()
    house_rules = AppliedHouseRulesSerializer(allow_null=True)
    costs = costs_field()
    limits = costs_field()
    stated_costs = costs_field(allow_null=True, help_text="What a file or text claimed.")
    violations = FindingSerializer(many=True)
    warnings = FindingSerializer(many=True)
    unmatched = UnmatchedSerializer(many=True)
    unchecked = DoubtSerializer(many=True)
    forces = PricedForceSerializer(many=True, required=False)
    additions = FixSerializer(many=True, required=False)
    advice_timed_out = s.BooleanField(
        required=False, help_text="Whether time ran out before all fixes and additions were tried."
    )


class BatchSerializer(StrictSerializer):
    rosters = s.ListField(child=RosterSerializer(), max_length=MAX_BATCH)


class BatchFilesSerializer(TermsSerializer):
    file = s.ListField(child=s.FileField(), min_length=1, max_length=MAX_BATCH)


class BatchReportSerializer(ReportSerializer):
    file = optional_text_field("The name of the file, if it was one.")


class BatchErrorSerializer(ErrorSerializer):
    file = optional_text_field("The name of the file, if it was one.")


@extend_schema_field(
    PolymorphicProxySerializer("BatchResult", [BatchReportSerializer, BatchErrorSerializer], None)
)
class _BatchResultField(s.JSONField):
    pass


class BatchResultsSerializer(PrebuiltSerializer):
    results = s.ListField(child=_BatchResultField(), help_text="In the order sent.")
