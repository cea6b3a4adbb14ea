"""The base of our commands, which prepares the site and reports refusals."""

from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import OperationalError

from armybuilder.common.locks import hold_lock
from armybuilder.operations.backup.versions import migrate_to_latest
from rules.errors import Refusal
from units.services.built_in import load_built_in_games


def prepare_site() -> None:
    """Migrate, and load the built-in games. Commands that start together take turns."""
    with hold_lock("prepare"):
        migrate_to_latest()
        load_built_in_games()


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
