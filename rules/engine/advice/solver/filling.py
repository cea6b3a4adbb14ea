"""Spend a legal list's spare points, by steps that each leave it legal."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from decimal import Decimal
from random import Random

from rules.engine.advice.moves import make_add_force
from rules.engine.advice.solver.additions import (
    Adder,
    is_part_of_an_army,
    make_unit_edit,
)
from rules.engine.advice.solver.mending import Mender
from rules.engine.advice.solver.outfitting import Outfitter
from rules.engine.advice.solver.remedies import MINIMUM_CODES
from rules.engine.advice.solver.search import State
from rules.engine.advice.solver.taste import Taste, shuffle_by_weight
from rules.engine.editing import slots_of
from rules.engine.evaluation import Node, is_setup, slot_of
from rules.engine.model import Option
from rules.engine.owned import fielded_units_of

FULL = Decimal("0.01")  # A list with no more than this share of its limit to spare is left so.
_MAX_FAILURES = 12  # Of units in a row, before other ways to spend are tried.
_MAX_SETBACKS = 8
_MAX_TRIES = 3  # Of one unit that never went in.
_LEAST_EXTRA = Decimal("0.005")  # Of the limit. An upgrade that stands alone must cost more.
_NEW_FORCE_CHANCE = 0.45
_LEAST_FORCE = Decimal("0.08")  # Of the limit. A smaller force is added only for want of units.


class Filler:
    """Fills one list. It takes nothing away from `start`."""

    def __init__(self, start: State, taste: Taste, random: Random) -> None:
        self.start, self.taste, self.random = start, taste, random
        self.shop, self.search = taste.shop, taste.shop.search
        self.outfitter = Outfitter(taste, random, self._settle)
        self._failed: set[Hashable] = set()  # Units, tags and forces that a force did not take.
        self._tries: Counter[Option] = Counter()

    def fill(self) -> State:
        """Return the fullest list found. At a dead end, go back a few steps and try again."""
        best = self._outfit_new_units(self.search.start, self.start)
        path = [best]
        for setback in range(_MAX_SETBACKS):
            while not self._is_full(path[-1]) and (grown := self._grow(path[-1])):
                path.append(grown)
            best = max(best, path[-1], key=lambda state: state.spent)
            if self._is_full(best, 1 + setback) or self.search.is_exhausted or len(path) == 1:
                break
            del path[max(1, len(path) - 2 - 2 * setback) :]
            self._failed.clear()
        best = self.outfitter.choose_free_rules(best)
        return self.outfitter.attach_leaders(best, self._list_added_units(best))

    def _is_full(self, state: State, slack: int = 1) -> bool:
        return state.spare <= min((state.limit or 0) * FULL * min(slack, 2), self.start.spare / 2)

    def _grow(self, state: State) -> State | None:
        """Return the list with something more, trying the likelier ways first."""
        newest = state.forces[-1].children if state.forces else []
        chance = _NEW_FORCE_CHANCE * min(1, sum(map(bool, map(state.cost_of, newest))) / 3) ** 2
        grown = self._add_force(state, tries=2) if self.random.random() < chance else None
        if grown and grown.spent - state.spent >= (state.limit or 0) * _LEAST_FORCE:
            return grown
        had_failures = bool(self._failed)
        grown = self._add_unit(state, state.forces) or self._add_force(state, tries=12)
        if not grown and had_failures:  # What was added since may have made room.
            self._failed.clear()
            grown = self._add_unit(state, state.forces) or self._add_force(state, tries=6)
        own = self._list_added_units(state)
        others = [u for u in state.units if u not in own and u.id not in self.search.kept]
        return (
            grown
            or self._add_army(state)
            or self.outfitter.spend_on(state, own)
            or self.outfitter.spend_on(state, others)
            or (
                None if self._is_full(state, 2) else self._add_unit(state, state.forces, aside=True)
            )
        )

    def _list_added_units(self, state: State) -> list[Node]:
        """Return the units that the player did not choose."""
        return [unit for unit in state.units if unit.id not in self.search.start.nodes]

    def _add_unit(self, state: State, forces: list[Node], *, aside: bool = False) -> State | None:
        offered = [unit for force in forces for unit in self._list_open_units(state, force)]
        offered = [unit for unit in offered if self.shop.is_aside(unit) == aside]
        failures = 0
        for unit in self.taste.order_units(state, offered, frugal=True):
            if failures >= _MAX_FAILURES or self.search.is_exhausted:
                break
            if self._has_failed(unit):
                continue
            added = self.search.try_edits(state, [make_unit_edit(unit)])
            if added and (settled := self._settle(state, added)):
                settled = self.outfitter.outfit(settled, added.draft.added)
                least = (state.limit or 0) * _LEAST_EXTRA * (unit.option.type == "upgrade")
                if settled and settled.spent - state.spent > least:
                    self._tries[unit.option] = -_MAX_TRIES
                    return settled
            failures += 1
            is_free = added and not added.problems and added.spent <= state.spent
            self._tries[unit.option] += _MAX_TRIES if is_free else 1
            self._note_failure(unit, added)
        return None

    def _list_open_units(self, state: State, force: Node) -> Iterator[Node]:
        """Yield the units that a force offers, in slots that are not full."""
        full = {
            slot.key
            for slot in slots_of(force)
            for budget in slot.budgets
            if budget.maximum is not None and budget.found >= budget.maximum
        }
        for unit in self.shop.list_units(state, force):
            if slot_of(unit) not in full and not is_setup(unit) and not self._has_failed(unit):
                yield unit

    def _has_failed(self, unit: Node) -> bool:
        assert unit.parent
        return self._tries[unit.option] >= _MAX_TRIES or any(
            (unit.parent.id, tag) in self._failed for tag in (unit.option.key, *unit.tags)
        )

    def _note_failure(self, unit: Node, added: State | None) -> None:
        """Remember a unit that did not go in, and any category that had no room for it."""
        assert unit.parent
        tags = [unit.option.key]
        for problem in added.problems if added else ():
            if problem.code == "too_many" and problem.bounds:
                bound = problem.bounds[0]
                counted = bound.constraint.counts or [bound.node.option.entry.key]
                tags += [tag for tag in counted if tag in unit.categories]
        self._failed.update((unit.parent.id, tag) for tag in tags)

    def _add_force(self, state: State, *, tries: int) -> State | None:
        """Add a platoon, a detachment or the like, of a kind that the list has few of."""
        if state.spare < (state.limit or 0) * _LEAST_FORCE / 2:
            return None
        offered = Adder(state, self.taste).list_forces(state.tree.root)
        kinds = Counter(force.option for force in state.forces)
        weighted = (
            (force, (20 if force in self.shop.preferred else 1) / (1 + kinds[force.option]) ** 2)
            for force in self.taste.order_options(offered)
            if is_part_of_an_army(force) and force.option not in self._failed
        )
        return self._add_first_force(state, shuffle_by_weight(self.random, weighted)[:tries])

    def _add_army(self, state: State) -> State | None:
        """Add a second force like the first, if every slot of that has a size and much is left."""
        first = state.forces[0]
        used = [s for s in slots_of(first) if s.key and any(map(state.cost_of, s.units))]
        is_bounded = all(any(b.maximum and not b.cost_type for b in s.budgets) for s in used)
        if not (used and is_bounded) or state.spare < (state.limit or 0) / 4:
            return None
        return self._add_first_force(state, [first])

    def _add_first_force(self, state: State, forces: Iterable[Node]) -> State | None:
        """Add the first of some forces that can be made legal and has something in it."""
        for force in forces:
            if self.search.is_exhausted or not force.parent:
                continue
            added = self.search.try_edits(state, [make_add_force(force).edit])
            grown = self._settle(state, added) if added else None
            if added and grown and (new := grown.nodes.get(added.draft.added)):
                if grown.cost_of(new):
                    grown = self._outfit_new_units(state, grown)
                else:
                    grown = self._add_unit(grown, [new, *new.forces_inside(nested=True)])
                if grown and grown.spent > state.spent:
                    return grown
            self._failed.add(force.option)
        return None

    def _outfit_new_units(self, before: State, after: State) -> State:
        """Give sizes and gear to the units that came to meet minimums, and to any that is blank."""
        for unit in list(fielded_units_of(after.tree)):
            is_blank = not (unit.children or after.cost_of(unit) or unit.id in self.search.kept)
            if unit.id not in before.nodes or (is_blank and before is self.search.start):
                after = self.outfitter.outfit(after, unit.id) or after
        return after

    def _settle(self, before: State, after: State) -> State | None:
        """Mend what an addition caused, without undoing it or touching what was there."""
        if after.spare < 0:
            return None
        added = (node for node in after.nodes.values() if node.id not in before.nodes)
        tops = [node.id for node in added if node.parent and node.parent.id in {"", *before.nodes}]
        fixed = dict.fromkeys(tops, 1) | {
            id_: min(node.amount, after.nodes[id_].amount)
            for id_, node in before.nodes.items()
            if id_ in after.nodes
        }
        unfinished = [p for p in after.problems if p.code in MINIMUM_CODES]
        outside = [p for p in after.problems if p.place.id in {"", *before.nodes}]
        if any(p.code not in MINIMUM_CODES for p in outside):
            return None
        trials = 3 * len(after.problems) + sum(3 + 2 * min(int(p.gap), 4) for p in unfinished)
        settled = Mender(after, self.taste, fixed).mend(trials) if after.problems else after
        return settled if settled and settled.holds(self._chosen) else None

    @property
    def _chosen(self) -> dict[str, int]:
        """The count of each of the player's own parts that is left after mending, by id."""
        nodes = self.start.nodes
        return {id_: nodes[id_].amount for id_ in self.search.start.nodes if id_ in nodes}
