import io
import json
import zipfile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone

from armybuilder.accounts.models import Token, User
from armybuilder.accounts.tokens import create_token
from armybuilder.events.models import Event, Receipt, Submission
from armybuilder.lists.models import ArmyList, ListVersion
from tests.armybuilder.accounts.players import PASSWORD, member, new_list, sign_in, signed_in

pytestmark = pytest.mark.django_db


def event_of(organiser, army):
    terms = {"game": army.game, "release": army.release, "deadline": timezone.now()}
    return Event.objects.create(organiser=organiser, name="Winter Open", **terms)


def enter(event, player, **owner):
    receipt = Receipt.objects.create(player=player)
    return Submission.objects.create(event=event, player=player, receipt=receipt, **owner)


def test_the_download_has_what_every_app_keeps_and_nothing_of_others(client):
    user, rival = member(), member("rival")
    client.force_login(user)
    army, binned, strangers = new_list(client), new_list(client), new_list(Client())
    client.post(f"/lists/{binned.pk}/delete/")
    create_token(user, "Club bot")
    event = event_of(rival, army)
    enter(event, "Ada", user=user), enter(event, "Rival", user=rival)

    archive = zipfile.ZipFile(io.BytesIO(client.get("/accounts/download/").content))

    def column(label, name):
        return {row[name] for row in json.loads(archive.read(f"records/{label}.json"))}

    assert column("accounts.user", "username") == {"ada"}
    assert column("accounts.token", "name") == {"Club bot"}
    assert column("lists.listversion", "army_id") == {str(army.pk), str(binned.pk)}
    assert column("events.submission", "player") == column("events.receipt", "player") == {"Ada"}
    whole = b"".join(map(archive.read, archive.namelist())).decode()
    for private in (user.password, Token.objects.get().digest, str(strangers.pk), "Rival"):
        assert private not in whole
    (name,) = [name for name in archive.namelist() if name.startswith("lists/")]
    upload = {"file": SimpleUploadedFile("list.json", archive.read(name))}
    assert Client().post("/lists/open/", upload).status_code == 302


def test_deleting_an_account_needs_its_password_and_spares_everyone_else(client):
    client.force_login(user := member())
    army, strangers = new_list(client), new_list(Client())
    create_token(user, "Bot"), enter(event_of(user, army), "Ada", user=user)

    assert client.post("/accounts/delete/", {"password": "wrong"}).status_code == 400
    assert client.post("/accounts/delete/", {"password": PASSWORD}).url == "/"

    assert not signed_in(client)
    assert not any(table.objects.exists() for table in (User, Token, Event, Submission))
    assert list(ArmyList.objects.all()) == [strangers] and ListVersion.objects.count() == 1


def test_the_last_administrator_cannot_leave(client):
    client.force_login(member(is_superuser=True))
    assert client.post("/accounts/delete/", {"password": PASSWORD}).status_code == 400
    member("bea", is_superuser=True)
    assert client.post("/accounts/delete/", {"password": PASSWORD}).status_code == 302


def test_a_guests_entries_move_too_unless_the_account_already_has_that_place(client):
    user, army = member(), new_list(client)
    both, one = event_of(user, army), event_of(user, army)
    kept, moved = enter(both, "Ada", user=user), enter(one, "Guest", guest=army.guest)
    enter(both, "Guest", guest=army.guest)

    sign_in(client)

    assert set(user.submissions.all()) == {kept, moved} and user.lists.get() == army
