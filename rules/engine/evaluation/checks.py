"""Check a roster against every constraint of every option, taken or not."""

from collections.abc import Hashable, Iterable
from decimal import Decimal
from itertools import accumulate

from rules.engine.evaluation import modifiers
from rules.engine.evaluation.army_limits import find_army_cap
from rules.engine.evaluation.assignments import check_assignments
from rules.engine.evaluation.attaching import assume_attachments
from rules.engine.evaluation.availability import (
    has_slot,
    hidden_slot_of,
    is_closed,
    is_hidden,
    is_hidden_itself,
    is_offered,
    make_hypothetical,
)
from rules.engine.evaluation.bounds import bound_of
from rules.engine.evaluation.doubts import DOUBTFUL, find_doubtful
from rules.engine.evaluation.findings import fault_key_of, finding_for_bound, finding_for_hidden
from rules.engine.evaluation.fixpoint import build_tree
from rules.engine.evaluation.report import Finding, Report, Unchecked, Unmatched
from rules.engine.evaluation.scopes import group_subset, slot_subset
from rules.engine.evaluation.tree import Kind, Node, Tree
from rules.engine.model import (
    GROUP,
    MESSAGE_FIELDS,
    Constraint,
    FactionData,
    GameData,
    Option,
    Roster,
)


def evaluate(game: GameData, roster: Roster) -> Report:
    """Price a roster and check it against its game's rules."""
    tree = build_tree(game, roster)
    with assume_attachments(tree):
        return Checker(tree).check_roster()


class Checker:
    """Collects the violations and warnings of one tree."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.violations: dict[Hashable, Finding] = {}
        self.warnings: dict[Hashable, Finding] = {}

    def check_roster(self) -> Report:
        tree = self.tree
        spent = tree.total(tree.root)
        costs = {key: spent.get(key, Decimal(0)) for key in tree.game.cost_types}
        self._check_limits(costs)
        self._check_army(tree.root)
        unmatched = [
            Unmatched(node, node.path_to(part, at), part)
            for node in (tree.root.walk() if tree.has_unmatched else ())
            for at, part in node.unmatched
        ]
        for force in tree.root.forces_inside(nested=True):
            self._check_wide_minimums(force)
        self.violations.update(enumerate(check_assignments(tree)))
        self._check_factions()
        self._reconcile_limits()
        if not (tree.roster.forces or self.violations):
            self.violations["empty"] = Finding("no_force", tree.root, [])
        unchecked = {(name, what): Unchecked(at, name, what) for at, name, what in tree.unchecked}
        doubtful = [
            Unchecked(f.place, (f.subjects or [f.place])[0].option.entry.name, DOUBTFUL, finding=f)
            for f in self.drop_doubtful()
        ]
        violations, warnings = list(self.violations.values()), list(self.warnings.values())
        return Report(
            tree, costs, violations, warnings, unmatched, [*unchecked.values(), *doubtful]
        )

    def drop_doubtful(self) -> list[Finding]:
        """Remove and return the violations that may be false."""
        doubtful = find_doubtful(self.tree, self.violations.values())
        dropped = set(map(id, doubtful))
        self.violations = {k: f for k, f in self.violations.items() if id(f) not in dropped}
        return doubtful

    def _check_limits(self, costs: dict[str, Decimal]) -> None:
        """Report each total that is over the roster's limit."""
        for key, cost_type in self.tree.game.cost_types.items():
            is_used = costs[key] or key in self.tree.roster.limits
            for construct in cost_type.unsupported if is_used else ():
                self.tree.root.mark_unchecked(construct)
        for key, limit in self.tree.roster.limits.items():
            if key in costs and 0 <= limit < costs[key]:
                self.violations["limit", key] = Finding(
                    "over_limit", self.tree.root, [], cost_type=key, found=costs[key], allowed=limit
                )

    def _reconcile_limits(self) -> None:
        """Where both the list and the data limit the army's points, report only the lower."""
        cap = find_army_cap(self.tree)
        own = self.tree.roster.limits.get(cap.field) if cap else None
        if cap is None or own is None:
            return
        if own > cap.allowed:
            if fault_key_of(cap) in self.violations:
                self.violations.pop(("limit", cap.field), None)
            self.warnings["limits"] = Finding(
                "limits_differ",
                self.tree.root,
                [],
                cost_type=cap.field,
                found=own,
                allowed=cap.allowed,
            )
        elif ("limit", cap.field) in self.violations:
            self.violations.pop(fault_key_of(cap), None)

    def _check_factions(self) -> None:
        """Warn if a list mixes the factions of a pack.

        BattleScribe data has its own rules for allies, but a pack may have none.
        """
        strict = (force for force in self.tree.root.forces if force.option.strict)
        if len(forces := {force.faction: force for force in strict}) > 1:
            self.warnings["mixed"] = Finding("mixed_factions", self.tree.root, [*forces.values()])

    def _check_army(self, holder: Node) -> None:
        """Check the roster or a force, and all that is in it."""
        self._check_node(holder)
        for unit in holder.children:
            self.check_unit(unit)
        for force in holder.forces:
            self._check_army(force)

    def check_unit(self, unit: Node) -> None:
        for node in unit.walk():
            self._check_node(node)

    def check_what_unit_takes(self, unit: Node) -> None:
        """Check a unit, but not the minimums of the options that it leaves out."""
        for node in unit.walk():
            self.check_what_is_taken(node)

    def _check_node(self, node: Node) -> None:
        """Check a node, and the minimums of the options and forces that it leaves out."""
        self.check_what_is_taken(node)
        if node.kind is not Kind.SELECTION:
            self._check_missing_forces(node)
        if node.kind is not Kind.ROSTER and node.menu.members_to_check:
            taken = {o.key for child in node.children for o in (child.option, *child.option.groups)}
            self._check_untaken(node, node.menu, taken)

    def check_what_is_taken(self, node: Node) -> None:
        """Check a node and the groups that its children were taken from."""
        if node.kind is Kind.SELECTION:
            self._check_selection(node)
        elif node.kind is Kind.FORCE:
            self._check_force(node)
        for group in {g.key: g for child in node.children for g in child.option.groups}.values():
            subset = group_subset(node, group)
            if not is_hidden(subset):
                self._check_taken(subset)

    def _check_selection(self, node: Node) -> None:
        if is_hidden(node):
            self.violations["hidden", node] = finding_for_hidden(node)
            return
        self._check_taken(node)
        if not has_slot(node):
            self._report_misplaced(node)
        if node.option.is_sample:
            finding = Finding("sample_figure", self.tree.root, [])
            self.warnings.setdefault("sample", finding).subjects.append(node)
        if (
            node.parent
            and node.parent.kind is Kind.SELECTION
            and (keys := node.faction.checked_categories.keys() & node.tags)
        ):
            for key in sorted(keys):  # A set's order differs from one process to the next.
                category = node.faction.checked_categories[key]
                limits = [c for c in category.constraints if c.type == "max"]
                self._check_bounds(slot_subset(node.parent, category), limits)

    def _report_misplaced(self, node: Node) -> None:
        """Report a node that its parent does not offer: a violation only in a strict force."""
        assert node.parent
        holder = node.parent.option
        findings = self.violations if holder.strict else self.warnings
        finding = Finding("not_offered", node, [node], rule=holder.text_of("cite"))
        findings["misplaced", node] = finding

    def _check_force(self, force: Node) -> None:
        parent, option = force.parent, force.option
        if not is_hidden_itself(force) or _is_last_resort(force):
            self._check_taken(force)
        if parent and parent.kind is Kind.FORCE and option not in parent.option.forces:
            self._report_misplaced(force)
        in_files = (what for index in force.faction.indexes for what in index.catalogue.unsupported)
        for construct in (*force.menu.menu_doubts, *in_files):
            force.mark_unchecked(construct)
        present = force.tally(True, True).counts
        unlinked = (
            category
            for key, category in force.faction.checked_categories.items()
            if key not in option.slot_keys and (category.minimums or present.get(key))
        )
        for slot in (*option.slots, *unlinked):
            if (
                slot.constraints
                or slot.has_messages
                or (slot.unsupported and present.get(slot.key))
            ):
                self.check_slot(force, slot)

    def check_slot(self, force: Node, slot: Option) -> None:
        subset = slot_subset(force, slot)
        self._check_taken(subset, with_minimums=not is_closed(subset))

    def _check_wide_minimums(self, force: Node) -> None:
        """Check the army-wide minimums on the options of units that the force could take."""
        for minimum in force.faction.wide_minimums:
            for path in minimum.paths:
                nodes = list(accumulate(path, make_hypothetical, initial=force))[1:]
                bound = bound_of(nodes[-1], minimum.constraint)
                if not (bound and bound.is_broken) or fault_key_of(bound) in self.violations:
                    break
                if all(map(is_offered, nodes)):
                    self._check_bounds(nodes[-1], [minimum.constraint])
                    break

    def _check_missing_forces(self, parent: Node) -> None:
        taken = {force.option.entry.key for force in parent.forces}
        for faction, option in required_forces_of(parent):
            if option.entry.key not in taken:
                node = make_hypothetical_force(parent, faction, option)
                if not is_hidden_itself(node):
                    self._check_bounds(node, option.minimums)

    def _check_untaken(self, parent: Node, menu: Option, taken: set[str]) -> None:
        """Check the minimums of the options in `menu` whose keys are not in `taken`."""
        for option in menu.members_to_check:
            if option.type == GROUP:
                subset = group_subset(parent, option)
                if not is_hidden_itself(subset):
                    if option.key not in taken:
                        self._check_bounds(subset, option.minimums)
                        self._check_messages(subset)
                    self._check_untaken(parent, option, taken)
            elif option.minimums and option.key not in taken:
                self.check_left_out(parent, option)

    def check_left_out(self, parent: Node, option: Option) -> None:
        """Check the minimums of an option that `parent` has none of."""
        node = make_hypothetical(parent, option)
        is_barred = is_hidden_itself(node) or hidden_slot_of(node)
        if has_slot(node) and not is_barred:
            self._check_bounds(node, option.minimums)

    def _check_taken(self, node: Node, *, with_minimums: bool = True) -> None:
        limits = node.option.constraints
        self._check_bounds(
            node, limits if with_minimums else (c for c in limits if c.type != "min")
        )
        self._check_messages(node)
        for construct in node.option.unsupported:
            node.mark_unchecked(construct)
        if node.option.steps.with_target_words:
            for _, construct in modifiers.find_unknown_target_steps(node):
                node.mark_unchecked(construct)

    def _check_bounds(self, node: Node, constraints: Iterable[Constraint]) -> None:
        for constraint in constraints:
            bound = bound_of(node, constraint)
            if bound and bound.is_broken:
                findings = self.warnings if constraint.warning else self.violations
                finding = findings.setdefault(fault_key_of(bound), finding_for_bound(bound))
                finding.rule = finding.rule or constraint.rule or node.option.text_of("cite")
                finding.message = finding.message or constraint.message
                finding.subjects.append(node)
                finding.bounds.append(bound)

    def _check_messages(self, node: Node) -> None:
        """Report the errors, warnings and notes that modifiers put on the node."""
        if not node.option.has_messages and node.tree.scoped_fields.isdisjoint(MESSAGE_FIELDS):
            return
        for field in MESSAGE_FIELDS:
            findings = self.violations if field == "error" else self.warnings
            for step, _ in modifiers.active_steps_of(node, field, affects_verdict=field == "error"):
                message, rule = step.modifier.value, step.modifier.rule
                code = "rule_broken" if field == "error" else "note"
                finding = Finding(code, node.place, [node], message=message, rule=rule)
                findings.setdefault((node.place, node.option.entry.key, message), finding)


def required_forces_of(parent: Node) -> list[tuple[FactionData, Option]]:
    """Return the kinds of force under `parent` that have a minimum, each with its faction."""
    if parent.kind is Kind.FORCE:
        return [(parent.faction, option) for option in parent.option.forces if option.minimums]
    factions = dict.fromkeys(force.faction for force in parent.forces) or [parent.faction]
    return [(f, option) for f in factions for option in f.root.forces if option.minimums]


def make_hypothetical_force(parent: Node, faction: FactionData, option: Option) -> Node:
    """Return a node for a force that is not taken, without adding it to `parent`."""
    node = Node(parent.tree, Kind.HYPOTHETICAL, option, parent)
    node.faction, node.force = faction, node
    return node


def _is_last_resort(force: Node) -> bool:
    """Return whether a hidden force is offered all the same, since its faction has no other."""
    is_fixed = "hidden" not in force.option.steps.by_field
    return is_fixed and all(option.can_hide for option in force.faction.root.forces)
