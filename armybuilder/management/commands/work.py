import os
import threading
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import call_command
from filelock import FileLock

from armybuilder.management.base import SiteCommand
from armybuilder.publishing import jobs


class Command(SiteCommand):
    help = "Run background tasks. `serve` does this for you."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--attached", action="store_true", help="End when input does.")

    def prepare(self, *, attached: bool = False, **options: Any) -> None:
        if attached:  # `serve` has prepared the site.
            threading.Thread(target=_end_with_input, daemon=True).start()
        else:
            super().prepare()

    def run(self, **options: Any) -> None:
        # A home has one worker at a time, so whatever it left running is not.
        with FileLock(settings.HOME / "worker.lock"):
            jobs.give_up(worker=jobs.worker_name())
            jobs.drop_unanswered()
            call_command("db_worker", reload=False, startup_delay=False, verbosity=0)


def _end_with_input() -> None:
    os.read(0, 1)
    os._exit(0)  # The database rolls back whatever was half done.
