"""How a list divides into headed runs of units."""

from collections.abc import Iterator
from dataclasses import dataclass

from armybuilder.checking.cards import is_formation
from rules.engine.menus import slots_of
from rules.engine.tree import Node


@dataclass(frozen=True, slots=True)
class Section:
    head: Node | str  # A force, a formation, or the name of a category.
    depth: int
    units: list[tuple[Node, str]]  # Each with the name of its category.


def sections_of(parent: Node, depth: int = 0) -> Iterator[Section]:
    for force in parent.forces:
        labels = {label.category: label.name for label in getattr(force.part, "slots", ())}
        slots = [(labels.get(slot.key) or slot.name, slot.units) for slot in slots_of(force)]
        formations = set(filter(is_formation, force.children))
        if formations:
            yield Section(force, depth, [])
            for name, units in slots:
                yield from _divided(name, units, formations, depth + 1)
        else:
            yield Section(force, depth, [(unit, name) for name, units in slots for unit in units])
        yield from sections_of(force, depth + 1)


def _divided(name: str, units: list[Node], formations: set[Node], depth: int) -> Iterator[Section]:
    if rest := [(unit, "") for unit in units if unit not in formations]:
        yield Section(name, depth, rest)
    for unit in units:
        if unit in formations:
            yield Section(unit, depth, [(child, "") for child in unit.children])
