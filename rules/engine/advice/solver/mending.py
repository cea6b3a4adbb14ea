"""Find a few edits that leave a list with no problem, by a best-first search over remedies."""

import heapq
import math
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import count

from rules.engine.advice.solver.additions import Edits
from rules.engine.advice.solver.remedies import MINIMUM_CODES, Remedies, take_turns
from rules.engine.advice.solver.search import UNMATCHED, State
from rules.engine.advice.solver.taste import Taste
from rules.engine.advice.trials import identity_of
from rules.engine.editing import Edit
from rules.engine.evaluation import Finding, Kind, Node, is_setup, root_selection_of

_PROBLEMS_AT_A_TIME = 3
_RETRY = 0.08  # What each try costs a state, where a whole problem costs 1.
_UNFINISHED = 0.12  # What a minimum costs inside a part that the search added.
# What change costs: before a first mended state is found, and after.
_CHANGE_WEIGHT_BEFORE, _CHANGE_WEIGHT_AFTER = 0.02, 0.3


@dataclass(slots=True)
class _Branch:
    state: State
    badness: float
    change: float
    added: Set[str] = frozenset()  # The ids of the outermost parts that its last step added.
    tries: int = 0
    remedies: Iterator[Edits] | None = field(default=None, repr=False)


class Mender:
    """One search from a state with problems.

    With `fixed`, those parts keep at least those counts, and the list stays within its limit.
    """

    def __init__(self, start: State, taste: Taste, fixed: Mapping[str, int] | None = None) -> None:
        self.start, self.taste, self.search = start, taste, taste.shop.search
        self.fixed = fixed or {}
        self.nearest = start  # The state with the least wrong, to tell what stands in the way.
        self._gaps = {identity_of(problem): problem.gap for problem in start.problems}
        self._seen = {start.shape}
        self._order = count()
        self._change_weight = _CHANGE_WEIGHT_BEFORE
        self._queue: list[tuple[float, int, _Branch]] = []
        self._least_badness = self._rate_problems(start)
        self._push(_Branch(start, self._least_badness, 0))

    def mend(self, trials: int) -> State | None:
        """Return the first state without problems that so many trials find."""
        return next(self._find_mended(trials), None) if self.start.problems else self.start

    def improve(self, first: State, patience: int) -> list[State]:
        """Go on from `mend` for smaller changes than `first`. Return all found, the least first."""
        self._change_weight = _CHANGE_WEIGHT_AFTER
        branches, self._queue = [branch for *_, branch in self._queue], []
        for branch in branches:
            self._push(branch)
        found = [first, *self._find_mended(patience, measure_change(self.start, first) + 1)]
        return sorted(found, key=lambda state: measure_change(self.start, state))

    def _find_mended(self, trials: int, most_change: float = math.inf) -> Iterator[State]:
        while trials > 0 and self._queue and not self.search.is_exhausted:
            branch = heapq.heappop(self._queue)[-1]
            if branch.change + 1 >= most_change or not (edits := self._next_remedy(branch)):
                continue
            trials -= 1
            branch.tries += 1
            self._push(branch)
            state = self.search.try_edits(branch.state, edits)
            if state is None or state.shape in self._seen or not state.holds(self.fixed):
                continue
            if self.fixed and state.spare < 0:
                continue
            self._seen.add(state.shape)
            change = measure_change(self.start, state)
            if state.problems:
                added = {node.id for node, _ in _list_surplus(state, branch.state)}
                added -= branch.state.nodes.keys()
                self._push(_Branch(state, self._rate_problems(state), change, added))
            elif change < most_change:
                most_change = min(most_change, change + 1)
                yield state

    def _push(self, branch: _Branch) -> None:
        if branch.badness < self._least_badness and branch.state.holds(_forces_of(self.start)):
            self.nearest, self._least_badness = branch.state, branch.badness
        rank = branch.badness + self._change_weight * branch.change + _RETRY * branch.tries
        heapq.heappush(self._queue, (rank, -next(self._order), branch))

    def _next_remedy(self, branch: _Branch) -> Edits | None:
        if branch.remedies is None:
            remedies = Remedies(branch.state, self.taste, frugal=bool(self.fixed))
            first = sorted(branch.state.problems, key=_rank_problem)[:_PROBLEMS_AT_A_TIME]
            listed = take_turns(*map(remedies.list_for, first), at_a_time=6)
            branch.remedies = self._drop_futile(listed, branch.added)
        return next(branch.remedies, None)

    def _drop_futile(self, remedies: Iterator[Edits], added: Set[str]) -> Iterator[Edits]:
        """Leave out repeats, and the removal of what must stay or was only just added."""
        seen: set[Edits] = {(Edit("remove", id_),) for id_ in added}
        for edits in remedies:
            removed = (edit.part for edit in edits if edit.action in ("remove", "count"))
            if edits not in seen and not any(
                id_ in self.fixed or id_ in self.search.kept for id_ in removed
            ):
                seen.add(edits)
                yield edits

    def _rate_problems(self, state: State) -> float:
        """Return about how many problems are left. One that is half mended counts for less."""
        badness = 0.0
        for problem in state.problems:
            gap = self._gaps.get(identity_of(problem))
            left = float(problem.gap / gap) if gap else float(1 - Decimal(1) / (2 + problem.gap))
            is_new_part = bool(problem.place.part) and problem.place.id not in self.start.nodes
            if problem.code == "no_force":
                badness += math.inf
            elif gap is None and is_new_part and problem.code in MINIMUM_CODES:
                badness += _UNFINISHED * (1 + left)
            else:
                badness += (1 + min(left, 3)) / 2 if gap != 0 else 1
        return badness


def _forces_of(state: State) -> dict[str, int]:
    return dict.fromkeys((force.id for force in state.forces), 1)


def _rank_problem(problem: Finding) -> tuple[bool, ...]:
    """Return a sort key that puts first the problems whose remedies may change the others."""
    unit = root_selection_of(problem.place)
    subject = problem.subjects[0] if problem.subjects else None
    return (
        problem.code != UNMATCHED,
        not (unit and is_setup(unit)),
        problem.code == "over_limit",
        unit is None,
        problem.code not in MINIMUM_CODES,
        bool(subject and subject.parent and subject.parent.kind is Kind.HYPOTHETICAL),
    )


def measure_change(before: State, after: State) -> float:
    """Return the size of a change: about 1 a step, and more for points, above all if lost."""
    scale = float(before.limit or before.spent or after.spent) or 1
    return (
        measure_loss(before, after)
        + sum(
            1 + 5 * abs(float(after.cost_of(node))) / scale * share
            for node, share in _list_surplus(after, before)
        )
        + sum(
            _place_of(node) != _place_of(after.nodes[id_])
            for id_, node in before.nodes.items()
            if id_ in after.nodes
        )
    )


def measure_loss(before: State, after: State) -> float:
    """Return the size of what a change took away."""
    scale = float(before.limit or before.spent) or 1
    return sum(
        1.2
        + (node.parent is node.force or node.kind is Kind.FORCE)
        + 25 * abs(float(before.cost_of(node))) / scale * share
        for node, share in _list_surplus(before, after)
    )


def _list_surplus(state: State, other: State) -> Iterator[tuple[Node, float]]:
    """Yield each outermost part that `other` has less of, with the share that it lacks."""
    for id_, node in state.nodes.items():
        assert node.parent
        if id_ in other.nodes:
            if (more := node.amount - other.nodes[id_].amount) > 0:
                yield node, more / node.amount
        elif node.parent.id in other.nodes or node.parent.kind is not Kind.SELECTION:
            yield node, float(node.kind is Kind.SELECTION)


def _place_of(node: Node) -> tuple[str, str]:
    return node.parent.id if node.parent else "", node.assigned_to
