"""A table of matchups: 15 units against 15, from reading the lists to the last pair."""

from collections.abc import Iterator
from functools import partial

from armybuilder.matchups.services import work_out_pairs
from armybuilder.matchups.units import read_units
from benchmarks.armies import ARMIES, draw_fifteen_units, read_corpus_game
from benchmarks.measuring import Result, median_time
from rules.engine.evaluation import build_tree
from rules.engine.model import GameData, Roster
from rules.odds.attacks import Procedure, read_procedure
from units.formats.packs.companions import companion_for

GOAL_SECONDS = 1


def _work_out_table(
    game: GameData, procedure: Procedure, rosters: list[Roster], attack: str
) -> int:
    attackers, targets = (read_units(build_tree(game, each), procedure.read) for each in rosters)
    situation = procedure.read_situation({"attack": attack})
    return sum(map(len, work_out_pairs(procedure, attackers, targets, situation)))


def measure() -> Iterator[Result]:
    folder, faction, force = ARMIES["40k Space Marines"]
    game = read_corpus_game(folder)
    companion = companion_for(game.system)
    assert companion
    procedure = read_procedure(companion.attacks)
    rosters = [draw_fifteen_units(game, name, force) for name in (faction, "Orks")]
    for attack in ("shooting", "melee"):
        work = partial(_work_out_table, game, procedure, rosters, attack)
        name = f"Matchups of 15 Space Marine and 15 Ork units, {attack}"
        yield Result(name, median_time(work, 3), GOAL_SECONDS, "s", f"{work()} pairs")
