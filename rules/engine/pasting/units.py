"""Choose between the readings of one unit: the engine judges each, and its price is evidence."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate

from rules.engine.evaluation import Node, is_offered, make_hypothetical
from rules.engine.model import Option, walk_queries
from rules.engine.pasting.blocks import Block
from rules.engine.pasting.building import BuiltUnit, Defaults, build_unit
from rules.engine.pasting.drafts import Draft
from rules.engine.pasting.guesses import CLEAR_LEAD, OptionGuesser
from rules.engine.pasting.matches import UnitMatch, find_version, take_bracketed_count
from rules.engine.pasting.mentions import Mention, MentionReader, Mentions
from rules.engine.pasting.menus import Path, menu_of
from rules.engine.pasting.origins import Origin
from rules.engine.pasting.plans import Plan, Trial, rank_trial
from rules.engine.pasting.results import Item
from rules.engine.pasting.state import ReadingState
from rules.engine.pasting.terms import TermReader
from rules.engine.pasting.words import key_of

MAX_DRAFTS = 60  # Of one unit, in search of a reading with no fault.
MAX_REVISED_MOVES = 60  # A draft of more moves is no real unit, and is left as it is.
MAX_GUESSED_SIZES = 40
MAX_GUESSED_OPTIONS = 12
MAX_COPIES = 50  # Of one unit on one line.
_FEW = 4  # "2x Squad" may be two squads, and "5x Squad" is one of five.
_MAX_EXTRA_COST = 2.0  # Of an alternative draft that is tried only to fit the price.


class UnitFitter:
    """Finds the best reading of one block in one force, and leaves it in the tree."""

    def __init__(self, force: Node, block: Block, state: ReadingState, origin: Origin) -> None:
        self.force, self.block, self.state, self.origin = force, block, state, origin
        self.price = None if block.is_setup else block.line.price
        # Some builders leave the prices of a unit's options out of its own.
        self.extras = sum(line.price or 0 for line in block.details)
        self._last: tuple[Trial, BuiltUnit] | None = None  # What is in the tree.

    def fit(self, matches: list[UnitMatch]) -> tuple[Trial, BuiltUnit, list[Option]]:
        """Return the best reading, its unit, and the other options that fit the line as well."""
        trials: list[Trial] = []
        for match in matches:
            done = next((trial for trial in trials if self._is_final(trial)), None)
            lead = done.plan.match.likeness - match.likeness if done else 0
            if done and (match.likeness == 1 or lead > CLEAR_LEAD):
                break
            if not trials or self.state.trials_left > 0:
                trials.append(self._fit_match(match))
        first = min(trials, key=rank_trial)
        namesakes = (
            t for t in trials if rank_trial(t) == rank_trial(first) and t.name == first.name
        )
        best = min(namesakes, key=lambda trial: (trial.faults, trial.added))
        rivals = [
            trial.plan.match.option
            for trial in trials
            if rank_trial(trial) == rank_trial(best)
            and trial.plan.match.likeness >= best.plan.match.likeness - CLEAR_LEAD
            and trial.name != best.name
        ]
        if self._last is None or self._last[0] is not best:
            self._judge(best.plan, best.draft)
        assert self._last
        return best, self._last[1], rivals

    def _is_final(self, trial: Trial) -> bool:
        """Whether a reading leaves no reason to try another option of the same name."""
        plan = trial.plan
        is_guessed = (
            plan.implied or plan.is_size_implied or plan.copies > 1 or plan.mentions.unknown
        )
        is_padded = trial.added and self.origin.is_ours
        return trial.is_perfect and not (is_guessed or is_padded)

    def _fit_match(self, match: UnitMatch) -> Trial:
        if not self.origin.is_ours and not self.block.is_setup:
            match = take_bracketed_count(self.block.line, match)
        plan = self._make_plan(match)
        best = self._judge(plan, plan.draft())
        if plan.mentions.unknown and 0 < plan.mentions.count_models() < best.size:
            # The defaults made up the numbers, so the unknown names may be those models'.
            plan = self._make_plan(match, has_named_models=True)
            named = self._judge(plan, plan.draft())
            best = named if named.is_perfect and named.size == best.size else best
        guesses = (self._try_counts, self._try_options, self._try_sizes, self._try_price_as_size)
        is_ours = self.origin.is_ours
        for improve in (self._try_defaults, self._try_alternatives, *(() if is_ours else guesses)):
            if not best.is_perfect and self.state.trials_left > 0:
                best = improve(best)
        return best

    def _read_mentions(self, match: UnitMatch, has_named_models: bool) -> Mentions:
        def is_available(path: Path) -> bool:
            nodes = accumulate((match.option, *path), make_hypothetical, initial=self.force)
            return all(map(is_offered, list(nodes)[2:]))

        line, menu, is_setup = self.block.line, menu_of(match.option), self.block.is_setup
        terms = TermReader(OptionGuesser(menu, self.state, is_available, is_setup=is_setup))
        terms.has_named_models = has_named_models
        words = (() if self.origin.is_ours else find_version(line, match)) + match.spare
        rest = terms.read_words(line, words) if words else []
        rest += terms.read(line, match.stop + bool(count_copies(self.block, match)))
        found = MentionReader(terms).read(line, rest, self.block.details)
        if not self.origin.is_ours and (key := menu.find_numbered(match.count)):
            item = Item(f"{line.key_at(match.start)}.9", line.number, str(match.count), terms.role)
            found.known.append(Mention(key, 1, item))
            found.items.append(item)
            found.size = 0
        return found

    def _make_plan(self, match: UnitMatch, *, has_named_models: bool = False) -> Plan:
        """Read a count before the unit's name as its size, if it can be that, or else as copies."""
        menu, mentions = menu_of(match.option), self._read_mentions(match, has_named_models)
        plan = Plan(match, mentions, mentions.size or 0, count_copies(self.block, match) or 1)
        if self.origin.is_ours:  # Ours list every model, and count units as "2 × ".
            has_copies = "×" in self.block.line.text_between(match.start, match.start + 1)
            return (
                replace(plan, copies=min(plan.copies * (match.count or 1), MAX_COPIES))
                if has_copies
                else plan
            )
        if not match.count or match.count == 1 or mentions.size == 0:
            return plan
        if (
            mentions.size
            or not menu.has_size
            or (match.count < mentions.count_models() > 0 and match.count <= _FEW)
        ):
            is_size = match.count == mentions.count_models() or match.count > MAX_COPIES
            return plan if is_size else replace(plan, copies=match.count)
        is_crew = not (self.price or mentions.count_models() or menu.is_named_for_models)
        if is_crew and match.count <= _FEW:  # "2x Sniper Team" is not one team of two men.
            return replace(plan, copies=match.count)
        return replace(plan, size=match.count)

    def build(self, draft: Draft, defaults: Defaults) -> BuiltUnit:
        return build_unit(self.force, draft, defaults, choose=not self.origin.is_ours)

    def _judge(self, plan: Plan, draft: Draft) -> Trial:
        """Build a draft in place of the last one, and return what the engine finds."""
        if self._last:
            self._last[1].remove()
            self.state.trials_left -= 1
        defaults = plan.defaults or _choose_defaults(draft, self.origin)
        built = self.build(draft, defaults)
        price = built.price
        is_mispriced = self.price is not None and self.price not in (
            price,
            price * plan.copies,
            price - self.extras,
        )
        size = sum(node.number for node in built.node.walk() if node.option.type == "model")
        added = sum(node.id not in built.stated for node in built.node.walk())
        is_mispriced = is_mispriced and not (plan.mentions.unknown or plan.is_price_size)
        violations, is_ours = built.find_violations(), self.origin.is_ours
        trial = Trial(plan, draft, violations, price, is_mispriced, size, defaults, added, is_ours)
        self._last = trial, built
        return trial

    def _try_plans(self, best: Trial, plans: Iterator[Plan]) -> Trial:
        """Return the best trial, and of equals the first."""
        for plan in plans:
            if best.is_perfect or self.state.trials_left <= 0:
                break
            best = min(best, self._judge(plan, plan.draft()), key=lambda trial: trial.score)
        return best

    def _try_defaults(self, best: Trial) -> Trial:
        """Try without the optional defaults, which a player may have swapped out, or with them."""
        if self.origin is Origin.OUR_FULL_TEXT or not (best.added or best.is_mispriced):
            return best
        other = Defaults.REQUIRED if best.defaults is Defaults.USUAL else Defaults.USUAL
        return self._try_plans(best, iter([replace(best.plan, defaults=other)]))

    def _try_alternatives(self, best: Trial) -> Trial:
        """Place one mention after another in some other way, and keep each change that helps."""
        seen, move, drafts = {best.draft.root.shape}, 0, 0
        while move < len(best.draft.ways) <= MAX_REVISED_MOVES:
            for way in range(1, min(best.draft.ways[move], 6)):
                drafts += 1
                if best.is_perfect or drafts > MAX_DRAFTS or self.state.trials_left <= 0:
                    return best
                plan = replace(best.plan, alternatives={**best.plan.alternatives, move: way})
                draft = plan.draft()
                is_strained = not best.faults and draft.cost > best.draft.cost + _MAX_EXTRA_COST
                if draft.root.shape in seen or is_strained or draft.faults > best.draft.faults:
                    self.state.trials_left -= drafts % 4 == 0
                    continue
                seen.add(draft.root.shape)
                best = min(best, self._judge(plan, draft), key=lambda trial: trial.score)
            move += 1
        return best

    def _try_counts(self, best: Trial) -> Trial:
        """Try other meanings of the count: copies, or a size without the named models or unit."""
        plan, named = best.plan, best.plan.mentions.count_models()
        if (
            (best.violations or best.is_mispriced)
            and 1 < plan.size <= _FEW
            and plan.size == plan.match.count
            and not named
        ):
            copied = replace(plan, size=0, copies=plan.size, alternatives={})
            trial = self._judge(copied, copied.draft())
            if trial.score < best.score and self.price in (None, trial.price * plan.size):
                return trial
        plans = (
            [replace(plan, size=plan.size + named, alternatives={})]
            if plan.size > named > 0
            else []
        )
        if best.is_mispriced and plan.size > 1 and plan.match.option.costs:
            # The unit itself is one.
            plans.append(replace(plan, size=plan.size - 1, alternatives={}))
        return self._try_plans(best, iter(plans))

    def _try_options(self, best: Trial) -> Trial:
        """Try the options that a list may leave unsaid: a rating, or one that doubles the unit."""
        plan = best.plan
        if not (best.is_mispriced or (plan.size and best.violations)):
            return best
        keys = [key_of(option.entry.name) for option in _list_implied(best)][:MAX_GUESSED_OPTIONS]
        found = self._try_plans(
            best, (replace(plan, implied=(key,), alternatives={}) for key in keys if key)
        )
        return found if found.faults < best.faults or not found.is_mispriced else best

    def _try_sizes(self, best: Trial) -> Trial:
        """Find the largest size that has the printed price, where the text gives no size."""
        plan, start = best.plan, best
        is_counted = plan.size or any(m.is_model and m.is_counted for m in plan.mentions.known)
        if is_counted or not (best.is_mispriced and menu_of(plan.match.option).has_size):
            return best
        for size in range(start.size + 1, start.size + MAX_GUESSED_SIZES):
            larger = replace(plan, size=size, is_size_implied=True, alternatives={})
            trial = self._judge(larger, larger.draft())
            if trial.faults > start.faults or trial.price > (self.price or 0):
                break
            best = best if trial.is_mispriced else trial
            if self.state.trials_left <= 0:
                break
        return best

    def _try_price_as_size(self, best: Trial) -> Trial:
        """Read the 4 of "Platoon (4)" as its size, where that is far too little to be its price."""
        line, plan, size = self.block.line, best.plan, int(self.price or 0)
        is_counted = plan.size or plan.match.count or plan.mentions.count_models()
        if is_counted or not (line.may_price_be_size and 0 < 2 * size < best.price):
            return best
        menu = menu_of(plan.match.option)
        if key := menu.find_numbered(size):
            plan = replace(plan, implied=(key,))
        elif menu.has_size and size > 1:
            plan = replace(plan, size=size, is_size_implied=True)
        elif size > 1:
            return best
        return self._try_plans(best, iter([replace(plan, alternatives={}, is_price_size=True)]))


def count_copies(block: Block, match: UnitMatch) -> int:
    """Return the 3 of "Squad (80) x3", or else 0."""
    phrases = block.line.phrases[match.stop : match.stop + 1]
    counts = (p.count for p in phrases if p.has_times_sign and not p.key and p.separator == ";")
    return min(next(counts, 0) or 0, MAX_COPIES)


def _choose_defaults(draft: Draft, origin: Origin) -> Defaults:
    if origin is Origin.OUR_FULL_TEXT:
        return Defaults.NONE if draft.mentions else Defaults.REQUIRED
    return Defaults.REQUIRED if _is_full_listing(draft) else Defaults.USUAL


def _is_full_listing(draft: Draft) -> bool:
    """Whether the text names even what the unit cannot be without."""
    return any(
        pick.mentions
        and not pick.children
        and pick.option in menu_of(pick.parent.option).compulsory
        for pick in draft.root.walk()
        if pick.parent
    )


def _list_implied(trial: Trial) -> Iterator[Option]:
    """Yield the members of compulsory groups that the text skips, and what the price turns on."""
    option, root = trial.plan.match.option, trial.draft.root
    steps = (step for cost in option.modified_costs for step in option.steps.by_field[cost])
    asked = {query.child for step in steps for query in walk_queries(step.conditions)}
    for choice in menu_of(option).visible_choices:
        group = choice.groups[-1] if choice.groups else None
        if menu_of(choice).is_model or root.count_taken(group or choice):
            continue
        if not asked.isdisjoint(choice.ids) or (group and menu_of(group).limits.least):
            yield choice
