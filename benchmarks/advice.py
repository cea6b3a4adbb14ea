"""Advice and house rules through the API, beside the first release, and the cost of one trial."""

import json
import random
import time
from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice, product
from statistics import median
from typing import Any
from urllib.request import Request, urlopen

from msgspec.structs import replace

from benchmarks.armies import ARMIES, draw_fifteen_units, read_corpus_game, repeat_units
from benchmarks.measuring import BIGGEST, Result, beside_first_release, median_time
from benchmarks.versions import SLUG, Server, Version, install_first_release, install_this_version
from rules.engine.advice import Draft
from rules.engine.editing import Edit
from rules.engine.evaluation import evaluate
from rules.engine.model import Roster
from units.formats.rosters.roster_json import write_roster

LISTS, UNITS, LINES, ROUNDS = 9, 12, 100, 3
Json = dict[str, Any]
_MAKE_TOKEN = """
from armybuilder.accounts.models import User
from armybuilder.accounts.tokens import create_token
print(create_token(User.objects.create(username=str(User.objects.count())), "benchmark"))
"""


def _post(server: Server, path: str, body: Json, token: str = "") -> tuple[float, Json]:
    """Return the server's CPU time for a request, and its answer."""
    headers = {"Content-Type": "application/json"} | ({"Authorization": token} if token else {})
    before = server.read_cpu_seconds()
    with urlopen(Request(f"{server.url}/api/v1/{path}", json.dumps(body).encode(), headers)) as got:
        answer = json.load(got)
    return server.read_cpu_seconds() - before, answer


def _draw_army(seed: int = 0) -> Roster:
    game = read_corpus_game(BIGGEST)
    return draw_fifteen_units(game, *ARMIES["40k Space Marines"][1:], seed=seed)


def _write_list(seed: int) -> Json:
    """Return 12 different units, with 150 points to spare."""
    game, roster = read_corpus_game(BIGGEST), _draw_army(seed)
    (force,) = roster.forces
    roster = replace(roster, forces=(replace(force, selections=force.selections[: UNITS - 15]),))
    limits = {game.main_cost_type: evaluate(game, roster).costs[game.main_cost_type] + 150}
    return write_roster(replace(roster, limits=limits), game, SLUG)


def _time_checks(lists: list[Json]) -> Iterator[tuple[float, ...]]:
    """Yield each version's peak memory, median CPU time without advice and with it, and additions.

    The two servers answer in turns, so that the machine disturbs them alike.
    """
    with install_this_version().serve() as now, install_first_release().serve() as then:
        answers: dict[Server, list[tuple[float, Json]]] = {now: [], then: []}
        for server in answers:
            server.wait_until_idle()
        for each, server in product(lists, answers):
            answers[server].append(_post(server, "check/?fixes=true&additions=true", each))
        for each, server in product(lists * 3, answers):
            _post(server, "check/", each)
        for server, advised in answers.items():
            assert not any(answer.get("advice_timed_out") for _, answer in advised)
            # The log is finer than the system's count of ticks.
            plain = median(seconds for _, seconds in server.read_requests()[len(lists) :])
            found = median(len(answer["additions"]) for _, answer in advised)
            yield server.read_peak_megabytes(), plain, median(s for s, _ in advised), found


def _time_house_rules(version: Version, lines: list[Json], roster: Json) -> tuple[float, float]:
    """Return the median CPU time for a new server to save the lines, and to check under them."""
    token = f"Bearer {version.manage('shell', '-v0', '-c', _MAKE_TOKEN).split()[-1]}"
    rounds = []
    for _ in range(ROUNDS):
        with version.serve() as server:
            server.wait_until_idle()
            _post(server, "check/", roster)
            rules = {"game": SLUG, "name": "League", "lines": lines}
            saving, saved = _post(server, "house-rules/", rules, token)
            rounds.append((saving, _post(server, f"check/?house_rules={saved['id']}", roster)[0]))
    saves, checks = zip(*rounds, strict=True)
    return median(saves), median(checks)


def _write_lines() -> list[Json]:
    """Return bans, caps and changes of price, for units of every faction."""
    game = read_corpus_game(BIGGEST)
    entries = (e for key in game.headings for e in game.index(key).catalogue.all_entries())
    names = sorted({entry.name for entry in entries if entry.type == "unit" and entry.costs})
    actions = cycle([("ban", None), ("cap", 1), ("adjust_price", 10), ("price", 100)])
    return [
        {"action": action, "what": name} | ({"amount": amount} if amount else {})
        for name, (action, amount) in zip(
            random.Random(0).sample(names, LINES), actions, strict=False
        )
    ]


def _time_trial(roster: Roster) -> float:
    """Return the median CPU time of trying one more of a unit, for each of the first ten."""
    draft = Draft(evaluate(read_corpus_game(BIGGEST), roster))
    (force,) = roster.forces
    edits = (Edit("add", force.id, unit.entry) for unit in reversed(force.selections))
    return median(
        median_time(partial(draft.preview, [edit]), 3, time.process_time)
        for edit in islice(edits, 10)
    )


def measure() -> Iterator[Result]:
    lists = [_write_list(seed) for seed in range(LISTS)]
    memory, plain, advised, found = zip(*_time_checks(lists), strict=True)
    more = f"; {found[0]} additions found, and were {found[1]}"
    yield beside_first_release("`POST check/` with fixes and additions", *advised, 1 / 5, more)
    yield beside_first_release("… with neither", *plain, 1)
    detail = f"{memory[0]:.0f} MB, and was {memory[1]:.0f} MB"
    yield Result("… the server's peak memory", memory[0] / memory[1], 1, "×", detail)
    short, long = _time_trial(_draw_army()), _time_trial(repeat_units(_draw_army(), 10))
    detail = f"{long * 1000:.1f} ms and {short * 1000:.1f} ms"
    yield Result("One trial on 150 units, against one on 15", long / short, 2, "×", detail)


def measure_house_rules() -> Iterator[Result]:
    lines, roster = _write_lines(), _write_list(0)
    versions = install_this_version(), install_first_release()
    times = (_time_house_rules(version, lines, roster) for version in versions)
    saving, checking = zip(*times, strict=True)
    yield beside_first_release("Save 100 lines of house rules", *saving, 1 / 10)
    yield beside_first_release("The first check under them", *checking, 1 / 10)
