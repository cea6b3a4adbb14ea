"""Mistakes in a draft that a maintainer should see before publishing it."""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _

from armybuilder.common.formatting import format_number
from armybuilder.publishing.diff import load_changed_catalogues
from armybuilder.publishing.reach import find_affected_lists
from rules.engine.evaluation import find_unknown_keys, lint_catalogue
from rules.engine.model import (
    Constraint,
    FactionData,
    GameData,
    Option,
    catalogues_that_see,
    flatten_modifiers,
)
from units.models import Release
from units.services.import_report import describe_fault
from units.services.releases import load_release


def find_new_warnings(current: Release | None, draft: Release) -> list[str]:
    """Return the warnings that the draft adds. Real games have hundreds of old ones."""
    data = load_release(draft.pk)
    if current is None:
        return _find_warnings(data, data.headings)
    keys = find_affected_lists(current, draft).factions
    for old, new in load_changed_catalogues(current, draft):
        if old and new:
            lost_a_rule = {rule.key for rule in old.rules} - {rule.key for rule in new.rules}
            keys |= catalogues_that_see(data, new.key) if lost_a_rule else {new.key}
    found = _find_warnings(data, keys)
    known = set(_find_warnings(load_release(current.pk), keys) if found else ())
    return [warning for warning in found if warning not in known]


def _find_warnings(game: GameData, keys: Iterable[str]) -> list[str]:
    found = []
    for faction in filter(None, map(game.faction, sorted(keys))):
        faults = [*lint_catalogue(game, faction.key), *find_unknown_keys(game, faction.key)]
        sentences = [describe_fault(fault) for fault in faults if fault.code != "repeated_id"]
        sentences += _find_crossed_limits(faction)
        if any(heading.key == faction.key for heading in game.playable):
            sentences += [*_find_empty_slots(faction), *_find_units_without_slot(faction)]
        found += [f"{faction.name}: {sentence}" for sentence in sentences]
    return list(dict.fromkeys(found))


def _what_is_counted(limit: Constraint) -> tuple[object, ...]:
    return limit.field, limit.scope, limit.counts, limit.percent


def _find_crossed_limits(faction: FactionData) -> Iterator[str]:
    message = _("“%(name)s” has a minimum of %(low)s, above its maximum of %(high)s.")
    for entry in faction.own[0].catalogue.all_entries():
        if len(entry.constraints) < 2:
            continue
        modified = {step.modifier.field for step in flatten_modifiers(entry.modifiers)}
        fixed = [limit for limit in entry.constraints if limit.key not in modified]
        for low in (limit for limit in fixed if limit.type == "min"):
            for high in (limit for limit in fixed if limit.type == "max"):
                if _what_is_counted(low) == _what_is_counted(high) and 0 <= high.value < low.value:
                    name = entry.name or faction.name_of(entry.target)
                    params = {"low": format_number(low.value), "high": format_number(high.value)}
                    yield message % {"name": name, **params}


def _walk_forces(holder: Option) -> Iterator[Option]:
    """Yield each visible force under `holder` once, at any depth."""
    pending, seen = list(holder.forces), set()
    for force in pending:
        if id(force.entry) not in seen and not force.hidden:
            seen.add(id(force.entry))
            pending += force.forces
            yield force


def _find_empty_slots(faction: FactionData) -> Iterator[str]:
    if not faction.root.forces:
        yield _("There is no force to put units in.")
    choices = list(faction.root.choices())
    filled = {tag for choice in choices for tag in choice.tags}
    modifiers = (m for choice in choices for source in choice.sources for m in source.modifiers)
    changes = (step.modifier for step in flatten_modifiers(tuple(modifiers)))
    filled.update(change.value for change in changes if change.field == "category")
    for force in _walk_forces(faction.root):
        for slot in force.slots:
            if slot.key not in filled and any(limit.value > 0 for limit in slot.minimums):
                message = _("“%(force)s” needs “%(slot)s”, and there is nothing to pick.")
                yield message % {"force": force.entry.name, "slot": slot.entry.name}


def _find_units_without_slot(faction: FactionData) -> Iterator[str]:
    forces = list(_walk_forces(faction.root))
    if not (forces and all(force.entry.strict for force in forces)):
        return
    slots = {slot.key for force in forces for slot in force.slots}
    for choice in faction.root.choices():
        if choice.type == "unit" and not choice.hidden and slots.isdisjoint(choice.tags):
            message = _("“%(name)s” has no category that a force has a slot for.")
            yield message % {"name": choice.text_of("name")}
