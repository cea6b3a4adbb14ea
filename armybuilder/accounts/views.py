"""An account's own page: its tokens, its download and its end."""

from typing import cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from armybuilder.accounts import belongings, tokens
from armybuilder.accounts.forms import DeleteAccountForm, TokenForm
from armybuilder.accounts.models import User
from armybuilder.common.http import attachment


def site_policy(request: HttpRequest) -> dict[str, object]:
    """What any page may say of how this site is run."""
    names = ("SENDS_MAIL", "SIGN_UP_OPEN", "GUEST_DAYS", "DELETED_DAYS")
    return {"policy": {name.lower(): getattr(settings, name) for name in names}}


@never_cache
@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def account(request: HttpRequest) -> HttpResponse:
    user, secret = cast(User, request.user), ""
    form = TokenForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        # Shown in this reply alone: a redirect would have to store it.
        secret, form = tokens.create_token(user, form.cleaned_data["name"]), TokenForm()
    context = {"form": form, "secret": secret, "tokens": user.tokens.all()}
    return render(request, "accounts/account.html", context, status=400 if form.errors else 200)


@login_required
@require_POST
def revoke_token(request: HttpRequest, token_id: int) -> HttpResponse:
    token = tokens.revoke_token(cast(User, request.user), token_id)
    messages.success(request, _("Revoked the token “%(name)s”.") % {"name": token.name})
    return redirect("account")


@never_cache
@login_required
@require_safe
def download(request: HttpRequest) -> HttpResponse:
    data = belongings.everything_of(cast(User, request.user))
    return attachment("my-account.zip", data, "application/zip")


@never_cache
@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def delete(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = DeleteAccountForm(user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        belongings.delete_account(user)
        logout(request)
        messages.success(request, _("Your account has been deleted."))
        return redirect("home")
    status = 400 if form.errors else 200
    return render(request, "accounts/delete.html", {"form": form}, status=status)
