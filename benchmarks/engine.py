"""The engine alone: one check, and how it grows with the list."""

import tracemalloc
from collections.abc import Iterator
from functools import partial
from statistics import median

from benchmarks.armies import ARMIES, draw_fifteen_units, read_corpus_game, repeat_units
from benchmarks.measuring import Result, against_parsing, median_time
from rules.engine.evaluation.checks import evaluate
from rules.engine.model.game import GameData
from rules.engine.model.roster import Roster, walk_parts

GOALS = {"bolt-action-2": 1 / 25, "flames-of-war-4": 1 / 50, "wh40k-10e": 1 / 20}
GROWTH = {10: 12, 50: 60}


def _peak_memory(game: GameData, roster: Roster) -> int:
    tracemalloc.start()
    evaluate(game, roster)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def _growth(game: GameData, short: Roster, long: Roster, times: int) -> float:
    """Both are timed over as many units, in turns, so that the machine disturbs them alike."""

    def as_many_short() -> None:
        for _ in range(times):
            evaluate(game, short)

    turns = (
        median_time(partial(evaluate, game, long), 1) / median_time(as_many_short, 1)
        for _ in range(9)
    )
    return times * median(turns)


def measure() -> Iterator[Result]:
    for name, (folder, faction, force) in ARMIES.items():
        game = read_corpus_game(folder)
        roster = draw_fifteen_units(game, faction, force)
        seconds = median_time(partial(evaluate, game, roster), 41)
        parts = f"; {len(list(walk_parts(roster)))} selections"
        yield against_parsing(f"Check 15 units, {name}", seconds, folder, GOALS[folder], parts)
        memory = _peak_memory(game, roster)
        for times, goal in GROWTH.items():
            long = repeat_units(roster, times)
            slower = _growth(game, roster, long, times)
            yield Result(f"… {times} times the units: time", slower, goal, "×")
            yield Result(f"… {times} times: memory", _peak_memory(game, long) / memory, goal, "×")
