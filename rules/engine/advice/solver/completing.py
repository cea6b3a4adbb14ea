"""Repair a list, or fill it to its limit."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from random import Random

from rules.engine.advice.drafts import Draft
from rules.engine.advice.solver.changes import list_edits
from rules.engine.advice.solver.filling import Filler
from rules.engine.advice.solver.mending import Mender, measure_change, measure_loss
from rules.engine.advice.solver.search import Obstacle, Search, State
from rules.engine.advice.solver.shop import Shop
from rules.engine.advice.solver.starting import Starter
from rules.engine.advice.solver.taste import Taste
from rules.engine.advice.solver.wishes import Wishes, find_unknown_words
from rules.engine.editing import Edit, apply_edits
from rules.engine.evaluation import Report, evaluate
from rules.engine.model import FactionData
from rules.engine.owned import collection_key_of

MAX_RESULTS = 3
CLOSE = Decimal("0.03")  # A list with no more than this share of its limit to spare is complete.
_MAX_ATTEMPTS = 8
# The share of their added points that two results may have in common: as a rule, and at most.
_USUAL_LIKENESS, _MAX_LIKENESS = 0.75, 0.92
_HOPELESS_WORK = 25_000  # With no result by then, no further attempt is made.
_MENDING_TRIALS, _PATIENCE = 300, 40


@dataclass(frozen=True, slots=True)
class Result:
    """A list with no violation, as the full check reports it, and the edits that make it."""

    report: Report
    edits: list[Edit]
    is_short: bool  # More than `CLOSE` of its limit is unspent.


@dataclass(slots=True)
class Outcome:
    """The results, best first. With none, `obstacles` are the problems that were left.

    Besides violations, those may have the code `avoided` or `unowned`: a part against the wishes.
    """

    results: list[Result]
    obstacles: list[Obstacle]
    ignored: list[str]  # The words in `avoid` and `prefer` that name nothing.
    work: int  # About how many parts were checked.


class Solver:
    """Searches from one checked roster, whose parts must all have ids.

    `faction` is that of the forces that it may add. `pause` is called between trials.
    """

    def __init__(
        self,
        report: Report,
        faction: FactionData,
        wishes: Wishes,
        pause: Callable[[], None] = lambda: None,
    ) -> None:
        self.search = Search(report, wishes, pause)
        self.shop = Shop(self.search, faction)
        self.start = self.search.start
        self.starter = Starter(self.shop)
        self._nearest: State | None = None  # The least wrong of the states that were not mended.

    def repair(self) -> Outcome:
        """Find the smallest changes that leave no violation."""
        for attempt in range(_MAX_ATTEMPTS):
            random = self._make_random(attempt)
            self.search.allow(0.4)
            if state := self.starter.choose_force(random):
                taste = Taste(self.shop, random if attempt else None)
                found = self._mend(state, taste, _PATIENCE)
                if any(measure_loss(state, each) for each in found[:1]):
                    found += self._mend_by_adding(state, taste)
                if found:
                    return self._build_outcome(_pick_least_changed(state, found))
            if self.search.work > _HOPELESS_WORK:
                break
            if attempt and not self.start.forces:
                self.starter.give_up_force()
        return self._build_outcome([])

    def fill(self, wanted: int = MAX_RESULTS) -> Outcome:
        """Find different ways to mend the list and spend its points.

        A list with no limit is given the game's usual one. Where there is none, it is repaired.
        """
        self.starter.set_usual_limit()
        if self.starter.base.limit is None:
            return self.repair()
        found: list[State] = []
        for attempt in range(_MAX_ATTEMPTS):
            complete = list(filter(_is_complete, self._pick_different(found)))
            is_hopeless = not found and self.search.work > _HOPELESS_WORK
            if len(complete) >= wanted or is_hopeless or _is_stuck(found):
                break
            self.search.allow(0.5 if complete else 0.35)
            if state := self._fill_once(self._make_random(attempt), found):
                found.append(state)
            is_restricted = self.search.owned is not None or self.search.wishes.avoid
            if attempt and not any(s.spent > (0 if is_restricted else s.spare) for s in found):
                self.starter.give_up_force()
        return self._build_outcome(self._pick_different(found)[:wanted])

    def _fill_once(self, random: Random, earlier: list[State]) -> State | None:
        seen = (key for state in earlier for key in self._count_additions(state))
        taste = Taste(self.shop, random, seen)
        if (state := self.starter.choose_force(random)) is None:
            return None
        state = self.starter.choose_theme(state, random)
        mended = self._mend_by_adding(state, taste) or self._mend(state, taste, 0)
        return Filler(mended[0], taste, random).fill() if mended else None

    def _mend(self, state: State, taste: Taste, patience: int) -> list[State]:
        """Return ways to mend a state, smallest first. Search longer if the first has a loss."""
        mender = Mender(state, taste)
        if first := mender.mend(_MENDING_TRIALS):
            return mender.improve(first, _PATIENCE if measure_loss(state, first) else patience)
        if self._nearest is None or len(mender.nearest.problems) < len(self._nearest.problems):
            self._nearest = mender.nearest
        return []

    def _mend_by_adding(self, state: State, taste: Taste) -> list[State]:
        """Return a way to mend a state that takes none of the player's units or choices away."""
        if not self.start.units or state.spare < 0:
            return []
        fixed = {id_: node.amount for id_, node in state.nodes.items()}
        mended = Mender(state, taste, fixed).mend(_PATIENCE)
        return [mended] if mended else []

    def _make_random(self, attempt: int) -> Random:
        return Random(f"{self.search.wishes.seed} {attempt}")

    def _count_additions(self, state: State) -> dict[str, Decimal]:
        """Return the points that a result adds to each kind of unit."""
        added: dict[str, Decimal] = {}
        for sign, each in ((1, state), (-1, self.start)):
            for unit in each.units:
                key = collection_key_of(unit)
                added[key] = added.get(key, 0) + sign * each.cost_of(unit)
        return {key: points for key, points in added.items() if points > 0}

    def _pick_different(self, found: list[State]) -> list[State]:
        """Return the best states, without those that are much like a better one or far worse."""
        picked: list[State] = []
        # A faction with few kinds of unit has no lists that differ much.
        for most in (_USUAL_LIKENESS, _MAX_LIKENESS)[: 1 + (len(found) > MAX_RESULTS)]:
            for state in sorted(found, key=self._rank):
                is_worse = picked and _shortfall_of(state) > 2 * _shortfall_of(picked[0])
                if not is_worse and not any(self._are_alike(state, o, most) for o in picked):
                    picked.append(state)
        return sorted(picked[:MAX_RESULTS], key=self._rank)

    def _rank(self, state: State) -> tuple[object, ...]:
        preferred = sum(unit in self.shop.preferred for unit in state.units)
        loss = measure_loss(self.start, state)
        return state.report.verdict != "legal", _shortfall_of(state), loss, -preferred, state.spare

    def _are_alike(self, one: State, other: State, most: float) -> bool:
        ours, theirs = self._count_additions(one), self._count_additions(other)
        common = sum(min(points, theirs.get(key, 0)) for key, points in ours.items())
        return float(common) >= most * float(max(sum(ours.values()), sum(theirs.values())))

    def _build_outcome(self, found: list[State]) -> Outcome:
        results = list(self._verify(found[:MAX_RESULTS]))
        obstacles = [] if results else (self._nearest or self.start).obstacles
        wishes = self.search.wishes
        words = [word for word in (*wishes.avoid, *wishes.prefer) if word not in self.start.nodes]
        ignored = find_unknown_words(self.shop.faction, words)
        return Outcome(results, obstacles, ignored, self.search.work)

    def _verify(self, found: list[State]) -> Iterator[Result]:
        """Yield the results whose edits, made afresh, pass the full check."""
        game, before = self.start.tree.game, self.start.roster
        for number, state in enumerate(found):
            edits = list_edits(before, state.roster, self._make_random(-1 - number))
            report = evaluate(game, apply_edits(game, before, edits)[0])
            if not self.search.make_state(Draft(report)).problems:
                yield Result(report, edits, not _is_complete(state))


def _pick_least_changed(start: State, found: list[State]) -> list[State]:
    """Return the smallest of some repairs, and those that are not far larger."""
    sizes = {state: measure_change(start, state) for state in {s.shape: s for s in found}.values()}
    most = 2 * min(sizes.values()) + 1
    return sorted((state for state, size in sizes.items() if size <= most), key=sizes.__getitem__)


def _is_stuck(found: list[State]) -> bool:
    """Return whether several attempts have all ended alike, as when nothing more can be added."""
    spent = {state.spent for state in found}
    return len(found) > MAX_RESULTS and len(spent) == 1 and any(spent)


def _shortfall_of(state: State) -> Decimal:
    return Decimal(0) if _is_complete(state) else state.spare


def _is_complete(state: State) -> bool:
    return state.spare <= (state.limit or 0) * CLOSE
