"""Replace the site's data with a backup's, made by this version or any earlier one."""

import json
import tempfile
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, OperationalError, connection, transaction
from psycopg.errors import DeadlockDetected

from armybuilder.operations.backup import versions
from armybuilder.operations.backup.save import FORMAT, MANIFEST, back_up, member_of
from armybuilder.operations.backup.tables import Table, all_tables, columns_of, write_rows
from rules.errors import Refusal

# Django gives these rows ids as it migrates, and running servers cache the ids. So the rows stay,
# and the foreign keys that point at them are remapped.
_NATURAL_KEYS = {
    "contenttypes.ContentType": ("app_label", "model"),
    "auth.Permission": ("content_type_id", "codename"),
}
_DAMAGED_FILE_ERRORS = (
    *(zipfile.BadZipFile, zlib.error, EOFError),
    *(KeyError, TypeError, ValueError, ValidationError, DataError, IntegrityError),
)
BackupRow = dict[str, Any]
IdMaps = dict[Any, dict[int, int]]  # For each table, the site's id for each id in the backup.


def restore(path: Path) -> int:
    """Replace every row in one transaction, and return how many rows there are.

    Readers see the old site until the transaction commits.
    """
    try:
        return _restore(path)
    except OSError as error:
        raise Refusal("unreadable", f"{error.strerror}.", str(path)) from None
    except _DAMAGED_FILE_ERRORS as error:
        reason = str(error).partition("\n")[0]
        message = f"This is not a sound backup ({reason}). Nothing was changed."
        raise Refusal("unreadable", message, str(path)) from None


def _is_retired(label: str) -> bool:
    """Return whether a table or migration belongs to a removed app, whose rows are not needed."""
    return label.startswith("django_tasks_database.")


def _has_unknown_migrations(manifest: dict[str, Any]) -> bool:
    unknown = set(manifest["migrations"]) - versions.known_migrations()
    return not all(map(_is_retired, unknown))


class _Backup:
    """An open backup. Opening one that a newer version made raises Refusal."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.archive, manifest = archive, json.loads(archive.read(MANIFEST))
        if manifest["format"] > FORMAT or _has_unknown_migrations(manifest):
            message = (
                "A newer version of Army Builder made this backup. Install that version or a "
                "later one, then restore it. Nothing was changed."
            )
            raise Refusal("newer_version", message)
        self.migrations: list[str] = [m for m in manifest["migrations"] if not _is_retired(m)]
        self.columns: dict[str, list[str]] = manifest["columns"]
        self.counts: dict[str, int] = {
            label: count for label, count in manifest["rows"].items() if not _is_retired(label)
        }

    def read_rows(self, table: Table, id_maps: IdMaps) -> Iterator[BackupRow]:
        names, columns = self.columns[table._meta.label], columns_of(table)
        if set(names) != {column.attname for column in columns}:
            raise ValueError(f"{table._meta.label} has the wrong columns")
        remapped = [column for column in columns if column.related_model in id_maps]
        with self.archive.open(member_of(table)) as file:
            for line in file:
                row = dict(zip(names, json.loads(line), strict=True))
                for column in remapped:
                    if (old := row[column.attname]) is not None:
                        row[column.attname] = id_maps[column.related_model][old]
                yield row


def _restore(path: Path) -> int:
    """Load a backup. An older one is first migrated in a scratch database, and saved again."""
    with zipfile.ZipFile(path) as archive:
        backup = _Backup(archive)
        if backup.migrations == versions.latest_migrations():
            return _replace_rows(backup, all_tables())
        with tempfile.TemporaryDirectory(dir=settings.HOME) as folder:
            migrated = Path(folder, "migrated.zip")
            with versions.scratch_database(Path(folder, "scratch.sqlite3")):
                _replace_rows(backup, all_tables(versions.migrate_to(backup.migrations)))
                versions.migrate_to_latest()
                back_up(migrated)
            return _restore(migrated)


@transaction.atomic
def _replace_rows(backup: _Backup, tables: list[Table]) -> int:
    by_label = {table._meta.label: table for table in tables}
    if mismatched := by_label.keys() ^ backup.counts.keys():
        raise ValueError(f"{min(mismatched)} does not fit its migrations")
    matched = [by_label.pop(label) for label in _NATURAL_KEYS]
    names = [connection.ops.quote_name(table._meta.db_table) for table in by_label.values()]
    id_maps: IdMaps = {}
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            _lock_tables(names)
        for name in names:
            cursor.execute(f"DELETE FROM {name}")
        for table in matched:
            id_maps[table] = _map_ids(table, backup.read_rows(table, id_maps))
        for label, table in by_label.items():
            if write_rows(table, backup.read_rows(table, id_maps)) != backup.counts[label]:
                raise ValueError(f"{label} has the wrong number of rows")
            if connection.vendor == "postgresql":
                _advance_sequence(table)
    connection.check_constraints()
    return sum(backup.counts.values())


def _advance_sequence(table: Table) -> None:
    """Move a table's id sequence past its rows, but never back, as no rollback undoes that."""
    if key := table._meta.auto_field:
        name, column = map(connection.ops.quote_name, (table._meta.db_table, str(key.column)))
        with connection.cursor() as cursor:
            cursor.execute(
                f"SELECT setval(s, GREATEST(nextval(s), (SELECT max({column}) FROM {name})))"
                " FROM pg_get_serial_sequence(%s, %s) AS s",
                [name, key.column],
            )


def _lock_tables(names: list[str]) -> None:
    """Lock the tables against writers. Retry on deadlock: writers lock them in any order."""
    while True:
        try:
            with transaction.atomic(), connection.cursor() as cursor:
                cursor.execute(f"LOCK TABLE {', '.join(names)} IN EXCLUSIVE MODE")
            return
        except OperationalError as error:
            if not isinstance(error.__cause__, DeadlockDetected):
                raise


def _map_ids(table: Table, rows: Iterable[BackupRow]) -> dict[int, int]:
    """Find or create each row by its natural key. Return the site's id for each backup id."""
    ids = {}
    for row in rows:
        old_id, key = row.pop("id"), {n: row.pop(n) for n in _NATURAL_KEYS[table._meta.label]}
        ids[old_id] = table._base_manager.get_or_create(**key, defaults=row)[0].pk
    return ids
