"""Reading a game's units: the size and memory of the API's answers, and the pages' first use."""

import time
import tracemalloc
from collections.abc import Iterator

from django.test import Client, override_settings

from benchmarks.games import FACTION
from benchmarks.measuring import BIGGEST, Result
from benchmarks.processes import ensure_imported


def _count_bytes(url: str) -> int:
    with override_settings(API_RATE=None):
        response = Client().get(url)
    assert response.status_code == 200
    return sum(map(len, response))


def _time_twice(work: str, url: str, goal: float) -> Result:
    seconds = []
    for _ in range(2):
        start = time.process_time()
        size = _count_bytes(url)
        seconds.append(time.process_time() - start)
    detail = f"{size / 1000:,.0f} kB; the first time, {seconds[0] * 1000:,.0f} ms"
    return Result(work, seconds[1], goal, "s of CPU", detail)


def measure() -> Iterator[Result]:
    game = ensure_imported(BIGGEST)
    (heading,) = game.find_factions(FACTION)
    faction = game.faction(heading.key)
    assert faction
    unit = next(o for o in faction.root.choices() if o.entry.name == "Intercessor Squad")
    shared = game.index(game.system.key).catalogue.rules
    rule = next(rule for rule in shared if rule.name == "Deep Strike")
    site, query = f"/games/corpus-{BIGGEST}/", f"?faction={heading.key}"
    units = f"/api/v1{site}units/"
    yield _time_twice("One datasheet through the API", f"{units}{unit.key}/{query}", 0.2)
    yield _time_twice("A faction's table of units", f"{site}units/{query}", 0.2)
    yield _time_twice("The page of Deep Strike, with its units", f"{site}rules/{rule.key}/", 0.2)
    yield _time_twice("A page of units/?detail=false", f"{units}{query}&detail=false", 0.2)
    yield _time_twice("A page of units/", units + query, 5)
    tracemalloc.start()
    _count_bytes(units + query)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    yield Result("… most memory while it is written", peak / 1e6, 20, "MB")
