"""Tell who can ride in a transport, from its seats or, where the data has none, from its text."""

from functools import lru_cache

from armybuilder.games.reach import build_default_unit
from rules.engine.evaluation import Node, info_of, is_named, is_passenger_of, seats_in, seats_needed
from rules.engine.model import SEATS, Transports
from units.formats.packs.overlay import find_listed_names


def could_carry(carrier: Node, unit: Node) -> bool:
    """Return whether a unit may ride in another that is empty. Either may be hypothetical."""
    patterns = carrier.tree.game.companion.transports
    if carrier.option.carries or patterns is None:
        return is_passenger_of(carrier, unit) and _has_seats_for(carrier, unit)
    texts = (stat.value for profile in info_of(carrier).profiles for stat in profile.stats)
    lists = (_read_passengers(patterns, text) for text in texts if " " in text)
    return any(takes and is_named(unit, takes) and not is_named(unit, but) for takes, but in lists)


def _has_seats_for(carrier: Node, unit: Node) -> bool:
    """Return whether a unit fits in a carrier, both as they start."""
    is_pooled = SEATS in carrier.option.costs  # A unit may then be spread over several carriers.
    makes_room = any(step.modifier.field == SEATS for step in unit.option.steps.outgoing)
    if is_pooled or makes_room:
        return True
    return seats_needed(carrier, build_default_unit(unit.option) or unit) <= seats_in(carrier)


@lru_cache(maxsize=4096)
def _read_passengers(patterns: Transports, text: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return the names of those that a text takes, and of those that it refuses."""
    takes = find_listed_names(patterns.takes, [text])
    return takes, find_listed_names(patterns.refuses, [text]) if takes and patterns.refuses else ()
