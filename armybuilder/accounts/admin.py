from collections.abc import Iterable
from typing import Any

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.contrib import admin
from django.contrib.auth import admin as auth
from django.contrib.auth.forms import UserChangeForm
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from armybuilder.accounts.models import User
from armybuilder.common.addresses import public_url
from rules.admin import SearchableAdmin

_ADMINISTRATOR_FLAGS = ("is_active", "is_staff", "is_superuser")


def reset_path(user: User) -> str:
    key = {"uidb36": user_pk_to_url_str(user), "key": default_token_generator.make_token(user)}
    return reverse("account_reset_password_from_key", kwargs=key)


def _are_last_administrators(users: Iterable[User]) -> bool:
    """Return whether the site has administrators, and all of them are among `users`."""
    administrators = set(User.objects.filter(**dict.fromkeys(_ADMINISTRATOR_FLAGS, True)))
    return bool(administrators) and administrators <= set(users)


class UserForm(UserChangeForm[User]):
    def clean(self) -> None:
        super().clean()
        cleared = [flag for flag in _ADMINISTRATOR_FLAGS if not self.cleaned_data.get(flag)]
        if cleared and _are_last_administrators([self.instance]):
            message = _("This is the only administrator. Make someone else one first.")
            self.add_error(cleared[0], message)


@admin.register(User)
class UserAdmin(SearchableAdmin, auth.UserAdmin[User]):
    actions = ("reset_links",)
    form = UserForm

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        deleted, counts, needed, protected = super().get_deleted_objects(objs, request)
        if _are_last_administrators(objs):
            protected.append(gettext("The last administrator. Make someone else one first."))
        return deleted, counts, needed, protected

    @admin.action(description=_("Make password reset links"), permissions=["change"])
    def reset_links(self, request: HttpRequest, users: QuerySet[User]) -> HttpResponse:
        """Show a password reset link for each user, for sites with no mail or closed sign-up."""
        links = [(user, public_url(request, reset_path(user))) for user in users]
        for user, _link in links:
            self.log_change(request, user, gettext("Made a password reset link."))
        return render(request, "accounts/reset_links.html", {"links": links})
