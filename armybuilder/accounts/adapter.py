"""This site's settings and hooks for django-allauth."""

from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from armybuilder.accounts.backends import clear_failed_sign_ins
from armybuilder.accounts.mail import log_failure
from armybuilder.accounts.models import User
from armybuilder.common import counters
from armybuilder.common.addresses import public_url
from armybuilder.common.environment import Rate

MAIL_TO_ONE_ADDRESS = Rate(5, 3600)
_UNSENT = "armybuilder.mail_unsent"


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return bool(settings.SIGN_UP_OPEN)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """Send a mail, within a rate for each address. A failure is noted, and never raised.

        A mail server that is down must not undo a sign-up, or reveal who has an account.
        """
        if settings.SENDS_MAIL and not self._try_to_send(template_prefix, email, context):
            self.request.META[_UNSENT] = True

    def _try_to_send(self, template_prefix: str, email: str, context: dict[str, Any]) -> bool:
        # Resets are counted apart. Only accounts get them, so one count would show who has one.
        is_reset = "password_reset" in template_prefix
        if counters.count(f"mail {is_reset} {email.lower()}", MAIL_TO_ONE_ADDRESS):
            return False
        try:
            super().send_mail(template_prefix, email, context)
        except (OSError, ValueError) as error:
            log_failure(error)
            return False
        return True

    def add_message(
        self,
        request: HttpRequest,
        level: int,
        message_template: str = "",
        *args: Any,
        **kwargs: Any,
    ) -> None:
        """Show one of allauth's messages, but never say that a mail was sent when it was not."""
        if message_template.endswith("email_confirmation_sent.txt") and _UNSENT in request.META:
            text = _(
                "The mail to confirm your address could not be sent. "
                "Check the address, or try again later, under Email in your account."
            )
            messages.warning(request, text)
        else:
            super().add_message(request, level, message_template, *args, **kwargs)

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
