import pytest
from django.contrib.admin.models import LogEntry
from django.core.files.uploadedfile import SimpleUploadedFile

from rules.models import Game
from tests.releases import publish
from units.models import Cost

URL = "/publish/raid/prices/"


@pytest.fixture
def maintainer(client, game, django_user_model):
    user = django_user_model.objects.create_user("keeper", is_staff=True)
    game.maintainers.add(user)
    client.force_login(user)
    return user


def upload(client, sheet, **fields):
    data = sheet.encode() if isinstance(sheet, str) else sheet
    return client.post(URL, {"sheet": SimpleUploadedFile("prices.csv", data), **fields})


def bow_price():
    return Cost.objects.get(faction__game__slug="raid", entry__name="Bow").value


def test_confirming_changes_the_draft_and_players_see_it_once_published(
    client, maintainer, game, price
):
    shown = upload(client, "Name,Points\nBow,3\nHeadman,41\n<b>Bo</b>,1", faction="reivers")
    assert (bow_price(), "&lt;b&gt;Bo&lt;/b&gt;" in shown.text) == (2, True)

    confirmed = client.post(URL, {"plan": shown.context["plan"]})

    assert (confirmed.url, bow_price(), price("Headman")) == ("/publish/raid/", 3, 40)
    logged = LogEntry.objects.filter(user=maintainer).values_list("object_repr", "change_message")
    assert sorted(logged) == [
        ("Bow", "Priced from a sheet: 2 → 3"),
        ("Headman", "Priced from a sheet: 40 → 41"),
    ]
    publish(game)
    assert price("Headman") == 41


def test_a_models_new_price_is_in_its_units_history(client, maintainer):
    shown = upload(client, "Name,Points\nWatch,35")
    client.post(URL, {"plan": shown.context["plan"]})

    logged = LogEntry.objects.get(object_repr="Watch")
    assert logged.change_message == "Priced from a sheet: Watchman, 6 → 7"


def test_a_preview_is_refused_once_the_draft_has_moved(client, maintainer):
    plan = upload(client, "Name,Points\nBow,3").context["plan"]
    Cost.objects.get(faction__game__slug="raid", entry__name="Hound").save()

    refused = client.post(URL, {"plan": plan})

    assert (refused.status_code, bow_price()) == (409, 2)
    assert "The draft was edited after this preview" in refused.text


def test_a_preview_holds_only_unaltered_and_for_its_own_game(client, maintainer):
    Game.objects.get(slug="epic-40k").maintainers.add(maintainer)
    plan = upload(client, "Name,Points\nBow,3").context["plan"]

    assert client.post(URL, {"plan": plan[:-1]}).status_code == 400
    assert client.post("/publish/epic-40k/prices/", {"plan": plan}).status_code == 400
    assert bow_price() == 2


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_download_is_named_for_its_faction_and_can_be_uploaded(client, maintainer, kind):
    file = client.get(URL, {"format": kind, "faction": "wardens"})
    preview = upload(client, file.content).context["preview"]

    assert file["Content-Disposition"] == f'attachment; filename="Wardens prices.{kind}"'
    assert (preview.changes, preview.problems, preview.unchanged) == ([], [], 3)


@pytest.mark.parametrize(("sheet", "said"), [("", "not empty"), ("%PDF-1.7", "This is a PDF")])
def test_a_bad_file_is_explained_beside_the_form(client, maintainer, sheet, said):
    refused = upload(client, sheet)

    assert (refused.status_code, said in refused.context["error"]) == (400, True)


def test_only_the_games_maintainers_get_in(client, maintainer):
    other = "/publish/epic-40k/prices/"
    assert [client.get(URL).status_code, client.get(other).status_code] == [200, 403]
    assert client.post(other, {"plan": ""}).status_code == 403
    client.logout()
    assert client.get(URL, {"format": "csv"}).status_code == 302
