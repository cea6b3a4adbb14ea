"""How a list divides into headed runs of units."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from armybuilder.checking.cards import Card, card_of, is_fielded_apart, is_formation
from rules.engine.editing import slots_of
from rules.engine.evaluation import Kind, Node, info_of, is_setup


@dataclass(frozen=True, slots=True)
class Section:
    head: Node | str  # A force, a formation, or the name of a category.
    depth: int
    units: list[tuple[Node, str]]  # Each with the name of its category.
    setup: list[Node] = field(default_factory=list)

    @property
    def cards(self) -> list[Card]:
        """The stats and rules that are no unit's: those of its head, then of its set-up."""
        if isinstance(self.head, str):
            return []
        if self.head.kind is Kind.FORCE:
            return [replace(card_of(node), keywords=[]) for node in (self.head, *self.setup)]
        own = info_of(self.head)
        return [Card(self.head, own.profiles, own.rules, [], [], is_sample=False)]


def sections_of(parent: Node, depth: int = 0) -> Iterator[Section]:
    for force in parent.forces:
        setup = list(filter(is_setup, force.children))
        labels = {label.category: label.name for label in getattr(force.part, "slots", ())}
        slots = [
            (labels.get(slot.key) or slot.name, [unit for unit in slot.units if unit not in setup])
            for slot in slots_of(force)
        ]
        if formations := set(filter(_heads_units, force.children)):
            yield Section(force, depth, [], setup)
            for name, units in slots:
                yield from _divided(name, units, formations, depth + 1)
        else:
            named = [(unit, name) for name, units in slots for unit in units]
            yield Section(force, depth, named, setup)
        yield from sections_of(force, depth + 1)


def _heads_units(node: Node) -> bool:
    """A formation may also be written as a unit that has units in it, and no model of its own."""
    units = [child for child in node.children if is_fielded_apart(child) and child.children]
    has_models = any(child.option.type == "model" for child in node.children)
    return is_formation(node) or (len(units) > 1 and not has_models)


def _divided(name: str, units: list[Node], formations: set[Node], depth: int) -> Iterator[Section]:
    if rest := [(unit, "") for unit in units if unit not in formations]:
        yield Section(name, depth, rest)
    for unit in units:
        if unit in formations:
            yield Section(unit, depth, [(child, "") for child in unit.children])
