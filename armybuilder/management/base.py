"""The base of our commands, which prepares the site and reports refusals."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import OperationalError
from tqdm import tqdm

from armybuilder.common.locks import hold_lock
from armybuilder.operations.backup.versions import migrate_to_latest
from rules.errors import Refusal
from units.formats.games import Progress
from units.services.built_in import load_built_in_games


def prepare_site() -> None:
    """Migrate, and load the built-in games. Commands that start together take turns."""
    with hold_lock("prepare"):
        migrate_to_latest()
        load_built_in_games()


@contextmanager
def progress_bars(verbosity: int) -> Iterator[Progress[Any]]:
    """Yield a Progress that draws bars on a terminal. Each bar's line ends, even after an error."""
    with ExitStack() as bars:

        def show(items: Sequence[Any], label: str) -> Iterable[Any]:
            if not (verbosity and items and sys.stderr and sys.stderr.isatty()):
                return items
            return bars.enter_context(tqdm(items, label, unit="file"))

        yield show


class SiteCommand(BaseCommand):
    """A command that prepares the site first. A refusal becomes a message and exit status 2."""

    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            self.prepare(**options)
            self.run(**options)
        except Refusal as refusal:
            raise CommandError(refusal.message, returncode=2) from None
        except OperationalError as error:
            raise CommandError(f"The database cannot be used: {error}", returncode=2) from None

    def prepare(self, **options: Any) -> None:
        prepare_site()

    def run(self, *args: Any, **options: Any) -> None:
        raise NotImplementedError
