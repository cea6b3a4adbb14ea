import pytest

from armybuilder.accounts.models import User
from armybuilder.accounts.tokens import create_token
from armybuilder.api.examples import ROSTER


@pytest.mark.parametrize("typed", ["commissar", "comissar", "COMMÍSSAR"])
def test_the_picker_forgives_accents_and_typos(client, db, typed):
    user = User.objects.create_user("player")
    headers = {"Authorization": f"Bearer {create_token(user, 'tests')}"}
    list_id = client.post("/api/v1/lists/", ROSTER, "application/json", headers=headers).json()[
        "id"
    ]
    client.force_login(user)

    pane = client.get(f"/lists/{list_id}/add/first/", {"q": typed}).context["pane"]

    assert [offer["name"] for group in pane["groups"] for offer in group["offers"]] == ["Commissar"]
