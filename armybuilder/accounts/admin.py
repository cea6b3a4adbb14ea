from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.contrib import admin
from django.contrib.auth import admin as auth
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from armybuilder.accounts.models import User
from armybuilder.common.addresses import public_url


def reset_path(user: User) -> str:
    key = {"uidb36": user_pk_to_url_str(user), "key": default_token_generator.make_token(user)}
    return reverse("account_reset_password_from_key", kwargs=key)


@admin.register(User)
class UserAdmin(auth.UserAdmin[User]):
    actions = ("reset_links",)

    @admin.action(description=_("Make password reset links"), permissions=["change"])
    def reset_links(self, request: HttpRequest, users: QuerySet[User]) -> HttpResponse:
        """Show a password reset link for each user, for sites with no mail or closed sign-up."""
        links = [(user, public_url(request, reset_path(user))) for user in users]
        for user, _link in links:
            self.log_change(request, user, gettext("Made a password reset link."))
        return render(request, "accounts/reset_links.html", {"links": links})
