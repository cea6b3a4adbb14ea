"""Every text that we write reads back as the same units, options and total."""

from collections import Counter
from functools import partial

import pytest
from msgspec.structs import replace

from armybuilder.printouts.dialects import render_app, render_compact, render_wtc
from armybuilder.printouts.text import render_text
from rules.engine.editing import add_defaults
from rules.engine.evaluation import evaluate, is_setup, title_of
from rules.engine.pasting import read_text
from tests import corpus
from tests.armybuilder.printouts.raids import as_checked
from tests.rules.engine.games import battlescribe, data_of, limit
from tests.rules.engine.pasting import war
from tests.rules.engine.pasting.test_club_lists import built_in
from units.formats.rosters.roster_json import read_roster


def units_of(report):
    found = Counter()
    for force in report.tree.root.forces_inside(nested=True):
        for unit in (node for node in force.children if not is_setup(node)):
            inside = Counter()
            for node in unit.walk():
                inside[title_of(node)] += node.number // unit.number
            found[force.option.entry.name, title_of(unit), frozenset(inside.items())] += unit.number
    return found


def assert_reads_back(game, roster):
    report, main = evaluate(game, add_defaults(game, roster)), game.main_cost_type
    markdown = partial(render_text, markdown=True)
    for render in (render_text, markdown, render_compact, render_wtc, render_app):
        text = render(as_checked(report))

        back = evaluate(game, read_text(game, text).roster)

        assert units_of(back) == units_of(report), text
        assert back.costs.get(main) == report.costs.get(main), text
        assert len(back.unmatched) == len(report.unmatched), text


@pytest.mark.parametrize(
    "record", corpus.sample(corpus.rosters("exact"), 2), ids=lambda r: r["file"]
)
def test_a_real_roster_reads_back(record):
    assert_reads_back(corpus.game_data(record["game"]), corpus.open_roster(record))


@pytest.mark.parametrize(
    "slug",
    ["bolt-action-3", "epic-40k", "flames-of-war-4", "square-bashing-ww2", "warhammer-colonial"],
)
def test_the_example_lists_of_a_built_in_game_read_back(slug):
    game = built_in(slug)
    examples = [
        example | {"forces": [{"faction": heading.key, **force} for force in example["forces"]]}
        for heading in game.headings.values()
        for example in heading.examples
    ]
    assert examples
    for example in corpus.sample(examples, 2):
        upload = read_roster({"format": 1, "game": slug, **example})
        assert_reads_back(game, upload.match_to(game))


def test_the_title_of_our_markdown_is_not_read_as_a_force():
    text = """# Infantry with Stuarts

Bolt Action V3 · Britain

## Rifle Platoon · Britain · 30 pts

- **Platoon Commander** – 30 pts
  - Regular
"""
    roster = read_text(built_in("bolt-action-3"), text).roster

    assert (roster.name, len(roster.forces)) == ("Infantry with Stuarts", 1)


def test_compact_text_says_so_where_a_default_was_given_up():
    flag = war.option("Flag", limit("max", 1), defaultAmount="1")
    game = data_of(battlescribe(war.unit("scout", flag, name="Scout", pts=10)))
    text = "Scout (10 pts): Flag\nScout (10 pts)\nExported with Army Builder"
    _reading, report = war.read(text, data=game)

    compact = render_compact(as_checked(report))

    assert compact.splitlines()[-2:] == ["Scout (10)", "Scout (10): nothing else"]
    assert units_of(war.read(compact, data=game)[1]) == units_of(report)


@pytest.mark.parametrize("nickname", ["1", "1 / 2", "Elite / Swarm", "Tank riders"])
def test_a_unit_with_any_nickname_reads_back(nickname):
    reading, report = war.read("Size: Patrol\nCaptain (60 pts)\nGuard Squad (50 pts)")
    [force] = reading.roster.forces
    units = {node.id for node in report.tree.root.forces[0].children if not is_setup(node)}
    named = tuple(replace(s, name=nickname) if s.id in units else s for s in force.selections)

    assert_reads_back(
        war.game(), replace(reading.roster, forces=(replace(force, selections=named),))
    )
