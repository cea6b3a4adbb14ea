"""Migrate the site, or an old backup in a scratch database."""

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
    """Return each app's last migration, as `app.name`."""
    return sorted(map(".".join, MigrationLoader(None).graph.leaf_nodes()))


def known_migrations() -> set[str]:
    return set(map(".".join, MigrationLoader(None).disk_migrations))


def migrate_to(migrations: Sequence[str]) -> StateApps:
    """Migrate an empty database as far as `migrations`, and return the models of that time."""
    targets = [(app, name) for app, _dot, name in (each.partition(".") for each in migrations)]
    state = MigrationExecutor(connection).migrate(targets)
    state.clear_delayed_apps_cache()  # Or a model may refer to an outdated class of another.
    return state.apps


def migrate_to_latest() -> None:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


@contextmanager
def scratch_database(file: Path) -> Iterator[None]:
    """Make an SQLite file this thread's default database, which is what data migrations use."""
    own = connections[DEFAULT_DB_ALIAS]
    scratch = {DEFAULT_DB_ALIAS: {"ENGINE": "django.db.backends.sqlite3", "NAME": file}}
    connections[DEFAULT_DB_ALIAS] = ConnectionHandler(scratch)[DEFAULT_DB_ALIAS]
    try:
        yield
    finally:
        connection.close()
        connections[DEFAULT_DB_ALIAS] = own
        ContentType.objects.clear_cache()
