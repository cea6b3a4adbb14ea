import math
from argparse import ArgumentParser
from typing import Any

from armybuilder.jobs.supervisor import exit_when_input_ends
from armybuilder.jobs.worker import run_worker
from armybuilder.management.base import SiteCommand
from armybuilder.operations.jobs import queue_upkeep
from armybuilder.operations.memory import limit_loaded_game_data

# A worker that has worked this hard may hold 200 MB for good, so `serve` replaces it.
MAX_ATTACHED_CPU_SECONDS = 3


class Command(SiteCommand):
    help = "Run background jobs, and remove expired data. `serve` does this for you."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--attached", action="store_true", help="End when input does.")

    def prepare(self, *, attached: bool = False, **options: Any) -> None:
        if attached:  # `serve` has prepared the site.
            exit_when_input_ends()
        else:
            super().prepare()
            queue_upkeep()

    def run(self, attached: bool, **options: Any) -> None:
        limit_loaded_game_data()
        run_worker(MAX_ATTACHED_CPU_SECONDS if attached else math.inf)
