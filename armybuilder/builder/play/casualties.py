"""How a unit's stats, rules and choices change as it loses models."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from armybuilder.builder.play.counters import models_in
from armybuilder.checking.cards import Card, card_of
from rules.engine.editing import menu_of
from rules.engine.evaluation import Node, settled
from rules.engine.model import Part, Roster, rebuild

MOST_WORK = 20_000  # The largest unit's models, times the list's selections.


@dataclass(frozen=True, slots=True)
class Stage:
    """A unit from this many models down to the next stage."""

    models: int
    card: Card
    closed: list[tuple[str, str]]  # The choices that its losses have ruled out, and why.


def stages_of(units: Sequence[Node]) -> dict[Node, list[Stage]]:
    """For each unit, every size below its own at which something changes, the largest first."""
    sizes = {unit: sum(model.number for model in models_in(unit)) for unit in units}
    found: dict[Node, list[Stage]] = {unit: [] for unit in units}
    if not units:
        return found
    tree, largest = units[0].tree, max(sizes.values())
    if largest * sum(1 for _node in tree.root.walk()) > MOST_WORK:
        return found
    last = {unit: Stage(sizes[unit], card_of(unit), []) for unit in units}
    refused = {unit: menu_of(unit).refused for unit in units}
    for size in range(largest - 1, 0, -1):
        larger = [unit for unit in units if sizes[unit] > size]
        counts = {m.id: left for unit in larger for m, left in _left(unit, sizes[unit] - size)}
        smaller = settled(tree.game, _with_counts(tree.roster, counts))
        twins = {node.id: node for node in smaller.root.walk()}
        for unit in larger:
            if (twin := twins.get(unit.id)) is None:
                continue
            closed = [each for each in menu_of(twin).refused if each not in refused[unit]]
            stage = Stage(size, card_of(twin), closed)
            if _shown(stage) != _shown(last[unit]):
                last[unit] = stage
                found[unit].append(stage)
    return found


def _left(unit: Node, losses: int) -> Iterator[tuple[Node, int]]:
    """The commonest models fall first, so a leader falls last."""
    for model in sorted(models_in(unit), key=lambda model: -model.number):
        parents = model.number // model.amount
        lost = min(model.amount, losses // parents)
        losses -= lost * parents
        yield model, model.amount - lost


def _with_counts(roster: Roster, counts: dict[str, int]) -> Roster:
    def counted(part: Part) -> Part:
        left = (replace(s, count=counts.get(s.id, s.count)) for s in part.selections)
        return replace(part, selections=tuple(selection for selection in left if selection.count))

    return rebuild(roster, counted)


def _shown(stage: Stage) -> tuple[object, ...]:
    return stage.card.profiles, stage.card.rules, stage.closed
