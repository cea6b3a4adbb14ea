from textwrap import dedent

import pytest

from rules.engine.editing import operations
from rules.engine.model import LINK, Catalogue, Cost, CostType, Entry
from rules.engine.model.roster import find_part
from tests.rosters import force, pick
from tests.rules.engine.games import broken, data_of, judge, pack, points, read_files, roster_of
from units.formats.exports import export_files
from units.formats.packs.shorthand import cost_at_rating

SOURCE = pack(
    """
    upgrades: [{name: Man, type: model, cost: {raw: 5, trained: 8}}]
    units:
      - name: Squad
        ratings: [raw, trained]
        models: [man]
        options:
          - {name: Shields, cost: 2, per: man}
          - {name: Horses, cost: {raw: 3, trained: 4}, per: man}
          - {name: Bow, replaces: man}
          - {name: Ballista, replaces: man, takes: 3}
          - {name: Drum, limits: {max: 1, per: man, every: 4, less: bow}}
          - {name: Horn, limits: {max: 1, per: [man, bow], every: 3}}
          - {name: Flag, requires: {has: trained, message: Trained men only., rule: flags}}
      - {name: Levy, ratings: [raw, trained], default: raw}
      - {name: Chief, unique: true, costs: {dice: 2}}
      - {name: Spy, limits: {max: 1, per: "limit::pts", every: 500, in: roster}}
      - {name: Cook, limits: {max: 1, per: pts, every: 80, in: force}}
      - {name: Gun, cost: 20, limits: {max: 20, of: pts, percent: true, in: roster}}
    """,
    """
    format: 1
    game: Skirmish
    cost_types: [{name: pts}, {name: Dice, per_unit: 1}]
    default_rating: trained
    forces: [{name: Band}]
    upgrades:
      - {name: Raw, kind: rating}
      - {name: Trained, kind: rating, cite: ratings}
      - {name: Elite, kind: rating}
    """,
)
GAME = data_of(SOURCE)


def squad(men, *options, rating="trained"):
    return pick("squad", rating, pick("man", count=men), *options)


@pytest.mark.parametrize(
    ("ratings", "expected"),
    [
        (["raw"], []),
        ([], [("too_few", "ratings")]),
        (["raw", "trained"], [("too_many", "ratings")]),
    ],
)
def test_a_unit_needs_exactly_one_rating(ratings, expected):
    violations = judge(GAME, pick("squad", *ratings)).violations

    assert [(finding.code, finding.rule) for finding in violations] == expected


def test_a_rating_that_a_unit_does_not_list_is_not_available():
    assert broken(GAME, pick("squad", "elite")) == ["not_available"]


@pytest.mark.parametrize(("key", "rating"), [("squad", "trained"), ("levy", "raw")])
def test_a_new_unit_starts_with_its_own_default_rating_or_the_games(key, rating):
    _, roster = roster_of(GAME, forces=[force("band", "reds", id="f")])

    roster, unit_id = operations.add_selection(GAME, roster, "f", key)

    assert [selection.entry for selection in find_part(roster, unit_id).selections] == [rating]


@pytest.mark.parametrize(
    ("rating", "options", "expected"),
    [("raw", [], 20), ("trained", [], 32), ("raw", ["shields"], 28), ("raw", ["horses"], 32)],
)
def test_a_price_can_follow_the_rating_and_the_number_of_models(rating, options, expected):
    assert points(GAME, squad(4, *options, rating=rating)) == expected


def test_each_unit_has_the_usual_cost_unless_it_gives_its_own():
    assert judge(GAME, squad(4), "chief").costs["dice"] == 3


def test_what_is_unique_is_so_in_the_whole_army():
    band = force("band", "reds", "chief")

    assert (broken(GAME, forces=[band]), broken(GAME, forces=[band, band])) == ([], ["too_many"])


@pytest.mark.parametrize(("men", "expected"), [(5, []), (4, ["too_many"])])
def test_replacements_share_the_models_that_they_take(men, expected):
    assert broken(GAME, squad(men, pick("bow", count=2), "ballista")) == expected


@pytest.mark.parametrize(
    ("men", "options", "expected"),
    [(4, [], []), (3, [], ["too_many"]), (4, [pick("bow", count=4)], ["too_many"])],
)
def test_a_ratio_rounds_down_and_leaves_out_what_it_is_told_to(men, options, expected):
    assert broken(GAME, squad(men, "drum", *options)) == expected


@pytest.mark.parametrize(("men", "expected"), [(5, []), (4, ["too_many"])])
def test_a_ratio_subtracts_before_it_rounds(men, expected):
    assert broken(GAME, squad(men, "drum", "bow")) == expected


@pytest.mark.parametrize(("bows", "expected"), [(1, []), (0, ["too_many"])])
def test_a_ratio_adds_before_it_rounds_and_still_does_after_an_export(bows, expected):
    picks = [squad(2, "horn", *["bow"] * bows)]
    copy = read_files(export_files(SOURCE.catalogues, "battlescribe").files)

    assert broken(GAME, *picks) == broken(copy, *picks) == expected


@pytest.mark.parametrize(("most", "expected"), [(1000, []), (999, ["too_many"])])
def test_a_ratio_can_be_to_the_lists_limit(most, expected):
    assert broken(GAME, "spy", "spy", limits={"pts": most}) == expected


@pytest.mark.parametrize(("men", "expected"), [(10, []), (9, ["too_many"])])
def test_a_ratio_can_be_to_what_is_spent(men, expected):
    assert broken(GAME, squad(men), "cook") == expected


@pytest.mark.parametrize(("men", "expected"), [(10, []), (9, ["cost_too_high"])])
def test_a_limit_can_be_a_share_of_the_total(men, expected):
    assert broken(GAME, squad(men), "gun") == expected


def test_an_unmet_requirement_gives_its_reason_and_its_rule():
    violations = judge(GAME, squad(1, "flag"), squad(1, "flag", rating="raw")).violations

    assert [(v.code, v.place.path, v.message, v.rule) for v in violations] == [
        ("not_available", "forces/0/selections/1/selections/2", "Trained men only.", "flags")
    ]


@pytest.mark.parametrize(
    ("own", "shared", "expected"),
    [
        ({"raw": 1, "trained": 2, "": 3, "veteran": 4}, {"veteran": 5}, 4),
        ({"raw": 1, "trained": 2, "": 3}, {"veteran": 5}, 3),
        ({"raw": 1, "trained": 2}, {"veteran": 5}, 5),
        ({"raw": 1, "trained": 2}, {"trained": 5}, 2),
        ({"raw": 1}, {"raw": 5}, 7),
        ({}, {"raw": 6, "veteran": 5}, 5),
        ({}, {}, 7),
    ],
)
def test_a_cost_at_a_rating_falls_back_step_by_step(own, shared, expected):
    def entry(kind, costs):
        return Entry("x", type=kind, costs=tuple(Cost("pts", v, k) for k, v in costs.items()))

    cost_types = (CostType("pts", "pts", per_unit=7),)
    system = Catalogue("game", "Game", "system", cost_types=cost_types, default_rating="trained")
    cost = cost_at_rating(entry(LINK, own), "pts", "veteran", system, entry("unit", shared))
    assert cost.value == expected


LIBRARY = """
format: 1
library: Kit
upgrades:
  - {name: Man, type: model}
  - {name: Shields, cost: 2, per: man}
  - {name: Horses, cost: {raw: 3, trained: 4}, per: man}
  - {name: Flag, cost: {raw: 6, trained: 7}}
  - {name: Horn, cost: 15}
  - {name: Ballista, replaces: man, takes: 2}
  - {name: Crossbow, replaces: man}
  - {name: Drum, limits: {max: 1, per: man, every: 3}}
"""
RATED_GAME = """
format: 1
game: Skirmish
cost_types: [{name: pts}]
default_rating: trained
categories: [{name: On foot, given_to: model}]
forces: [{name: Band}]
upgrades: [{name: Raw, kind: rating}, {name: Trained, kind: rating}, {name: Elite, kind: rating}]
units: [{name: Cart, carries: {seats: 4, counts: on-foot}}]
"""


def game_with(fields, model="man"):
    reds = f"""
        format: 1
        faction: Reds
        links: [{{target: kit}}]
        units: [{{name: Squad, ratings: [raw, trained, elite], models: [{model}], {fields}}}]
    """
    return data_of(
        read_files({"game.yaml": RATED_GAME, "kit.yaml": LIBRARY, "r.yaml": dedent(reds)})
    )


def prices_by_rating(game, *picks):
    return [points(game, pick("squad", rating, *picks)) for rating in ("raw", "trained", "elite")]


@pytest.mark.parametrize(
    ("cost", "expected"),
    [("{elite: 10}", [0, 0, 10]), ("{trained: 8, elite: 10}", [8, 8, 10])],
)
def test_a_rating_with_no_figure_borrows_only_the_default_ratings(cost, expected):
    assert prices_by_rating(game_with(f"cost: {cost}")) == expected


@pytest.mark.parametrize("model", ["man", "{name: Jäger}"])
@pytest.mark.parametrize(
    ("key", "link", "expected"),
    [
        ("shields", "", [10, 10, 10]),
        ("shields", "cost: 3", [15, 15, 15]),
        ("shields", "cost: {elite: 3}", [10, 10, 15]),
        ("horses", "", [15, 20, 20]),
        ("horses", "cost: 1", [5, 5, 5]),
        ("horses", "cost: {trained: 5}", [15, 25, 25]),
        ("flag", "cost: 9", [9, 9, 9]),
        ("flag", "per: model", [30, 35, 35]),
        ("horn", "cost: {elite: 20}", [15, 15, 20]),
        ("horn", "cost: {trained: 20}", [15, 20, 15]),
    ],
)
def test_a_links_price_takes_the_place_of_the_shared_one_for_any_models(model, key, link, expected):
    game = game_with(f"options: [{{use: {key}, {link}}}]", model)
    men = pick("man" if model == "man" else "jager", count=5)

    assert prices_by_rating(game, men, key) == expected


@pytest.mark.parametrize(
    ("men", "options", "is_legal"),
    [
        (3, ["ballista", "crossbow", "drum"], True),
        (2, ["ballista", "crossbow"], False),
        (2, ["drum"], False),
    ],
)
def test_a_shared_limit_counts_the_models_of_a_unit_that_lacks_its_own(men, options, is_legal):
    game = game_with("options: [ballista, crossbow, drum]", "{name: Jäger}")

    assert (not broken(game, pick("squad", "raw", pick("jager", count=men), *options))) == is_legal


def test_a_shared_price_counts_only_its_own_model_in_a_unit_that_offers_it():
    game = game_with("options: [shields]", "man, {name: Dog}")

    assert points(game, pick("squad", "raw", pick("dog", count=3), "shields")) == 0


@pytest.mark.parametrize(("men", "expected"), [(4, []), (5, ["over_capacity"])])
def test_a_category_can_be_given_to_every_model(men, expected):
    riders = pick("squad", "raw", pick("jager", count=men), assigned_to="cart")

    assert broken(game_with("", "{name: Jäger}"), pick("cart", id="cart"), riders) == expected
