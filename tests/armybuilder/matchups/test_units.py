from armybuilder.builder.play.counters import counters_of
from armybuilder.matchups.units import read_units
from rules.engine.evaluation import build_tree
from rules.engine.model import (
    Association,
    Catalogue,
    Cost,
    CostType,
    Counter,
    Entry,
    Force,
    GameData,
    Profile,
    Roster,
    Selection,
    Stat,
)
from rules.odds.attacks import Reading


def profile(name, kind, **stats):
    return Profile(name, name, kind, kind, tuple(Stat(k, k, v) for k, v in stats.items()))


def entry(name, kind, *entries, profiles=(), cost=0, **fields):
    costs = (Cost("pts", cost),)
    return Entry(name, name, kind, entries=entries, profiles=profiles, costs=costs, **fields)


def test_a_leader_joins_his_unit_with_his_weapons_and_price_and_falls_last():
    rifle = entry("Rifle", "upgrade", profiles=(profile("Rifle", "Weapon", Keywords="Heavy, -"),))
    stats = (profile("Trooper", "Unit", W="1"), profile("Boss", "Unit", W="2"))
    models = entry("Boss", "model", rifle), entry("Trooper", "model", rifle, cost=10)
    hero = (profile("Hero", "Unit", W="5"), profile("Tough", "Ability", Text="Yes."))
    units = (
        entry("Squad", "unit", *models, profiles=stats),
        entry("Hero", "model", rifle, profiles=hero, cost=50, associations=(Association("force"),)),
    )
    system = Catalogue(
        "s",
        "Game",
        "system",
        cost_types=(CostType("pts", "pts"),),
        entries=(entry("Army", "force"),),
    )
    armed = (Selection("Rifle"),)
    men = Selection("Boss", selections=armed), Selection("Trooper", count=4, selections=armed)
    chosen = (
        Selection("Hero", "hero", assigned_to="squad", selections=armed),
        Selection("Squad", "squad", selections=men),
        Selection("Hero", "alone"),
    )
    game = GameData.of([system, Catalogue("f", "Faction", entries=units)])
    tree = build_tree(game, Roster(forces=(Force("Army", "f", selections=chosen),)))

    led, alone = read_units(tree, Reading(("Weapon",), ("Unit",), abilities="Keywords"))

    assert (led.id, led.unit.name, led.cost, alone.id) == ("squad", "Squad + Hero", 90, "alone")
    assert [(m.count, m.stats["w"], bool(m.traits.find("Tough"))) for m in led.unit.models] == [
        (4, "1", False),
        (1, "2", False),
        (1, "5", True),
    ]
    assert [(w.count, len(w.traits.items)) for w in led.unit.weapons] == [(1, 1), (4, 1), (1, 1)]


def read_wounds(squad, *picks):
    """Return the count and wounds of each kind of model, in matchups and then in play."""
    counters = (Counter("Wounds", stat="W"),)
    system = Catalogue("s", "Game", "system", entries=(entry("Army", "force"),), counters=counters)
    game = GameData.of([system, Catalogue("f", "Faction", entries=(squad,))])
    chosen = (Selection("Squad", "squad", selections=picks),)
    tree = build_tree(game, Roster(forces=(Force("Army", "f", selections=chosen),)))
    (listed,) = read_units(tree, Reading(("Weapon",), ("Unit",)))
    (counter,) = counters_of(tree.node("squad"))
    return [(model.count, int(model.stats["w"])) for model in listed.unit.models], counter.start


def test_a_profile_that_names_several_models_is_that_of_each():
    stats = (profile("Anna, Bert", "Unit", W="4"), profile("Carl, Dora", "Unit", W="3"))
    names = "Anna", "Carl", "Dora"
    squad = entry("Squad", "unit", *(entry(name, "model") for name in names), profiles=stats)

    assert read_wounds(squad, *map(Selection, names)) == ([(2, 3), (1, 4)], 10)


def test_stats_that_hang_on_a_group_are_those_of_its_models():
    stats = (profile("Guard", "Unit", W="3"),)
    squad = entry(
        "Squad", "unit", entry("Guards", "group", entry("Guard", "model"), profiles=stats)
    )

    assert read_wounds(squad, Selection("Guard", count=2)) == ([(2, 3)], 6)
