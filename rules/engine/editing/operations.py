"""The changes to a roster that need game data, one function each.

Each returns a new roster, even one that breaks a game rule. `dispatch` maps an `Edit` to these.
"""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import TypeVar

from msgspec.structs import replace

from rules.engine.editing.amounts import stack_of, step_of, taken_of, whole_steps_of
from rules.engine.editing.automatic import (
    LimitFitter,
    Place,
    has_automatic_limits,
    place_of,
    read_automatic_limits,
)
from rules.engine.editing.defaults import DefaultFiller
from rules.engine.editing.matching import match_write_in
from rules.engine.editing.menus import forces_on_offer, menu_of
from rules.engine.evaluation import (
    Kind,
    Node,
    Tree,
    build_tree,
    force_options,
    is_offered,
    make_hypothetical,
)
from rules.engine.model import (
    WRITE_IN,
    FactionData,
    Force,
    GameData,
    Option,
    Part,
    Roster,
    Selection,
    WriteIn,
    clean_write_in,
    find_part,
    new_id,
    remove_part,
    replace_part,
    set_count,
    validate_count,
    validate_roster_size,
)
from rules.errors import Refusal
from rules.translation import gettext as _

P = TypeVar("P", bound=Part)


def default_limits(game: GameData) -> dict[str, Decimal]:
    """Return the limits that a new list starts with, by cost type."""
    limits = {key: cost_type.default_limit for key, cost_type in game.cost_types.items()}
    return {key: limit for key, limit in limits.items() if limit is not None and limit >= 0}


def add_compulsory_forces(game: GameData, roster: Roster, faction_key: str) -> Roster:
    """Add the faction's forces that have a minimum, with their defaults."""
    tree, faction = build_tree(game, roster), _get_faction(game, faction_key)
    filler = DefaultFiller(tree)
    for option in faction.root.forces:
        filler.add_required_forces(tree.root, faction, option)
    filler.fill()
    return _roster_of(tree)


def add_only_force(game: GameData, roster: Roster, faction_key: str) -> Roster:
    """Add a force to a list that has none, if the faction offers just one kind."""
    if roster.forces:
        return roster
    offered = forces_on_offer(build_tree(game, roster).root, _get_faction(game, faction_key))
    if len(offered) != 1:
        return roster
    return add_force(game, roster, faction_key, offered[0].option.key)[0]


def add_defaults(game: GameData, roster: Roster) -> Roster:
    """Add the compulsory and default choices that were left out."""
    tree = build_tree(game, roster)
    filler = DefaultFiller(tree)
    stated = list(tree.root.walk())
    filler.queue_existing(stated)
    filler.fill()
    kept = [place_of(node.parent, node.option) for node in stated if node.parent]
    LimitFitter(tree.root, None, kept).fit()
    return _roster_of(tree)


def fit_automatic_limits(
    game: GameData, before: Roster, after: Roster, kept: Iterable[Place]
) -> Roster:
    """Fit the amounts in `after` to the automatic limits that have moved since `before`."""
    if not has_automatic_limits(Tree(game, after).root):
        return after
    tree = build_tree(game, after)
    ids = [node.id for node in tree.root.walk()]
    fitter = LimitFitter(tree.root, read_automatic_limits(build_tree(game, before).root), kept)
    fitter.fit()
    if not fitter.swaps:
        return after
    roster, left = _roster_of(tree), {node.id for node in tree.root.walk()}
    for part_id in reversed(ids):
        if part_id not in left:
            roster = remove_part(roster, part_id)
    return roster


def add_force(
    game: GameData, roster: Roster, faction_key: str, key: str, parent_id: str | None = None
) -> tuple[Roster, str]:
    """Add a force with its defaults. Return the roster and the new force's id."""
    tree, faction = build_tree(game, roster), _get_faction(game, faction_key)
    parent = tree.node(parent_id)
    option = next((o for o in force_options(parent, faction) if o.key == key), None)
    if option is None or parent.kind is Kind.SELECTION:
        raise Refusal("unknown_entry", _("%s has no such force here.") % faction.name)
    filler = DefaultFiller(tree)
    node = filler.add_force(parent, faction, option)
    filler.fill()
    return _roster_of(tree), node.id


def add_selection(game: GameData, roster: Roster, parent_id: str, key: str) -> tuple[Roster, str]:
    """Add one step of an option with its defaults. Return the roster and the selection's id."""
    tree = build_tree(game, roster)
    parent = tree.node(parent_id)
    option = _get_option(parent, key)
    return _add_amount(parent, option, step_of(parent, option))


def add_write_in(
    game: GameData, roster: Roster, parent_id: str, typed: WriteIn | None, count: int = 1
) -> tuple[Roster, str]:
    """Add a write-in to a force or a selection. Return the roster and the write-in's id."""
    parent, holder = Tree(game, roster).node(parent_id), find_part(roster, parent_id)
    added = Selection(WRITE_IN, new_id(), write_in=_read_write_in(parent, typed))
    roster = replace_part(
        roster, parent_id, replace(holder, selections=(*holder.selections, added))
    )
    return set_count(roster, added.id, count), added.id


def change_write_in(
    game: GameData, roster: Roster, selection_id: str, typed: WriteIn | None, count: int | None
) -> Roster:
    """Replace all that was typed for a write-in, and its count unless that is None."""
    node = Tree(game, roster).node(selection_id)
    if not (node.write_in and node.parent and isinstance(node.part, Selection)):
        raise Refusal("invalid_edit", _("That is not a write-in."), "part")
    changed = replace(node.part, write_in=_read_write_in(node.parent, typed))
    return set_count(replace_part(roster, node.id, changed), node.id, count or node.amount)


def _read_write_in(parent: Node, typed: WriteIn | None) -> WriteIn:
    if typed is None:
        raise Refusal("invalid_edit", _("This is required."), "write_in")
    cleaned = clean_write_in(typed, "invalid_edit", "write_in")
    return match_write_in(parent, cleaned, "invalid_edit", "write_in")


def _add_amount(parent: Node, option: Option, amount: int) -> tuple[Roster, str]:
    tree = parent.tree
    if stack := stack_of(parent, option):
        return set_count(tree.roster, stack.id, stack.amount + amount), stack.id
    added = DefaultFiller(tree, choose=True).add_filled(parent, option, amount)
    return _roster_of(tree), added[-1].id


def step_amount(game: GameData, roster: Roster, parent_id: str, key: str, change: int) -> Roster:
    """Change how many of an option a parent has, by whole blocks if it comes in blocks."""
    parent = Tree(game, roster).node(parent_id)
    change = whole_steps_of(parent, _get_option(parent, key), change)
    return set_amount(game, roster, parent_id, key, change, relative=True)


def set_amount(
    game: GameData, roster: Roster, parent_id: str, key: str, amount: int, *, relative: bool = False
) -> Roster:
    """Set how many of an option a parent has, or with `relative` change that by `amount`.

    Where the parent has several selections of the option, the last ones change.
    """
    tree = build_tree(game, roster)
    parent = tree.node(parent_id)
    option = _get_option(parent, key)
    taken = taken_of(parent, option)
    present = sum(child.amount for child in taken)
    change = amount if relative else amount - present
    validate_count(present + change)
    if change > 0:
        return _add_amount(parent, option, change)[0]
    for child in reversed(taken):
        if change:
            step = max(change, -child.amount)
            roster, change = set_count(roster, child.id, child.amount + step), change - step
    return roster


def pick_option(game: GameData, roster: Roster, parent_id: str, group_key: str, key: str) -> Roster:
    """Make one option, or none for an empty `key`, the only choice in a group."""
    for child in Tree(game, roster).node(parent_id).children_in_group(group_key):
        if child.option.key != key:
            roster = remove_part(roster, child.id)
    return set_amount(game, roster, parent_id, key, 1) if key else roster


def keep_unit_size(
    game: GameData, before: Roster, after: Roster, parent_id: str, key: str
) -> Roster:
    """Change the amount of option `key` so that the parent holds as many as it did `before`."""
    growth = _count_growth(before, after, parent_id)
    return set_amount(game, after, parent_id, key, -growth, relative=True)


def swap_models(game: GameData, before: Roster, after: Roster, parent_id: str, key: str) -> Roster:
    """Add or remove ordinary models to make up for a change in the special model `key`."""
    choices = menu_of(build_tree(game, before).node(parent_id)).choices()
    squad = next((choice.squad for choice in choices if choice.option.key == key), None)
    if squad is None:
        return after
    change = squad.count_swaps(_count_growth(before, after, parent_id))
    return set_amount(game, after, parent_id, squad.ordinary.option.key, change, relative=True)


def _count_growth(before: Roster, after: Roster, parent_id: str) -> int:
    was, now = (
        sum(part.count for part in find_part(roster, parent_id).selections)
        for roster in (before, after)
    )
    return now - was


def move_unit(game: GameData, roster: Roster, selection_id: str, force_id: str) -> Roster:
    """Move a unit, with all its choices, to another force."""
    tree = build_tree(game, roster)
    unit, target = tree.node(selection_id), tree.node(force_id)
    if not isinstance(unit.part, Selection) or not isinstance(target.part, Force):
        raise Refusal("invalid_edit", _("Only a unit can be moved, and only to a force."))
    option = _same_option_in(unit, target)
    if option is None:
        params = {"force": target.option.entry.name, "unit": unit.option.entry.name}
        raise Refusal("invalid_edit", _("%(force)s cannot take %(unit)s.") % params)
    roster = replace_part(roster, selection_id)
    force = find_part(roster, force_id)
    selections = (*force.selections, replace(unit.part, entry=option.key))
    return replace_part(roster, force_id, replace(force, selections=selections))


def destinations_of(unit: Node) -> Iterator[Node]:
    """Yield the other forces that offer the unit."""
    for force in unit.tree.root.forces_inside(nested=True):
        option = None if force is unit.parent else _same_option_in(unit, force)
        if option and (unit.write_in or is_offered(make_hypothetical(force, option))):
            yield force


def _same_option_in(unit: Node, force: Node) -> Option | None:
    """Return the option under which another force offers the same unit."""
    if unit.parent is None or unit.parent.kind is not Kind.FORCE:
        return None
    if unit.write_in:
        return unit.option if not unit.primary or unit.primary in force.option.slot_keys else None
    candidates = force.menu.choice_index.get(unit.option.entry.key, [])
    same = [option for option in candidates if option.entry is unit.option.entry]
    same.sort(key=lambda option: option.key != unit.option.key)
    return next(
        (o for o in same if is_offered(make_hypothetical(force, o))), same[0] if same else None
    )


def _get_faction(game: GameData, key: str) -> FactionData:
    faction = game.faction(key)
    if faction is None:
        raise Refusal("unknown_faction", _("%s has no such faction.") % game.system.name)
    return faction


def _get_option(parent: Node, key: str) -> Option:
    option = parent.menu.find(key) if parent.part else None
    if option is None:
        raise Refusal("unknown_entry", _("%s has no such option.") % parent.option.entry.name)
    return option


def _roster_of(tree: Tree) -> Roster:
    """Return the tree's roster with the nodes that were added to the tree."""
    forces = _merge_parts(tree.roster.forces, tree.root.forces)
    return validate_roster_size(replace(tree.roster, forces=forces))


def _merge_parts(parts: tuple[P, ...], nodes: list[Node]) -> tuple[P, ...]:
    """Rebuild `parts` from their nodes. Unmatched parts keep their places, and new ones go last."""
    merged: list[Part] = list(parts)
    for node in nodes:
        assert node.part
        part = replace(node.part, selections=_merge_parts(node.part.selections, node.children))
        if isinstance(part, Force):
            part = replace(part, forces=_merge_parts(part.forces, node.forces))
        if node.position is None:
            merged.append(part)
        else:
            merged[node.position] = part
    return tuple(merged)  # type: ignore[arg-type]
