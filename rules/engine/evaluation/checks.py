"""Judge a roster: every limit of every option, taken or not."""

from collections.abc import Hashable, Iterable
from decimal import Decimal

from rules.engine.evaluation import modifiers, queries
from rules.engine.evaluation.assignments import check_assignments
from rules.engine.evaluation.bounds import Bound, bound_of
from rules.engine.evaluation.fixpoint import settled
from rules.engine.evaluation.report import Finding, Report, Unchecked, Unmatched
from rules.engine.evaluation.scopes import group_view, slot_view
from rules.engine.evaluation.tree import Kind, Node, Tree
from rules.engine.model import (
    CATEGORY,
    FORCE,
    GROUP,
    MESSAGE_FIELDS,
    Constraint,
    FactionData,
    GameData,
    Option,
    Roster,
)


def evaluate(game: GameData, roster: Roster) -> Report:
    return Judge(settled(game, roster)).report()


class Judge:
    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.violations: dict[Hashable, Finding] = {}
        self.warnings: dict[Hashable, Finding] = {}

    def report(self) -> Report:
        tree = self.tree
        spent = tree.total(tree.root)
        costs = {key: spent.get(key, Decimal(0)) for key in tree.game.cost_types}
        self._check_limits(costs)
        unmatched = []
        for node in tree.root.walk():
            self.check(node)
            unmatched += [Unmatched(node, node.path_to(part, at), part) for at, part in node.strays]
        self.violations.update(enumerate(check_assignments(tree)))
        self._check_factions()
        if not (tree.roster.forces or self.violations):
            self.violations["empty"] = Finding("no_force", tree.root, [])
        unchecked = {(name, what): Unchecked(at, name, what) for at, name, what in tree.doubts}
        violations, warnings = list(self.violations.values()), list(self.warnings.values())
        return Report(tree, costs, violations, warnings, unmatched, list(unchecked.values()))

    def _check_limits(self, costs: dict[str, Decimal]) -> None:
        for key, limit in self.tree.roster.limits.items():
            if key in costs and 0 <= limit < costs[key]:
                self.violations["limit", key] = Finding(
                    "over_limit", self.tree.root, [], cost_type=key, found=costs[key], allowed=limit
                )

    def _check_factions(self) -> None:
        """BattleScribe data has its own rules for allies. A pack may well not think of them."""
        strict = (force for force in self.tree.root.forces if force.option.strict)
        if len(forces := {force.faction: force for force in strict}) > 1:
            self.warnings["mixed"] = Finding("mixed_factions", self.tree.root, [*forces.values()])

    def check(self, node: Node) -> None:
        self.check_what_is_taken(node)
        if node.kind is not Kind.SELECTION:
            self._check_missing_forces(node)
        if node.kind is not Kind.ROSTER and node.menu.watched:
            taken = {o.key for child in node.children for o in (child.option, *child.option.groups)}
            self._check_untaken(node, node.menu, taken)

    def check_what_is_taken(self, node: Node) -> None:
        if node.kind is Kind.SELECTION:
            self._check_selection(node)
        elif node.kind is Kind.FORCE:
            self._check_force(node)
        for group in {g.key: g for child in node.children for g in child.option.groups}.values():
            view = group_view(node, group)
            if not modifiers.is_hidden(view):
                self._check_taken(view)

    def _check_selection(self, node: Node) -> None:
        if modifiers.is_hidden(node):
            self.violations["hidden", node] = _not_available(node)
            return
        self._check_taken(node)
        if not modifiers.has_slot(node):
            self._misplaced(node)
        if node.option.is_sample:
            finding = Finding("sample_figure", self.tree.root, [])
            self.warnings.setdefault("sample", finding).subjects.append(node)
        if node.parent and node.parent.kind is Kind.SELECTION:
            for key in node.faction.checked_categories.keys() & node.tags:
                category = node.faction.checked_categories[key]
                limits = [c for c in category.constraints if c.type == "max"]
                self._check_bounds(slot_view(node.parent, category), limits)

    def _misplaced(self, node: Node) -> None:
        assert node.parent
        holder = node.parent.option
        findings = self.violations if holder.strict else self.warnings
        finding = Finding("not_offered", node, [node], rule=holder.declared("cite"))
        findings["misplaced", node] = finding

    def _check_force(self, force: Node) -> None:
        parent, option = force.parent, force.option
        if not modifiers.hides_itself(force):
            self._check_taken(force)
        if parent and parent.kind is Kind.FORCE and option not in parent.option.forces:
            self._misplaced(force)
        for construct in force.menu.menu_doubts:
            force.doubt(construct)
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
                view = slot_view(force, slot)
                if not modifiers.hides_itself(view):
                    self._check_taken(view)

    def _check_missing_forces(self, parent: Node) -> None:
        taken = {force.option.entry.key for force in parent.forces}
        for faction, option in wanted_forces(parent):
            if option.entry.key not in taken:
                node = imagine_force(parent, faction, option)
                if not modifiers.hides_itself(node):
                    self._check_bounds(node, option.minimums)

    def _check_untaken(self, parent: Node, menu: Option, taken: set[str]) -> None:
        for option in menu.watched:
            if option.type == GROUP:
                view = group_view(parent, option)
                if not modifiers.hides_itself(view):
                    if option.key not in taken:
                        self._check_bounds(view, option.minimums)
                        self._check_messages(view)
                    self._check_untaken(parent, option, taken)
            elif option.minimums and option.key not in taken:
                node = modifiers.imagine(parent, option)
                if modifiers.has_slot(node) and not modifiers.hides_itself(node):
                    self._check_bounds(node, option.minimums)

    def _check_taken(self, node: Node) -> None:
        self._check_bounds(node, node.option.constraints)
        self._check_messages(node)
        for construct in node.option.unsupported:
            node.doubt(construct)

    def _check_bounds(self, node: Node, constraints: Iterable[Constraint]) -> None:
        for constraint in constraints:
            bound = bound_of(node, constraint)
            if bound and bound.broken:
                # A limit on the whole army is broken once, however many places notice it.
                key = (bound.scope, _subject(bound), constraint.type, bound.field)
                findings = self.warnings if constraint.warning else self.violations
                finding = findings.setdefault((*key, bound.allowed, bound.found), _broken(bound))
                finding.rule = finding.rule or constraint.rule or node.option.declared("cite")
                finding.message = finding.message or constraint.message
                finding.subjects.append(node)
                finding.bounds.append(bound)

    def _check_messages(self, node: Node) -> None:
        if not node.option.has_messages and node.tree.broadcast_fields.isdisjoint(MESSAGE_FIELDS):
            return
        for field in MESSAGE_FIELDS:
            findings = self.violations if field == "error" else self.warnings
            for step, _ in modifiers.applied(node, field, decisive=field == "error"):
                message, rule = step.modifier.value, step.modifier.rule
                code = "rule_broken" if field == "error" else "note"
                finding = Finding(code, node.place, [node], message=message, rule=rule)
                findings.setdefault((node.place, node.option.entry.key, message), finding)


def wanted_forces(parent: Node) -> list[tuple[FactionData, Option]]:
    """The kinds of force under `parent` that have a minimum, each with the faction asking."""
    if parent.kind is Kind.FORCE:
        return [(parent.faction, option) for option in parent.option.forces if option.minimums]
    factions = dict.fromkeys(force.faction for force in parent.forces) or [parent.faction]
    return [(f, option) for f in factions for option in f.root.forces if option.minimums]


def imagine_force(parent: Node, faction: FactionData, option: Option) -> Node:
    node = Node(parent.tree, Kind.IMAGINED, option, parent)
    node.faction, node.force = faction, node
    return node


def _subject(bound: Bound) -> Hashable:
    """What is counted. A group that holds just one thing is over its limit when that thing is."""
    node, constraint = bound.node, bound.constraint
    if constraint.counts or not constraint.shared:
        return constraint.counts or node.composite_id
    members = node.option.members if node.option.type == GROUP else ()
    only = members[0] if len(members) == 1 else node.option
    return only.entry.key


def _broken(bound: Bound) -> Finding:
    node, constraint = bound.node, bound.constraint
    low = constraint.type == "min"
    counted = bound.field in ("selections", "forces")
    code = ("too_few" if low else "too_many") if counted else "cost_too_" + ("high", "low")[low]
    place = node.place
    if (
        node.parent
        and node.part
        and (low or bound.scope is node.parent)
        and bound.scope is not node
    ):
        place = node.parent
    if node.option.type in (CATEGORY, FORCE) and bound.scope.kind is Kind.ROSTER and not low:
        place = bound.scope
    return Finding(
        code,
        place,
        [],
        cost_type="" if counted else bound.field.removeprefix(queries.LIMIT),
        found=bound.found,
        allowed=bound.allowed,
    )


def _not_available(node: Node) -> Finding:
    """The reason is that of the last modifier that hides it, or a group around it."""
    assert node.parent
    finding = Finding("not_available", node, [node], rule=node.option.declared("cite"))
    for hider in (*(group_view(node.parent, group) for group in node.option.groups), node):
        for step, _ in modifiers.applied(hider, "hidden"):
            finding.message = step.modifier.message or finding.message
            finding.rule = step.modifier.rule or finding.rule
    return finding
