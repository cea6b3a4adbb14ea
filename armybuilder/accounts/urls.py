from allauth.account import views as allauth
from django.urls import include, path, re_path

from armybuilder.accounts import views
from armybuilder.accounts.first_admin import first_admin
from armybuilder.common.ratelimit import throttle_posts

# Only those of allauth's pages that this site uses, under the names that allauth looks for.
_accounts = [
    path("", views.account, name="account"),
    path("tokens/<int:token_id>/revoke/", views.revoke_token, name="revoke-token"),
    path("signup/", throttle_posts(allauth.signup), name="account_signup"),
    path("login/", throttle_posts(allauth.login), name="account_login"),
    path("logout/", allauth.logout, name="account_logout"),
    path("inactive/", allauth.account_inactive, name="account_inactive"),
    path("email/", throttle_posts(allauth.email), name="account_email"),
    re_path(
        r"^confirm-email/(?P<key>[-:\w]+)/$", allauth.confirm_email, name="account_confirm_email"
    ),
    path("password/change/", allauth.password_change, name="account_change_password"),
    path("password/set/", allauth.password_set, name="account_set_password"),
    path("password/reset/", throttle_posts(allauth.password_reset), name="account_reset_password"),
    path("password/reset/done/", allauth.password_reset_done, name="account_reset_password_done"),
    path(
        "password/reset/key/done/",
        allauth.password_reset_from_key_done,
        name="account_reset_password_from_key_done",
    ),
    re_path(
        r"^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        throttle_posts(allauth.password_reset_from_key),
        name="account_reset_password_from_key",
    ),
]
urlpatterns = [
    path("accounts/", include(_accounts)),
    path("setup/<token>/", first_admin, name="first-admin"),
]
