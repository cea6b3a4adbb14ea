"""The base classes and fields that all serializers share."""

from collections.abc import Callable
from functools import cached_property
from operator import attrgetter
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiSerializerFieldExtension
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as s

from armybuilder.common.addresses import public_url
from armybuilder.common.forms import MAX_AMOUNT, MAX_NAME
from units.formats.files.text import make_storable
from units.formats.rosters.roster_json import to_json_number

Json = dict[str, Any]
Serializer = s.Serializer[Any]
_Writer = tuple[str, Callable[[Any], Any], Callable[[Any], Any]]  # A key, its getter and converter.
VERDICTS = ("legal", "illegal", "unverified")


def validate(serializer_class: type[Serializer], data: Any) -> Json:
    """Return the validated fields of `data`, or raise ValidationError."""
    serializer = serializer_class(data=data)
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)


class StrictSerializer(Serializer):
    """A misspelt field is refused, not ignored."""

    def to_internal_value(self, data: Any) -> Any:
        for name in data if isinstance(data, dict) else ():
            if name not in self.fields:
                message = _("There is no such field. There are: %(fields)s.")
                known = message % {"fields": ", ".join(self.fields)}
                raise s.ValidationError({make_storable(name[:50]): known})
        return super().to_internal_value(data)


# Writes an object into a response. A field's value comes from the method `<field>_of` if there is
# one, and otherwise from the field's `source` attribute. Unlike a SerializerMethodField, such a
# field keeps its type in the schema.
class OutputSerializer(Serializer):
    key_order: tuple[str, ...] = ()  # The JSON's first keys, where it differs from the schema.

    @cached_property
    def _writers(self) -> list[_Writer]:
        writers: list[_Writer] = []
        for name in dict.fromkeys((*self.key_order, *self.fields)):
            field = self.fields[name]
            from_source = (
                field.get_attribute if field.source == "*" else attrgetter(str(field.source))
            )
            writers.append((name, getattr(self, f"{name}_of", from_source), _converter_of(field)))
        return writers

    def to_representation(self, instance: Any) -> Json:
        return {
            name: None if (value := get(instance)) is None else convert(value)
            for name, get, convert in self._writers
        }


def _converter_of(field: Any) -> Callable[[Any], Any]:
    """Return the field's `to_representation`, or a faster equal for the commonest fields."""
    if isinstance(field, s.ListSerializer) and field.child:
        convert = field.child.to_representation
        return lambda items: list(map(convert, items)) if items else []
    direct: dict[type, Any] = {s.CharField: str, s.BooleanField: bool, NumberField: to_json_number}
    return direct.get(type(field)) or field.to_representation  # type: ignore[no-any-return]


# Describes JSON that is built elsewhere, such as a roster or a report, and writes it unchanged.
class PrebuiltSerializer(Serializer):
    def to_representation(self, instance: Json) -> Json:
        return instance


class NumberField(s.FloatField):
    """Writes a whole number without a decimal point."""

    def to_representation(self, value: Any) -> Any:
        return to_json_number(value)


@extend_schema_field({"type": "string", "format": "uri"})
class PageUrlField(s.ReadOnlyField):
    """Writes the public address of the object's page."""

    def __init__(self) -> None:
        super().__init__(source="*")

    def to_representation(self, value: Any) -> str:
        return public_url(self.context["request"], value.get_absolute_url())


class RecursiveListField(s.JSONField):
    """Describes a list of the component that holds the field, as a force holds forces."""

    def __init__(self, component: str, **options: Any) -> None:
        super().__init__(**options)
        self.component = component


class _RecursiveListSchema(OpenApiSerializerFieldExtension):  # type: ignore[no-untyped-call]
    target_class = RecursiveListField

    def map_serializer_field(self, auto_schema: Any, direction: str) -> Json:
        name = self.target.component + ("Request" if direction == "request" else "")
        return {"type": "array", "items": {"$ref": f"#/components/schemas/{name}"}}


def text_field(help_text: str | None = None, **options: Any) -> s.CharField:
    """Return a field for text that may be empty."""
    return s.CharField(allow_blank=True, help_text=help_text, **options)


def optional_text_field(help_text: str | None = None) -> s.CharField:
    """Return a field for text that may be empty or absent."""
    return text_field(help_text, required=False)


def limited_text_field(
    help_text: str | None = None, max_length: int = MAX_NAME, **options: Any
) -> s.CharField:
    """Return a field for text that is stored, and is empty by default."""
    return text_field(help_text, max_length=max_length, default="", **options)


def amount_field(minimum: Any, help_text: str, **options: Any) -> s.DecimalField:
    """Return a field for a price or a limit, which is null by default."""
    options |= {"min_value": minimum, "max_value": MAX_AMOUNT}
    return s.DecimalField(12, 2, allow_null=True, default=None, help_text=help_text, **options)


def costs_field(**options: Any) -> s.DictField:
    """Return a field for amounts by the name of their cost type."""
    return s.DictField(child=NumberField(), **options)


class Named(NamedTuple):
    key: str
    name: str


class NamedSerializer(OutputSerializer):
    key = s.CharField()
    name = text_field()


class ErrorDetailSerializer(PrebuiltSerializer):
    code = s.CharField()
    message = s.CharField()


class ErrorSerializer(PrebuiltSerializer):
    error = ErrorDetailSerializer()
