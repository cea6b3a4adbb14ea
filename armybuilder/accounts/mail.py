"""Talk to the mail server."""

import logging
import smtplib
from base64 import b64encode
from typing import Any

from django.core.mail import get_connection
from django.core.mail.backends import smtp

_SIGNED_IN, _GO_ON = 235, 334  # SMTP's reply codes.
logger = logging.getLogger(__name__)


class _Smtp(smtplib.SMTP):
    def login(self, user: str, password: str, **options: Any) -> tuple[int, bytes]:
        """Sign in. The protocol takes UTF-8, but smtplib sends only ASCII."""
        if (user + password).isascii():
            return super().login(user, password, **options)
        self.ehlo_or_helo_if_needed()
        has_plain = "PLAIN" in self.esmtp_features.get("auth", "").upper().split()
        code, reply = self.docmd("AUTH", "PLAIN" if has_plain else "LOGIN")
        for answer in [f"\0{user}\0{password}"] if has_plain else [user, password]:
            if code == _GO_ON:
                code, reply = self.docmd(b64encode(answer.encode()).decode())
        if code != _SIGNED_IN:
            raise smtplib.SMTPAuthenticationError(code, reply)
        return code, reply


class _SmtpOverTls(_Smtp, smtplib.SMTP_SSL):
    pass


class Backend(smtp.EmailBackend):
    @property
    def connection_class(self) -> type[smtplib.SMTP]:
        return _SmtpOverTls if self.use_ssl else _Smtp


def can_reach_mail_server() -> bool:
    """Return whether the mail server answers, and accepts the site's password."""
    try:
        with get_connection():
            return True
    except OSError as error:
        log_failure(error)
        return False


def log_failure(error: Exception) -> None:
    """Log the kind of failure. Its text is left out, as it may hold a player's address."""
    logger.error("Mail could not be sent: %s.", type(error).__name__)
