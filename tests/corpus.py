"""The real games and rosters in `../shared`. Where that folder is missing, their tests skip."""

import json
import os
import random
import shutil
import subprocess
from functools import cache, lru_cache
from pathlib import Path

import pytest

from rules.engine.model.game import GameData
from units.formats.game_files import find_game_files
from units.formats.games import read_game
from units.formats.rosters.roster_files import read_roster_file

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
CORPUS = SHARED / "corpus"
FULL = os.environ.get("ARMYBUILDER_FULL_TESTS") == "1"
SEED_VARIABLE = "ARMYBUILDER_TEST_SEED"


def head_commit():
    """Return the short id of the commit under test, or "" outside a git checkout."""
    if not ((ROOT / ".git").exists() and shutil.which("git")):
        return ""
    command = ["git", "-C", ROOT, "rev-parse", "--short=12", "HEAD"]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()


SEED = os.environ.get(SEED_VARIABLE) or head_commit() or "0"
os.environ[SEED_VARIABLE] = SEED  # xdist's workers inherit it, so they all collect the same tests.


def shared_path(*parts):
    path = SHARED.joinpath(*parts)
    if not path.exists():
        pytest.skip(f"{path} is missing", allow_module_level=True)
    return path


def game_path(name):
    """`name` is a folder in the corpus's `games`, with or without that prefix, or `whole/NAME`."""
    if name.startswith("whole/"):
        return shared_path("corpus", name)
    return shared_path("corpus", "games", name.removeprefix("games/"))


def game_names():
    return sorted(path.name for path in shared_path("corpus", "games").iterdir())


@cache
def manifest():
    return json.loads(shared_path("corpus", "manifest.json").read_text(encoding="utf-8"))


def rosters(match=None):
    """The manifest's records, those of one game together. `match` is exact or drifted."""
    records = (record for record in manifest()["rosters"] if match in (None, record["match"]))
    return sorted(records, key=lambda record: record["game"])


def roster_bytes(record):
    return (CORPUS / record["file"]).read_bytes()


@lru_cache(maxsize=4)
def _read(path):
    source = read_game(find_game_files(path))
    return source, GameData.of(source.compile_catalogues())


def source_game(name):
    return _read(game_path(name))[0]


def game_data(name):
    return _read(game_path(name))[1]


def whole_game(name):
    """Return a game of the corpus's `whole`. Reading one takes several seconds."""
    return game_data(f"whole/{name}")


def open_roster(record, game=None):
    return read_roster_file(roster_bytes(record)).match_to(game or game_data(record["game"]))


def sample(items, n):
    """Return `n` items drawn by `SEED`, in their order; all with ARMYBUILDER_FULL_TESTS=1."""
    items = list(items)
    if FULL or len(items) <= n:
        return items
    return [items[at] for at in sorted(random.Random(SEED).sample(range(len(items)), n))]
