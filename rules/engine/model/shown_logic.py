"""Find the modifiers on profiles and rules that bear on the list, not just on what is shown."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from msgspec.structs import replace

from rules.engine.model.data import INFO, Entry, Modifier
from rules.engine.model.keywords import MESSAGE_FIELDS

if TYPE_CHECKING:
    from rules.engine.model.game import FactionData


def find_shown_logic(entry: Entry, faction: FactionData) -> Iterator[Modifier]:
    """Yield the message and category modifiers of all that an entry shows.

    A message is the selection's. Whose category changes is not known, so such a modifier gets a
    type that the engine does not evaluate.
    """
    holders, seen = [entry], set()
    for holder in holders:
        written = [] if holder is entry else [holder.modifiers]
        written += [profile.modifiers for profile in holder.profiles]
        holders += [inner for inner in holder.entries if inner.type == INFO]
        for reference in holder.references:
            key = reference.target
            written.append(reference.modifiers)
            if reference.type != INFO:
                target = faction.rule(key) if reference.type == "rule" else faction.profile(key)
                written.append(target.modifiers if target else ())
            elif key not in seen and (group := faction.target(INFO, key)):
                seen.add(key)
                holders.append(group)
        for modifiers in filter(None, written):
            yield from _keep_list_changes(modifiers)


def _keep_list_changes(modifiers: Iterable[Modifier]) -> Iterator[Modifier]:
    for modifier in modifiers:
        if modifier.field in MESSAGE_FIELDS:
            yield modifier
        elif modifier.field == "category":
            yield replace(modifier, type=f"{modifier.type} of a category on a profile or rule")
        elif inner := tuple(_keep_list_changes(modifier.modifiers)):
            yield replace(modifier, modifiers=inner)
