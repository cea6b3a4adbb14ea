"""A whole site in one zip: a manifest, and for each table a file with one JSON row on a line."""

import json
import tempfile
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.contrib.auth.models import Permission
from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, OperationalError, connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone
from psycopg.errors import DeadlockDetected

from armybuilder.operations.tables import Table, all_tables, columns_of, read_rows, write_rows
from rules.errors import Refusal

FORMAT = 1
MANIFEST = "manifest.json"
# Django numbers these rows as it migrates, and running servers remember the numbers. So they stay,
# and what points at them is renumbered.
_MATCHED_BY: dict[Table, tuple[str, str]] = {
    ContentType: ("app_label", "model"),
    Permission: ("content_type_id", "codename"),
}
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError),
    *(KeyError, TypeError, ValueError, ValidationError, DataError, IntegrityError),
)
Numbers = dict[Any, dict[int, int]]


def _schema() -> dict[str, Any]:
    return {
        "migrations": sorted(map(".".join, MigrationLoader(None).graph.leaf_nodes())),
        "columns": {t._meta.label: [c.attname for c in columns_of(t)] for t in all_tables()},
    }


def back_up(path: Path) -> int:
    """Says how many rows it wrote. The file appears whole or not at all, for its owner only."""
    try:
        if path.is_file() and path.stat().st_size and not zipfile.is_zipfile(path):
            raise Refusal("cannot_write", "This file is not a backup, so it is kept.", str(path))
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            unfinished = Path(folder, "backup")
            unfinished.touch(mode=0o600)
            with zipfile.ZipFile(unfinished, "w", zipfile.ZIP_DEFLATED) as archive:
                with _one_moment():
                    rows = {table._meta.label: _save(archive, table) for table in all_tables()}
                manifest = {"format": FORMAT, "made": timezone.now().isoformat(), "rows": rows}
                archive.writestr(MANIFEST, json.dumps(manifest | _schema(), indent=1))
            unfinished.replace(path)
    except OSError as error:
        raise Refusal("cannot_write", f"{error.strerror}.", str(path)) from None
    return sum(rows.values())


@contextmanager
def _one_moment() -> Iterator[None]:
    """Every table is read as it stood at the start, and no writer waits."""
    if connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("BEGIN DEFERRED")  # `atomic` would take the one write lock.
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def _save(archive: zipfile.ZipFile, table: Table) -> int:
    count = 0
    with archive.open(f"{table._meta.label}.jsonl", "w", force_zip64=True) as file:
        for row in read_rows(table):
            file.write(json.dumps(row, separators=(",", ":")).encode() + b"\n")
            count += 1
    return count


def restore(path: Path) -> int:
    """Replace every row in one transaction. Readers see the old site until it commits."""
    try:
        with zipfile.ZipFile(path) as archive:
            manifest = json.loads(archive.read(MANIFEST))
            _check_version(manifest)
            with transaction.atomic():
                return _replace_rows(archive, manifest["rows"])
    except OSError as error:
        raise Refusal("unreadable", f"{error.strerror}.", str(path)) from None
    except _DAMAGE as error:
        reason = str(error).partition("\n")[0]
        message = f"This is not a sound backup ({reason}). Nothing was changed."
        raise Refusal("unreadable", message, str(path)) from None


def _check_version(manifest: dict[str, Any]) -> None:
    if manifest["format"] != FORMAT or any(manifest[k] != v for k, v in _schema().items()):
        raise Refusal(
            "other_version",
            "Another version of Army Builder made this backup. Restore it with that version, "
            "then upgrade. Nothing was changed.",
        )


def _replace_rows(archive: zipfile.ZipFile, expected: dict[str, int]) -> int:
    tables = [table for table in all_tables() if table not in _MATCHED_BY]
    names = [connection.ops.quote_name(table._meta.db_table) for table in tables]
    numbers: Numbers = {}
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            _hold_back_writers(names)
        for name in names:
            cursor.execute(f"DELETE FROM {name}")
        for table in _MATCHED_BY:
            numbers[table] = _match(table, _load(archive, table, numbers))
        for table in tables:
            if write_rows(table, _load(archive, table, numbers)) != expected[table._meta.label]:
                raise ValueError(f"{table._meta.label} has the wrong number of rows")
        for statement in connection.ops.sequence_reset_sql(no_style(), tables):
            cursor.execute(statement)
    connection.check_constraints()
    return sum(expected.values())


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


def _load(archive: zipfile.ZipFile, table: Table, numbers: Numbers) -> Iterator[list[Any]]:
    renumbered = [numbers.get(column.related_model) for column in columns_of(table)]
    with archive.open(f"{table._meta.label}.jsonl") as file:
        for line in file:
            pairs = zip(renumbered, json.loads(line), strict=True)
            yield [value if new is None or value is None else new[value] for new, value in pairs]


def _match(table: Table, rows: Iterable[list[Any]]) -> dict[int, int]:
    numbers = {}
    for row in rows:
        values = dict(zip((column.attname for column in columns_of(table)), row, strict=True))
        number, key = values.pop("id"), {name: values.pop(name) for name in _MATCHED_BY[table]}
        numbers[number] = table._base_manager.get_or_create(**key, defaults=values)[0].pk
    return numbers
