"""What needs a process of its own: an import, a first check, and a server's memory."""

import http.client
import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from armybuilder.games.index import examples_of
from benchmarks.armies import ARMIES, draw_fifteen_units
from benchmarks.measuring import BIGGEST, GAMES, ROOT, Result, against_parsing
from rules.engine.model.game import GameData
from rules.models import Game
from units.formats.rosters.roster_json import write_roster
from units.services.releases import load_release

MANAGE = (sys.executable, str(ROOT / "manage.py"))
# A process's peak memory starts from its parent's, so a small one stands between.
_MEASURED = """
import os, subprocess, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL).pid, 0)
print([time.perf_counter() - start, usage.ru_maxrss, status])
"""
_FIRST_CHECK = """
import json, sys, time, django
django.setup()
from armybuilder.checking.services import check_upload
from units.formats.rosters.roster_json import read_roster
roster = json.load(sys.stdin)
start = time.perf_counter()
check_upload(read_roster(roster))
print(time.perf_counter() - start)
"""


def slug_of(folder: str) -> str:
    return f"corpus-{folder.replace('@', '-')}"


def ensure_imported(folder: str) -> GameData:
    """Import a game of the corpus, unless that has been done, and return its data."""
    if not Game.objects.filter(slug=slug_of(folder)).exists():
        _import(folder)
    return load_release(Game.objects.get(slug=slug_of(folder)).current.release_id)


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    status: int
    errors: str


def manage(*arguments: str) -> Run:
    command = (sys.executable, "-c", _MEASURED, *MANAGE, *arguments)
    installed = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}  # An install has its bytecode.
    done = subprocess.run(command, capture_output=True, text=True, check=True, env=installed)
    seconds, kilobytes, status = json.loads(done.stdout)
    return Run(seconds, kilobytes / 1024, status, done.stderr)


def _import(folder: str) -> Run:
    run = manage("import_game", str(GAMES / folder), "--slug", slug_of(folder), "-v0")
    if run.status:
        raise SystemExit(f"{folder} could not be imported: {run.errors}")
    return run


def measure_import() -> Iterator[Result]:
    run = _import(BIGGEST)
    yield against_parsing("Import and publish 40k", run.seconds, BIGGEST, 25)
    yield Result("… memory", run.megabytes, 500, "MB")


def measure_first_check() -> Iterator[Result]:
    game = ensure_imported(BIGGEST)
    roster = draw_fifteen_units(game, *ARMIES["40k Space Marines"][1:])
    sent = json.dumps(write_roster(roster, game, f"corpus-{BIGGEST}"))
    command = (sys.executable, "-c", _FIRST_CHECK)
    times = [float(subprocess.check_output(command, input=sent, text=True)) for _ in range(5)]
    yield against_parsing("First check in a new process", median(times), BIGGEST, 1 / 2)


@contextmanager
def run_server() -> Iterator[tuple[int, int]]:
    """Yield a new server's port and process id. Its rate limit is set out of reach."""
    command = (*MANAGE, "serve", "--port", "0", "--settings", "benchmarks.settings")
    environment = os.environ | {"ARMYBUILDER_API_RATE": "10000000/minute"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            address = re.search(r":(\d+)/", server.stdout.readline() if server.stdout else "")
            assert address
            yield int(address[1]), server.pid
        finally:
            server.terminate()


def _ask(connection: http.client.HTTPConnection, path: str, roster: object = None) -> None:
    body, headers = roster and json.dumps(roster), {"Content-Type": "application/json"}
    connection.request("POST" if body else "GET", path, body, headers)
    response = connection.getresponse()
    answer = response.read()
    assert response.status == 200, answer


def _measure_rate(port: int, path: str, roster: object = None, seconds: float = 1) -> float:
    def client(_: int) -> int:
        connection, answered = http.client.HTTPConnection("127.0.0.1", port), 0
        while time.perf_counter() < end:
            _ask(connection, path, roster)
            answered += 1
        return answered

    end = time.perf_counter() + seconds
    with ThreadPoolExecutor(4) as clients:
        return sum(clients.map(client, range(4))) / seconds


def measure_requests() -> Iterator[Result]:
    game = load_release(Game.objects.get(slug="bolt-action-3").current.release_id)
    roster = examples_of(game)[0] | {"game": "bolt-action-3"}
    with run_server() as (port, _):
        _measure_rate(port, "/api/v1/check/", roster)
        rounds = [
            (_measure_rate(port, "/api/v1/check/", roster), _measure_rate(port, "/empty/"))
            for _ in range(9)
        ]
    checks, empties = map(median, zip(*rounds, strict=True))
    detail = f"{checks:,.0f} and {empties:,.0f} a second"
    work = "`POST check/`, against an empty view"
    yield Result(work, checks / empties, 1 / 15, "×", detail, at_least=True)


def measure_memory() -> Iterator[Result]:
    """Each faction checks a list of its first 15 units, given their default choices."""
    folders = sorted(path.name for path in GAMES.iterdir() if "@" not in path.name)
    games = {folder: ensure_imported(folder) for folder in folders}
    factions = 0
    with run_server() as (port, pid):
        connection = http.client.HTTPConnection("127.0.0.1", port)
        for folder, game in games.items():
            for faction in filter(None, (game.faction(each.key) for each in game.playable)):
                units = [{"entry": option.key} for option in faction.root.choices()]
                forces = [
                    {"entry": kind.key, "faction": faction.key, "selections": units[:15]}
                    for kind in faction.root.forces[:1]
                ]
                roster = {"game": f"corpus-{folder}", "forces": forces}
                _ask(connection, "/api/v1/check/?defaults=true", roster)
                factions += 1
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        statuses = [Path(f"/proc/{child}/status").read_text() for child in children]
    peaks = [int(size) for status in statuses for size in re.findall(r"VmHWM:\s*(\d+)", status)]
    detail = f"{factions} factions of {len(games)} games"
    yield Result("A server that has used every faction", max(peaks) / 1024, 400, "MB", detail)
