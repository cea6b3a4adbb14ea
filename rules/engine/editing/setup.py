"""Set up a new list as its game's companion says, and keep its size and its limit in step."""

from collections.abc import Iterator
from decimal import Decimal

from rules.engine.editing import operations
from rules.engine.editing.menus import forces_on_offer
from rules.engine.evaluation import Tree, build_tree, is_offered, make_hypothetical
from rules.engine.model import (
    GameData,
    Option,
    Roster,
    Selection,
    cache_per_option,
    fold,
    remove_part,
    set_limit,
)

_Sizes = dict[str, Decimal]  # The limit that each option stands for, by its key.


def start_roster(game: GameData, roster: Roster, faction_key: str) -> Roster:
    """Give an empty roster the forces that its faction must have, or the usual or only kind."""
    roster = operations.add_compulsory_forces(game, roster, faction_key)
    usual, faction = fold(game.companion.force), game.faction(faction_key)
    if usual and faction and not roster.forces:
        offered = (node.option for node in forces_on_offer(build_tree(game, roster).root, faction))
        if option := next((each for each in offered if usual in fold(each.entry.name)), None):
            roster = operations.add_force(game, roster, faction_key, option.key)[0]
    roster = operations.add_only_force(game, roster, faction_key)
    for force in roster.forces:
        roster = set_up_force(game, roster, force.id)
    return roster


def set_up_force(game: GameData, roster: Roster, force_id: str) -> Roster:
    """Drop the default choices that a new force starts without, and give it the limit's size."""
    if unwanted := set(map(fold, game.companion.start_without)):
        for node in reversed(list(Tree(game, roster).node(force_id).walk())):
            if unwanted & node.option.folded_names:
                roster = remove_part(roster, node.id)
    return roster if _chosen_size_of(game, roster) else _pick_size(game, roster)


def match_size_and_limit(game: GameData, before: Roster, after: Roster) -> Roster:
    """Set the limit if an edit changed only the size, or the size if it changed only the limit."""
    main = game.main_cost_type
    if not (game.companion.sizes and main):
        return after
    size = _chosen_size_of(game, after)
    is_new_size = size != _chosen_size_of(game, before)
    if before.limits.get(main) != after.limits.get(main):
        return after if is_new_size else _pick_size(game, after)
    return set_limit(after, main, size) if size and is_new_size else after


def _find_size_choices(game: GameData, roster: Roster) -> Iterator[tuple[Selection, _Sizes]]:
    """Yield each selection in which a size is chosen, with the sizes that it has."""
    sizes = game.companion.sizes
    for force in roster.forces:
        if sizes and (faction := game.faction(force.faction)):
            holders = {each.key: each for each in faction.root.choice_index.find(sizes.choice)}
            for selection in force.selections:
                if holder := holders.get(selection.entry):
                    yield selection, _sizes_in(holder)


@cache_per_option
def _sizes_in(holder: Option) -> _Sizes:
    sizes = holder.faction.game.companion.sizes
    assert sizes
    return {
        option.key: limit
        for option in holder.choices()
        for name, limit in sizes.limits.items()
        if fold(name) in fold(option.entry.name)
    }


def _chosen_size_of(game: GameData, roster: Roster) -> Decimal | None:
    """Return the limit that the roster's size stands for, if it has a size."""
    choices = _find_size_choices(game, roster)
    chosen = (sizes.get(each.entry) for holder, sizes in choices for each in holder.selections)
    return next(filter(None, chosen), None)


def _pick_size(game: GameData, roster: Roster) -> Roster:
    """Choose the smallest size on offer that holds the roster's limit, or else the largest."""
    limit = roster.limits.get(game.main_cost_type)
    if not limit:
        return roster
    for holder, sizes in _find_size_choices(game, roster):
        node = build_tree(game, roster).node(holder.id)
        options = (option for option in node.menu.choices() if option.key in sizes)
        keys = [option.key for option in options if is_offered(make_hypothetical(node, option))]
        if keys:
            best = min(keys, key=lambda key: (sizes[key] < limit, abs(sizes[key] - limit)))
            for each in holder.selections:
                if each.entry in sizes and each.entry != best:
                    roster = remove_part(roster, each.id)
            roster = operations.set_amount(game, roster, holder.id, best, 1)
    return roster
