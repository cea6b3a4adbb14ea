"""What holds of all five built-in games."""

import re
from fractions import Fraction

import pytest

from armybuilder.games.index import examples_of
from rules.engine.evaluation import evaluate
from rules.engine.model import Force, Roster
from rules.engine.model.game import GameData
from rules.models import Game
from tests import corpus
from tests.armybuilder.builder.tabs import Tab
from units.formats.game_files import find_game_files
from units.formats.games import find_faults, read_game
from units.services.importing import PACKS
from units.services.releases import current_release_id, load_release

SLUGS = ["bolt-action-3", "epic-40k", "flames-of-war-4", "square-bashing-ww2", "warhammer-colonial"]
pytestmark = [pytest.mark.django_db, pytest.mark.parametrize("slug", SLUGS)]


def rules_of(client, slug):
    rules, address = {}, f"/api/v1/games/{slug}/rules/"
    while address:
        page = client.get(address).json()
        rules |= {rule["key"]: rule for rule in page["results"]}
        address = page["next"]
    return rules


def test_the_pack_has_no_fault(slug):
    source = read_game(find_game_files(PACKS / slug))
    assert find_faults(source, GameData.of(source.compile_catalogues())) == []


def test_a_list_with_no_unit_is_illegal(slug):
    data = load_release(current_release_id(Game.objects.get(slug=slug)))
    factions = [data.faction(heading.key) for heading in data.playable]
    forces = [
        Force(force.key, faction.key) for faction in factions for force in faction.root.forces
    ]

    verdicts = {evaluate(data, Roster(forces=(force,))).verdict for force in forces}

    assert verdicts == {"illegal"}


def test_every_rule_of_the_source_is_there_under_its_id_and_kind(client, slug):
    facts = corpus.shared_path("games", f"{slug}.md").read_text(encoding="utf-8")
    kinds = dict(re.findall(r"^\| `([\w.-]+)` \| (\w+) \|", facts, re.M))
    rules = rules_of(client, slug)
    assert len(kinds) >= 19
    assert {key: rules.get(key, {}).get("kind") for key in kinds} == kinds


def test_every_rule_has_a_page_and_every_dice_rule_exact_odds(client, odds, slug):
    rules = rules_of(client, slug)
    assert all(rule["text"] for rule in rules.values())
    drawn = corpus.sample(rules, 40)
    for key, rule in rules.items():
        if key in drawn or rule["kind"] == "dice":
            page = client.get(f"/games/{slug}/rules/{key}/")
            assert page.status_code == 200, key
        if rule["kind"] == "dice":
            assert sum(Fraction(each["probability"]) for each in odds(slug, key)["outcomes"]) == 1
            assert 'class="chart"' in page.text


def test_each_faction_has_a_legal_example_that_opens_with_one_tap(client, slug):
    data = load_release(current_release_id(Game.objects.get(slug=slug)))
    tabs = [Tab.example(client, slug, number) for number in range(len(examples_of(data)))]
    assert {tab.army.verdict for tab in tabs} == {"legal"}
    assert {tab.army.faction for tab in tabs} == {faction.key for faction in data.playable}
    assert len(data.playable) >= 2
    for unit in (unit for force in tabs[0].army.roster.forces for unit in force.selections):
        assert "Stats and rules" in tabs[0].text(f"at/{unit.id}/")
