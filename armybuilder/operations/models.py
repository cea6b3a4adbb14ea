"""Short-lived records, which no backup holds: rate limits on PostgreSQL, and forms just sent."""

from django.db import models


class Counter(models.Model):
    """How often something has happened lately. Only `common.counters` touches it."""

    name = models.CharField(primary_key=True, max_length=64)
    hits = models.BigIntegerField()
    ends = models.BigIntegerField()  # In seconds since 1970.

    def __str__(self) -> str:
        return self.name


class SentForm(models.Model):
    """A form that was posted lately, and its answer. Only `operations.repeats` touches it."""

    key = models.CharField(primary_key=True, max_length=64)  # A keyed hash of the whole post.
    is_answered = models.BooleanField(default=False)
    location = models.TextField(blank=True)  # Blank if the answer was a page, not a redirect.
    cookies = models.JSONField(default=list)
    expires = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key
