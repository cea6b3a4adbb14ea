"""Repair a list, or fill it to its limit."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from random import Random

from rules.engine.advice.drafts import Draft
from rules.engine.advice.solver.additions import is_part_of_an_army, make_force_edit, make_unit_edit
from rules.engine.advice.solver.changes import list_edits
from rules.engine.advice.solver.filling import Filler
from rules.engine.advice.solver.mending import Mender, measure_loss
from rules.engine.advice.solver.search import Obstacle, Search, State
from rules.engine.advice.solver.taste import Shop, Taste
from rules.engine.advice.solver.wishes import Wishes, find_unknown_words
from rules.engine.editing import Edit, apply_edits, forces_on_offer, start_roster
from rules.engine.evaluation import Report, evaluate, is_setup, slot_of
from rules.engine.model import FactionData
from rules.engine.owned import collection_key_of

MAX_RESULTS = 3
CLOSE = Decimal("0.03")  # A list with no more than this share of its limit to spare is complete.
_MAX_ATTEMPTS = 8
# The share of their added points that two results may have in common: as a rule, and at most.
_USUAL_LIKENESS, _MAX_LIKENESS = 0.75, 0.92
_MENDING_TRIALS, _PATIENCE = 300, 40


@dataclass(frozen=True, slots=True)
class Result:
    """A list with no violation, as the full check reports it, and the edits that make it."""

    report: Report
    edits: list[Edit]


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
        self._base = self.start  # The start, with any limit that it is given.
        self._nearest: State | None = None  # The least wrong of the states that were not mended.

    def repair(self) -> Outcome:
        """Find the smallest changes that leave no violation."""
        for attempt in range(_MAX_ATTEMPTS):
            random = self._make_random(attempt)
            self.search.allow(0.4)
            if state := self._choose_force(attempt, random):
                mender = Mender(state, Taste(self.shop, random if attempt else None))
                if first := mender.mend(_MENDING_TRIALS):
                    return self._conclude(mender.improve(first, _PATIENCE))
                self._note_obstacles(mender)
        return self._conclude([])

    def fill(self, wanted: int = MAX_RESULTS) -> Outcome:
        """Find different ways to mend the list and spend its points.

        A list with no limit is given the game's usual one. Where there is none, it is repaired.
        """
        self._base = self._set_usual_limit()
        if self._base.limit is None:
            return self.repair()
        found: list[State] = []
        for attempt in range(_MAX_ATTEMPTS):
            complete = list(filter(_is_complete, self._pick_different(found)))
            if len(complete) >= wanted or (len(found) > MAX_RESULTS and self._is_stuck(found)):
                break
            self.search.allow(0.5 if complete else 0.35)
            if state := self._fill_once(attempt, found, failures=attempt - len(complete)):
                found.append(state)
        return self._conclude(self._pick_different(found))

    def _set_usual_limit(self) -> State:
        start = self.start
        kind = start.tree.game.cost_types.get(start.cost_type)
        usual = kind and next(iter(kind.usual_limits), kind.default_limit)
        if start.limit is not None or not usual or usual < 0:
            return start
        limit = Edit("limit", key=start.cost_type, amount=usual)
        return self.search.try_edits(start, [limit]) or start

    def _is_stuck(self, found: list[State]) -> bool:
        """Return whether the attempts all end alike, as when nothing more can be added."""
        return len({state.spent for state in found}) == 1

    def _fill_once(self, attempt: int, earlier: list[State], *, failures: int) -> State | None:
        random = self._make_random(attempt)
        seen = (key for state in earlier for key in self._count_additions(state))
        taste = Taste(self.shop, random, seen)
        if (state := self._choose_force(failures, random)) is None:
            return None
        mender = Mender(self._choose_theme(state, random), taste)
        mended = mender.mend(_MENDING_TRIALS)
        if mended and measure_loss(self.start, mended):
            mended = mender.improve(mended, _PATIENCE)[0]
        if mended is None:
            self._note_obstacles(mender)
            return None
        return Filler(mended, taste, random).fill()

    def _make_random(self, attempt: int) -> Random:
        return Random(f"{self.search.wishes.seed} {attempt}")

    def _choose_force(self, failures: int, random: Random) -> State | None:
        """Return the start, with a force if it has none: the usual kind, until that has failed."""
        start, faction = self._base, self.shop.faction
        if start.roster.forces:
            return start
        game, root = start.tree.game, start.tree.root
        roster = start_roster(game, start.roster, faction.key)
        offered = list(filter(self.shop.is_wanted, forces_on_offer(root, faction)))
        if roster.forces or not offered:
            return self.search.make_state(Draft(evaluate(game, roster)))
        if all(map(is_part_of_an_army, offered)):
            force = Taste(self.shop, random).order_options(offered)[0]
        else:
            offered.sort(key=lambda force: force not in self.shop.preferred)
            force = offered[max(0, failures - 2) % len(offered)]
        return self.search.try_edits(start, [make_force_edit(root, force)])

    def _choose_theme(self, state: State, random: Random) -> State:
        """Make a pack's optional set-up choice, such as a period, so that units belong together.

        A player who has chosen units, or keeps to a collection, has a theme of their own.
        """
        if state.units or self.search.owned is not None or not state.forces:
            return state
        force = state.forces[0]
        offered = self.shop.list_units(state, force) if force.option.strict else []
        taken = set(map(slot_of, force.children))
        themes = [each for each in offered if is_setup(each) and slot_of(each) not in taken]
        preferred = {unit.option for unit in offered if unit in self.shop.preferred}
        for theme in Taste(self.shop, random).order_options(themes) if len(themes) > 1 else ():
            themed = self.search.try_edits(state, [make_unit_edit(theme)])
            if themed and len(themed.problems) <= len(state.problems):
                left = self.shop.list_units(themed, themed.forces[0])
                if preferred <= {unit.option for unit in left}:
                    return themed
        return state

    def _note_obstacles(self, mender: Mender) -> None:
        if self._nearest is None or len(mender.nearest.problems) < len(self._nearest.problems):
            self._nearest = mender.nearest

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

    def _conclude(self, found: list[State]) -> Outcome:
        results = list(self._judge(found[:MAX_RESULTS]))
        obstacles = [] if results else (self._nearest or self.start).obstacles
        wishes = self.search.wishes
        words = [word for word in (*wishes.avoid, *wishes.prefer) if word not in self.start.nodes]
        ignored = find_unknown_words(self.shop.faction, words)
        return Outcome(results, obstacles, ignored, self.search.work)

    def _judge(self, found: list[State]) -> Iterator[Result]:
        """Yield the results whose edits, made afresh, pass the full check."""
        game, before = self.start.tree.game, self.start.roster
        for number, state in enumerate(found):
            edits = list_edits(before, state.roster, self._make_random(-1 - number))
            report = evaluate(game, apply_edits(game, before, edits)[0])
            if not self.search.make_state(Draft(report)).problems:
                yield Result(report, edits)


def _shortfall_of(state: State) -> Decimal:
    return Decimal(0) if _is_complete(state) else state.spare


def _is_complete(state: State) -> bool:
    return state.spare <= (state.limit or 0) * CLOSE
