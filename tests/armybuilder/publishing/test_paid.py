"""Edits made in the admin, as the review and the release page tell them."""

import lxml.html
import pytest

from armybuilder.publishing import paid, services
from tests.drafts import (
    SPEARS,
    drafted_entry,
    entry,
    import_pack,
    save,
    saved_list,
    submit,
    text_of,
)
from units.admin.vocabulary import admin_url_of
from units.models import Entry, Faction

pytestmark = pytest.mark.one_database

KIT = """  - {name: Banner, cost: 5}
  - {name: Clansman, type: model}
  - {name: Shields, cost: 2, per: clansman}
  - {name: Pike, cost: 4, replaces: clansman}
  - {name: Elite, kind: rating}"""
WAIN = """  - name: Wain
    category: troops
    ratings: [green, veteran]
    cost: {green: 20, veteran: 25}
"""


@pytest.fixture
def game(db):
    return import_pack(
        ("  - {name: Banner, cost: 5}", KIT),
        ("    options:\n", "    options:\n      - shields\n      - banner\n"),
        ("  - {name: Scouts", WAIN + "  - {name: Scouts"),
    ).game


def rows_of(response, path):
    found = lxml.html.fromstring(response.content.decode()).xpath(path)
    return [" ".join(row.text_content().split()) for row in found]


def review(client):
    """The review's prices and its warnings."""
    page = client.get("/publish/moor-war/")
    return rows_of(page, "//*[@id='paid']//li"), rows_of(page, "//*[@id='warnings']/li")


def publish(client, game):
    seen = services.review_draft(game).draft.pk
    return client.post("/publish/moor-war/confirm/", {"draft": seen}, follow=True)


def url_of(name):
    return admin_url_of(entry(name))


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"price_pts_veteran": "10"}, "Spears Green 40 pts Veteran 52 → 62 pts"),
        ({"price_pts_green": "10"}, "Spears Green 40 → 50 pts Veteran 52 pts"),
        ({"price_pts": "10"}, "Spears Green 40 → 50 pts Veteran 52 → 62 pts"),
    ],
)
def test_a_figure_for_one_rating_moves_no_other(maintainer, game, fields, expected):
    save(maintainer, url_of("Spears"), fields)

    assert review(maintainer) == ([expected], [])
    assert rows_of(publish(maintainer, game), "//*[@id='paid']//li") == [expected]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"children-2-0-price_pts": "3"}, "Spears › Shields 8 → 12 pts"),
        ({"children-2-1-price_pts_veteran": "9"}, "Spears › Banner Green 5 pts Veteran 5 → 9 pts"),
    ],
)
def test_a_units_figure_takes_the_place_of_the_shared_one(maintainer, fields, expected):
    save(maintainer, url_of("Spears"), fields)

    assert review(maintainer) == ([expected], [])


def test_an_empty_box_shows_what_is_paid_instead(maintainer):
    typed = {"children-2-0-price_pts": "3", "children-2-1-price_pts_veteran": "9"}
    save(maintainer, url_of("Spears"), typed)

    page = lxml.html.fromstring(maintainer.get(url_of("Spears")).content)
    shown = page.xpath(
        "//input[starts-with(@name, 'children-2-1-price')][not(@value)]/@placeholder"
    )
    assert shown == ["5", "5"]
    assert "Shields 2 → 3 pts per Clansman" in text_of(maintainer.get("/publish/moor-war/"))


def test_a_shared_price_is_shown_in_the_units_that_pay_it(maintainer):
    save(maintainer, url_of("Shields"), {"price_pts": "3"})

    assert review(maintainer) == (["Spears › Shields 8 → 12 pts"], [])


def test_a_figure_that_nobody_pays_is_warned_of_and_not_announced(maintainer, game):
    save(maintainer, url_of("Wain"), {"price_pts": "99"})

    assert "“Wain” has no effect" in text_of(maintainer.get(url_of("Wain")))
    prices, [warning] = review(maintainer)
    assert prices == []
    assert "99 pts, which has no effect" in warning and "costs Green 20, Veteran 25 pts" in warning
    assert "99 pts" not in text_of(publish(maintainer, game))


def test_a_figure_that_logic_overrides_is_warned_of(maintainer):
    save(maintainer, url_of("Scouts"), {"price_pts": "35", "yaml": "changes: {set: {pts: 31}}"})

    prices, [warning] = review(maintainer)
    assert prices == ["Scouts 30 → 31 pts"]
    assert "was given 35 pts, but costs 31 pts" in warning


def test_a_new_model_takes_shared_upgrades_and_is_no_category(maintainer, game):
    troops = {"Troops": {"min": "3", "price_pts": "6"}}
    save(maintainer, url_of("Scouts"), {"add_shared": ["shields", "pike"]}, children=troops)

    assert drafted_entry("Scouts").entries[0].key == "troops-2"
    assert review(maintainer) == (
        [
            "Scouts 30 → 48 pts",
            "Scouts › Troops 6 pts New",
            "Scouts › Shields 6 pts New",
            "Scouts › Pike 4 pts New",
        ],
        [],
    )


@pytest.mark.parametrize(
    ("name", "fields", "warned"),
    [
        ("Scouts", {"price_pts": "-35"}, "“Scouts” has a negative price, -35 pts"),
        ("Scouts", {"add_shared": ["shields"]}, "“Scouts › Shields” is free"),
        ("Scouts", {"add_shared": ["pike"]}, "“Scouts › Pike” is illegal"),
        (
            "Spears",
            {"ratings": ["green", "veteran", "elite"]},
            "“Spears › Spearman” has no price for Elite, so that pays 10 pts.",
        ),
        ("Wain", {"price_pts_green": ""}, "“Wain” has no price for Green, so that pays 0 pts."),
    ],
)
def test_a_likely_slip_is_warned_of(maintainer, name, fields, warned):
    save(maintainer, url_of(name), fields)

    [warning] = review(maintainer)[1]
    assert warned in warning


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"children-0-min": "4.5"}, "Enter a whole number."),
        ({"add_shared": ["banner"]}, "It already has Banner."),
    ],
)
def test_what_can_only_be_a_slip_is_refused(maintainer, fields, error):
    assert error in text_of(submit(maintainer, url_of("Spears"), fields))


def test_slips_that_did_not_come_through_the_form_are_warned_of(maintainer):
    Entry(parent=entry("Spears"), type="link", target="banner").save()
    Entry(parent=entry("Scouts"), type="model", key="troops", name="Trooper").save()
    limit = entry("Spearman").limits.get(type="min")
    limit.value = "4.5"
    limit.save()

    warnings = " ".join(review(maintainer)[1])
    assert "offers “Banner” more than once" in warnings and "a limit of 4.5" in warnings
    assert "“Trooper” has the key of the category “Troops”" in warnings


def test_a_unit_is_warned_of_until_it_has_the_categories_that_its_peers_all_have(maintainer):
    bands = "".join(f"  - {{name: {n}, category: band, categories: troops}}\n" for n in "ABC")
    import_pack(
        ("[Leader, ", "[Band, Leader, "), ("  - {name: Scouts", bands + "  - {name: Scouts")
    )
    faction = entry("Spears").faction

    url = save(maintainer, "/admin/units/unit/add/", {"name": "Darts", "faction": faction.pk})
    save(maintainer, url, {"primary": "band"})
    assert "“Darts” does not count as Troops, as every other Band unit" in review(maintainer)[1][0]

    save(maintainer, url, {"categories": ["troops"]})
    assert review(maintainer)[1] == []


def test_a_new_upgrade_is_warned_of_until_a_force_is_offered_it(maintainer, game):
    system = Faction.objects.get(game=game, type="system")
    url = save(maintainer, "/admin/units/upgrade/add/", {"name": "Hero", "faction": system.pk})
    assert "“Hero” is offered nowhere" in review(maintainer)[1][0]
    offered = {"offered_to": ["clans"], "price_pts": "7"}
    assert "Choose the category" in text_of(submit(maintainer, url, offered))

    save(maintainer, url, offered | {"primary": "leader"})

    assert review(maintainer) == (["Hero 7 pts New"], [])
    publish(maintainer, game)
    army = saved_list(SPEARS, {"entry": "Hero"})
    assert (army.total, army.verdict) == (75, "legal")
    save(maintainer, url, {"offered_to": []})
    assert not Entry.objects.filter(target="hero").exists()


def test_reviewing_from_a_units_page_saves_it_first(maintainer):
    assert "Moor War › Clans" in text_of(maintainer.get(url_of("Spearman")))

    url = save(maintainer, url_of("Spearman"), {"price_pts_green": "11", "_review": ""})

    assert url == "/publish/moor-war/"
    assert review(maintainer)[0][0] == "Spears Green 40 → 44 pts Veteran 52 pts"


def test_an_option_is_priced_unless_it_can_never_be_taken(game):
    laird = "cost: 50, options: {use: banner, refused: Never.},"
    scouts = "cost: 30, options: {use: banner, requires: {has: laird, in: force}}"
    edits = ("cost: 50,", laird), ("cost: 30", scouts)
    old, new = import_pack(*edits), import_pack(*edits, ("Banner, cost: 5", "Banner, cost: 6"))

    found = paid.compare_prices(old.release.pk, new.release.pk)

    assert [price.subject for price in found.prices] == ["Scouts › Banner"]


def test_a_shared_upgrade_is_priced_in_only_so_many_units(game):
    many = "".join(f"  - {{name: U{n}, category: troops, options: banner}}\n" for n in range(20))
    units = ("  - {name: Scouts", many + "  - {name: Scouts")
    old, new = import_pack(units), import_pack(units, ("Banner, cost: 5", "Banner, cost: 6"))

    found = paid.compare_prices(old.release.pk, new.release.pk)

    assert (len(found.prices), found.is_partial) == (paid.MAX_UNITS_PER_EDIT, True)


def test_a_link_follows_an_edit_to_its_library(maintainer, game):
    library = Faction.objects.create(game=game, key="kit", name="Kit", type="library")
    shields = entry("Shields")
    shields.costs.update(faction=library)
    Entry.objects.filter(pk=shields.pk).update(faction=library)
    for faction in game.factions.exclude(type="library"):
        faction.logic |= {"links": [{"target": "kit"}]} if faction.key == "clans" else {}
        faction.save()
    save(maintainer, url_of("Spears"), {"children-2-0-price_pts": "3"})
    publish(maintainer, game)

    save(maintainer, url_of("Shields"), {"price_pts": "1"})

    prices, [warning] = review(maintainer)
    assert prices == [] and "was given 1 pts" in warning and "Green 12" in warning
