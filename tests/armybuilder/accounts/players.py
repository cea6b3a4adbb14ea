"""What players do, through the test client."""

from armybuilder.accounts.models import User
from armybuilder.lists.models import ArmyList

PASSWORD = "a long march north"
NEW = {"password1": "over the far hills", "password2": "over the far hills"}
GAME = "bolt-action-3"


def member(name="ada", **fields):
    return User.objects.create_user(name, password=PASSWORD, **fields)


def sign_in(client, login="ada", password=PASSWORD, **extra):
    return client.post("/accounts/login/", {"login": login, "password": password}, **extra)


def sign_up(client, name="ada", **fields):
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD, **fields}
    return client.post("/accounts/signup/", form)


def signed_in(client):
    return client.get("/accounts/").status_code == 200


def new_list(client):
    response = client.post(f"/games/{GAME}/examples/0/")
    return ArmyList.objects.get(pk=response.url.split("/")[2])
