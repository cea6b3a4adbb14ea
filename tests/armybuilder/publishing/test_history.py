import lxml.html
import pytest
from django.contrib.admin.models import LogEntry

from armybuilder.lists.models import ArmyList
from armybuilder.operations.personal_data import delete_account
from armybuilder.publishing import services
from tests.drafts import SCOUTS, entry, save, saved_list, set_price, text_of
from units.admin.vocabulary import admin_url_of


def publish(user, game, name, price, note=""):
    set_price(name, price)
    return services.publish(user, game, seen=services.review_draft(game).draft.pk, note=note)


def links_of(response, path):
    return lxml.html.fromstring(response.content).xpath(f"{path}/@href")


def test_each_publishing_of_the_same_data_keeps_its_date_note_and_changes(client, game, admin_user):
    first = publish(admin_user, game, "Scouts", 35, "Spring")
    second = publish(admin_user, game, "Scouts", 36, "Summer")
    third = publish(admin_user, game, "Scouts", 35, "Autumn")

    assert (third, third.created, third.note) == (first, first.created, "Spring")
    links = links_of(client.get("/games/moor-war/releases/"), "//ul[@class='rows']//a")
    pages = [text_of(client.get(link)) for link in links[:3]]
    expected = ["Current Autumn", "36 → 35"], ["Summer", "35 → 36"], ["Spring", "30 → 35"]
    for page, texts in zip(pages, expected, strict=True):
        assert all(text in page for text in texts)
    told = client.get(f"/api/v1/games/moor-war/releases/{first.pk}/").json()["publications"]
    assert [each["note"] for each in told] == ["Autumn", "Spring"]
    assert told[0]["previous"] == second.pk


def test_an_upgrade_across_releases_links_to_the_changes_of_them_all(
    admin_client, game, admin_user
):
    army = saved_list(SCOUTS)
    ArmyList.objects.filter(pk=army.pk).update(user=admin_user, guest="")
    publish(admin_user, game, "Scouts", 35)
    publish(admin_user, game, "Laird", 60)

    [link] = links_of(admin_client.get(f"/lists/{army.pk}/upgrade/"), "//p[@class='hint']/a")

    page = text_of(admin_client.get(link))
    assert "30 → 35 pts" in page and "50 → 60 pts" in page


@pytest.mark.parametrize("way", ["own", "in bulk"])
def test_the_edits_of_a_deleted_account_stay_without_its_name(maintainer, game, admin_user, way):
    url = admin_url_of(entry("Scouts"))
    save(maintainer, url, {"price_pts": "31"})
    keeper = game.maintainers.get()
    LogEntry.objects.log_actions(keeper.pk, [keeper], 2, "Changed password.")

    delete_account(keeper) if way == "own" else game.maintainers.all().delete()

    maintainer.force_login(admin_user)
    history = text_of(maintainer.get(url.replace("change", "history")))
    assert "Deleted account pts: 30 → 31" in history and "keeper" not in history
    assert LogEntry.objects.count() == 1
