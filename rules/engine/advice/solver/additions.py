"""List the ways to add something that has one of some tags, at any depth of a list."""

from collections.abc import Iterator, Set
from decimal import Decimal

from msgspec.structs import replace

from rules.engine.advice.moves import make_add, make_add_force, make_choose, make_remove
from rules.engine.advice.solver.search import State
from rules.engine.advice.solver.taste import Taste
from rules.engine.editing import Choice, Edit, forces_on_offer, menu_of
from rules.engine.evaluation import Kind, Node
from rules.engine.model import (
    Option,
    cache_per_option,
    categories_changed_by,
    walk_through_links,
)

Edits = tuple[Edit, ...]


class Adder:
    """Finds additions to one state, in the order of a taste. If `frugal`, only units that fit."""

    def __init__(self, state: State, taste: Taste, *, frugal: bool = False) -> None:
        self.state, self.taste, self.shop = state, taste, taste.shop
        self._frugal = frugal

    def add_tagged(self, scope: Node, tags: Set[str], missing: int) -> Iterator[Edits]:
        """Yield additions inside `scope` that have a tag, then those that make way for one."""
        inside = list(scope.walk())
        forces = [node for node in inside if node.kind is Kind.FORCE]
        offered = [unit for force in forces for unit in self.shop.list_units(self.state, force)]
        yield from self._add_units([u for u in offered if not tags.isdisjoint(u.tags)])
        holders = [node for node in inside if node.kind is Kind.SELECTION]
        if self.taste.random:
            self.taste.random.shuffle(holders)
        for holder in holders:
            if _can_lead_to(holder.option, tags):
                yield from self.add_under(holder, tags, missing)
        yield from self.add_forces(scope, tags)
        others = (unit for unit in offered if tags.isdisjoint(unit.tags))
        yield from self._add_units([u for u in others if _can_lead_to(u.option, tags)])

    def _add_units(self, units: list[Node]) -> Iterator[Edits]:
        ordered = self.taste.order_units(self.state, units, frugal=self._frugal)
        return ((make_unit_edit(unit),) for unit in ordered)

    def add_under(self, parent: Node, tags: Set[str], missing: int) -> Iterator[Edits]:
        """Yield additions to one selection that have a tag, then those that could hold one."""
        choices = {choice.node: choice for choice in menu_of(parent).choices()}
        ordered = [choices[node] for node in self.taste.order_options(choices)]
        ordered.sort(key=lambda choice: not (choice.taken and choice.control == "stepper"))
        for choice in ordered:
            if not tags.isdisjoint(choice.node.tags):
                yield from take_more(choice, missing)
        for choice in ordered:
            is_new = not choice.taken and tags.isdisjoint(choice.node.tags)
            if is_new and _can_lead_to(choice.option, tags):
                yield from take_more(choice, 1)

    def add_forces(self, scope: Node, tags: Set[str]) -> Iterator[Edits]:
        """Yield new forces inside `scope` that have a tag, or a slot for one."""
        offered = self.list_forces(scope)
        named = [force for force in offered if not tags.isdisjoint(force.tags)]
        slotted = [f for f in offered if f.parent and not tags.isdisjoint(f.option.slot_keys)]
        for force in self.taste.order_options(named or filter(is_part_of_an_army, slotted)):
            yield (make_add_force(force).edit,)

    def list_forces(self, scope: Node) -> list[Node]:
        """Return the forces on offer inside `scope`, of the factions that are there already."""
        parents = [scope, *scope.forces_inside(nested=True)]
        return [
            force
            for parent in parents
            if parent.kind is not Kind.SELECTION
            for force in forces_on_offer(
                parent, parent.faction if parent.part else self.shop.faction
            )
        ]


def is_part_of_an_army(force: Node) -> bool:
    """Return whether a kind of force is meant to stand beside others, as a platoon is.

    The rest are whole armies under different rules, of which a list has one.
    """
    if force.option.strict or (force.parent and force.parent.part):
        return True
    # Data whose one compulsory kind of force holds no others has the rest stand beside it.
    flat = (each.option for each in force.tree.root.forces if not each.option.forces)
    return any(limit.field == "forces" for option in flat for limit in option.minimums)


def make_unit_edit(unit: Node) -> Edit:
    assert unit.parent
    return Edit("add", unit.parent.id, unit.option.key)


def take_more(choice: Choice, amount: int) -> Iterator[Edits]:
    """Yield the ways to take up to `amount` more of a choice: as extras, or in place of others."""
    most = choice.budget.maximum
    amount = amount if most is None else min(amount, int(most) - choice.amount)
    if choice.hidden or amount < 1:
        return
    if choice.control == "radio":
        if not choice.taken:
            yield (make_choose(choice.node, choice.radio_group).edit,)
        return
    edit = make_add(choice.node, amount).edit
    if choice.replaces:
        yield (replace(edit, swap=True),)
    yield (edit,)


def take_fewer(node: Node, amount: int) -> Iterator[Edits]:
    """Yield the ways to have `amount` fewer: swapped for ordinary models, or just removed."""
    parent = node.parent
    if parent and parent.kind is Kind.SELECTION and node.option.type == "model":
        choices = menu_of(parent).choices()
        if any(node in choice.taken[-1:] and choice.gives_back for choice in choices):
            fewer = -Decimal(min(amount, node.amount))
            yield (Edit("step", parent.id, node.option.key, amount=fewer, swap=True),)
    yield (make_remove(node, amount).edit,)


def _can_lead_to(option: Option, tags: Set[str]) -> bool:
    return not tags.isdisjoint(_tags_inside(option))


@cache_per_option
def _tags_inside(option: Option) -> frozenset[str]:
    """Return the tags that an option, or anything inside it, may come to have."""
    tags: set[str] = {"any"}
    for entry in walk_through_links(option.faction, option.sources):
        tags.update((entry.key, entry.type, *entry.all_categories))
        tags.update(categories_changed_by(entry.modifiers))
    return frozenset(tags)
