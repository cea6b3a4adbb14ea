"""This site's settings and hooks for django-allauth."""

import logging
from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from armybuilder.accounts.backends import clear_failed_sign_ins
from armybuilder.accounts.models import User
from armybuilder.common import counters
from armybuilder.common.addresses import public_url
from armybuilder.common.environment import Rate

MAIL_TO_ONE_ADDRESS = Rate(5, 3600)
logger = logging.getLogger(__name__)


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return bool(settings.SIGN_UP_OPEN)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """Send a mail, within a rate for each address, and only log a failure.

        A mail server that is down must not undo a sign-up, or reveal who has an account.
        """
        if not settings.SENDS_MAIL or counters.count(f"mail {email.lower()}", MAIL_TO_ONE_ADDRESS):
            return
        try:
            super().send_mail(template_prefix, email, context)
        except OSError as error:
            logger.error("Mail could not be sent: %s.", type(error).__name__)

    # A link in a mail must not follow the Host header, which the sender of the request chose.
    def get_reset_password_from_key_url(self, key: str) -> str:
        url = super().get_reset_password_from_key_url(key)
        return public_url(self.request, urlsplit(url).path)

    def get_email_confirmation_url(self, request: HttpRequest, emailconfirmation: Any) -> str:
        return public_url(request, reverse("account_confirm_email", args=[emailconfirmation.key]))

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    def set_password(self, user: User, password: str) -> None:
        super().set_password(user, password)
        clear_failed_sign_ins(user)
