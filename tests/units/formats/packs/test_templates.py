"""What keeps a large pack short: templates, parts, prices in a row, aliases and removals."""

import pytest

from rules.engine.editing import move_to_release
from rules.engine.evaluation import evaluate, info_within
from rules.engine.model import ensure_ids
from rules.errors import Refusal
from tests.rosters import army, force, pick
from tests.rules.engine.games import data_of, read_files
from units.formats.files import limits
from units.formats.rosters.roster_json import read_roster

GAME = """format: 1
game: Raid
cost_types: {name: pts}
forces: {name: Band}
rules: [{name: Slow}, {name: Loud}]
profiles: [{name: Bow, stats: {Range: 24}}, {name: Sling, stats: {Range: 12}}]
upgrades: [{name: Raw, kind: rating}, {name: Trained, kind: rating}, {name: Elite, kind: rating}]
templates:
  cart: {like: local, stats: {Move: $move, Nerve: 8}, rules: slow, page: 3}
  local: {note: Anywhere}
"""


def read(faction, **parts):
    head = "format: 1\nfaction: Reivers\n"
    files = {f"{name}.yaml": f"{head}part: {name}\n{text}" for name, text in parts.items()}
    return read_files({"game.yaml": GAME, "reivers.yaml": head + faction, **files})


def reivers(faction, **parts):
    return read(faction, **parts).catalogues[1]


def roster_of(game, *picks):
    return ensure_ids(read_roster(army("raid", force("Band", "Reivers", *picks))).match_to(game))


def test_an_entry_like_a_template_is_the_same_as_one_written_out():
    short = "units: {name: Wain, like: cart, move: 4, stats: {Nerve: 9}, rules: loud, page: 7}"
    whole = (
        "units: {name: Wain, note: Anywhere, stats: {Move: 4, Nerve: 9}, rules: [slow, loud],"
        " page: 7}"
    )

    assert reivers(short) == reivers(whole)


def test_a_factions_template_replaces_the_games_even_inside_another_template():
    faction = reivers(
        "units: {name: Wain, like: cart, move: 4}", extras="templates: {local: {note: '$5'}}"
    )

    assert faction.entries[0].note == "$5"


def test_parts_are_joined_to_the_main_file_in_order_of_name():
    source = read("units: {name: A}", z="units: {name: C}", b="units: {name: B}")

    assert [[e.name for e in c.entries] for c in source.catalogues[1:]] == [["A", "B", "C"]]
    assert (source.faults, source.file_names["reivers"]) == ([], "reivers.yaml")


@pytest.mark.parametrize(
    ("short", "whole"),
    [
        ("cost: -/5/8", "cost: {trained: 5, elite: 8}, ratings: [trained, elite]"),
        ("cost: 3/-/-", "cost: 3, ratings: raw"),
        (
            "models: {name: Man, cost: 3/5/-}",
            "models: {name: Man, cost: {raw: 3, trained: 5}}, ratings: [raw, trained]",
        ),
    ],
)
def test_prices_in_a_row_give_the_costs_and_the_ratings(short, whole):
    assert reivers(f"units: {{name: A, {short}}}") == reivers(f"units: {{name: A, {whole}}}")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("units: {name: A, like: kart}", "no template “kart”. Did you mean “cart”?"),
        ("units: {name: A, like: cart}", "needs a “move”"),
        ("units: {name: A, like: a}\ntemplates: {a: {like: b}, b: {like: a}}", "like itself"),
        ("units: {name: A, like: a}\ntemplates: {a: {cots: 3}}", "“cots” is not a field"),
        ("units: {name: A, like: a}\ntemplates: {a: {options: {name: B, like: a}}}", "deep"),
        ("units: {name: A, cost: 3/4}", "each of raw/trained/elite"),
        ("units: {name: A, cost: 3/x/5}", "must be a number"),
        ("units: {name: A, options: {name: B, removes: bow}}", "no “bow” to remove"),
        ("upgrades: {name: B, removes: bow}", "inside its unit"),
        ("note: Hello", "cannot have “note”"),
    ],
)
def test_a_mistake_is_refused_with_its_file_and_line(text, words):
    with pytest.raises(Refusal) as caught:
        read("", more=text)

    assert words in caught.value.message
    assert "more.yaml" in str(caught.value)
    assert "line 4" in str(caught.value)


def test_a_part_needs_its_main_file():
    with pytest.raises(Refusal, match="No main file"):
        read_files({"game.yaml": GAME, "a.yaml": "format: 1\nfaction: Reevers\npart: Carts"})


def test_templates_that_multiply_without_end_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILE_ALIASED_VALUES", 5000)
    levels = (f"  t{n}: {{options: [&a{n} {{name: X, like: t{n + 1}}}, *a{n}]}}" for n in range(40))

    with pytest.raises(Refusal) as caught:
        read("\n".join(["units: {name: A, like: t0}", "templates:", *levels, "  t40: {}"]))

    assert caught.value.code == "too_large"


@pytest.mark.parametrize(
    ("taken", "profiles", "rules"),
    [
        ([], ["Bow (front)", "Bow (rear)"], ["Slow"]),
        (["Light"], ["Bow (front)", "Sling"], []),
        (["Light", "Bare"], ["Bow (front)"], []),
        (["Refit"], ["Bow (rear)"], ["Slow"]),
    ],
)
def test_an_option_removes_what_its_unit_or_another_option_shows(taken, profiles, rules):
    unit = """units:
  name: Wain
  profiles: [bow (front), bow (rear)]
  rules: slow
  options:
    - {name: Kit, choose: {name: Light, profiles: sling, removes: [bow (rear), slow]}}
    - {name: Bare, removes: sling}
    - {name: Refit, profiles: bow (rear), removes: [bow (front), bow (rear)]}
"""
    game = data_of(read(unit))

    info = info_within(evaluate(game, roster_of(game, pick("Wain", *taken))).tree.root.walk())

    assert ([p.name for p in info.profiles], [r.name for r in info.rules]) == (profiles, rules)


def test_an_alias_finds_an_entry_unless_a_sibling_has_that_name():
    game = data_of(read("units: [{name: Wain, aliases: [Wagon, Cart]}, {name: Cart}]"))

    found = roster_of(game, "wagon", "Cart").forces[0].selections

    assert [selection.entry for selection in found] == ["wain", "cart"]


@pytest.mark.parametrize(("bounds", "crew"), [("min: 3, max: 3", 4), ("min: 2, max: 3", 3)])
def test_a_fixed_crew_follows_a_new_release_and_a_chosen_one_stays(bounds, crew):
    old, new = (
        data_of(read(f"units: {{name: Gun, models: {{name: Crew, {each}}}}}"))
        for each in (bounds, "min: 4, max: 4")
    )

    moved = move_to_release(roster_of(old, pick("Gun", pick("Crew", count=3))), old, new)

    assert moved.forces[0].selections[0].selections[0].count == crew
