"""Turn a refusal into a response, so that no view has to."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from rules.errors import Refusal

_STATUSES = {
    "forbidden": 403,
    "not_found": 404,
    "stale_edit": 409,
    "busy": 409,
    "precondition_required": 428,
}


def status_of(refusal: Refusal) -> int:
    return _STATUSES.get(refusal.code, 400)


def error_json(refusal: Refusal) -> dict[str, Any]:
    return {"error": {"code": refusal.code, "message": refusal.message}}


def render_refusal(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    return render(request, "refusal.html", {"refusal": refusal}, status=status_of(refusal))


class RefusalMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return render_refusal(request, error) if isinstance(error, Refusal) else None
