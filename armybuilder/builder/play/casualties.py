"""Work out how a unit's stats, rules and choices change as it loses models."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from armybuilder.builder.play.counters import models_of
from armybuilder.checking.cards import Card, card_of
from rules.engine.editing import menu_of
from rules.engine.evaluation import Node, build_tree
from rules.engine.model import Part, Roster, map_parts

MAX_WORK = 20_000  # The largest unit's models times the list's selections. Past it, no stages.


@dataclass(frozen=True, slots=True)
class Stage:
    """A unit as it is with `models` models or fewer, down to the next stage."""

    models: int
    card: Card
    ruled_out: list[tuple[str, str]]  # The choices that its losses rule out, and why.


def find_stages(units: Sequence[Node]) -> dict[Node, list[Stage]]:
    """Return each unit's stages: every smaller size at which it changes, the largest first."""
    sizes = {unit: sum(model.number for model in models_of(unit)) for unit in units}
    stages: dict[Node, list[Stage]] = {unit: [] for unit in units}
    if not units:
        return stages
    tree, largest = units[0].tree, max(sizes.values())
    if largest * sum(1 for _node in tree.root.walk()) > MAX_WORK:
        return stages
    last = {unit: Stage(sizes[unit], card_of(unit), []) for unit in units}
    refused = {unit: menu_of(unit).refused for unit in units}
    for size in range(largest - 1, 0, -1):
        larger = [unit for unit in units if sizes[unit] > size]
        counts = {
            m.id: left for unit in larger for m, left in _count_survivors(unit, sizes[unit] - size)
        }
        smaller = build_tree(tree.game, _apply_counts(tree.roster, counts))
        smaller_nodes = {node.id: node for node in smaller.root.walk()}
        for unit in larger:
            if (smaller_unit := smaller_nodes.get(unit.id)) is None:
                continue
            ruled_out = [
                each for each in menu_of(smaller_unit).refused if each not in refused[unit]
            ]
            stage = Stage(size, card_of(smaller_unit), ruled_out)
            if _content_of(stage) != _content_of(last[unit]):
                last[unit] = stage
                stages[unit].append(stage)
    return stages


def _count_survivors(unit: Node, losses: int) -> Iterator[tuple[Node, int]]:
    """Yield each kind of model with how many survive. The commonest fall first, a leader last."""
    for model in sorted(models_of(unit), key=lambda model: -model.number):
        parents = model.number // model.amount
        lost = min(model.amount, losses // parents)
        losses -= lost * parents
        yield model, model.amount - lost


def _apply_counts(roster: Roster, counts: dict[str, int]) -> Roster:
    def set_counts(part: Part) -> Part:
        left = (replace(s, count=counts.get(s.id, s.count)) for s in part.selections)
        return replace(part, selections=tuple(selection for selection in left if selection.count))

    return map_parts(roster, set_counts)


def _content_of(stage: Stage) -> tuple[object, ...]:
    return stage.card.profiles, stage.card.rules, stage.ruled_out
