from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from armybuilder.accounts.models import User
from armybuilder.common.locks import hold_lock
from armybuilder.lists.models import ArmyList
from armybuilder.management.base import SiteCommand, prepare_site
from armybuilder.operations.backup.restore import restore
from rules.errors import Refusal
from rules.models import Game


class Command(SiteCommand):
    help = "Make the site what a backup holds. The site can stay up."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="A zip that `backup` wrote.")
        parser.add_argument("--replace", action="store_true", help="Discard what the site holds.")

    def run(self, file: Path, replace: bool, **options: Any) -> None:
        own_data = (User.objects.all(), ArmyList.objects.all(), Game.objects.filter(built_in=False))
        if not replace and any(rows.exists() for rows in own_data):
            message = "This site has accounts, lists or games of its own. --replace discards them."
            raise Refusal("not_empty", message)
        with hold_lock("prepare"):
            rows = restore(file)
        prepare_site()  # An older backup holds older built-in games.
        self.stdout.write(f"Restored {rows:,} rows from {file}.")
