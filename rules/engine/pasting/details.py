"""Tell the lines that are under a unit from those that start something else.

Pasting often loses the indentation, so the unit's own names decide where they can.
"""

from rules.engine.pasting.blocks import Block
from rules.engine.pasting.dialects import Label
from rules.engine.pasting.layout import Layout
from rules.engine.pasting.likeness import Vocabulary
from rules.engine.pasting.lines import Line
from rules.engine.pasting.matches import (
    find_exact_matches,
    find_matches,
    find_version,
    is_near_unit,
)
from rules.engine.pasting.menus import menu_of
from rules.engine.pasting.sections import SectionReader
from rules.engine.pasting.setup_lines import find_setup_matches
from rules.engine.pasting.spans import find_span
from rules.engine.pasting.state import ReadingState

_LIKENESS = 0.9  # Of a bare line after the last unit, which is otherwise chat.
_NO_NAMES = Vocabulary({})


class DetailClassifier:
    def __init__(self, layout: Layout, sections: SectionReader, state: ReadingState) -> None:
        self.layout, self.sections, self.state = layout, sections, state

    def is_detail(self, block: Block, line: Line) -> bool:
        """Whether a line tells more about the block before it."""
        unit_line = block.line
        if line.is_heading:
            return False
        if line.label is Label.OPTION:
            return not block.is_setup
        if (
            unit_line.is_heading
            or line.starts_with_share
            or (line.is_surcharge and not unit_line.has_bullet)
        ):
            return True
        is_deeper = (line.has_bullet and not unit_line.has_bullet) or line.depth > unit_line.depth
        units = find_exact_matches(line, self.sections.index)
        span = find_span(line, 0, _vocabulary_of(block).names)
        if unit_line.has_bullet and line.has_bullet and not is_deeper:
            index = self.sections.index
            return bool(span) and line.price is None and not find_matches(line, index, self.state)
        if span is None or (units and span.stop < units[0].stop):
            return self._is_unknown_detail(block, line, bool(units), is_deeper)
        is_same_version = "".join(find_version(unit_line, block.matches[0])) == span.key
        if not is_deeper and (
            is_same_version or (not units and self._is_sibling(block, line, span.key))
        ):
            return False
        if not units:
            return is_deeper or bool(line.count) or not self.sections.is_heading(line)
        # The name is both a unit's and that of something in this unit.
        if block.is_setup:
            return is_deeper and line.price is None and units[0].option is not block.option
        if line.price is not None:
            return is_deeper and span.key not in menu_of(block.option).names
        if is_deeper or line.count:
            return is_deeper or unit_line.price is not None
        if not menu_of(block.option).holds(span.key):
            return False  # It is another of the same unit, whose price was left out.
        return not (unit_line.price is None or line.follows_gap or self.sections.is_heading(line))

    def _is_sibling(self, block: Block, line: Line, key: str) -> bool:
        """Whether "3x Tank" after a platoon of them is another platoon, and not that one's size."""
        unit_line = block.line
        is_stated = (
            unit_line.count or block.details or len(unit_line.phrases) > block.matches[0].stop
        )
        if self.layout.lacks_price(line) or not (is_stated or line.price is not None):
            return False
        menu = menu_of(block.option)
        is_option = any(key in menu_of(path[-1]).names for path in menu.find_paths(key))
        matches = find_matches(line, self.sections.index, self.state)
        return bool(matches) and (not is_option or bool(matches[0].nickname))

    def _is_unknown_detail(self, block: Block, line: Line, is_unit: bool, is_deeper: bool) -> bool:
        """Judge a line that starts with none of the block's names."""
        index, layout, state = self.sections.index, self.layout, self.state
        if block.is_setup:
            return is_deeper and not (is_unit or line.follows_gap or line.price is not None)
        if not is_unit and self.sections.find_exact(line.cut(0, 1))[0]:
            return False  # "2. Artillery Platoon"
        if not layout.lacks_price(line):
            is_other = is_unit or is_near_unit(line, index, state)
            if is_deeper or is_other or line.price is not None:
                return is_deeper and not (is_other and self._is_listed_as_unit(block, line))
            if find_matches(line, index, state):
                return False
        if is_deeper:
            return True
        if is_unit or self.sections.is_heading(line):
            return False
        if find_setup_matches(line, index, state, is_header=False):
            return False
        if line.count and block.line.price is not None and not line.is_sentence:
            matches = find_matches(line, index, state)
            return not (matches and menu_of(matches[0].option).find_numbered(line.count))
        if line.follows_gap or self.sections.guess(line) or self._is_like_unit(block, line):
            return False
        is_choice = layout.is_priced and layout.looks_like_choice(line, index)
        guesses = state.guess(_vocabulary_of(block), line.phrases[0].text)
        return is_choice or any(g.likeness >= _LIKENESS or not layout.is_priced for g in guesses)

    def _is_like_unit(self, block: Block, line: Line) -> bool:
        matches = find_matches(line, self.sections.index, self.state)
        return bool(matches) and self._is_listed_as_unit(block, line)

    def _is_listed_as_unit(self, block: Block, line: Line) -> bool:
        """Whether a line that resembles a unit's name is that unit, and no option of the block."""
        if find_exact_matches(line, self.sections.index):
            return True
        guesses = self.state.guess(_vocabulary_of(block), line.phrases[0].text)
        return line.price is not None or all(guess.spare for guess in guesses)


def _vocabulary_of(block: Block) -> Vocabulary:
    return menu_of(block.option).vocabulary if block.matches else _NO_NAMES
