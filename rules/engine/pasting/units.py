"""Choose between the readings of one unit: the engine judges each, and its price is evidence."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal
from itertools import accumulate

from rules.engine.evaluation import Finding, Node, is_offered, make_hypothetical
from rules.engine.model import Option, walk_queries
from rules.engine.pasting.blocks import Block
from rules.engine.pasting.drafts import Draft
from rules.engine.pasting.heads import Head, find_version, take_bracketed_count
from rules.engine.pasting.ledger import Ledger
from rules.engine.pasting.mentions import Mention, MentionReader, Mentions
from rules.engine.pasting.menus import Path, menu_of
from rules.engine.pasting.origins import Origin
from rules.engine.pasting.results import Item, Role
from rules.engine.pasting.terms import CLEAR_LEAD, TermReader
from rules.engine.pasting.trials import Built, Defaults, build_unit
from rules.engine.pasting.words import key_of

MAX_DRAFTS = 60  # Of one unit, in search of a reading with no fault.
MAX_TURNED_MOVES = 60  # A draft of more moves is no real unit, and is left as it is.
MAX_GUESSED_SIZES = 40
MAX_GUESSED_OPTIONS = 12
MAX_COPIES = 50  # Of one unit on one line.
_FEW = 4  # "2x Squad" may be two squads, and "5x Squad" is one of five.
_SLIGHTLY_DEARER = 2.0


@dataclass(frozen=True, slots=True)
class Plan:
    """One way to read a unit's lines."""

    head: Head
    mentions: Mentions
    size: int = 0
    copies: int = 1
    turns: dict[int, int] = field(default_factory=dict)
    implied: tuple[str, ...] = ()  # The keys of options that the text does not name.
    is_size_implied: bool = False
    is_price_size: bool = False  # What looked like its price is its size.
    defaults: Defaults | None = None  # Unless it is set, the text's own look decides.

    def draft(self) -> Draft:
        mentions = self.mentions.with_size(self.size) + [Mention(key, 1) for key in self.implied]
        return Draft(menu_of(self.head.option), mentions, self.turns)


@dataclass(frozen=True, slots=True)
class Result:
    plan: Plan
    draft: Draft
    violations: list[Finding]
    price: Decimal
    is_mispriced: bool
    size: int
    defaults: Defaults
    added: int  # How many selections are there by default.
    is_ours: bool  # Then its price is surer evidence than the rules, which the list may break.

    @property
    def name(self) -> str:
        return self.plan.head.option.entry.name

    @property
    def faults(self) -> int:
        return len(self.violations) + self.draft.faults

    @property
    def score(self) -> tuple[int, bool, int, bool]:
        """Lower is better."""
        is_wrong = self.is_ours and self.is_mispriced
        return self.draft.faults, is_wrong, len(self.violations), self.is_mispriced

    @property
    def is_perfect(self) -> bool:
        return not any(self.score)


class UnitFitter:
    """Finds the best reading of one block in one force, and leaves it in the tree."""

    def __init__(self, force: Node, block: Block, ledger: Ledger, origin: Origin) -> None:
        self.force, self.block, self.ledger, self.origin = force, block, ledger, origin
        self.price = None if block.is_setup else block.line.price
        # Some builders leave the prices of a unit's options out of its own.
        self.extras = sum(line.price or 0 for line in block.details)
        self._last: tuple[Result, Built] | None = None  # What is in the tree.

    def fit(self, heads: list[Head]) -> tuple[Result, Built, list[Option]]:
        """Return the best reading, its unit, and the other options that fit the line as well."""
        results: list[Result] = []
        for head in heads:
            done = next((result for result in results if self._is_final(result)), None)
            lead = done.plan.head.likeness - head.likeness if done else 0
            if done and (head.likeness == 1 or lead > CLEAR_LEAD):
                break
            if not results or self.ledger.trials_left > 0:
                results.append(self._fit_head(head))
        first = min(results, key=_rank)
        namesakes = (r for r in results if _rank(r) == _rank(first) and r.name == first.name)
        best = min(namesakes, key=lambda result: (result.faults, result.added))
        rivals = [
            result.plan.head.option
            for result in results
            if _rank(result) == _rank(best)
            and result.plan.head.likeness >= best.plan.head.likeness - CLEAR_LEAD
            and result.name != best.name
        ]
        if self._last is None or self._last[0] is not best:
            self._judge(best.plan, best.draft)
        assert self._last
        return best, self._last[1], rivals

    def _is_final(self, result: Result) -> bool:
        """Whether a reading leaves no reason to try another option of the same name."""
        plan = result.plan
        is_guessed = (
            plan.implied or plan.is_size_implied or plan.copies > 1 or plan.mentions.unknown
        )
        is_padded = result.added and self.origin is not Origin.ELSEWHERE
        return result.is_perfect and not (is_guessed or is_padded)

    def _fit_head(self, head: Head) -> Result:
        if self.origin is Origin.ELSEWHERE and not self.block.is_setup:
            head = take_bracketed_count(self.block.line, head)
        plan = self._make_plan(head)
        best = self._judge(plan, plan.draft())
        if plan.mentions.unknown and 0 < plan.mentions.count_models() < best.size:
            # The defaults made up the numbers, so the unknown names may be those models'.
            plan = self._make_plan(head, has_named_models=True)
            named = self._judge(plan, plan.draft())
            best = named if named.is_perfect and named.size == best.size else best
        guesses = (self._try_counts, self._try_options, self._try_sizes, self._try_price_as_size)
        is_ours = self.origin is not Origin.ELSEWHERE
        for improve in (self._try_defaults, self._try_turns, *(() if is_ours else guesses)):
            if not best.is_perfect and self.ledger.trials_left > 0:
                best = improve(best)
        return best

    def _read_mentions(self, head: Head, has_named_models: bool) -> Mentions:
        def is_open(path: Path) -> bool:
            nodes = accumulate((head.option, *path), make_hypothetical, initial=self.force)
            return all(map(is_offered, list(nodes)[2:]))

        line, role = self.block.line, Role.SETUP if self.block.is_setup else Role.OPTION
        terms = TermReader(menu_of(head.option), self.ledger, role, is_open)
        terms.has_named_models = has_named_models
        words = (find_version(line, head) if self.origin is Origin.ELSEWHERE else ()) + head.spare
        rest = terms.read_words(line, words) if words else []
        rest += terms.read(line, head.stop + bool(count_copies(self.block, head)))
        found = MentionReader(terms).read(line, rest, self.block.details)
        if self.origin is Origin.ELSEWHERE and (key := terms.menu.find_numbered(head.count)):
            item = Item(f"{line.key_at(head.start)}.9", line.number, str(head.count), role)
            found.known.append(Mention(key, 1, item))
            found.items.append(item)
            found.size = 0
        return found

    def _make_plan(self, head: Head, *, has_named_models: bool = False) -> Plan:
        """Read a count before the unit's name as its size, if it can be that, or else as copies."""
        menu, mentions = menu_of(head.option), self._read_mentions(head, has_named_models)
        plan = Plan(head, mentions, mentions.size or 0, count_copies(self.block, head) or 1)
        if self.origin is not Origin.ELSEWHERE:  # Ours list every model, and count units as "2 × ".
            has_copies = "×" in self.block.line.text_between(head.start, head.start + 1)
            return (
                replace(plan, copies=min(plan.copies * (head.count or 1), MAX_COPIES))
                if has_copies
                else plan
            )
        if not head.count or head.count == 1 or mentions.size == 0:
            return plan
        if (
            mentions.size
            or not menu.has_size
            or (head.count < mentions.count_models() > 0 and head.count <= _FEW)
        ):
            is_size = head.count == mentions.count_models() or head.count > MAX_COPIES
            return plan if is_size else replace(plan, copies=head.count)
        is_crew = not (self.price or mentions.count_models() or menu.is_named_for_models)
        if is_crew and head.count <= _FEW:  # "2x Sniper Team" is not one team of two men.
            return replace(plan, copies=head.count)
        return replace(plan, size=head.count)

    def build(self, draft: Draft, defaults: Defaults) -> Built:
        return build_unit(self.force, draft, defaults, choose=self.origin is Origin.ELSEWHERE)

    def _judge(self, plan: Plan, draft: Draft) -> Result:
        if self._last:
            self._last[1].remove()
            self.ledger.trials_left -= 1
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
        violations, is_ours = built.find_violations(), self.origin is not Origin.ELSEWHERE
        result = Result(
            plan, draft, violations, price, is_mispriced, size, defaults, added, is_ours
        )
        self._last = result, built
        return result

    def _try(self, best: Result, plans: Iterator[Plan]) -> Result:
        """Return the first of the best results."""
        for plan in plans:
            if best.is_perfect or self.ledger.trials_left <= 0:
                break
            best = min(best, self._judge(plan, plan.draft()), key=lambda result: result.score)
        return best

    def _try_defaults(self, best: Result) -> Result:
        """Try without the optional defaults, which a player may have swapped out, or with them."""
        if self.origin is Origin.OUR_FULL_TEXT or not (best.added or best.is_mispriced):
            return best
        other = Defaults.REQUIRED if best.defaults is Defaults.USUAL else Defaults.USUAL
        return self._try(best, iter([replace(best.plan, defaults=other)]))

    def _try_turns(self, best: Result) -> Result:
        """Place one mention after another in some other way, and keep each change that helps."""
        seen, move, drafts = {best.draft.root.shape}, 0, 0
        while move < len(best.draft.ways) <= MAX_TURNED_MOVES:
            for way in range(1, min(best.draft.ways[move], 6)):
                drafts += 1
                if best.is_perfect or drafts > MAX_DRAFTS or self.ledger.trials_left <= 0:
                    return best
                plan = replace(best.plan, turns={**best.plan.turns, move: way})
                draft = plan.draft()
                is_strained = not best.faults and draft.cost > best.draft.cost + _SLIGHTLY_DEARER
                if draft.root.shape in seen or is_strained or draft.faults > best.draft.faults:
                    self.ledger.trials_left -= drafts % 4 == 0
                    continue
                seen.add(draft.root.shape)
                best = min(best, self._judge(plan, draft), key=lambda result: result.score)
            move += 1
        return best

    def _try_counts(self, best: Result) -> Result:
        """Try the count as copies, or as leaving out the named models or the unit itself."""
        plan, named = best.plan, best.plan.mentions.count_models()
        if (
            (best.violations or best.is_mispriced)
            and 1 < plan.size <= _FEW
            and plan.size == plan.head.count
            and not named
        ):
            copied = replace(plan, size=0, copies=plan.size, turns={})
            result = self._judge(copied, copied.draft())
            if result.score < best.score and self.price in (None, result.price * plan.size):
                return result
        plans = [replace(plan, size=plan.size + named, turns={})] if plan.size > named > 0 else []
        if best.is_mispriced and plan.size > 1 and plan.head.option.costs:
            plans.append(replace(plan, size=plan.size - 1, turns={}))  # The unit itself is one.
        return self._try(best, iter(plans))

    def _try_options(self, best: Result) -> Result:
        """Try the options that a list may leave unsaid: a rating, or one that doubles the unit."""
        plan = best.plan
        if not (best.is_mispriced or (plan.size and best.violations)):
            return best
        keys = [key_of(option.entry.name) for option in _list_implied(best)][:MAX_GUESSED_OPTIONS]
        found = self._try(best, (replace(plan, implied=(key,), turns={}) for key in keys if key))
        return found if found.faults < best.faults or not found.is_mispriced else best

    def _try_sizes(self, best: Result) -> Result:
        """Find the largest size that has the printed price, where the text gives no size."""
        plan, start = best.plan, best
        is_counted = plan.size or any(m.is_model and m.is_counted for m in plan.mentions.known)
        if is_counted or not (best.is_mispriced and menu_of(plan.head.option).has_size):
            return best
        for size in range(start.size + 1, start.size + MAX_GUESSED_SIZES):
            larger = replace(plan, size=size, is_size_implied=True, turns={})
            result = self._judge(larger, larger.draft())
            if result.faults > start.faults or result.price > (self.price or 0):
                break
            best = best if result.is_mispriced else result
            if self.ledger.trials_left <= 0:
                break
        return best

    def _try_price_as_size(self, best: Result) -> Result:
        """Read the 4 of "Platoon (4)" as its size, where that is far too little to be its price."""
        line, plan, size = self.block.line, best.plan, int(self.price or 0)
        is_counted = plan.size or plan.head.count or plan.mentions.count_models()
        if is_counted or not (line.may_price_be_size and 0 < 2 * size < best.price):
            return best
        menu = menu_of(plan.head.option)
        if key := menu.find_numbered(size):
            plan = replace(plan, implied=(key,))
        elif menu.has_size and size > 1:
            plan = replace(plan, size=size, is_size_implied=True)
        elif size > 1:
            return best
        return self._try(best, iter([replace(plan, turns={}, is_price_size=True)]))


def count_copies(block: Block, head: Head) -> int:
    """Return the 3 of "Squad (80) x3", or else 0."""
    phrases = block.line.phrases[head.stop : head.stop + 1]
    counts = (p.count for p in phrases if p.has_times_sign and not p.key and p.separator == ";")
    return min(next(counts, 0) or 0, MAX_COPIES)


def _rank(result: Result) -> tuple[int, bool, bool, bool, bool]:
    """Rank the readings of a line as different units. A broken limit tells against none."""
    plan = result.plan
    is_hidden = any(
        f.code == "not_available" and f.place.option is plan.head.option for f in result.violations
    )
    unread = len(plan.mentions.unknown) + result.draft.faults
    return (
        unread,
        result.is_mispriced,
        is_hidden,
        plan.copies > 1,
        bool(plan.implied or plan.is_size_implied),
    )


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


def _list_implied(result: Result) -> Iterator[Option]:
    """Yield the members of compulsory groups that the text skips, and what the price turns on."""
    option, root = result.plan.head.option, result.draft.root
    steps = (step for cost in option.modified_costs for step in option.steps.by_field[cost])
    asked = {query.child for step in steps for query in walk_queries(step.conditions)}
    for choice in menu_of(option).open_choices:
        group = choice.groups[-1] if choice.groups else None
        if menu_of(choice).is_model or root.count_taken(group or choice):
            continue
        if not asked.isdisjoint(choice.ids) or (group and menu_of(group).limits.least):
            yield choice
