"""Decide what each line of a text is: a unit, a line under one, set-up, a heading, or chat."""

from dataclasses import replace

from rules.engine.model import FactionData, Option
from rules.engine.pasting.blocks import Attachment, Block, Outline
from rules.engine.pasting.details import DetailClassifier
from rules.engine.pasting.dialects import ATTACHMENT, BOILERPLATE, PROBLEMS_HEADING, Label
from rules.engine.pasting.faction_index import faction_index_of, is_setup_option
from rules.engine.pasting.factions import FactionNames
from rules.engine.pasting.header import HeaderReader, count_title_lines, split_header
from rules.engine.pasting.layout import Layout, is_short, looks_like_heading, take_loose_prices
from rules.engine.pasting.lines import Line
from rules.engine.pasting.matches import (
    UnitMatch,
    find_chosen_match,
    find_exact_matches,
    find_matches,
    find_start,
    is_near_unit,
)
from rules.engine.pasting.menus import menu_of
from rules.engine.pasting.origins import count_our_header, find_origin
from rules.engine.pasting.results import Decision, Role
from rules.engine.pasting.sections import SectionReader
from rules.engine.pasting.setup_lines import find_setup_matches, give_header_options
from rules.engine.pasting.shorthand import expand_shorthand
from rules.engine.pasting.state import ReadingState
from rules.engine.pasting.words import key_of

MAX_ATTACHMENT_LENGTH = 500
_BARE_LIKENESS = 0.55  # Of a loose name on a line that lacks the price that other units have.


class Outliner:
    """Reads a text's lines in order. `block` is the unit that the next line may be under."""

    def __init__(
        self, lines: list[Line], faction: FactionData, factions: FactionNames, state: ReadingState
    ) -> None:
        self.lines, self.factions, self.state = lines, factions, state
        self.outline = Outline(faction, find_origin(lines))
        if not self.outline.origin.is_ours:
            take_loose_prices(lines, faction_index_of(faction))
            expand_shorthand(lines, faction_index_of(faction), state)
        self.layout = Layout(lines, faction_index_of(faction))
        self.header = HeaderReader(self.outline, self.layout, factions, state)
        self.sections = SectionReader(self.outline, factions, state)
        self.details = DetailClassifier(self.layout, self.sections, state)
        self.block: Block | None = None
        self.has_units = False
        self.has_ended = False  # A builder's footer has been read.
        self._remark = 0  # The number of a line whose remark goes on in bullets.
        self._header_options: list[Line] = []

    def read(self) -> Outline:
        ours = count_our_header(self.lines)
        titles = 0 if ours else count_title_lines(self.lines, self.outline, self.factions)
        is_problem = False
        for at, line in enumerate(self.lines):
            if line.is_heading:
                is_problem = bool(PROBLEMS_HEADING.fullmatch(line.body))
            if is_problem and (line.is_heading or line.has_bullet):
                self.state.record_line(line, Role.REMARK)
            elif at < ours and line.label is not Label.NOTE:
                self.header.read_ours(line, is_first=not at)
            elif self._read_chosen(line) or self._read_labelled(line):
                continue
            elif at < titles:
                self.header.read_title(line)
            else:
                self._read_line(line, self.lines[at + 1] if at + 1 < len(self.lines) else None)
        give_header_options(self._header_options, self.outline.blocks, self.state)
        self.header.choose_figures()
        return self.outline

    def _read_chosen(self, line: Line) -> bool:
        """Read a line whose unit the player has chosen. Return whether it is one."""
        match = find_chosen_match(line, self.sections.index, self.state) if line.phrases else None
        if match:
            self._open_block(line, [match])
        return match is not None

    def _read_labelled(self, line: Line) -> bool:
        """Read a line that its label or wording explains. Return whether it is one."""
        label, block = line.label, self.block
        if label in (Label.TOTAL, Label.LIMIT) or not (line.phrases or label or line.price is None):
            self.header.read_figure(line)
        elif label is Label.TITLE:
            self.header.read_title(replace(line, price=None))
        elif label is Label.NOTE:
            self.state.record_line(line, Role.REMARK)
            if not line.offset:  # A note that was cut at a "+" is whole in each of its parts.
                (block or self.outline).notes.append(line.text_after_label)
        elif label is Label.REMARK or self._continues_remark(line) or not line.phrases:
            continues = self._continues_remark(line) or (label and not line.phrases)
            self._remark = line.number if continues else 0
            self.block = None if line.text.lstrip().startswith("```") else block
            self.state.record_line(line, Role.REMARK if label or line.phrases else Role.HEADING)
        elif BOILERPLATE.fullmatch(line.body):
            self.state.record_line(line, Role.REMARK)
            if line.is_heading or not (line.depth or line.has_bullet):
                self.block, self.has_ended = None, self.has_units and not line.is_heading
        elif block and (attachment := _find_attachment(line, block)):
            block.attachments.append(attachment)
        elif label is Label.BEARER or (not self.has_units and self._is_header_option(line)):
            self._header_options.append(line)
        else:
            return False
        return True

    def _continues_remark(self, line: Line) -> bool:
        """Whether a bullet belongs to the header's line above it, which has no value of its own."""
        is_next = self._remark == line.number - 1 > 0
        return is_next and line.has_bullet and not (self.has_units or line.is_price_bracketed)

    def _is_header_option(self, line: Line) -> bool:
        previous = self._header_options[-1].number if self._header_options else -1
        return line.label is Label.OPTION or (line.has_bullet and previous == line.number - 1)

    def _read_line(self, line: Line, following: Line | None) -> None:
        if line.price is not None:
            self.sections.leave_hired_force()
        if self.has_ended and (line.price is None or line.is_sentence) and not line.is_heading:
            self.state.record_line(line, Role.REMARK)
            return
        if self.block and self.details.is_detail(self.block, line):
            self.block.details.append(line)
            return
        exact = find_exact_matches(line, self.sections.index)
        if not exact and self._read_force_with_units(line):
            return
        is_after_heading = self.sections.is_just_after_heading(line) and self.has_units
        if self._read_force(line, exact, following):
            return
        if not self.has_units and self._is_about_faction(line, exact):
            self._read_header(line)
        elif self._is_category(line, exact, following):
            self.sections.read_category(line)
            self.block = None
        elif self._read_setup(line, exact) or self._read_unit(line, exact, following):
            return
        elif not self.has_units and not self.layout.is_first_unit(line, self.sections.index):
            self._read_header(line)
        elif self.layout.looks_like_choice(line, self.sections.index) or (
            is_after_heading and is_short(line) and not looks_like_heading(line)
        ):
            self._open_block(line, [])
        else:
            self.state.record_line(line, Role.HEADING if line.is_heading else Role.REMARK)

    def _read_force(self, line: Line, units: list[UnitMatch], following: Line | None) -> bool:
        """Read a line that spells a force's name, unless it is better read as a unit's."""
        if units and self.sections.is_in_hired_force and not line.is_heading:
            return False
        kinds, at = self.sections.find_exact(line)
        is_force = not units or line.is_heading or (self.layout.lacks_price(line) and not at)
        if kinds and (is_force or self.sections.is_hired(kinds[0], units[0].option)):
            self._open_section(line, kinds, at, following)
            return True
        return False

    def _read_force_with_units(self, line: Line) -> bool:
        """Read a line such as "1st Platoon: Officer, 2 Squads". Return whether it is one."""
        if self.outline.origin.is_ours or not (parts := line.split_at_colon()):
            return False
        heading, *units = parts
        kinds = self.sections.find_exact(heading)[0] or self.sections.guess(heading)
        if not (kinds and find_matches(units[0], self.sections.index, self.state)):
            return False
        self._open_section(heading, kinds, 0, None)
        for unit in units:
            if self.block and self.details.is_detail(self.block, unit):
                self.block.details.append(unit)
            else:
                self._open_block(unit, find_matches(unit, self.sections.index, self.state))
        return True

    def _is_about_faction(self, line: Line, units: list[UnitMatch]) -> bool:
        """Whether a line names the faction, and not a unit with a like name."""
        if line.label is Label.FACTION or not any(self.factions.find_in(line)):
            return line.label is Label.FACTION
        if units and (is_setup_option(units[0].option) or units[0].stop > 1):
            return False
        if line.price and not self.layout.is_total(line):
            return not find_matches(line, self.sections.index, self.state)
        return not (units and self.header.has_faction and not self.layout.is_priced)

    def _is_category(self, line: Line, units: list[UnitMatch], following: Line | None) -> bool:
        """Whether a line is a category's heading. One that is a unit's name too must look it."""
        if not (units and self.sections.is_category(line)):
            return self.sections.is_category(line)
        if line.price is not None:
            return False
        if looks_like_heading(line) and (self.layout.is_priced or not line.body.isupper()):
            return True
        below = (
            find_exact_matches(following, self.sections.index)
            if following and following.phrases
            else []
        )
        is_filed = bool(below) and below[0].option.primary == units[0].option.primary
        return self.layout.is_priced and is_filed and bool(following and following.price)

    def _read_header(self, line: Line) -> None:
        for part in self.header.read(line):
            if not self._read_setup(part, []):
                self.header.read_other(part)

    def _read_setup(self, line: Line, exact: list[UnitMatch]) -> bool:
        """Read a line of set-up, or of several parted by "·". Return whether it is one."""
        if exact and not is_setup_option(exact[0].option):
            return False
        index, is_header = self.sections.index, self.header.has_faction and not self.has_units
        if not find_setup_matches(line, index, self.state, is_header=is_header):
            return False
        if (
            line.price
            and not exact
            and any(m.nickname for m in find_matches(line, index, self.state))
        ):
            return False
        is_joined = any(phrase.separator == "·" for phrase in line.phrases)
        for part in split_header(line, {}) if is_joined else [line]:
            self._open_block(part, find_setup_matches(part, index, self.state, is_header=is_header))
        return True

    def _read_unit(self, line: Line, exact: list[UnitMatch], following: Line | None) -> bool:
        """Read a line that names a unit, or loosely a force. Return whether it does."""
        index, lacks_price = self.sections.index, self.layout.lacks_price(line)
        if line.find_write_in_mark(1, 5) and not exact:
            self._open_block(line, [])
            return True
        if line.is_sentence and not (exact and line.price):
            return False
        if not exact and (line.is_heading or not is_near_unit(line, index, self.state)):
            if kinds := self.sections.guess(line):
                self._open_section(line, kinds, 0, following)
                return True
            if line.is_heading and line.price is None:
                return False
        matches = find_matches(line, index, self.state)
        if matches and not exact and not matches[0].nickname:
            is_counted = line.count or any(phrase.has_times_sign for phrase in line.phrases)
            has_begun = self.has_units or self.sections.current or is_counted or line.has_bullet
            is_total = self.layout.is_total(line) and not self.header.is_small(line.price)
            is_title = not has_begun and (lacks_price or is_total)
            if self.layout.is_sign_off(line) and not self.sections.is_just_after_heading(line):
                return False
            if (
                is_title
                or line.is_heading
                or (lacks_price and matches[0].likeness < _BARE_LIKENESS)
            ):
                return False
        if matches:
            self._open_block(line, matches)
        return bool(matches)

    def _open_section(
        self, line: Line, kinds: list[Option], at: int, following: Line | None
    ) -> None:
        section = self.sections.open(line, kinds, at, following)
        self.block, self.has_ended = None, False
        if line.price is not None and line.is_heading and section.parent is None:
            self.header.add_subtotal(line.price)

    def _open_block(self, line: Line, matches: list[UnitMatch]) -> None:
        """Start the block of a unit or set-up choice, which later lines may be under."""
        start = matches[0].start if matches else find_start(line, self.sections.index)
        # If it is not named, the line names a choice inside set-up.
        is_named = not matches or matches[0].stop > start
        decision = self.state.decisions.get(line.key_at(start)) if is_named else None
        places = (matches[0].stop, matches[0].stop + 1) if matches else (1, 5)
        if is_named and line.find_write_in_mark(*places):
            decision = decision or Decision("write_in")
        if decision and decision.action in ("ignore", "write_in"):
            matches = []
        category = self.sections.category
        matches = sorted(
            matches, key=lambda match: (-match.likeness, match.option.primary != category)
        )
        self.block = Block(line, matches, self.sections.current, category, decision)
        self.outline.blocks.append(self.block)
        self.has_units |= not self.block.is_setup
        self.has_ended = False


def _find_attachment(line: Line, block: Block) -> Attachment | None:
    """Return what "Attached to: Squad" or "With Squad." says, unless that is an option."""
    if line.label in (Label.HOST, Label.PASSENGER):
        return Attachment(line, line.body.strip(" :."), line.label is Label.HOST)
    said = ATTACHMENT.fullmatch(line.body[:MAX_ATTACHMENT_LENGTH])
    if said is None or line.price is not None:
        return None
    is_option = block.matches and menu_of(block.option).holds(key_of(said["host"]))
    is_sentence = line.body.endswith(".")
    return (
        Attachment(line, said["host"], True, said["part"] or "")
        if is_sentence or not is_option
        else None
    )
