"""An account's own page: its details and its tokens."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from armybuilder.accounts import tokens
from armybuilder.accounts.forms import TokenForm
from armybuilder.accounts.owners import user_of
from armybuilder.common.http import mark_as_acted


def site_policy(request: HttpRequest) -> dict[str, object]:
    """Give every template the settings that pages mention, as `policy`."""
    names = ("SENDS_MAIL", "SIGN_UP_OPEN", "GUEST_DAYS", "DELETED_DAYS")
    return {"policy": {name.lower(): getattr(settings, name) for name in names}}


@never_cache
@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def account(request: HttpRequest) -> HttpResponse:
    user, secret = user_of(request), ""
    form = TokenForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        # Shown in this reply alone: a redirect would have to store it.
        secret, form = tokens.create_token(user, form.cleaned_data["name"]), TokenForm()
    context = {"form": form, "secret": secret, "tokens": user.tokens.all()}
    page = render(request, "accounts/account.html", context, status=400 if form.errors else 200)
    return mark_as_acted(page) if secret else page


@login_required
@require_POST
def revoke_token(request: HttpRequest, token_id: int) -> HttpResponse:
    token = tokens.revoke_token(user_of(request), token_id)
    messages.success(request, _("Revoked the token “%(name)s”.") % {"name": token.name})
    return redirect("account")
