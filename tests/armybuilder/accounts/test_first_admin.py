import pytest
from django.test import Client

from armybuilder.accounts.first_admin import setup_path
from armybuilder.accounts.models import User
from tests.armybuilder.accounts.players import (
    NEW,
)

pytestmark = pytest.mark.django_db


def test_the_first_administrators_link_works_once(client):
    path, form = setup_path(), {"username": "root", **NEW}
    assert client.post("/setup/guess/", form).status_code == 404
    assert client.post(path, form | {"password1": "1", "password2": "1"}).status_code == 200
    assert client.post(path, form).url == "/directory/welcome/"
    assert client.get("/admin/accounts/user/").status_code == 200

    assert Client().post(path, form | {"username": "second"}).status_code == 404
    assert setup_path() is None
    assert list(User.objects.values_list("username", "is_superuser")) == [("root", True)]
