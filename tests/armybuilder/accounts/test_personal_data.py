import io
import json
import zipfile

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import models
from django.test import Client
from django.utils import timezone

from armybuilder.accounts.models import Token, User
from armybuilder.accounts.tokens import create_token
from armybuilder.events.models import Event, EventList, Receipt, Submission
from armybuilder.house_rules.models import HouseRules
from armybuilder.jobs.services import queue_job
from armybuilder.lists.models import ArmyList, ListVersion
from armybuilder.operations.personal_data import records_of
from armybuilder.sharing.models import Share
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


def test_every_model_that_refers_to_a_user_or_is_part_of_their_records_is_in_the_download():
    listed = {rows.model for rows in records_of(member()).values()}
    referring = {
        model
        for model in apps.get_models(include_auto_created=True)
        for field in model._meta.local_fields
        if field.related_model is User
        or (field.related_model in listed and field.remote_field.on_delete is models.CASCADE)
    }

    assert Token in referring and referring - listed == set()


def test_an_organisers_download_keeps_its_file_names_and_omits_players_own_lists(client):
    client.force_login(user := member())
    army, players = new_list(client), new_list(Client())
    Share.objects.create(army=army)
    event = event_of(user, army)
    EventList.objects.create(army=players, event=event), enter(event, "Guest", guest="g")
    HouseRules.objects.create(user=user, game=army.game).versions.create(number=1, lines_json=[])
    queue_job("import", user, uploads=[("game.zip", b"zip")])

    archive = zipfile.ZipFile(io.BytesIO(client.get("/accounts/download/").content))

    labels = (
        "accounts.user events.event events.eventlist events.houserules events.houserulesversion "
        "events.receipt events.submission lists.armylist lists.listversion publishing.job "
        "publishing.jobfile takeaway.share"
    )
    names = sorted(name for name in archive.namelist() if name.startswith("records/"))
    assert names == [f"records/{label}.json" for label in labels.split()]
    lists = json.loads(archive.read("records/lists.armylist.json"))
    assert [row["id"] for row in lists] == [str(army.pk)]
    versions = json.loads(archive.read("records/lists.listversion.json"))
    assert [row["roster_json"] for row in versions] == [army.roster_json]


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


def test_a_guests_entries_move_too_and_the_later_of_two_in_one_event_is_kept(client):
    user, army = member(), new_list(client)
    both, one = event_of(user, army), event_of(user, army)
    earlier, moved = enter(both, "Ada", user=user), enter(one, "Guest", guest=army.guest)
    kept = enter(both, "Guest", guest=army.guest)

    sign_in(client)

    assert set(user.submissions.all()) == {kept, moved} and user.lists.get() == army
    assert Submission.objects.count() == 2
    assert Receipt.objects.get(pk=earlier.receipt_id).fate == "replaced"
