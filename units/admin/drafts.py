from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from rules.admin import RowAdmin
from units.models import Cost, CostType, Entry, Faction, Limit, Profile, Reference, Unit, Upgrade


def _inline(row: Any, *names: str) -> Any:
    options = {"model": row, "fields": names, "extra": 0}
    return type(f"{row.__name__}Inline", (admin.TabularInline,), options)


@admin.register(Faction)
class FactionAdmin(RowAdmin):
    list_display = ("name", "game", "type")
    list_filter = ("game", "type")
    search_fields = ("name",)
    inlines = (_inline(CostType, "key", "name", "default_limit", "per_unit", "per_force"),)


@admin.register(Entry)
class EntryAdmin(RowAdmin):
    list_display = ("__str__", "type", "parent", "faction")
    list_filter = ("faction__game", "type")
    list_select_related = ("faction", "parent")
    search_fields = ("name", "key")
    autocomplete_fields = ("faction", "parent")
    inlines = (
        _inline(Cost, "type", "rating", "value", "sample"),
        _inline(Limit, "type", "value", "scope", "rule"),
        _inline(Profile, "name", "type_name", "logic", "sample"),
        _inline(Reference, "type", "target"),
    )


@admin.register(Unit)
class UnitAdmin(EntryAdmin):
    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).filter(type="unit")


@admin.register(Upgrade)
class UpgradeAdmin(EntryAdmin):
    list_filter = ("faction__game", "kind")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).filter(type="upgrade")
