"""The account forms, most of them django-allauth's with this site's labels."""

from typing import Any

from allauth.account import forms as allauth
from allauth.core import context
from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from armybuilder.accounts.backends import count_password_attempt
from armybuilder.accounts.mail import can_reach_mail_server
from armybuilder.accounts.models import User

Labels = dict[str, tuple[StrOrPromise, StrOrPromise]]  # A label and a hint for each field.

_PASSWORD_ADVICE = _("At least 8 characters. Not a common password, and not like your username.")
PASSWORD_LABELS: Labels = {
    "password1": (_("Password"), _PASSWORD_ADVICE),
    "password2": (_("Password, again"), ""),
}
_NEW_PASSWORD: Labels = {
    "password1": (_("New password"), _PASSWORD_ADVICE),
    "password2": (_("New password, again"), ""),
}


class SiteLabelsMixin(forms.BaseForm):
    """Give a library's form this site's labels and hints."""

    labels: Labels = {}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            field.widget.attrs.pop("placeholder", None)
            field.label, field.help_text = self.labels.get(name, (field.label, ""))
            if name in ("login", "username"):
                field.widget.attrs |= {"autocapitalize": "none", "autocomplete": "username"}


class SignInForm(SiteLabelsMixin, allauth.LoginForm):  # type: ignore[misc]
    labels = {"login": (_("Username or email"), ""), "remember": (_("Stay signed in"), "")}


class SignUpForm(SiteLabelsMixin, allauth.SignupForm):  # type: ignore[misc]
    labels = {
        "email": (_("Email (optional)"), _("Used only to reset your password.")),
        **PASSWORD_LABELS,
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.order_fields(["username", "email"])
        if not settings.SENDS_MAIL:
            self.fields["email"].help_text = _("You can sign in with it. This site sends no mail.")


class AskForResetForm(SiteLabelsMixin, allauth.ResetPasswordForm):  # type: ignore[misc]
    def clean(self) -> None:
        """Try the server for every address, so that its failure shows nobody who has an account."""
        if settings.SENDS_MAIL and not self.errors and not can_reach_mail_server():
            message = _(
                "The site cannot send mail at the moment. "
                "Try again later, or ask the people who run it for a reset link."
            )
            raise forms.ValidationError(message)


class ResetPasswordForm(SiteLabelsMixin, allauth.ResetPasswordKeyForm):  # type: ignore[misc]
    labels = _NEW_PASSWORD


class SetPasswordForm(SiteLabelsMixin, allauth.SetPasswordForm):  # type: ignore[misc]
    labels = _NEW_PASSWORD


class NewEmailForm(SiteLabelsMixin, allauth.AddEmailForm):  # type: ignore[misc]
    labels = {"email": (_("New email"), _("It takes effect once you follow the link sent to it."))}


def _check_own_password(user: User, password: str) -> str:
    with count_password_attempt(context.request, user.username) as attempt:
        attempt.succeeded = user.check_password(password)
    if not attempt.succeeded:
        raise forms.ValidationError(_("That is not your password."))
    return password


class ChangePasswordForm(SiteLabelsMixin, allauth.ChangePasswordForm):  # type: ignore[misc]
    labels = {"oldpassword": (_("Current password"), ""), **_NEW_PASSWORD}

    def clean_oldpassword(self) -> str:
        return _check_own_password(self.user, self.cleaned_data["oldpassword"])


class DeleteAccountForm(forms.Form):
    password = forms.CharField(
        label=_("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, user: User, *args: Any) -> None:
        super().__init__(*args)
        self.user = user

    def clean_password(self) -> str:
        return _check_own_password(self.user, self.cleaned_data["password"])


class TokenForm(forms.Form):
    name = forms.CharField(label=_("Name of a new token"), max_length=100)
