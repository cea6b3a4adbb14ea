"""Who a list belongs to: an account, or a guest known by a cookie."""

import hashlib
import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from django.conf import settings
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from armybuilder.accounts.models import User, Visit
from armybuilder.common.turns import write_if_free

GUEST_COOKIE = "guest"
VISIT_COOKIE = "visited"  # The day last recorded, which saves a write on every later page.
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
_IN_USE = "armybuilder.guest"


@dataclass(frozen=True, slots=True)
class Owner:
    user: User | None = None
    guest: str = ""  # A hash of the cookie, so that the database alone opens no list.

    @property
    def owns(self) -> Q:
        """A query filter for the rows that belong to this owner."""
        return Q(user=self.user) if self.user else Q(user=None, guest=self.guest)


def owner_of(request: HttpRequest) -> Owner:
    if isinstance(request.user, User):
        return Owner(user=request.user)
    return Owner(guest=guest_of(request))


def guest_of(request: HttpRequest) -> str:
    """Return the request's guest id, making a new guest if it has no valid cookie."""
    token = request.COOKIES.get(GUEST_COOKIE, "")
    token = request.META.setdefault(
        _IN_USE, token if _TOKEN.fullmatch(token) else secrets.token_urlsafe(32)
    )
    return _hash_token(token)


def returning_guest_of(request: HttpRequest) -> str:
    """Return the id of the guest whose cookie came with the request, or "" if none did."""
    token = request.COOKIES.get(GUEST_COOKIE, "")
    return _hash_token(token) if _TOKEN.fullmatch(token) else ""


def _hash_token(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class GuestMiddleware:
    """Set the guest's cookie, for another year, on each page that asked who the guest is."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        # A form posted from another site comes without the cookie, and must not replace it.
        sent = request.method == "GET" or GUEST_COOKIE in request.COOKIES
        if _IN_USE in request.META and (sent or response.status_code < 400):
            _set_cookie(response, GUEST_COOKIE, request.META[_IN_USE])
            _record_visit(request, response)
        return response


def _record_visit(request: HttpRequest, response: HttpResponse) -> None:
    """Record that a returning guest came today, which keeps their lists from expiring.

    A first visit needs no record, because any list that it makes carries the date.
    """
    today = timezone.localdate()
    if request.COOKIES.get(VISIT_COOKIE) == today.isoformat():
        return
    guest = returning_guest_of(request)
    record = partial(Visit.objects.update_or_create, guest=guest, defaults={"day": today})
    if not guest or write_if_free(record):  # Or else the next page tries again.
        _set_cookie(response, VISIT_COOKIE, today.isoformat())


def _set_cookie(response: HttpResponse, name: str, value: str) -> None:
    response.set_cookie(
        name,
        value,
        max_age=timedelta(days=max(365, settings.GUEST_DAYS)),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def user_of(request: HttpRequest) -> User:
    """Return the user of a view that requires signing in."""
    assert isinstance(request.user, User)
    return request.user
