"""Locks that hold across all of a site's processes and machines."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import connection
from filelock import FileLock


@contextmanager
def hold_lock(name: str) -> Iterator[None]:
    """Hold the named lock, waiting for it if need be. It is released if its holder dies."""
    if connection.vendor != "postgresql":
        with FileLock(settings.HOME / f"{name}.lock"):
            yield
        return
    key = zlib.crc32(f"armybuilder {name}".encode())
    # A connection of its own, so that the work is free to close, or to break, the usual one.
    holder = connection.copy()
    try:
        with holder.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [key])
        yield
    finally:
        holder.close()
