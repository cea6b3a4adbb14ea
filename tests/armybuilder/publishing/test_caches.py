"""Games cost nothing until they are used, and releases share what they have in common."""

from tests.drafts import import_pack
from units.services.releases import load_release


def test_listing_games_loads_no_release(client, game):
    load_release.cache_clear()

    for url in ("/", "/?q=moor", "/directory/", "/lists/paste/", "/lists/open/", "/api/v1/games/"):
        assert client.get(url).status_code == 200

    assert load_release.cache_info().currsize == 0


def test_releases_share_the_catalogues_that_are_the_same_in_both(db):
    old = load_release(import_pack().release.pk)
    new = load_release(import_pack(("cost: 30", "cost: 31")).release.pk)

    assert [old.index(key) is new.index(key) for key in ("moor-war", "clans")] == [True, False]
