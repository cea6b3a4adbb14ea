"""A player's collection, and a list's shopping list."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers as s

from armybuilder.api.serializers.base import (
    NamedSerializer,
    OutputSerializer,
    StrictSerializer,
    text_field,
)
from armybuilder.collection.needs import Need
from armybuilder.collection.services import MAX_COUNT, MAX_UNITS, Shelf
from units.formats.files.text import make_storable


class ShelfSummarySerializer(OutputSerializer):
    """A faction that you own models of."""

    game = s.CharField(source="game.slug")
    faction = text_field("Its key. Empty if the game no longer has this faction.")
    faction_name = s.CharField()
    models = s.IntegerField()


class ShelfSerializer(OutputSerializer):
    """Your models of one faction."""

    game = s.CharField(source="game.slug")
    faction = s.CharField(source="faction.key")
    faction_name = s.CharField(source="faction.name")
    collection = s.DictField(
        child=s.IntegerField(),
        help_text="Models, by the name of their unit, as `complete/` takes them.",
    )

    def collection_of(self, shelf: Shelf) -> dict[str, int]:
        return {each.name: each.count for each in shelf.read().values()}


class UnreadLineSerializer(OutputSerializer):
    line = s.IntegerField(source="number", help_text="0 for a unit of an army list.")
    text = text_field()
    reason = s.CharField()


class ChangedShelfSerializer(ShelfSerializer):
    """Your models of one faction, and what became of a text or file."""

    guesses = s.DictField(child=s.CharField(), help_text="The unit taken for each inexact name.")
    unread = UnreadLineSerializer(many=True)

    def guesses_of(self, shelf: Shelf) -> Any:
        return self.context["reading"].guesses

    def unread_of(self, shelf: Shelf) -> Any:
        return self.context["reading"].unread


class CountsSerializer(StrictSerializer):
    """Counts of models. Send one of the fields."""

    collection = s.DictField(
        child=s.IntegerField(min_value=0, max_value=MAX_COUNT),
        required=False,
        help_text="Models, by the name of their unit. 0 removes a unit.",
    )
    text = s.CharField(required=False, help_text="Lines such as `20 Rifle Squad`, or CSV.")
    file = s.FileField(required=False, help_text="Text, CSV or XLSX.")

    def validate_collection(self, counts: dict[str, int]) -> dict[str, int]:
        if len(counts) > MAX_UNITS:
            raise s.ValidationError(_("It may name at most %d units.") % MAX_UNITS)
        return {make_storable(name): count for name, count in counts.items()}

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs.get("collection") == {} and len(attrs) > 1:  # A form cannot leave it out.
            del attrs["collection"]
        if len(attrs) != 1:
            raise s.ValidationError(_("Send one of collection, text and file."))
        return attrs


class NeedSerializer(OutputSerializer):
    name = text_field()
    faction = NamedSerializer()
    needed = s.IntegerField()
    owned = s.IntegerField()
    missing = s.IntegerField()


class ShoppingListSerializer(OutputSerializer):
    """The models that a list needs, unit by unit, beside those that you own."""

    missing = s.IntegerField(help_text="Models, over all units.")
    units = NeedSerializer(many=True)

    def missing_of(self, needs: list[Need]) -> int:
        return sum(need.missing for need in needs)

    def units_of(self, needs: list[Need]) -> list[Need]:
        return needs
