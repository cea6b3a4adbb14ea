from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from rules.models import Game
from units.models import Release
from units.releases import publish


@admin.register(Game)
class GameAdmin(admin.ModelAdmin[Game]):
    list_display = ("name", "slug", "built_in")
    search_fields = ("name",)
    actions = ("publish_drafts",)

    @admin.action(description=_("Publish the draft"), permissions=["change"])
    def publish_drafts(self, request: HttpRequest, games: QuerySet[Game]) -> None:
        for game in games:
            self.message_user(request, f"{game}: {publish(game)}")


@admin.register(Release)
class ReleaseAdmin(admin.ModelAdmin[Release]):
    list_display = ("id", "game", "created")
    list_filter = ("game",)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
