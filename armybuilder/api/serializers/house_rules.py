"""House rules, and a list that is under them."""

from itertools import cycle
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiSerializerFieldExtension
from msgspec.structs import asdict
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
from armybuilder.house_rules.line_form import split_name_and_kind
from armybuilder.house_rules.messages import describe_line
from armybuilder.house_rules.releases import describe_unapplied_lines, look_up_version, reference_of
from armybuilder.house_rules.validation import MAX_LINES
from armybuilder.lists.services import SavedList
from rules.engine.house_rules import KINDS, MAX_TERMS, SUBJECT_KINDS, WITHOUT_SUBJECT, Line, Term


class OneOrManyField(s.ListField):
    """A value or a list of values, which is read as a list. A list of one is written bare."""

    def to_internal_value(self, data: Any) -> list[Any]:
        if isinstance(data, list):
            return super().to_internal_value(data)
        return [self.child.run_validation(data)]

    def to_representation(self, data: Any) -> Any:
        return list(data) if len(data) > 1 else "".join(data)


class _OneOrManySchema(OpenApiSerializerFieldExtension):  # type: ignore[no-untyped-call]
    target_class = OneOrManyField

    def map_serializer_field(self, auto_schema: Any, direction: str) -> Json:
        child = self.target.child
        is_choice = isinstance(child, s.ChoiceField)
        limits = {"enum": list(child.choices)} if is_choice else {"maxLength": MAX_NAME}
        one = {"type": "string"} | limits
        return {"oneOf": [one, {"type": "array", "items": one, "maxItems": MAX_TERMS}]}


def _names_field(help_text: str) -> OneOrManyField:
    name = text_field(max_length=MAX_NAME)
    return OneOrManyField(child=name, max_length=MAX_TERMS, required=False, help_text=help_text)


def _kinds_field(help_text: str) -> OneOrManyField:
    kind = s.ChoiceField(("", *KINDS))
    return OneOrManyField(child=kind, max_length=MAX_TERMS, required=False, help_text=help_text)


def _pop_terms(fields: Json, name: str, kind: str) -> tuple[Term, ...]:
    """Take a field of names and that of their kinds. One kind stands for all the names."""
    names, kinds = fields.pop(name, []), fields.pop(kind, []) or [""]
    if len(kinds) not in (1, len(names)):
        raise s.ValidationError({kind: _("Give one kind, or one for each name.")})
    split = zip(map(split_name_and_kind, names), cycle(kinds))
    return tuple(Term(what, chosen or bracketed) for (what, bracketed), chosen in split if what)


class HouseRuleLineSerializer(StrictSerializer):
    action = s.ChoiceField(tuple(SUBJECT_KINDS))
    what = _names_field(
        "A name, a key, a stat such as `Damage value 10+`, or the name of an addition. "
        "Those in a list are counted together."
    )
    kind = _kinds_field("Where a name has two meanings. For a list, one or one for each.")
    amount = amount_field(-MAX_AMOUNT, "The limit, the percentage or the price.")
    cost_type = limited_text_field("Of a price or a share. The default is the game's points.")
    where = limited_text_field(
        "The faction, force, unit, rating or category that the line is for; where an addition goes."
    )
    where_kind = s.ChoiceField(("", *KINDS), default="")
    excluding = _names_field("What a limit or a ban leaves alone.")
    excluding_kind = _kinds_field("As `kind`, for `excluding`.")
    note = limited_text_field(max_length=MAX_NOTE)
    sentence = s.CharField(read_only=True)

    def to_internal_value(self, data: Any) -> Line:
        """Return the line. A kind may also follow its name in brackets, as in the site's form."""
        fields = super().to_internal_value(data)
        terms = _pop_terms(fields, "what", "kind")
        if not terms and fields["action"] not in WITHOUT_SUBJECT:
            raise s.ValidationError({"what": self.fields["what"].error_messages["required"]})
        fields["excluding"] = _pop_terms(fields, "excluding", "excluding_kind")
        fields["where"], bracketed = split_name_and_kind(fields["where"])
        fields["where_kind"] = fields["where_kind"] or bracketed
        return Line(what="", **fields).with_terms(terms)

    def to_representation(self, instance: Line) -> Json:
        values = asdict(instance) | {
            "what": [term.what for term in instance.terms],
            "kind": [term.kind for term in instance.terms],
            "excluding": [term.what for term in instance.excluding],
            "excluding_kind": [term.kind for term in instance.excluding],
            "sentence": describe_line(instance),
        }
        return super().to_representation(values)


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
