"""Pages on which users download their data, or delete their account."""

from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from armybuilder.accounts.forms import DeleteAccountForm
from armybuilder.accounts.owners import user_of
from armybuilder.common.http import PAGE_METHODS, send_file
from armybuilder.operations import personal_data


@never_cache
@login_required
@require_safe
def download(request: HttpRequest) -> HttpResponse:
    data = personal_data.build_download(user_of(request))
    return send_file("my-account.zip", data, "application/zip")


@never_cache
@login_required
@require_http_methods(PAGE_METHODS)
def delete(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    form = DeleteAccountForm(user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        personal_data.delete_account(user)
        logout(request)
        messages.success(request, _("Your account has been deleted."))
        return redirect("home")
    status = 400 if form.errors else 200
    return render(request, "accounts/delete.html", {"form": form}, status=status)
