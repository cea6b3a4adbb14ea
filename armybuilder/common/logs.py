"""Log requests by route and hide secrets. Many URLs here are secrets: they grant access."""

import logging
import time
from collections.abc import Callable
from urllib.parse import parse_qsl

from django.conf import settings
from django.http import HttpRequest, HttpResponse

HIDDEN = "[hidden]"
_SHORTEST_SECRET = 8  # Blanking anything shorter would shred ordinary words.
logger = logging.getLogger("armybuilder.requests")


def route_of(request: HttpRequest) -> str:
    return f"/{request.resolver_match.route}" if request.resolver_match else "(no route)"


def _find_secrets(request: HttpRequest) -> list[str]:
    parts = request.resolver_match.kwargs.values() if request.resolver_match else ()
    return [
        *map(str, parts),
        *(value for _name, value in parse_qsl(request.META.get("QUERY_STRING", ""))),
        *request.COOKIES.values(),
        request.headers.get("Authorization", "").rpartition(" ")[2],
        request.headers.get("Referer", ""),
    ]


class Formatter(logging.Formatter):
    """Hide secrets in the finished text, since an exception's message may quote anything."""

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        secrets = [
            settings.SECRET_KEY,
            settings.EMAIL_HOST_PASSWORD,
            settings.DATABASES["default"].get("PASSWORD") or "",
        ]
        request = getattr(record, "request", None)
        if isinstance(request, HttpRequest):
            if len(request.path) >= _SHORTEST_SECRET:
                # Django escapes the path before it logs it.
                for path in {request.path, request.path.encode("unicode_escape").decode()}:
                    text = text.replace(path, route_of(request))
            secrets += _find_secrets(request)
        for secret in sorted(secrets, key=len, reverse=True):
            if len(secret) >= _SHORTEST_SECRET:
                text = text.replace(secret, HIDDEN)
        return text


class RequestLogMiddleware:
    """Log each request's method, route, status and time."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        started = time.perf_counter()
        response = self.get_response(request)
        elapsed = 1000 * (time.perf_counter() - started)
        logger.info(
            "%s %s %d %.0f ms", request.method, route_of(request), response.status_code, elapsed
        )
        return response
