"""A read-only list of jobs, in which administrators find the jobs that have no user."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from armybuilder.jobs.models import Job


@admin.register(Job)
class JobAdmin(admin.ModelAdmin[Job]):
    list_display = ("__str__", "state", "user", "game", "created")
    list_filter = ("state", "kind")
    list_select_related = ("user", "game")
    fields = ("kind", "state", "user", "game", "created", "worker", "retries", "error")

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.is_superuser

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
