"""Write modifiers, conditions and repeats."""

from collections.abc import Iterable
from typing import Any

from rules.engine.model import CONDITION_GROUPS, Condition, Constraint, Modifier, Query, Repeat
from units.formats.battlescribe.logic import can_repeat
from units.formats.battlescribe.markup import add_element, set_attributes
from units.formats.battlescribe.parsing import Element


def query_attributes(query: Query) -> dict[str, Any]:
    omit_child = isinstance(query, Constraint) and query.child == "any"
    return {
        "field": query.field,
        "scope": query.scope,
        "childId": "" if omit_child else query.child,
        "value": query.value,
        "percentValue": query.percent,
        "shared": True,
        "includeChildSelections": query.deep,
        "includeChildForces": query.child_forces,
        "traverseAssociationGroup": query.joined or None,
    }


def add_modifiers(parent: Element, modifiers: Iterable[Modifier]) -> None:
    """Add modifiers in order. Groups apply last, so any modifier after one is put in a group."""
    after_group = False
    for modifier in modifiers:
        holder, is_group = parent, modifier.type == "group"
        if after_group := after_group or is_group:
            holder = add_element(parent, "modifierGroups", "modifierGroup")
        if is_group:
            _add_conditions_and_repeats(holder, modifier)
            add_modifiers(holder, modifier.modifiers)
            continue
        names = ("type", "field", "value", "scope", "affects", "arg", "message", "rule")
        element = add_element(
            holder, "modifiers", "modifier", **{n: getattr(modifier, n) for n in names}
        )
        join = None if modifier.join == " " else modifier.join
        set_attributes(element, {"join": join, "position": modifier.position or None})
        set_attributes(element, {"skipIfPresent": modifier.skip_if_present})
        _add_conditions_and_repeats(element, modifier)


def _add_conditions_and_repeats(element: Element, modifier: Modifier) -> None:
    """Add a modifier's logic.

    A local group directly on a modifier repeats it. So a condition and a repeat that count the same
    are written as one, and a condition that must not repeat is put in an `and` group.
    """
    gates = list(modifier.conditions)
    for repeat in modifier.repeats:
        if not repeat.conditions:
            add_element(element, "repeats", "repeat", **_repeat_attributes(repeat))
            continue
        gate = next((each for each in gates if _is_gate_of(each, repeat)), None)
        if gate:
            gates.remove(gate)
        attributes = {"type": gate.type if gate else "always"} | _repeat_attributes(repeat)
        local = add_element(element, "localConditionGroups", "localConditionGroup", **attributes)
        add_conditions(local, repeat.conditions)
    add_conditions(
        element,
        (Condition(type="and", conditions=(c,)) if _would_repeat(c) else c for c in gates),
    )


def _would_repeat(condition: Condition) -> bool:
    is_local = bool(condition.conditions) and condition.type not in CONDITION_GROUPS
    return is_local and can_repeat(condition.type, condition.value)


def _is_gate_of(condition: Condition, repeat: Repeat) -> bool:
    return (
        _would_repeat(condition)
        and condition.conditions == repeat.conditions
        and query_attributes(condition) == query_attributes(repeat)
    )


def _repeat_attributes(repeat: Repeat) -> dict[str, Any]:
    return query_attributes(repeat) | {
        "repeats": repeat.times,
        "roundUp": repeat.round_up,
        "plus": "|".join(repeat.plus),
        "less": "|".join(repeat.less),
    }


def add_conditions(parent: Element, conditions: Iterable[Condition]) -> None:
    for condition in conditions:
        if condition.type in CONDITION_GROUPS:
            tag, attributes = "conditionGroup", {"min": condition.min, "max": condition.max}
        else:
            tag = "localConditionGroup" if condition.conditions else "condition"
            attributes = query_attributes(condition) | {
                "queryFromSelf": condition.from_self or None
            }
        element = add_element(parent, f"{tag}s", tag, type=condition.type, **attributes)
        add_conditions(element, condition.conditions)
        for repeat in condition.repeats:
            added = add_element(element, "repeats", "repeat", **_repeat_attributes(repeat))
            add_conditions(added, repeat.conditions)
