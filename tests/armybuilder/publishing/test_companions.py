"""Companions as releases are made, reviewed and replaced, and on the community's real data."""

from decimal import Decimal

import pytest

from armybuilder.games.directory import listed_games
from armybuilder.publishing import services
from armybuilder.publishing.diff import diff_releases
from armybuilder.publishing.lint import find_new_warnings
from rules.engine.editing import Edit, apply_edits, start_roster
from rules.engine.evaluation import evaluate, hosts_for
from rules.engine.model import Roster
from tests import corpus
from tests.companions import with_companion
from tests.drafts import import_pack, save, submit, text_of
from units.formats.packs import companions
from units.services.companion_faults import find_companion_faults
from units.services.releases import load_draft_catalogues, load_release, load_written_catalogues

SHIPPED = "system: moor-war\naliases: {Spears: [Pikes], Chariots: [Carts]}"


@pytest.fixture
def ship(monkeypatch):
    return lambda text: monkeypatch.setattr(companions, "shipped_texts", lambda: {"moor-war": text})


def aliases_of_spears(release):
    return load_release(release.pk).faction("clans").root.find("spears").aliases


def test_a_companion_is_laid_over_the_release_alone_and_a_stale_name_only_warns(db, ship):
    plain = import_pack()
    ship(SHIPPED)

    laid = import_pack()

    assert (aliases_of_spears(plain.release), aliases_of_spears(laid.release)) == ([], ["Pikes"])
    assert [(f.code, f.name) for f in laid.faults] == [("stale_companion", "Chariots")]
    assert laid.release.written == plain.release.written
    assert load_draft_catalogues(laid.game) == load_written_catalogues(plain.release.pk)


def test_a_companion_from_a_new_version_of_the_product_is_reviewed_like_an_edit(game, ship):
    ship(SHIPPED)

    review = services.review_draft(game)

    assert aliases_of_spears(review.draft) == ["Pikes"]
    assert [c.text for c in diff_releases(review.current, review.draft)] == ["companion revised"]
    (warning,) = find_new_warnings(review.current, review.draft)
    assert "“Chariots”, which the data does not have" in warning


def test_a_maintainer_replaces_the_companion_and_can_go_back(admin_client, admin_user, db, ship):
    ship(SHIPPED)
    game = import_pack().game
    url = f"/admin/units/faction/{game.factions.get(type='system').pk}/change/"
    assert "Pikes" in text_of(admin_client.get(url))

    save(admin_client, url)
    assert not services.review_draft(game).has_changes
    refused = submit(admin_client, url, {"companion": "companion: {alias: 1}"})
    assert "“alias” is not a field here" in text_of(refused)

    save(admin_client, url, {"companion": "companion: {aliases: {Spears: [Poles]}}"})
    services.publish(admin_user, game, seen=services.review_draft(game).draft.pk)
    assert aliases_of_spears(import_pack(("cost: 30", "cost: 31")).release) == ["Poles"]

    for text, expected in (("companion: {}", []), ("", ["Pikes"])):
        save(admin_client, url, {"companion": text})
        assert aliases_of_spears(services.review_draft(game).draft) == expected


def test_each_companion_is_for_a_game_of_the_directory():
    assert companions.shipped_texts().keys() <= {game.system for game in listed_games().values()}


def test_a_built_in_game_leads_to_the_communitys_armies(client, db):
    page = text_of(client.get("/games/flames-of-war-4/"))

    assert "More armies" in page and "Flames of War v4" in page


def lay_over(name):
    data = corpus.game_data(name)
    return with_companion([data.index(key).catalogue for key in data.headings])


def test_a_captain_leads_the_units_of_his_ability_in_a_new_list_without_legends():
    game = lay_over("games/wh40k-10e")
    (faction,) = game.find_factions("Space Marines")
    roster = start_roster(game, Roster(limits={game.main_cost_type: Decimal(2000)}), faction.key)
    menu = game.faction(faction.key).root.choice_index
    units = ("Captain", "Intercessor Squad", "Terminator Squad")
    edits = [Edit("add", roster.forces[0].id, menu.find(name)[0].key) for name in units]

    root = evaluate(game, apply_edits(game, roster, edits)[0]).tree.root

    nodes = {node.option.entry.name: node for node in root.walk()}
    assert hosts_for(nodes["Captain"]) == [nodes["Intercessor Squad"]]
    assert "2. Strike Force (2000 Point limit)" in nodes and "Show Legends" not in nodes
    assert find_companion_faults(game) == []
