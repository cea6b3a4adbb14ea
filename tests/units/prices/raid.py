"""A small game with every way of holding a price."""

from functools import cache

from rules.engine.advice.trials import Trials
from rules.engine.editing import menus, operations
from rules.engine.evaluation.fixpoint import build_tree
from rules.engine.model.game import GameData
from rules.engine.model.roster import Roster
from units.formats.files.archives import zip_files
from units.formats.game_files import find_game_files_in
from units.formats.games import read_game
from units.formats.packs.shorthand import compile_catalogues
from units.prices.figures import reprice_catalogue
from units.prices.planning import prices_of
from units.prices.preview import preview_sheet
from units.prices.price_list import PriceList

PACK = {
    "game.yaml": """
format: 1
game: Raid
cost_types: [{name: pts}, {name: Dice, per_unit: 1}]
default_rating: trained
forces: [{name: Band}]
upgrades:
  - {name: Raw, kind: rating}
  - {name: Trained, kind: rating}
  - {name: Veteran, kind: rating}
  - {name: Bow, cost: 2}
  - {name: Shields, cost: 1, per: raider}
  - {name: Raider, type: model}
  - {name: Mercenary, type: unit, cost: 11}
""",
    "reivers.yaml": """
format: 1
faction: Reivers
units:
  - {name: Headman, cost: 40, options: [{name: Banner}]}
  - name: Raiders
    ratings: [raw, trained, veteran]
    models: {use: raider, min: 1, cost: {raw: 5, trained: 8}}
    options: [bow, shields]
  - {name: Old Hands, ratings: veteran, models: {use: raider, min: 1, cost: 13}, options: [bow]}
  - {name: Jäger, cost: 20, sample: true}
  - {name: Zwiadowcy Łodzi, cost: 9}
  - {name: Дружина, cost: 9}
  - {name: "=Elite, mounted", key: elite, cost: 1.125}
  - {name: Porters, ratings: [raw, trained]}
  - name: Cannon
    options: {name: Crew, min: 1, choose: [{name: Green, cost: 30}, {name: Crack, cost: 50}]}
  - name: Hunt
    models: [{name: Hunter, cost: 6}, {name: Hound, cost: 3}]
""",
    "wardens.yaml": """
format: 1
faction: Wardens
units:
  - {name: Headman, cost: 45}
  - {name: Sentry, models: {name: Sentry, key: man, min: 1, cost: 4}}
  - {name: Watch, models: {name: Watchman, min: 5, cost: 6}}
""",
    "keep.yaml": """
format: 1
faction: Keep
units:
  - {name: Ram, ratings: [raw, trained, veteran], cost: {raw: 80, trained: 100, veteran: 120}}
  - {name: Catapult, cost: 60, models: {name: Engineer, min: 3, cost: 6}}
  - {name: Levy, models: {use: raider, min: 4, cost: 5}, options: [{name: Ram, key: log, cost: 2}]}
  - {name: Archer, options: [{use: bow, min: 1}]}
  - name: Knights
    cost: 70
    models: {name: Knight, min: 3}
    modifiers: [{set: {pts: 140}, when: {has: knight, more_than: 3}}]
  - name: Guard
    options: {name: Drill, min: 1, max: 1, choose: [{name: Fresh}, {name: Seasoned}]}
    models:
      - name: Guardsman
        min: 2
        modifiers:
          - {set: {pts: 10}, when: {has: fresh}}
          - {set: {pts: 13}, when: {has: seasoned}}
  - {use: mercenary, name: Sellsword}
  - name: Tower
    cost: 10
    modifiers: [{ceil: {pts: 50}}]
""",
}


@cache
def source():
    files = {name: text.encode() for name, text in PACK.items()}
    return read_game(find_game_files_in("raid.zip", zip_files(files)))


def price_list():
    return PriceList(source().catalogues)


def preview(sheet, faction=""):
    data = sheet.encode() if isinstance(sheet, str) else sheet
    return preview_sheet(data, price_list(), faction)


def changes(sheet, faction=""):
    found = preview(sheet, faction)
    assert found.problems == []
    return [str(line) for line in found.changes]


def left_out(sheet):
    found = preview(sheet)
    assert found.lines == []
    return [(problem.kind, list(problem.nearest)) for problem in found.problems]


def picker_prices(catalogues, faction, lines=()):
    """What the picker shows in the faction's first force, by name, once the lines are published."""
    written = [reprice_catalogue(each, prices_of(lines)) for each in catalogues]
    game = GameData.of(compile_catalogues(written))
    first = game.faction(faction).root.forces[0]
    roster, force_id = operations.add_force(game, Roster(), faction, first.key)
    force = build_tree(game, roster).node(force_id)
    trials = Trials(force.tree)
    return {
        node.option.entry.name: trials.price(force, node.option).get(game.main_cost_type, 0)
        for node in menus.units_on_offer(force)[0]
    }
