"""Check a roster without repeating the checks that are known to find nothing."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial

from rules.engine.evaluation.attaching import assume_attachments
from rules.engine.evaluation.checks import Checker
from rules.engine.evaluation.memo import Memo, record_counts, shape_of
from rules.engine.evaluation.report import Report
from rules.engine.evaluation.tree import Kind, Node, Tree
from rules.engine.model import Constraint, Option


def recheck(tree: Tree) -> Report:
    """Return the report that `evaluate` gives for a tree from `build_tree`."""
    with assume_attachments(tree):
        return Rechecker(tree).check_roster()


class Rechecker(Checker):
    """A checker that skips each unit, slot and untaken unit whose check would find nothing.

    Whatever finds something is checked as usual, so the report is the same, in the same order.
    """

    def __init__(self, tree: Tree) -> None:
        super().__init__(tree)
        self._memos = {force: Memo(force) for force in tree.root.forces_inside(nested=True)}

    def check_unit(self, unit: Node) -> None:
        self._check_unit_with(Checker.check_unit, unit)

    def check_what_unit_takes(self, unit: Node) -> None:
        self._check_unit_with(Checker.check_what_unit_takes, unit)

    def check_slot(self, force: Node, slot: Option) -> None:
        self._run(self._memos[force], slot, Checker.check_slot, force, slot)

    def check_left_out(self, parent: Node, option: Option) -> None:
        if parent.kind is Kind.FORCE:
            self._run(self._memos[parent], option, Checker.check_left_out, parent, option)
        else:
            super().check_left_out(parent, option)

    def _check_unit_with(self, check: Callable[[Checker, Node], None], unit: Node) -> None:
        assert unit.parent
        memo = self._memos[unit.parent]
        if memo.is_alone(unit) and not unit.write_in:
            self._run(memo, shape_of(unit), check, unit)
        else:
            check(self, unit)

    def _run(
        self, memo: Memo, subject: Hashable, check: Callable[..., None], *args: object
    ) -> None:
        """Run a check, unless it finds nothing."""
        if memo.recall((check, subject), partial(self._has_findings, check, args)):
            check(self, *args)

    def _has_findings(self, check: Callable[..., None], args: tuple[object, ...]) -> bool:
        """Return whether a check, run apart from the others, reports anything at all."""
        tree, checker = self.tree, Checker(self.tree)
        unchecked, tree.unchecked = tree.unchecked, {}
        try:
            check(checker, *args)
            return bool(checker.violations or checker.warnings or tree.unchecked)
        finally:
            tree.unchecked = unchecked


class MaximumChecker(Checker):
    """A checker that ignores minimums."""

    def _check_bounds(self, node: Node, constraints: Iterable[Constraint]) -> None:
        super()._check_bounds(node, (each for each in constraints if each.type != "min"))


def find_limited_tags(force: Node) -> set[str]:
    """Return the tags that a new unit must have for it to break a maximum of its force."""
    with record_counts(force.tree) as counts:
        MaximumChecker(force.tree).check_what_is_taken(force)
    counted = {tag if query else "any" for _scope, query, tag, _field in counts}
    return counted.union(force.faction.checked_categories)
