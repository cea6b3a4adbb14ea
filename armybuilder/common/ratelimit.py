"""Rate limits for pages that invite guessing, send mail or take long to make."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from armybuilder.common import counters
from armybuilder.common.addresses import client_address
from armybuilder.common.environment import Rate

View = Callable[..., HttpResponseBase]


class RateLimited(Exception):
    """A rate limit was passed. `FaultMiddleware` answers with 429."""

    def __init__(self, seconds: int) -> None:
        super().__init__(seconds)
        self.seconds = seconds


def throttle(subject: str, rate: Rate | None, hits: int = 1) -> None:
    """Count hits against a rate, and raise `RateLimited` if they pass it."""
    if rate and (seconds := counters.count(subject, rate, hits)):
        raise RateLimited(seconds)


def caller_of(request: HttpRequest) -> str:
    """Return whose allowance a request uses: its account's, or else its address's."""
    return str(request.user.pk) if request.user.is_authenticated else client_address(request)


def throttle_like_api(request: HttpRequest) -> None:
    """Count a page that is as costly as an API call against the caller's API rate."""
    throttle(f"api {caller_of(request)}", settings.API_RATE)


def throttle_typesetting(request: HttpRequest, lists: int = 1) -> None:
    """Count a PDF or picture of this many lists against the caller's rate."""
    throttle(f"pdf {caller_of(request)}", settings.PDF_RATE, lists)


def throttle_posts(view: View) -> View:
    """Limit how often one address posts to the account forms, all taken together."""

    @wraps(view)
    def counted(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if request.method not in ("GET", "HEAD"):
            throttle(f"form {client_address(request)}", settings.ACCOUNT_FORM_RATE)
        return view(request, *args, **kwargs)

    return counted
