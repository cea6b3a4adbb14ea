"""Who a list belongs to: an account, or a guest known by a cookie."""

import hashlib
import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.db.models import Q
from django.http import HttpRequest, HttpResponse

from armybuilder.accounts.models import User

GUEST_COOKIE = "guest"
GUEST_LIFETIME = timedelta(days=365)
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
_IN_USE = "armybuilder.guest"


@dataclass(frozen=True, slots=True)
class Owner:
    user: User | None = None
    guest: str = ""  # A hash of the cookie, so that the database alone opens no list.

    @property
    def owns(self) -> Q:
        return Q(user=self.user) if self.user else Q(user=None, guest=self.guest)


def owner_of(request: HttpRequest) -> Owner:
    if isinstance(request.user, User):
        return Owner(user=request.user)
    return Owner(guest=guest_of(request))


def guest_of(request: HttpRequest) -> str:
    token = request.COOKIES.get(GUEST_COOKIE, "")
    token = request.META.setdefault(
        _IN_USE, token if _TOKEN.fullmatch(token) else secrets.token_urlsafe(32)
    )
    return hashlib.sha256(token.encode()).hexdigest()


class GuestMiddleware:
    """Sets the guest's cookie, for another year, on each page that asked who the guest is."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        # A form posted from another site comes without the cookie, and must not replace it.
        sent = request.method == "GET" or GUEST_COOKIE in request.COOKIES
        if _IN_USE in request.META and (sent or response.status_code < 400):
            response.set_cookie(
                GUEST_COOKIE,
                request.META[_IN_USE],
                max_age=GUEST_LIFETIME,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response
