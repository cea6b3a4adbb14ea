"""Find the report that a roster would have after some edits, for much less than a full check."""

from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property, partial

from msgspec.structs import replace

from rules.engine.advice.scratch import Preview, ScratchTree
from rules.engine.advice.trials import Trials
from rules.engine.editing import (
    Edit,
    LimitFitter,
    Limits,
    apply_edit,
    apply_edits_unfitted,
    fit_automatic_limits,
    has_automatic_limits,
    read_automatic_limits,
)
from rules.engine.evaluation import Memo, Node, Report, Tree, build_tree, recheck, shape_of
from rules.engine.model import GameData, Roster, replace_part, validate_roster_size


class Draft:
    """A checked roster to try edits on. It never changes, and every part must have an id."""

    def __init__(self, report: Report, added: str = "") -> None:
        self.report = report
        self.added = added  # The id of the last part that its edits added, as from `apply_edits`.
        self.game, self.roster = report.tree.game, report.tree.roster
        self.trials = Trials(report.tree)

    def try_edits(self, edits: Iterable[Edit]) -> "Draft":
        """Return the draft that `apply_edits` and then `evaluate` would give. It may refuse."""
        edits = list(edits)
        roster, added = apply_edits_unfitted(self.game, self.roster, edits, self._apply_edit)
        return self._build_draft(roster, edits, added)

    def preview(self, edits: Iterable[Edit]) -> Preview:
        """Return only the totals and violations that `try_edits` would give, which costs less."""
        edits = list(edits)
        roster, added = apply_edits_unfitted(self.game, self.roster, edits, self._apply_edit)
        if not self.report.unchecked and (preview := self._scratch.check(roster)):
            return preview
        report = self._build_draft(roster, edits, added).report
        return Preview(report.costs, report.violations)

    def _build_draft(self, roster: Roster, edits: list[Edit], added: str) -> "Draft":
        """Return the draft of an edited roster, with its automatic limits fitted."""
        game = self.game
        tree = build_tree(game, roster)
        if self._needs_fitting(tree):
            kept = [(edit.part, edit.key) for edit in edits]
            tree = build_tree(game, fit_automatic_limits(game, self.roster, roster, kept))
        return Draft(recheck(tree), added)

    def _apply_edit(self, game: GameData, roster: Roster, edit: Edit) -> tuple[Roster, str]:
        """Apply an edit. One that only adds a unit takes the defaults that its price came from."""
        force = self._forces.get(edit.part) if roster is self.roster else None
        option = force.menu.find(edit.key) if force else None
        if not (force and force.part and option and _adds_one(edit)):
            return apply_edit(game, roster, edit)
        unit = self.trials.make_unit(force, option)
        grown = replace(force.part, selections=(*force.part.selections, unit))
        roster = validate_roster_size(replace_part(roster, force.id, grown))
        return roster, unit.id if edit.action == "add" else ""

    @cached_property
    def _scratch(self) -> ScratchTree:
        return ScratchTree(self.game, self.roster)

    @cached_property
    def _forces(self) -> dict[str, Node]:
        return {force.id: force for force in self.report.tree.root.forces_inside(nested=True)}

    @cached_property
    def _limits(self) -> tuple[Limits, dict[str, Hashable]]:
        """The automatic limits before any edit, and a summary of them for each unit's id."""
        tree = build_tree(self.game, self.roster)
        summaries = {unit.id: summary for unit, summary in _summarise_limits(tree)}
        return read_automatic_limits(tree.root), summaries

    def _needs_fitting(self, tree: Tree) -> bool:
        """Return whether the edits moved an automatic limit so that an amount may have to change.

        If so, the tree has been changed, and must not be used again.
        """
        if not has_automatic_limits(tree.root):
            return False
        limits, before = self._limits
        unchecked = dict(tree.unchecked)
        changed = (
            unit
            for unit, summary in _summarise_limits(tree)
            if summary is None or summary != before.get(unit.id)
        )
        parents = [*tree.root.forces_inside(nested=True), *(n for u in changed for n in u.walk())]
        fitter = LimitFitter(tree.root, limits)
        fitter.fit_once(parents)
        tree.unchecked = unchecked  # What the fitter came across has no bearing on the report.
        tree.cache.clear()
        return bool(fitter.swaps)


def _adds_one(edit: Edit) -> bool:
    is_one = edit.action == "add" or (edit.action == "step" and edit.amount == 1)
    return is_one and not (edit.instead_of or edit.swap)


def _summarise_limits(tree: Tree) -> Iterator[tuple[Node, Hashable]]:
    """Yield each unit with a key that differs when its automatic limits do, or None if unknown."""
    for force in tree.root.forces_inside(nested=True):
        memo = Memo(force)
        for unit in filter(has_automatic_limits, force.children):
            if memo.is_alone(unit):
                shape = shape_of(unit)
                limits = memo.recall((_list_limits, shape), partial(_list_limits, unit))
                yield unit, (tuple(node.id for node in unit.walk()), shape, limits)
            else:
                yield unit, None


def _list_limits(unit: Node) -> Hashable:
    """Return a unit's automatic limits, with positions in the unit in place of ids."""
    positions = {node.id: position for position, node in enumerate(unit.walk())}
    return tuple(
        (positions[part_id], key, kind, allowed)
        for ((part_id, key), kind), allowed in read_automatic_limits(unit).allowed.items()
    )
