"""Check a change to some units on one tree, in place, repeating only the checks that it can touch.

What each unit counts outside itself is recorded once. After a change, a unit whose counts are the
same keeps its violations. A change that could move another unit's price, categories or automatic
limits is declined, as is any list with something in doubt.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import replace
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from msgspec import structs

from rules.engine.editing import LimitFitter, read_automatic_limits, swap_nodes
from rules.engine.evaluation import (
    Checker,
    Count,
    Finding,
    Kind,
    Memo,
    Node,
    Rechecker,
    Tree,
    build_tree,
    resolve_categories_and_prices,
)
from rules.engine.model import Force, GameData, Roster, Selection

_Violations = dict[Hashable, Finding]


class Preview(NamedTuple):
    """A roster's totals and violations. Read only the ids and options of their nodes."""

    costs: dict[str, Decimal]
    violations: list[Finding]


class _PartialChecker(Rechecker):
    """A checker that is told the violations of some units."""

    def __init__(self, tree: Tree, known: dict[Node, _Violations]) -> None:
        super().__init__(tree)
        self._known = known

    def check_unit(self, unit: Node) -> None:
        if unit not in self._known:
            super().check_unit(unit)
        for key, finding in self._known.get(unit, {}).items():
            if key not in self.violations:
                self.violations[key] = replace(finding, subjects=[], bounds=[])
            self.violations[key].subjects += finding.subjects
            self.violations[key].bounds += finding.bounds


class _ForceRecord:
    """A force's units as they were, with their violations and the counts that they rely on."""

    def __init__(self, force: Node) -> None:
        self.force, self.units = force, list(force.children)
        memo = Memo(force)
        # Those behind prices, categories and automatic limits. None if they cannot be made again.
        self.settled_by = memo.record(self._settle)
        self.violations: dict[Node, _Violations] = {}
        self._readers: defaultdict[Count, list[Node]] = defaultdict(list)
        for unit in filter(memo.is_alone, self.units):
            checker = Checker(force.tree)
            if (counts := memo.record(partial(checker.check_unit, unit))) is not None:
                self.violations[unit] = checker.violations
                for count in counts:
                    self._readers[count].append(unit)

    def _settle(self) -> None:
        nodes = [self.force, *(node for unit in self.units for node in unit.walk())]
        resolve_categories_and_prices(self.force.tree, nodes)
        for unit in self.units:
            read_automatic_limits(unit)

    def find_untouched(self) -> dict[Node, _Violations] | None:
        """Return the violations of each unit whose counts are as they were.

        Return None if a count behind a price, a category or an automatic limit has changed.
        """
        memo = Memo(self.force)
        if self.settled_by is None or memo.find_changed(self.settled_by):
            return None
        touched = {
            unit for count in memo.find_changed(self._readers) for unit in self._readers[count]
        }
        return {unit: found for unit, found in self.violations.items() if unit not in touched}


class ScratchTree:
    """A roster's tree, on which changes to its units are made, checked and undone."""

    def __init__(self, game: GameData, roster: Roster) -> None:
        self._tree = tree = build_tree(game, roster)
        self._roster = roster
        self._forces = [node for node in tree.root.walk() if node.kind is Kind.FORCE]
        self._records = list(map(_ForceRecord, self._forces))
        self._limits = read_automatic_limits(tree.root)
        self._steps = self._list_wide_steps()
        # Units that act on others by more than counts: by an assignment, or a force-wide modifier.
        joined = (node for pair in tree.carriers.items() for node in pair if node)
        modifying = (source for _step, source in self._steps)
        self._entangled = {n for node in (*joined, *modifying) for n in node.self_and_ancestors()}
        is_in_doubt = tree.unchecked or tree.has_unmatched or roster.assignments_unknown
        self._is_usable = not is_in_doubt and all(r.settled_by is not None for r in self._records)

    def check(self, roster: Roster) -> Preview | None:
        """Return what a full check of `roster` finds, or None if only a full check can tell."""
        tree = self._tree
        if not self._is_usable or _outline_of(roster) != _outline_of(self._roster):
            return None
        tree.has_unmatched = False
        layout = list(map(self._build_units, self._forces, _walk_forces(roster)))
        before = dict.fromkeys(unit for record in self._records for unit in record.units)
        after = dict.fromkeys(unit for units in layout for unit in units)
        if [u for u in before if u in after] != [u for u in after if u in before]:
            return None  # Units changed places.
        removed = [unit for unit in before if unit not in after]
        added = [unit for unit in after if unit not in before]
        nodes = [node for unit in added for node in unit.walk()]
        is_assigned = any(node.assigned_to for node in nodes)
        if tree.has_unmatched or is_assigned or not self._entangled.isdisjoint(removed):
            return None
        self._lay_out(removed, added, layout)
        tree.roster = roster
        tree.renumber_nodes()
        try:
            return self._check_change(nodes)
        finally:
            if self._is_usable:
                self._lay_out(added, removed, [record.units for record in self._records])
                tree.unchecked.clear()

    def _build_units(self, force: Node, wanted: Force) -> list[Node]:
        """Return a node for each wanted unit: the force's own, or a new one if the unit differs."""
        present = {unit.id: unit for unit in force.children}
        units = []
        for selection in wanted.selections:
            unit = present.get(selection.id)
            if unit is None or unit.part != selection:
                unit = self._build_unit(force, selection)
            units += [unit] if unit else []
        return units

    def _build_unit(self, force: Node, selection: Selection) -> Node | None:
        if (option := force.option_for(selection)) is None:
            self._tree.has_unmatched = True
            return None
        unit = Node(self._tree, Kind.SELECTION, option, force, selection)
        self._tree.add_selections(unit, selection.selections)
        return unit

    def _lay_out(self, removed: list[Node], added: list[Node], layout: list[list[Node]]) -> None:
        swap_nodes(self._tree, removed, added)
        for force, units in zip(self._forces, layout, strict=True):
            force.children = list(units)

    def _check_change(self, nodes: list[Node]) -> Preview | None:
        """Check the tree, in which these nodes are new."""
        tree, known = self._tree, {}
        if self._list_wide_steps() != self._steps:
            return None
        resolve_categories_and_prices(tree, nodes)
        for record in self._records:
            if (untouched := record.find_untouched()) is None:
                return None
            known.update(untouched)
        if self._needs_fitting(nodes):
            return None
        report = _PartialChecker(tree, known).check_roster()
        return None if tree.unchecked else Preview(report.costs, report.violations)

    def _needs_fitting(self, nodes: list[Node]) -> bool:
        """Return whether an amount in the new nodes or in a force has to fit an automatic limit."""
        if self._limits.parents.isdisjoint(node.id for node in (*nodes, *self._forces)):
            return False  # A new part's defaults fit already.
        fitter = LimitFitter(self._tree.root, self._limits)
        fitter.fit_once(nodes)
        if not fitter.swaps:
            fitter.fit_once(self._forces)
            self._is_usable = not fitter.swaps  # Only a change inside a new unit goes with it.
        return bool(fitter.swaps)

    def _list_wide_steps(self) -> list[tuple[object, Node]]:
        """Return the modifiers whose scope is the roster or a force, each with its source."""
        return [pair for scope in (self._tree.root, *self._forces) for pair in scope.scoped_steps]


def _walk_forces(holder: Roster | Force) -> Iterator[Force]:
    """Yield every force, parents first. Unlike `walk_parts`, this visits no selection."""
    for force in holder.forces:
        yield force
        yield from _walk_forces(force)


def _outline_of(roster: Roster) -> object:
    """Return all of a roster except its units."""
    forces = _walk_forces(roster)
    bare = [(structs.replace(f, selections=(), forces=()), len(f.forces)) for f in forces]
    return structs.replace(roster, forces=()), bare
