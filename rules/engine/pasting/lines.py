"""Cut pasted text into lines, each with its depth, label, price and phrases."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal
from itertools import pairwise

from rules.engine.pasting.dialects import (
    BULLETS,
    CHAT_WORDS,
    INNER_BULLETS,
    LABELS,
    SIZE_WORDS,
    WRITE_IN_MARK,
    Label,
)
from rules.engine.pasting.phrases import Phrase, cut_phrases
from rules.engine.pasting.prices import PriceFinder
from rules.engine.pasting.words import words_of
from rules.errors import Refusal
from rules.translation import gettext as _

MAX_PASTED_BYTES = 200_000

_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2060\ufeff\xad\0-\x08\x0e-\x1f\ud800-\udfff]")
_QUOTE_MARK = re.compile(r"^ ?(> ?)+")
_CHAT_STAMP = re.compile(r"^\[[\d/., -]{0,16}\d:\d\d[^\]]{0,20}\] [^:]{1,40}: ")  # "[19:42] Ann: "
_TAGS = r"\*\*|__|`|\[/?(?:b|i|u|code|quote|spoiler)\]"
_MARKUP = re.compile(rf"\\(?=[^\w\s])|{_TAGS}")
_LABEL_END = re.compile(rf"[:\uff1a](?:{_TAGS})*")  # As in "**Note:** ".
_BULLET = re.compile(rf"(?:[{re.escape(BULLETS + INNER_BULLETS)}] *|\. +|\d{{1,2}}[.)] +)*")
# Other ways to number lines. Each counts only in a text that has its first few in a row, since
# "A. Smith" is a name and "(2) Tanks" a count.
_NUMBERINGS = [
    (re.compile(r"\(?([a-z])[.)] +", re.IGNORECASE), "a b"),
    (re.compile(r"\(?([ivx]{1,4})[.)] +", re.IGNORECASE), "i ii"),
    (re.compile(r"[(\[](\d{1,2})[)\]] +"), "1 2 3"),
]
_HEADING_MARK = re.compile(r"[#=+][#=+ ]*")
_QUOTED_CELL = re.compile(r'(?<![^,;\t])"([^"]{0,500})"(?![^,;\t])')  # As in a row of a CSV file.
_COLUMN_GAP = re.compile(r"(?<=[\w)\]])(?<!\dx) {3,}(?=\w)")  # As in a row of a spreadsheet.
_TOTAL_WITHOUT_COLON = re.compile(
    r"^(?:(?:grand )?total(?: points)?|(?:\w+ )?comes to)[ =,–-]+(?=\d)", re.IGNORECASE
)


@dataclass(slots=True)
class Line:
    """A line, or one of the priced things that a line joins with "+"."""

    number: int
    text: str  # The whole line as it was pasted.
    body: str = ""  # Without bullets, markup, label and prices.
    offset: int = 0  # Where it starts in the line.
    depth: int = 0  # The column of its first word. Pasting often loses this.
    has_bullet: bool = False
    is_heading: bool = False  # It is marked as one, as in "== Troops ==".
    follows_gap: bool = False
    label: Label | None = None
    label_text: str = ""
    price: Decimal | None = None
    is_surcharge: bool = False  # "+25 pts"
    is_price_bracketed: bool = False
    may_price_be_size: bool = False  # "Platoon (4)"
    limit: Decimal | None = None  # "1990/2000 pts"
    is_run_on: bool = False  # A unit's name and its options were typed with nothing between them.
    phrases: list[Phrase] = field(default_factory=list)

    @property
    def count(self) -> int | None:
        return self.phrases[0].count if self.phrases else None

    @property
    def is_sentence(self) -> bool:
        """Whether it reads as chat: a question, an exclamation, or a long run of words."""
        if self.is_price_bracketed or self.is_run_on or not self.phrases:
            return False
        longest = max(phrase.text.count(" ") + 1 for phrase in self.phrases)
        words = self.body.count(" ") + 1
        is_stopped = self.body.endswith(("?", "!")) or (self.body.endswith(".") and words > 5)
        return longest > 8 or (is_stopped and self.count is None and not self.has_bullet)

    @property
    def has_chat_words(self) -> bool:
        """Whether it asks or exclaims, or has a word such as "is" outside brackets."""
        words = (word for p in self.phrases if not p.nesting for word in words_of(p.text))
        return self.body.endswith(("?", "!")) or not CHAT_WORDS.isdisjoint(words)

    @property
    def has_size(self) -> bool:
        """Whether it says "8 men" anywhere."""
        pairs = pairwise(words_of(self.body))
        return any(count.isdecimal() and word in SIZE_WORDS for count, word in pairs)

    @property
    def is_our_heading(self) -> bool:
        """Whether it is a heading as our own texts mark them."""
        return self.text.lstrip().startswith("== ")

    @property
    def starts_with_share(self) -> bool:
        """Whether it starts as "3 with rifles" does."""
        return (
            len(self.phrases) > 1
            and not self.phrases[0].key
            and self.phrases[1].separator == "with"
        )

    @property
    def text_after_label(self) -> str:
        """What follows its label, as it was typed. Unlike `body`, this keeps prices and markup."""
        text = _CHAT_STAMP.sub("", self.text)
        text = _QUOTED_CELL.sub(r"\1", text) if text.startswith('"') else text
        return _LABEL_END.split(text, maxsplit=1)[-1].strip()

    def find_write_in_mark(self, start: int, stop: int) -> int:
        """Return which of some phrases is our own texts' "(write-in)", or else 0."""
        marks = (
            at for at, p in enumerate(self.phrases[start:stop], start) if p.key == WRITE_IN_MARK
        )
        return next(marks, 0)

    def cut(self, start: int, stop: int | None = None) -> "Line":
        """Return some of its phrases as a line. Only the last part keeps the price."""
        part = replace(self, offset=self.offset + start, phrases=self.phrases[start:stop])
        if stop is not None and stop < len(self.phrases):
            part.price = part.limit = None
        return part

    def split_at_colon(self) -> list["Line"]:
        """Return what stands before the first colon, then each thing that is listed after it."""
        marks = [phrase.separator if not phrase.nesting else "" for phrase in self.phrases]
        if ":" not in marks[1:]:
            return []
        colon = marks.index(":", 1)
        cuts = [at for at, mark in enumerate(marks) if at > colon and mark in (",", "+")]
        plain = replace(self, label=None, has_bullet=False, is_heading=False)
        plain.price = None if cuts else self.price  # That of several things is a subtotal.
        listed = (plain.cut(start, stop) for start, stop in pairwise([colon, *cuts, len(marks)]))
        return [self.cut(0, colon), *listed]

    def key_at(self, position: int = 0) -> str:
        """Return the key of the item that starts at a phrase."""
        return f"{self.number}.{self.offset + position}"

    def text_between(self, start: int, stop: int) -> str:
        """Return some of the phrases as they were typed, with any open bracket closed."""
        text = self.body[self.phrases[start].start : self.phrases[stop - 1].end]
        return text + "".join(b * (text.count(a) - text.count(b)) for a, b in ("()", "[]"))


def cut_text(text: str, cost_name: str = "", priced_names: tuple[str, ...] = ()) -> list[Line]:
    """Return the lines that are not blank.

    A price may be in points or in `cost_name`. A figure in one of `priced_names` is no price.
    """
    if len(text) > MAX_PASTED_BYTES or len(text.encode(errors="replace")) > MAX_PASTED_BYTES:
        message = _("A pasted list may be at most %d kB.") % (MAX_PASTED_BYTES // 1000)
        raise Refusal("too_large", message)
    prices = PriceFinder(cost_name, priced_names)
    lines: list[Line] = []
    follows_gap = True
    rows = re.split(r"\r\n|[\n\r\f\u2028\u2029]", text)
    rows = [_QUOTE_MARK.sub("", _INVISIBLE.sub("", row)).rstrip() for row in rows]
    numberings = _find_numberings(rows)
    for number, raw in enumerate(rows, 1):
        if raw:
            lines += _cut_line(Line(number, raw, follows_gap=follows_gap), prices, numberings)
        follows_gap = not raw
    return lines


def _find_numberings(rows: list[str]) -> list[re.Pattern[str]]:
    """Return the patterns of the marks, such as "a)", with which a text numbers its lines."""
    found = []
    for pattern, start in _NUMBERINGS:
        marks = (mark[1].lower() for row in rows if (mark := pattern.match(row.lstrip())))
        if f" {start} " in f" {' '.join(marks)} ":
            found.append(pattern)
    return found


def _cut_line(line: Line, prices: PriceFinder, numberings: list[re.Pattern[str]]) -> Iterator[Line]:
    text = _QUOTED_CELL.sub(r"\1", _CHAT_STAMP.sub("", line.text)).replace("\t", "    ")
    text = _MARKUP.sub("", unicodedata.normalize("NFKC", text))
    text = re.sub("[\u2010\u2011\u2212]", "-", text)
    rest = text.lstrip()
    if mark := _HEADING_MARK.match(rest):
        line.is_heading = mark[0].strip() != "+" or rest.endswith("+")
        rest = rest[mark.end() :].rstrip("#=+ ")
    elif mark := next(filter(None, (each.match(rest) for each in numberings)), None):
        line.has_bullet, line.depth, rest = True, len("a) "), rest[mark.end() :]
    elif (bullet := _BULLET.match(rest)) and bullet[0]:
        line.has_bullet, rest = True, rest[bullet.end() :]
        line.depth = bullet.end() + 2 * (bullet[0][0] in INNER_BULLETS)
        line.depth -= bullet[0][:2].isdecimal()  # "10." is as deep as "9."
    line.depth += len(text) - len(text.lstrip())
    rest = _take_label(line, " ".join(_COLUMN_GAP.sub(", ", rest).split()))
    parts = rest.split(" + ")  # "Captain (80 pts) + Squad (90 pts)" is two lines.
    offset = 0
    for part in parts if len(parts) > 1 and all(map(prices.has_price, parts)) else [rest]:
        price, body = prices.take_price(part)
        piece = replace(line, offset=offset, body=body)
        piece.phrases = cut_phrases(body, may_end_in_price=price is None)
        if price:
            piece.price, piece.limit = price.figure, price.limit
            piece.is_surcharge, piece.is_price_bracketed = price.is_surcharge, price.is_bracketed
            piece.may_price_be_size = price.may_be_size
        offset += len(piece.phrases) + 1
        yield piece


def _take_label(line: Line, text: str) -> str:
    """Note a label such as "Total:", and return the text after it."""
    before, colon, after = (_TOTAL_WITHOUT_COLON.sub("Total:", text)).partition(":")
    before = before.strip().replace("’", "'")
    for label, pattern in LABELS if colon and len(before) < 40 else ():
        # "Squad 1: rifles" may be a unit's name, so that label is left for the data to judge.
        if pattern.fullmatch(before):
            line.label, line.label_text = label, before
            return text if label is Label.UNIT else f":{after}"
    return text
