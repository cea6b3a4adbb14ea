"""Find how much the parts of a roster that the game data lacks could add to a count."""

from rules.engine.evaluation.tree import Kind, Node
from rules.engine.model import (
    CHILD_WORDS,
    Force,
    Option,
    Part,
    Query,
    cache_per_option,
    categories_changed_by,
    parts_of,
    walk_through_links,
)


def count_unmatched(holders: list[Node], scope: Node, query: Query, tag: str) -> int:
    """Return how many unmatched parts of `holders` the query would count if they had `tag`."""
    if scope.kind is Kind.SUBSET and scope.parent:
        scope = scope.parent
    direct = scope.counted_parents(child_forces=query.child_forces)
    inner = scope.tally(True, query.child_forces).nodes if query.deep else ()
    return sum(
        holder.number * _count_within(part, query)
        for holder in holders
        if (holder in direct or holder in inner) and _could_hold(holder, tag)
        for _, part in holder.unmatched
        if not isinstance(part, Force) or query.field == "forces" or _sees_into(holder, query)
    )


def count_in_write_ins(units: list[Node], scope: Node, query: Query, tag: str) -> int:
    """Return how many of the written-in `units` in a scope may have an option with `tag`.

    A write-in has no options to take, yet stands for a unit like the others of its slot.
    """
    if scope.kind is Kind.SUBSET and scope.parent:
        scope = scope.parent
    forces = scope.counted_parents(child_forces=query.child_forces) if query.deep else []
    return sum(unit.number for unit in units if unit.parent in forces and _peers_hold(unit, tag))


def _peers_hold(unit: Node, tag: str) -> bool:
    """Return whether a unit in a write-in's slot offers something with a tag other than a slot."""
    assert unit.parent
    peers = (o for o in unit.parent.menu.choices() if not unit.primary or unit.primary in o.tags)
    return tag not in unit.parent.option.slot_keys and any(tag in _tags_inside(o) for o in peers)


def _sees_into(holder: Node, query: Query) -> bool:
    return holder.kind is Kind.ROSTER or query.child_forces


def _count_within(part: Part, query: Query) -> int:
    if isinstance(part, Force):
        return 1 + sum(_count_within(inner, query) for inner in parts_of(part))
    if query.field == "forces":
        return 0
    inside = sum(_count_within(inner, query) for inner in part.selections) if query.deep else 0
    return part.count * (1 + inside)


def _could_hold(holder: Node, tag: str) -> bool:
    """Return whether an unmatched part could have a tag. In a unit it is like what that offers."""
    is_selection = holder.kind is Kind.SELECTION
    return not is_selection or tag in CHILD_WORDS or tag in _tags_inside(holder.option)


@cache_per_option
def _tags_inside(option: Option) -> frozenset[str]:
    """Return the keys and categories of all that can be chosen in an option, at any depth."""
    inside = (entry for source in option.sources for entry in source.entries)
    tags: set[str] = set()
    for entry in walk_through_links(option.faction, inside):
        tags.update((entry.key, entry.target, entry.primary, *entry.categories))
        tags.update(categories_changed_by(entry.modifiers))
    return frozenset(tags)
