"""Keep what the data lacks in the roster: as an unmatched part, or as the player's write-in."""

from decimal import Decimal

from rules.engine.evaluation import Node
from rules.engine.model import (
    MAX_WRITE_IN_COST,
    MAX_WRITE_IN_NAME,
    WRITE_IN,
    Selection,
    WriteIn,
    clean_write_in,
    new_id,
)
from rules.engine.pasting.results import Decision, Item, Status


def keep_unread(parent: Node, item: Item, count: int = 1) -> None:
    """Add an item to a node's unmatched parts."""
    item.status, item.part_id, item.name = Status.UNREAD, new_id(), ""
    label = item.text[:MAX_WRITE_IN_NAME]
    entry = f"“{label}”" if parent.menu.find(label) or label == WRITE_IN else label
    parent.unmatched.append((item.line, Selection(entry, item.part_id, count, label=label)))


def keep_write_in(
    parent: Node, item: Item, decision: Decision, count: int, price: Decimal | None, slot: str = ""
) -> None:
    """Add an item to a node as a write-in. `price` is for all `count` of it."""
    game = parent.tree.game
    is_unit = parent.force is parent
    costs = {
        key: kind.per_unit for key, kind in game.cost_types.items() if kind.per_unit and is_unit
    }
    if decision.price is not None:
        costs[game.main_cost_type] = decision.price
    elif price and abs(price) <= MAX_WRITE_IN_COST:
        costs[game.main_cost_type] = round(price / count, 2)
    costs.pop("", None)
    name = decision.name or (item.name or item.text)[:MAX_WRITE_IN_NAME]
    write_in = clean_write_in(WriteIn(name, costs, decision.slot or slot), "invalid_roster")
    item.status, item.part_id, item.name = Status.READ, new_id(), write_in.name
    parent.unmatched.append(
        (item.line, Selection(WRITE_IN, item.part_id, count, write_in=write_in))
    )
