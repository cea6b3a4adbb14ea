"""The value of a node's field after its modifiers, and those that other nodes aim at it."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal

from rules.engine.evaluation.queries import all_hold, repetitions
from rules.engine.evaluation.scopes import group_view, resolve
from rules.engine.evaluation.tree import Kind, Node
from rules.engine.model import (
    CATEGORY,
    GROUP,
    LARGEST,
    SEATS,
    STAGES,
    Modifier,
    Option,
    Reach,
    Step,
    Steps,
    plain,
)

Applied = tuple[Step, int]
Categories = tuple[tuple[str, ...], str]  # All of them, and the primary one.
_NUMBER = re.compile(r"(?:(?<![\w\"'])-)?\d+(?:\.\d+)?")
_MOST_REPEATS = 10**9
_LONGEST_CHANGED = 20_000  # Replacements that feed each other would grow a text without end.


def times(node: Node, step: Step, *, decisive: bool = True) -> int:
    """How often a step applies. Logic that we cannot evaluate is noted, if it is `decisive`."""
    unknown = step.unknown_condition and f"condition {step.unknown_condition}"
    total = 1
    if not unknown:
        if not all_hold(node, step.conditions):
            return 0
        for level in step.repeats:
            total *= sum(repetitions(node, repeat) for repeat in level)
        if step.modifier.type in STAGES or total <= 0:
            return max(0, min(total, _MOST_REPEATS))
    if decisive:
        node.doubt(unknown or f"modifier {step.modifier.type}")
    return 0


def broadcast(node: Node) -> None:
    """Leave the node's scoped modifiers on their scopes, where their targets will look."""
    for step in node.option.steps.outgoing:
        scope = step.reach and resolve(node, step.reach.scope)
        if scope:
            scope = scope.place
            scope.broadcasts = (*scope.broadcasts, (step, node))
            node.tree.broadcast_fields.add(step.modifier.field)


def received(
    node: Node, field: str, profile_type: str | None = None
) -> Iterator[tuple[Step, Node]]:
    """The steps aimed at a field of this node, each with the node that aims it."""
    for scope in node.upwards() if field in node.tree.broadcast_fields else ():
        for step, source in scope.broadcasts:
            reach = step.reach
            if not reach or step.modifier.field != field:
                continue
            any_profile = profile_type is not None and reach.profile_type == "any"
            if (any_profile or reach.profile_type == profile_type) and _reaches(reach, scope, node):
                yield step, source


def _reaches(reach: Reach, scope: Node, node: Node) -> bool:
    if reach.match not in node.tags and reach.match != "any":
        return False
    if node is scope:
        return reach.itself
    if node.kind is Kind.VIEW and reach.match not in node.option.ids | {GROUP}:
        return False
    between = []
    for above in node.upwards():
        if above is scope:
            break
        between.append(above.option.type == "force")
    if between[0]:
        return reach.forces and (reach.recursive or len(between) == 1)
    forces = sum(between)
    if forces > (scope.kind is Kind.ROSTER) and not reach.forces:
        return False
    return reach.entries and (reach.recursive or len(between) - forces == 1)


def may_change(node: Node, field: str, own: Steps | None = None) -> bool:
    """`own` are the steps of a profile or rule that the node shows, in place of the node's."""
    return field in (own or node.option.steps).by_field or field in node.tree.broadcast_fields


def applied(node: Node, field: str, *, decisive: bool = True) -> list[Applied]:
    """The steps that now change a field, in order, each with how often it applies."""
    own = node.option.steps.by_field.get(field, ())
    found = [(s, n) for s in own if (n := times(node, s, decisive=decisive))] if own else []
    if field in node.tree.broadcast_fields:
        others = received(node, field)
        found += [(s, n) for s, source in others if (n := times(source, s, decisive=decisive))]
        found.sort(key=lambda pair: pair[0].stage)
    return found


def number(value: Decimal, steps: list[Applied]) -> Decimal:
    for step, repeats in steps:
        if step.number is not None:
            value = _calculate(value, step.modifier.type, step.number, repeats)
    return value


def _calculate(value: Decimal, operation: str, operand: Decimal, repeats: int) -> Decimal:
    match operation:
        case "set":
            value = operand
        case "increment":
            value += operand * repeats
        case "decrement":
            value -= operand * repeats
        case "multiply":
            value *= operand ** min(repeats, 64)
        case "divide" if operand:
            value = round_off(value / operand ** min(repeats, 64))
        case "floor":
            value = max(value, operand)
        case "ceil":
            value = min(value, operand)
    return max(-LARGEST, min(value, LARGEST))


def round_off(value: Decimal) -> Decimal:
    """A quotient to six places, so that sums of prices stay exact."""
    return round(value, 6) if abs(value) < LARGEST else value


def flag(value: bool, steps: list[Applied]) -> bool:
    for step, _ in steps:
        if step.modifier.type == "set":
            value = step.modifier.value.lower() == "true"
    return value


def text(value: str, steps: list[Applied]) -> str:
    for step, repeats in steps:
        modifier = step.modifier
        joint = modifier.join if value else ""
        if modifier.type == "set":
            value = modifier.value
        elif modifier.type == "append":
            value = value + joint + modifier.value
        elif modifier.type == "prepend":
            value = modifier.value + joint + value
        elif modifier.type == "replace":
            value = _replace(value, modifier)
        elif step.number is not None:
            value = _change_numbers(value, step, repeats)
    return value


def _replace(value: str, modifier: Modifier) -> str:
    if not modifier.arg:
        return value or modifier.value
    pattern = re.compile(re.escape(modifier.arg))
    return _substitute(pattern, value, modifier.position, lambda _: modifier.value)


def _change_numbers(value: str, step: Step, repeats: int) -> str:
    def changed(written: str) -> str:
        return plain(number(Decimal(written[:15]), [(step, repeats)]))

    return _substitute(_NUMBER, value, step.modifier.position, changed)


def _substitute(
    pattern: re.Pattern[str], value: str, position: int, change: Callable[[str], str]
) -> str:
    """Change the match at a position (1 is the first, -1 the last, 0 all)."""
    if len(value) > _LONGEST_CHANGED:
        return value
    matches = list(pattern.finditer(value))
    if position:
        index = position - 1 if position > 0 else len(matches) + position
        matches = matches[index : index + 1] if index >= 0 else []
    result, done = "", 0
    for match in matches:
        if len(result) <= _LONGEST_CHANGED:
            result, done = result + value[done : match.start()] + change(match[0]), match.end()
    return result + value[done:]


def categories(node: Node) -> Categories:
    found = node.option.categories, node.option.primary
    for step, _ in applied(node, "category"):
        found = change_categories(found, step.modifier)
    return found


def change_categories(before: Categories, modifier: Modifier) -> Categories:
    (keys, primary), operation, key = before, modifier.type, modifier.value
    if operation in ("add", "set-primary") and key not in keys:
        keys = (*keys, key)
    elif operation == "remove":
        keys = tuple(other for other in keys if other != key)
    if operation == "set-primary":
        primary = key
    elif operation in ("remove", "unset-primary") and primary == key:
        primary = ""
    return keys, primary


def changing_costs(node: Node) -> list[str]:
    aimed = node.tree.broadcast_fields
    own = node.option.modified_costs
    return [*own, *(key for key in node.tree.game.cost_types if key in aimed)] if aimed else own


def prices(node: Node) -> dict[str, Decimal]:
    declared = node.option.costs
    return declared | {
        key: number(declared.get(key, Decimal(0)), applied(node, key))
        for key in changing_costs(node)
    }


def seats(node: Node) -> Decimal | int:
    capacity = node.option.carries
    return number(Decimal(capacity.seats), applied(node, SEATS)) if capacity else 0


def imagine(parent: Node, option: Option) -> Node:
    """An option that is not taken, with the categories that it would have."""
    if option.type == GROUP:
        return group_view(parent, option)
    node = Node(parent.tree, Kind.IMAGINED, option, parent)
    if may_change(node, "category"):
        parent.tree.recategorise(node, *categories(node))
    return node


def is_hidden(node: Node) -> bool:
    """Whether it is hidden itself or by a group around it."""
    option, parent = node.option, node.parent
    if parent and any(g.may_hide and hides_itself(group_view(parent, g)) for g in option.groups):
        return True
    return hides_itself(node)


def hides_itself(node: Node) -> bool:
    option = node.option
    if not may_change(node, "hidden"):
        return option.hidden
    if option.type not in (GROUP, CATEGORY):
        return flag(option.hidden, applied(node, "hidden"))
    memo, key = node.tree.memo, ("hidden", node)
    if key not in memo:
        memo[key] = flag(option.hidden, applied(node, "hidden"))
    return bool(memo[key])


def slot_of(node: Node) -> str | None:
    """The category that a root entry is filed under, or None if its force has no place for it.

    A strict force takes a unit by any of its categories. Another goes by the primary one alone.
    """
    force = node.parent
    if force is None or force.kind is not Kind.FORCE:
        return ""
    slots = force.option.slot_keys
    if force.option.strict and slots:
        return next((key for key in (node.primary, *node.categories) if key in slots), None)
    return node.primary if not node.primary or node.primary in slots else None


def has_slot(node: Node) -> bool:
    return slot_of(node) is not None


def is_offered(node: Node) -> bool:
    return has_slot(node) and not is_hidden(node)
