"""Game data as the API gives it, each shape beside the function that makes it."""

from collections.abc import Sequence
from decimal import Decimal

from rest_framework import serializers as s

from armybuilder.api import shapes
from armybuilder.api.shapes import Json, any_text, number_or_null
from armybuilder.checking.report_json import profile_json
from armybuilder.games.index import GameIndex, IndexedRule, IndexedUpgrade, examples_of
from rules import models
from rules.engine.model import Entry, FactionData, Option
from units.formats.rosters.roster_json import json_number
from units.services.releases import current_release_id, load_release


class Game(shapes.Shape):
    slug = s.CharField()
    name = s.CharField()
    built_in = s.BooleanField()
    release = s.CharField()
    note = any_text()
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


class GameDetail(Game):
    examples = shapes.Roster(many=True, help_text="Legal rosters to start from.")


def game_detail(row: models.Game) -> Json:
    examples = examples_of(load_release(current_release_id(row)))
    return game(row) | {"examples": [example | {"game": row.slug} for example in examples]}


class Faction(shapes.Named):
    note = any_text()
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
    note = any_text()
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


class _Bounded(shapes.Shape):
    group = s.CharField(allow_null=True, help_text="The key of the group around it.")
    minimum = s.FloatField(allow_null=True, help_text="As listed, for one unit.")
    maximum = s.FloatField(allow_null=True, help_text="As listed, for one unit.")
    bounds_vary = s.BooleanField(help_text="The rest of the list can change its bounds.")


def _bounded(unit: Option, member: Option) -> Json:
    """A maximum for the whole force or army holds for one unit too, and a minimum does not."""
    listed: dict[str, list[Decimal]] = {"min": [], "max": []}
    vary = False
    for bound in member.constraints:
        if bound.field != "selections" or bound.counts or bound.warning or bound.type not in listed:
            continue
        is_own = bound.scope == "parent" or bound.scope in unit.ids
        is_modified = bound.key in member.steps.by_field
        vary |= is_modified or bound.percent or not is_own
        # A 0 that modifiers raise, as for "one in every five", is no figure to show.
        is_figure = not bound.percent and (bound.value > 0 if is_modified else bound.value >= 0)
        if is_figure and (is_own or bound.type == "max"):
            listed[bound.type].append(bound.value)
    return {
        "group": member.groups[-1].key if member.groups else None,
        "minimum": number_or_null(max(listed["min"], default=None) or None),
        "maximum": number_or_null(min(listed["max"], default=None)),
        "bounds_vary": vary,
    }


class UnitOption(_Described, _Bounded):
    kind = s.CharField(allow_null=True)


class UnitGroup(shapes.Named, _Bounded):
    pass


class Unit(_Described):
    faction = s.CharField(help_text="The faction's key.")
    category = shapes.Named(allow_null=True)
    groups = UnitGroup(many=True, help_text="A group's bounds are on all its options together.")
    options = UnitOption(many=True, help_text="Its models and upgrades.")


def unit(option: Option) -> Json:
    viewer, category = option.faction, option.faction.name_of(option.primary)
    shown = [c for c in option.choices() if not any(each.hidden for each in (c, *c.groups))]
    groups = dict.fromkeys(group for choice in shown for group in choice.groups)
    return _described(viewer, option.key, option.sources) | {
        "faction": viewer.key,
        "category": {"key": option.primary, "name": category} if category else None,
        "groups": [{"key": g.key, "name": g.entry.name} | _bounded(option, g) for g in groups],
        "options": [
            _described(viewer, choice.key, choice.sources)
            | {"kind": kind_of(choice.entry) if choice.type == "upgrade" else None}
            | _bounded(option, choice)
            for choice in shown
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
    text = any_text()
    kind = s.CharField()
    status = s.CharField()
    replaced_by = any_text()
    book = any_text()
    page = any_text()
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
