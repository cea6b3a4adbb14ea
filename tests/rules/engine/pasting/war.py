"""A small game with the shapes that real data has, and short ways to read a text against it."""

from collections import Counter
from functools import cache

from rules.engine.evaluation import evaluate
from rules.engine.pasting import read_text
from tests.rules.engine.games import (
    battlescribe,
    data_of,
    entry,
    group,
    limit,
    modifier,
    unit,
    when,
)


def option(name, *parts, **fields):
    return entry(name.lower().replace(" ", "-"), *parts, name=name, **fields)


def fixed(name, *parts, count=1, **fields):
    return option(name, limit("min", count), limit("max", count), *parts, **fields)


def model(name, least, most, *parts, **fields):
    return option(name, limit("min", least), limit("max", most), *parts, type="model", **fields)


def one_of(key, *members, **fields):
    return group(key, limit("min", 1), limit("max", 1), *members, **fields)


@cache
def game():
    captain = unit(
        "captain",
        fixed("Pistol"),
        one_of(
            "blade", option("Sword"), option("Power fist", pts=5), defaultSelectionEntryId="sword"
        ),
        option("Warlord", limit("max", 1, "roster")),
        option(
            "Old Banner",
            modifier("set", "hidden", "true", when("lessThan", 1, "siege", "roster")),
            limit("max", 1),
            pts=15,
        ),
        name="Captain",
        pts=60,
    )
    guard = unit(
        "guard",
        model(
            "Sergeant",
            1,
            1,
            one_of("arm", option("Rifle"), option("Axe"), defaultSelectionEntryId="rifle"),
        ),
        group(
            "troopers",
            limit("min", 4),
            limit("max", 9),
            model("Trooper", 0, 9, fixed("Rifle"), fixed("Knife"), pts=10),
            model("Trooper w/ flamer", 0, 1, fixed("Flamer"), fixed("Knife"), pts=10),
            defaultSelectionEntryId="trooper",
        ),
        name="Guard Squad",
        pts=10,
    )
    sponsons = one_of(
        "sponsons",
        option("2 Cannons", fixed("Cannon", count=2)),
        option("2 Flamers", fixed("Flamer", count=2)),
    )
    tank = unit("tank", sponsons, option("Cannon", limit("max", 1)), name="Tank", pts=100)
    heavy = unit("heavy", name="Heavy Tank Mk 1", pts=150)
    heavier = unit("heavier", name="Heavy Tank Mk 2", pts=180)
    sizes = one_of("sizes", option("Patrol (250 points)"), option("Battle (500 points)"))
    plans = one_of("plans", option("Raid"), option("Siege"), defaultSelectionEntryId="raid")
    setup = fixed("Size", sizes), fixed("Plan", plans)
    return data_of(battlescribe(*setup, captain, guard, tank, heavy, heavier))


def read(text, decisions=None, *, data=None):
    """Return the reading of a text and the report on its roster."""
    data = data or game()
    reading = read_text(data, text, decisions)
    return reading, evaluate(data, reading.roster)


def units_of(report):
    """Return each unit's name, with the number of everything in it."""
    forces = report.tree.root.forces_inside(nested=True)
    units = (node for force in forces for node in force.children if node.option.type != "upgrade")
    return [(node.option.entry.name, _count_inside(node)) for node in units]


def _count_inside(node):
    counts = Counter()
    for inner in list(node.walk())[1:]:
        counts[inner.option.entry.name] += inner.number
    return dict(counts)


def total_of(report):
    return report.costs[report.tree.game.main_cost_type]


def unread_of(reading):
    return [(item.line, item.text) for item in reading.items if item.status == "unread"]
