"""What holds after any sequence of edits, in each built-in game and in real ones."""

import json
from collections import Counter
from decimal import Decimal
from functools import cache

import pytest
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from rules.engine.editing import operations
from rules.engine.evaluation.checks import evaluate
from rules.engine.evaluation.fixpoint import build_tree
from rules.engine.evaluation.tree import Kind
from rules.engine.model import roster as rosters
from rules.engine.model.roster import Roster, walk_parts
from tests import corpus
from tests.rules.engine.games import data_of, facts
from units.formats.battlescribe.roster_writer import write_ros
from units.formats.files.archives import zip_files
from units.formats.files.text import make_storable
from units.formats.game_files import find_game_files
from units.formats.games import read_game
from units.formats.rosters.roster_files import read_roster_file
from units.formats.rosters.roster_json import write_roster

PACKS = corpus.ROOT / "units" / "packs"
GAMES = [
    *(f"packs/{path.parent.name}" for path in sorted(PACKS.glob("*/game.yaml"))),
    *("games/bolt-action-3", "games/wh40k-11e", "games/wh40k-9e@e021e8c"),
]
ACTIONS = ("select",) * 6 + ("force", "count", "deselect", "duplicate", "describe", "limit")
NUMBER = st.integers(0, 999)
EDITS = st.lists(
    st.tuples(st.sampled_from(ACTIONS), NUMBER, NUMBER, st.text(max_size=8).map(make_storable)),
    min_size=4,
    max_size=16,
)
sweep = settings(
    derandomize=False,
    database=None,
    deadline=None,
    max_examples=300 if corpus.FULL else 15,
    suppress_health_check=list(HealthCheck),
)


@cache
def load(name):
    if name.startswith("games/"):
        return corpus.game_data(name)
    return data_of(read_game(find_game_files(PACKS.parent / name)))


def one_of(items, number):
    return items[number % len(items)]


def add_force(game, roster, node, number):
    if node and node.option.forces:
        key = one_of(node.option.forces, number).key
        return operations.add_force(game, roster, node.faction.key, key, node.id)[0]
    faction = game.faction(one_of(game.playable, number).key)
    return operations.add_force(game, roster, faction.key, one_of(faction.root.forces, number).key)[
        0
    ]


def apply_step(game, roster, edit, within=None):
    action, where, number, text = edit
    nodes = [node for node in build_tree(game, roster).node(within).walk() if node.part]
    if not nodes:
        return add_force(game, roster, None, number)
    node = one_of(nodes, where)
    if action == "select" and (holders := [n for n in nodes if any(n.menu.choices())]):
        node = one_of(holders, where)
        key = one_of(list(node.menu.choices()), number).key
        return operations.add_selection(game, roster, node.id, key)[0]
    if action == "force" and not within:
        return add_force(game, roster, node, number)
    if action == "count" and node.kind is Kind.SELECTION:
        return rosters.set_count(roster, node.id, 1 + number % 5)
    if action == "deselect" and node.id != within:
        if node.kind is Kind.FORCE:
            return rosters.remove_part(roster, node.id)
        return rosters.set_count(roster, node.id, node.amount - 1)
    if action == "duplicate" and node.id != within:
        return rosters.duplicate_part(roster, node.id)[0]
    if action == "limit":
        return rosters.set_limit(roster, one_of(list(game.cost_types), where), Decimal(number) / 4)
    return rosters.describe_part(roster, node.id, name=text, notes=text[::-1])


def build_roster(game, steps):
    roster = Roster()
    for edit in steps:
        roster = apply_step(game, roster, edit)
    return roster


@pytest.mark.parametrize("name", GAMES)
def test_a_list_comes_back_from_each_format_as_it_was_and_its_lines_add_up(name):
    game = load(name)

    @seed(corpus.SEED)
    @sweep
    @given(EDITS)
    def check(steps):
        roster = build_roster(game, steps)
        report = evaluate(game, roster)
        ros, as_json = write_ros(report), json.dumps(write_roster(roster, game, "game")).encode()

        for file in (as_json, ros, zip_files({"list.ros": ros})):
            reopened = read_roster_file(file).match_to(game)
            expected = replace(roster, assignments_unknown=file is not as_json)
            assert reopened == expected
            assert facts(evaluate(game, reopened)) == facts(evaluate(game, expected))
        lines = Counter()
        for node in report.tree.root.walk():
            lines.update(report.tree.own_costs(node))
        assert {key: lines[key] for key in game.cost_types} == report.costs

    check()


@pytest.mark.parametrize("name", GAMES)
def test_editing_a_duplicate_never_changes_the_original(name):
    game = load(name)

    @seed(corpus.SEED)
    @sweep
    @given(EDITS, NUMBER, EDITS)
    def check(steps, which, later):
        roster = build_roster(game, steps)
        roster = roster if roster.forces else add_force(game, roster, None, which)
        original, _ = one_of(list(walk_parts(roster)), which)

        roster, copy_id = rosters.duplicate_part(roster, original.id)
        for edit in later:
            roster = apply_step(game, roster, edit, within=copy_id)

        ids = [part.id for part, _ in walk_parts(roster)]
        assert rosters.find_part(roster, original.id) == original
        assert len(ids) == len(set(ids))

    check()
