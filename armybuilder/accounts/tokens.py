"""API tokens: named, shown once, stored as a hash."""

import hashlib
import secrets

from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from armybuilder.accounts.models import Token, User
from armybuilder.common.turns import write_if_free
from rules.errors import Refusal

PREFIX = "armybuilder_"  # So that a person, or a scanner, knows a leaked one.
MAX_TOKENS = 50


def _hash_secret(secret: str) -> str:
    """Hash a token. It is 256 random bits, so a slow hash would add nothing."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def create_token(user: User, name: str) -> str:
    """Create a token and return its secret, which is not stored."""
    if user.tokens.count() >= MAX_TOKENS:
        message = _("You have %(most)d tokens, which is the limit. Revoke one first.")
        raise Refusal("too_many_tokens", message % {"most": MAX_TOKENS})
    secret = PREFIX + secrets.token_urlsafe(32)
    user.tokens.create(name=name, digest=_hash_secret(secret))
    return secret


def revoke_token(user: User, token_id: int) -> Token:
    token = user.tokens.filter(pk=token_id).first()
    if token is None:
        raise Refusal("not_found", _("You have no such token."))
    token.delete()
    return token


class TokenAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, Token] | None:
        scheme, _space, secret = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            return None
        found = Token.objects.filter(digest=_hash_secret(secret.strip()), user__is_active=True)
        token = found.select_related("user").first()
        if token is None:
            raise AuthenticationFailed(_("This token is unknown, or has been revoked."))
        if token.last_used != (today := timezone.localdate()):
            write_if_free(lambda: Token.objects.filter(pk=token.pk).update(last_used=today))
        return token.user, token

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class TokenScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    """Describe token authentication in the OpenAPI schema."""

    target_class = TokenAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: object) -> dict[str, str]:
        return {
            "type": "http",
            "scheme": "bearer",
            "description": "Create a token on your account's page, at /accounts/.",
        }
