"""Count the models that a list needs, under the keys that a player's collection uses.

A collection maps a unit's name to the number of models owned for it: `{"Rifle Squad": 20}` fields
two squads of ten. It goes by name, since a game's ids change between releases and its names seldom
do, and since players count their models so. Weapons and upgrades are not counted.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from rules.engine.evaluation import Node, Tree, is_setup
from rules.engine.model import fold
from rules.translation import gettext as _

_MARK = re.compile(r"\[[^\]]*\]")  # Such as "[Legends]", which a unit gains in an update.


def collection_key(name: str) -> str:
    """Return the key of a unit's name in a collection. Given a key, return it unchanged."""
    return fold(_MARK.sub(" ", name)) or fold(name)


def collection_key_of(unit: Node) -> str:
    """Return the key of a unit, taken or on offer. Names that modifiers give do not count."""
    return collection_key(unit.option.entry.name)


def count_models(unit: Node) -> int:
    """Return how many models a unit in a list has."""
    named = max(_count_marked_models(unit), _count_by_play_counter(unit))
    return named or count_unnamed_models(unit)


def count_unnamed_models(unit: Node) -> int:
    """Return the size of a unit whose data names no models: one, or what a write-in's stats say."""
    typed = unit.write_in.stats.get(_("Models"), "") if unit.write_in else ""
    return unit.number * (max(1, int(typed)) if typed.isdecimal() and len(typed) < 5 else 1)


def _count_by_play_counter(unit: Node) -> int:
    """Count by a play counter's category, if the unit's models have it.

    That also finds an officer, who is a man though only the men with him are typed as models.
    """
    for counter in unit.tree.game.system.counters:
        if counter.per == "unit" and counter.start:
            counted = [node for node in unit.walk() if counter.start in node.tags]
            if any(node.option.type == "model" for node in counted):
                return sum(node.number for node in counted)
    return 0


def _count_marked_models(node: Node) -> int:
    inside = sum(map(_count_marked_models, node.children))
    return inside or (node.number if node.option.type == "model" else 0)


def fielded_units_of(tree: Tree) -> Iterator[Node]:
    """Yield the units of every force, without set-up choices such as a battle size."""
    for force in tree.root.forces_inside(nested=True):
        yield from (unit for unit in force.children if not is_setup(unit))


def modelled_units_of(tree: Tree) -> Iterator[Node]:
    """Yield the fielded units that take models, without free reminders such as a theatre."""
    for unit in fielded_units_of(tree):
        if unit.option.type != "upgrade" or unit.write_in or tree.main_cost(unit):
            yield unit


def count_needed_models(tree: Tree) -> Counter[str]:
    """Return how many models the list needs, by collection key."""
    needed: Counter[str] = Counter()
    for unit in modelled_units_of(tree):
        needed[collection_key_of(unit)] += count_models(unit)
    return needed


def read_collection(owned: Mapping[str, int]) -> Counter[str]:
    """Return a collection by key, given one by names or keys. Namesakes are added together."""
    collection: Counter[str] = Counter()
    for name, count in owned.items():
        collection[collection_key(name)] += count
    return collection
