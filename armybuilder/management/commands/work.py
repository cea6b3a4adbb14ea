from argparse import ArgumentParser
from typing import Any

from armybuilder.jobs.schedule import queue_now
from armybuilder.jobs.supervisor import exit_when_input_ends
from armybuilder.jobs.worker import run_worker
from armybuilder.management.base import SiteCommand
from armybuilder.operations.jobs import EXPIRY, RECOMPILE


class Command(SiteCommand):
    help = "Run background jobs, and remove expired data. `serve` does this for you."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--attached", action="store_true", help="End when input does.")

    def prepare(self, *, attached: bool = False, **options: Any) -> None:
        if attached:  # `serve` has prepared the site.
            exit_when_input_ends()
        else:
            super().prepare()

    def run(self, **options: Any) -> None:
        queue_now(EXPIRY)  # The settings that say how long things are kept may have changed.
        queue_now(RECOMPILE)  # So may the compiler.
        run_worker()
