"""Turn the lines under a unit into mentions: a name in the unit's menu, a count, and its holder."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from rules.engine.pasting.lines import Line
from rules.engine.pasting.menus import MAX_PATH_LENGTH, Menu, Path, menu_of
from rules.engine.pasting.results import Item, Status
from rules.engine.pasting.terms import Term, TermReader


@dataclass(slots=True, eq=False)
class Mention:
    """Something that the text says the unit has. A mention of models with no `key` means any."""

    key: str
    count: int  # Over all the copies of what it is `within`.
    item: Item | None = None
    within: Mention | None = None
    is_model: bool = False
    is_counted: bool = True  # Without a count, one will do, and each holder takes one if it can.
    each: int = 0  # How many one holder has, if the text tells.
    nickname: str = ""
    inside: list[Mention] = field(default_factory=list)

    @property
    def holders(self) -> tuple[Mention, ...]:
        """What it is within, innermost first."""
        return (self.within, *self.within.holders) if self.within else ()

    @property
    def models(self) -> Mention | None:
        """The mention of the models that carry it."""
        return next((holder for holder in self.holders if holder.is_model), None)

    def find_paths(self, menu: Menu) -> list[Path]:
        paths = menu.find_paths(self.key) if self.key else []
        if self.is_model:
            return [path for path in paths if menu_of(path[-1]).is_model] or menu.model_paths
        return paths


@dataclass(slots=True)
class Mentions:
    """All that the text says about one unit."""

    known: list[Mention] = field(default_factory=list)
    unknown: list[Term] = field(default_factory=list)  # Unread, or to be written in.
    items: list[Item] = field(default_factory=list)
    size: int | None = None  # "9 men"

    def count_models(self) -> int:
        return sum(each.count for each in self.known if each.is_model and not each.models)

    def with_size(self, size: int) -> list[Mention]:
        """Return copies of the mentions, with as many more models as make up `size`."""
        copies = {old: replace(old, inside=[]) for old in self.known}
        more = Mention("", size - self.count_models(), is_model=True)
        is_counted = any(each.is_model and each.is_counted for each in self.known)
        for old, new in copies.items():
            new.within = copies.get(old.within) if old.within else None
            if more.count > 0 and not (old.within or old.is_model or is_counted):
                new.within = more
                new.count = new.count if new.is_counted else more.count
                new.each = 0 if new.is_counted else 1
            if new.within:
                new.within.inside.append(new)
        return [*copies.values(), *[more] * (more.count > 0)]


class MentionReader:
    """Reads a unit's lines in order, keeping track of which models or options they are under."""

    def __init__(self, terms: TermReader) -> None:
        self.terms = terms
        self.menu = terms.menu
        self.found = Mentions()
        self._open: list[tuple[Line, Mention]] = []  # Earlier lines that a line may be under.
        self._has_depth = False
        self._has_leader = False  # One who is still to be counted, as in "NCO and 9 men".

    def read(self, unit_line: Line, rest: list[Term], details: list[Line]) -> Mentions:
        """Read the terms that follow the unit's name on its own line, then the lines under it."""
        depths = [line.depth for line in details if line.has_bullet]
        self._has_depth = bool(depths) and any(line.depth > depths[0] for line in details)
        self._add_terms(unit_line, rest, None)
        for line, following in zip(details, [*details[1:], None], strict=False):
            is_holder = bool(self._has_depth and following and following.depth > line.depth)
            self._read_line(line, self.terms.read(line, 0, is_holder=is_holder))
        self.found.known = [mention for mention in self.found.known if mention.count]
        return self.found

    def _read_line(self, line: Line, terms: list[Term]) -> None:
        first = next((term for term in terms if term.item.status is not Status.IGNORED), None)
        is_model = first is not None and first.is_model and not first.is_share
        is_share = first is not None and first.is_share
        while self._open and not self._is_under(line, *self._open[-1], is_model, is_share):
            self._open.pop()
        holder = self._open[-1][1] if self._open else None
        added = self._add_terms(line, terms, holder)
        if holder and holder.is_model:
            _drop_repeated(holder, self._open[-1][0], added)
        tops = [mention for mention in added if mention.within is holder or is_share]
        if tops and (is_share or len(tops) == 1):
            self._open.append((line, tops[0]))

    def _is_under(
        self, line: Line, above: Line, holder: Mention, is_model: bool, is_share: bool
    ) -> bool:
        """Whether a line tells more about the mention on an earlier one."""
        if line.label:
            return False
        if is_share:
            return holder.is_model and above.phrases[0].key != ""
        if self._has_depth and above.has_bullet:
            return line.depth > above.depth
        # With no depth to go by, models hold all that follows until the next models.
        is_stated = above.has_bullet and any(
            m.item and m.item.line == above.number for m in holder.inside
        )
        return holder.is_model and not is_model and not is_stated

    def _add_terms(self, line: Line, terms: list[Term], outer: Mention | None) -> list[Mention]:
        added: list[Mention] = []
        holders: list[tuple[int, Mention | None]] = []  # Each holds the terms nested that deep.
        previous: tuple[Term, Mention | None] | None = None
        has_totals = _has_totals(line, terms)
        for term in terms:
            phrase = line.phrases[term.start]
            while holders and (phrase.nesting < holders[-1][0] or phrase.separator == "·"):
                holders.pop()
            if previous and _starts_inner_list(line, previous[0], term):
                holders.append((phrase.nesting, previous[1]))
            holder = next((each for _, each in reversed(holders) if each), outer)
            is_each = any(each for _, each in holders) and (phrase.nesting > 0 or not has_totals)
            mention = self._add_term(term, holder, is_each=is_each)
            added += [mention] if mention else []
            previous = term, mention
        return added

    def _add_term(self, term: Term, holder: Mention | None, *, is_each: bool) -> Mention | None:
        found = self.found
        if term.is_share:
            return self._share_models(term, holder)
        found.items.append(term.item)
        self._has_leader |= term.is_leader and found.size is None
        if self._has_leader and term.count and (term.is_size or term.is_model):
            term.count, self._has_leader = term.count + 1, False
        if term.is_size:
            found.size = term.count
        elif term.is_unknown:
            found.unknown.append(term)
        if not (term.key or term.is_model) or term.is_size:
            return None
        holder = _find_holder(term, holder)
        if holder and holder.is_model and term.is_model:
            is_echo = term.key == holder.key or (
                term.start and term.count is None and holder.is_counted and not is_each
            )
            if is_echo and not self._can_nest(term):
                return None  # A builder has listed the models' profile among their weapons.
            holder = holder if self._can_nest(term) else holder.within
        if holder and len(holder.holders) >= MAX_PATH_LENGTH:
            holder = holder.within
        copies = holder.count if holder else 1
        mention = Mention(term.key, term.count or 1, term.item, holder, term.is_model)
        mention.nickname, mention.is_counted = term.nickname, term.count is not None or is_each
        if is_each or term.count is None:
            mention.each, mention.count = mention.count, mention.count * copies
        elif holder:
            mention.each = -(-mention.count // max(copies, 1))
        self._append(mention)
        return mention

    def _can_nest(self, term: Term) -> bool:
        """Whether the models that a term names can be inside other models."""
        paths = self.menu.find_paths(term.key)
        return any(menu_of(option).is_model for path in paths for option in path[:-1])

    def _share_models(self, term: Term, models: Mention | None) -> Mention | None:
        """Set apart the models that "3 with ..." speaks of."""
        assert term.count is not None
        if models is None or not models.is_model:
            if not self.menu.model_paths:
                return None
            share = Mention("", term.count, is_model=True)
        else:
            share = replace(models, count=term.count, inside=[])
            models.count = max(0, models.count - term.count)
        self._append(share)
        return share

    def _append(self, mention: Mention) -> None:
        self.found.known.append(mention)
        if mention.within:
            mention.within.inside.append(mention)


def _find_holder(term: Term, holder: Mention | None) -> Mention | None:
    """Return what a term is inside. A model named again under its own rule is that model."""
    models = holder.models if holder and not holder.is_model else None
    return models if models and term.is_model and term.key == models.key else holder


def _drop_repeated(models: Mention, line: Line, below: list[Mention]) -> None:
    """Zero the rifle of "Trooper with rifle", if a line under it lists the rifle too."""
    described = {p.key for p in line.phrases if p.follows_with and p.count is None}
    keys = described.intersection(mention.key for mention in below if mention.within is models)
    for mention in models.inside if line.phrases[0].key else ():
        if mention.key in keys and mention.item and mention.item.line == line.number:
            mention.count = 0


def _starts_inner_list(line: Line, before: Term, term: Term) -> bool:
    """Whether a term starts a list of what is inside the term before it."""
    phrase = line.phrases[term.start]
    if phrase.nesting > line.phrases[before.start].nesting or phrase.separator == ":":
        return True
    return before.is_model and phrase.follows_with


def _has_totals(line: Line, terms: list[Term]) -> bool:
    """Whether a line counts over all its models, as "6x Trooper: 6x Rifle, 12x Grenade" does."""
    if len(terms) < 2 or not (models := terms[0].count) or any(t.is_share for t in terms):
        return False
    outermost = (term for term in terms[1:] if not line.phrases[term.start].nesting)
    return all(term.count and term.count % models == 0 for term in outermost)
