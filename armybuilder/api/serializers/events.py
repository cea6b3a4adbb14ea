"""Events."""

from datetime import datetime

from django.utils.translation import gettext as _
from rest_framework import serializers as s

from armybuilder.api.serializers.base import (
    PageUrlField,
    StrictSerializer,
    amount_field,
    limited_text_field,
)
from armybuilder.api.serializers.house_rules import house_rules_field, lines_field
from armybuilder.common.forms import MAX_NAME, MAX_NOTE


class _OffsetDateTimeField(s.DateTimeField):
    """Refuses a time without an offset, which DRF would take for UTC."""

    def enforce_timezone(self, value: datetime) -> datetime:
        if value.tzinfo is None:
            raise s.ValidationError(_("Give the offset too, as in 2027-03-01T18:00:00+01:00."))
        return super().enforce_timezone(value)


class _EventTermsSerializer(StrictSerializer):
    name = s.CharField(max_length=MAX_NAME)
    notes = limited_text_field(max_length=MAX_NOTE)
    release = limited_text_field(
        "The default is the event's own, or else the game's current one.", source="release_id"
    )
    limit = amount_field(0, "In the game's main cost type. Null is none.", source="points")
    factions = s.ListField(
        child=s.CharField(max_length=MAX_NAME),
        max_length=500,
        default=list,
        help_text="Keys or names. None at all allows any.",
    )
    house_rules = house_rules_field(
        "Saved ones to start from: their id, or id@version.", source="adopted_reference"
    )
    lines = lines_field(default=list, help_text="The event's own house rules.")
    deadline = _OffsetDateTimeField()
    time_zone = s.CharField(max_length=MAX_NAME, default="UTC", help_text="Such as Europe/London.")
    public_from = _OffsetDateTimeField(allow_null=True, default=None, help_text="Null is never.")


class NewEventSerializer(_EventTermsSerializer):
    game = s.CharField(max_length=MAX_NAME, help_text="The game's slug.")


class EventSerializer(_EventTermsSerializer):
    """It can be sent back as it came, and then its read-only fields are ignored."""

    id = s.UUIDField(read_only=True)
    game = s.CharField(source="game.slug", read_only=True)
    cost_type = s.CharField(source="cost_name", read_only=True, help_text="Of `limit` and totals.")
    house_rules_in_force = s.CharField(
        source="house_rules.reference",
        read_only=True,
        allow_null=True,
        help_text="`house_rules` and `lines` together, as id@version.",
    )
    locked = s.BooleanField(read_only=True, help_text="Changed at lock/.")
    open = s.BooleanField(source="is_open", read_only=True)
    created = s.DateTimeField(read_only=True)
    url = PageUrlField()


class EventLockSerializer(StrictSerializer):
    locked = s.BooleanField()


class NewEventListSerializer(StrictSerializer):
    faction = s.CharField(max_length=MAX_NAME, help_text="A key or a name.")
    name = limited_text_field()
