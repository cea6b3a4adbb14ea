"""The pack format: its documented example, its spellings and its errors."""

import re

import pytest

from rules.engine.evaluation import display
from rules.engine.evaluation.checks import evaluate
from tests import corpus
from tests.rosters import force, pick
from tests.rules.engine.games import (
    PACK_GAME,
    broken,
    data_of,
    faults_of,
    judge,
    pack,
    points,
    read_files,
)
from tests.units.formats.samples import refusal
from units.formats.rosters.roster_json import read_roster


def shown(game, *picks):
    return display.info_within(judge(game, *picks).tree.root.walk())


def stats(game, *picks):
    return [(s.name, s.value) for line in shown(game, *picks).profiles for s in line.stats]


def test_the_small_game_in_the_manual_does_what_the_manual_says():
    manual = (corpus.ROOT / "docs" / "packs.md").read_text(encoding="utf-8")
    source = read_files(dict(re.findall(r"`(\w+\.yaml)`:\n\n```yaml\n(.*?)```", manual, re.S)))
    game, example = data_of(source), source.catalogues[1].examples[0]

    report = evaluate(game, read_roster(example).match_to(game))
    example["forces"][0]["selections"][1]["selections"][2]["count"] = 3
    violations = evaluate(game, read_roster(example).match_to(game)).violations

    assert faults_of(source) == []
    assert f"The example costs {report.costs['pts']} pts and is {report.verdict}." in manual
    assert [(v.code, v.found, v.allowed, v.rule) for v in violations] == [
        ("too_many", 3, 2, "raid.bows")
    ]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("cots: 5", "“cots” is not a field here. Did you mean “cost"),
        ("cost: five", "“cost” must be a number, not “five”"),
        ("max: many", "“max” must be a number, not “many”"),
        ("unique: maybe", "“unique” must be true or false"),
        ("kind: hat", "“kind” is one of: equipment"),
        ("name: Again", "“name” is given twice"),
        ("options: [{cost: 1}]", "This needs a “name”"),
        ("options: [[a]]", "“options” takes fields"),
        ("limits: {in: force}", "A limit needs a “min” or a “max”"),
        ("requires: {has: a, lacks: b}", "A condition needs exactly one of"),
        ("requires: {any: {has: [a, b], conditions: {has: c}}}", "“conditions” goes with “type”"),
        ("checks: {when: {has: a}}", "A check needs a “message”"),
        ("changes: {when: {has: a}}", "A change needs one of"),
        ("rules: [{use: a}]", "A rule here is its key"),
        ("stats: *nothing", "No anchor &nothing"),
        ("note: a: b", "put text with a colon in quotes"),
        ("options: {name: Bow, note: Long, or short}", "text with a comma needs quotes"),
        ("options: {name: +}", "no letters or digits needs a “key”"),
        ("takes: 5", "“takes” is one of: 1, 2, 3, 4"),
        ("limits: {max: 1, per: man, every: 0}", "“every” must be 1 or more"),
        ("\tcost: 1", "Indent with spaces"),
    ],
)
def test_a_mistake_is_named_by_its_file_and_line(line, words):
    refused = refusal(pack, f"units:\n  - name: Squad\n    page: 1\n    {line}\n    book: a\n")

    assert refused.message.startswith("reds.yaml: line 6: ") and words in refused.message


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("examples: {forces: [Band]}", "forces/0: This must be a JSON object."),
        ("examples: {limits: 200, forces: []}", "limits: This must be an object"),
        ("counters: {name: Wounds, per: model}", "“per” is one of: unit, force, army."),
        ("rules: {name: A, odds: {calculator: burst, stats: {die: B}}}", "Unknown input die"),
    ],
)
def test_what_a_page_would_fail_on_is_refused_on_import(line, words):
    assert refusal(pack, line).message.startswith(f"reds.yaml: line 3: {words}")


def test_siblings_whose_names_make_one_key_are_reported():
    source = pack("""
        categories: [Gun]
        units: [{name: Gun, models: {name: Gun}}, {name: Gun+}]
        rules: [{name: Fast}, {name: Fast!}]
    """)

    assert faults_of(source) == [
        ("repeated_id", "reds.yaml", "Fast!", "fast"),
        ("repeated_id", "reds.yaml", "Gun+", "gun"),
    ]


def test_a_faction_that_misspells_its_heading_is_not_passed_over():
    refused = refusal(read_files, {"game.yaml": PACK_GAME, "reds.yaml": "format: 1\nFaction: Reds"})

    assert refused.message == "reds.yaml: A pack file names one “game”, “faction” or “library”."


def test_a_later_format_is_refused():
    refused = refusal(read_files, {"game.yaml": "game: Skirmish\nformat: 2"})

    assert refused.message == "game.yaml: line 2: This version reads packs of format 1 only."


def test_a_faction_that_forgets_its_format_is_not_passed_over():
    refused = refusal(read_files, {"game.yaml": PACK_GAME, "reds.yaml": "faction: Reds"})

    assert refused.message == "reds.yaml: line 1: A pack file needs the line “format: 1”."


def test_the_first_cost_type_is_checked_before_a_cost_is_put_in_it():
    game = "format: 1\ngame: G\nentries: {name: A, cost: 1}\ncost_types: {name: pts, key: [a]}"

    refused = refusal(read_files, {"game.yaml": game})

    assert refused.message == "game.yaml: line 4: “key” takes a single value."


def test_a_key_that_names_nothing_is_reported():
    source = pack("units: [{name: Squad, options: [bwo], requires: {has: cheif}}]")

    assert sorted(faults_of(source)) == [
        ("dangling_link", "reds.yaml", "bwo", "bwo"),
        ("unknown_key", "reds.yaml", "Squad", "cheif"),
    ]


def test_a_mistyped_field_rating_or_cost_type_is_reported():
    game = PACK_GAME + "default_rating: rwa\ncounters: {name: Dice, start: dcie}\n"
    source = pack("units: {name: Squad, max: 1, changes: {set: {ptz: 1, max: 2, pts: 3}}}", game)

    assert sorted(faults_of(source)) == [
        ("unknown_key", "game.yaml", "Dice", "dcie"),
        ("unknown_key", "game.yaml", "Skirmish", "rwa"),
        ("unknown_key", "reds.yaml", "Squad", "ptz"),
    ]


def test_stats_stay_as_typed_and_a_merge_keeps_their_order():
    game = pack("""
        units:
          - {name: Man, stats: &man {Fly: no, Save: 4+, Move: 1.10}}
          - {name: Hero, stats: {Save: 2+, <<: *man}}
    """)

    assert stats(game, "hero") == [("Fly", "no"), ("Save", "2+"), ("Move", "1.10")]


def test_a_shared_profile_is_not_hidden_by_the_stats_of_a_namesake():
    shared = PACK_GAME + "profiles: [{name: Gun, stats: {Range: 24}}]"

    game = pack("units: [{name: Gun, stats: {Crew: 3}, profiles: gun}]", shared)

    assert stats(game, "gun") == [("Crew", "3"), ("Range", "24")]


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("{has: man}", True),
        ("{has: bow}", False),
        ("{has: [bow, man]}", True),
        ("{lacks: [bow, man]}", False),
        ("{lacks: chief}", True),
        ("{lacks: chief, in: roster}", False),
        ("{has: man, at_least: 3, at_most: 3}", True),
        ("{has: man, at_least: 1, at_most: 2}", False),
        ("{has: man, exactly: 3}", True),
        ("{has: man, not_exactly: 3}", False),
        ("{has: man, more_than: 3}", False),
        ("{has: man, fewer_than: 4}", True),
        ("{has: any, of: pts, in: force, more_than: 5}", True),
        ("{is: squad}", True),
        ("{is_not: [chief, squad]}", False),
        ("{any: [{is: chief}, {has: man}]}", True),
        ("{all: [{is: chief}, {has: man}]}", False),
    ],
)
def test_a_condition_means_the_same_in_a_check_and_in_a_requirement(condition, holds):
    game = pack(f"""
        units:
          - {{name: Chief}}
          - name: Squad
            models: [{{name: Man, cost: 2}}]
            options:
              - {{name: Bow}}
              - {{name: Flag, requires: {condition}}}
              - {{name: Drum, checks: {{when: {condition}, message: No.}}}}
    """)

    found = broken(game, "chief", pick("squad", pick("man", count=3), "flag", "drum"))

    assert found == (["rule_broken"] if holds else ["not_available"])


def test_changes_move_prices_limits_and_stats():
    game = pack("""
        units:
          - name: Squad
            stats: {Nerve: 8, Move: 6}
            models: [{name: Man}]
            options:
              - {name: Horse, sets: {Move: 12}}
              - name: Bow
                max: 0
                cost: 4
                changes:
                  - {increment: {max: 1}, per: {each: man, every: 5}}
                  - {set: {pts: 1}, increment: {Nerve: 0}, when: {has: horse}}
                  - {increment: {Nerve: 1}, stats_of: unit}
    """)
    foot, horse = (
        pick("squad", pick("man", count=n), "bow", *more) for n, *more in [(4,), (5, "horse")]
    )

    assert (broken(game, foot), broken(game, horse)) == (["too_many"], [])
    assert (points(game, foot), points(game, horse)) == (4, 1)
    assert stats(game, horse) == [("Nerve", "9"), ("Move", "12")]


def test_a_rule_can_be_shown_only_while_a_condition_holds():
    game = pack("""
        rules: [{name: Fast}]
        units: [{name: Squad, options: [{name: Horse}], rules: {use: fast, when: {has: horse}}}]
    """)

    assert shown(game, "squad").rules == []
    assert [rule.name for rule in shown(game, pick("squad", "horse")).rules] == ["Fast"]


def test_a_refusal_says_why_and_a_warning_or_a_sample_keeps_a_list_legal():
    game = pack("""
        units:
          - {name: Ship, refused: This is a land game.}
          - {name: Squad, cost: 5, sample: true, limits: {max: 0, warning: true}}
    """)

    report = judge(game, "squad")

    assert [finding.message for finding in judge(game, "ship").violations] == [
        "This is a land game."
    ]
    assert (report.verdict, [w.code for w in report.warnings]) == (
        "legal",
        ["too_many", "sample_figure"],
    )


@pytest.mark.parametrize(
    ("picks", "expected"),
    [(["chief"], []), ([], ["too_few"]), (["chief", "cart"], ["not_offered"])],
)
def test_a_force_takes_a_unit_by_any_of_its_categories_and_no_other(picks, expected):
    game = pack("""
        categories: [Hero, Foot, Baggage]
        forces: [{name: Guard, slots: [{use: foot, min: 1}]}]
        units: [{name: Chief, category: hero, categories: foot}, {name: Cart, category: baggage}]
    """)

    assert broken(game, forces=[force("guard", "reds", *picks)]) == expected


def test_a_library_is_shared_through_a_link():
    files = {
        "game.yaml": PACK_GAME,
        "hired.yaml": "format: 1\nlibrary: Hired\nunits: [{name: Ogre, cost: 30}]",
        "reds.yaml": "format: 1\nfaction: Reds\nlinks: {target: hired, import_root: true}",
    }

    game = data_of(read_files(files))

    assert ([faction.name for faction in game.playable], points(game, "ogre")) == (["Reds"], 30)
