"""What the look of a text says about each of its lines, where the game's names say nothing."""

from bisect import bisect_right
from decimal import Decimal

from rules.engine.pasting.dialects import Label
from rules.engine.pasting.faction_index import FactionIndex, is_name_in_data
from rules.engine.pasting.likeness import compare_words
from rules.engine.pasting.lines import Line
from rules.engine.pasting.matches import find_exact_matches
from rules.engine.pasting.words import words_of

MAX_SHORT_WORDS = 6  # A longer line with no price, count or bullet is chat.
_SMALL = 10  # "Platoon 2" is the second, and does not cost 2.
MAX_SUMMED = 200  # Prices that a title's figure is compared with.


def take_loose_prices(lines: list[Line], index: FactionIndex) -> None:
    """Read a number that ends a line as its price, unless it belongs to a name or a heading."""
    for line in lines:
        last = line.phrases[-1] if len(line.phrases) > 1 and line.price is None else None
        if last is None or last.key or last.has_times_sign or last.nesting or line.is_heading:
            continue
        before = words_of(line.phrases[-2].text)[-1:]
        is_heading = len(line.phrases) == 2 and not index.force_words.isdisjoint(before)
        is_small = (last.count or 0) < _SMALL and not find_exact_matches(line.cut(0, 1), index)
        is_name = last.continues and any(
            compare_words(str(last.count), word)
            for word in index.numbers_beside.get("".join(before), ())
        )
        if not (
            is_name
            or (is_heading and is_small)
            or is_name_in_data(index.faction, line.phrases[-2].key + last.whole_key)
        ):
            line.price, line.phrases = Decimal(last.count or 0), line.phrases[:-1]


class Layout:
    """Knows which lines have prices and where the units end, and judges lines by that."""

    def __init__(self, lines: list[Line], index: FactionIndex) -> None:
        self._first = lines[0] if lines else None
        self._is_one_line = len(lines) == 1
        self._priced = [line for line in lines if _has_own_price(line, index)]
        self._numbers = [line.number for line in self._priced]
        first, *later = [line.price or 0 for line in self._priced] or [0]
        self._has_sum = len(later) > 1 and first == sum(later)  # So the first is the only total.
        named = [line for line in lines if line.phrases and find_exact_matches(line, index)]
        outermost = [line for line in named if line.price or not (line.has_bullet or line.count)]
        prices = sum(bool(line.price) for line in named) or len(self._priced) - 1
        # Whether its units have prices. If so, a line without one is seldom a unit.
        self.is_priced = 3 * prices > len(outermost) or len(self._priced) > max(3, len(outermost))
        units = [line for line in self._priced if self.is_priced and not line.is_sentence] + named
        self._last_unit = max((line.number for line in units), default=0)

    def lacks_price(self, line: Line) -> bool:
        """Whether a line lacks the price that this text's units have."""
        return self.is_priced and line.price is None

    def is_sign_off(self, line: Line) -> bool:
        """Whether a line is one word after the last price, as "thanks" is."""
        is_word = " " not in line.body and not line.has_bullet
        return is_word and self.lacks_price(line) and line.number > self._last_unit

    def is_total(self, line: Line) -> bool:
        """Whether a line's price is the whole list's: about the sum of the prices after it."""
        if self._is_one_line:
            return False
        if not line.price or line.limit is not None or not self.is_priced:
            return bool(line.price) or line.limit is not None
        start = bisect_right(self._numbers, line.number)
        if self._has_sum and start > 1 and self._priced[start - 1] is line:
            return False
        later = [each.price or Decimal(0) for each in self._priced[start : start + MAX_SUMMED]]
        share = 3 if line is self._first else Decimal("1.5")
        return bool(later) and line.price >= max(later) and share * line.price >= sum(later)

    def is_first_unit(self, line: Line, index: FactionIndex) -> bool:
        """Whether an unknown line before the first known unit is a unit too, and no title."""
        if line.is_heading or line.is_sentence:
            return False
        if line.price is not None:
            return not self.is_total(line)
        keys = (phrase.key for phrase in line.phrases[1:4] if phrase.separator in (",", "("))
        has_options = any(is_name_in_data(index.faction, key) for key in keys)
        is_listed = line.has_bullet or any(phrase.has_times_sign for phrase in line.phrases)
        return line is not self._first and (has_options or (is_listed and not self.is_priced))

    def looks_like_choice(self, line: Line, index: FactionIndex) -> bool:
        """Whether a line among the units, which names nothing on offer, was meant to."""
        if line.has_size and not (line.is_heading or line.has_chat_words):
            return True
        if line.is_heading or line.is_sentence:
            return False
        if line.price is not None or line.count or line.has_bullet or line.label is Label.OPTION:
            return True
        if is_name_in_data(index.faction, line.phrases[0].key):
            return True
        is_among_units = line.number < self._last_unit or not (line.follows_gap or self.is_priced)
        is_apart = (self.is_priced and line.follows_gap) or line.body.endswith(":")
        return is_among_units and not is_apart and is_short(line)


def _has_own_price(line: Line, index: FactionIndex) -> bool:
    is_figure = line.is_heading or line.is_surcharge or line.label not in (None, Label.UNIT)
    if is_figure or not (line.price and line.phrases):
        return False
    return line.phrases[0].key not in index.setup_choices.names  # "Patrol (500 points)"


def is_short(line: Line) -> bool:
    words = sum(phrase.text.count(" ") + 1 for phrase in line.phrases)
    return words <= MAX_SHORT_WORDS and not line.is_sentence


def looks_like_heading(line: Line) -> bool:
    """Whether a line is marked as a heading, is in capitals, or ends in a colon."""
    return line.is_heading or line.body.isupper() or line.body.rstrip(" ;").endswith(":")
