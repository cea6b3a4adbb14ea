"""Divide a list into sections, each a heading with units under it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from armybuilder.checking.cards import Card, card_of, is_fielded_apart, is_formation
from rules.engine.editing import Slot, slots_of
from rules.engine.evaluation import Kind, Node, info_of, is_setup


@dataclass(frozen=True, slots=True)
class Section:
    head: Node | str  # A force, a formation, or the name of a category.
    depth: int
    units: list[tuple[Node, str]]  # Each with the name of its category.
    setup: list[Node] = field(default_factory=list)

    @property
    def cards(self) -> list[Card]:
        """The stats and rules that belong to no unit: those of the head, then of the set-up."""
        if isinstance(self.head, str):
            return []
        if self.head.kind is Kind.FORCE:
            return [replace(card_of(node), keywords=[]) for node in (self.head, *self.setup)]
        own = info_of(self.head)
        return [Card(self.head, own.profiles, own.rules, [], [], is_sample=False)]


def named_slots_of(force: Node) -> list[tuple[str, Slot]]:
    """Return a force's categories, each with the roster's own name for it or else the game's."""
    labels = {label.category: label.name for label in getattr(force.part, "slots", ())}
    return [(labels.get(slot.key) or slot.name, slot) for slot in slots_of(force)]


def sections_of(parent: Node, depth: int = 0) -> Iterator[Section]:
    """Yield a section for each force. A force with formations is split into several."""
    for force in parent.forces:
        setup = list(filter(is_setup, force.children))
        slots = [
            (name, [unit for unit in slot.units if unit not in setup])
            for name, slot in named_slots_of(force)
        ]
        if formations := set(filter(_is_group_of_units, force.children)):
            yield Section(force, depth, [], setup)
            for name, units in slots:
                yield from _split_category(name, units, formations, depth + 1)
        else:
            named = [(unit, name) for name, units in slots for unit in units]
            yield Section(force, depth, named, setup)
        yield from sections_of(force, depth + 1)


def _is_group_of_units(node: Node) -> bool:
    """Return whether `node` is a formation, written as an upgrade or as a unit of units."""
    units = [child for child in node.children if is_fielded_apart(child) and child.children]
    has_models = any(child.option.type == "model" for child in node.children)
    return is_formation(node) or (len(units) > 1 and not has_models)


def _split_category(
    name: str, units: list[Node], formations: set[Node], depth: int
) -> Iterator[Section]:
    """Yield one section for a category's ordinary units, then one for each formation in it."""
    if rest := [(unit, "") for unit in units if unit not in formations]:
        yield Section(name, depth, rest)
    for unit in units:
        if unit in formations:
            yield Section(unit, depth, [(child, "") for child in unit.children])
