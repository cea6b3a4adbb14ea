"""A small game to print and play, and a way to read a PDF."""

import shutil
import subprocess

import pytest

from armybuilder.checking.services import CheckedRoster
from rules.models import Game
from tests.rosters import pick
from tests.rules.engine.games import (
    association,
    battlescribe,
    judge,
    pack,
    profile,
    rule,
    unit,
    when,
)

LONG_RULE = " ".join(f"Clause {number} holds." for number in range(900))
GAME = f"""
format: 1
game: Skirmish
cost_types: [{{name: pts}}, {{name: Dice, per_unit: 1}}]
categories: [Foot, Man]
forces: [{{name: Band}}]
rules:
  - {{key: fear, name: Fear, page: "12", text: Enemies within 1½" step back ¾ of a move.}}
  - {{key: saga, name: Saga, text: {LONG_RULE}}}
"""
FACTION = """
units:
  - {name: Chief, cost: 40, unique: true, categories: man, stats: {Move: 6", Nerve: 9}, rules: fear}
  - {name: Skald, cost: 10, rules: saga}
  - {name: Cart, cost: 15, sample: true, stats: {Move: 4", Nerve: 5}, carries: {seats: 9}}
  - name: Raiders
    categories: foot
    stats: {Move: 5", Nerve: 7}
    rules: fear
    models: [{name: Raider, cost: 5, categories: man, options: [{name: Bow, cost: 1}]}]
    units: [{name: Hound, cost: 3, stats: {Move: 9", Nerve: 4}}]
"""
HOSTILE = [
    '#panic("x") $x$ *b* _i_ @ref <label> `raw` \\ ]] // /* #read("a")',
    "<script>alert(1)</script> &amp; {{ 7 }} %(name)s",
    "[link](javascript:x) ![a](b) | ~~c~~",
]


def checked(*picks, counters="", **fields):
    return as_checked(judge(pack(FACTION, GAME + counters), *picks, **fields))


def led_band():
    """Return a list whose first unit leads its last."""
    leading = association("leading", when("instanceOf", 1, "pikes", "self"))
    game = battlescribe(
        unit("warden", leading, profile("Warden", W="5"), rule("stern", "Never flees."), pts=50),
        unit("hounds", profile("Hound", W="1"), pts=20),
        unit("pikes", profile("Pikeman", W="2"), rule("brace", "Strikes first."), pts=70),
    )
    return as_checked(judge(game, pick("warden", assigned_to="p"), "hounds", pick("pikes", id="p")))


def as_checked(report):
    return CheckedRoster(Game(name="Skirmish"), "abc123", report, base_release_id="abc123")


def raiders(count=4, *more, **fields):
    return pick("Raiders", pick("Raider", "Bow", count=count), *more, **fields)


def poppler(tool, pdf, *arguments):
    if not shutil.which(tool):
        pytest.skip(f"{tool} is not on PATH. Install poppler-utils.")
    done = subprocess.run([tool, *arguments], input=pdf, capture_output=True, check=True)
    return done.stdout.decode()


def pages_of(pdf):
    text = poppler("pdftotext", pdf, "-raw", "-", "-").replace("\u200b", "")
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]
