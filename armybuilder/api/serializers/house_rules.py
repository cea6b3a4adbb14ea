"""House rules, and a list that is under them."""

from typing import Any

from rest_framework import serializers as s

from armybuilder.api.serializers.base import (
    Json,
    OutputSerializer,
    PageUrlField,
    Serializer,
    StrictSerializer,
    amount_field,
    limited_text_field,
    text_field,
)
from armybuilder.api.serializers.checks import ReportSerializer
from armybuilder.checking.report_json import report_to_json
from armybuilder.common.forms import MAX_AMOUNT, MAX_NAME, MAX_NOTE
from armybuilder.house_rules.forms import split_name_and_kind
from armybuilder.house_rules.messages import describe_line
from armybuilder.house_rules.releases import describe_unapplied_lines, look_up_version, reference_of
from armybuilder.house_rules.validation import MAX_LINES
from armybuilder.lists.services import SavedList
from rules.engine.house_rules import KINDS, SUBJECT_KINDS, Line


class HouseRuleLineSerializer(StrictSerializer):
    action = s.ChoiceField(tuple(SUBJECT_KINDS))
    what = s.CharField(max_length=MAX_NAME, help_text="A name or key, or the name of an addition.")
    kind = s.ChoiceField(("", *KINDS), default="", help_text="Where the name has two meanings.")
    amount = amount_field(-MAX_AMOUNT, "The cap, or the price.")
    cost_type = limited_text_field("Of a price. The default is the game's points.")
    where = limited_text_field("The faction, unit or rating of a price; where an addition goes.")
    where_kind = s.ChoiceField(("", *KINDS), default="")
    note = limited_text_field(max_length=MAX_NOTE)
    sentence = s.SerializerMethodField()

    def to_internal_value(self, data: Any) -> Line:
        """Return the line. A kind may also follow its name in brackets, as in the site's form."""
        fields = super().to_internal_value(data)
        for name, kind in (("what", "kind"), ("where", "where_kind")):
            fields[name], bracketed = split_name_and_kind(fields[name])
            fields[kind] = fields[kind] or bracketed
        return Line(**fields)

    def get_sentence(self, line: Line) -> str:
        return describe_line(line)


def lines_field(**options: Any) -> s.ListField:
    return s.ListField(child=HouseRuleLineSerializer(), max_length=MAX_LINES, **options)


def house_rules_field(help_text: str, **options: Any) -> s.CharField:
    """Return a field that names saved house rules by id or id@version, and is null by default."""
    return text_field(help_text, max_length=MAX_NAME, allow_null=True, default=None, **options)


class _HouseRulesSerializer(StrictSerializer):
    name = s.CharField(max_length=MAX_NAME)
    lines = lines_field()


class NewHouseRulesSerializer(_HouseRulesSerializer):
    game = s.CharField(max_length=MAX_NAME, help_text="The game's slug.")


class HouseRulesQuery(Serializer):
    version = s.IntegerField(min_value=1, required=False, help_text="The default is the latest.")


class HouseRulesVersionSerializer(_HouseRulesSerializer):
    """It can be sent back as it came, and then its read-only fields are ignored."""

    id = s.UUIDField(source="rules_id", read_only=True)
    version = s.IntegerField(source="number", min_value=1, help_text="Send the one you change.")
    latest_version = s.IntegerField(source="rules.version", read_only=True)
    game = s.CharField(source="rules.game.slug", read_only=True)
    created = s.DateTimeField(read_only=True)
    url = PageUrlField()


class ChosenHouseRulesSerializer(StrictSerializer):
    version = s.IntegerField(min_value=1, help_text="The list's version that you have seen.")
    house_rules = house_rules_field("Their id, or id@version. Null drops them.")


class ListUnderRulesSerializer(OutputSerializer):
    id = s.UUIDField(source="army.pk")
    version = s.IntegerField(source="army.version")
    lapsed = s.ListField(child=s.CharField(), help_text="Lines that do not apply to its release.")
    report = ReportSerializer()

    def lapsed_of(self, saved: SavedList) -> list[str]:
        version = look_up_version(reference_of(saved.checked.release_id))
        return describe_unapplied_lines(version, saved.checked.base_release_id) if version else []

    def report_of(self, saved: SavedList) -> Json:
        return report_to_json(saved.checked)
