"""Saved lists as the API gives them, each shape beside the function that makes it."""

from typing import Any

from rest_framework import serializers as s

from armybuilder.api import shapes
from armybuilder.api.checks import report_with
from armybuilder.api.shapes import Json
from armybuilder.checking.exports import roster_json
from armybuilder.checking.services import Checked
from armybuilder.lists.models import ArmyList, ListVersion, Snapshot
from armybuilder.lists.upgrades import offered_release
from units.services.releases import layering_of


class _Snapshot(shapes.Shape):
    name = shapes.any_text()
    release = s.CharField()
    faction_names = shapes.any_text("With commas between.")
    verdict = s.ChoiceField(shapes.VERDICTS)
    cost_type = shapes.any_text("The one that `total` and `limit` are in.")
    total = s.FloatField(allow_null=True)
    limit = s.FloatField(allow_null=True)


def _snapshot(row: Snapshot) -> Json:
    fields = {"name": row.name, "faction_names": row.factions, "verdict": row.verdict}
    figures = {"total": row.total, "limit": row.limit}
    figures = {name: n if n is None or n % 1 else int(n) for name, n in figures.items()}
    release = layering_of(row.release_id)[0]
    return fields | figures | {"release": release, "cost_type": row.cost_name}


class _Summary(_Snapshot):
    id = s.UUIDField()
    game = s.CharField()
    version = s.IntegerField()
    created = s.DateTimeField()
    updated = s.DateTimeField()


def _summary(army: ArmyList) -> Json:
    fields = {name: getattr(army, name) for name in ("id", "version", "created", "updated")}
    return fields | {"game": army.game.slug} | _snapshot(army)


class ListedList(_Summary):
    deleted = s.DateTimeField(allow_null=True)
    newer_release = s.CharField(allow_null=True, help_text="The one that it could be upgraded to.")


def listed(army: ArmyList) -> Json:
    more = {"deleted": army.deleted, "newer_release": offered_release(army) or None}
    return _summary(army) | more


class CheckedRoster(shapes.Shape):
    roster = shapes.Roster()
    report = shapes.Report()


def checked_roster(checked: Checked, options: dict[str, Any]) -> Json:
    roster = roster_json(checked.roster, checked.game.slug, checked.release_id)
    return {"roster": roster, "report": report_with(checked, options)}


class List(_Summary, CheckedRoster):
    can_undo = s.BooleanField()
    can_redo = s.BooleanField()


class EditedList(List):
    added = s.CharField(allow_null=True, help_text="The id of what was added, if anything.")


def whole(army: ArmyList, checked: Checked, options: dict[str, Any]) -> Json:
    """Nothing here changes without a new version, which is what lets that be the ETag."""
    stacks = {"can_undo": bool(army.undo), "can_redo": bool(army.redo)}
    return _summary(army) | stacks | checked_roster(checked, options)


class Version(_Snapshot):
    version = s.IntegerField()
    change = shapes.any_text("What made it, in words.")
    created = s.DateTimeField()


def version(row: ListVersion) -> Json:
    return {"version": row.number, "change": row.change, "created": row.created} | _snapshot(row)
