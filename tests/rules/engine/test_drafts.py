"""A trial gives the roster that the edits would give, and the report of a full check."""

import random
import re
from contextlib import suppress
from decimal import Decimal
from functools import partial

import pytest

from rules.engine.advice import Draft, Trials
from rules.engine.editing import Edit, apply_edits, forces_on_offer, units_on_offer
from rules.engine.evaluation import Kind, Rechecker, associations_of, evaluate, memo
from rules.engine.evaluation.hosts import find_in_reach
from rules.engine.model import Roster, ensure_ids, walk_parts
from rules.errors import Refusal
from tests import corpus
from tests.rules.engine.games import data_of, facts, judge, pack
from tests.rules.engine.test_properties import PACKS, load

STEPS = 150 if corpus.FULL else 30
BUILT_IN = [f"packs/{path.parent.name}" for path in sorted(PACKS.glob("*/game.yaml"))]
REAL = [f"games/{name}" for name in corpus.sample(corpus.game_names(), 4)]
PLAYERS_LISTS = corpus.sample(corpus.rosters(), 2)


def draw_edit(chance, tree):
    """Return an edit that a player could make, most often one that adds something."""
    forces = tree.root.forces_inside(nested=True)
    selections = [node for node in tree.root.walk() if node.kind is Kind.SELECTION]
    action = chance.choices(
        ["unit", "option", "count", "remove", "duplicate", "assign", "move", "force", "limit"],
        [6, 8, 2, 2, 3, 2, 1, 0.5, 0.5],
    )[0]
    if not forces or action == "force":
        key = forces[0].faction.key if forces else chance.choice(tree.game.playable).key
        offered = forces_on_offer(tree.root, tree.game.faction(key))
        entry = chance.choice(offered).option.key if offered else ""
        return Edit("add_force", key=entry, faction=key)
    if action == "limit" and tree.game.cost_types:
        amount = Decimal(chance.choice([50, 500, 1000, 2000]))
        return Edit("limit", key=chance.choice(list(tree.game.cost_types)), amount=amount)
    holders = [node for node in selections if any(node.menu.choices())]
    if action == "option" and holders:
        holder = chance.choice(holders)
        option = chance.choice(list(holder.menu.choices()))
        if option.groups and chance.random() < 0.3:
            return Edit("pick", holder.id, option.key, option.groups[-1].key)
        amount = Decimal(chance.choice([1, 1, 1, 3, -1]))
        return Edit("step", holder.id, option.key, amount=amount, swap=chance.random() < 0.3)
    if action in ("unit", "option", "limit") or not selections:
        force = chance.choice(forces)
        offered = units_on_offer(force)[0]
        return Edit("add", force.id, chance.choice(offered).option.key if offered else "")
    node, units = chance.choice(selections), [unit for f in forces for unit in f.children]
    if action == "assign":
        member = chance.choice([n for n in selections if associations_of(n)] or units)
        hosts = [host for each in associations_of(member) for host in find_in_reach(member, each)]
        return Edit("assign", member.id, target=chance.choice(hosts or units).id)
    if action == "move":
        return Edit("move", chance.choice(units).id, target=chance.choice(forces).id)
    if action == "duplicate":
        return Edit("duplicate", chance.choice(units).id)
    return Edit(action, node.id, amount=Decimal(chance.randint(1, 6)))


def outline(roster):
    """Return the roster's limits and parts, without the ids, which are random."""
    parts = (part for part, _ in walk_parts(roster))
    return roster.limits, [(p.entry, getattr(p, "count", 1), len(p.selections)) for p in parts]


def summarise(outcome, draft):
    """Return the totals and violations, with one name for every part that the draft lacks."""
    known = {part.id for part, _ in walk_parts(draft.roster)}

    def describe(finding):
        ids = [
            node.id if node.id in known else "new" for node in (finding.place, *finding.subjects)
        ]
        return finding.code, ids, finding.cost_type, finding.found, finding.allowed

    return outcome.costs, list(map(describe, outcome.violations))


def assert_trials_equal_full_checks(game, roster, seed):
    """Try random edits, and keep every other result as the list to edit next."""
    chance, draft = random.Random(f"{corpus.SEED} {seed}"), Draft(evaluate(game, roster))
    for _ in range(STEPS):
        edits = [draw_edit(chance, draft.report.tree) for _ in range(chance.choice([1, 1, 1, 2]))]
        try:
            expected, added = apply_edits(game, draft.roster, edits)
        except Refusal as refusal:
            with pytest.raises(Refusal, match=re.escape(str(refusal))):
                draft.try_edits(edits)
            continue

        tried = draft.try_edits(edits)

        assert facts(tried.report) == facts(evaluate(game, expected)), edits
        assert summarise(draft.preview(edits), draft) == summarise(tried.report, draft), edits
        assert outline(tried.roster) == outline(expected), edits
        assert bool(tried.added) == bool(added)
        draft = tried if chance.random() < 0.6 else draft


@pytest.mark.parametrize("name", BUILT_IN + REAL)
def test_trials_on_a_new_list_equal_full_checks(name):
    assert_trials_equal_full_checks(load(name), Roster(), name)


@pytest.mark.parametrize("record", PLAYERS_LISTS, ids=lambda r: r["file"])
def test_trials_on_a_players_list_equal_full_checks(record):
    roster = ensure_ids(corpus.open_roster(record))
    assert_trials_equal_full_checks(corpus.game_data(record["game"]), roster, record["file"])


TANKS = """
units:
  - name: Tank
    cost: 100
    changes: {add: {error: Too many tanks.}, when: {has: tank, in: roster, at_least: 3}}
  - name: Scout
    cost: 10
"""


def test_a_unit_that_passed_is_checked_again_when_another_changes_what_it_counts():
    draft = Draft(judge(data_of(pack(TANKS)), {"entry": "Tank", "id": "first"}))
    copy = Edit("duplicate", "first")

    two = draft.try_edits([copy])
    three = two.try_edits([copy])

    assert [each.report.verdict for each in (draft, two, three)] == ["legal", "legal", "illegal"]
    assert draft.roster == draft.report.tree.roster != two.roster


def test_a_preview_checks_again_only_the_units_that_count_what_changed(monkeypatch):
    units = [{"entry": name, "id": f"{name}-{n}"} for name in ("Tank", "Scout") for n in (1, 2)]
    draft, checked = Draft(judge(data_of(pack(TANKS)), *units)), []
    check = Rechecker.check_unit
    monkeypatch.setattr(Rechecker, "check_unit", lambda *a: checked.append(a[1]) or check(*a))

    def preview(edit):
        checked.clear()
        violations = draft.preview([edit]).violations
        return len(violations), [unit.option.entry.name for unit in checked]

    assert preview(Edit("duplicate", "Tank-1")) == (3, ["Tank"] * 3)
    assert preview(Edit("duplicate", "Scout-1")) == (0, ["Scout"])
    assert preview(Edit("remove", "Scout-2")) == (0, [])


@pytest.mark.parametrize("name", BUILT_IN + REAL)
def test_previews_one_after_another_on_one_list_equal_full_checks(name):
    game, chance = load(name), random.Random(f"{corpus.SEED} {name} previews")
    draft = Draft(evaluate(game, Roster()))
    for step in range(2 * STEPS):
        edits = [draw_edit(chance, draft.report.tree)]
        with suppress(Refusal):
            if step % 30 < 12:
                draft = draft.try_edits(edits)
                continue
            expected = evaluate(game, apply_edits(game, draft.roster, edits)[0])
            assert summarise(draft.preview(edits), draft) == summarise(expected, draft), edits


def test_results_are_remembered_until_there_are_too_many(monkeypatch):
    monkeypatch.setattr(memo, "MAX_RESULTS", 3)
    force, worked = judge(data_of(pack(TANKS))).tree.root.forces[0], []
    memo.forget_results()

    for subject in "abcabcda":
        memo.Memo(force).recall(subject, partial(worked.append, subject))

    assert worked == list("abcda")


@pytest.mark.parametrize("name", BUILT_IN + REAL[:2])
def test_a_unit_that_surely_fits_breaks_nothing_when_it_is_tried(name, monkeypatch):
    game, chance = load(name), random.Random(f"{corpus.SEED} {name}")
    draft = Draft(evaluate(game, Roster()))

    def find_marks(force):
        trials, offered = Trials(force.tree), units_on_offer(force)[0][:40]
        found = (trials.find_broken_limits(force, unit.option) for unit in offered)
        return [[(f.code, f.found, f.allowed) for f in findings] for findings in found]

    for step in range(1, STEPS + 1):
        with suppress(Refusal):
            draft = draft.try_edits([draw_edit(chance, draft.report.tree)])
        for force in draft.report.tree.root.forces[-1:] if step % 10 == 0 else ():
            quick = find_marks(force)
            with monkeypatch.context() as patch:
                patch.setattr(Trials, "_surely_fits", lambda *_: False)
                assert quick == find_marks(force)
