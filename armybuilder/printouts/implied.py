"""Find the choices that a compact text can leave out, since pasting it puts them back."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable

import msgspec

from rules.engine.editing import add_defaults
from rules.engine.evaluation import Node, Tree, build_tree, is_setup
from rules.engine.model import Force, Part
from rules.engine.pasting import read_text
from rules.errors import Refusal


def find_implied(tree: Tree) -> set[Node]:
    """Return the choices inside units that `add_defaults` puts back if they are left out."""
    units = _list_units(tree)
    implied: set[Node] = set()
    # Only its choices tell a unit from another entry of the same name.
    parents = [unit for unit in units if not _has_namesake(unit)]
    while children := {child for parent in parents for child in parent.children}:
        refilled = _refill(tree, children)
        for parent in parents:
            defaults = _group_children(refilled.get(parent.path))
            for key, taken in _group_children(parent).items():
                if _shape_of(taken) == _shape_of(defaults[key]):
                    implied.update(taken)
        parents = list(children - implied)
    # What is compulsory in itself comes back even beside another choice from its group.
    compulsory = {
        node
        for unit in units
        for node in unit.walk()
        if node is not unit and node.option.minimums and implied.issuperset(node.children)
    }
    most = _keep_restorable(tree, units, implied | compulsory)
    return _keep_restorable(tree, units, most | implied)


def find_misread(tree: Tree, text: str) -> set[Node]:
    """Return the units that come back with other choices when a list's text is pasted.

    A default can depend on what a text does not keep, such as the order of a unit's models.
    """
    try:
        pasted = build_tree(tree.game, read_text(tree.game, text).roster)
    except Refusal:
        return set()
    contents = {unit: _contents_of(unit) for unit in _list_units(tree) if not is_setup(unit)}
    balance: Counter[Hashable] = Counter()
    for unit in _list_units(pasted):
        balance[_contents_of(unit)] += unit.number
    for unit in contents:
        balance[contents[unit]] -= unit.number
    return {unit for unit in contents if balance[contents[unit]] < 0}


def _list_units(tree: Tree) -> list[Node]:
    return [unit for force in tree.root.forces_inside(nested=True) for unit in force.children]


def _contents_of(unit: Node) -> Hashable:
    counts: Counter[str] = Counter()
    for node in unit.walk():
        counts[node.option.entry.name] += node.number // max(unit.number, 1)
    return frozenset(counts.items())


def _keep_restorable(tree: Tree, units: list[Node], implied: set[Node]) -> set[Node]:
    """Return `implied` without the choices of any unit that the defaults would not restore."""
    # One choice can change the defaults of another, so the whole is tried again. A default
    # that goes to the first unit, such as a warlord, must not depend on the order of the text.
    while wrong := {
        node
        for refilled in (_refill(tree, implied), _refill(tree, implied, reverse=True))
        for unit in units
        if unit.path not in refilled or _shape_of([refilled[unit.path]]) != _shape_of([unit])
        for node in implied.intersection(unit.walk())
    }:
        implied -= wrong
    return implied


def _has_namesake(unit: Node) -> bool:
    return len(unit.faction.root.choice_index.find(unit.option.entry.name)) > 1


def _refill(tree: Tree, without: Collection[Node], *, reverse: bool = False) -> dict[str, Node]:
    """Leave out some choices and add the defaults. Return the new nodes by their old paths.

    With `reverse`, the units of each force are taken last first.
    """

    def copy_part(node: Node) -> Part:
        assert node.part
        inside = {"selections": tuple(copy_part(c) for c in node.children if c not in without)}
        if isinstance(node.part, Force):
            if reverse:
                inside["selections"] = inside["selections"][::-1]
            inside["forces"] = tuple(map(copy_part, node.forces))
        return msgspec.structs.replace(node.part, id=node.path, **inside)

    roster = msgspec.structs.replace(tree.roster, forces=tuple(map(copy_part, tree.root.forces)))
    refilled = build_tree(tree.game, add_defaults(tree.game, roster))
    return {node.id: node for node in refilled.root.walk()}


def _group_children(parent: Node | None) -> defaultdict[str, list[Node]]:
    """Group children by their outermost group: naming one member turns off its defaults."""
    groups = defaultdict(list)
    for child in parent.children if parent else ():
        groups[(*child.option.groups, child.option)[0].key].append(child)
    return groups


def _shape_of(nodes: Iterable[Node]) -> Hashable:
    """Return a value that is equal for like selections, in any order and however stacked."""
    counts: Counter[Hashable] = Counter()
    for node in nodes:
        own_name = node.part.name if node.part else ""
        shape = (node.option.key, own_name, len(node.unmatched), _shape_of(node.children))
        counts[shape] += node.amount
    return frozenset(counts.items())
