"""List the choices that are open at one place in a roster, each with the control that suits it."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal

from rules.engine.editing.amounts import step_of, taken_of
from rules.engine.editing.defaults import default_members_of
from rules.engine.evaluation import (
    Kind,
    Node,
    Tree,
    bound_of,
    count_applications,
    group_subset,
    has_slot,
    is_hidden,
    is_hidden_itself,
    make_hypothetical,
    make_hypothetical_force,
    slot_of,
    slot_subset,
    title_of,
)
from rules.engine.model import CATEGORY, GROUP, FactionData, Option, Roster


@dataclass(frozen=True, slots=True)
class Budget:
    """How much is taken and how much is allowed: of a cost type, or else as a count."""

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


@dataclass(frozen=True, slots=True)
class Squad:
    """A group that sets a unit's size, in which special models replace an ordinary one."""

    size: Budget
    ordinary: "Choice"
    spare: int  # How many ordinary models could go.

    def count_swaps(self, change: int) -> int:
        """Return the change in ordinary models that makes up for a change in a special one."""
        found, low = int(self.size.found), int(self.size.minimum or 0)
        if change > 0:
            return -max(0, min(self.spare, change - max(0, low - found)))
        # With none to spare, a special model may have been an extra, and so leaves no gap.
        most = self.size.maximum if self.spare else low
        extras = 0 if most is None else max(0, found - int(most))
        return max(0, -change - extras)


@dataclass(slots=True)
class Choice:
    """One option in a menu, with the selections taken of it."""

    node: Node  # Its first selection, or else a hypothetical node.
    name: str
    taken: list[Node]
    budget: Budget
    control: str  # fixed, radio, checkbox or stepper
    radio_group: str = ""
    hidden: bool = False
    squad: Squad | None = None  # Set if this is a special model.

    @property
    def replaces(self) -> "Choice | None":
        """The ordinary model that one more of this replaces."""
        return self.squad.ordinary if self.squad and self.squad.count_swaps(1) else None

    @property
    def gives_back(self) -> "Choice | None":
        """The ordinary model that returns for one fewer of this."""
        return self.squad.ordinary if self.squad and self.squad.count_swaps(-1) else None

    @property
    def option(self) -> Option:
        return self.node.option

    @property
    def amount(self) -> int:
        return sum(node.amount for node in self.taken)

    @property
    def step(self) -> int:
        """How many its stepper adds or removes at a time."""
        assert self.node.parent
        return step_of(self.node.parent, self.option)

    @property
    def rivals(self) -> list[Node]:
        """The selections in its radio group, which picking this choice removes."""
        parent = self.node.parent
        return (
            parent.children_in_group(self.radio_group) if parent and self.control == "radio" else []
        )

    @property
    def displaced(self) -> list[Node]:
        """The selections that lose one when one more of this choice is taken."""
        return self.rivals or (self.replaces.taken[-1:] if self.replaces else [])


@dataclass(slots=True)
class Section:
    """A group of choices, or all that a selection offers."""

    node: Node
    name: str
    budget: Budget | None
    is_radio: bool = False
    items: "list[Choice | Section]" = field(default_factory=list)
    refused: list[tuple[str, str]] = field(default_factory=list)  # Hidden options: name, reason.

    def choices(self) -> Iterator[Choice]:
        for item in self.items:
            yield from item.choices() if isinstance(item, Section) else (item,)


@dataclass(slots=True)
class Slot:
    """One category of a force, with its limits and its units."""

    key: str
    name: str
    budgets: list[Budget]
    units: list[Node]
    note: str = ""  # The author's help on the category.


def budgets_of(node: Node) -> list[Budget]:
    """Return the tightest bounds on a node within its parent: its count, then each cost type."""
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
    return node.kind is Kind.SUBSET and (scope is node or node.option.type == CATEGORY)


def _count_budget_of(node: Node, found: int) -> Budget:
    counted = (budget for budget in budgets_of(node) if not budget.cost_type)
    return next(counted, Budget(found, None, None))


def display_sort_key(option: Option) -> tuple[bool, int]:
    """Return a sort key that follows the data's `sort_index`, with unindexed options last."""
    return option.sort_index is None, option.sort_index or 0


def natural_sort_key(name: str) -> list[tuple[int, str]]:
    """Return a sort key that puts 2 before 10."""
    parts = re.split(r"(\d{1,9})", name.casefold())
    return [(int(part), "") if part.isdecimal() else (-1, part) for part in parts]


def menu_of(selection: Node) -> Section:
    """Return the choices that a selection offers, in their groups."""
    section = Section(selection, title_of(selection), None)
    _fill_section(section, selection, selection.option, "")
    return section


def _fill_section(section: Section, parent: Node, holder: Option, radio_group: str) -> None:
    for option in sorted(holder.members, key=display_sort_key):
        if option.type == GROUP:
            _add_group(section, parent, option, radio_group)
            continue
        taken = taken_of(parent, option)
        node = taken[0] if taken else make_hypothetical(parent, option)
        hidden = is_hidden(node)
        if hidden and not taken:
            section.refused += _hidden_reason_of(node)
            continue
        amount = sum(child.amount for child in taken)
        budget = _count_budget_of(node, amount)
        if taken or budget.maximum != 0:
            control = _control_for(budget, amount, radio_group, hidden)
            choice = Choice(node, title_of(node), taken, budget, control, radio_group, hidden)
            section.items.append(choice)


def _add_group(section: Section, parent: Node, group: Option, radio_group: str) -> None:
    subset = group_subset(parent, group)
    if is_hidden_itself(subset) and not subset.children:
        return
    budget = _count_budget_of(subset, sum(child.amount for child in subset.children))
    is_radio = not radio_group and budget.maximum == 1
    inner = Section(subset, title_of(subset), budget, is_radio)
    _fill_section(inner, parent, group, group.key if is_radio else radio_group)
    section.refused += inner.refused
    _offer_swaps(inner, budget)
    if inner.items and (subset.children or budget.maximum != 0):
        section.items.append(inner)


def _offer_swaps(group: Section, size: Budget) -> None:
    """In a group that sets a unit's size, make each special model replace an ordinary one."""
    models = [c for c in group.choices() if c.option.type == "model" and c.control != "fixed"]
    counted = [c for c in group.items if isinstance(c, Choice) and c.control == "stepper"]
    counted = [choice for choice in counted if choice.option.type == "model"]
    if not counted or (size.minimum or 0) < 2:
        return
    defaults = default_members_of(group.node)
    ordinary = max(counted, key=lambda c: (c.option in defaults, c.budget.maximum or math.inf))
    minimum_varies = any(c.key in ordinary.option.steps.by_field for c in ordinary.option.minimums)
    needed = 0 if minimum_varies else math.ceil(ordinary.budget.minimum or 0)
    squad = Squad(size, ordinary, max(0, ordinary.amount - needed))
    for choice in models:
        if choice is not ordinary and not (choice.replaces or choice.gives_back):
            choice.squad = squad


def _control_for(budget: Budget, amount: int, radio_group: str, hidden: bool) -> str:
    if amount and budget.minimum == budget.maximum == amount and not hidden:
        return "fixed"
    if amount > 1:
        return "stepper"
    if radio_group:
        return "radio"
    return "checkbox" if budget.maximum is not None and budget.maximum <= 1 else "stepper"


def _hidden_reason_of(node: Node) -> list[tuple[str, str]]:
    """Return a hidden option's name and the reason, or nothing if the data gives no reason."""
    steps = node.option.steps.by_field.get("hidden", ())
    reasons = [
        s.modifier.message for s in steps if s.modifier.message and count_applications(node, s)
    ]
    return [(title_of(node), reasons[-1])] if reasons else []


def units_on_offer(force: Node) -> tuple[list[Node], list[tuple[str, str]]]:
    """Return the units that the force can add, and the name and reason for those refused."""
    offered, refused = [], []
    for option in force.menu.choices():
        node = make_hypothetical(force, option)
        if not has_slot(node):
            continue
        if is_hidden(node):
            refused += _hidden_reason_of(node)
        else:
            offered.append(node)
    return offered, refused


def slots_of(force: Node) -> list[Slot]:
    """Return the force's slots in order. The last has no key, and holds the remaining units."""
    slots: dict[str, Slot] = {}
    for option in sorted(force.option.slots, key=display_sort_key):
        subset = slot_subset(force, option)
        is_used = any(slot_of(unit) == option.key for unit in subset.children)
        if option.key not in slots and (is_used or not is_hidden_itself(subset)):
            name, note = title_of(subset), option.text_of("note")
            slots[option.key] = Slot(option.key, name, budgets_of(subset), [], note)
    rest = Slot("", "", [], [])
    for unit in force.children:
        slots.get(slot_of(unit) or "", rest).units.append(unit)
    return [*slots.values(), rest]


def forces_on_offer(parent: Node, faction: FactionData) -> list[Node]:
    """Return a hypothetical node for each visible force that `parent` can add.

    A faction that could not start a list otherwise offers its forces that are always hidden.
    """
    nodes = _forces_under(parent, faction)
    visible = [node for node in nodes if not is_hidden_itself(node)]
    if visible or parent.kind is Kind.FORCE:
        return visible
    empty = Tree(parent.tree.game, Roster(limits=parent.tree.roster.limits)).root
    if not all(map(is_hidden_itself, _forces_under(empty, faction))):
        return []
    return [node for node in nodes if "hidden" not in node.option.steps.by_field]


def _forces_under(parent: Node, faction: FactionData) -> list[Node]:
    options = parent.option.forces if parent.kind is Kind.FORCE else faction.root.forces
    return [
        make_hypothetical_force(parent, faction, option)
        for option in sorted(options, key=display_sort_key)
    ]
