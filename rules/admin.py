from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from rules.models import Book, Rule


class RowAdmin(admin.ModelAdmin[Any]):
    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        for row in queryset:  # One by one, so that each marks its catalogue as edited.
            row.delete()


@admin.register(Book, Rule)
class CatalogueItemAdmin(RowAdmin):
    list_display = ("name", "key", "game")
    list_filter = ("game",)
    search_fields = ("name", "key")
