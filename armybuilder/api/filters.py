"""Filters for the collections that are tables. Game data is filtered in its release, in memory."""

from datetime import UTC, datetime
from typing import Any

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db.models import Q, QuerySet
from django_filters import rest_framework as filters  # type: ignore[import-untyped]

from armybuilder.api.shapes import VERDICTS

BACKENDS = (filters.DjangoFilterBackend,)


def _since(field: str) -> Any:
    """The first and last years overflow when they are turned into UTC."""
    first, last = (datetime(year, 1, 1, tzinfo=UTC) for year in (2, 9999))
    storable = [MinValueValidator(first), MaxValueValidator(last)]

    def after(found: QuerySet[Any], _name: str, moment: datetime) -> QuerySet[Any]:
        # PostgreSQL takes no offset of 16 hours or more.
        return found.filter(**{f"{field}__gt": moment.astimezone(UTC)})

    return filters.IsoDateTimeFilter(field, method=after, validators=storable)


def _search(*fields: str) -> Any:
    def having(found: QuerySet[Any], _name: str, words: str) -> QuerySet[Any]:
        for word in words.split():
            found = found.filter(Q(*((f"{f}__icontains", word) for f in fields), _connector=Q.OR))
        return found

    return filters.CharFilter(method=having, max_length=200, help_text="Words that must all occur.")


class GameFilter(filters.FilterSet):  # type: ignore[misc]
    search = _search("name", "slug")


class ReleaseFilter(filters.FilterSet):  # type: ignore[misc]
    published_after = _since("created")


class ListFilter(filters.FilterSet):  # type: ignore[misc]
    search = _search("name", "factions", "game__name")
    game = filters.CharFilter("game__slug", help_text="A slug.")
    verdict = filters.ChoiceFilter(choices=[(verdict, verdict) for verdict in VERDICTS])
    updated_after = _since("updated")
    ordering = filters.OrderingFilter(fields=("name", "total", "created", "updated"))
