"""Saved lists, their versions and their share links."""

from datetime import UTC

from rest_framework import serializers as s

from armybuilder.api.serializers.base import (
    VERDICTS,
    Json,
    NumberField,
    OutputSerializer,
    Serializer,
    text_field,
)
from armybuilder.api.serializers.checks import ReportSerializer
from armybuilder.api.serializers.rosters import RosterSerializer
from armybuilder.checking.advice import report_with_advice_to_json
from armybuilder.checking.services import CheckedRoster
from armybuilder.common.addresses import public_url
from armybuilder.lists.models import ArmyList, Snapshot
from armybuilder.lists.upgrades import newer_release_of
from armybuilder.printouts.exports import roster_to_json
from armybuilder.sharing.models import Share
from units.services.releases import base_and_house_rules_of

_SNAPSHOT_KEYS = ("name", "faction_names", "verdict", "total", "limit", "release", "cost_type")
_SUMMARY_KEYS = ("id", "version", "created", "updated", "game", *_SNAPSHOT_KEYS)


class ListsQuery(Serializer):
    deleted = s.BooleanField(default=False, help_text="List the deleted ones instead.")


class _SnapshotSerializer(OutputSerializer):
    name = text_field()
    release = s.CharField()
    faction_names = text_field("With commas between.", source="factions")
    verdict = s.ChoiceField(VERDICTS)
    cost_type = text_field("The one that `total` and `limit` are in.", source="cost_name")
    total = NumberField(allow_null=True)
    limit = NumberField(allow_null=True)

    def release_of(self, snapshot: Snapshot) -> str:
        """Return the id of the published release, without any house rules."""
        return base_and_house_rules_of(snapshot.release_id)[0]


class VersionSerializer(_SnapshotSerializer):
    key_order = ("version", "change", "created", *_SNAPSHOT_KEYS)
    version = s.IntegerField(source="number")
    change = text_field("What made it, in words.")
    created = s.DateTimeField(default_timezone=UTC)


class _SummarySerializer(_SnapshotSerializer):
    key_order: tuple[str, ...] = _SUMMARY_KEYS
    id = s.UUIDField()
    game = s.CharField(source="game.slug")
    version = s.IntegerField()
    created = s.DateTimeField(default_timezone=UTC)
    updated = s.DateTimeField(default_timezone=UTC)


class ListedListSerializer(_SummarySerializer):
    deleted = s.DateTimeField(allow_null=True)
    newer_release = s.CharField(allow_null=True, help_text="The one that it could be upgraded to.")

    def newer_release_of(self, army: ArmyList) -> str | None:
        return newer_release_of(army) or None


# The context holds the `checked` roster and the `report_options`.
class CheckedRosterSerializer(OutputSerializer):
    roster = RosterSerializer()
    report = ReportSerializer()

    def roster_of(self, army: ArmyList) -> Json:
        checked: CheckedRoster = self.context["checked"]
        return roster_to_json(checked.roster, checked.game.slug, checked.release_id)

    def report_of(self, army: ArmyList) -> Json:
        return report_with_advice_to_json(self.context["checked"], **self.context["report_options"])


# The list's version is its ETag, so add no field that can change without a new version.
class ListSerializer(_SummarySerializer, CheckedRosterSerializer):
    key_order = (*_SUMMARY_KEYS, "can_undo", "can_redo")
    can_undo = s.BooleanField()
    can_redo = s.BooleanField()

    def can_undo_of(self, army: ArmyList) -> bool:
        return bool(army.undo)

    def can_redo_of(self, army: ArmyList) -> bool:
        return bool(army.redo)


# The context also holds the id of what was `added`.
class EditedListSerializer(ListSerializer):
    added = s.CharField(allow_null=True, help_text="The id of what was added, if anything.")

    def added_of(self, army: ArmyList) -> str | None:
        return self.context["added"] or None


class ShareLinkSerializer(OutputSerializer):
    url = s.CharField(allow_null=True, help_text="The page for people. Null if it is not shared.")
    token = s.CharField(allow_null=True, help_text="For shared/{token}/.")

    def url_of(self, share: Share | None) -> str | None:
        return public_url(self.context["request"], share.get_absolute_url()) if share else None

    def token_of(self, share: Share | None) -> str | None:
        return share.token if share else None
