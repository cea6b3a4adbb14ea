"""Make the site what a backup holds, whichever version up to this one made it."""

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

# Django numbers these rows as it migrates, and running servers remember the numbers. So they stay,
# and what points at them is renumbered.
_MATCHED_BY = {
    "contenttypes.ContentType": ("app_label", "model"),
    "auth.Permission": ("content_type_id", "codename"),
}
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError),
    *(KeyError, TypeError, ValueError, ValidationError, DataError, IntegrityError),
)
Row = dict[str, Any]
Numbers = dict[Any, dict[int, int]]


def restore(path: Path) -> int:
    """Replace every row in one transaction. Readers see the old site until it commits."""
    try:
        return _restore(path)
    except OSError as error:
        raise Refusal("unreadable", f"{error.strerror}.", str(path)) from None
    except _DAMAGE as error:
        reason = str(error).partition("\n")[0]
        message = f"This is not a sound backup ({reason}). Nothing was changed."
        raise Refusal("unreadable", message, str(path)) from None


def _is_retired(label: str) -> bool:
    """Return whether a table or migration belongs to a removed app, whose rows are not needed."""
    return str(label).startswith("django_tasks_database.")


def _has_unknown_migrations(manifest: dict[str, Any]) -> bool:
    unknown = set(manifest["migrations"]) - versions.known_migrations()
    return not all(map(_is_retired, unknown))


class _Backup:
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

    def rows(self, table: Table, numbers: Numbers) -> Iterator[Row]:
        names, columns = self.columns[table._meta.label], columns_of(table)
        if set(names) != {column.attname for column in columns}:
            raise ValueError(f"{table._meta.label} has the wrong columns")
        renumbered = [column for column in columns if column.related_model in numbers]
        with self.archive.open(member_of(table)) as file:
            for line in file:
                row = dict(zip(names, json.loads(line), strict=True))
                for column in renumbered:
                    if (old := row[column.attname]) is not None:
                        row[column.attname] = numbers[column.related_model][old]
                yield row


def _restore(path: Path) -> int:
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
    if odd := by_label.keys() ^ backup.counts.keys():
        raise ValueError(f"{min(odd)} does not fit its migrations")
    matched = [by_label.pop(label) for label in _MATCHED_BY]
    names = [connection.ops.quote_name(table._meta.db_table) for table in by_label.values()]
    numbers: Numbers = {}
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            _hold_back_writers(names)
        for name in names:
            cursor.execute(f"DELETE FROM {name}")
        for table in matched:
            numbers[table] = _match(table, backup.rows(table, numbers))
        for label, table in by_label.items():
            if write_rows(table, backup.rows(table, numbers)) != backup.counts[label]:
                raise ValueError(f"{label} has the wrong number of rows")
            if connection.vendor == "postgresql":
                _number_past_rows(table)
    connection.check_constraints()
    return sum(backup.counts.values())


def _number_past_rows(table: Table) -> None:
    """A sequence only moves forward, since a rollback would not put it back."""
    if key := table._meta.auto_field:
        name, column = map(connection.ops.quote_name, (table._meta.db_table, str(key.column)))
        with connection.cursor() as cursor:
            cursor.execute(
                f"SELECT setval(s, GREATEST(nextval(s), (SELECT max({column}) FROM {name})))"
                " FROM pg_get_serial_sequence(%s, %s) AS s",
                [name, key.column],
            )


def _hold_back_writers(names: list[str]) -> None:
    """A writer may take the tables in another order. If PostgreSQL ends our turn, take another."""
    while True:
        try:
            with transaction.atomic(), connection.cursor() as cursor:
                cursor.execute(f"LOCK TABLE {', '.join(names)} IN EXCLUSIVE MODE")
            return
        except OperationalError as error:
            if not isinstance(error.__cause__, DeadlockDetected):
                raise


def _match(table: Table, rows: Iterable[Row]) -> dict[int, int]:
    numbers = {}
    for row in rows:
        number, key = row.pop("id"), {n: row.pop(n) for n in _MATCHED_BY[table._meta.label]}
        numbers[number] = table._base_manager.get_or_create(**key, defaults=row)[0].pk
    return numbers
