from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from armybuilder.management.base import SiteCommand
from armybuilder.operations.backup.save import back_up


class Command(SiteCommand):
    help = "Write the whole site to one file. The site can stay up."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="The zip to write.")

    def run(self, file: Path, **options: Any) -> None:
        self.stdout.write(f"Wrote {back_up(file):,} rows to {file}.")
