import pytest

from armybuilder.accounts.models import User
from tests.armybuilder.accounts.players import member

FLAGS = ("is_active", "is_staff", "is_superuser")


def save(client, user, cleared):
    form = {"username": user.username, "date_joined_0": "2025-01-01", "date_joined_1": "12:00"}
    form |= {flag: "on" for flag in FLAGS if flag != cleared}
    return client.post(f"/admin/accounts/user/{user.pk}/change/", form)


@pytest.mark.parametrize("flag", FLAGS)
def test_an_administrator_may_step_down_only_if_another_remains(admin_client, admin_user, flag):
    member("locked out", is_staff=True, is_superuser=True, is_active=False)
    assert save(admin_client, admin_user, None).status_code == 302
    assert "the only administrator" in save(admin_client, admin_user, flag).text

    member(is_staff=True, is_superuser=True)
    assert save(admin_client, admin_user, flag).status_code == 302
    assert User.objects.values_list(flag, flat=True).get(pk=admin_user.pk) is False


def test_the_administrators_cannot_all_be_deleted(admin_client, admin_user):
    other = member(is_staff=True, is_superuser=True)
    both = {"action": "delete_selected", "_selected_action": [admin_user.pk, other.pk], "post": "y"}

    assert "The last administrator" in admin_client.post("/admin/accounts/user/", both).text
    for user in (other, admin_user):
        admin_client.post(f"/admin/accounts/user/{user.pk}/delete/", {"post": "yes"})

    assert list(User.objects.all()) == [admin_user]
