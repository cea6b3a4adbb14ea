"""Answer when the site cannot do what was asked: with a page, or with JSON for the API."""

import errno
import logging
import math
import sqlite3

from django.core.exceptions import DisallowedHost
from django.db import IntegrityError, InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from django.views import defaults
from psycopg.errors import DiskFull, ForeignKeyViolation

from armybuilder.common.errors import error_json, render_refusal, status_of
from armybuilder.common.ratelimit import RateLimited
from armybuilder.common.turns import TooBusy
from rules.errors import Refusal

DATABASE_ERRORS = (OperationalError, InterfaceError, TooBusy)
logger = logging.getLogger(__name__)


def _is_api_request(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def _error_response(code: str, message: str, status: int) -> JsonResponse:
    return JsonResponse(error_json(Refusal(code, message)), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        host = request.headers.get("Host", "")[:100]
        logger.error("The host %a is in neither ARMYBUILDER_URL nor ARMYBUILDER_HOSTS.", host)
    if _is_api_request(request):
        message = _("The request is malformed, or names a host that this site does not answer to.")
        return _error_response("invalid_request", message, 400)
    return defaults.bad_request(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    if _is_api_request(request):
        return _error_response("server_error", _("Something went wrong. The fault is ours."), 500)
    return defaults.server_error(request)


def is_disk_full(error: BaseException) -> bool:
    """Tell whether a write to the database, or to a file, failed for lack of room."""
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    return isinstance(error.__cause__, DiskFull) or _sqlite_code_of(error) == sqlite3.SQLITE_FULL


def _sqlite_code_of(error: BaseException) -> int | None:
    return getattr(error.__cause__, "sqlite_errorcode", None)


def _explain_unavailable(error: Exception) -> str:
    if is_disk_full(error):
        return _("The site's disk is full, so nothing was saved. Tell whoever runs the site.")
    if isinstance(error, TooBusy) or _sqlite_code_of(error) == sqlite3.SQLITE_BUSY:
        return _("The site is busy. Try again in a few seconds.")
    return _("The site cannot reach its database. Try again in a few seconds.")


def _unavailable_response(request: HttpRequest, message: str) -> HttpResponse:
    if _is_api_request(request):
        response: HttpResponse = _error_response("unavailable", message, 503)
    else:
        # Without the request, since even its user comes from the database.
        response = HttpResponse(render_to_string("503.html", {"reason": message}), status=503)
    response["Retry-After"] = "5"
    response["Cache-Control"] = "no-store"
    return response


def _throttled_response(request: HttpRequest, seconds: int) -> HttpResponse:
    if _is_api_request(request):
        message = _("There have been too many requests. Try again in %(seconds)d s.")
        response: HttpResponse = _error_response("throttled", message % {"seconds": seconds}, 429)
    else:
        response = render(request, "429.html", {"minutes": math.ceil(seconds / 60)}, status=429)
    response["Retry-After"] = str(seconds)
    return response


def _is_foreign_key_violation(error: Exception) -> bool:
    """Tell whether a write named a row that a restore or a deletion had just removed."""
    return isinstance(error, IntegrityError) and (
        isinstance(error.__cause__, ForeignKeyViolation)
        or _sqlite_code_of(error) == sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY
    )


def _conflict_response(request: HttpRequest) -> HttpResponse:
    message = _("Something that this needs has just been removed, so nothing was saved.")
    refusal = Refusal("busy", message)
    if _is_api_request(request):
        return JsonResponse(error_json(refusal), status=status_of(refusal))
    return render_refusal(request, refusal)


class FaultMiddleware(MiddlewareMixin):
    """Turn rate limits, database errors and a full disk into 429, 503 and 409 responses."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, RateLimited):
            return _throttled_response(request, error.seconds)
        if isinstance(error, DATABASE_ERRORS) or is_disk_full(error):
            logger.error("A request could not be served: %r", error, extra={"request": request})
            return _unavailable_response(request, _explain_unavailable(error))
        if _is_foreign_key_violation(error):
            logger.error("A write named a row that is gone: %s", error, extra={"request": request})
            return _conflict_response(request)
        return None
