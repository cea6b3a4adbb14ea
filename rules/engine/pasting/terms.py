"""Match the phrases of one line to the names in a unit's menu."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from rules.engine.pasting.dialects import (
    BOILERPLATE,
    COMMENT_WORDS,
    LEADER_WORDS,
    SIZE_WORDS,
    WRITE_IN_MARK,
)
from rules.engine.pasting.faction_index import is_name_in_data
from rules.engine.pasting.guesses import OptionGuesser, has_models
from rules.engine.pasting.lines import Line
from rules.engine.pasting.menus import menu_of
from rules.engine.pasting.results import Decision, Item, Role, Status
from rules.engine.pasting.spans import Span, find_run_end, find_span, name_between
from rules.engine.pasting.spellings import Rank
from rules.engine.pasting.words import key_of, words_of

MAX_RUN_WORDS = 20  # Of options that are typed with nothing between them.
_MAX_OPTION_WORDS = 4
_COUNT = re.compile(r"[xX×]?([1-9]\d?)[xX×]?")


@dataclass(slots=True)
class Term:
    """A run of a line's phrases, and what it names. With no `key`, it names no option."""

    start: int
    stop: int
    item: Item
    key: str = ""
    count: int | None = None
    is_model: bool = False
    is_share: bool = False  # The "3" of "3 with rifles".
    is_size: bool = False
    is_leader: bool = False  # "NCO", in a unit whose models are all alike.
    nickname: str = ""
    write_in: Decision | None = None

    @property
    def is_unknown(self) -> bool:
        return self.item.status is Status.UNREAD or self.write_in is not None

    def ignore(self, reason: Role) -> None:
        self.item.role, self.item.status = reason, Status.IGNORED


class TermReader:
    """Reads lines against the menu of one unit or set-up choice, which is the guesser's."""

    def __init__(self, guesser: OptionGuesser) -> None:
        self.guesser, self.menu, self.state = guesser, guesser.menu, guesser.state
        self.role = Role.SETUP if guesser.is_setup else Role.OPTION
        self.has_named_models = False  # Take every unknown name for a model's own.
        self.names = guesser.names

    def read(self, line: Line, start: int, *, is_holder: bool = False) -> list[Term]:
        """Return the terms from phrase `start` on. `is_holder`: the next line is deeper."""
        terms: list[Term] = []
        at = start
        while at < len(line.phrases):
            if terms and line.phrases[at].separator == "“":
                stop = _find_closing_quote(line, at)
                terms[-1].nickname, at = line.text_between(at, stop), stop
            else:
                terms += self._read_decided(line, at, is_holder and at == 0)
                at = terms[-1].stop
        for term, following in pairwise(terms):
            if following.key in (each.key for each in term.item.candidates) and term.key:
                # "Wizard [Level 3 Wizard]": the second name says which the first meant.
                term.key, term.item.candidates = "", ()
                term.ignore(Role.HEADING)
        if terms and not start:
            terms[0].item.price = line.price
        for term in terms if start else ():
            is_plain = term.item.status is Status.READ and not (term.key or term.write_in)
            if is_plain and _is_repeated_unit(line, start, term):
                term.item.name, term.item.status = "", Status.UNREAD
        return terms

    def read_words(self, line: Line, words: tuple[str, ...]) -> list[Term]:
        """Read words that were typed inside the unit's name, as in "Veteran Rifle Squad"."""
        keys = self.guesser.find_keys(words)
        texts = [self.names[key] for key in keys] or [" ".join(words)]
        terms = []
        for at, text in enumerate(texts):
            item = Item(f"{line.key_at()}.{at}", line.number, text, self.role)
            terms.append(
                self._assign_name(Term(0, 1, item), keys[at]) if keys else Term(0, 1, item)
            )
        return terms

    def _read_decided(self, line: Line, at: int, is_holder: bool) -> list[Term]:
        """Read the terms at a phrase, and apply the player's decision or a write-in mark."""
        terms = list(self._read_term(line, at, is_holder))
        term, decision = terms[0], self.state.decisions.get(line.key_at(at))
        stop = terms[-1].stop
        if line.phrases[stop : stop + 1] and line.phrases[stop].key == WRITE_IN_MARK:
            decision, stop = decision or Decision("write_in"), stop + 1
            stop_of_name = stop - 1
        else:
            stop_of_name = stop
        if decision is None:
            return terms
        plain = self._make_term(line, at, stop_of_name)
        plain.stop, plain.count = stop, line.phrases[at].count
        if decision.action == "choose" and decision.candidate in self.names:
            plain.item.candidates = term.item.candidates
            return [self._assign_name(plain, decision.candidate)]
        if decision.action == "ignore":
            plain.ignore(Role.DISMISSED)
        elif decision.action == "write_in":
            plain.write_in, plain.item.name = decision, name_between(line, at, stop_of_name)
        else:
            return terms
        return [plain]

    def _make_term(self, line: Line, start: int, stop: int) -> Term:
        item = Item(line.key_at(start), line.number, line.text_between(start, stop), self.role)
        return Term(start, stop, item, count=line.phrases[start].count)

    def _read_term(self, line: Line, at: int, is_holder: bool) -> Iterator[Term]:
        phrases, phrase = line.phrases, line.phrases[at]
        following = phrases[at + 1] if at + 1 < len(phrases) else None
        span, end = find_span(line, at, self.names), find_run_end(line, at)
        term = self._make_term(line, at, at + 1)
        is_number = not (phrase.key or (phrase.has_times_sign and span))
        if is_number and following and following.follows_with:
            term.is_share = term.is_model = True
            yield term
        elif span and (span.stop >= end or self._is_term(line, span.stop)):
            yield self._read_span(line, span)
        elif following and following.separator == ":" and phrase.key in self.menu.group_names:
            term.ignore(Role.HEADING)
            yield term
        elif phrase.count and is_size(phrase.text):
            yield self._read_size(term)
        elif self._is_plain_leader(line, at, end):
            term.is_leader = True
            yield term
        elif not phrase.key or BOILERPLATE.fullmatch(line.text_between(at, at + 1)):
            term.ignore(Role.REMARK)
            yield term
        elif guessed := self._read_loosely(line, at, end):
            yield guessed
        elif span:
            yield self._read_span(line, span)
        elif end > at + 1 and (guessed := self._read_loosely(line, at, at + 1)):
            yield guessed
        elif len(parts := self._split_run(term, phrase.text)) > 1:
            yield from parts
        elif stop := self._find_comment_end(line, at):
            term = self._make_term(line, at, stop)
            term.ignore(Role.REMARK)
            yield term
        else:
            yield self._read_unknown(line, at, end, is_holder)

    def _is_plain_leader(self, line: Line, at: int, end: int) -> bool:
        """Whether a phrase is a leader who has neither an entry nor this option of his own."""
        models = [menu_of(path[-1]) for path in self.menu.model_paths]
        if line.phrases[at].key not in LEADER_WORDS or not self.menu.has_size:
            return False
        has_option = end > at + 1 and self.guesser.guess(name_between(line, at, end))
        return not (has_option or any(model.is_leader for model in models))

    def _find_comment_end(self, line: Line, at: int) -> int:
        """Return where a comment in brackets ends, or 0 if this phrase does not start one."""
        phrase, end = line.phrases[at], find_run_end(line, at)
        if not phrase.nesting or is_name_in_data(self.menu.option.faction, phrase.key):
            return 0
        is_comment = not COMMENT_WORDS.isdisjoint(words_of(line.text_between(at, end)))
        # Builders follow a set-up choice with the name of its rule.
        return end if is_comment or self.role is Role.SETUP else 0

    def _split_run(self, whole: Term, typed: str) -> list[Term]:
        """Return the terms in "veteran 8 men 2 SMGs LMG", or none if a word is left over."""
        words, count = typed.split(), whole.count
        if len(words) > MAX_RUN_WORDS or is_name_in_data(self.menu.option.faction, key_of(typed)):
            return []
        terms: list[Term] = []
        while words:
            if terms and (number := _COUNT.fullmatch(words[0])):
                count, words = int(number[1]), words[1:]
            length, key = self._find_first_name(words, is_counted=count is not None)
            # In "Dark Cultist" the first word describes the models, and chooses nothing.
            if not length or (key and not count and has_models(self.menu.find_paths(key))):
                return []
            text = " ".join([str(count)] * bool(count) + words[:length])
            item_key = f"{whole.item.key}.{len(terms)}" if terms else whole.item.key
            item = Item(item_key, whole.item.line, text, self.role)
            term = Term(whole.start, whole.stop, item, count=count)
            terms.append(self._assign_name(term, key) if key else self._read_size(term))
            count, words = None, words[length:]
        return terms

    def _find_first_name(self, words: list[str], *, is_counted: bool) -> tuple[int, str]:
        """Return how many of the first words are an option, and its key. A size has no key."""
        for length in range(min(len(words), _MAX_OPTION_WORDS), 0, -1):
            typed = " ".join(words[:length])
            if is_counted and is_size(typed):
                return length, ""
            if key := self.guesser.find_sure_key(typed):
                return length, key
        return 0, ""

    def _is_term(self, line: Line, at: int) -> bool:
        return not line.phrases[at].key or find_span(line, at, self.names) is not None

    def _read_span(self, line: Line, span: Span) -> Term:
        term = self._make_term(line, span.start, span.stop)
        term.count = span.count
        return self._assign_name(term, span.key)

    def _assign_name(self, term: Term, key: str) -> Term:
        """Make a term stand for a name in the menu."""
        term.item.name, paths = self.names[key], self.menu.find_paths(key)
        ranks = [(menu_of(p[-1]).spellings[key].rank, not menu_of(p[-1]).is_model) for p in paths]
        if ranks and (min(ranks)[0] <= Rank.SHORT or key not in self.menu.names):
            term.key, term.is_model = key, not min(ranks)[1] and min(ranks)[0] <= Rank.SHORT
        elif key in self.menu.names and self.menu.model_paths and term.count and not term.start:
            # The unit's own name stands for its models, unless it is one man who may bring others.
            term.is_model = term.count > 1 or self.menu.needs_models
        return term

    def _read_size(self, term: Term) -> Term:
        if key := self.menu.find_numbered(term.count):
            term.count = None
            return self._assign_name(term, key)
        term.is_size = True
        return term

    def _read_loosely(self, line: Line, start: int, stop: int) -> Term | None:
        term, typed = self._make_term(line, start, stop), name_between(line, start, stop)
        if key := self.menu.find_numbered(term.count, set(words_of(typed))):
            term.count = None
            return self._assign_name(term, key)
        is_initial = line.phrases[start].nesting and len(typed) == 1 and typed.isalpha()
        if is_initial and (key := self.menu.find_by_initial(key_of(typed))):  # "Squad (V)"
            return self._assign_name(term, key)
        guesses = self.guesser.guess(typed) or self.guesser.guess_without_filler(typed)
        is_bare = term.count and not line.phrases[start].has_times_sign
        if is_bare and (whole := self.guesser.guess(term.item.text)):
            guesses, term.count = whole, None
        is_reworded = not guesses
        guesses = guesses or self.guesser.guess_reworded(typed)
        if not guesses:
            return None
        self._assign_name(term, guesses[0].key)
        if not term.is_model:
            guesses = [g for g in guesses if not has_models(self.menu.find_paths(g.key))] or guesses
        if (len(guesses) > 1 or is_reworded) and not term.is_model:
            term.item.status = Status.DOUBTFUL
            term.item.candidates = self.guesser.list_candidates(guesses)
        elif len(guesses) > 1:
            term.key = ""  # What they carry tells which models they are.
        return term

    def _read_unknown(self, line: Line, at: int, end: int, is_holder: bool) -> Term:
        stop = next((n for n in range(at + 1, end) if self._is_term(line, n)), end)
        term = self._make_term(line, at, stop)
        is_label = stop < len(line.phrases) and line.phrases[stop].separator == ":"
        if term.count and self._is_about_models(line, at, is_holder or is_label):
            term.is_model = True
        elif is_label and not term.count:
            term.ignore(Role.HEADING)
        else:
            term.item.status = Status.UNREAD
            term.item.candidates = self.guesser.suggest(term.item.text)
        return term

    def _is_about_models(self, line: Line, at: int, is_holder: bool) -> bool:
        """Whether an unknown name is a builder's own for the unit's models."""
        if at or not self.menu.model_paths:
            return False
        options = (self.menu.option, *(path[-1] for path in self.menu.model_paths))
        known = {word for option in options for word in words_of(option.entry.name.split(" w")[0])}
        typed = line.phrases[at].text
        is_alike = self.has_named_models or not known.isdisjoint(words_of(typed))
        is_real = is_name_in_data(self.menu.option.faction, key_of(typed))
        return is_holder or (is_alike and not is_real)


def is_size(typed: str) -> bool:
    """Whether the words after a count make it a unit's size, as "men" does."""
    words = set(words_of(typed)) - {"each", "total"}
    return bool(words) and words <= SIZE_WORDS


def _is_repeated_unit(line: Line, start: int, term: Term) -> bool:
    """Whether a term is a second unit with the name before `start`: "Squad, 8 men; Squad"."""
    phrase = line.phrases[term.start]
    is_listed = any(each.separator == ":" for each in line.phrases[start : term.start])
    is_apart = phrase.separator in (",", ";") and not (phrase.nesting or phrase.count or is_listed)
    return is_apart and phrase.key == line.phrases[start - 1].key


def _find_closing_quote(line: Line, start: int) -> int:
    end = line.body.find("”", line.phrases[start].start)
    stop = start + 1
    while stop < len(line.phrases) and line.phrases[stop].start < end:
        stop += 1
    return stop
