"""Pasted lists: how many real ones are read rightly, and how long reading takes."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import groupby
from pathlib import Path
from statistics import median

from benchmarks.measuring import GAMES, ROOT, Result, median_time
from rules.engine.evaluation import evaluate
from rules.engine.model import GameData
from rules.engine.pasting import MAX_PASTED_BYTES, Status, read_text
from rules.errors import Refusal
from tests.companions import with_companion
from units.formats.game_files import find_game_files
from units.formats.games import read_game

TEXTS = GAMES.parent / "texts"
_START = "Germany, 1000 pts\nRifle Platoon\nPlatoon Commander (Reg)\nGrenadier Squad\n"
# What a long text may be made of. Each piece is numbered, so that no cache helps.
SHAPES = {
    "units": "Grenadier Squad (Vet), 8 men, LMG - {n} pts\n",
    "unknown units": "Mystery Battery {n}b ({n} pts)\n",
    "options": "- {n}x SMG\n",
    "one line": "SMG, gadget {n}, ",
    "forces": "Platoon {n}: Medic\n",
    "chat": "Has anyone here tried this list in game {n}, and was it any good?\n",
}


def _cpu_time(work: Callable[[], object]) -> float:
    return median_time(work, 3, time.process_time)


def measure() -> Iterator[Result]:
    yield from measure_real_lists()
    yield measure_growth()


def _load_game(folder: Path) -> GameData:
    return with_companion(read_game(find_game_files(folder)).compile_catalogues())


def measure_real_lists() -> Iterator[Result]:
    records = [each for each in json.loads((TEXTS / "manifest.json").read_bytes()) if each["fits"]]
    records.sort(key=lambda record: record["game"])
    wrong, not_legal, checks, seconds = [], [], [], []
    for folder, alike in groupby(records, key=lambda record: record["game"]):
        game = _load_game(GAMES.parent / folder)
        for record in alike:
            text = (TEXTS / record["file"]).read_text(encoding="utf-8")
            reading = read_text(game, text)
            report = evaluate(game, reading.roster)
            total = report.costs[game.main_cost_type]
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


def measure_growth() -> Result:
    """Compare the longest text that is taken with a tenth of it, for the shape that grows most."""
    game = _load_game(ROOT / "units" / "packs" / "bolt-action-3")

    def read(text: str) -> None:
        with suppress(Refusal):  # Thousands of units are more than a roster may hold.
            read_text(game, text)

    times = {}
    for name, piece in SHAPES.items():
        text = _START + "".join(
            piece.format(n=n) for n in range(MAX_PASTED_BYTES // len(piece) * 2)
        )
        sizes = MAX_PASTED_BYTES // 10, MAX_PASTED_BYTES
        times[name] = [_cpu_time(partial(read, text[:size])) for size in sizes]
    worst = max(times, key=lambda name: times[name][1] / times[name][0])
    longest = max(long for _short, long in times.values())
    detail = f"the worst of {len(times)} shapes, {worst}; the slowest 200 kB takes {longest:.1f} s"
    short, long = times[worst]
    return Result("Read ten times as much text", long / short, 15, "times", detail)


def _share(work: str, failed: list[str], count: int, goal: int) -> Result:
    detail = f"of {count}; not: {', '.join(failed) or 'none'}"
    return Result(work, 100 * (1 - len(failed) / count), goal, "%", detail, at_least=True)
