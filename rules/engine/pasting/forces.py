"""Add the forces that a text names or needs, and find the force for each unit."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from msgspec.structs import replace

from rules.engine.editing import DefaultFiller, forces_on_offer
from rules.engine.evaluation import (
    Kind,
    Node,
    Tree,
    bound_of,
    force_options,
    has_slot,
    is_offered,
    make_hypothetical,
    slot_of,
    slot_subset,
)
from rules.engine.model import FactionData, Option, fold
from rules.engine.pasting.blocks import Block, Outline, Section
from rules.errors import Refusal
from rules.translation import gettext as _

MAX_FORCES = 200  # The set-up of each may count over all the others.
MAX_LOOKAHEAD = 30  # Units that are looked at to choose a kind of force.


class ForcePlacer:
    """Adds forces to the tree. A `kind` is the option of a force, such as a Rifle Platoon."""

    def __init__(self, tree: Tree, outline: Outline) -> None:
        self.tree, self.outline = tree, outline
        self.unnamed: list[Node] = []  # The forces that no heading names, the last used last.
        self._count = 0
        self._units = [block for block in outline.blocks if block.matches and not block.is_setup]
        self._positions = {block: at for at, block in enumerate(self._units)}
        # Where only some units have bullets, each of the others leads those after it.
        self._has_leaders = len({block.line.has_bullet for block in self._units}) > 1

    def add_named_forces(self) -> None:
        blocks: dict[Section | None, list[Block]] = {}
        for block in self._units:
            blocks.setdefault(block.section, []).append(block)
        for section in self.outline.sections:
            parent = section.parent.node if section.parent else self._find_parent(section)
            assert parent
            keys = {kind.entry.key for kind in section.kinds}
            kinds = [o for o in force_options(parent, section.faction) if o.entry.key in keys]
            offered = {node.option for node in forces_on_offer(parent, section.faction)}
            kinds = [kind for kind in kinds if kind in offered] or kinds
            kinds = kinds or section.faction.root.forces[:1]
            units = blocks.get(section, [])[:MAX_LOOKAHEAD]
            kind = max(kinds, key=lambda kind: sum(_fits(kind, block) for block in units))
            node = section.node = self._add(parent, section.faction, kind)
            assert node.part
            node.part = replace(node.part, name=section.nickname)
            section.item.name, section.item.part_id = kind.entry.name, node.id

    def _find_parent(self, section: Section) -> Node:
        """Return the roster, or the main force if that is what holds a section's kind of force."""
        keys = {kind.entry.key for kind in section.kinds}
        roots = [node.option for node in forces_on_offer(self.tree.root, section.faction)]
        if any(kind.entry.key in keys for kind in roots) or section.line.is_our_heading:
            return self.tree.root
        holders = [
            k
            for k in self.outline.faction.root.forces
            if any(f.entry.key in keys for f in k.forces)
        ]
        held = (force for force in self.tree.root.forces if force.option in holders)
        return next(held, None) or (self._add_main(holders) if holders else self.tree.root)

    @property
    def main(self) -> Node:
        """The first force, which is added if the text names none."""
        return self.tree.root.forces[0] if self.tree.root.forces else self._add_main([])

    def _add_main(self, among: list[Option]) -> Node:
        faction = self.outline.faction
        offered = {node.option for node in forces_on_offer(self.tree.root, faction)}
        kinds = (
            [k for k in among or faction.root.forces if k in offered]
            or among
            or faction.root.forces
        )
        first, usual = self._units[:MAX_LOOKAHEAD], fold(self.tree.game.companion.force)

        def rank(kind: Option) -> tuple[bool, bool, int, bool, int]:
            run = len(list(takewhile(lambda block: _can_hold(kind, block), first)))
            return (
                bool(kind.minimums),
                bool(run),
                self._count_setup_offered(kind),
                bool(usual) and usual in fold(kind.entry.name),
                run * kind.strict,
            )

        node = self._add(self.tree.root, faction, max(kinds, key=rank) if kinds[1:] else kinds[0])
        self.unnamed.append(node)
        return node

    def _count_setup_offered(self, kind: Option) -> int:
        scratch = Tree(self.tree.game, self.tree.roster)
        force = DefaultFiller(scratch).add_force(scratch.root, self.outline.faction, kind)
        setup = [block for block in self.outline.blocks if block.is_setup][:MAX_LOOKAHEAD]
        return sum(
            any(is_offered(make_hypothetical(force, m.option)) for m in b.matches) for b in setup
        )

    def _add(self, parent: Node, faction: FactionData, kind: Option) -> Node:
        self._count += 1
        if self._count > MAX_FORCES:
            raise Refusal("too_large", _("A pasted list may have at most %d forces.") % MAX_FORCES)
        return DefaultFiller(self.tree).add_force(parent, faction, kind)

    def place_setup(self, block: Block) -> Node:
        """Return the force that takes a set-up choice: its section's, or one that has its slot."""
        own = block.section.node if block.section else self.main
        assert own
        around = (own, *own.ancestors()[:-1], *self.tree.root.forces[:MAX_LOOKAHEAD])
        forces = [force for force in around if force.faction is block.option.faction]
        return next(
            (force for force in forces if _has_slot(force, block)), forces[0] if forces else own
        )

    def place_unread(self, block: Block) -> Node:
        own = block.section.node if block.section else None
        return own or (self.unnamed[-1] if self.unnamed else self.main)

    def place_unit(self, block: Block) -> Node:
        """Return the force that a unit goes in, adding one if the text leaves forces unsaid."""
        named = block.section.node if block.section else None
        if named and not named.option.forces:
            around = [named, *named.ancestors()[:-1]]
            homes = (f for f in around if f.faction is named.faction and _has_slot(f, block))
            return next(homes, None) or self._find_catch_all(block, named) or named
        main = named or self.main
        forces = [
            f
            for f in (*reversed(self.unnamed[-MAX_LOOKAHEAD:]), main)
            if f.faction is block.option.faction
        ]
        fitting = [force for force in forces if _has_slot(force, block)]
        if named in fitting:
            return named
        leads = self._has_leaders and not block.line.has_bullet
        force = next((f for f in fitting if self._can_take(f, block, leads)), None)
        if force is None and not any(_must_stay(f, block) for f in fitting):
            force = self._open_force(block, main, forces)
        force = force or (fitting[0] if fitting else main)
        if force in self.unnamed:
            self.unnamed.remove(force)
            self.unnamed.append(force)
        return force

    def _find_catch_all(self, block: Block, named: Node) -> Node | None:
        """Return a force for what fits no other, such as support, whose heading players omit."""
        if self.outline.origin.is_ours or not named.option.strict:
            return None
        for kind in named.faction.root.forces:
            if _fits(kind, block) and not any(slot.minimums for slot in kind.slots):
                taken = (force for force in self.tree.root.forces if force.option is kind)
                return next(taken, None) or self._add(self.tree.root, named.faction, kind)
        return None

    def _can_take(self, force: Node, block: Block, leads: bool) -> bool:
        if force.parent and force.parent.kind is Kind.FORCE:
            if self._has_leaders:
                return not leads
            if not is_offered(make_hypothetical(force, block.option)):
                return False
        return not _find_full_slot(force, block)

    def _open_force(self, block: Block, main: Node, forces: list[Node]) -> Node | None:
        """Add the kind of force that takes the unit, and most of those after it."""
        faction, at = block.option.faction, self._positions[block]
        primary = block.option.primary
        after = self._units[at + 1 : at + MAX_LOOKAHEAD]
        window = list(takewhile(lambda other: other.option.primary != primary, after))
        homeless = [other for other in window if not any(_fits(f.option, other) for f in forces)]

        def rank(pair: tuple[Node, Option]) -> tuple[int, int, bool]:
            kind = pair[1]
            run = takewhile(lambda other: _fits(kind, other), window)
            return sum(_fits(kind, o) for o in homeless), len(list(run)), bool(kind.minimums)

        kinds = [pair for pair in self._list_kinds(main, faction) if _fits(pair[1], block)]
        if not kinds:
            return None
        parent, kind = max(kinds, key=rank)
        self.unnamed.append(self._add(parent, faction, kind))
        return self.unnamed[-1]

    def _list_kinds(self, main: Node, faction: FactionData) -> Iterator[tuple[Node, Option]]:
        """Yield the free forces that can be added. Only a strict force can refuse a unit."""
        cost = self.tree.game.main_cost_type
        for parent in (main, self.tree.root)[: 1 + main.option.strict]:
            offered = {node.option for node in forces_on_offer(parent, faction)}
            for kind in force_options(parent, faction):
                if kind in offered and not kind.costs.get(cost):
                    yield parent, kind


def _fits(kind: Option, block: Block) -> bool:
    """Whether a kind of force has a slot for a unit, before any modifier."""
    unit = block.option
    return not kind.slot_keys.isdisjoint(unit.categories if kind.strict else [unit.primary])


def _can_hold(kind: Option, block: Block) -> bool:
    return any(_fits(each, block) for each in (kind, *kind.forces))


def _has_slot(force: Node, block: Block) -> bool:
    return any(has_slot(make_hypothetical(force, match.option)) for match in block.matches)


def _find_full_slot(force: Node, block: Block) -> Sequence[Option]:
    """Return the slot that a unit would take, if it has no room."""
    key = slot_of(make_hypothetical(force, block.option))
    slots = [slot for slot in force.option.slots if slot.key == key] if force.option.strict else []
    limits = ((slot, c) for slot in slots for c in slot.constraints if c.type == "max")
    bounds = (bound_of(slot_subset(force, slot), limit) for slot, limit in limits)
    return (
        slots if any(b and b.field == "selections" and b.found >= b.allowed for b in bounds) else []
    )


def _must_stay(force: Node, block: Block) -> bool:
    """Whether a unit stays in a full force. A second commander does not: he starts another."""
    slots = _find_full_slot(force, block)
    return any(not slot.minimums or any(c.value > 1 for c in slot.constraints) for slot in slots)
