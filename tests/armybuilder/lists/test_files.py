"""Lists in from files and out again, in the browser."""

import io
import json
from uuid import uuid4

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.test import Client

from armybuilder.lists import services
from armybuilder.lists.models import ArmyList
from tests import corpus
from tests.armybuilder.accounts.players import member, new_list
from tests.armybuilder.builder.tabs import Tab
from units.formats.files.archives import zip_files
from units.formats.rosters.roster_files import list_zip

pytestmark = pytest.mark.django_db


def upload(client, content, **fields):
    return client.post("/lists/open/", {"file": SimpleUploadedFile("list.bin", content), **fields})


def import_game(name, slug="community"):
    call_command(
        "import_game", corpus.game_path(name), slug=slug, verbosity=0, stdout=io.StringIO()
    )


def record_of(name):
    return next(record for record in corpus.rosters() if name in record["file"])


@pytest.mark.parametrize("kind", ["json", "ros", "rosz"])
def test_names_notes_and_limits_survive_export_and_import(client, kind):
    tab = Tab.start(client, name='Ost "Front" / 1943')
    squad = tab.add("heer-grenadier-squad")
    tab.edit("describe", part=squad, name="Müller & <Söhne>", notes="One.\nTwo.")
    tab.post(**{"limit:order-dice": "14"})

    opened = Tab(client, upload(client, client.get(f"{tab.url}export.{kind}").content).url)

    assert opened.url != tab.url
    assert opened.army.roster == tab.army.roster


@pytest.mark.parametrize("count", [1, 2])
def test_the_download_of_an_account_opens_as_it_is_or_zipped_again(client, count):
    client.force_login(member())
    rosters = [new_list(client).roster for _ in range(count)]
    download = client.get("/accounts/download/").content
    unzipped = {f"my-account/{file.path}": file.read() for file in list_zip(download)}

    for content in (download, zip_files(unzipped)):
        assert upload(Client(), content).status_code == 302

    opened = ArmyList.objects.filter(user=None).order_by("created")
    assert [army.roster for army in opened] == rosters * 2


def test_a_list_whose_house_rules_are_gone_opens_and_says_so(client):
    tab = Tab.start(client)
    roster = client.get(f"{tab.url}export.json").json() | {"house_rules": f"{uuid4()}@1"}

    opened = client.get(upload(client, json.dumps(roster).encode()).url)

    assert "so it is checked without them" in opened.text


def test_an_export_names_what_its_format_cannot_hold(client):
    tab = Tab.start(client)
    tab.edit("assign", part=tab.add("heer-grenadier-squad"), target=tab.add("truck"))
    assert client.get(f"{tab.url}export.rosz")["Not-Exported"] == "release, assigned_to"
    assert "Not-Exported" not in client.get(f"{tab.url}export.json")
    assert "which unit is assigned to which" in tab.text("more/")


def test_a_file_whose_total_was_edited_shows_both_figures(client):
    tab = Tab.start(client)
    tab.add("heer-grenadier-squad")
    edited = client.get(f"{tab.url}export.ros").content.replace(b'value="50"', b'value="45"', 1)
    text = Tab(client, upload(client, edited).url).text()
    assert "The file states 45 pts; with this data it is 50." in text


def test_what_cannot_be_matched_stays_visible_until_it_is_removed(client):
    tab = Tab.start(client)
    squad = tab.add("heer-grenadier-squad")
    old = client.get(f"{tab.url}export.ros").content
    old = old.replace(b"heer-grenadier-squad", b"gone").replace(
        b"Heer Grenadier Squad", b"Old Guard"
    )

    opened = Tab(client, upload(client, old).url)

    assert "Remove Old Guard" in opened.text()
    opened.edit("remove", part=squad)
    assert "Old Guard" not in opened.text()


def test_the_units_of_a_lost_faction_stay_visible_under_their_own_names(client):
    tab = Tab.start(client)
    squad = tab.add("heer-grenadier-squad")
    tab.edit("describe", part=squad, name="Zug Eins")
    old = client.get(f"{tab.url}export.ros").content
    old = old.replace(b'Id="germany"', b'Id="gone"').replace(b'"Germany"', b'"Prussia"')

    opened = Tab(client, upload(client, old).url)

    for words in ("no faction “Prussia”", "Zug Eins", "Heer Grenadier Squad", "× Rifleman"):
        assert words in opened.text()
    opened.edit("remove", part=squad)
    assert "Zug Eins" not in opened.text()


def test_a_limit_on_a_cost_that_the_game_lacks_is_not_dropped_in_silence(client):
    tab = Tab.start(client)
    old = client.get(f"{tab.url}export.ros").content
    old = old.replace(b'costLimit name="pts" typeId="pts"', b'costLimit name="Gold" typeId="g"')
    said = "“Gold”, which is not a cost in this game"

    report = client.post("/api/v1/check/", {"file": SimpleUploadedFile("a.ros", old)}).json()

    assert said in report["unchecked"][0]["message"]
    assert said in client.get(upload(client, old).url).text


def test_a_roster_finds_a_game_whose_system_id_has_changed(client):
    tab = Tab.start(client)
    old = client.get(f"{tab.url}export.ros").content.replace(b'SystemId="', b'SystemId="old-')

    assert Tab(client, upload(client, old).url).army.game.slug == "bolt-action-3"
    assert "does not have" in upload(client, old.replace(b'"Germany"', b'"Prussia"')).text


def roster_with(selections, padding=0):
    force = {"entry": "a", "selections": [{"entry": "b"}] * selections}
    return json.dumps({"game": "bolt-action-3", "forces": [force]}).encode() + b" " * padding


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ([roster_with(1), roster_with(10_001)], "1: A roster may have at most 10,000"),
        ([roster_with(10_000)] * 3, "together may have at most 30,000 selections"),
        ([zip_files({"a": roster_with(1, 11_000_000)})] * 2, "together may be at most 20 MB"),
    ],
    ids=["the last", "selections", "bytes"],
)
def test_a_zip_past_a_limit_is_refused_before_any_roster_is_checked(
    client, files, message, monkeypatch
):
    monkeypatch.delattr(services, "prepare_upload")

    assert message in upload(client, zip_files({str(n): file for n, file in enumerate(files)})).text


def test_a_real_roster_finds_its_game_and_is_refused_where_two_fit(client):
    record = record_of("stormcast-vanguard-warcry")
    content = corpus.roster_bytes(record)
    assert "which this site does not have" in upload(client, content).text

    import_game(record["game"])
    assert Tab(client, upload(client, content).url).army.total == record["costs"]["pts"]

    import_game(record["game"], "second")
    assert "Choose one of: community, second." in upload(client, content).text
    assert Tab(client, upload(client, content, game="second").url).army.game.slug == "second"
    assert "not for Bolt Action V3" in upload(client, content, game="bolt-action-3").text


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"%PDF-1.7 ...", "This is a PDF"),
        (zip_files({"a.ros": b"<roster/>" * 99})[:60], "damaged or cut short"),
        (b'<catalogue id="a" name="b"/>', "This is game data"),
        (b'{"game": "chess", "forces": []}', "There is no game “chess”"),
        (b"", "The file is empty."),
        (b"<roster/>", "does not say which game"),
        (b'{"roster": {"forces": []}}', "does not say which game"),
        (
            zip_files({"a.json": b'{"game": "bolt-action-3", "forces": []}', "b.json": b"{"}),
            "b.json: line 1",
        ),
    ],
    ids=[
        "pdf",
        "truncated",
        "catalogue",
        "unknown game",
        "empty",
        "no game",
        "theirs",
        "one bad of two",
    ],
)
def test_a_file_that_is_no_roster_gets_its_own_message_and_makes_no_list(client, content, message):
    response = upload(client, content)
    assert response.status_code == 400
    assert message in response.text
    assert not ArmyList.objects.exists()


LARGE_GAMES = ["bolt-action-2", "flames-of-war-4", "epic-armageddon", "wh40k-10e"]


@pytest.mark.parametrize(
    "name",
    [
        "bolt-action-3-dak",
        "wh40k-11e",
        *(pytest.param(n, marks=pytest.mark.one_database) for n in corpus.sample(LARGE_GAMES, 1)),
    ],
)
def test_a_whole_community_game_imports_and_can_be_built_with(client, name):
    import_game(name)
    form = client.get("/games/community/").context["form"]
    built = 0
    for faction in corpus.sample(form.factions, 3):
        tab = Tab.start(client, "community", faction)
        for offer in client.get(f"{tab.url}forces/").context["pane"]["offers"][:1]:
            tab.edit("add_force", faction=faction, key=offer["key"])
        for at, force in enumerate(tab.army.roster.forces):
            for turn in range(2):  # A price can depend on what was added before.
                groups = client.get(f"{tab.url}add/{force.id}/?marks=1").context["pane"]["groups"]
                priced = [offer for group in groups for offer in group["offers"] if offer["price"]]
                for offer in priced[turn : turn + 1]:
                    assert offer["price"] in tab.text(f"at/{tab.add(offer['key'], at)}/"), offer
                    built += 1
        assert "Breakdown" in tab.text("breakdown/")
        tab.text("check/")
    assert built


def test_points_that_the_data_shows_only_for_some_forces_are_still_the_main_cost(client):
    import_game("wh40k-11e")
    faction = next(iter(client.get("/games/community/").context["form"].factions))
    army = Tab.start(client, "community", faction, limit="2000").army
    assert (army.limit, army.cost_name) == (2000, "pts")
