"""Mark up lines that were typed by hand, so that they read as a builder's lines do."""

from dataclasses import replace
from functools import partial
from itertools import takewhile

from rules.engine.pasting.dialects import HEADINGS, NUMBER_WORDS, Label
from rules.engine.pasting.heads import find_exact_heads, find_heads
from rules.engine.pasting.ledger import Ledger
from rules.engine.pasting.lines import Line
from rules.engine.pasting.menus import menu_of
from rules.engine.pasting.phrases import split_phrase
from rules.engine.pasting.results import Role
from rules.engine.pasting.rolls import Rolls, is_name_in_data, is_setup_option
from rules.engine.pasting.terms import TermReader, is_size
from rules.engine.pasting.words import key_of, words_of

MAX_NAME_WORDS = 6  # Of a unit's name that runs on into its options.
_LIKENESS = 0.6


def expand_shorthand(lines: list[Line], rolls: Rolls, ledger: Ledger) -> None:
    """Read counts in words, a category before a unit, and a name that runs on into its options."""
    for line in lines:
        if line.phrases and not (line.is_heading or line.label or line.has_chat_words):
            _read_number_words(line, rolls)
            _label_category(line, rolls, ledger)
            _cut_after_name(line, rolls, ledger)


def _read_number_words(line: Line, rolls: Rolls) -> None:
    """Read "ten men" as "10 men", unless the word is a part of a name."""
    for phrase in line.phrases:
        word, _space, rest = phrase.text.partition(" ")
        count, key = NUMBER_WORDS.get(word.lower()), key_of(rest)
        if not count or phrase.count or is_name_in_data(rolls.faction, phrase.key):
            continue
        if is_size(rest) or key in rolls.units.names or is_name_in_data(rolls.faction, key):
            phrase.count, phrase.text, phrase.key = count, rest, key


def _label_category(line: Line, rolls: Rolls, ledger: Ledger) -> None:
    """Take the first word of "Infantry: Rifle Squad" for a label."""
    first, *rest = line.phrases
    if not rest or rest[0].separator != ":" or first.key in rolls.forces.names:
        return
    is_category = first.key in rolls.categories or HEADINGS.fullmatch(first.text)
    if is_category and not find_exact_heads(line, rolls):
        heads = find_heads(line.cut(1), rolls, ledger)
        if any(
            first.key in words_of(head.option.entry.name) for head in heads if head.likeness < 1
        ):
            return  # In "HQ: 2x Tank" it tells which unit is meant.
        if heads and heads[0].likeness >= _LIKENESS and not is_setup_option(heads[0].option):
            line.label, line.label_text = Label.UNIT, first.text


def _cut_after_name(line: Line, rolls: Rolls, ledger: Ledger) -> None:
    """Cut "Rifle Squad veteran 8 men LMG" in two, after the longest name that it starts with."""
    first = line.phrases[0]
    if (line.is_price_bracketed or first.has_times_sign) and not line.has_size:
        return  # Builders write so, and guessing at each of their lines is slow.
    *typed, last = first.text.split(" ")
    known = list(takewhile(partial(_may_be_in_name, rolls=rolls), typed[:MAX_NAME_WORDS]))
    if line.label or not known or key_of(last) in rolls.force_words:
        return
    if is_name_in_data(rolls.faction, first.key) or find_exact_heads(line, rolls):
        return
    if find_heads(line, rolls, ledger):
        return
    for count in range(len(known), 0, -1):
        parts = split_phrase(line.body, first, count)
        if len(parts) == 2 and _is_unit_with_options(replace(line, phrases=parts), rolls, ledger):
            line.phrases[:1], line.is_run_on = parts, True
            return


def _may_be_in_name(typed: str, rolls: Rolls) -> bool:
    """Whether a word is in some unit's name, or has a figure, as "T34" has."""
    return all(word in rolls.unit_words or not word.isalpha() for word in words_of(typed))


def _is_unit_with_options(line: Line, rolls: Rolls, ledger: Ledger) -> bool:
    """Whether the first of two phrases is a unit, and the second has its size or only options."""
    for head in find_heads(line.cut(0, 1), rolls, ledger):
        if head.likeness < _LIKENESS or head.spare or is_setup_option(head.option):
            continue
        terms = TermReader(menu_of(head.option), ledger, Role.OPTION, lambda path: True)
        if line.has_size or all(term.item.name or term.is_size for term in terms.read(line, 1)):
            return True
    return False
