"""Tell the lines that are under a unit from those that start something else.

Pasting often loses the indentation, so the unit's own names decide where they can.
"""

from rules.engine.pasting.blocks import Block
from rules.engine.pasting.dialects import Label
from rules.engine.pasting.heads import find_exact_heads, find_heads, find_version, is_near_unit
from rules.engine.pasting.layout import Layout
from rules.engine.pasting.ledger import Ledger
from rules.engine.pasting.likeness import Vocabulary
from rules.engine.pasting.lines import Line
from rules.engine.pasting.menus import menu_of
from rules.engine.pasting.sections import SectionReader
from rules.engine.pasting.setup_lines import find_setup_heads
from rules.engine.pasting.spans import find_span

_LIKENESS = 0.9  # Of a bare line after the last unit, which is otherwise chat.
_NO_NAMES = Vocabulary({})


class DetailJudge:
    def __init__(self, layout: Layout, sections: SectionReader, ledger: Ledger) -> None:
        self.layout, self.sections, self.ledger = layout, sections, ledger

    def is_detail(self, block: Block, line: Line) -> bool:
        """Whether a line tells more about the block before it."""
        head = block.line
        if line.is_heading:
            return False
        if line.label is Label.OPTION:
            return not block.is_setup
        if head.is_heading or line.starts_with_share or (line.is_surcharge and not head.has_bullet):
            return True
        is_deeper = (line.has_bullet and not head.has_bullet) or line.depth > head.depth
        units = find_exact_heads(line, self.sections.rolls)
        span = find_span(line, 0, _vocabulary_of(block).names)
        if head.has_bullet and line.has_bullet and not is_deeper:
            rolls = self.sections.rolls
            return bool(span) and line.price is None and not find_heads(line, rolls, self.ledger)
        if span is None or (units and span.stop < units[0].stop):
            return self._is_unknown_detail(block, line, bool(units), is_deeper)
        is_twin = "".join(find_version(head, block.heads[0])) == span.key  # The same version again.
        if not is_deeper and (is_twin or (not units and self._is_sibling(block, line, span.key))):
            return False
        if not units:
            return is_deeper or bool(line.count) or not self.sections.is_heading(line)
        # The name is both a unit's and that of something in this unit.
        if block.is_setup:
            return is_deeper and line.price is None and units[0].option is not block.heads[0].option
        if line.price is not None:
            return is_deeper and span.key not in menu_of(block.heads[0].option).names
        if is_deeper or line.count:
            return is_deeper or head.price is not None
        if not menu_of(block.heads[0].option).holds(span.key):
            return False  # It is another of the same unit, whose price was left out.
        return not (head.price is None or line.follows_gap or self.sections.is_heading(line))

    def _is_sibling(self, block: Block, line: Line, key: str) -> bool:
        """Whether "3x Tank" after a platoon of them is another platoon, and not that one's size."""
        head = block.line
        is_told = head.count or block.details or len(head.phrases) > block.heads[0].stop
        if self.layout.is_bare(line) or not (is_told or line.price is not None):
            return False
        menu = menu_of(block.heads[0].option)
        is_option = any(key in menu_of(path[-1]).names for path in menu.find_paths(key))
        heads = find_heads(line, self.sections.rolls, self.ledger)
        return bool(heads) and (not is_option or bool(heads[0].nickname))

    def _is_unknown_detail(self, block: Block, line: Line, is_unit: bool, is_deeper: bool) -> bool:
        """Judge a line that starts with none of the block's names."""
        rolls, layout, ledger = self.sections.rolls, self.layout, self.ledger
        if block.is_setup:
            return is_deeper and not (is_unit or line.follows_gap or line.price is not None)
        if not is_unit and self.sections.find_exact(line.cut(0, 1))[0]:
            return False  # "2. Artillery Platoon"
        if not layout.is_bare(line):
            is_other = is_unit or is_near_unit(line, rolls, ledger)
            if is_deeper or is_other or line.price is not None:
                return is_deeper and not (is_other and self._is_listed_as_unit(block, line))
            if find_heads(line, rolls, ledger):
                return False
        if is_deeper:
            return True
        if is_unit or self.sections.is_heading(line):
            return False
        if find_setup_heads(line, rolls, ledger, is_header=False):
            return False
        if line.count and block.line.price is not None and not line.is_sentence:
            heads = find_heads(line, rolls, ledger)
            return not (heads and menu_of(heads[0].option).find_numbered(line.count))
        if line.follows_gap or self.sections.guess(line) or self._is_like_unit(block, line):
            return False
        is_choice = layout.is_priced and layout.looks_like_choice(line, rolls)
        guesses = ledger.guess(_vocabulary_of(block), line.phrases[0].text)
        return is_choice or any(g.likeness >= _LIKENESS or not layout.is_priced for g in guesses)

    def _is_like_unit(self, block: Block, line: Line) -> bool:
        heads = find_heads(line, self.sections.rolls, self.ledger)
        return bool(heads) and self._is_listed_as_unit(block, line)

    def _is_listed_as_unit(self, block: Block, line: Line) -> bool:
        """Whether a line that is like a unit's name is less like any of the block's."""
        if find_exact_heads(line, self.sections.rolls):
            return True
        guesses = self.ledger.guess(_vocabulary_of(block), line.phrases[0].text)
        return line.price is not None or all(guess.spare for guess in guesses)


def _vocabulary_of(block: Block) -> Vocabulary:
    return menu_of(block.heads[0].option).vocabulary if block.heads else _NO_NAMES
