"""Find the options inside units that a whole force or army must have, such as one general."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rules.engine.model.data import GROUP, LINK, Constraint, Entry
from rules.engine.model.options import Option
from rules.engine.model.steps import flatten_modifiers, walk_conditions

if TYPE_CHECKING:
    from rules.engine.model.game import FactionData

_WIDE_SCOPES = ("force", "roster")


@dataclass(frozen=True, slots=True)
class WideMinimum:
    constraint: Constraint
    # Each way to the option that has it: a unit, the choices between, and that option.
    paths: list[tuple[Option, ...]]


def wide_minimums_of(entry: Entry) -> list[Constraint]:
    """Return an entry's minimums that look into every unit of a force or of the army."""
    return [
        constraint
        for constraint in entry.constraints
        if constraint.type in ("min", "exactly")
        and constraint.scope in _WIDE_SCOPES
        and constraint.deep
        and constraint.shared
        and not constraint.counts
        and constraint.field not in ("forces", "associations")
        and (constraint.value > 0 or _has_only_wide_modifiers(entry, constraint))
    ]


def _has_only_wide_modifiers(entry: Entry, constraint: Constraint) -> bool:
    """Return whether modifiers move a bound, and none of them looks at the option's own unit."""
    steps = [s for s in flatten_modifiers(entry.modifiers) if s.modifier.field == constraint.key]
    scopes = {query.scope for step in steps for query in walk_conditions(step.conditions)}
    scopes.update(repeat.scope for step in steps for repeat in step.all_repeats)
    return bool(steps) and scopes <= {*_WIDE_SCOPES, "primary-catalogue"}


def find_wide_minimums(faction: FactionData) -> list[WideMinimum]:
    """Return the faction's army-wide minimums, opening only the options that lead to one."""
    leading = {key for index in faction.indexes for key in index.keys_with_wide_minimums}
    if not leading:
        return []
    _add_holders(leading, faction)
    found: dict[tuple[str, Constraint], WideMinimum] = {}
    for unit in faction.root.choices():
        for path in _find_paths(unit, leading) if not unit.ids.isdisjoint(leading) else ():
            option = path[-1]
            for written in (c for source in option.sources for c in wide_minimums_of(source)):
                for constraint in (c for c in option.minimums if c.key == written.key):
                    key = option.entry.key, constraint
                    found.setdefault(key, WideMinimum(constraint, [])).paths.append(path)
    # A unit that starts hidden is an extra. What it alone offers was meant for it, not the army.
    return [each for each in found.values() if not all(unit.hidden for unit, *_ in each.paths)]


def _add_holders(keys: set[str], faction: FactionData) -> None:
    """Add the key of every entry that holds or links to one of `keys`, at any depth."""
    holders: defaultdict[str, list[str]] = defaultdict(list)
    for index in faction.indexes:
        for entry in index.catalogue.all_entries():
            if entry.type == LINK:
                holders[entry.target].append(entry.key)
            for inner in entry.entries:
                holders[inner.key].append(entry.key)
    pending = list(keys)
    for key in pending:
        pending += (new := set(holders.get(key, ())) - keys)
        keys |= new


def _find_paths(unit: Option, leading: set[str]) -> Iterator[tuple[Option, ...]]:
    """Yield the shortest path to each option in a unit that has a key in `leading`."""
    pending: list[tuple[Option, ...]] = [(unit,)]
    seen = set()
    for path in pending:
        above = path[:-1] if path[-1].type == GROUP else path
        for member in path[-1].members:
            identity = id(member.entry), id(member.link)
            if identity not in seen and not member.ids.isdisjoint(leading):
                seen.add(identity)
                pending.append((*above, member))
                yield pending[-1]
