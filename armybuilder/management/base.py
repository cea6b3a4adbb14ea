"""What every command of ours does first, and how each says no."""

from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor

from armybuilder.operations.locks import one_at_a_time
from rules.errors import Refusal
from units.built_in import load_built_in_games


def prepare_site() -> None:
    """Migrate, and load the built-in games. Commands that start together take turns."""
    with one_at_a_time("prepare"):
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
        load_built_in_games()


class SiteCommand(BaseCommand):
    """Works on an empty home. A refusal is a message and exit status 2."""

    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            prepare_site()
            self.run(**options)
        except Refusal as refusal:
            raise CommandError(refusal.message, returncode=2) from None
        except OperationalError as error:
            raise CommandError(f"The database cannot be used: {error}", returncode=2) from None

    def run(self, *args: Any, **options: Any) -> None:
        raise NotImplementedError
