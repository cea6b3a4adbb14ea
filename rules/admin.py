"""Base classes for the admin's game data pages, which show maintainers only their own games."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from rules.models import maintained_games


def is_maintainer(request: HttpRequest) -> bool:
    """Return whether the user maintains any game. The answer is cached on the request."""
    if "armybuilder.maintainer" not in request.META:
        maintains = request.user.is_superuser or maintained_games(request.user).exists()
        request.META["armybuilder.maintainer"] = maintains
    return bool(request.META["armybuilder.maintainer"])


class MaintainerPermissions:
    """Grants every permission to any maintainer. `get_queryset` is what keeps games apart."""

    def has_module_permission(self, request: HttpRequest) -> bool:
        return is_maintainer(request)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return is_maintainer(request)

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return is_maintainer(request)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return is_maintainer(request)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return is_maintainer(request)


class SearchableAdmin(admin.ModelAdmin[Any]):
    """An admin whose search ignores case and accents."""

    def get_search_fields(self, request: HttpRequest) -> list[str]:
        return [f"{field}__mentions" for field in super().get_search_fields(request)]


class MaintainedAdmin(MaintainerPermissions, SearchableAdmin):
    """An admin whose views find only the rows of the user's games."""

    game_path = "game"  # The lookup from a row to its game.
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        own = {f"{self.game_path}__in": maintained_games(request.user)}
        return super().get_queryset(request).filter(**own)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        for row in queryset:  # One by one, so that each marks its catalogue as edited.
            self.delete_model(request, row)


class GameFilter(admin.SimpleListFilter):
    title, parameter_name = _("game"), "game"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        self.game_path = model_admin.game_path
        return list(maintained_games(request.user).values_list("slug", "name"))

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        slug = self.value()
        return queryset.filter(**{f"{self.game_path}__slug": slug}) if slug else queryset
