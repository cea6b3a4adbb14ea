from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from armybuilder.accounts.models import Visit
from armybuilder.lists.models import ArmyList
from armybuilder.operations.cleanup import delete_expired
from tests.armybuilder.accounts.players import member, new_list

pytestmark = pytest.mark.django_db


@pytest.fixture
def wait(monkeypatch):
    def days(count):
        later = timezone.now() + timedelta(days=count)
        monkeypatch.setattr(timezone, "now", lambda: later)

    return days


def test_a_guests_lists_go_a_year_after_the_last_visit_not_the_last_edit(client, wait):
    (account := Client()).force_login(member())
    visited, _abandoned, owned = new_list(client), new_list(Client()), new_list(account)

    wait(364)
    assert delete_expired() == 0
    client.get("/")
    wait(2)
    assert delete_expired() == 1
    assert set(ArmyList.objects.all()) == {visited, owned}
    wait(363)
    assert delete_expired() == 0
    wait(1)
    assert delete_expired() == 1
    assert list(ArmyList.objects.all()) == [owned] and not Visit.objects.exists()


def test_a_deleted_list_can_be_restored_for_thirty_days(client, wait):
    client.force_login(member())
    kept, binned = new_list(client), new_list(client)
    client.post(f"/lists/{binned.pk}/delete/")
    wait(29)
    assert delete_expired() == 0
    wait(2)
    assert delete_expired() == 1 and list(ArmyList.objects.all()) == [kept]


def test_a_visit_is_written_once_a_day_and_never_for_a_passer_by(client, wait):
    client.get("/"), client.get("/")
    assert not Visit.objects.exists()
    wait(1)
    client.get("/")
    assert Visit.objects.all().delete()[0] == 1
    client.get("/")
    assert not Visit.objects.exists()
