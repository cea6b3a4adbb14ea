import msgspec

from armybuilder.printouts.printout import Printout, build_printout
from armybuilder.printouts.switches import Switches, apply_switches
from rules.engine.evaluation.checks import evaluate
from rules.engine.model.roster import Force, Roster, Selection
from tests.armybuilder.printouts.raids import GAME, as_checked, checked, raiders
from tests.rosters import pick
from tests.rules.engine.games import battlescribe, entry, judge, pack, profile, unit


def outline(printout):
    return [(f.name, f.depth, [(u.name, u.cost) for u in f.units]) for f in printout.forces]


def test_what_the_game_data_lacks_is_shown_wherever_it_is():
    band = checked("Chief")
    [force] = band.roster.forces
    lost = Selection("x", label="Ogre", count=2, selections=(Selection("y", label="Club"),))
    chief = Selection("chief", selections=(Selection("z", label="Crown"),))
    forces = (
        Force(force.entry, force.faction, selections=(chief, lost)),
        Force("w", "blues", label="Horde", selections=(lost,)),
    )

    printout = build_printout(as_checked(evaluate(band.data, Roster(forces=forces))))

    assert printout.verdict == "unverified"
    assert [(u.name, u.choices, u.remarks) for f in printout.forces for u in f.units] == [
        ("Chief", [], ["Not in the game data, so not priced or checked: Crown."]),
        ("2 × Ogre", ["Club"], ["Not in the game data, so not priced or checked."]),
        ("Horde", ["2 × Ogre (Club)"], ["Not in the game data, so not priced or checked."]),
    ]


def test_a_company_written_as_one_upgrade_is_set_out_platoon_by_platoon():
    company = entry("company", unit("hq", pts=2), entry("platoon", entry("tanks", pts=9)))
    squad = unit("squad", entry("rifle", profile("Rifle", Range="24")), entry("knife"), pts=5)
    picks = pick("company", "hq", pick("platoon", "tanks")), pick("squad", "rifle", "knife")

    printout = build_printout(as_checked(judge(battlescribe(company, squad), *picks)))

    assert [(name.lower(), depth, len(units)) for name, depth, units in outline(printout)] == [
        ("band", 0, 0),
        ("other", 1, 1),
        ("company", 1, 2),
    ]
    assert [cost for _name, cost in outline(printout)[2][2]] == ["2 pts", "9 pts"]


def test_an_ability_stays_with_its_only_unit_and_a_shared_one_joins_the_rules():
    def ability(name, text):
        return profile(name, "Abilities", Description=text)

    shared = ability("Leader", "It may join a ^^**Squad**^^ before the battle.")
    game = battlescribe(
        unit("captain", shared, ability("Rites", "Once per battle, it may fight twice.")),
        unit("chaplain", shared, ability("Shield", "4+")),
    )

    printout = build_printout(as_checked(judge(game, "captain", "chaplain")))

    sheets = [each.datasheets[0] for each in printout.forces[0].units]
    assert [([p.name for p in s.abilities], [p.name for p in s.rules]) for s in sheets] == [
        (["Rites"], ["Leader"]),
        (["Shield"], ["Leader"]),
    ]
    assert [rule.passage.text for rule in printout.rules] == [
        "It may join a Squad before the battle."
    ]


def test_a_weapon_with_many_keywords_is_still_a_table_without_its_empty_columns():
    gun = profile("Gun", "Weapon", Range='24"', A="2", S="4", AP="", Keywords="Heavy, " * 12)

    printout = build_printout(as_checked(judge(battlescribe(unit("squad", gun)), "squad")))

    [table] = printout.forces[0].units[0].datasheets[0].tables
    assert table.headings == ["Range", "A", "S", "Keywords"]


def test_a_copy_without_points_gives_no_price_away():
    printout = build_printout(
        checked("Chief", raiders(), limits={"pts": 50}), link="http://a.test/"
    )

    kept = msgspec.json.encode(apply_switches(printout, Switches("full", points=False))).decode()

    assert "pts" not in kept and "a.test" not in kept
    assert "Illegal" in kept and "Raiders" in kept


def test_a_printout_comes_back_from_json_as_it_was():
    printout = build_printout(checked("Chief", "Cart", raiders(4, "Hound")))

    assert msgspec.json.decode(msgspec.json.encode(printout), type=Printout) == printout


def test_a_company_written_as_a_unit_of_units_is_set_out_platoon_by_platoon():
    platoons = (unit(name, entry(f"{name}-tanks", pts=9)) for name in ("hq", "platoon"))
    picks = pick("company", pick("hq", "hq-tanks"), pick("platoon", "platoon-tanks"))

    printout = build_printout(as_checked(judge(battlescribe(unit("company", *platoons)), picks)))

    assert [(depth, len(units)) for _name, depth, units in outline(printout)] == [(0, 0), (1, 2)]


def test_tick_boxes_that_only_show_or_hide_options_are_not_printed():
    game = battlescribe(entry("show", entry("legends"), entry("allies")), entry("night"))

    (force,) = build_printout(
        as_checked(judge(game, pick("show", "legends", "allies"), "night"))
    ).forces

    assert force.setup.lower() == "night"


def test_set_up_is_one_line_and_no_unit_and_keeps_its_notes_and_rules():
    blitz = entry("blitz", profile("Dash", "Abilities", Text="Every tank may move twice."))
    game = battlescribe(entry("doctrine", blitz), entry("night"), unit("squad", pts=5))
    picks = pick("doctrine", "blitz", notes="Agreed"), "night", "squad"

    (force,) = build_printout(as_checked(judge(game, *picks))).forces

    assert (force.setup.lower(), force.notes) == ("night · doctrine: blitz", "Agreed")
    assert [each.name.lower() for each in force.units] == ["squad"]
    assert [passage.name for sheet in force.datasheets for passage in sheet.passages] == ["Dash"]


def test_a_fault_that_like_units_share_is_said_once():
    game = pack("units: [{name: Mob, models: [{name: Lad, min: 2}]}]", GAME)

    printout = build_printout(as_checked(judge(game, *[pick("Mob", "Lad")] * 3)))

    assert printout.problems == ["Mob has 1 × Lad; it needs at least 2. Add 1. (3 times)"]


def test_short_items_of_a_rule_are_run_in_and_long_ones_keep_their_lines():
    long = "■ Each of them may also fall back and shoot in the same turn."
    leader = profile("Leader", "Abilities", Text=f"Joins:\n■ Scouts\n■ Guards\n{long}")

    printout = build_printout(as_checked(judge(battlescribe(unit("captain", leader)), "captain")))

    (ability,) = printout.forces[0].units[0].datasheets[0].abilities
    assert ability.text == f"Joins: ■ Scouts ■ Guards\n{long}"


def test_an_authors_line_breaks_keep_each_weapon_level_with_its_range():
    stats = {"Move": "20cm", "Weapon": "Twin<BR>Cannon<br/>Bolter", "Range": "75cm<BR><BR>30cm"}
    game = battlescribe(unit("tank", profile("Tank", "Unit", Key="<Legion>", **stats)))

    [tank] = build_printout(as_checked(judge(game, "tank"))).forces[0].units

    values = [value for _heading, value in tank.datasheets[0].tables[0].rows[0].cells]
    assert values == ["<Legion>", "20cm", "Twin\nCannon\nBolter", "75cm\n\n30cm"]
