"""Create the first administrator from a link that `serve` prints. There is no default password."""

from django.contrib.auth import login
from django.contrib.auth.forms import UserCreationForm
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from armybuilder.accounts.forms import PASSWORD_LABELS, SiteLabelsMixin
from armybuilder.accounts.models import User
from armybuilder.common.locks import hold_lock


class AdministratorForm(SiteLabelsMixin, UserCreationForm[User]):
    labels = PASSWORD_LABELS

    class Meta:
        model = User
        fields = ("username",)


def _make_token() -> str | None:
    if User.objects.filter(is_superuser=True).exists():
        return None
    return salted_hmac("first administrator", "", algorithm="sha256").hexdigest()[:40]


def setup_path() -> str | None:
    """Return the path of the set-up link, or None once there is an administrator."""
    token = _make_token()
    return token and reverse("first-admin", args=[token])


def _require_token(token: str) -> None:
    expected = _make_token()
    if not expected or not constant_time_compare(token, expected):
        raise Http404


@never_cache
@require_http_methods(["GET", "POST"])
def first_admin(request: HttpRequest, token: str) -> HttpResponse:
    _require_token(token)
    form = AdministratorForm(request.POST or None)
    if form.is_valid():
        form.instance.is_staff = form.instance.is_superuser = True
        with hold_lock("administrators"):
            _require_token(token)
            user = form.save()
        login(request, user)
        return redirect("sources:welcome")
    return render(request, "accounts/first_admin.html", {"form": form})
