"""A small game with every way of holding a price."""

from functools import cache

from units.formats.archives import zipped
from units.formats.game_files import files_in
from units.formats.games import read_game
from units.formats.sheets.preview import preview_sheet
from units.formats.sheets.prices import PriceList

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
}


@cache
def source():
    files = {name: text.encode() for name, text in PACK.items()}
    return read_game(files_in("raid.zip", zipped(files)))


def price_list():
    return PriceList(source().catalogues)


def preview(sheet, faction=""):
    data = sheet.encode() if isinstance(sheet, str) else sheet
    return preview_sheet(data, price_list(), faction)


def changes(sheet, faction=""):
    found = preview(sheet, faction)
    assert found.problems == []
    return [str(line) for line in found.changes]
