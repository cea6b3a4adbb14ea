"""A rule's odds, opened from a unit, use that unit."""

import pytest

from armybuilder.checking.cards import card_of, members_of
from armybuilder.checking.services import check_upload
from armybuilder.games.odds import fill_inputs
from rules.engine.model import OddsChoice, Profile, Rule, Stat
from tests.rosters import army, force, pick
from units.formats.rosters.roster_files import read_json_roster

pytestmark = pytest.mark.django_db


def read_unit(game, force_name, faction, unit):
    upload = read_json_roster(army(game, force(force_name, faction, unit | {"id": "unit"})))
    report = check_upload(upload, defaults=True).report
    assert not report.unmatched
    return report.tree.node("unit")


def inputs_of(node, key):
    card = card_of(node)
    rule = next(rule for rule in card.rules if rule.key == key)
    return fill_inputs(rule, card.profiles, list(members_of(node)))


def soviet(unit):
    return read_unit("bolt-action-3", "Rifle Platoon", "Soviet Union", unit)


@pytest.mark.parametrize(("extra", "men"), [((), "1"), (("Extra Man",), "2")])
def test_an_officer_is_one_of_his_units_men(extra, men):
    assert inputs_of(soviet(pick("Commissar", *extra)), "ba3.fanatics")["models"] == men


def test_a_targets_crew_are_not_the_enemys_shots():
    assert "models" not in inputs_of(soviet(pick("Sniper Team")), "ba3.infiltrator")


def test_only_the_stands_that_are_engineers_count():
    squad = pick("Tactical Squad", "Engineer")
    node = read_unit("epic-40k", "Infantry Detachment", "Space Marines", squad)
    assert inputs_of(node, "e40.fortifications") == {"models": "1"}


@pytest.mark.parametrize(("written", "filled"), [("4+", {"needs": "4"}), ("2D6", {}), ("3-4", {})])
def test_a_stat_fills_an_input_only_if_it_is_one_number(written, filled):
    rule = Rule("save", "Save", odds=OddsChoice("target_roll", stats={"needs": "Save"}))
    profile = Profile("man", "Man", stats=(Stat("save", "Save", written),))
    assert fill_inputs(rule, [profile], [soviet(pick("Commissar"))]) == filled
