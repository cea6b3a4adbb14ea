"""Rosters and edits. The roster's serializers only describe it: `units.formats` reads it."""

from typing import Any

import msgspec
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import PolymorphicProxySerializer
from rest_framework import serializers as s

from armybuilder.api.serializers.base import (
    PrebuiltSerializer,
    RecursiveListField,
    Serializer,
    StrictSerializer,
    costs_field,
    optional_text_field,
)
from rules.engine.editing import ACTIONS
from rules.engine.model import MAX_COUNT, MAX_WRITE_IN_NAME, Force, Selection, WriteIn
from units.formats.files.text import make_storable
from units.formats.rosters.roster_json import read_write_in

MAX_EDITS = 100


class _PartSerializer(StrictSerializer):
    entry = s.CharField(help_text="A key or, where that is unambiguous, a name in any letter case.")
    id = optional_text_field("Yours to choose. A violation repeats it.")
    name = optional_text_field()
    notes = optional_text_field()
    label = optional_text_field("What a file called it, if the game has no such entry.")  # type: ignore[assignment]


class WriteInSerializer(PrebuiltSerializer, StrictSerializer):
    """A unit or upgrade that the game data lacks. It makes a list unverified."""

    name = s.CharField(max_length=MAX_WRITE_IN_NAME)
    costs = costs_field(required=False, help_text="The price of one, by cost type.")
    slot = optional_text_field("Of a unit: the key or name of one of its force's categories.")
    stats = s.DictField(child=s.CharField(allow_blank=True), required=False)

    def to_internal_value(self, data: Any) -> WriteIn:
        return read_write_in(data, "invalid_edit", "write_in")


class SelectionSerializer(_PartSerializer):
    write_in = WriteInSerializer(required=False, help_text="With this, `entry` is “write-in”.")
    count = s.IntegerField(min_value=1, max_value=MAX_COUNT, default=1, help_text="For one parent.")
    assigned_to = optional_text_field("The id of its carrier or host.")
    selections = RecursiveListField("Selection", required=False)


class CategoryLabelSerializer(StrictSerializer):
    category = s.CharField()
    name = optional_text_field()
    notes = optional_text_field()


class ForceSerializer(_PartSerializer):
    faction = optional_text_field(
        "A key or a name. A force inside another has the same by default."
    )
    faction_label = optional_text_field("What a file called it, if the game has no such faction.")
    categories = CategoryLabelSerializer(
        many=True, required=False, help_text="Your names for them."
    )
    selections = SelectionSerializer(many=True, required=False)
    forces = RecursiveListField("Force", required=False)


class RosterSerializer(PrebuiltSerializer, StrictSerializer):
    format = s.IntegerField(min_value=1, max_value=1, default=1)
    game = optional_text_field("The game's slug. Needed unless something else tells the game.")
    release = optional_text_field("The default is the game's current release.")
    house_rules = optional_text_field("Their id, or id@version.")
    event = optional_text_field("Check against this event's release, limit and house rules.")
    name = optional_text_field()
    notes = optional_text_field()
    limits = costs_field(required=False, help_text="By cost type. Absent or below 0 means none.")
    costs = costs_field(required=False, help_text="Totals that you claim, to be compared.")
    forces = ForceSerializer(many=True)


# The form fields that say what an uploaded file is checked against.
class TermsSerializer(Serializer):
    game = optional_text_field("Needed only where a file fits several games.")
    release = optional_text_field()
    house_rules = optional_text_field()
    event = optional_text_field()


class RosterFileSerializer(TermsSerializer):
    file = s.FileField(help_text="JSON, .ros, .rosz, text or PDF.")


class PastedListSerializer(TermsSerializer, StrictSerializer):
    text = s.CharField(help_text="A list as any builder exports it, or as typed by hand.")
    name = optional_text_field("Overrides the text's own.")
    limits = costs_field(required=False, help_text="By cost type. They override the text's own.")


ROSTER_OR_FILE = {
    "application/json": PolymorphicProxySerializer(
        "RosterOrText", [RosterSerializer, PastedListSerializer], None
    ),
    "text/plain": OpenApiTypes.STR,
    "multipart/form-data": RosterFileSerializer,
}


class DefaultsQuery(Serializer):
    defaults = s.BooleanField(default=False, help_text="Add the compulsory and default choices.")


class RosterQuery(DefaultsQuery):
    game = optional_text_field("Overrides the roster's own.")
    release = optional_text_field("Overrides the roster's own.")
    house_rules = optional_text_field("Their id, or id@version.")
    event = optional_text_field("Check against this event's release, limit and house rules.")


class _NewPartsField(s.ListField):
    """Reads the parts of an `insert` as the engine's structs."""

    def __init__(self, kind: Any, component: type[Serializer]) -> None:
        text = "For `insert`. Each has an id and a key, and no text."
        super().__init__(child=component(), required=False, help_text=text)
        self.kind = kind

    def to_internal_value(self, data: Any) -> Any:
        try:
            return msgspec.convert(data, self.kind)
        except (msgspec.ValidationError, RecursionError) as error:
            raise s.ValidationError(make_storable(str(error)[:200])) from None


class EditSerializer(PrebuiltSerializer, StrictSerializer):
    action = s.ChoiceField(
        ACTIONS, error_messages={"invalid_choice": f"This is one of: {', '.join(ACTIONS)}."}
    )
    part = optional_text_field("The id of the force or selection that is edited, or added to.")
    key = optional_text_field("An option's key or name, or a cost type.")
    group = optional_text_field()
    faction = optional_text_field()
    target = optional_text_field("The id of a second force or selection.")
    amount = s.DecimalField(18, 6, required=False, allow_null=True)
    name = optional_text_field()
    notes = optional_text_field()
    instead_of = optional_text_field(
        "The key of an option that gives way, to keep the unit's size."
    )
    write_in = WriteInSerializer(required=False)
    selections = _NewPartsField(tuple[Selection, ...], SelectionSerializer)
    forces = _NewPartsField(tuple[Force, ...], ForceSerializer)


class EditsSerializer(StrictSerializer):
    edits = s.ListField(child=EditSerializer(), min_length=1, max_length=MAX_EDITS)
