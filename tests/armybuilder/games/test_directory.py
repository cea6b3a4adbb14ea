import csv
import json

import pytest

from armybuilder.games.directory import guess_game, listed_games, search_directory
from tests import corpus
from units.services.importing import built_in_slugs


def test_the_directory_has_each_game_once_and_none_that_is_known_to_fail():
    with corpus.shared_path("directory", "games.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    usable = [row for row in rows if row["import_tried"] in ("", "works")]
    games = listed_games().values()

    assert len(games) == len({game.name for game in games}) == len({row["name"] for row in usable})
    assert {game.repository for game in games} <= {row["repository"] for row in usable}
    worked = {(row["repository"], row["system_id"]) for row in usable if row["import_tried"]}
    assert all(game.tried == ((game.repository, game.system) in worked) for game in games)
    assert listed_games().keys().isdisjoint(built_in_slugs())


def test_popular_games_lead_and_current_ones_follow():
    order = [
        (not game.popular, not (game.popular or game.is_current)) for game in search_directory("")
    ]

    assert order == sorted(order) and len(set(order)) == 3


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("40k", "wh40k-11e"),
        ("40k 10th", "wh40k-10e"),
        ("warhammer 40000", "wh40k-11e"),
        ("AoS", "age-of-sigmar-4"),
        ("mordhiem", "mordheim"),
        ("bsdata/boltaction", "bolt-action-2"),
    ],
)
def test_a_search_takes_players_words(text, first):
    assert search_directory(text)[0].slug == first


def test_the_api_pages_the_directory(client, db):
    page = client.get("/api/v1/directory/?search=gaslands").json()

    assert page["results"] == [
        {
            "slug": "gaslands",
            "name": "Gaslands",
            "source": "BSData/gaslands",
            "installed": False,
            "game": None,
            "tried": True,
            "changed": "2023-09-24",
        }
    ]
    assert client.get("/api/v1/directory/?page_size=5").json()["next"]


def test_a_real_pasted_list_is_never_taken_for_another_game_and_seldom_for_none():
    folder = corpus.shared_path("corpus", "texts")
    names = [row["file"] for row in json.loads((folder / "manifest.json").read_bytes())]
    guesses = {name: guess_game((folder / name).read_text(encoding="utf-8")) for name in names}

    wrong = {n: game.slug for n, game in guesses.items() if game and not n.startswith(game.slug)}
    unknown = [name for name, game in guesses.items() if game is None]
    assert wrong == {} and len(unknown) <= len(names) // 10, unknown


def test_a_list_that_names_its_game_is_known_and_other_text_is_not():
    assert guess_game("My warband (Star Wars Legion)\nTroopers [44]").slug == "star-wars-legion"
    assert guess_game("Strike Force\nBattleline\nDetachment Points: 3").slug == "wh40k-11e"
    assert guess_game("Dawn raid\nWarlord 50 pts\n2 Spears 30 pts") is None
