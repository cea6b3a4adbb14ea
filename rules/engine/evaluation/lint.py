"""Find faults in game data that its maintainer should know of. The rest of the data still works."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from rules.engine.model import (
    CHILD_WORDS,
    GROUP,
    INFO,
    LINK,
    MODIFIER_FIELDS,
    OVERSIZED_GROUPS,
    Catalogue,
    Entry,
    FactionData,
    GameData,
    Step,
    catalogues_that_see,
    find_oversized_groups,
    find_unknown_logic,
    find_unsupported,
    flatten_modifiers,
    walk_conditions,
    walk_entries,
)

_ENTRY_FIELDS = MODIFIER_FIELDS - {"page", "description"}  # Those two are of profiles and rules.


@dataclass(frozen=True, slots=True)
class Fault:
    code: str
    catalogue: str
    name: str
    detail: str = ""
    # Of a link to nothing: the names of the entries around `name`, outermost first.
    within: tuple[str, ...] = ()
    # The type of a `Reference` to nothing. It has no name, so `name` is that of its entry.
    reference: str = ""
    limits: tuple[str, str] = ("", "")  # A minimum, and the maximum that is below it.


def lint_catalogue(game: GameData, key: str) -> list[Fault]:
    """Return a catalogue's broken links, repeated ids, link cycles and unsupported logic."""
    faction, catalogue = game.faction(key), game.index(key).catalogue
    assert faction
    faults = [
        Fault("missing_library", key, link.name or link.target)
        for link in catalogue.links
        if link.target not in game.headings
    ]
    # A library or the system may point at what only the factions that use it can see.
    factions = [faction] if catalogue.type == "faction" else factions_that_see(game, faction)
    entries = list(catalogue.all_entries())
    for entry, within in _walk_with_parents(catalogue):
        for target, reference in _find_dangling(entry, factions):
            name = entry.name or entry.target
            faults.append(Fault("dangling_link", key, name, target, within, reference))
        faults += [
            Fault("unsupported", key, entry.name, c) for c in _find_unsupported(entry, faction)
        ]
    if find_oversized_groups(faction, catalogue.entries):
        faults.append(Fault("unsupported", key, catalogue.name, OVERSIZED_GROUPS))
    uses = Counter(entry.key for entry in entries if entry.key)
    names = {entry.key: entry.name for entry in entries}
    faults += [Fault("repeated_id", key, names[id_], id_) for id_, n in uses.items() if n > 1]
    faults += [Fault("link_cycle", key, name) for name in _find_cycles(catalogue, faction)]
    return list(dict.fromkeys(faults))


def find_unknown_keys(game: GameData, key: str) -> list[Fault]:
    """Return a fault for each key in a catalogue's logic that names nothing.

    In hand-written data these are typing mistakes.
    """
    own = game.faction(key)
    assert own
    factions = factions_that_see(game, own)
    if own.key == game.system.key:
        factions += filter(None, map(game.faction, game.headings))
    catalogue = game.index(key).catalogue
    used = [(catalogue.name, catalogue.default_rating)]
    used += [(rule.name, rule.task.cost_type) for rule in catalogue.rules if rule.task]
    used += [(c.name, name) for c in catalogue.counters for name in (c.of, _start_key_of(c.start))]
    used += [
        (entry.name or entry.target, name)
        for entry in catalogue.all_entries()
        for name in _keys_used_by(entry)
        if name
    ]
    known = {"", *CHILD_WORDS, *game.cost_types}
    names = {name for _, name in used} - known
    missing = {n for n in names if not any(f.can_see(n) or f.rule(n) for f in factions)}
    unknown = [(where, name) for where, name in used if name in missing]
    unknown += _find_unknown_fields(catalogue, factions)
    return [Fault("unknown_key", key, where, name) for where, name in dict.fromkeys(unknown)]


def _start_key_of(start: str) -> str:
    """Return the key that a counter starts from, or "" if it starts from a number or `models`."""
    return "" if start.isdecimal() or start == "models" else start


def _find_unknown_fields(
    catalogue: Catalogue, factions: list[FactionData]
) -> Iterator[tuple[str, str]]:
    """Yield an entry's name and the field, where it modifies an unknown field (stats aside)."""
    known = {*_ENTRY_FIELDS, *factions[0].game.cost_types}
    for entry in (entry for entry in catalogue.all_entries() if entry.modifiers):
        known_here = known.union(constraint.key for constraint in entry.constraints)
        if all(each.field in known_here and not each.modifiers for each in entry.modifiers):
            continue
        for step in flatten_modifiers(entry.modifiers):
            field = step.modifier.field
            if field in known or (step.reach and step.reach.profile_type is not None):
                continue
            if not any(field in i.constraint_keys for f in factions for i in f.indexes):
                yield entry.name or entry.target, field


def _keys_used_by(entry: Entry) -> Iterator[str]:
    yield from (entry.primary, *entry.categories, entry.cite)
    if entry.default != "none":  # New Recruit's word for a group that starts empty.
        yield entry.default
    if entry.carries:
        yield from (*entry.carries.accepts, entry.carries.counts, entry.carries.rule)
    yield from (cost.rating for cost in entry.costs)
    for constraint in entry.constraints:
        yield from (*constraint.counts, constraint.rule)
    for step in _all_steps_of(entry):
        yield step.modifier.rule
        yield from (condition.child for condition in walk_conditions(step.conditions))
        for repeat in step.all_repeats:
            yield from (repeat.child, *repeat.plus, *repeat.less)
        if step.modifier.field == "category":
            yield step.modifier.value


def _all_steps_of(entry: Entry) -> Iterator[Step]:
    shown = (*(p.modifiers for p in entry.profiles), *(r.modifiers for r in entry.references))
    for modifiers in filter(None, (entry.modifiers, *shown)):
        yield from flatten_modifiers(modifiers)


def factions_that_see(game: GameData, own: FactionData) -> list[FactionData]:
    """Return `own`, and the playable factions that can see its catalogue."""
    keys = catalogues_that_see(game, own.key)
    return [own, *filter(None, (game.faction(h.key) for h in game.playable if h.key in keys))]


def _walk_with_parents(catalogue: Catalogue) -> Iterator[tuple[Entry, tuple[str, ...]]]:
    """Yield every entry, shallowest first, with the names of the entries around it."""
    queue: list[tuple[Entry, tuple[str, ...]]]
    queue = [(entry, ()) for entry in (*catalogue.shared, *catalogue.entries)]
    for entry, within in queue:
        yield entry, within
        if entry.entries:
            name = entry.name or entry.target
            inside = (*within, name) if name else within
            queue += [(inner, inside) for inner in entry.entries]


def _find_dangling(entry: Entry, factions: list[FactionData]) -> Iterator[tuple[str, str]]:
    """Yield each missing target of the entry, with the reference's type ("" for a link)."""
    if entry.target and not any(f.target(entry.type, entry.target) for f in factions):
        yield entry.target, ""
    for reference in entry.references:
        key = reference.target
        if not any(f.rule(key) or f.profile(key) or f.target(INFO, key) for f in factions):
            yield key, reference.type


def _find_unsupported(entry: Entry, faction: FactionData) -> Iterator[str]:
    """Yield a description of each thing in the entry that we cannot evaluate."""
    yield from find_unsupported(entry)
    if entry.type != GROUP and find_oversized_groups(faction, entry.entries):
        yield OVERSIZED_GROUPS
    for construct in find_unknown_logic(entry, faction):
        # In a pack an unknown name is a typing mistake, which `find_unknown_keys` reports.
        is_name = construct.startswith(("childId ", "modifier field "))
        if not (is_name and any(force.strict for force in faction.root.forces)):
            yield construct


def _find_cycles(catalogue: Catalogue, faction: FactionData) -> Iterator[str]:
    """Yield the names of the entries that link back to themselves, directly or not."""

    def targets_of(entry: Entry) -> Iterator[Entry]:
        links = (inner for inner in walk_entries([entry]) if inner.type == LINK)
        return filter(None, (faction.target(LINK, link.target) for link in links))

    is_open: dict[int, bool] = {}
    for start in (*catalogue.shared, *catalogue.entries):
        stack = [] if id(start) in is_open else [(start, targets_of(start))]
        is_open.setdefault(id(start), True)
        while stack:
            target = next(stack[-1][1], None)
            if target is None:
                is_open[id(stack.pop()[0])] = False
            elif id(target) not in is_open:
                is_open[id(target)] = True
                stack.append((target, targets_of(target)))
            elif is_open[id(target)]:
                yield target.name
