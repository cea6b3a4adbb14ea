from operator import itemgetter

import pytest

from tests.armybuilder.api.callers import refusal
from tests.armybuilder.api.repricing import reprice_riflemen
from units.services.importing import built_in_slugs

GAME = "games/bolt-action-3/"


@pytest.mark.parametrize("slug", built_in_slugs())
def test_every_item_of_a_game_has_a_key_and_a_name(stranger, slug):
    assert stranger.read(f"games/{slug}/")["slug"] == slug
    for kind in ("factions", "units", "upgrades", "rules"):
        items = stranger.read(f"games/{slug}/{kind}/")["results"]
        assert items and all(item["key"] and item["name"] for item in items)
    assert stranger.read(f"games/{slug}/rules/{items[0]['key']}/").items() >= items[0].items()


@pytest.mark.parametrize("slug", built_in_slugs())
def test_a_games_examples_can_be_sent_back_as_legal_rosters(stranger, slug):
    examples = stranger.read(f"games/{slug}/")["examples"]

    results = stranger.post("check/batch/", {"rosters": examples}).json()["results"]

    assert {result["verdict"] for result in results} == {"legal"}


def test_following_next_gives_every_item_once(stranger):
    page, seen = stranger.read(f"{GAME}units/", page_size=50), []
    while seen.extend(page["results"]) or page["next"]:
        page = stranger.client.get(page["next"]).json()

    assert len(seen) > 50
    assert seen == stranger.read(f"{GAME}units/", page_size=1000)["results"]


def test_games_are_filtered(stranger):
    assert stranger.results("games/", "slug", search="ACTION bolt") == ["bolt-action-3"]
    assert sorted(stranger.results("games/", "slug", built_in=True)) == built_in_slugs()
    assert stranger.results("games/", "slug", built_in=False) == []


@pytest.mark.parametrize(("name", "value"), [("built_in", "maybe"), ("page_size", "many")])
def test_a_wrong_option_is_refused_and_not_passed_over(stranger, name, value):
    assert refusal(stranger.get("games/", expect=400, **{name: value}))[1].startswith(f"{name}:")


def test_a_unit_has_its_upgrades_prices_and_stats(stranger):
    [squad] = stranger.read(f"{GAME}units/", faction="soviet union", search="lmg")["results"]
    rifleman = next(option for option in squad["options"] if option["name"] == "Rifleman")

    assert [(p["rating"], p["value"]) for p in rifleman["prices"]] == [
        ("inexperienced", 7),
        ("regular", 10),
    ]
    assert squad["profiles"][0]["stats"] == {"Morale": "9", "Damage value": "4+"}


@pytest.mark.parametrize(
    ("slug", "unit", "member", "expected"),
    [
        ("bolt-action-3", "Rifle Squad", "Rifleman", (5, 12, False)),
        ("bolt-action-3", "Rifle Squad", "Rating", (1, 1, False)),
        ("flames-of-war-4", "8cm Mortar Platoon", "Kurt Knispel", (None, 1, True)),
        ("epic-40k", "Tactical Squad", "Engineer", (None, None, True)),
    ],
)
def test_options_and_their_groups_have_their_bounds(stranger, slug, unit, member, expected):
    units = stranger.read(f"games/{slug}/units/", search=unit)["results"]
    found = next(each for each in units if each["name"] == unit)
    members = {each["name"]: each for each in found["options"] + found["groups"]}

    assert itemgetter("minimum", "maximum", "bounds_vary")(members[member]) == expected
    assert {o["group"] for o in found["options"]} <= {None, *(g["key"] for g in found["groups"])}


@pytest.mark.parametrize(
    ("route", "typed", "name"),
    [
        ("factions/", "sóviet", "Soviet Union"),
        ("units/", "comissar", "Commissar"),
        ("upgrades/", "inexperianced", "Inexperienced"),
    ],
)
def test_a_search_forgives_accents_and_typos(stranger, route, typed, name):
    assert stranger.results(GAME + route, "name", search=typed) == [name]


def test_a_read_ignores_if_match(stranger):
    stale = {"If-Match": '"stale"'}
    etag = stranger.get(GAME, headers=stale)["ETag"]

    response = stranger.get(GAME, headers=stale | {"If-None-Match": etag}, expect=304)

    assert (response["ETag"], response["Allow"]) == (etag, "GET, HEAD, OPTIONS")


@pytest.mark.parametrize("route", ["units/", "upgrades/"])
def test_a_faction_that_the_game_lacks_is_refused(stranger, route):
    code, message = refusal(stranger.get(GAME + route, faction="Soviets", expect=400))

    assert (code, "Soviet Union" in message) == ("unknown_faction", True)


def test_upgrades_and_rules_are_filtered_by_kind(stranger):
    ratings = stranger.results(f"{GAME}upgrades/", "name", kind="rating")

    assert sorted(ratings) == ["Inexperienced", "Regular", "Veteran"]
    assert set(stranger.results(f"{GAME}rules/", "kind", kind="dice")) == {"dice"}
    assert refusal(stranger.get(f"{GAME}upgrades/", kind="hat", expect=400))[1].startswith("kind:")


@pytest.mark.parametrize(
    "route", ["games/chess/units/", f"{GAME}rules/none/", f"{GAME}releases/none/changes/"]
)
def test_what_is_not_there_is_not_found(stranger, route):
    assert refusal(stranger.get(route, expect=404))[0] == "not_found"


def test_current_data_is_revalidated_and_a_named_release_is_kept(stranger):
    route, query = f"{GAME}units/", {"search": "Rifle Squad", "faction": "Soviet Union"}
    first = stranger.get(route, **query)
    held = {"If-None-Match": f"W/{first['ETag']}"}
    assert stranger.get(route, headers=held, expect=304, **query).content == b""

    old, _new = reprice_riflemen(8)

    assert stranger.get(route, headers=held, **query)["Cache-Control"] == "public, no-cache"
    pinned = stranger.get(route, headers=held, release=old, expect=304, **query)
    assert pinned["Cache-Control"] == "public, max-age=604800"
    assert "no-store" in stranger.get(route, release="none", expect=404)["Cache-Control"]
