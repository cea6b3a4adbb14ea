"""Pasted lists: how many real ones are read rightly, and how long reading takes."""

import json
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from statistics import median

from benchmarks.measuring import GAMES, Result
from rules.engine.evaluation import evaluate
from rules.engine.model import GameData
from rules.engine.pasting import Status, read_text
from units.formats.game_files import find_game_files
from units.formats.games import read_game
from units.formats.packs.overlay import lay_over_game

TEXTS = GAMES.parent / "texts"


def _cpu_time(work: Callable[[], object]) -> float:
    """Seconds for the faster of two runs."""
    times = []
    for _ in range(2):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def measure() -> Iterator[Result]:
    records = [each for each in json.loads((TEXTS / "manifest.json").read_bytes()) if each["fits"]]
    records.sort(key=lambda record: record["game"])
    wrong, not_legal, checks, seconds = [], [], [], []
    for folder, alike in groupby(records, key=lambda record: record["game"]):
        source = read_game(find_game_files(GAMES.parent / folder))
        game = GameData.of(lay_over_game(source.compile_catalogues()))
        for record in alike:
            text = (TEXTS / record["file"]).read_text(encoding="utf-8")
            reading = read_text(game, text)
            report = evaluate(game, reading.roster)
            total = report.costs[game.main_cost_type or ""]
            if report.unmatched or total != record["stated_total"]:
                wrong.append(record["file"])
            is_doubtful = any(item.status is Status.DOUBTFUL for item in reading.items)
            if record["tournament"] and (is_doubtful or report.verdict != "legal"):
                not_legal.append(record["file"])
            seconds.append(_cpu_time(partial(read_text, game, text)))
            checks.append(seconds[-1] / _cpu_time(partial(evaluate, game, reading.roster)))
    entered = sum(record["tournament"] for record in records)
    yield _share("Pasted lists read whole to their total", wrong, len(records), 97)
    yield _share("Pasted tournament lists that are legal", not_legal, entered, 90)
    detail = f"median; {median(seconds) * 1000:.0f} ms; the slowest is {max(checks):.1f}"
    yield Result("Read a pasted list", median(checks), 10, "checks", detail)


def _share(work: str, failed: list[str], count: int, goal: int) -> Result:
    detail = f"of {count}; not: {', '.join(failed) or 'none'}"
    return Result(work, 100 * (1 - len(failed) / count), goal, "%", detail, at_least=True)
