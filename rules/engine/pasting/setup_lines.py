"""Recognise the lines that set an army up, and the options that a header gives to its units."""

from rules.engine.pasting.blocks import Block
from rules.engine.pasting.dialects import Label
from rules.engine.pasting.faction_index import FactionIndex, is_setup_option
from rules.engine.pasting.lines import Line
from rules.engine.pasting.matches import MAX_MATCHES, UnitMatch, find_exact_matches
from rules.engine.pasting.menus import menu_of
from rules.engine.pasting.phrases import Phrase
from rules.engine.pasting.results import Role
from rules.engine.pasting.spans import find_span
from rules.engine.pasting.state import ReadingState
from rules.engine.pasting.words import key_of

_LIKENESS = 0.75


def find_setup_matches(
    line: Line, index: FactionIndex, state: ReadingState, *, is_header: bool
) -> list[UnitMatch]:
    """Return the set-up that a line names: as "Size: Patrol", or by its choice alone.

    A match for a choice alone has no phrases. Only in the header may that choice be misspelt.
    """
    if exact := find_exact_matches(line, index, 0):
        return [match for match in exact if is_setup_option(match.option)]
    colon = next((at for at, p in enumerate(line.phrases[:3]) if at and p.separator == ":"), 0)
    if colon and line.label is None:
        for guess in state.guess(index.units, line.text_between(0, colon))[:3]:
            options = list(filter(is_setup_option, index.units.options[guess.key]))
            if options and guess.likeness >= 0.4:
                return [UnitMatch(option, 0, colon) for option in options]
    for at in dict.fromkeys((0, colon)):
        span = find_span(line, at, index.setup_choices.names)
        key = span.key if span else ""
        if not key and is_header:
            guesses = state.guess(index.setup_choices, line.phrases[at].text)
            key = next((g.key for g in guesses if g.likeness >= _LIKENESS and not g.spare), "")
        if key and (line.phrases[at].count is None or not span or span.count is None):
            return [
                UnitMatch(option, 0, at) for option in index.find_setup_holding(key)[:MAX_MATCHES]
            ]
    return []


def give_header_options(lines: list[Line], blocks: list[Block], state: ReadingState) -> None:
    """Give "Warlord: Captain" and "Enhancement: Relic (on Captain)" to the unit that is named.

    Where a unit's own lines have the option, the header only repeats it.
    """
    units = [block for block in blocks if block.matches and not block.is_setup]
    stated = {
        phrase.key
        for block in (units if lines else ())
        for line in (block.line, *block.details)
        for phrase in line.phrases
    }
    for line in lines:
        state.record_line(line, Role.REMARK)
        is_bearer = line.label is Label.BEARER
        if not line.phrases or (not is_bearer and len(line.phrases) < 2):
            continue
        name = line.label_text if is_bearer else line.phrases[0].text
        key, bearer = key_of(name), key_of(line.body[:300])
        if key in stated:
            continue
        named = [
            block
            for block in units
            if menu_of((match := block.matches[0]).option).holds(key)
            and any(p.key and p.key in bearer for p in block.line.phrases[match.start :][:1])
        ]
        named.sort(key=lambda block: key_of(block.line.label_text) not in bearer)
        if named:
            phrase = Phrase(name, 0, len(name), ";", 0, key=key)
            option = Line(line.number, line.text, name, label=Label.OPTION, phrases=[phrase])
            named[0].details.append(option)
            stated.add(key)
