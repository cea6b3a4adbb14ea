"""Apply modifiers: a node's own, and the scoped modifiers of other nodes that reach it."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal

from rules.engine.evaluation.queries import are_all_met, count_repeats
from rules.engine.evaluation.scopes import group_subset, resolve_scope
from rules.engine.evaluation.tree import Kind, Node
from rules.engine.model import (
    CATEGORY,
    GROUP,
    MAX_MAGNITUDE,
    SEATS,
    STAGES,
    Modifier,
    Option,
    Reach,
    Step,
    Steps,
    format_decimal,
)

ActiveStep = tuple[Step, int]  # A step, and how many times it applies.
Categories = tuple[tuple[str, ...], str]  # All of them, and the primary one.
_NUMBER = re.compile(r"(?:(?<![\w\"'])-)?\d+(?:\.\d+)?")
_MAX_REPEATS = 10**9
_MAX_TEXT_LENGTH = 20_000  # Replacements that feed each other would grow a text without end.


def count_applications(node: Node, step: Step, *, affects_verdict: bool = True) -> int:
    """Return how many times a step applies: 0 if its conditions fail.

    A step that we cannot evaluate applies 0 times, and is marked unchecked if it `affects_verdict`.
    """
    unknown = step.unknown_condition and f"condition {step.unknown_condition}"
    total = 1
    if not unknown:
        if not are_all_met(node, step.conditions):
            return 0
        for level in step.repeats:
            total *= sum(count_repeats(node, repeat) for repeat in level)
        if step.modifier.type in STAGES or total <= 0:
            return max(0, min(total, _MAX_REPEATS))
    if affects_verdict:
        node.mark_unchecked(unknown or f"modifier {step.modifier.type}")
    return 0


def register_scoped_steps(node: Node) -> None:
    """Store the node's scoped steps on their scopes, where `incoming_steps` finds them."""
    for step in node.option.steps.outgoing:
        scope = step.reach and resolve_scope(node, step.reach.scope)
        if scope:
            scope = scope.place
            scope.scoped_steps = (*scope.scoped_steps, (step, node))
            node.tree.scoped_fields.add(step.modifier.field)


def incoming_steps(
    node: Node, field: str, profile_type: str | None = None
) -> Iterator[tuple[Step, Node]]:
    """Yield the scoped steps that reach a field of this node, each with its source node."""
    for scope in node.self_and_ancestors() if field in node.tree.scoped_fields else ():
        for step, source in scope.scoped_steps:
            reach = step.reach
            if not reach or step.modifier.field != field:
                continue
            any_profile = profile_type is not None and reach.profile_type == "any"
            if (any_profile or reach.profile_type == profile_type) and _is_reached(
                reach, scope, node
            ):
                yield step, source


def _is_reached(reach: Reach, scope: Node, node: Node) -> bool:
    """Return whether `node` is among the targets of a scoped step stored on `scope`."""
    if reach.match not in node.tags and reach.match != "any":
        return False
    if node is scope:
        return reach.itself
    if node.kind is Kind.SUBSET and reach.match not in node.option.ids | {GROUP}:
        return False
    is_force = []  # For the node and each of its ancestors below the scope.
    for ancestor in node.self_and_ancestors():
        if ancestor is scope:
            break
        is_force.append(ancestor.option.type == "force")
    if is_force[0]:
        return reach.forces and (reach.recursive or len(is_force) == 1)
    forces = sum(is_force)
    if forces > (scope.kind is Kind.ROSTER) and not reach.forces:
        return False
    return reach.entries and (reach.recursive or len(is_force) - forces == 1)


def can_change(node: Node, field: str, own: Steps | None = None) -> bool:
    """Return whether any step could change the field, without testing conditions.

    For a profile or rule that the node shows, pass its steps as `own`.
    """
    return field in (own or node.option.steps).by_field or field in node.tree.scoped_fields


def active_steps_of(node: Node, field: str, *, affects_verdict: bool = True) -> list[ActiveStep]:
    """Return the steps that now change a field, in order, each with how many times it applies."""
    own = node.option.steps.by_field.get(field, ())
    found = (
        [(s, n) for s in own if (n := count_applications(node, s, affects_verdict=affects_verdict))]
        if own
        else []
    )
    if field in node.tree.scoped_fields:
        others = incoming_steps(node, field)
        found += [
            (s, n)
            for s, source in others
            if (n := count_applications(source, s, affects_verdict=affects_verdict))
        ]
        found.sort(key=lambda pair: pair[0].stage)
    return found


def modify_number(value: Decimal, steps: list[ActiveStep]) -> Decimal:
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
            value = round_quotient(value / operand ** min(repeats, 64))
        case "floor":
            value = max(value, operand)
        case "ceil":
            value = min(value, operand)
    return max(-MAX_MAGNITUDE, min(value, MAX_MAGNITUDE))


def round_quotient(value: Decimal) -> Decimal:
    """Round a quotient to six places, so that sums of prices stay exact."""
    return round(value, 6) if abs(value) < MAX_MAGNITUDE else value


def modify_flag(value: bool, steps: list[ActiveStep]) -> bool:
    for step, _ in steps:
        if step.modifier.type == "set":
            value = step.modifier.value.lower() == "true"
    return value


def modify_text(value: str, steps: list[ActiveStep]) -> str:
    """Return the text after the steps. Arithmetic steps change the numbers within the text."""
    for step, repeats in steps:
        modifier = step.modifier
        separator = modifier.join if value else ""
        if modifier.type == "set":
            value = modifier.value
        elif modifier.type == "append":
            value = value + separator + modifier.value
        elif modifier.type == "prepend":
            value = modifier.value + separator + value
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
    def change_number(written: str) -> str:
        return format_decimal(modify_number(Decimal(written[:15]), [(step, repeats)]))

    return _substitute(_NUMBER, value, step.modifier.position, change_number)


def _substitute(
    pattern: re.Pattern[str], value: str, position: int, change: Callable[[str], str]
) -> str:
    """Change the match at a position (1 is the first, -1 the last, 0 all)."""
    if len(value) > _MAX_TEXT_LENGTH:
        return value
    matches = list(pattern.finditer(value))
    if position:
        index = position - 1 if position > 0 else len(matches) + position
        matches = matches[index : index + 1] if index >= 0 else []
    result, done = "", 0
    for match in matches:
        if len(result) <= _MAX_TEXT_LENGTH:
            result, done = result + value[done : match.start()] + change(match[0]), match.end()
    return result + value[done:]


def categories_of(node: Node) -> Categories:
    """Return the node's categories after its modifiers."""
    found = node.option.categories, node.option.primary
    for step, _ in active_steps_of(node, "category"):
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


def modifiable_costs_of(node: Node) -> list[str]:
    """Return the keys of the cost types that a modifier could change on this node."""
    scoped_fields = node.tree.scoped_fields
    own = node.option.modified_costs
    return (
        [*own, *(key for key in node.tree.game.cost_types if key in scoped_fields)]
        if scoped_fields
        else own
    )


def prices_of(node: Node) -> dict[str, Decimal]:
    """Return the node's prices after its modifiers."""
    declared = node.option.costs
    return declared | {
        key: modify_number(declared.get(key, Decimal(0)), active_steps_of(node, key))
        for key in modifiable_costs_of(node)
    }


def seats_of(node: Node) -> Decimal | int:
    """Return the node's seats after its modifiers."""
    capacity = node.option.carries
    return modify_number(Decimal(capacity.seats), active_steps_of(node, SEATS)) if capacity else 0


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
    """Return whether the node is hidden, itself or by a group around it."""
    option, parent = node.option, node.parent
    if parent and any(
        g.can_hide and is_hidden_itself(group_subset(parent, g)) for g in option.groups
    ):
        return True
    return is_hidden_itself(node)


def is_hidden_itself(node: Node) -> bool:
    """Return whether the node is hidden, ignoring the groups around it."""
    option = node.option
    if not can_change(node, "hidden"):
        return option.hidden
    if option.type not in (GROUP, CATEGORY):
        return modify_flag(option.hidden, active_steps_of(node, "hidden"))
    cache, key = node.tree.cache, ("hidden", node)
    if key not in cache:
        cache[key] = modify_flag(option.hidden, active_steps_of(node, "hidden"))
    return bool(cache[key])


def slot_of(node: Node) -> str | None:
    """Return the category that a unit is listed under, or None if its force has no slot for it.

    A strict force takes a unit by any of its categories, and other forces by the primary one alone.
    A node that is not directly under a force needs no slot, and gives "".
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
