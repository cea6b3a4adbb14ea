"""Mark up lines that were typed by hand, so that they read as a builder's lines do."""

from dataclasses import replace
from functools import partial
from itertools import takewhile

from rules.engine.pasting.dialects import HEADINGS, NUMBER_WORDS, Label
from rules.engine.pasting.faction_index import FactionIndex, is_name_in_data, is_setup_option
from rules.engine.pasting.guesses import OptionGuesser
from rules.engine.pasting.lines import Line
from rules.engine.pasting.matches import find_exact_matches, find_matches
from rules.engine.pasting.menus import menu_of
from rules.engine.pasting.phrases import split_phrase
from rules.engine.pasting.state import ReadingState
from rules.engine.pasting.terms import TermReader, is_size
from rules.engine.pasting.words import key_of, words_of

MAX_NAME_WORDS = 6  # Of a unit's name that runs on into its options.
_LIKENESS = 0.6


def expand_shorthand(lines: list[Line], index: FactionIndex, state: ReadingState) -> None:
    """Read counts in words, a category before a unit, and a name that runs on into its options."""
    for line in lines:
        if line.phrases and not (line.is_heading or line.label or line.has_chat_words):
            _read_number_words(line, index)
            _label_category(line, index, state)
            _cut_after_name(line, index, state)


def _read_number_words(line: Line, index: FactionIndex) -> None:
    """Read "ten men" as "10 men", unless the word is a part of a name."""
    for phrase in line.phrases:
        word, _space, rest = phrase.text.partition(" ")
        count, key = NUMBER_WORDS.get(word.lower()), key_of(rest)
        if not count or phrase.count or is_name_in_data(index.faction, phrase.key):
            continue
        if is_size(rest) or key in index.units.names or is_name_in_data(index.faction, key):
            phrase.count, phrase.text, phrase.key = count, rest, key


def _label_category(line: Line, index: FactionIndex, state: ReadingState) -> None:
    """Take the first word of "Infantry: Rifle Squad" for a label."""
    first, *rest = line.phrases
    if not rest or rest[0].separator != ":" or first.key in index.forces.names:
        return
    is_category = first.key in index.categories or HEADINGS.fullmatch(first.text)
    if is_category and not find_exact_matches(line, index):
        matches = find_matches(line.cut(1), index, state)
        if any(
            first.key in words_of(match.option.entry.name)
            for match in matches
            if match.likeness < 1
        ):
            return  # In "HQ: 2x Tank" it tells which unit is meant.
        if matches and matches[0].likeness >= _LIKENESS and not is_setup_option(matches[0].option):
            line.label, line.label_text = Label.UNIT, first.text


def _cut_after_name(line: Line, index: FactionIndex, state: ReadingState) -> None:
    """Cut "Rifle Squad veteran 8 men LMG" in two, after the longest name that it starts with."""
    first = line.phrases[0]
    if (line.is_price_bracketed or first.has_times_sign) and not line.has_size:
        return  # Builders write so, and guessing at each of their lines is slow.
    *typed, last = first.text.split(" ")
    known = list(takewhile(partial(_may_be_in_name, index=index), typed[:MAX_NAME_WORDS]))
    if line.label or not known or key_of(last) in index.force_words:
        return
    if is_name_in_data(index.faction, first.key) or find_exact_matches(line, index):
        return
    if find_matches(line, index, state):
        return
    for count in range(len(known), 0, -1):
        parts = split_phrase(line.body, first, count)
        if len(parts) == 2 and _is_unit_with_options(replace(line, phrases=parts), index, state):
            line.phrases[:1], line.is_run_on = parts, True
            return


def _may_be_in_name(typed: str, index: FactionIndex) -> bool:
    """Whether a word is in some unit's name, or has a figure, as "T34" has."""
    return all(word in index.unit_words or not word.isalpha() for word in words_of(typed))


def _is_unit_with_options(line: Line, index: FactionIndex, state: ReadingState) -> bool:
    """Whether the first of two phrases is a unit, and the second has its size or only options."""
    for match in find_matches(line.cut(0, 1), index, state):
        if match.likeness < _LIKENESS or match.spare or is_setup_option(match.option):
            continue
        terms = TermReader(OptionGuesser(menu_of(match.option), state))
        if line.has_size or all(term.item.name or term.is_size for term in terms.read(line, 1)):
            return True
    return False
