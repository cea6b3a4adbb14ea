"""Write a whole site to one zip: a manifest, and a JSON Lines file for each table."""

import json
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.db import connection, transaction
from django.utils import timezone

from armybuilder.operations.backup.tables import Table, all_tables, columns_of, read_rows
from armybuilder.operations.backup.versions import latest_migrations
from rules.errors import Refusal

FORMAT = 1
MANIFEST = "manifest.json"


def member_of(table: Table) -> str:
    """Return the name of a table's file in the zip."""
    return f"{table._meta.label}.jsonl"


def back_up(path: Path) -> int:
    """Write a backup, and return how many rows it holds.

    The file appears whole or not at all, and only its owner may read it.
    """
    try:
        if path.is_file() and path.stat().st_size and not zipfile.is_zipfile(path):
            raise Refusal("cannot_write", "This file is not a backup, so it is kept.", str(path))
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            unfinished = Path(folder, "backup")
            unfinished.touch(mode=0o600)
            with zipfile.ZipFile(unfinished, "w", zipfile.ZIP_DEFLATED) as archive:
                with _snapshot_transaction():
                    rows = {
                        table._meta.label: _save_table(archive, table) for table in all_tables()
                    }
                archive.writestr(MANIFEST, _build_manifest(rows))
            unfinished.replace(path)
    except OSError as error:
        raise Refusal("cannot_write", f"{error.strerror}.", str(path)) from None
    return sum(rows.values())


def _build_manifest(rows: dict[str, int]) -> str:
    manifest = {
        "format": FORMAT,
        "made": timezone.now().isoformat(),
        "migrations": latest_migrations(),
        "columns": {t._meta.label: [c.attname for c in columns_of(t)] for t in all_tables()},
        "rows": rows,
    }
    return json.dumps(manifest, indent=1)


@contextmanager
def _snapshot_transaction() -> Iterator[None]:
    """Read every table as it stood at the start, without making any writer wait."""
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


def _save_table(archive: zipfile.ZipFile, table: Table) -> int:
    count = 0
    with archive.open(member_of(table), "w", force_zip64=True) as file:
        for row in read_rows(table):
            file.write(json.dumps(row, separators=(",", ":")).encode() + b"\n")
            count += 1
    return count
