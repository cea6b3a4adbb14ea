"""What a visitor gets when the site cannot answer: a page, or from the API the error form."""

import logging
import math
from collections.abc import Callable

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from armybuilder.operations.limits import TooMany
from armybuilder.refusals import error_json
from rules.errors import Refusal

DATABASE_AWAY = (OperationalError, InterfaceError)
logger = logging.getLogger(__name__)


def _from_program(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def _error(code: str, message: str, status: int) -> JsonResponse:
    return JsonResponse(error_json(Refusal(code, message)), status=status)


def unavailable(request: HttpRequest) -> HttpResponse:
    if _from_program(request):
        message = _("The database cannot be reached. Try again in a few seconds.")
        response: HttpResponse = _error("unavailable", message, 503)
    else:
        # Without the request, since even its user comes from the database.
        response = HttpResponse(render_to_string("503.html"), status=503)
    response["Retry-After"] = "5"
    response["Cache-Control"] = "no-store"
    return response


def _too_many(request: HttpRequest, seconds: int) -> HttpResponse:
    if _from_program(request):
        message = _("There have been too many requests. Try again in %d seconds.") % seconds
        response: HttpResponse = _error("throttled", message, 429)
    else:
        response = render(request, "429.html", {"minutes": math.ceil(seconds / 60)}, status=429)
    response["Retry-After"] = str(seconds)
    return response


class FaultMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if response.status_code == 500 and _from_program(request):
            return _error("server_error", _("Something went wrong. The fault is ours."), 500)
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, TooMany):
            return _too_many(request, error.seconds)
        if isinstance(error, DATABASE_AWAY):
            logger.error("The database cannot be used: %s", error, extra={"request": request})
            return unavailable(request)
        return None
