"""Every password check comes through here, the admin's too, so all share one limit."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from allauth.account.auth_backends import AuthenticationBackend
from django.conf import settings
from django.http import HttpRequest

from armybuilder.accounts.models import User
from armybuilder.common import counters
from armybuilder.common.addresses import client_address
from armybuilder.common.ratelimit import spend

# An address may fail this many times as often as one account: a venue's players share theirs.
CROWD = 30


@dataclass
class Attempt:
    succeeded: bool = False


def _account(login: str) -> str:
    # PostgreSQL compares names in upper case, where a dotless i is an I too.
    return "sign-in " + unicodedata.normalize("NFKC", login).upper().casefold()


@contextmanager
def password_attempt(request: HttpRequest | None, login: str) -> Iterator[Attempt]:
    """Counted before the password is checked, so that guesses sent together all count."""
    attempt, rates = Attempt(), {}
    if rate := settings.FAILED_SIGN_IN_RATE:
        if request:
            rates[f"sign-in-from {client_address(request)}"] = rate._replace(most=rate.most * CROWD)
        rates[_account(login)] = rate
    for subject, allowed in rates.items():
        spend(subject, allowed)
    yield attempt
    if attempt.succeeded:
        for subject in rates:
            counters.take_back(subject)


def forgive(user: User) -> None:
    for login in (user.username, user.email):
        counters.forget(_account(login))


class LimitedBackend(AuthenticationBackend):  # type: ignore[misc]
    def authenticate(self, request: HttpRequest | None, **credentials: Any) -> User | None:
        login = credentials.get("username") or credentials.get("email") or ""
        with password_attempt(request, login) as attempt:
            user: User | None = super().authenticate(request, **credentials)
            attempt.succeeded = user is not None
        return user
