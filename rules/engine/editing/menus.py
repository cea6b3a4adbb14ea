"""The choices that are open at one place in a roster, each with the control that suits it."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal

from rules.engine.evaluation import (
    Kind,
    Node,
    bound_of,
    group_view,
    has_slot,
    hides_itself,
    imagine,
    imagine_force,
    is_hidden,
    slot_of,
    slot_view,
    times,
    title_of,
)
from rules.engine.model import CATEGORY, GROUP, FactionData, Option


@dataclass(frozen=True, slots=True)
class Budget:
    found: Decimal | int
    minimum: Decimal | None
    maximum: Decimal | None
    cost_type: str = ""

    @property
    def is_short(self) -> bool:
        return self.minimum is not None and self.found < self.minimum

    @property
    def is_over(self) -> bool:
        return self.maximum is not None and self.found > self.maximum


@dataclass(slots=True)
class Choice:
    node: Node  # Its first selection, or where one would stand.
    name: str
    taken: list[Node]
    budget: Budget
    control: str  # fixed, radio, checkbox or stepper
    radio_group: str = ""
    hidden: bool = False
    replaces: "Choice | None" = None  # The ordinary model whose place one more of it takes.
    gives_back: "Choice | None" = None  # The one that returns for one fewer.

    @property
    def option(self) -> Option:
        return self.node.option

    @property
    def amount(self) -> int:
        return sum(node.amount for node in self.taken)

    @property
    def rivals(self) -> list[Node]:
        """The selections that picking it would take away."""
        parent = self.node.parent
        return parent.taken_from(self.radio_group) if parent and self.control == "radio" else []

    @property
    def displaced(self) -> list[Node]:
        """The selections of which there would be one fewer, with one more of it."""
        return self.rivals or (self.replaces.taken[-1:] if self.replaces else [])


@dataclass(slots=True)
class Section:
    """A group of choices, or all that a selection offers."""

    node: Node
    name: str
    budget: Budget | None
    is_radio: bool = False
    items: "list[Choice | Section]" = field(default_factory=list)
    refused: list[tuple[str, str]] = field(default_factory=list)  # Names, and why.

    def choices(self) -> Iterator[Choice]:
        for item in self.items:
            yield from item.choices() if isinstance(item, Section) else (item,)


@dataclass(slots=True)
class Slot:
    key: str
    name: str
    budgets: list[Budget]
    units: list[Node]


def budgets_of(node: Node) -> list[Budget]:
    """The tightest bounds that its parent sets on it: on its count, then on each cost type."""
    found: dict[str, Budget] = {}
    for constraint in node.option.constraints:
        bound = None if constraint.counts or constraint.warning else bound_of(node, constraint)
        if bound is None or not (bound.scope is node.parent or _is_own_scope(node, bound.scope)):
            continue
        cost_type = "" if bound.field in ("selections", "forces") else bound.field
        old = found.get(cost_type) or Budget(bound.found, None, None)
        low, high = old.minimum, old.maximum
        if constraint.type == "min":
            low = bound.allowed if low is None else max(low, bound.allowed)
        else:
            high = bound.allowed if high is None else min(high, bound.allowed)
        found[cost_type] = Budget(old.found, low or None, high, cost_type)
    return [found[key] for key in sorted(found)]


def _is_own_scope(node: Node, scope: Node) -> bool:
    return node.kind is Kind.VIEW and (scope is node or node.option.type == CATEGORY)


def _count_budget(node: Node, found: int) -> Budget:
    counted = (budget for budget in budgets_of(node) if not budget.cost_type)
    return next(counted, Budget(found, None, None))


def display_order(option: Option) -> tuple[bool, int]:
    return option.sort_index is None, option.sort_index or 0


def natural(name: str) -> list[tuple[int, str]]:
    """A sort key that puts 2 before 10."""
    parts = re.split(r"(\d{1,9})", name.casefold())
    return [(int(part), "") if part.isdecimal() else (-1, part) for part in parts]


def menu_of(selection: Node) -> Section:
    section = Section(selection, title_of(selection), None)
    _fill(section, selection, selection.option, "")
    return section


def _fill(section: Section, parent: Node, holder: Option, radio_group: str) -> None:
    for option in sorted(holder.members, key=display_order):
        if option.type == GROUP:
            _add_group(section, parent, option, radio_group)
            continue
        taken = [child for child in parent.children if child.option.key == option.key]
        node = taken[0] if taken else imagine(parent, option)
        hidden = is_hidden(node)
        if hidden and not taken:
            section.refused += _refusal(node)
            continue
        amount = sum(child.amount for child in taken)
        budget = _count_budget(node, amount)
        if taken or budget.maximum != 0:
            control = _control(budget, amount, radio_group, hidden)
            choice = Choice(node, title_of(node), taken, budget, control, radio_group, hidden)
            section.items.append(choice)


def _add_group(section: Section, parent: Node, group: Option, radio_group: str) -> None:
    view = group_view(parent, group)
    if hides_itself(view) and not view.children:
        return
    budget = _count_budget(view, sum(child.amount for child in view.children))
    is_radio = not radio_group and budget.maximum == 1
    inner = Section(view, title_of(view), budget, is_radio)
    _fill(inner, parent, group, group.key if is_radio else radio_group)
    section.refused += inner.refused
    _offer_swaps(inner, budget)
    if inner.items and (view.children or budget.maximum != 0):
        section.items.append(inner)


def _offer_swaps(squad: Section, size: Budget) -> None:
    """In a group that sets a unit's size, a special model is had in place of an ordinary one."""
    models = [c for c in squad.choices() if c.option.type == "model" and c.control != "fixed"]
    counted = [c for c in squad.items if isinstance(c, Choice) and c.control == "stepper"]
    counted = [choice for choice in counted if choice.option.type == "model"]
    if not counted or (size.minimum or 0) < 2:
        return
    default = squad.node.option.declared("default")
    ordinary = max(counted, key=lambda c: (default in c.option.ids, c.budget.maximum or math.inf))
    floor_moves = any(c.key in ordinary.option.steps.by_field for c in ordinary.option.minimums)
    spare = ordinary.amount > (0 if floor_moves else ordinary.budget.minimum or 0)
    # With none to spare, a special model may have been an extra, and so leaves no gap.
    leaves_gap = spare or size.found <= (size.minimum or 0)
    for choice in models:
        if choice is not ordinary and not (choice.replaces or choice.gives_back):
            choice.replaces = ordinary if spare and not size.is_short else None
            choice.gives_back = ordinary if leaves_gap and not size.is_over else None


def _control(budget: Budget, amount: int, radio_group: str, hidden: bool) -> str:
    if amount and budget.minimum == budget.maximum == amount and not hidden:
        return "fixed"
    if amount > 1:
        return "stepper"
    if radio_group:
        return "radio"
    return "checkbox" if budget.maximum is not None and budget.maximum <= 1 else "stepper"


def _refusal(node: Node) -> list[tuple[str, str]]:
    """A hidden option is worth a line only if the data says why it is hidden."""
    steps = node.option.steps.by_field.get("hidden", ())
    reasons = [s.modifier.message for s in steps if s.modifier.message and times(node, s)]
    return [(title_of(node), reasons[-1])] if reasons else []


def units_on_offer(force: Node) -> tuple[list[Node], list[tuple[str, str]]]:
    """What the force can add, and what it refuses with a reason."""
    offered, refused = [], []
    for option in force.menu.choices():
        node = imagine(force, option)
        if not has_slot(node):
            continue
        if is_hidden(node):
            refused += _refusal(node)
        else:
            offered.append(node)
    return offered, refused


def slots_of(force: Node) -> list[Slot]:
    """Its categories in order, each with its units. The last, with no key, takes the rest."""
    slots: dict[str, Slot] = {}
    for option in sorted(force.option.slots, key=display_order):
        view = slot_view(force, option)
        if option.key not in slots and not (hides_itself(view) and not view.children):
            slots[option.key] = Slot(option.key, title_of(view), budgets_of(view), [])
    rest = Slot("", "", [], [])
    for unit in force.children:
        slots.get(slot_of(unit) or "", rest).units.append(unit)
    return [*slots.values(), rest]


def forces_on_offer(parent: Node, faction: FactionData) -> list[Node]:
    options = parent.option.forces if parent.kind is Kind.FORCE else faction.root.forces
    nodes = (
        imagine_force(parent, faction, option) for option in sorted(options, key=display_order)
    )
    return [node for node in nodes if not hides_itself(node)]
