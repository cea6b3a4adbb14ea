"""Timing, the yardstick, and the line that each goal prints."""

import gc
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import median

from lxml import etree

from units.formats.game_files import find_game_files

ROOT = Path(__file__).resolve().parent.parent
GAMES = ROOT.parent / "shared" / "corpus" / "games"
BIGGEST = "wh40k-10e"


@dataclass(frozen=True)
class Result:
    work: str
    measured: float
    goal: float
    unit: str
    detail: str = ""
    at_least: bool = False

    @property
    def met(self) -> bool:
        return self.measured >= self.goal if self.at_least else self.measured <= self.goal

    def __str__(self) -> str:
        goal = f"{'≥' if self.at_least else '≤'} {self.goal:.3g}"
        verdict = "met" if self.met else "MISSED"
        measured = f"{self.measured:.3g} {self.unit}"
        return f"| {self.work} | {measured} | {goal} | {verdict} | {self.detail} |"


def median_time(
    work: Callable[[], object], runs: int, clock: Callable[[], float] = time.perf_counter
) -> float:
    """Return the median seconds that the work takes, after a run to warm up."""
    work()
    gc.collect()
    times = []
    for _ in range(runs):
        start = clock()
        work()
        times.append(clock() - start)
    return median(times)


@cache
def yardstick(game: str, clock: Callable[[], float] = time.perf_counter) -> float:
    """P: the time that lxml takes just to parse all of a game's XML."""
    documents = [file.read(None) for file in find_game_files(GAMES / game)]
    return median_time(lambda: [len(etree.fromstring(xml)) for xml in documents], 9, clock)


def against_parsing(work: str, seconds: float, game: str, goal: float, more: str = "") -> Result:
    parsing = yardstick(game)
    detail = f"{seconds * 1000:,.1f} ms; P is {parsing * 1000:.0f} ms{more}"
    return Result(work, seconds / parsing, goal, "P", detail)


def beside_first_release(work: str, now: float, then: float, goal: float, more: str = "") -> Result:
    return Result(work, now / then, goal, "×", f"{now:.3g} s, and was {then:.3g} s{more}")
