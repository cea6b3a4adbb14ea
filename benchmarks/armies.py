"""The lists that are measured: 15 different units, each with its default choices."""

import random
from functools import cache

from msgspec.structs import replace

from benchmarks.measuring import GAMES
from rules.engine.advice.trials import Trials
from rules.engine.editing import menus, operations
from rules.engine.evaluation.fixpoint import build_tree
from rules.engine.model.game import GameData
from rules.engine.model.roster import Roster, ensure_ids
from units.formats.game_files import find_game_files
from units.formats.games import read_game

UNITS = 15
# The game's folder, and words in the names of its faction and its force.
ARMIES = {
    "Bolt Action 2 Germany": ("bolt-action-2", "Germany", "Reinforced Platoon"),
    "Flames of War Bulge German": ("flames-of-war-4", "Bulge: German", ""),
    "40k Space Marines": ("wh40k-10e", "Adeptus Astartes - Space Marines", "Army Roster"),
}


@cache
def read_corpus_game(folder: str) -> GameData:
    return GameData.of(read_game(find_game_files(GAMES / folder)).compile_catalogues())


def draw_fifteen_units(game: GameData, faction_name: str, force_name: str, seed: int = 0) -> Roster:
    heading = min((h for h in game.playable if faction_name in h.name), key=lambda h: len(h.name))
    faction = game.faction(heading.key)
    assert faction
    kind = next(option for option in faction.root.forces if force_name in option.entry.name)
    roster, force_id = operations.add_force(game, Roster(), faction.key, kind.key)
    tree = build_tree(game, roster)
    force, trials = tree.node(force_id), Trials(tree)
    offered = (node.option for node in menus.units_on_offer(force)[0])
    priced = [option for option in offered if trials.price(force, option)]
    for option in random.Random(seed).sample(priced, UNITS):
        roster, _ = operations.add_selection(game, roster, force_id, option.key)
    return roster


def repeat_units(roster: Roster, times: int) -> Roster:
    (force,) = roster.forces
    return ensure_ids(
        replace(roster, forces=(replace(force, selections=force.selections * times),))
    )
