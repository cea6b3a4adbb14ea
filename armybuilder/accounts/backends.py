"""Limit failed sign-ins. Every password check comes through here, including the admin's."""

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
from armybuilder.common.ratelimit import throttle

# An address may fail this many times as often as one account: a venue's players share theirs.
ACCOUNTS_PER_ADDRESS = 30


@dataclass
class Attempt:
    succeeded: bool = False


def _subject_of(login: str) -> str:
    """Return the counter subject for a username or email, however it is cased."""
    # PostgreSQL compares names in upper case, where a dotless i is an I too.
    return "sign-in " + unicodedata.normalize("NFKC", login).upper().casefold()


@contextmanager
def count_password_attempt(request: HttpRequest | None, login: str) -> Iterator[Attempt]:
    """Count a password check as a failure, unless the caller marks it as succeeded.

    It is counted first, so that guesses sent at the same moment all count.
    """
    attempt, rates = Attempt(), {}
    if rate := settings.FAILED_SIGN_IN_RATE:
        if request:
            rates[f"sign-in-from {client_address(request)}"] = rate._replace(
                limit=rate.limit * ACCOUNTS_PER_ADDRESS
            )
        rates[_subject_of(login)] = rate
    for subject, allowed in rates.items():
        throttle(subject, allowed)
    yield attempt
    if attempt.succeeded:
        for subject in rates:
            counters.decrement(subject)


def clear_failed_sign_ins(user: User) -> None:
    """Clear a user's failed sign-ins."""
    for login in (user.username, user.email):
        counters.reset(_subject_of(login))


class LimitedBackend(AuthenticationBackend):  # type: ignore[misc]
    """allauth's backend, with the limit. Sessions store this class's dotted path: never move it."""

    def authenticate(self, request: HttpRequest | None, **credentials: Any) -> User | None:
        login = credentials.get("username") or credentials.get("email") or ""
        with count_password_attempt(request, login) as attempt:
            user: User | None = super().authenticate(request, **credentials)
            attempt.succeeded = user is not None
        return user
