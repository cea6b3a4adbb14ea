"""Find the unit that a line names."""

from dataclasses import dataclass, replace

from rules.engine.model import Option
from rules.engine.pasting.dialects import FILLER_WORDS, Label
from rules.engine.pasting.faction_index import FactionIndex, is_setup_option
from rules.engine.pasting.guesses import MAX_CANDIDATES, OptionGuesser
from rules.engine.pasting.likeness import compare_words
from rules.engine.pasting.lines import Line
from rules.engine.pasting.menus import menu_of
from rules.engine.pasting.results import Candidate
from rules.engine.pasting.spans import find_run_end, find_span, name_between
from rules.engine.pasting.spellings import Rank
from rules.engine.pasting.state import ReadingState
from rules.engine.pasting.words import key_of, words_of

MAX_MATCHES = 8  # Readings of one line that are tried.
MIN_LIKENESS = 0.3
_NEAR_LIKENESS = 0.85
_SURE_LIKENESS = 0.7
_OTHER_NAME_LIKENESS = 0.97  # Of an alias or a short name.
_SIZE_BONUS = 0.1  # "3x Tank" is likelier the platoon that comes in threes.
_MAX_GAP = 0.25  # A name this much less likely than the best is not tried, whatever its price.


@dataclass(frozen=True, slots=True)
class UnitMatch:
    """An option that a line may name, with the phrases from `start` to `stop`."""

    option: Option
    start: int
    stop: int
    count: int | None = None
    likeness: float = 1
    spare: tuple[str, ...] = ()  # Words among those phrases that name its options.
    nickname: str = ""


def find_start(line: Line, index: FactionIndex) -> int:
    """Return where a line's name starts: after "Char1:", unless that is a unit."""
    if line.label is not Label.UNIT or find_span(line, 0, index.units.names):
        return 0
    return next((at for at, phrase in enumerate(line.phrases) if phrase.separator == ":"), 0)


def find_exact_matches(
    line: Line, index: FactionIndex, start: int | None = None
) -> list[UnitMatch]:
    """Return the options whose name the line starts with, spelt as the data has it."""
    start = find_start(line, index) if start is None else start
    span = find_span(line, start, index.units.names)
    if span is None:
        return []
    options = index.units.options[span.key]
    named = [option for option in options if span.key in map(key_of, option.names)]
    own = named or [o for o in options if menu_of(o).spellings[span.key].rank is Rank.OWN]
    likeness = 1 if named else _OTHER_NAME_LIKENESS
    return [UnitMatch(o, start, span.stop, span.count, likeness) for o in own or options][
        :MAX_MATCHES
    ]


def find_matches(line: Line, index: FactionIndex, state: ReadingState) -> list[UnitMatch]:
    """Return the units that a line may name, likeliest first."""
    start = find_start(line, index)
    exact = find_exact_matches(line, index, start)
    if exact and (renamed := _find_renamed(line, index, exact[0].stop, exact[0].option)):
        return renamed
    if exact and exact[0].likeness < 1 and not is_setup_option(exact[0].option):
        exact = _add_namesakes(line, index, state, exact)
    if exact and _is_complete(line, exact[0]):
        return exact
    guessed = _guess_matches(line, index, state, start, exact[0].stop + 1 if exact else start + 1)
    is_sure = bool(guessed) and guessed[0].likeness >= _SURE_LIKENESS
    if exact:
        return guessed if is_sure and not guessed[0].spare else exact
    return _find_renamed(line, index, start + 1, None) or guessed


def _add_namesakes(
    line: Line, index: FactionIndex, state: ReadingState, matches: list[UnitMatch]
) -> list[UnitMatch]:
    """Add the other units that an alias describes. The list's period or price may call for one."""
    first, known = matches[0], {match.option for match in matches}
    guesses = state.guess(index.units, name_between(line, first.start, first.stop))
    options = (o for guess in guesses if not guess.spare for o in index.units.options[guess.key])
    others = (option for option in dict.fromkeys(options) if option not in known)
    return [*matches, *(replace(first, option=o, likeness=_SURE_LIKENESS) for o in others)][
        :MAX_MATCHES
    ]


def is_near_unit(line: Line, index: FactionIndex, state: ReadingState) -> bool:
    """Whether a line names a unit, with no more than a slip or one of its options."""
    matches = find_matches(line, index, state)
    return bool(matches) and (
        matches[0].likeness > _NEAR_LIKENESS or _is_qualified(line, matches[0])
    )


def _is_qualified(line: Line, match: UnitMatch) -> bool:
    """Whether a unit's whole name is typed beside options, as in "Veteran Platoon Commander"."""
    words = words_of(name_between(line, match.start, match.stop))
    name = "".join(word for word in words if word not in match.spare)
    return bool(match.spare) and name in menu_of(match.option).names


def find_chosen_match(line: Line, index: FactionIndex, state: ReadingState) -> UnitMatch | None:
    """Return the unit that the player has chosen for a line, if there is one."""
    start = find_start(line, index)
    decision = state.decisions.get(line.key_at(start))
    option = (
        index.root.find(decision.candidate) if decision and decision.action == "choose" else None
    )
    if option is None:
        return None
    plain = UnitMatch(option, start, find_run_end(line, start), line.phrases[start].count)
    found = (match for match in find_matches(line, index, state) if match.option is option)
    return replace(next(found, plain), likeness=1)


def find_version(line: Line, match: UnitMatch) -> tuple[str, ...]:
    """Return the words by which a unit is called, if they are the name of one of its options.

    One entry may stand for several vehicles, with an option for each.
    """
    if match.likeness == 1 or match.nickname or match.stop <= match.start:
        return ()
    typed = words_of(name_between(line, match.start, match.stop))
    words = tuple(word for word in typed if word not in match.spare)
    key, menu = "".join(words), menu_of(match.option)
    named = (menu_of(path[-1]) for path in menu.find_paths(key))
    is_version = any(not each.is_model and each.spellings[key].rank is Rank.OWN for each in named)
    return words if is_version else ()


def take_bracketed_count(line: Line, match: UnitMatch) -> UnitMatch:
    """Return a match with the 10 of "Squad (10) - 100 pts" as its count."""
    following = line.phrases[match.stop] if match.stop < len(line.phrases) else None
    if match.count or not following or following.key:
        return match
    is_alone = line.body[following.start - 1 : following.end + 1] == f"({following.count})"
    return replace(match, stop=match.stop + 1, count=following.count) if is_alone else match


def _is_complete(line: Line, match: UnitMatch) -> bool:
    """Whether what follows a name cannot be more of it."""
    if match.stop == len(line.phrases):
        return True
    following = line.phrases[match.stop]
    is_known = find_span(line, match.stop, menu_of(match.option).vocabulary.names)
    return bool(is_known or following.separator in (":", ";"))


def _find_renamed(
    line: Line, index: FactionIndex, first: int, named: Option | None
) -> list[UnitMatch]:
    """Return the unit in "Nickname (Unit)" or "Nickname – Unit"."""
    for at in range(first, min(first + 4, len(line.phrases))):
        separator = line.phrases[at].separator
        if separator in (":", ";") or (named and at > first):
            break
        if separator not in ("(", "[", "-", "–", "—"):
            continue
        matches = [m for m in find_exact_matches(line, index, at) if not is_setup_option(m.option)]
        if named and find_span(line, at, menu_of(named).vocabulary.names):
            break
        if matches and not _is_joined(line, matches[0].stop):
            start = find_start(line, index)
            nickname, count = name_between(line, start, at), line.phrases[start].count
            return [
                replace(m, start=start, nickname=nickname, count=m.count or count) for m in matches
            ]
    return []


def _is_joined(line: Line, at: int) -> bool:
    """Whether a phrase is joined to the one before it, by a word or in the same bracket."""
    if at == len(line.phrases):
        return False
    before, phrase = line.phrases[at - 1 : at + 1]
    is_listed = line.body[before.end : phrase.start].strip() == ","
    return phrase.continues or (phrase.nesting > 0 and is_listed)


def _guess_matches(
    line: Line, index: FactionIndex, state: ReadingState, start: int, least: int
) -> list[UnitMatch]:
    found: dict[Option, UnitMatch] = {}
    first = line.phrases[start]
    for stop in range(least, min(least + 2, len(line.phrases)) + 1):
        if stop > start + 1 and line.phrases[stop - 1].separator in (":", ";"):
            break
        is_one_run = stop == start + 1 or not line.phrases[stop - 1].separator  # "Vet Pak 40"
        readings = [(name_between(line, start, stop), first.count)]
        if first.count and not first.has_times_sign:  # "6 pdr"
            readings.append((line.text_between(start, stop), None))
        for typed, count in readings:
            for guess in state.guess(index.units, typed)[: 3 * MAX_MATCHES]:
                spare = tuple(word for word in guess.spare if not _is_filler(word, index))
                if guess.likeness < MIN_LIKENESS or (guess.spare and not is_one_run):
                    continue
                # Accounting for more of the line is better evidence than a closer name.
                plain = min(0.99, guess.likeness + 0.15 * (stop - least))
                for option in index.units.options[guess.key]:
                    if count and menu_of(option).find_numbered(count):
                        likeness = min(0.99, plain + _SIZE_BONUS)
                    else:
                        likeness = plain
                    match = UnitMatch(option, start, stop, count, likeness, spare)
                    is_better = option not in found or likeness > found[option].likeness
                    if is_better and _can_read_spare_words(match, state):
                        found[option] = match
    matches = sorted(found.values(), key=lambda match: -match.likeness)
    return [match for match in matches if match.likeness > matches[0].likeness - _MAX_GAP][
        :MAX_MATCHES
    ]


def _is_filler(word: str, index: FactionIndex) -> bool:
    faction = words_of(index.faction.name)
    is_initials = word == "".join(each[0] for each in faction)
    is_common = word in FILLER_WORDS or word in index.force_words
    return is_common or is_initials or any(compare_words(word, w) for w in faction)


def _can_read_spare_words(match: UnitMatch, state: ReadingState) -> bool:
    if is_setup_option(match.option):
        return False
    if not match.spare:
        return True
    return bool(OptionGuesser(menu_of(match.option), state).find_keys(match.spare))


def suggest_units(line: Line, index: FactionIndex, state: ReadingState) -> tuple[Candidate, ...]:
    """Return the units that an unread line is most like."""
    if not (state.can_guess and line.phrases):
        return ()
    typed = line.phrases[find_start(line, index)].text
    keys = [guess.key for guess in state.guess(index.units, typed)] + index.units.suggest(typed)
    keys = keys or [g.key for word in words_of(typed)[:3] for g in state.guess(index.units, word)]
    return list_candidates([option for key in keys for option in index.units.options[key]])


def list_candidates(options: list[Option]) -> tuple[Candidate, ...]:
    named = {option.entry.name: option.key for option in reversed(options)}
    names = dict.fromkeys(option.entry.name for option in options)
    return tuple(Candidate(named[name], name) for name in names)[:MAX_CANDIDATES]
