"""The edits that need game data. Each returns a new roster; a broken game rule stops none."""

from collections.abc import Iterator
from decimal import Decimal
from typing import TypeVar

from msgspec.structs import replace

from rules.engine.editing.defaults import Filler, stack_of, stacks_in
from rules.engine.editing.menus import forces_on_offer
from rules.engine.evaluation import Kind, Node, Tree, force_options, imagine, is_offered, settled
from rules.engine.model import (
    FactionData,
    Force,
    GameData,
    Option,
    Part,
    Roster,
    Selection,
    check_count,
    find_part,
    remove_part,
    set_count,
    splice,
    within_limits,
)
from rules.errors import Refusal
from rules.translation import gettext as _

P = TypeVar("P", bound=Part)


def default_limits(game: GameData) -> dict[str, Decimal]:
    limits = {key: cost_type.default_limit for key, cost_type in game.cost_types.items()}
    return {key: limit for key, limit in limits.items() if limit is not None and limit >= 0}


def add_compulsory_forces(game: GameData, roster: Roster, faction_key: str) -> Roster:
    tree, faction = settled(game, roster), _faction(game, faction_key)
    filler = Filler(tree)
    for option in faction.root.forces:
        filler.add_wanted_forces(tree.root, faction, option)
    filler.fill()
    return _frozen(tree)


def add_only_force(game: GameData, roster: Roster, faction_key: str) -> Roster:
    """Where a list has no force and there is just one kind to choose from, choose it."""
    if roster.forces:
        return roster
    offered = forces_on_offer(settled(game, roster).root, _faction(game, faction_key))
    if len(offered) != 1:
        return roster
    return add_force(game, roster, faction_key, offered[0].option.key)[0]


def add_defaults(game: GameData, roster: Roster) -> Roster:
    """Add the compulsory and default choices that were left out."""
    tree = settled(game, roster)
    filler = Filler(tree)
    filler.top_up(list(tree.root.walk()))
    filler.fill()
    return _frozen(tree)


def add_force(
    game: GameData, roster: Roster, faction_key: str, key: str, parent_id: str | None = None
) -> tuple[Roster, str]:
    tree, faction = settled(game, roster), _faction(game, faction_key)
    parent = tree.node(parent_id)
    option = next((o for o in force_options(parent, faction) if o.key == key), None)
    if option is None or parent.kind is Kind.SELECTION:
        raise Refusal("unknown_entry", _("%s has no such force here.") % faction.name)
    filler = Filler(tree)
    node = filler.add_force(parent, faction, option)
    filler.fill()
    return _frozen(tree), node.id


def select(
    game: GameData, roster: Roster, parent_id: str, key: str, *, choose: bool = False
) -> tuple[Roster, str]:
    """Take one more of an option, and give the id of the selection that holds it."""
    tree = settled(game, roster)
    parent = tree.node(parent_id)
    option = _option(parent, key)
    if stack := stack_of(parent, option):
        return set_count(roster, stack.id, stack.amount + 1), stack.id
    filler = Filler(tree, choose=choose)
    node = filler.add(parent, option)
    filler.fill()
    return _frozen(tree), node.id


def set_amount(
    game: GameData, roster: Roster, parent_id: str, key: str, amount: int, *, relative: bool = False
) -> Roster:
    """Have so many of an option under one parent, or so many more, changing those at the end."""
    tree = settled(game, roster)
    parent = tree.node(parent_id)
    option = _option(parent, key)
    taken = [child for child in parent.children if child.option.key == key]
    present = sum(child.amount for child in taken)
    change = amount if relative else amount - present
    check_count(present + change)
    if change > 0:
        if stack := stack_of(parent, option):
            return set_count(roster, stack.id, stack.amount + change)
        filler = Filler(tree, choose=True)
        for each in [change] if stacks_in(parent, option) else [1] * change:
            filler.add(parent, option, each)
        filler.fill()
        return _frozen(tree)
    for child in reversed(taken):
        if change:
            step = max(change, -child.amount)
            roster, change = set_count(roster, child.id, child.amount + step), change - step
    return roster


def pick(game: GameData, roster: Roster, parent_id: str, group_key: str, key: str) -> Roster:
    """Make one option, or none for an empty `key`, the only choice in a group."""
    for child in Tree(game, roster).node(parent_id).taken_from(group_key):
        if child.option.key != key:
            roster = remove_part(roster, child.id)
    return set_amount(game, roster, parent_id, key, 1) if key else roster


def keep_size(game: GameData, before: Roster, after: Roster, parent_id: str, key: str) -> Roster:
    """Take as many fewer of one option as an edit added beside it, or as many more."""
    was, now = (
        sum(part.count for part in find_part(roster, parent_id).selections)
        for roster in (before, after)
    )
    return set_amount(game, after, parent_id, key, was - now, relative=True)


def move(game: GameData, roster: Roster, selection_id: str, force_id: str) -> Roster:
    """Put a unit, with all its choices, in another force."""
    tree = settled(game, roster)
    unit, target = tree.node(selection_id), tree.node(force_id)
    if not isinstance(unit.part, Selection) or not isinstance(target.part, Force):
        raise Refusal("invalid_edit", _("Only a unit can be moved, and only to a force."))
    option = _counterpart(unit, target)
    if option is None:
        facts = {"force": target.option.entry.name, "unit": unit.option.entry.name}
        raise Refusal("invalid_edit", _("%(force)s cannot take %(unit)s.") % facts)
    roster = splice(roster, selection_id)
    force = find_part(roster, force_id)
    moved = (*force.selections, replace(unit.part, entry=option.key))
    return splice(roster, force_id, replace(force, selections=moved))


def destinations(unit: Node) -> Iterator[Node]:
    """The other forces that offer the unit."""
    for force in unit.tree.root.forces_inside(nested=True):
        option = None if force is unit.parent else _counterpart(unit, force)
        if option and is_offered(imagine(force, option)):
            yield force


def _counterpart(unit: Node, force: Node) -> Option | None:
    """The option under which another force offers the same unit."""
    if unit.parent is None or unit.parent.kind is not Kind.FORCE:
        return None
    namesakes = force.menu.aliases.get(unit.option.entry.key, [])
    same = [option for option in namesakes if option.entry is unit.option.entry]
    same.sort(key=lambda option: option.key != unit.option.key)
    return next((o for o in same if is_offered(imagine(force, o))), same[0] if same else None)


def _faction(game: GameData, key: str) -> FactionData:
    faction = game.faction(key)
    if faction is None:
        raise Refusal("unknown_faction", _("%s has no such faction.") % game.system.name)
    return faction


def _option(parent: Node, key: str) -> Option:
    option = parent.menu.find(key) if parent.part else None
    if option is None:
        raise Refusal("unknown_entry", _("%s has no such option.") % parent.option.entry.name)
    return option


def _frozen(tree: Tree) -> Roster:
    forces = _merged(tree.roster.forces, tree.root.forces)
    return within_limits(replace(tree.roster, forces=forces))


def _merged(parts: tuple[P, ...], nodes: list[Node]) -> tuple[P, ...]:
    """The parts as their nodes now stand, unmatched ones in their places and new ones last."""
    merged: list[Part] = list(parts)
    for node in nodes:
        assert node.part
        part = replace(node.part, selections=_merged(node.part.selections, node.children))
        if isinstance(part, Force):
            part = replace(part, forces=_merged(part.forces, node.forces))
        if node.position is None:
            merged.append(part)
        else:
            merged[node.position] = part
    return tuple(merged)  # type: ignore[arg-type]
