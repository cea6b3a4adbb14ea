"""The edits that advice is made of, each with what is needed to describe it."""

from dataclasses import dataclass
from decimal import Decimal

from rules.engine.editing import Edit, whole_steps_of
from rules.engine.evaluation import Node


@dataclass(frozen=True, slots=True)
class Move:
    """One suggested edit, with the values needed to describe it to a player."""

    verb: str  # add, remove, choose, swap, move, attach, unassign or limit
    subject: Node
    amount: int
    edit: Edit
    target: Node | None = None


def make_add(node: Node, amount: int) -> Move:
    assert node.parent
    amount = whole_steps_of(node.parent, node.option, amount)
    edit = Edit("step", node.parent.id, node.option.key, amount=Decimal(amount))
    return Move("add", node, amount, edit)


def make_add_force(force: Node) -> Move:
    assert force.parent
    edit = Edit("add_force", force.parent.id, force.option.key, faction=force.faction.key)
    return Move("add", force, 1, edit)


def make_choose(node: Node, group: str) -> Move:
    assert node.parent
    return Move("choose", node, 1, Edit("pick", node.parent.id, node.option.key, group))


def make_remove(node: Node, amount: int) -> Move:
    if amount >= node.amount:
        return Move("remove", node, node.amount, Edit("remove", node.id))
    return Move(
        "remove", node, amount, Edit("count", node.id, amount=Decimal(node.amount - amount))
    )


def make_unassign(node: Node) -> Move:
    return Move("unassign", node, 1, Edit("assign", node.id))
