"""Apply modifiers: a node's own, and the scoped modifiers of other nodes that reach it."""

import re
from collections.abc import Callable, Container, Iterator
from dataclasses import replace
from decimal import Decimal

from rules.engine.evaluation.arithmetic import calculate
from rules.engine.evaluation.joins import joined_to
from rules.engine.evaluation.queries import (
    Truth,
    are_all_met,
    count_repeats,
    is_met,
    mark_unrepeatable,
    weigh_all,
)
from rules.engine.evaluation.scopes import resolve_scope
from rules.engine.evaluation.tree import Kind, Node
from rules.engine.model import (
    CONDITION_TYPES,
    FORCE,
    GROUP,
    RULES,
    SEATS,
    STAGES,
    Condition,
    Modifier,
    Option,
    Reach,
    Repeat,
    Step,
    Steps,
    format_decimal,
    name_unknown_query,
    name_unknown_target,
    name_unknown_test,
    walk_queries,
)

ActiveStep = tuple[Step, int]  # A step, and how many times it applies.
Categories = tuple[tuple[str, ...], str]  # All of them, and the primary one.
_NUMBER = re.compile(r"(?:(?<![\w\"'])-)?\d+(?:\.\d+)?")
MAX_REPEATS = 10**9
_MAX_TEXT_LENGTH = 20_000  # Replacements that feed each other would grow a text without end.


def count_applications(node: Node, step: Step, *, affects_verdict: bool = True) -> int:
    """Return how many times a step applies: 0 if its conditions fail.

    A step that we cannot evaluate applies 0 times, and is marked unchecked if it `affects_verdict`.
    """
    unknown = (step.unknown_condition or step.words) and name_unknown_test(step, node.faction)
    if unknown:
        holds = weigh_all(step.conditions, lambda condition: _test_if_known(node, condition))
        if holds is False:
            return 0
        if holds and not step.repeating_groups and all(is_known(node, r) for r in step.all_repeats):
            unknown = ""
    elif not are_all_met(node, step.conditions):
        return 0
    if not unknown:
        total = 1
        for level in repeat_levels_of(node, step) if step.repeating_groups else step.repeats:
            total *= max(0, sum(count_repeats(node, repeat) for repeat in level))
        if step.modifier.type in STAGES or not total:
            return min(total, MAX_REPEATS)
    if affects_verdict:
        node.mark_unchecked(unknown or f"modifier {step.modifier.type}")
    return 0


def is_known(node: Node, query: Condition | Repeat) -> bool:
    """Return whether we can evaluate a condition or repeat, with all that is inside it."""
    return not any(
        (isinstance(inner, Condition) and inner.type not in CONDITION_TYPES)
        or name_unknown_query(inner, node.faction)
        for inner in walk_queries([query])
    )


def _test_if_known(node: Node, condition: Condition) -> Truth:
    return is_met(node, condition) if is_known(node, condition) else None


def repeat_levels_of(node: Node, step: Step) -> tuple[tuple[Repeat, ...], ...]:
    """Return a step's repeats, with those of its condition groups that hold."""
    added = tuple(
        r for group in step.repeating_groups if is_met(node, group) for r in group.repeats
    )
    if step.modifier.repeats:
        return (*step.repeats[:-1], step.repeats[-1] + added)
    return (*step.repeats, added) if added else step.repeats


def find_unknown_target_steps(node: Node) -> Iterator[tuple[Step, str]]:
    """Yield the node's steps whose target we do not know and that may apply, each with why."""
    for step in node.option.steps.with_target_words:
        unknown = name_unknown_target(step, node.faction)
        if step.modifier.field == "add-info":  # Whatever it shows, it moves no verdict.
            continue
        if unknown and weigh_all(step.conditions, lambda c: _test_if_known(node, c)) is not False:
            yield step, unknown


def register_scoped_steps(node: Node) -> None:
    """Store the node's scoped steps on their scopes, where `incoming_steps` finds them.

    A group's scoped steps apply once while anything is taken from it. Authors also write groups
    with no members just to hold such steps, and those always apply.
    """
    for step in node.option.steps.outgoing:
        _register_step(step, node)
    for group in node.option.groups:
        for step in group.steps.outgoing:
            _register_step(step, node, is_shared=True)
    for group in node.option.empty_groups_with_steps:
        for step in group.steps.outgoing:
            _register_step(step, Node(node.tree, Kind.SUBSET, group, node))


def _register_step(step: Step, source: Node, *, is_shared: bool = False) -> None:
    """Store a step on its scope, unless it `is_shared` by siblings and one has stored it."""
    scope = step.reach and resolve_scope(source, step.reach.scope)
    if not scope:
        return
    scope = scope.place
    if is_shared and any(s is step and n.parent is source.parent for s, n in scope.scoped_steps):
        return
    scope.scoped_steps = (*scope.scoped_steps, (step, source))
    source.tree.scoped_fields.add(step.modifier.field)
    source.tree.has_joined_steps |= bool(step.reach and step.reach.joined)


def incoming_steps(
    node: Node, field: str, profile_type: str | None = None, *, as_if: Container[str] = ()
) -> Iterator[tuple[Step, Node]]:
    """Yield the scoped steps that reach a field of this node, each with its source node.

    The node is taken to have the tags `as_if` as well as its own.
    """
    for scope in node.self_and_ancestors() if field in node.tree.scoped_fields else ():
        for holder in (scope, *joined_to(scope)) if node.tree.has_joined_steps else (scope,):
            for step, source in holder.scoped_steps:
                reach = step.reach
                if not reach or step.modifier.field != field:
                    continue
                if reach.match not in node.tags and reach.match not in as_if:
                    continue
                if holder is not scope:
                    if not reach.joined:
                        continue
                    # A joined unit is reached itself, and stands in for the scope.
                    reach = replace(reach, itself=True, entries=reach.entries or reach.recursive)
                any_profile = profile_type not in (None, RULES) and reach.profile_type == "any"
                if (any_profile or reach.profile_type == profile_type) and _is_reached(
                    reach, field, scope, node
                ):
                    mark_unrepeatable(holder)
                    yield step, source


def possible_steps_of(node: Node, field: str) -> Iterator[tuple[Step, Node]]:
    """Yield the steps that could change a field, the node's own first, each with its source."""
    for step in node.option.steps.by_field.get(field, ()):
        yield step, node
    yield from incoming_steps(node, field)


def _is_reached(reach: Reach, field: str, scope: Node, node: Node) -> bool:
    """Return whether `node` is among the targets of a scoped step stored on `scope`."""
    if node is scope:
        return reach.itself
    if node.kind is Kind.SUBSET and not _names_group(reach, field, node.option):
        return False
    is_force = []  # For the node and each of its ancestors below the scope.
    for ancestor in node.self_and_ancestors():
        if ancestor is scope:
            break
        is_force.append(ancestor.option.type == FORCE)
    if is_force[0]:
        return reach.forces and (reach.recursive or len(is_force) == 1)
    forces = sum(is_force)
    if forces > (scope.kind is Kind.ROSTER) and not reach.forces:
        return False
    return reach.entries and (reach.recursive or len(is_force) - forces == 1)


def _names_group(reach: Reach, field: str, group: Option) -> bool:
    """Return whether a scoped step names a group or one of its limits, as it must to reach it."""
    return reach.match in group.ids | {GROUP} or any(c.key == field for c in group.constraints)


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
            value = calculate(value, step.modifier.type, step.number, repeats)
    return value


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
        if modifier.skip_if_present and modifier.skip_if_present in value:
            continue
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
