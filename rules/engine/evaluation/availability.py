"""Tell whether an option is on offer: not hidden, and with a slot in its force."""

from rules.engine.evaluation.modifiers import (
    active_steps_of,
    can_change,
    categories_of,
    modify_flag,
)
from rules.engine.evaluation.scopes import group_subset, slot_subset
from rules.engine.evaluation.tree import Kind, Node
from rules.engine.model import CATEGORY, GROUP, Option


def make_hypothetical(parent: Node, option: Option) -> Node:
    """Return a node for an option that is not taken, with the categories that it would have.

    The node is not added to `parent`, so nothing counts it. A group gives its subset node.
    """
    if option.type == GROUP:
        return group_subset(parent, option)
    node = Node(parent.tree, Kind.HYPOTHETICAL, option, parent)
    if can_change(node, "category"):
        parent.tree.recategorise(node, *categories_of(node))
    return node


def is_hidden(node: Node) -> bool:
    """Return whether the node is hidden: itself, by a group around it, or by its slot."""
    option, parent = node.option, node.parent
    is_aimed_at = "hidden" in node.tree.scoped_fields
    if parent and any(
        (g.can_hide or is_aimed_at) and is_hidden_itself(group_subset(parent, g))
        for g in option.groups
    ):
        return True
    is_unit = parent is not None and parent.kind is Kind.FORCE
    return is_hidden_itself(node) or (is_unit and hidden_slot_of(node) is not None)


def hideable_slots_of(node: Node) -> list[Node]:
    """Return the slots that a unit fits, or none if one of them is never hidden."""
    force = node.parent
    if not force or force.kind is not Kind.FORCE or not force.option.hideable_slots:
        return []
    option = force.option
    fitting = (node.primary, *node.categories) if option.strict else (node.primary,)
    keys = [key for key in fitting if key in option.slot_keys]
    if not all(key in option.hideable_slots for key in keys):
        return []
    return [slot_subset(force, slot) for key in keys for slot in option.hideable_slots[key]]


def hidden_slot_of(node: Node) -> Node | None:
    """Return the slot that a unit is filed under, if that is hidden."""
    slots = hideable_slots_of(node)
    return slots[0] if slots and all(map(is_hidden_itself, slots)) else None


def is_hidden_itself(node: Node) -> bool:
    """Return whether the node is hidden, ignoring the groups around it."""
    option = node.option
    if not can_change(node, "hidden"):
        return option.hidden
    if option.type not in (GROUP, CATEGORY):
        return modify_flag(option.hidden, active_steps_of(node, "hidden"))
    cache, key = node.tree.cache, ("hidden", node)
    if key not in cache or node.tree.recorded_counts is not None:  # A record needs every count.
        cache[key] = modify_flag(option.hidden, active_steps_of(node, "hidden"))
    return bool(cache[key])


def is_closable(slot: Node) -> bool:
    """Return whether a slot can be hidden, and has units filed under it that are then barred."""
    option, force = slot.option, slot.parent
    if not force or option.key not in force.option.hideable_slots:
        return False
    return any(unit.primary == option.key for unit in force.menu.choices())


def is_closed(slot: Node) -> bool:
    """Return whether a slot has a minimum that nothing may meet, because the slot is hidden."""
    return bool(slot.option.minimums) and is_hidden_itself(slot) and is_closable(slot)


def slot_of(node: Node) -> str | None:
    """Return the category that a unit is listed under, or None if its force has no slot for it.

    A strict force takes a unit by any of its categories, and other forces by the primary one alone.
    A node that is not directly under a force needs no slot, and gives "". So does a write-in that
    names none.
    """
    force = node.parent
    if force is None or force.kind is not Kind.FORCE or (node.write_in and not node.primary):
        return ""
    slots = force.option.slot_keys
    if force.option.strict and slots:
        return next((key for key in (node.primary, *node.categories) if key in slots), None)
    return node.primary if not node.primary or node.primary in slots else None


def has_slot(node: Node) -> bool:
    return slot_of(node) is not None


def is_offered(node: Node) -> bool:
    return has_slot(node) and not is_hidden(node)
