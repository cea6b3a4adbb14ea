"""Find the rules that depend on who is attached, such as "one leader", and which are broken."""

from collections.abc import Hashable, Iterable, Iterator
from decimal import Decimal

from rules.engine.evaluation import modifiers
from rules.engine.evaluation.availability import is_hidden_itself
from rules.engine.evaluation.bounds import bound_of
from rules.engine.evaluation.joins import joined_to, reads_joins, try_host, unit_of
from rules.engine.evaluation.scopes import group_subset
from rules.engine.evaluation.tree import Node
from rules.engine.model import Constraint, Option, cache_per_option

Breaches = dict[Hashable, Decimal | int]  # How far each rule is from being kept.


@cache_per_option
def _fields_reading_joins(option: Option) -> frozenset[str]:
    """Return the fields of an option whose modifiers depend on who is attached."""
    return frozenset(
        field
        for field, steps in option.steps.by_field.items()
        if any(reads_joins(q) for step in steps for q in (step.conditions, *step.repeats))
    )


@cache_per_option
def _limits_reading_joins(option: Option) -> list[Constraint]:
    modified = _fields_reading_joins(option)
    limits = (limit for limit in option.constraints if not limit.warning)
    return [limit for limit in limits if limit.key in modified or reads_joins([limit])]


def _walk_with_groups(tops: Iterable[Node]) -> Iterator[Node]:
    """Yield the nodes, all inside them, and those groups of theirs that read joins."""
    for node in (inner for top in tops for inner in top.walk()):
        yield node
        for group in node.option.groups:
            if node.parent and _limits_reading_joins(group):
                yield group_subset(node.parent, group)


def find_breaches(tops: Iterable[Node], *, lasting: bool = False) -> Breaches:
    """Return the broken rules in these nodes that depend on who is attached.

    With `lasting`, return only the maximums that no further attachment could lift.
    """
    found: Breaches = {}
    for node in _walk_with_groups(tops):
        modified = _fields_reading_joins(node.option)
        for limit in _limits_reading_joins(node.option):
            may_move = limit.key in modified or limit.key in node.tree.scoped_fields
            if lasting and (limit.type != "max" or may_move):
                continue
            if (bound := bound_of(node, limit)) and bound.is_broken:
                found[node.place, node.option, limit] = abs(bound.found - bound.allowed)
        if modified and not lasting:
            if "error" in modified and (errors := modifiers.active_steps_of(node, "error")):
                found[node.place, node.option, "error"] = len(errors)
            if "hidden" in modified and is_hidden_itself(node):
                found[node.place, node.option, "hidden"] = 1
    return found


def has_room(host: Node, member: Node, *, lasting: bool = False) -> bool:
    """Return whether attaching the member would break no rule further, in any unit it joins."""
    with try_host(member, host):
        units = [unit_of(host), *joined_to(unit_of(host))]
        after = find_breaches(units, lasting=lasting)
    if not after:
        return True
    with try_host(member, None):
        before = find_breaches(units, lasting=lasting)
    return all(gap <= before.get(key, 0) for key, gap in after.items())
