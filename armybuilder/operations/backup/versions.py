"""Which version's tables a backup holds, and a scratch database in which to bring old ones on."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.state import StateApps
from django.db.utils import ConnectionHandler


def latest_migrations() -> list[str]:
    return sorted(map(".".join, MigrationLoader(None).graph.leaf_nodes()))


def known_migrations() -> set[str]:
    return set(map(".".join, MigrationLoader(None).disk_migrations))


def migrate_to(migrations: Sequence[str]) -> StateApps:
    """Make an empty database's tables as they once were, and give the models of that time."""
    targets = [(app, name) for app, _dot, name in (each.partition(".") for each in migrations)]
    return MigrationExecutor(connection).migrate(targets).apps


def migrate_to_latest() -> None:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


@contextmanager
def scratch_database(file: Path) -> Iterator[None]:
    """It stands in as this thread's default, since a data migration need not name its database."""
    own = connections[DEFAULT_DB_ALIAS]
    scratch = {DEFAULT_DB_ALIAS: {"ENGINE": "django.db.backends.sqlite3", "NAME": file}}
    connections[DEFAULT_DB_ALIAS] = ConnectionHandler(scratch)[DEFAULT_DB_ALIAS]
    try:
        yield
    finally:
        connection.close()
        connections[DEFAULT_DB_ALIAS] = own
        ContentType.objects.clear_cache()
