"""Find game data that can be evaluated, but cannot do what its author meant."""

from collections.abc import Iterator

from rules.engine.evaluation.lint import Fault, factions_that_see
from rules.engine.model import (
    GROUP,
    LINK,
    SELECTABLE,
    SLOT,
    Constraint,
    Entry,
    FactionData,
    GameData,
    Option,
    categories_changed_by,
    flatten_modifiers,
    format_decimal,
    walk_forces,
)


def find_mistakes(game: GameData, key: str) -> list[Fault]:
    """Return a catalogue's limits that cannot be met or broken, and what in it has no effect."""
    faction = game.faction(key)
    assert faction
    entries = list(game.index(key).catalogue.all_entries())
    faults = [
        *_find_crossed_limits(faction, entries),
        *_find_undeclared_costs(faction, entries),
        *_find_idle_maximums(faction, entries),
        *_find_groups_with_categories(faction, entries),
        *_find_category_keys(faction, entries),
    ]
    if any(heading.key == key for heading in game.playable):
        faults += [*_find_empty_slots(faction), *_find_units_without_slot(faction)]
    return list(dict.fromkeys(faults))


def _name_of(entry: Entry, faction: FactionData) -> str:
    return entry.name or faction.name_of(entry.target)


def _what_is_counted(limit: Constraint) -> tuple[object, ...]:
    return limit.field, limit.scope, limit.counts, limit.percent


def _find_crossed_limits(faction: FactionData, entries: list[Entry]) -> Iterator[Fault]:
    for entry in (entry for entry in entries if len(entry.constraints) > 1):
        crossed = [
            (low, high)
            for low in entry.constraints
            for high in entry.constraints
            if (low.type, high.type) == ("min", "max")
            and 0 <= high.value < low.value
            and _what_is_counted(low) == _what_is_counted(high)
        ]
        for low, high in crossed:
            modified = {step.modifier.field for step in flatten_modifiers(entry.modifiers)}
            if modified.isdisjoint((low.key, high.key)):
                limits = format_decimal(low.value), format_decimal(high.value)
                yield Fault("crossed_limits", faction.key, _name_of(entry, faction), limits=limits)


def _find_undeclared_costs(faction: FactionData, entries: list[Entry]) -> Iterator[Fault]:
    declared = faction.game.cost_types
    for entry in entries:
        for cost in entry.costs:
            if cost.value and cost.type not in declared:
                yield Fault("undeclared_cost", faction.key, _name_of(entry, faction), cost.type)


def _counts_only_units(limit: Constraint) -> bool:
    """Return whether an army-wide maximum counts only what a force takes directly."""
    is_army_wide = limit.type == "max" and limit.scope in ("force", "roster")
    is_count = limit.field == "selections" and not limit.counts
    return is_army_wide and is_count and not limit.deep and limit.value >= 0


def _find_idle_maximums(faction: FactionData, entries: list[Entry]) -> Iterator[Fault]:
    """Yield the nested options that have a maximum which does not look inside units."""
    limited = [
        entry
        for entry in entries
        if entry.constraints
        and (entry.type in SELECTABLE or entry.type in (LINK, GROUP))
        and any(map(_counts_only_units, entry.constraints))
    ]
    for each in factions_that_see(faction.game, faction) if limited else ():
        at_top = _ids_offered_by(each.root)
        limited = [e for e in limited if e.key not in at_top and e.target not in at_top]
    for entry in limited:
        yield Fault("idle_maximum", faction.key, _name_of(entry, faction))


def _ids_offered_by(menu: Option) -> set[str]:
    found: set[str] = set()
    for member in menu.members:
        found |= member.ids | _ids_offered_by(member) if member.type == GROUP else member.ids
    return found


def _find_groups_with_categories(faction: FactionData, entries: list[Entry]) -> Iterator[Fault]:
    for entry in entries:
        if entry.primary or entry.categories:
            target = faction.target(LINK, entry.target) if entry.type == LINK else entry
            if target and target.type == GROUP:
                yield Fault("group_with_category", faction.key, _name_of(entry, faction))


def _find_category_keys(faction: FactionData, entries: list[Entry]) -> Iterator[Fault]:
    """Yield the models and upgrades that count as a category only by having its key."""
    for entry in (entry for entry in entries if entry.type in ("model", "upgrade")):
        category = faction.target(SLOT, entry.key)
        if category and entry.key not in (entry.primary, *entry.categories):
            yield Fault("category_key", faction.key, entry.name, category.name)


def _find_empty_slots(faction: FactionData) -> Iterator[Fault]:
    if not faction.root.forces:
        yield Fault("no_force", faction.key, faction.name)
    needed = [
        (force, slot)
        for force in walk_forces(faction.root, skip_hidden=True)
        for slot in force.slots
        if any(limit.value > 0 for limit in slot.minimums)
    ]
    filled = _find_filled({slot.key for _, slot in needed}, faction)
    for force, slot in needed:
        if slot.key not in filled:
            yield Fault("empty_slot", faction.key, force.entry.name, slot.entry.name)


def _find_filled(categories: set[str], faction: FactionData) -> set[str]:
    """Return those of the categories that something on offer has, or could be given."""
    choices = list(faction.root.choices()) if categories else []
    filled = {tag for choice in choices for tag in choice.tags}
    if not categories <= filled:
        modifiers = (m for choice in choices for source in choice.sources for m in source.modifiers)
        filled.update(categories_changed_by(modifiers))
    return filled & categories


def _find_units_without_slot(faction: FactionData) -> Iterator[Fault]:
    forces = list(walk_forces(faction.root, skip_hidden=True))
    if not (forces and all(force.entry.strict for force in forces)):
        return
    slots = {slot.key for force in forces for slot in force.slots}
    takes_unfiled = not all(force.slots for force in forces)
    for choice in faction.root.choices():
        fits = not slots.isdisjoint(choice.tags) or (takes_unfiled and not choice.primary)
        if (choice.type == "unit" or choice.primary) and not (choice.hidden or fits):
            yield Fault("no_slot", faction.key, choice.text_of("name"))
