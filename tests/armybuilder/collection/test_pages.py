import io
import json
import re
import zipfile
from datetime import timedelta

import pytest
from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone

from armybuilder.accounts.models import Visit
from armybuilder.collection.models import OwnedUnit
from armybuilder.operations.cleanup import delete_expired
from tests.armybuilder.accounts.players import member, sign_in
from tests.armybuilder.builder.tabs import Tab
from tests.armybuilder.collection.conftest import URL

pytestmark = pytest.mark.usefixtures("publish")


def owned():
    return dict(OwnedUnit.objects.values_list("name", "count"))


def test_a_stepper_works_without_scripts_and_stops_at_nothing(client):
    client.post(URL, {"unit": "pike block", "count": "9", "step": "1"})
    client.post(URL, {"unit": "6 pounder", "count": "0", "step": "-1"})

    assert client.post(URL, {"unit": "pike block", "count": "many"}).status_code == 400
    assert owned() == {"Pike Block": 10}
    assert "10 models" in client.get("/collection/").text
    assert "10 models" not in Client().get("/collection/").text


def test_lines_that_were_not_read_come_back_to_be_corrected(client):
    page = client.post(URL, {"text": "20 pike blok\n4 <Dragon>"}).text

    assert owned() == {"Pike Block": 20}
    assert "Read “pike blok” as Pike Block." in page
    assert re.search(r"<textarea.*>\s*4 &lt;Dragon&gt;</textarea>", page)


def test_a_count_of_squads_in_place_of_models_is_pointed_out(client):
    page = client.post(URL, {"text": "2 Pike Block\n5 Jäger Block"}, follow=True)

    assert "too few for one unit: Pike Block starts with 5." in page.text


def test_the_download_opens_again(client):
    client.post(URL, {"text": "12 Jäger Block\n3 Cart, Mk 2"})
    file = SimpleUploadedFile("reds.csv", client.get("/collection/moor/reds.csv").content)
    OwnedUnit.objects.all().delete()

    client.post(URL, {"file": file})

    assert owned() == {"Jäger Block": 12, "Cart, Mk 2": 3}


def test_a_shopping_list_says_what_is_missing_and_owning_it_changes_no_list(client):
    client.post(URL, {"text": "7 Pike Block\n4 6 Pounder"})
    tab = Tab.start(client, "moor", "reds")
    for key in ("pikes", "pikes", "gun", "cart"):
        tab.add(key)
    before = tab.army.version, tab.army.verdict

    assert "You lack 4 of the 12 models" in tab.text("shopping/")
    assert tab.text("shopping.txt") == "3 × Pike Block\n1 × Cart, Mk 2\n"
    assert "You own every model" in client.post(f"{tab.url}own/", follow=True).text
    assert owned() == {"Pike Block": 10, "6 Pounder": 4, "Cart, Mk 2": 1}
    assert (tab.army.version, tab.army.verdict) == before == (5, "legal")


def offers_in(html):
    return [" ".join(b.text.split()) for b in BeautifulSoup(html, "html.parser").select(".offer b")]


def test_the_picker_can_be_held_to_what_is_left_on_the_shelf(client):
    tab = Tab.start(client, "moor", "reds")
    picker = f"add/{tab.army.roster.forces[0].id}/"
    assert "left on my shelf" not in tab.text(picker)
    assert len(offers_in(tab.text(f"{picker}?shelf=only"))) == 4  # There is no shelf yet.
    client.post(URL, {"text": "9 Pike Block\n1 6 Pounder"})

    held = offers_in(tab.text(f"{picker}offers/?shelf=&shelf=only"))
    tab.add("pikes")

    assert held == ["6 Pounder 1 on the shelf", "Pike Block 9 on the shelf"]
    assert offers_in(tab.text(picker)) == held[:1]  # Remembered, and four men are too few.
    assert "Nothing that is left on your shelf" in tab.text(f"{picker}offers/?q=cart")
    assert "Pike Block 4 on the shelf" in offers_in(tab.text(f"{picker}?shelf="))
    assert len(offers_in(tab.text(picker))) == 4


def test_an_officer_is_a_model_beside_his_men(client):
    tab = Tab.example(client, "bolt-action-3")

    assert "3 × Platoon Commander\n20 × Rifle Section\n" in tab.text("shopping.txt")


def test_a_guests_models_move_into_the_account_and_its_download(client):
    phone = Client()
    phone.force_login(user := member())
    phone.post(URL, {"text": "5 Pike Block\n9 Jäger Block"})
    client.post(URL, {"text": "20 Pike Block\n5 Jäger Block\n1 6 Pounder"})

    sign_in(client)

    archive = zipfile.ZipFile(io.BytesIO(client.get("/accounts/download/").content))
    rows = json.loads(archive.read("records/collection.ownedunit.json"))
    expected = {"Pike Block": 20, "Jäger Block": 9, "6 Pounder": 1}
    assert {row["name"]: row["count"] for row in rows} == expected
    assert OwnedUnit.objects.count() == user.owned_units.count() == 3


def test_a_collection_expires_only_with_a_guest_who_has_gone(settings):
    long_ago = timezone.now() - timedelta(days=settings.GUEST_DAYS + 1)
    gone, visitor, counting, account = (Client() for _ in range(4))
    account.force_login(member())
    for count, each in enumerate((gone, visitor, counting, account), start=1):
        each.post(URL, {"unit": "pike block", "count": count})
    OwnedUnit.objects.update(updated=long_ago)
    counting.post(URL, {"unit": "6 pounder", "count": 5})
    Visit.objects.all().delete()
    Visit.objects.create(guest=OwnedUnit.objects.get(count=2).guest, day=timezone.localdate())

    delete_expired()

    assert sorted(OwnedUnit.objects.values_list("count", flat=True)) == [2, 3, 4, 5]
