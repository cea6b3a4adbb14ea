"""The table behind rate limits on PostgreSQL."""

from django.db import models


class Counter(models.Model):
    """How often something has happened lately. Only `common.counters` touches it."""

    name = models.CharField(primary_key=True, max_length=64)
    hits = models.BigIntegerField()
    ends = models.BigIntegerField()  # In seconds since 1970.

    def __str__(self) -> str:
        return self.name
