"""What a companion does to lists: sizes, set-up, aliases, leaders and rules."""

from decimal import Decimal

import pytest

from rules.engine.editing import Edit, add_defaults, apply_edits, start_roster
from rules.engine.evaluation import evaluate, hosts_for
from rules.engine.model import Roster, ensure_ids
from rules.errors import Refusal
from tests.companions import with_companion
from tests.rules.engine.games import pack, roster_of
from units.formats.packs.companions import read_companion, shipped_texts

GAME = """
format: 1
game: Skirmish
cost_types: [{name: Glory}, {name: Gold}]
categories: [Line, Foot, "Faction: North"]
forces: [{name: Campaign}, {name: Band}]
companion:
  main_cost: Gold
  usual_limits: [200, 100]
  force: band
  sizes: {choice: Size, limits: {Raid: 100, Battle: 200}}
  start_without: [Show Legends]
  aliases: {Reds: [Crimson], Spears: [Pikes]}
  leaders: {ability: Leader, hosts: '(?s)may join:([^.]*)', stand_in: 'joined like (\\w+)'}
  rules: [{name: Brave, text: Never runs.}]
  show_rules: [{names: [Capt], rules: [brave]}]
"""
REDS = """
units:
  - name: Size
    type: upgrade
    min: 1
    options: [{name: Sizes, max: 1, choose: [{name: 1. Raid}, {name: 2. Battle}]}]
  - name: Options
    type: upgrade
    min: 1
    options: [{name: Show Legends, default_amount: 1}]
  - name: Captain
    profiles:
      - name: Leader
        stats: {Text: "He may join:\\n■ **SPEAR**\\n■ North Line, Old Guard (not Bows). Not, Bows."}
  - {name: Spears}
  - {name: Bows, categories: [line]}
  - {name: Axes, categories: [line, foot, faction-north]}
  - {name: "Old Guard [Legends]"}
  - {name: Militia, stats: {Note: It is joined like Spears}}
"""


@pytest.fixture(scope="module")
def game():
    return with_companion(pack(REDS, GAME).compile_catalogues())


def names_in(game, roster):
    return [node.option.entry.name for node in evaluate(game, roster).tree.root.walk()][1:]


def start(game, limit=None):
    return start_roster(game, Roster(limits={"gold": Decimal(limit)} if limit else {}), "reds")


@pytest.mark.parametrize(
    ("limit", "size"),
    [
        (None, []),
        (100, ["1. Raid"]),
        (101, ["2. Battle"]),
        (200, ["2. Battle"]),
        (900, ["2. Battle"]),
    ],
)
def test_a_new_list_has_the_usual_force_and_the_size_of_its_limit(game, limit, size):
    roster = start(game, limit)

    assert names_in(game, roster) == ["Band", "Size", *size, "Options"]
    assert roster.limits.get("gold") == limit


def test_a_force_that_is_added_later_is_set_up_and_leaves_the_limit(game):
    empty = Roster(limits={"gold": Decimal(150)})

    roster, _ = apply_edits(game, empty, [Edit("add_force", key="campaign", faction="reds")])

    assert names_in(game, roster) == ["Campaign", "Size", "2. Battle", "Options"]
    assert roster.limits == {"gold": 150}


def test_the_size_and_the_limit_set_each_other(game):
    roster = start(game, 150)
    pick = Edit("pick", roster.forces[0].selections[0].id, "1-raid", "sizes")

    picked, _ = apply_edits(game, roster, [pick])
    raised, _ = apply_edits(game, picked, [Edit("limit", key="gold", amount=Decimal(180))])
    both, _ = apply_edits(game, roster, [pick, Edit("limit", key="gold", amount=Decimal(120))])

    assert [(r.limits["gold"], names_in(game, r)[2:-1]) for r in (picked, raised, both)] == [
        (100, ["1. Raid"]),
        (180, ["2. Battle"]),
        (120, ["1. Raid"]),
    ]


def test_a_roster_from_elsewhere_keeps_its_size_its_limit_and_the_datas_defaults(game):
    size = {"entry": "Size", "selections": [{"entry": "1. Raid"}]}
    roster = ensure_ids(roster_of(game, size, "Captain", limits={"Gold": 500})[1])

    edited, _ = apply_edits(game, add_defaults(game, roster), [Edit("describe", name="Mine")])

    assert names_in(game, edited)[2:] == ["1. Raid", "Captain", "Options", "Show Legends"]
    assert (edited.limits, evaluate(game, edited).verdict) == ({"gold": 500}, "legal")


def test_a_leader_joins_the_units_that_its_text_names(game):
    units = ("Captain", "Spears", "Bows", "Axes", "Old Guard [Legends]", "Militia")
    roster = add_defaults(game, ensure_ids(roster_of(game, *units)[1]))
    captain, spears, bows = evaluate(game, roster).tree.root.forces[0].children[:3]

    def codes_with(host):
        attached, _ = apply_edits(game, roster, [Edit("assign", captain.id, target=host.id)])
        return [finding.code for finding in evaluate(game, attached).violations]

    hosts = [host.option.entry.name for host in hosts_for(captain)]
    assert hosts == ["Spears", "Axes", "Old Guard [Legends]", "Militia"]
    assert (codes_with(spears), codes_with(bows)) == ([], ["cannot_carry"])


def test_aliases_costs_and_rules_are_laid_over_the_data(game):
    faction = game.faction("reds")
    (captain,) = faction.root.choice_index.find("Captain")

    assert [heading.key for heading in game.find_factions("crimson")] == ["reds"]
    assert [option.key for option in faction.root.choice_index.find("pikes")] == ["spears"]
    assert (game.main_cost_type, game.cost_types["gold"].usual_limits) == ("gold", (200, 100))
    assert [faction.rule(r.target).name for r in captain.entry.references] == ["Brave"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("force: Band\nsize: 3", "Line 2.*“size” is not a field here"),
        ("leaders: {ability: Leader, hosts: '(unclosed'}", "one group"),
        ("leaders: {ability: Leader, hosts: no group}", "one group"),
        ("usual_limits: [many]", "must be a number"),
        ("- force", "name: value"),
    ],
)
def test_a_mistake_in_a_companion_is_named(text, message):
    with pytest.raises(Refusal, match=f"(?i){message}"):
        read_companion(text)


def test_each_shipped_companion_is_read():
    assert [bool(read_companion(text).usual_limits) for text in shipped_texts().values()] == [
        True
    ] * 7
