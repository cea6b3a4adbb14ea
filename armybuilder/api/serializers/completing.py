"""A roster to repair or fill, and the results."""

from django.utils.translation import gettext as _
from rest_framework import serializers as s

from armybuilder.api.serializers.base import (
    PrebuiltSerializer,
    StrictSerializer,
    optional_text_field,
)
from armybuilder.api.serializers.checks import ReportSerializer
from armybuilder.api.serializers.rosters import EditSerializer, RosterSerializer
from rules.engine.model import MAX_COUNT

MAX_WORDS = 200
MAX_OWNED_UNITS = 5_000


def _words_field(help_text: str) -> s.ListField:
    word = s.CharField(max_length=500)
    return s.ListField(child=word, max_length=MAX_WORDS, default=list, help_text=help_text)


class WishesSerializer(StrictSerializer):
    faction = optional_text_field("A key or a name. Required when the roster has no force.")
    fill = s.BooleanField(default=True, help_text="False only repairs.")
    avoid = _words_field("Names or keys of units, upgrades, forces or categories, not to add.")
    prefer = _words_field("Names or keys of what to add more of.")
    keep = _words_field("Ids of parts that must not be removed or reduced.")
    collection = s.DictField(
        child=s.IntegerField(min_value=0, max_value=MAX_COUNT),
        default=None,
        allow_null=True,
        help_text="Models owned, by the name of their unit. Nothing is added beyond these.",
    )
    seed = s.IntegerField(default=0, help_text="The same seed gives the same answer.")

    def validate_collection(self, owned: dict[str, int] | None) -> dict[str, int] | None:
        if owned and len(owned) > MAX_OWNED_UNITS:
            raise s.ValidationError(_("This may name at most %d units.") % MAX_OWNED_UNITS)
        return owned


class CompleteSerializer(WishesSerializer):
    roster = RosterSerializer()


class CompletionSerializer(PrebuiltSerializer):
    roster = RosterSerializer()
    report = ReportSerializer()
    edits = EditSerializer(many=True, help_text="They make this roster of the one that was sent.")


class CompletionsSerializer(PrebuiltSerializer):
    results = CompletionSerializer(many=True, help_text="Up to three, best first.")
    reason = s.CharField(allow_null=True, help_text="With no results, what stands in the way.")
    ignored = s.ListField(
        child=s.CharField(), help_text="The words in `avoid` and `prefer` that name nothing."
    )
