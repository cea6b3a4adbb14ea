import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rules.models import Game, Rule
from tests import corpus
from tests.drafts import drafted_entry, entry, import_pack, prices, save, text_of
from tests.releases import preview, publish
from units.admin.vocabulary import admin_url_of
from units.models import Cost, Entry, Faction, Profile
from units.services import releases
from units.services.importing import built_in_slugs, import_game


def test_models_upgrades_prices_and_rules_are_edited_on_the_units_page(maintainer, game):
    save(
        maintainer,
        admin_url_of(entry("Spears")),
        {"rules": ["swift"], "add_shared": ["banner"], "max": "3"},
        children={"Spearman": {"price_pts_veteran": "14", "max": "12"}},
        children_2={
            "Pipes": {"price_pts": "4.5"},
            "Drum": {"DELETE": "on"},
            "Sapper": {"sort": "engineer", "price_pts": "7", "max": "1"},
        },
    )

    spears, found = drafted_entry("Spears"), prices(releases.load_draft_catalogues(game))
    assert (found["veteran Spearman"], found["green Spearman"], found["Pipes"]) == (14, 10, 4.5)
    assert [e.name or e.target for e in spears.entries] == ["Spearman", "Music", "Sapper", "banner"]
    assert [e.name for e in drafted_entry("Music").entries] == ["Pipes"]
    assert (drafted_entry("Sapper").kind, found["Sapper"]) == ("engineer", 7)
    assert [(c.type, c.value) for c in drafted_entry("Spearman").constraints] == [
        ("min", 4),
        ("max", 12),
    ]
    assert [(c.type, c.value) for c in spears.constraints] == [("max", 3)]
    assert [reference.target for reference in spears.references] == ["swift"]


def test_a_group_can_be_removed_while_what_is_in_it_is_edited(maintainer):
    rows = {"Music": {"DELETE": "on"}, "Pipes": {"price_pts": "9"}}
    save(maintainer, admin_url_of(entry("Spears")), children_2=rows)

    assert [part.name for part in drafted_entry("Spears").entries] == ["Spearman"]


def test_a_models_stats_are_edited_on_its_units_page(maintainer):
    save(maintainer, admin_url_of(entry("Spearman")), profiles={"Man": {"stats": "Move: 5"}})

    save(maintainer, admin_url_of(entry("Spears")), profiles={"Man": {"stats": "Move: 6"}})

    assert [stat.value for stat in drafted_entry("Spearman").profiles[0].stats] == ["6"]
    assert drafted_entry("Spears").profiles == ()


@pytest.fixture
def link(game):
    """Scouts as BattleScribe has its units: shared, and offered by this link."""
    scouts = entry("Scouts")
    Entry.objects.filter(pk=scouts.pk).update(shared=True, primary="")
    return Entry.objects.create(
        faction=scouts.faction, type="link", target="scouts", primary="troops"
    )


def test_a_shared_unit_is_duplicated_and_deleted_with_the_link_that_offers_it(maintainer, link):
    url = admin_url_of(entry("Scouts"))

    save(maintainer, url, {"_duplicate": "1"})
    maintainer.post(url.replace("change", "delete"), {"post": "yes"})

    links = Entry.objects.filter(faction=link.faction, type="link")
    assert [(row.target, row.primary) for row in links] == [("scouts-copy", "troops")]


def test_a_shared_unit_shows_and_sets_the_category_of_the_link_that_offers_it(maintainer, link):
    scouts = entry("Scouts")

    save(maintainer, admin_url_of(scouts))
    link.refresh_from_db()
    assert (link.primary, drafted_entry("Scouts").primary) == ("troops", "")
    save(maintainer, admin_url_of(scouts), {"primary": "leader"})
    link.refresh_from_db()
    assert link.primary == "leader"


def test_parts_are_priced_in_the_cost_type_that_the_builder_uses(maintainer):
    import_pack(("[{name: pts}]", "[{name: pts, hidden: true}, {name: Gold}]"))

    save(maintainer, admin_url_of(entry("Spears")), children={"Spearman": {"price_gold": "2"}})

    assert entry("Spearman").costs.get(type="gold").value == 2


def test_the_history_says_who_changed_which_figure(maintainer):
    url = admin_url_of(entry("Spears"))
    save(maintainer, url, children={"Spearman": {"price_pts_veteran": "14"}})

    history = text_of(maintainer.get(url.replace("change", "history")))

    assert "keeper Spearman, Veteran pts: 13 → 14" in history


def test_a_sample_mark_goes_only_when_its_figure_is_entered(maintainer):
    laird = entry("Laird")

    def marks():
        return Cost.objects.get(entry=laird).sample, Profile.objects.get(entry=laird).sample

    save(maintainer, admin_url_of(laird), {"note": "Proud"})
    assert marks() == (True, True)
    save(maintainer, admin_url_of(laird), {"price_pts": "55"})
    assert marks() == (False, True)
    save(maintainer, admin_url_of(laird), profiles={"Laird": {"stats": 'Move: 8"\r\nNerve: 9'}})
    assert marks() == (False, False)
    assert [stat.value for stat in drafted_entry("Laird").profiles[0].stats] == ['8"', "9"]


def test_a_duplicate_has_all_that_the_unit_has_under_a_key_of_its_own(maintainer):
    logic = "checks: {when: {has: spears, in: roster, at_least: 3}, message: Too many.}"
    url = save(maintainer, admin_url_of(entry("Spears")), {"yaml": logic, "_duplicate": "1"})

    original, copy = drafted_entry("Spears"), drafted_entry("Spears (copy)")
    assert url == admin_url_of(entry("Spears (copy)"))
    assert (copy.entries, copy.references) == (original.entries, original.references)
    assert copy.modifiers[0].conditions[0].child == copy.key == "spears-copy"


def test_saving_a_page_untouched_changes_nothing(admin_client):
    rows = corpus.sample(Entry.objects.order_by("pk"), 8)
    urls = [admin_url_of(row) for row in rows]
    urls += [
        f"/admin/units/faction/{f.pk}/change/" for f in corpus.sample(Faction.objects.all(), 3)
    ]
    urls += [
        f"/admin/rules/rule/{rule.pk}/change/" for rule in corpus.sample(Rule.objects.all(), 3)
    ]
    for url in urls:
        save(admin_client, url)

    for game in Game.objects.filter(slug__in=built_in_slugs()):
        assert preview(game).pk == game.current.release_id


def test_pages_of_a_big_game_take_no_more_queries_than_those_of_a_small_one(admin_client, game):
    big = import_game(
        corpus.source_game("wh40k-10e" if corpus.FULL else "wh40k-10e@4fc4d23"), "big"
    )

    def queries(url):
        with CaptureQueriesContext(connection) as made:
            assert admin_client.get(url).status_code == 200
        return len(made)

    for page in ("units/unit", "units/upgrade", "units/force", "units/faction", "rules/rule"):
        url = f"/admin/{page}/?game="
        assert queries(f"{url}big") <= queries(f"{url}moor-war")
    Entry.objects.create(parent=entry("Spears"), key="flag", type="link", target="banner")
    logic = "requires: {has: flag}"
    Entry.objects.filter(pk=entry("Spears").pk).update(shared=True)  # As most real units are.
    save(admin_client, admin_url_of(entry("Spears")), {"yaml": logic})
    units = Entry.objects.filter(faction__game=big.game, type="unit").order_by("name", "pk")
    for unit in corpus.sample(units[::25], 3):
        assert queries(admin_url_of(unit)) <= queries(admin_url_of(entry("Spears")))
        save(admin_client, admin_url_of(unit))
    assert publish(big.game) == big.release
