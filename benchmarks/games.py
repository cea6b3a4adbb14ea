"""What games cost while they are only listed, and what further releases of one cost in memory."""

import gc
import time
import tracemalloc
from collections.abc import Callable, Iterator
from statistics import median

from django.db import transaction
from django.test import Client
from msgspec.structs import replace

from benchmarks.measuring import BIGGEST, Result
from benchmarks.processes import ensure_imported
from rules.engine.editing import start_roster
from rules.engine.evaluation import evaluate
from rules.engine.model import Roster
from rules.models import Game
from units.models import Blob, CurrentRelease, Release
from units.services import releases

GAMES, RELEASES = 100, 10
FACTION = "Imperium - Adeptus Astartes - Space Marines"


def measure() -> Iterator[Result]:
    ensure_imported(BIGGEST)
    release = Game.objects.get(slug=f"corpus-{BIGGEST}").current.release
    with transaction.atomic():
        yield from _measure_listing(release)
        yield _measure_sharing(release)
        transaction.set_rollback(True)


def _cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def _kept_megabytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    gc.collect()
    kept = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return kept / 1e6


def _measure_listing(release: Release) -> Iterator[Result]:
    client = Client()

    def list_games() -> None:
        assert client.get("/api/v1/games/", {"page_size": GAMES}).json()["results"]

    list_games()
    for number in range(GAMES):
        game = Game.objects.create(slug=f"copy-{number}", name=f"Copy {number}")
        copy = Release.objects.create(pk=f"copy-{number}", game=game, manifest=release.manifest)
        CurrentRelease.objects.create(game=game, release=copy)
    first = _cpu_seconds(list_games)
    again = median(_cpu_seconds(list_games) for _ in range(5))
    yield Result("List 100 games", again * 1000, 50, "ms", f"CPU; {first * 1000:.0f} ms at first")
    releases.summarise_release.cache_clear()
    yield Result("Memory kept by listing 100 games", _kept_megabytes(list_games), 2, "MB")


def _measure_sharing(release: Release) -> Result:
    """Each further release has another game system, as one with house rules has."""
    system, *kept = release.manifest
    written = Blob.load(system["written"])
    frozen = (
        releases.freeze_catalogues([replace(written, note=str(number))], kept)
        for number in range(RELEASES)
    )
    ids = [releases.store_release(release.game, each, listed=False).pk for each in frozen]

    def check_on(*release_ids: str) -> None:
        for data in map(releases.load_release, release_ids):
            evaluate(data, start_roster(data, Roster(), data.find_factions(FACTION)[0].key))

    check_on(release.pk)
    megabytes = _kept_megabytes(lambda: check_on(*ids)) / RELEASES
    return Result("Memory for each further release in use", megabytes, 8, "MB")
