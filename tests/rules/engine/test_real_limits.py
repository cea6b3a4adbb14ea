"""Limits of The Old World, Horus Heresy and Age of Sigmar, as their own data writes them."""

from decimal import Decimal
from functools import cache

import pytest

from rules.engine.editing import menu_of, operations, units_on_offer
from rules.engine.evaluation import evaluate, force_options
from rules.engine.model import GameData, Roster
from tests import corpus
from units.formats.game_files import find_game_files
from units.formats.games import read_game


@cache
def part_of(game, *file_names):
    """Read a game's system and only some of its catalogues, which is much quicker."""
    folder = corpus.game_path(f"whole/{game}")
    paths = [*folder.glob("*.gstz"), *(folder / f"{name}.catz" for name in file_names)]
    source = read_game([file for path in paths for file in find_game_files(path)])
    return GameData.of(source.compile_catalogues())


class Army:
    """A list with one force, which is inside the earlier ones that are named."""

    def __init__(self, game, faction_name, *force_names, points=2000):
        (heading,) = game.find_factions(faction_name)
        self.game, self.faction, self.force_id = game, game.faction(heading.key), None
        self.roster = Roster(limits={game.main_cost_type: Decimal(points)})
        for name in force_names:
            there = (f.id for f in self.node(self.force_id).forces if f.option.entry.name == name)
            self.force_id = next(there, None) or self.add_force(name, self.force_id)

    def add_force(self, name, parent_id):
        options = force_options(self.node(parent_id), self.faction)
        key = next(option.key for option in options if option.entry.name == name)
        self.roster, added = operations.add_force(
            self.game, self.roster, self.faction.key, key, parent_id
        )
        return added

    def node(self, part_id):
        return evaluate(self.game, self.roster).tree.node(part_id)

    def add(self, name, parent_id=None):
        parent = self.node(parent_id or self.force_id)
        key = next(option.key for option in parent.menu.choices() if option.entry.name == name)
        self.roster, added = operations.add_selection(self.game, self.roster, parent.id, key)
        return added

    def offers_in(self, unit_id):
        return {c.name for node in self.node(unit_id).walk() for c in menu_of(node).choices()}

    def excesses(self, name):
        """What was found and what is allowed, for each broken maximum whose name starts so."""
        violations = evaluate(self.game, self.roster).violations
        too_many = (finding for finding in violations if finding.code == "too_many")
        named = (f for f in too_many if f.subjects[0].option.entry.name.startswith(name))
        return [(finding.found, finding.allowed) for finding in named]


def old_world():
    return part_of("old-world", "Beastmen Brayherds", "Bretonnians", "Common Magic Items")


def legion():
    game = part_of("horus-heresy-3", "Thousand Sons", "Legiones Astartes", "Traits", "Wargear")
    forces = "Crusade Force Organization Chart", "Crusade Primary Detachment"
    return Army(game, "XV - Thousand Sons", *forces)


@pytest.mark.parametrize(("points", "excesses"), [(2999, [(3, 2)]), (3000, [])])
def test_the_old_world_allows_one_beastlord_for_each_thousand_points(points, excesses):
    army = Army(old_world(), "Beastmen Brayherds", "1. Open War", points=points)
    for _ in range(3):
        army.add("Beastlord")

    assert army.excesses("0-1 Beastlord") == excesses


def test_a_mounted_duke_may_take_a_lance_and_no_flying_carpet():
    army = Army(old_world(), "Kingdom of Bretonnia", "1. Open War")
    duke = army.add("Duke")
    on_foot = army.offers_in(duke)
    holder = next(
        n for n in army.node(duke).walk() if n.option.choice_index.find("Bretonnian Warhorse")
    )
    army.add("Bretonnian Warhorse", holder.id)

    assert on_foot & {"Lance", "Flying Carpet"} == {"Flying Carpet"}
    assert army.offers_in(duke) & {"Lance", "Flying Carpet"} == {"Lance"}


def test_a_primary_detachment_neither_offers_nor_allows_elites():
    army = legion()
    offered = {node.option.entry.name for node in units_on_offer(army.node(army.force_id))[0]}
    for _ in range(3):
        army.add("Veteran Tactical Squad")

    assert offered & {"Tactical Squad", "Veteran Tactical Squad"} == {"Tactical Squad"}
    assert army.excesses("Elites") == [(3, 0)]


def test_a_unit_is_offered_the_options_of_its_legion():
    army = legion()

    assert "Pyrae" in army.offers_in(army.add("Tactical Squad"))


@pytest.mark.parametrize(("natives", "excesses"), [(1, [(2, 1)]), (2, [])])
def test_the_free_cities_take_one_ally_for_each_native_unit(natives, excesses):
    faction = "Cities of Sigmar - Allies of the Free Cities"
    game = part_of("age-of-sigmar-4@0d3eb56", faction, "Cities of Sigmar - Library")
    army = Army(game, faction, "General's Handbook 2025-26")
    for leader in ["Battlemage"] * natives + ["Assassin"] * 2:
        army.add(leader, army.add_force("Regiment", army.force_id))

    assert army.excesses("Assassin") == excesses
