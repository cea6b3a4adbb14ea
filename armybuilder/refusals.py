"""Turn a refusal into a response, so that no view has to."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from rules.errors import Refusal

_STATUSES = {"not_found": 404, "stale_edit": 409, "busy": 409, "forbidden": 403}


def status_of(refusal: Refusal) -> int:
    return _STATUSES.get(refusal.code, 400)


def error_json(refusal: Refusal) -> dict[str, Any]:
    return {"error": {"code": refusal.code, "message": refusal.message}}


class RefusalMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Refusal):
            return render(request, "refusal.html", {"refusal": error}, status=status_of(error))
        return None
