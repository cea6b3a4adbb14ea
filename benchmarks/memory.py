"""The memory of a whole site: `serve`, its web and job workers, and typst, taken together."""

import html
import http.client
import json
import os
import random
import re
import threading
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlencode

from armybuilder.accounts.models import User
from armybuilder.accounts.tokens import create_token
from benchmarks.measuring import BIGGEST, GAMES, Result
from benchmarks.processes import ensure_imported, run_server
from rules.engine.model import FactionData, GameData
from rules.models import Game
from tests.sites import children_of
from units.services.releases import load_release

GOAL = 600
MINUTES = float(os.environ.get("BENCHMARK_MINUTES", "5"))
_DETAIL_LINK = re.compile(r'href="(/games/[^/"]+/(?:rules|units)/[^"#]+)')


def _read_process(pid: int, file: str) -> str:
    with suppress(OSError):  # It has just ended.
        return Path(f"/proc/{pid}/{file}").read_text()
    return ""


def _read_megabytes(pid: int) -> list[float]:
    """Return the memory of `serve`, its workers and theirs. Shared pages are divided among them."""
    processes = [pid]
    with suppress(OSError):  # A thread has just ended.
        for worker in children_of(pid):
            # Until a child has started its own program, it reports the worker's memory as its own.
            command = _read_process(worker, "cmdline")
            started = [c for c in children_of(worker) if _read_process(c, "cmdline") != command]
            processes += [worker, *started]
    sizes = (re.search(r"\nPss:\s*(\d+)", _read_process(p, "smaps_rollup")) for p in processes)
    return [int(size[1]) / 1024 for size in sizes if size]


@contextmanager
def _watch(pid: int) -> Iterator[list[list[float]]]:
    samples, ended = [_read_megabytes(pid)], threading.Event()

    def sample() -> None:
        while not ended.wait(0.2):
            samples.append(_read_megabytes(pid))

    threading.Thread(target=sample, daemon=True).start()
    try:
        yield samples
    finally:
        ended.set()


def _describe(samples: list[list[float]]) -> str:
    parts = " + ".join(f"{size:.0f}" for size in max(samples, key=sum))
    return f"{parts} MB by process; {sum(samples[-1]):.0f} MB at the end"


class Player:
    """A guest, whose lists are made through the pages, or a program with a token."""

    def __init__(self, port: int, token: str = "") -> None:
        self.port, self.statuses = port, Counter()
        self.headers = {
            "Cookie": f"guest={'g' * 43}; csrftoken={'c' * 32}",
            "X-CSRFToken": "c" * 32,
        }
        self.headers |= {"Authorization": f"Bearer {token}"} if token else {}

    def ask(self, path: str, body: str | None = None, kind: str = "application/json") -> tuple:
        connection = http.client.HTTPConnection("127.0.0.1", self.port)
        headers = self.headers | {"Content-Type": kind}
        connection.request("GET" if body is None else "POST", path, body, headers)
        response = connection.getresponse()
        self.statuses[response.status] += 1
        if response.status >= 400:
            print(response.status, path)
        return response, response.read()

    def open_list(self, roster: dict) -> str:
        part = 'Content-Disposition: form-data; name="file"; filename="list.json"'
        body = f"--b\r\n{part}\r\n\r\n{json.dumps(roster)}\r\n--b--\r\n"
        response, _ = self.ask("/lists/open/", body, "multipart/form-data; boundary=b")
        return response.headers.get("Location", "")


def _factions(game: GameData) -> list[str]:
    return [heading.key for heading in game.playable]


def _draw_roster(slug: str, faction: FactionData, units: int, dice: random.Random) -> dict:
    offered = [{"entry": option.key} for option in faction.root.choices()]
    chosen = dice.sample(offered, min(units, len(offered)))
    force = {"faction": faction.key, "selections": chosen}
    return {"game": slug, "forces": [force | {"entry": f.key} for f in faction.root.forces[:1]]}


def measure_pdfs() -> Iterator[Result]:
    game, dice = ensure_imported(BIGGEST), random.Random(0)
    factions = sorted(
        map(game.faction, _factions(game)), key=lambda f: -len(list(f.root.choices()))
    )
    sizes = [*((f, 15) for f in dice.sample(factions, 12)), *((f, 150) for f in factions[:5])]
    rosters = [_draw_roster(f"corpus-{BIGGEST}", *size, dice) for size in sizes]
    with run_server() as (port, pid), _watch(pid) as samples, ThreadPoolExecutor(4) as pool:
        player, route = Player(port), "/api/v1/export/?to=pdf&form=full&defaults=true"
        list(pool.map(lambda roster: player.ask(route, json.dumps(roster)), rosters))
    detail = f"{_describe(samples)}; statuses {dict(player.statuses)}"
    work = "Twelve full PDFs of 15 units and five of 150, four at a time"
    yield Result(work, max(map(sum, samples)), GOAL, "MB", detail)


def _visit(player: Player, slug: str, roster: dict, dice: random.Random) -> None:
    """Do what a player does with one list, and some of what few players do."""
    _, made = player.ask("/api/v1/lists/?defaults=true", json.dumps(roster))
    if not (roster := json.loads(made).get("roster")) or not (army := player.open_list(roster)):
        return
    for version in range(1, 4):
        edit = json.dumps([{"action": "describe", "name": f"Take {version}"}])
        form = urlencode({"version": version, "edit": edit})
        player.ask(army, form, "application/x-www-form-urlencoded")
    pickers = [f"{army}add/{force['id']}/" for force in roster["forces"]]
    usual = [army, *pickers, *(f"{picker}offers/" for picker in pickers), f"{army}fixes/"]
    rare = [f"{army}{page}" for page in ("play/", "print/", "list.pdf?form=full", "history/")]
    rare += [f"{army}{page}" for page in ("repair/", "matchups/", "card.png")]
    rare += [f"/games/{slug}/{page}" for page in ("", "rules/", "units/")] + ["/", "/lists/"]
    for path in (*usual, *dice.sample(rare, 4)):
        _, page = player.ask(path)
        details = _DETAIL_LINK.findall(page.decode(errors="replace"))
        if details and path in rare:
            player.ask(html.unescape(dice.choice(details)))
    _, text = player.ask(f"{army}list.txt")
    player.ask("/api/v1/check/", json.dumps({"game": slug, "text": text.decode()}))


def measure_mixed_use() -> Iterator[Result]:
    """Four players make lists for random factions of 30 games, half of the time for the largest."""
    folders = [path.name for path in GAMES.iterdir()]
    for folder in sorted(folders, key=lambda name: ("@" in name, name)):
        if Game.objects.count() < 30:
            ensure_imported(folder)
    games = {game.slug: load_release(game.current.release_id) for game in Game.objects.all()}
    token = create_token(User.objects.get_or_create(username="mixed")[0], "Benchmark")

    def play(seed: int) -> None:
        dice = random.Random(seed)
        while time.monotonic() < end:
            slug = dice.choice([f"corpus-{BIGGEST}", dice.choice(list(games))])
            faction = games[slug].faction(dice.choice(_factions(games[slug])))
            _visit(player, slug, _draw_roster(slug, faction, 15, dice), dice)
            visited.append(slug)

    with run_server() as (port, pid), _watch(pid) as samples, ThreadPoolExecutor(4) as pool:
        player, visited, end = Player(port, token), [], time.monotonic() + 60 * MINUTES
        list(pool.map(play, range(4)))
    detail = f"{_describe(samples)}; {len(visited)} lists of {len(set(visited))} games"
    work = f"{MINUTES:g} minutes of mixed use with {len(games)} games"
    yield Result(work, max(map(sum, samples)), GOAL, "MB", f"{detail}; {dict(player.statuses)}")
