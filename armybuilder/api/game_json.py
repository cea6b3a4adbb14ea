"""Game data as the API gives it, each shape beside the function that makes it."""

from collections.abc import Sequence
from typing import Any

from rest_framework import serializers as s

from armybuilder.api import shapes
from armybuilder.checking.reports import profile_json
from armybuilder.games.index import GameIndex, IndexedRule, IndexedUpgrade
from rules import models
from rules.engine.data import Entry
from rules.engine.game import FactionData
from rules.engine.options import Option
from units.formats.roster_json import json_number
from units.releases import current_release_id, load_release

Json = dict[str, Any]


def _text() -> s.CharField:
    return s.CharField(allow_blank=True)


class Game(shapes.Shape):
    slug = s.CharField()
    name = s.CharField()
    built_in = s.BooleanField()
    release = s.CharField()
    note = _text()
    cost_types = shapes.Named(many=True)


def game(row: models.Game) -> Json:
    release_id = current_release_id(row)
    data = load_release(release_id)
    return {
        "slug": row.slug,
        "name": row.name,
        "built_in": row.built_in,
        "release": release_id,
        "note": data.system.note,
        "cost_types": [{"key": key, "name": name} for key, name in data.cost_names.items()],
    }


class Faction(shapes.Named):
    note = _text()
    forces = shapes.Named(many=True)


def faction(data: FactionData) -> Json:
    forces = [{"key": option.key, "name": option.entry.name} for option in data.root.forces]
    note = data.game.headings[data.key].note
    return {"key": data.key, "name": data.name, "note": note, "forces": forces}


class Price(shapes.Shape):
    cost_type = s.CharField()
    rating = s.CharField(allow_null=True)
    value = s.FloatField()
    sample = s.BooleanField(help_text="No source gives this figure.")


class _Described(shapes.Named):
    type = s.CharField()
    note = _text()
    prices = Price(many=True, help_text="As listed, before anything in a roster changes them.")
    profiles = shapes.Profile(many=True)
    rules = shapes.Named(many=True)


def _described(viewer: FactionData, key: str, sources: Sequence[Entry]) -> Json:
    names = viewer.game.cost_names
    costs = {(cost.type, cost.rating): cost for source in sources for cost in source.costs}
    rated = {cost_type for cost_type, rating in costs if rating}
    references = [reference for source in sources for reference in source.references]
    shared = (viewer.profile(r.target) for r in references if r.type == "profile")
    rules = (viewer.rule(r.target) for r in references if r.type == "rule")
    own = (profile for source in sources for profile in source.profiles)
    return {
        "key": key,
        "name": sources[0].name,
        "type": sources[0].type,
        "note": " ".join(source.note for source in sources if source.note),
        "prices": [
            {
                "cost_type": names[cost.type],
                "rating": cost.rating or None,
                "value": json_number(cost.value),
                "sample": cost.sample,
            }
            for cost in costs.values()
            if cost.type in names and (cost.rating or (cost.value and cost.type not in rated))
        ],
        "profiles": [profile_json(profile) for profile in (*own, *shared) if profile],
        "rules": [{"key": rule.key, "name": rule.name} for rule in rules if rule],
    }


def kind_of(entry: Entry) -> str:
    return entry.kind or "equipment"


class UnitOption(_Described):
    kind = s.CharField(allow_null=True)
    group = s.CharField(allow_null=True)


class Unit(_Described):
    faction = s.CharField(help_text="The faction's key.")
    category = s.CharField(allow_null=True)
    options = UnitOption(many=True, help_text="Its models and upgrades.")


def unit(option: Option) -> Json:
    viewer = option.faction
    return _described(viewer, option.key, option.sources) | {
        "faction": viewer.key,
        "category": viewer.name_of(option.primary) or None,
        "options": [
            _described(viewer, choice.key, choice.sources)
            | {
                "kind": kind_of(choice.entry) if choice.type == "upgrade" else None,
                "group": choice.groups[-1].entry.name if choice.groups else None,
            }
            for choice in option.choices()
            if not any(around.hidden for around in (choice, *choice.groups))
        ],
    }


class Upgrade(_Described):
    kind = s.CharField()
    faction = s.CharField(allow_null=True, help_text="Null if factions share it.")


def upgrade(index: GameIndex, item: IndexedUpgrade) -> Json:
    owner = item.catalogue
    described = _described(index.faction(owner.key), item.entry.key, [item.entry])
    own = owner.key if owner.type == "faction" else None
    return described | {"kind": kind_of(item.entry), "faction": own}


class Rule(shapes.Named):
    text = _text()
    kind = s.CharField()
    status = s.CharField()
    replaced_by = _text()
    book = _text()
    page = _text()
    tags = s.DictField(child=s.ListField(child=s.CharField()))
    has_odds = s.BooleanField()


def rule(item: IndexedRule) -> Json:
    names = ("key", "name", "text", "kind", "status", "replaced_by", "page", "tags")
    fields = {name: getattr(item.rule, name) for name in names}
    return fields | {"book": item.book, "has_odds": item.rule.odds is not None}


class RuleUnit(shapes.Named):
    faction = s.CharField()


class RuleDetail(Rule):
    units = RuleUnit(many=True)


def rule_detail(index: GameIndex, key: str) -> Json:
    units = [
        {"key": option.key, "name": option.entry.name, "faction": option.faction.key}
        for option in index.units_with(key)
    ]
    return rule(index.rule(key)) | {"units": units}
