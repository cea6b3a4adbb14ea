"""The states of a search, the trial that leads from one to the next, and the budget for trials."""

import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from decimal import Decimal
from functools import cached_property

from rules.engine.advice.drafts import Draft
from rules.engine.advice.solver.wishes import NameMatcher, Wishes
from rules.engine.editing import Edit
from rules.engine.evaluation import (
    Finding,
    Kind,
    Node,
    Report,
    Unchecked,
    Unmatched,
    limits_in_force,
)
from rules.engine.model import MAX_COUNT, ZERO, Part, Roster, parts_of
from rules.engine.owned import (
    collection_key_of,
    count_needed_models,
    modelled_units_of,
    read_collection,
)
from rules.errors import Refusal

# Work is counted in parts checked, not in seconds, so that a seed gives the same answer anywhere.
MAX_WORK = 80_000
WORK_PER_TRIAL = 40
MAX_SECONDS = 15  # Of CPU time, for data in which a part takes unusually long.
# The codes of problems that are not violations.
UNMATCHED, UNCHECKED, AVOIDED, UNOWNED = "unmatched", "unchecked", "avoided", "unowned"
Obstacle = Finding | Unchecked | Unmatched


class State:
    """A checked roster, with the problems that keep it from being a result."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.problems: list[Finding] = []
        self.report, self.roster, self.tree = draft.report, draft.roster, draft.report.tree
        self.cost_type = draft.game.main_cost_type
        self.spent = self.report.costs.get(self.cost_type, ZERO)

    @cached_property
    def nodes(self) -> dict[str, Node]:
        """Its forces and selections by id."""
        return {node.id: node for node in self.tree.root.walk() if node.part}

    @cached_property
    def forces(self) -> list[Node]:
        return self.tree.root.forces_inside(nested=True)

    @cached_property
    def units(self) -> list[Node]:
        """What it fields, without free reminders of rules."""
        return list(modelled_units_of(self.tree))

    @cached_property
    def models(self) -> Counter[str]:
        """How many models it needs, by collection key."""
        return count_needed_models(self.tree)

    @cached_property
    def limit(self) -> Decimal | None:
        return limits_in_force(self.tree).get(self.cost_type)

    @property
    def spare(self) -> Decimal:
        return Decimal("Infinity") if self.limit is None else self.limit - self.spent

    @cached_property
    def shape(self) -> Hashable:
        """A key that is equal for rosters that differ only in ids and order."""
        return _shape_of(self.roster)

    @property
    def obstacles(self) -> list[Obstacle]:
        """Its violations and broken wishes, or else what is unmatched or unchecked."""
        violations = [p for p in self.problems if p.code not in (UNMATCHED, UNCHECKED)]
        return [*violations] or [*self.report.unmatched, *self.report.unchecked]

    def cost_of(self, node: Node) -> Decimal:
        return self.tree.total(node).get(self.cost_type, ZERO)

    def holds(self, amounts: Mapping[str, int]) -> bool:
        """Return whether each of these parts is still there, with at least that count."""
        nodes = self.nodes
        return all(id_ in nodes and nodes[id_].amount >= least for id_, least in amounts.items())


def _shape_of(holder: Roster | Part) -> int:
    own = (getattr(holder, field, "") for field in ("entry", "count", "assigned_to"))
    return hash((*own, *sorted(map(_shape_of, parts_of(holder)))))


class Search:
    """Tries edits, within a budget and the player's wishes. `pause` is called before each trial."""

    def __init__(self, report: Report, wishes: Wishes, pause: Callable[[], None]) -> None:
        self.wishes = wishes
        self.work = 0
        self._work_allowed = MAX_WORK
        self._pause = pause
        self._deadline = time.thread_time() + MAX_SECONDS
        self._old_doubts = {_key_of(doubt) for doubt in report.unchecked}
        self.start = start = State(Draft(report))
        self.avoided = NameMatcher(wishes.avoid, start.nodes)
        self.owned = None
        if wishes.collection is not None:  # What the list already has counts as owned.
            self.owned = read_collection(wishes.collection) | start.models
        start.problems = self._find_problems(start)
        self.kept = {node.id: node.amount for node in self._list_kept()}

    def _list_kept(self) -> Iterator[Node]:
        """Yield the kept parts with all inside them, unless something in there must be mended."""
        unsound = {node for p in self.start.problems for node in p.place.self_and_ancestors()}
        for id_ in self.wishes.keep:
            if node := self.start.nodes.get(id_):
                yield from [node] if node in unsound else node.walk()

    @property
    def is_exhausted(self) -> bool:
        """Whether this stage's share of the work, or the search's time, is used up."""
        return self.work >= self._work_allowed or time.thread_time() >= self._deadline

    def allow(self, share: float) -> None:
        """Let the next stage use this share of the budget that is left."""
        self._work_allowed = self.work + int((MAX_WORK - self.work) * share)

    def charge(self, work: int) -> None:
        """Count work that is about to be done."""
        self.work += work
        self._pause()

    def count_spare_models(self, state: State, unit: Node) -> int:
        """Return how many more models of a unit the list may have."""
        key = collection_key_of(unit)
        return MAX_COUNT if self.owned is None else self.owned[key] - state.models[key]

    def try_edits(self, state: State, edits: Iterable[Edit]) -> State | None:
        """Return the state after some edits, or None if they are refused or touch what is kept."""
        self.charge(WORK_PER_TRIAL + len(state.nodes))
        try:
            draft = state.draft.try_edits(edits)
            if moved := state.roster.limits.items() - draft.roster.limits.items():
                # Choosing a battle size sets the limit. Setting it back chooses the right size.
                draft = draft.try_edits(Edit("limit", key=key, amount=was) for key, was in moved)
        except Refusal:
            return None
        after = self.make_state(draft)
        return after if after.holds(self.kept) else None

    def make_state(self, draft: Draft) -> State:
        state = State(draft)
        state.problems = self._find_problems(state)
        return state

    def _find_problems(self, state: State) -> list[Finding]:
        """Return the violations, with all else that a result may not have."""
        report, find_breaches = state.report, self.wishes.find_breaches
        problems = [*(find_breaches(report.tree) if find_breaches else ()), *report.violations]
        for item in report.unmatched:
            if item.part.id not in self.wishes.keep:
                problems.append(Finding(UNMATCHED, item.parent, [], message=item.part.id))
        for doubt in report.unchecked:
            is_new = _key_of(doubt) not in self._old_doubts
            if is_new and (doubt.finding or doubt.place.kind is Kind.SELECTION):
                problems.append(doubt.finding or Finding(UNCHECKED, doubt.place, [doubt.place]))
        for node in state.nodes.values() if self.wishes.avoid else ():
            if node.id not in self.start.nodes and node in self.avoided:
                problems.append(Finding(AVOIDED, node, [node]))
        if self.owned is not None:
            last = {collection_key_of(unit): unit for unit in state.units}
            for key, missing in (state.models - self.owned).items():
                problems.append(Finding(UNOWNED, last[key], [last[key]], found=missing))
        return problems


def _key_of(doubt: Unchecked) -> Hashable:
    return doubt.entry_name, doubt.construct
