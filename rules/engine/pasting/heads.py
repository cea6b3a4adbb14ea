"""Find the unit that a line names."""

from dataclasses import dataclass, replace

from rules.engine.model import Option
from rules.engine.pasting.dialects import FILLER_WORDS, Label
from rules.engine.pasting.ledger import Ledger
from rules.engine.pasting.likeness import compare_words
from rules.engine.pasting.lines import Line
from rules.engine.pasting.menus import menu_of
from rules.engine.pasting.results import Candidate, Role
from rules.engine.pasting.rolls import Rolls, is_setup_option
from rules.engine.pasting.spans import find_run_end, find_span, name_between
from rules.engine.pasting.spellings import Rank
from rules.engine.pasting.terms import MAX_CANDIDATES, TermReader
from rules.engine.pasting.words import key_of, words_of

MAX_HEADS = 8  # Readings of one line that are tried.
MIN_LIKENESS = 0.3
_NEAR_LIKENESS = 0.85
_SURE_LIKENESS = 0.7
_OTHER_NAME_LIKENESS = 0.97  # Of an alias or a short name.
_SIZE_BONUS = 0.1  # "3x Tank" is likelier the platoon that comes in threes.
_MAX_GAP = 0.25  # A name this much less likely than the best is not tried, whatever its price.


@dataclass(frozen=True, slots=True)
class Head:
    """An option that a line may name, with the phrases from `start` to `stop`."""

    option: Option
    start: int
    stop: int
    count: int | None = None
    likeness: float = 1
    spare: tuple[str, ...] = ()  # Words among those phrases that name its options.
    nickname: str = ""


def find_start(line: Line, rolls: Rolls) -> int:
    """Return where a line's name starts: after "Char1:", unless that is a unit."""
    if line.label is not Label.UNIT or find_span(line, 0, rolls.units.names):
        return 0
    return next((at for at, phrase in enumerate(line.phrases) if phrase.separator == ":"), 0)


def find_exact_heads(line: Line, rolls: Rolls, start: int | None = None) -> list[Head]:
    """Return the options whose name the line starts with, spelt as the data has it."""
    start = find_start(line, rolls) if start is None else start
    span = find_span(line, start, rolls.units.names)
    if span is None:
        return []
    options = rolls.units.options[span.key]
    named = [option for option in options if span.key in map(key_of, option.names)]
    own = named or [o for o in options if menu_of(o).spellings[span.key].rank is Rank.OWN]
    likeness = 1 if named else _OTHER_NAME_LIKENESS
    return [Head(o, start, span.stop, span.count, likeness) for o in own or options][:MAX_HEADS]


def find_heads(line: Line, rolls: Rolls, ledger: Ledger) -> list[Head]:
    """Return the units that a line may name, likeliest first."""
    start = find_start(line, rolls)
    exact = find_exact_heads(line, rolls, start)
    if exact and (renamed := _find_renamed(line, rolls, exact[0].stop, exact[0].option)):
        return renamed
    if exact and exact[0].likeness < 1 and not is_setup_option(exact[0].option):
        exact = _add_namesakes(line, rolls, ledger, exact)
    if exact and _is_complete(line, exact[0]):
        return exact
    guessed = _guess_heads(line, rolls, ledger, start, exact[0].stop + 1 if exact else start + 1)
    is_sure = bool(guessed) and guessed[0].likeness >= _SURE_LIKENESS
    if exact:
        return guessed if is_sure and not guessed[0].spare else exact
    return _find_renamed(line, rolls, start + 1, None) or guessed


def _add_namesakes(line: Line, rolls: Rolls, ledger: Ledger, heads: list[Head]) -> list[Head]:
    """Add the other units that an alias describes. The list's period or price may call for one."""
    first, known = heads[0], {head.option for head in heads}
    guesses = ledger.guess(rolls.units, name_between(line, first.start, first.stop))
    options = (o for guess in guesses if not guess.spare for o in rolls.units.options[guess.key])
    others = (option for option in dict.fromkeys(options) if option not in known)
    return [*heads, *(replace(first, option=o, likeness=_SURE_LIKENESS) for o in others)][
        :MAX_HEADS
    ]


def is_near_unit(line: Line, rolls: Rolls, ledger: Ledger) -> bool:
    """Whether a line names a unit, with no more than a slip or one of its options."""
    heads = find_heads(line, rolls, ledger)
    return bool(heads) and (heads[0].likeness > _NEAR_LIKENESS or _is_qualified(line, heads[0]))


def _is_qualified(line: Line, head: Head) -> bool:
    """Whether a unit's whole name is typed beside options, as in "Veteran Platoon Commander"."""
    words = words_of(name_between(line, head.start, head.stop))
    name = "".join(word for word in words if word not in head.spare)
    return bool(head.spare) and name in menu_of(head.option).names


def choose_head(line: Line, rolls: Rolls, ledger: Ledger) -> Head | None:
    """Return the unit that the player has chosen for a line, if there is one."""
    start = find_start(line, rolls)
    decision = ledger.decisions.get(line.key_at(start))
    option = (
        rolls.root.find(decision.candidate) if decision and decision.action == "choose" else None
    )
    if option is None:
        return None
    plain = Head(option, start, find_run_end(line, start), line.phrases[start].count)
    found = (head for head in find_heads(line, rolls, ledger) if head.option is option)
    return replace(next(found, plain), likeness=1)


def find_version(line: Line, head: Head) -> tuple[str, ...]:
    """Return the words by which a unit is called, if they are the name of one of its options.

    One entry may stand for several vehicles, with an option for each.
    """
    if head.likeness == 1 or head.nickname or head.stop <= head.start:
        return ()
    typed = words_of(name_between(line, head.start, head.stop))
    words = tuple(word for word in typed if word not in head.spare)
    key, menu = "".join(words), menu_of(head.option)
    named = (menu_of(path[-1]) for path in menu.find_paths(key))
    is_version = any(not each.is_model and each.spellings[key].rank is Rank.OWN for each in named)
    return words if is_version else ()


def take_bracketed_count(line: Line, head: Head) -> Head:
    """Return a head with the 10 of "Squad (10) - 100 pts" as its count."""
    following = line.phrases[head.stop] if head.stop < len(line.phrases) else None
    if head.count or not following or following.key:
        return head
    is_alone = line.body[following.start - 1 : following.end + 1] == f"({following.count})"
    return replace(head, stop=head.stop + 1, count=following.count) if is_alone else head


def _is_complete(line: Line, head: Head) -> bool:
    """Whether what follows a name cannot be more of it."""
    if head.stop == len(line.phrases):
        return True
    following = line.phrases[head.stop]
    is_known = find_span(line, head.stop, menu_of(head.option).vocabulary.names)
    return bool(is_known or following.separator in (":", ";"))


def _find_renamed(line: Line, rolls: Rolls, first: int, named: Option | None) -> list[Head]:
    """Return the unit in "Nickname (Unit)" or "Nickname – Unit"."""
    for at in range(first, min(first + 4, len(line.phrases))):
        separator = line.phrases[at].separator
        if separator in (":", ";") or (named and at > first):
            break
        if separator not in ("(", "[", "-", "–", "—"):
            continue
        heads = [h for h in find_exact_heads(line, rolls, at) if not is_setup_option(h.option)]
        if named and find_span(line, at, menu_of(named).vocabulary.names):
            break
        if heads and not _goes_on(line, heads[0].stop):
            start = find_start(line, rolls)
            nickname, count = name_between(line, start, at), line.phrases[start].count
            return [
                replace(h, start=start, nickname=nickname, count=h.count or count) for h in heads
            ]
    return []


def _goes_on(line: Line, at: int) -> bool:
    """Whether a phrase is joined to the one before it, by a word or in the same bracket."""
    if at == len(line.phrases):
        return False
    before, phrase = line.phrases[at - 1 : at + 1]
    is_listed = line.body[before.end : phrase.start].strip() == ","
    return phrase.continues or (phrase.nesting > 0 and is_listed)


def _guess_heads(line: Line, rolls: Rolls, ledger: Ledger, start: int, least: int) -> list[Head]:
    found: dict[Option, Head] = {}
    first = line.phrases[start]
    for stop in range(least, min(least + 2, len(line.phrases)) + 1):
        if stop > start + 1 and line.phrases[stop - 1].separator in (":", ";"):
            break
        is_one_run = stop == start + 1 or not line.phrases[stop - 1].separator  # "Vet Pak 40"
        readings = [(name_between(line, start, stop), first.count)]
        if first.count and not first.has_times_sign:  # "6 pdr"
            readings.append((line.text_between(start, stop), None))
        for typed, count in readings:
            for guess in ledger.guess(rolls.units, typed)[: 3 * MAX_HEADS]:
                spare = tuple(word for word in guess.spare if not _is_filler(word, rolls))
                if guess.likeness < MIN_LIKENESS or (guess.spare and not is_one_run):
                    continue
                # Accounting for more of the line is better evidence than a closer name.
                plain = min(0.99, guess.likeness + 0.15 * (stop - least))
                for option in rolls.units.options[guess.key]:
                    if count and menu_of(option).find_numbered(count):
                        likeness = min(0.99, plain + _SIZE_BONUS)
                    else:
                        likeness = plain
                    head = Head(option, start, stop, count, likeness, spare)
                    is_better = option not in found or likeness > found[option].likeness
                    if is_better and _can_read(head, ledger):
                        found[option] = head
    heads = sorted(found.values(), key=lambda head: -head.likeness)
    return [head for head in heads if head.likeness > heads[0].likeness - _MAX_GAP][:MAX_HEADS]


def _is_filler(word: str, rolls: Rolls) -> bool:
    faction = words_of(rolls.faction.name)
    is_initials = word == "".join(each[0] for each in faction)
    is_common = word in FILLER_WORDS or word in rolls.force_words
    return is_common or is_initials or any(compare_words(word, w) for w in faction)


def _can_read(head: Head, ledger: Ledger) -> bool:
    if is_setup_option(head.option):
        return False
    if not head.spare:
        return True
    reader = TermReader(menu_of(head.option), ledger, Role.OPTION, lambda path: True)
    return bool(reader.find_keys(head.spare))


def suggest_units(line: Line, rolls: Rolls, ledger: Ledger) -> tuple[Candidate, ...]:
    """Return the units that an unread line is most like."""
    if not (ledger.can_guess and line.phrases):
        return ()
    typed = line.phrases[find_start(line, rolls)].text
    keys = [guess.key for guess in ledger.guess(rolls.units, typed)] + rolls.units.suggest(typed)
    keys = keys or [g.key for word in words_of(typed)[:3] for g in ledger.guess(rolls.units, word)]
    return list_candidates([option for key in keys for option in rolls.units.options[key]])


def list_candidates(options: list[Option]) -> tuple[Candidate, ...]:
    named = {option.entry.name: option.key for option in reversed(options)}
    names = dict.fromkeys(option.entry.name for option in options)
    return tuple(Candidate(named[name], name) for name in names)[:MAX_CANDIDATES]
