from armybuilder.printouts.dialects import render_app, render_compact, render_wtc
from tests.armybuilder.printouts.raids import as_checked
from tests.rosters import pick
from tests.rules.engine.games import judge, pack

GAME = """
format: 1
game: Skirmish
cost_types: [{name: pts}]
categories: [Character, Foot]
forces: [{name: Band, slots: [{use: character}, {use: foot}]}]
"""
FACTION = """
units:
  - name: Chief
    cost: 40
    categories: character
    options:
      - {name: Gear, type: group, options: [{name: Axe, min: 1, max: 1}, {name: Warlord}]}
      - {name: Enhancements, type: group, options: [{name: Horn, cost: 5}]}
  - name: Raiders
    categories: foot
    models:
      - {name: Raider, cost: 5, options: [{name: Knife, min: 1, max: 1}, {name: Bow, cost: 1}]}
"""


def band():
    raiders = pick("Raiders", pick("Raider", "Knife", "Bow", count=4))
    chief = pick("Chief", "Axe", "Warlord", "Horn", name="Ulf", notes="Hold the ford")
    report = judge(pack(FACTION, GAME), chief, raiders, raiders, name="Raid", limits={"pts": 100})
    return as_checked(report)


def test_compact_text_leaves_out_defaults_and_counts_like_units_together():
    assert render_compact(band(), link="http://club.test/s/1/").splitlines() == [
        "Raid (93/100 pts)",
        "Skirmish · Reds · Legal",
        "== Band · Reds ==",
        "Ulf (Chief) (45): Warlord, Horn",
        "Raiders (24) x2: 4x Raider (Bow)",
        "http://club.test/s/1/",
    ]


def test_compact_text_drops_a_link_that_would_not_fit_in_a_message():
    assert render_compact(band(), link="x" * 1900) == render_compact(band())


def test_wtc_text_has_a_header_and_a_line_for_each_kind_of_model():
    assert render_wtc(band()).splitlines()[1:17] == [
        "+ LIST NAME: Raid",
        "+ GAME: Skirmish",
        "+ FACTION KEYWORD: Reds",
        "+ FORCE: Band",
        "+ TOTAL ARMY POINTS: 93 pts",
        "+ POINTS LIMIT: 100 pts",
        "+ WARLORD: Char1: Ulf (Chief)",
        "+ ENHANCEMENT: Horn (on Char1: Ulf (Chief))",
        "+ NUMBER OF UNITS: 3",
        "+" * 47,
        "",
        "Char1: 1x Ulf (Chief) (45 pts): Axe, Warlord",
        "Enhancement: Horn (+5 pts)",
        "4x Raiders (24 pts)",
        "• 4x Raider: 4 with Knife, Bow",
        "4x Raiders (24 pts)",
    ]


def test_app_text_counts_wargear_over_all_the_models():
    assert list(filter(None, render_app(band()).splitlines()))[:15] == [
        "Raid (93 Points)",
        "Skirmish",
        "Reds",
        "Band",
        "Points limit: 100",
        "CHARACTER",
        "Ulf (Chief) (45 Points)",
        "  • 1x Axe",
        "  • Warlord",
        "  • Enhancements: Horn",
        "FOOT",
        "Raiders (24 Points)",
        "  • 4x Raider",
        "     ◦ 4x Knife",
        "     ◦ 4x Bow",
    ]


def test_compact_text_is_set_tighter_when_it_would_not_fit(monkeypatch):
    monkeypatch.setattr("armybuilder.printouts.dialects.MAX_CHAT_CHARACTERS", 100)

    assert render_compact(band()).splitlines()[1:4] == [
        "Skirmish · Legal",
        "== Band · Reds ==",
        "Ulf (Chief) (45): Warlord,Horn",
    ]
