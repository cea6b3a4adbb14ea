"""Find what a unit can really have in a kind of force, and index units by it."""

from collections.abc import Iterator
from functools import cached_property

from msgspec.structs import replace

from rules.engine.editing import Edit, apply_edits, forces_on_offer, start_roster
from rules.engine.evaluation import (
    Node,
    build_tree,
    has_slot,
    info_within,
    is_hidden,
    is_hidden_itself,
    make_hypothetical,
    title_of,
)
from rules.engine.model import (
    GROUP,
    FactionData,
    Force,
    NameIndex,
    Option,
    Roster,
    cache_per_option,
    fold_for_search,
)

_MAX_NESTING = 3  # Forces inside forces that are tried for a unit's place.
_MAX_KINDS = 200  # Of one faction's forces, past which no more inner ones are tried.


def walk_open(node: Node) -> Iterator[Node]:
    """Yield a unit or option, then a hypothetical node for all that it offers, each entry once."""
    yield node
    pending, seen = [(node, node.option)], {node.option.entry.key}
    for parent, holder in pending:
        for option in holder.members:
            if option.entry.key in seen:
                continue
            inner = make_hypothetical(parent, option)
            if is_hidden_itself(inner):
                continue
            seen.add(option.entry.key)
            pending.append((parent if option.type == GROUP else inner, option))
            if option.type != GROUP:
                yield inner


def _words_of(unit: Node) -> str:
    """Return the names of a unit's categories, parts, weapons and rules, as an index's `words`."""
    nodes = list(walk_open(unit))
    info = info_within(nodes)
    names = {unit.faction.name_of(key) for key in unit.categories}
    names.update(node.option.entry.name for node in nodes)
    names.update(profile.name for profile in info.profiles)
    names.update(rule.name for rule in info.rules)
    return fold_for_search(" ".join(names))


class EmptyForce:
    """One kind of force of one faction, with no units in it."""

    def __init__(self, faction: FactionData, roster: Roster, force_id: str) -> None:
        self.faction, self.roster, self.id = faction, roster, force_id

    @property
    def kinds(self) -> list[str]:
        """The keys of the forces' options, from the outermost to this one's."""
        kinds, inside = [], self.roster.forces
        while inside:
            kinds.append(inside[0].entry)
            inside = inside[0].forces
        return kinds

    @cached_property
    def name(self) -> str:
        return title_of(self.build_node())

    def build_node(self) -> Node:
        """Return the force in a new tree. Requests do not share trees, since reading fills them."""
        return build_tree(self.faction.game, self.roster).node(self.id)

    def build_units(self) -> list[Node]:
        """Return a hypothetical node for each unit that has a place here, even if it is hidden."""
        force = self.build_node()
        nodes = (make_hypothetical(force, option) for option in force.menu.choices())
        return [node for node in nodes if has_slot(node)]

    @cached_property
    def is_offered(self) -> dict[str, bool]:
        """Whether each unit that has a place here is offered from the start, by its key."""
        return {node.option.key: not is_hidden(node) for node in self.build_units()}

    @cached_property
    def words(self) -> dict[str, str]:
        """What each unit can have here, by its key."""
        return {node.option.key: _words_of(node) for node in self.build_units()}

    @cached_property
    def names(self) -> NameIndex[Option]:
        """The units, by their names and aliases, and then by what they can have."""
        titles = {node.option: title_of(node) for node in self.build_units()}
        return NameIndex(
            titles,
            lambda unit: [titles[unit]],
            words=lambda unit: self.words[unit.key],
            aliases=lambda unit: unit.aliases,
        )


@cache_per_option
def _empty_forces_under(root: Option) -> dict[tuple[tuple[str, str], ...], EmptyForce]:
    return {}


def empty_force_like(force: Node) -> EmptyForce:
    """Return the empty force of the same faction and kind, inside forces of the same kinds."""
    parts = [node.part for node in force.self_and_ancestors() if isinstance(node.part, Force)]
    path = tuple((part.faction, part.entry) for part in parts)
    known = _empty_forces_under(force.faction.root)
    if path not in known:
        inside: tuple[Force, ...] = ()
        for depth, (faction, entry) in enumerate(path):
            inside = (Force(entry, faction, id=str(depth), forces=inside),)
        known[path] = EmptyForce(force.faction, Roster(forces=inside), "0")
    return known[path]


@cache_per_option
def _starting_forces_under(root: Option) -> list[EmptyForce]:
    faction, game = root.faction, root.faction.game
    started = start_roster(game, Roster(), faction.key)
    forces = list(started.forces[:1])
    for kind in forces_on_offer(build_tree(game, Roster()).root, faction):
        if all(force.entry != kind.option.key for force in forces):
            forces.append(Force(kind.option.key, faction.key, id="force"))
    found, paths = [], [[force] for force in forces]
    for path in paths:  # It grows as it is read, so outer forces come before inner ones.
        nested: tuple[Force, ...] = ()
        for force in reversed(path):
            nested = (replace(force, forces=nested),)
        found.append(EmptyForce(faction, replace(started, forces=nested), path[-1].id))
        if len(path) < _MAX_NESTING and len(paths) < _MAX_KINDS:
            for kind in forces_on_offer(found[-1].build_node(), faction):
                paths.append([*path, Force(kind.option.key, faction.key, id=f"in-{len(path)}")])
    return found


def usual_force_for(unit: Option) -> EmptyForce | None:
    """Return the first kind of force that offers a unit, trying that of a new list first.

    For a unit that none offers from the start, return the first that has a place for it.
    """
    forces = _starting_forces_under(unit.faction.root)
    offering = next((force for force in forces if force.is_offered.get(unit.key)), None)
    return offering or next((force for force in forces if unit.key in force.is_offered), None)


def is_offered_at_first(unit: Option) -> bool:
    """Return whether some new, empty force offers a unit."""
    force = usual_force_for(unit)
    return force is not None and force.is_offered[unit.key]


def build_default_unit(unit: Option) -> Node | None:
    """Return a unit at its default size and wargear, alone in its usual kind of force, if any."""
    if (force := usual_force_for(unit)) is None:
        return None
    game, adding = unit.faction.game, Edit("add", part=force.id, key=unit.key)
    roster, added = apply_edits(game, force.roster, [adding])
    return build_tree(game, roster).node(added)


def place_units(units: list[Option]) -> Iterator[tuple[Option, Node]]:
    """Yield each unit that some force has a place for, with a hypothetical node in that force."""
    forces: dict[EmptyForce, Node] = {}
    for unit in units:
        if usual := usual_force_for(unit):
            if usual not in forces:
                forces[usual] = usual.build_node()
            yield unit, make_hypothetical(forces[usual], unit)


def unit_names_of(faction: FactionData) -> NameIndex[Option]:
    """Return all that a faction can put into any kind of force, by name and alias alone."""
    return _unit_names_under(faction.root)


@cache_per_option
def _unit_names_under(root: Option) -> NameIndex[Option]:
    return NameIndex(
        root.choices(),
        lambda unit: [unit.entry.name],
        aliases=lambda unit: unit.aliases,
    )
