"""Every force of every faction can be made, and every unit added to it at its quoted price."""

from collections import Counter

import pytest
from msgspec.structs import replace

from rules.engine.advice.trials import Trials
from rules.engine.editing import operations
from rules.engine.evaluation.availability import is_offered, make_hypothetical
from rules.engine.evaluation.checks import evaluate
from rules.engine.model.roster import Roster, find_part, map_parts
from tests import corpus

MISSING_CHOICES = {"too_few", "cost_too_low", "rule_broken"}


def force_paths(options, above=()):
    for option in options:
        if option.entry not in [outer.entry for outer in above]:
            yield (*above, option)
            yield from force_paths(option.forces, (*above, option))


def with_force(game, faction, path):
    roster, force_id = Roster(), None
    for option in path:
        inside = find_part(roster, force_id).forces if force_id else ()
        if came_with_it := [force for force in inside if force.entry == option.key]:
            force_id = came_with_it[0].id
        else:
            roster, force_id = operations.add_force(game, roster, faction.key, option.key, force_id)
    return roster, force_id


def remove_selections(roster):
    return map_parts(roster, lambda part: replace(part, selections=()))


def is_forced_by_the_data(finding):
    """A few real catalogues demand more of an entry than its slot has room for."""
    counted = [child for subject in finding.subjects for child in subject.children]
    return counted and all(child.option.minimums for child in counted)


def sweep(game, faction, tried):
    """Add each unit to the first force that offers it, or else to the faction's first force."""
    homes, first = {}, None
    for path in corpus.sample(force_paths(faction.root.forces), 6):
        roster, force_id = with_force(game, faction, path)
        report = evaluate(game, roster)
        tried["forces"] += 1
        assert report.unmatched == []
        assert {
            f.code for f in evaluate(game, remove_selections(roster)).violations
        } <= MISSING_CHOICES, path
        assert all(f.code in MISSING_CHOICES or is_forced_by_the_data(f) for f in report.violations)
        force = report.tree.node(force_id)
        home = report, Trials(report.tree), force
        first = first or home
        for option in faction.root.choices():
            if option not in homes:
                node = make_hypothetical(force, option)
                if is_offered(node):
                    homes[option] = home
    for option in corpus.sample(faction.root.choices(), 15) if first else ():
        before, trials, force = homes.get(option, first)
        tried["units"] += 1
        quoted = trials.price(force, option)
        grown, unit_id = operations.add_selection(game, before.tree.roster, force.id, option.key)
        after = evaluate(game, grown)
        assert find_part(grown, unit_id).entry == option.key
        assert after.unmatched == []
        # Not the change in the list's total: a few 40k warlords also change the CP of other parts.
        charged = after.tree.total(after.tree.node(unit_id))
        assert quoted == {key: cost for key, cost in charged.items() if cost}, faction.name


@pytest.mark.parametrize("name", corpus.sample(corpus.game_names(), 6))
def test_each_force_can_be_made_and_each_unit_added_at_its_quoted_price(name):
    game, tried = corpus.game_data(name), Counter()

    for heading in corpus.sample(game.playable, 3):
        sweep(game, game.faction(heading.key), tried)

    assert tried["forces"] and tried["units"]
