"""A small game with slots, ratings and limits, for the tests of what the builder offers."""

from rules.engine.evaluation.checks import evaluate
from rules.engine.model.roster import ensure_path_ids
from tests.rosters import pick
from tests.rules.engine.games import pack, roster_of

GAME = """
format: 1
game: Skirmish
cost_types: [{name: pts}]
default_rating: trained
categories: [Chief, Group]
forces:
  - name: Band
    slots: [{use: chief, min: 1, max: 1}, {use: group, max: 2}]
upgrades:
  - {name: Raw, kind: rating}
  - {name: Trained, kind: rating}
  - {name: Elite, kind: rating}
"""
FACTION = """
units:
  - {name: Headman, category: chief, cost: 40}
  - {name: Warlord, category: chief, cost: 90}
  - {name: Ghost, category: group, refused: It is only a story.}
  - name: Raiders
    category: group
    ratings: [raw, trained]
    models: {name: Raider, min: 4, max: 9, cost: {raw: 5, trained: 8}}
    options:
      - {name: Knives, min: 1, max: 1}
      - {name: Banner, max: 1, cost: 10}
      - {name: Bow, cost: 2, limits: {max: 1, per: raider, every: 2}}
"""


def raiders(*more, rating="Trained", men=4, **fields):
    return pick("Raiders", rating, pick("Raider", count=men), "Knives", *more, **fields)


def report_on(*picks, **fields):
    game, roster = roster_of(pack(FACTION, GAME), *picks, **fields)
    return evaluate(game, ensure_path_ids(roster))
