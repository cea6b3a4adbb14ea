"""Take units and options as a player does, each in a list of its own, to see what they cost."""

from collections.abc import Iterator
from decimal import Decimal

from rules.engine.editing import add_force, add_selection, forces_on_offer, pick_option
from rules.engine.evaluation import Node, build_tree, has_slot, is_offered, make_hypothetical
from rules.engine.model import ZERO, FactionData, GameData, Option, Roster

_MAX_FORCE_DEPTH = 3


class TrialLists:
    """Adds each unit to a new force of the first kind that offers it."""

    def __init__(self, game: GameData) -> None:
        self.game = game
        self._forces: dict[str, list[Node]] = {}

    def add_unit(self, faction: FactionData, option: Option) -> Node | None:
        """Add a unit with its defaults, even a hidden one. Return None if there is no force."""
        places = [make_hypothetical(force, option) for force in self._forces_of(faction)]
        if not places:
            return None
        fitting = [node for node in places if has_slot(node)] or places
        force = next(filter(is_offered, fitting), fitting[0]).place
        roster, unit_id = add_selection(self.game, force.tree.roster, force.id, option.key)
        return build_tree(self.game, roster).node(unit_id)

    def choose(self, parent: Node, option: Option) -> Node:
        """Select an option, in place of its group's default if there is one."""
        if not any(child.option.key == option.key for child in parent.children):
            group = next((group.key for group in option.groups if _is_single_choice(group)), "")
            roster = pick_option(self.game, parent.tree.roster, parent.id, group, option.key)
            parent = build_tree(self.game, roster).node(parent.id)
        return next(child for child in parent.children if child.option.key == option.key)

    def _forces_of(self, faction: FactionData) -> list[Node]:
        """Return each kind of force that a faction has, each in a new list of its own."""
        if faction.key not in self._forces:
            level, found = [build_tree(self.game, Roster()).root], []
            for _ in range(_MAX_FORCE_DEPTH):
                level = [
                    force for parent in level for force in self._add_each_force(parent, faction)
                ]
                found += level
            self._forces[faction.key] = found
        return self._forces[faction.key]

    def _add_each_force(self, parent: Node, faction: FactionData) -> Iterator[Node]:
        for offer in forces_on_offer(parent, faction):
            roster, force_id = add_force(
                self.game, parent.tree.roster, faction.key, offer.option.key, parent.id or None
            )
            yield build_tree(self.game, roster).node(force_id)


def price_of_one(node: Node, cost_type: str) -> Decimal:
    """Return what one of a selection costs, with all that is chosen inside it."""
    return node.tree.total(node).get(cost_type, ZERO) / node.number


def _is_single_choice(group: Option) -> bool:
    return any(limit.value == 1 for limit in group.constraints)
