"""Convert any model's rows to JSON values and back, in the same form on every database."""

import base64
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

from django.apps import apps
from django.apps.registry import Apps
from django.db import connection, models

from armybuilder.operations.models import Counter, SentForm

Table = type[models.Model]
Column = models.Field[Any, Any]
_CHUNK_ROWS = 200


def all_tables(registry: Apps = apps) -> list[Table]:
    """Return the tables that a backup holds: all but those of short-lived records."""
    found = registry.get_models(include_auto_created=True)
    stored = [table for table in found if table._meta.managed and not table._meta.proxy]
    short_lived = (Counter._meta.label, SentForm._meta.label)
    return [table for table in stored if table._meta.label not in short_lived]


def columns_of(table: Table) -> list[Column]:
    return [field for field in table._meta.local_fields if field.concrete and not field.generated]


def read_rows(table: Table) -> Iterator[list[Any]]:
    columns = columns_of(table)
    found = table._base_manager.order_by("pk").values_list(*(c.attname for c in columns))
    for row in found.iterator(_CHUNK_ROWS):
        yield [_to_json(column, value) for column, value in zip(columns, row, strict=True)]


def _to_json(column: Column, value: Any) -> Any:
    if value is None or isinstance(column, models.JSONField):
        return value
    if isinstance(column, models.BinaryField):
        return base64.b64encode(value).decode()
    return value if isinstance(value, str | int | float) else str(value)


def write_rows(table: Table, rows: Iterable[Mapping[str, Any]]) -> int:
    """Insert rows, and return how many.

    This uses plain SQL: `save` and `bulk_create` would stamp today's date on `auto_now` fields.
    """
    columns, quote = columns_of(table), connection.ops.quote_name
    names = ", ".join(quote(str(column.column)) for column in columns)
    placeholders = ", ".join(["%s"] * len(columns))
    statement = f"INSERT INTO {quote(table._meta.db_table)} ({names}) VALUES ({placeholders})"
    values = ([_to_database(column, row[column.attname]) for column in columns] for row in rows)
    written = 0
    with connection.cursor() as cursor:
        while chunk := list(islice(values, _CHUNK_ROWS)):
            cursor.executemany(statement, chunk)
            written += len(chunk)
    return written


def _to_database(column: Column, value: Any) -> Any:
    if value is None and column.null:
        return None
    return column.get_db_prep_value(column.to_python(value), connection)
