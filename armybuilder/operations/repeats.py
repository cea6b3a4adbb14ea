"""Make every posted form act once, however often the browser sends it.

Django masks the CSRF token afresh for each page. So two posts with the same token, address and
fields are one form sent twice, and no form needs a field of its own for this. The second post
waits for the first, and is given the same redirect and cookies.
"""

import json
import time
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import CSRF_TOKEN_LENGTH
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from armybuilder.common.faults import DATABASE_ERRORS
from armybuilder.common.http import has_acted
from armybuilder.common.ratelimit import View
from armybuilder.operations.models import SentForm

MAX_WAIT = timedelta(seconds=60)  # For the first post, whose process may have died.
DOUBLE_TAP = timedelta(seconds=10)  # After this, going back and pressing again is deliberate.
RELOAD = timedelta(days=30)  # A phone reloads a tab that it had put to sleep.
_POLL_SECONDS = 0.05
_CLAIMED = "armybuilder.sent_form"


class ActOnceMiddleware(MiddlewareMixin):
    """Answer a repeated form as it was first answered. It must be outside whatever sets cookies."""

    def process_view(self, request: HttpRequest, view: View, *args: Any) -> HttpResponse | None:
        if not _is_page_form(request, view):
            return None
        key = _fingerprint(request, request.COOKIES.get(settings.CSRF_COOKIE_NAME, ""))
        with suppress(*DATABASE_ERRORS):  # The view will meet the same fault, and report it.
            if first := _claim_or_wait(key):
                return _repeat_answer(request, first)
            request.META[_CLAIMED] = key
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if key := request.META.get(_CLAIMED):
            with suppress(*DATABASE_ERRORS):  # The form has acted, so its answer must go out.
                _record_answer(key, request, response)
        return response


def delete_expired() -> None:
    SentForm.objects.filter(expires__lte=timezone.now()).delete()


def _is_page_form(request: HttpRequest, view: View) -> bool:
    """Tell whether a page's form was posted. Edits that a script sends have their own tokens."""
    return (
        request.method == "POST"
        and not getattr(view, "csrf_exempt", False)
        and "HX-Request" not in request.headers
        and len(request.POST.get("csrfmiddlewaretoken", "")) == CSRF_TOKEN_LENGTH
    )


def _fingerprint(request: HttpRequest, browser: str) -> str:
    """Hash a post together with the CSRF cookie, so that no other browser is given its answer."""
    files = [
        (file.name, file.size) for field in request.FILES for file in request.FILES.getlist(field)
    ]
    sent = json.dumps([browser, request.get_full_path(), list(request.POST.lists()), files])
    return salted_hmac("sent form", sent, algorithm="sha256").hexdigest()


def _claim_or_wait(key: str) -> SentForm | None:
    """Return the answer to an earlier post of this form, or None if this post is to act."""
    while True:
        delete_expired()
        sent, is_first = SentForm.objects.get_or_create(
            key=key, defaults={"expires": timezone.now() + MAX_WAIT}
        )
        if is_first:
            return None
        if sent.is_answered:
            return sent
        time.sleep(_POLL_SECONDS)


def _record_answer(key: str, request: HttpRequest, response: HttpResponse) -> None:
    """Keep the answer of a form that acted. Forget any other, such as one with errors."""
    location = response.get("Location", "")
    if not (location or has_acted(response)):
        SentForm.objects.filter(key=key).delete()
        return
    cookies = [
        cookie.OutputString()
        for name, cookie in response.cookies.items()
        if location and cookie.value != request.COOKIES.get(name)
    ]
    expires = timezone.now() + (DOUBLE_TAP if location else RELOAD)
    answer = {"is_answered": True, "location": location, "cookies": cookies, "expires": expires}
    keys = {key}
    # Signing in replaces the CSRF cookie, and a second tap may already carry the new one.
    if replaced := response.cookies.get(settings.CSRF_COOKIE_NAME):
        keys.add(_fingerprint(request, replaced.value))
    for each in keys:
        SentForm.objects.update_or_create(key=each, defaults=answer)


def _repeat_answer(request: HttpRequest, first: SentForm) -> HttpResponse:
    if not first.location:
        messages.info(request, _("That form was already sent, so it was not sent again."))
    response = HttpResponseRedirect(first.location or request.get_full_path())
    for cookie in first.cookies:
        response.cookies.load(cookie)
    return response
