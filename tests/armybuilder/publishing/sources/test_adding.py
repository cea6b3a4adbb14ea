import io

import pytest
from django.core.management import CommandError, call_command

from armybuilder.publishing.sources.addresses import parse_source
from armybuilder.publishing.sources.models import Source
from rules.errors import Refusal
from rules.models import Game
from tests.armybuilder.publishing.sources.upstream import (
    BROKEN,
    DEARER_SCOUTS,
    NO_FORCE,
    REPOSITORY,
    add,
    battlescribe,
    published_prices,
)
from tests.drafts import import_pack, pack

LINK = "https://newrecruit.eu/app/MySystems?addSystem=BSData%2Fwh40k-10e"


def run(*arguments):
    output = io.StringIO()
    call_command(*arguments, stdout=output)
    return output.getvalue()


@pytest.mark.parametrize(
    ("text", "branch", "follows_tags"),
    [
        ("wh40k-10e", "", False),
        (" BSData/wh40k-10e\n", "", False),
        ("github.com/BSData/wh40k-10e/", "", False),
        ("<https://www.github.com/BSData/wh40k-10e.git>", "", False),
        ("https://github.com/BSData/wh40k-10e?tab=readme-ov-file#readme", "", False),
        ("git@github.com:BSData/wh40k-10e.git", "", False),
        ("https://github.com/BSData/wh40k-10e/tree/points/june", "points/june", False),
        ("https://github.com/BSData/wh40k-10e/releases/latest", "", True),
        (LINK, "", False),
        (f"{LINK}&ref=HEAD", "", False),
        (f"{LINK}&ref=next", "next", False),
    ],
)
def test_a_repository_is_known_however_it_is_written(settings, text, branch, follows_tags):
    """Only the text is read. Each resolves against the site's base address."""
    source = parse_source(text)

    assert source.address == f"{settings.GIT_URL}/BSData/wh40k-10e"
    assert (source.branch, source.follows_tags) == (branch, follows_tags)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "is not a slug"),
        ("old world", "The directory has: old-world."),
        ("/srv/games/moor", "is not a slug"),
        ("moor/..", "is not a slug"),
        ("http://games.invalid/moor/war", "https only"),
        ("git://games.invalid/moor/war", "https only"),
        ("https://games.invalid/?addSystem=file:///moor", "https only"),
        ("https://me:secret@games.invalid/moor/war", "password"),
        ("https://games.invalid/" + "x" * 2000, "at most 2000"),
    ],
)
def test_what_cannot_be_a_source_is_refused_with_its_reason(text, words):
    with pytest.raises(Refusal) as refused:
        parse_source(text)

    assert refused.value.code == "invalid_address" and words in refused.value.message


def test_the_commands_add_a_game_and_update_it(forge):
    forge.commit(REPOSITORY, pack())
    assert "Published Moor War as “moor”" in run("add_game", f"{forge.url}/moor/war", "--slug=moor")
    assert run("update_games") == "Moor War is up to date.\n"

    forge.commit(REPOSITORY, pack(DEARER_SCOUTS))
    assert "Published" in run("update_games", "moor")

    forge.commit(REPOSITORY, pack(BROKEN))
    with pytest.raises(SystemExit, match="1"):
        run("update_games")
    assert published_prices("moor")["Scouts"] == 35
    with pytest.raises(CommandError, match="follows no source"):
        run("update_games", "bolt-action-3")


def test_the_directory_picks_its_game_among_a_repositorys_systems(forge, client):
    known_by_id = battlescribe("3b7e-7dab-f79f-2e74", "Renamed")
    forge.commit("BSData/wh40k-killteam", known_by_id | battlescribe())
    known_by_name = battlescribe("chest", "Mayhem Battle Chest")
    forge.commit("NewRecruitEU/mayhem", known_by_name | battlescribe())

    added = [add(slug).game for slug in ("kill-team-2021", "mayhem-battle-chest")]

    assert [game.system_key for game in added] == ["3b7e-7dab-f79f-2e74", "chest"]
    rows = client.get("/api/v1/directory/").json()["results"]
    assert {row["slug"]: row["game"] for row in rows if row["installed"]} == {
        "kill-team-2021": "kill-team-2021",
        "mayhem-battle-chest": "mayhem-battle-chest",
    }


def test_editions_that_share_a_system_id_are_two_games(forge):
    for edition in (8, 9):
        files = battlescribe("28ec-711c-d87f-3aeb", f"Warhammer 40,000 {edition}th Edition")
        forge.commit(parse_source(f"wh40k-{edition}e").location, files)

    assert [add(slug).game.slug for slug in ("wh40k-8e", "wh40k-9e")] == ["wh40k-8e", "wh40k-9e"]


def test_an_earlier_import_gets_the_source_and_its_files_pass_the_gate(forge):
    import_pack(slug="earlier")
    forge.commit(REPOSITORY, pack(NO_FORCE, DEARER_SCOUTS))

    outcome = add(REPOSITORY)

    assert (outcome.game.slug, outcome.details) == ("earlier", ("It loses 1 force: Host.",))
    assert (Source.objects.get().location, published_prices("earlier")["Scouts"]) == (
        REPOSITORY,
        30,
    )


def test_adding_never_puts_one_game_or_source_in_place_of_another(forge, game):
    forge.commit("fork/war", pack(DEARER_SCOUTS))
    forge.commit("other/game", battlescribe(name="Moor: War"))
    refused = {
        "already here": ("fork/war", ""),
        "not for Moor War": ("other/game", "moor-war"),
        "is built in": ("fork/war", "bolt-action-3"),
        "Nothing public was found at no/such": ("no/such", ""),
    }
    for words, (text, slug) in refused.items():
        with pytest.raises(Refusal, match=words):
            add(text, slug=slug)

    assert (add(REPOSITORY).game, add("other/game").game.slug) == (game, "moor-war-2")
    assert Source.objects.get(game=game).location == REPOSITORY
    assert Game.objects.filter(built_in=False).count() == 2
