import sys
from argparse import ArgumentParser
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, TypeVar

from tqdm import tqdm

from armybuilder.management.base import SiteCommand, prepare_site
from units.formats.download import download
from units.formats.game_files import GameFile, files_at
from units.formats.games import SeveralSystems, SourceGame, read_game
from units.import_report import import_report
from units.importing import import_game

T = TypeVar("T")


class Command(SiteCommand):
    help = "Import a game and publish it. On an existing slug, update that game."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "source",
            help="A folder of BattleScribe or pack files, a .zip or .bsr, or its https address.",
        )
        parser.add_argument("--slug", default="", help="The default comes from the game's name.")
        parser.add_argument("--system", default="", help="Which game, if there are several.")

    def prepare(self, **options: Any) -> None:
        """Left until the game is read, so that a refusal waits for no migration."""

    def run(self, source: str, slug: str, system: str, verbosity: int, **options: Any) -> None:
        self.verbosity = verbosity
        source = str(source)
        files = download(source) if "://" in source else files_at(Path(source).expanduser())
        with ExitStack() as self.bars:  # A bar that an error cuts short still ends its line.
            game = self._read(files, system)
            prepare_site()
            imported = import_game(game, slug, self._progress)
        for line in import_report(game, imported, everything=verbosity > 1):
            self.stdout.write(line)

    def _read(self, files: list[GameFile], system: str) -> SourceGame:
        try:
            return read_game(files, system, self._progress)
        except SeveralSystems as several:
            if not (sys.stdin and sys.stdin.isatty()):
                raise
            keys = {str(n): found.key for n, found in enumerate(several.systems, start=1)}
            for number, found in zip(keys, several.systems, strict=True):
                self.stdout.write(f"{number}. {found.name}")
            self.stdout.write("Which game system? ", ending="")
            self.stdout.flush()
            answer = sys.stdin.readline().strip()
            return read_game(files, keys.get(answer, answer), self._progress)

    def _progress(self, items: Sequence[T], doing: str) -> Iterable[T]:
        if not (self.verbosity and items and sys.stderr and sys.stderr.isatty()):
            return items
        return self.bars.enter_context(tqdm(items, doing, unit="file"))
