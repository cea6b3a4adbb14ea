"""Filters for the collections that come from the database. Game data is filtered in memory."""

from datetime import UTC, datetime
from typing import Any

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db.models import QuerySet
from django_filters import rest_framework as filters  # type: ignore[import-untyped]

from armybuilder.api.serializers.base import VERDICTS
from rules.search import filter_by_words

BACKENDS = (filters.DjangoFilterBackend,)


def _after_filter(field: str) -> Any:
    """Return a filter for the rows whose `field` is later than a given time."""
    # The first and last years overflow when they are turned into UTC.
    first, last = (datetime(year, 1, 1, tzinfo=UTC) for year in (2, 9999))
    validators = [MinValueValidator(first), MaxValueValidator(last)]

    def keep_later(rows: QuerySet[Any], _name: str, moment: datetime) -> QuerySet[Any]:
        # PostgreSQL takes no offset of 16 hours or more.
        return rows.filter(**{f"{field}__gt": moment.astimezone(UTC)})

    return filters.IsoDateTimeFilter(field, method=keep_later, validators=validators)


def _search_filter(*fields: str) -> Any:
    """Return a filter for the rows that have every given word in one of `fields`."""

    def keep_matches(rows: QuerySet[Any], _name: str, words: str) -> QuerySet[Any]:
        return filter_by_words(rows, words, fields)

    return filters.CharFilter(
        method=keep_matches, max_length=200, help_text="Words that must all occur."
    )


class GameFilter(filters.FilterSet):  # type: ignore[misc]
    search = _search_filter("name", "slug")


class ReleaseFilter(filters.FilterSet):  # type: ignore[misc]
    published_after = _after_filter("created")


class ListFilter(filters.FilterSet):  # type: ignore[misc]
    search = _search_filter("name", "factions", "game__name")
    game = filters.CharFilter("game__slug", help_text="A slug.")
    verdict = filters.ChoiceFilter(choices=[(verdict, verdict) for verdict in VERDICTS])
    updated_after = _after_filter("updated")
    ordering = filters.OrderingFilter(fields=("name", "total", "created", "updated"))
