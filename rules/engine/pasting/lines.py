"""Cut pasted text into lines, and each line into phrases, before any game is known.

A name may hold commas, brackets or "with", so a line is cut at every place where a name could end.
The game's names later decide which phrases belong together.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import lru_cache

from rules.engine.model import MAX_COUNT
from rules.engine.pasting.dialects import (
    BULLETS,
    INNER_BULLETS,
    LABELS,
    POINTS,
    WRITE_IN_MARK,
    Label,
)
from rules.engine.pasting.words import key_of
from rules.errors import Refusal
from rules.translation import gettext as _

MAX_PASTED_BYTES = 200_000

_ALONE = r"(?<![\w.,/])"
_NUMBER = r"(?:\d{1,3}(?:[,.']\d{3})+(?!\d)|\d{1,9}(?:[.,]\d{1,2}(?!\d))?)"
_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2060\ufeff\xad\0-\x08\x0e-\x1f\ud800-\udfff]")
_MARKUP = re.compile(r"\\(?=[^\w\s])|\*\*|__|`|\[/?(?:b|i|u|code|quote|spoiler)\]")
_BULLET = re.compile(rf"(?:[{re.escape(BULLETS + INNER_BULLETS)}] *|\. +|\d{{1,2}}[.)] +)*")
_HEADING_MARK = re.compile(r"[#=+][#=+ ]*")
_SEPARATOR = re.compile(
    r"[,;:|·()\[\]{}“”]|(?<!\S)[-+=@/](?!\S)|[–—]|\+(?=\d)|(?<=[a-z]{3})(?=[A-Z][a-z'’-])"
    r"|(?<!\S)(?i:with(?!\S)|and(?!\S)|w/|&)|(?<=\S) (?=\d+ ?[x×] )"
)
_COUNT = re.compile(r"(\d{1,9})(?: ?([x×*])(?: |(?=[^\W\d]{2}))| (?=\D)|$)|([x×])(\d{1,9})(?: |$)")
_COUNT_AFTER = re.compile(r" [x×] ?(\d{1,9})$")
_LOOSE_NUMBER = re.compile(r"(?<=\S) (?=\d{1,4}$)")
_SOFT_SEPARATORS = frozenset({"", "with", "w/", "and", "&"})


@dataclass(slots=True)
class Phrase:
    """The text between two places where a name could end."""

    text: str  # Without its count.
    start: int  # Where it stands in the line's `body`, with its count.
    end: int
    separator: str  # What stands before it, in lower case.
    nesting: int  # How many brackets are open.
    count: int | None = None
    has_times_sign: bool = False  # Without one, the count may be part of a name: "25 pdr".
    key: str = ""

    @property
    def whole_key(self) -> str:
        """The key with the count as a part of the name."""
        return self.key if self.count is None else f"{self.count}{self.key}"

    @property
    def continues(self) -> bool:
        """Whether only a word such as "with" parts it from the phrase before."""
        return self.separator in _SOFT_SEPARATORS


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
    limit: Decimal | None = None  # "1990/2000 pts"
    phrases: list[Phrase] = field(default_factory=list)

    @property
    def count(self) -> int | None:
        return self.phrases[0].count if self.phrases else None

    @property
    def is_sentence(self) -> bool:
        """Whether it reads as chat: a question, an exclamation, or a long run of words."""
        if self.is_price_bracketed or not self.phrases:
            return False
        longest = max(phrase.text.count(" ") + 1 for phrase in self.phrases)
        words = self.body.count(" ") + 1
        is_stopped = self.body.endswith(("?", "!")) or (self.body.endswith(".") and words > 5)
        return longest > 8 or (is_stopped and self.count is None and not self.has_bullet)

    @property
    def is_ours(self) -> bool:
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

    def key_at(self, position: int = 0) -> str:
        """Return the key of the item that starts at a phrase."""
        return f"{self.number}.{self.offset + position}"

    def text_between(self, start: int, stop: int) -> str:
        """Return some of the phrases as they were typed, with any open bracket closed."""
        text = self.body[self.phrases[start].start : self.phrases[stop - 1].end]
        return text + "".join(b * (text.count(a) - text.count(b)) for a, b in ("()", "[]"))


def cut_text(text: str, cost_name: str = "") -> list[Line]:
    """Return the lines that are not blank. A price may be in points, or in `cost_name`."""
    if len(text) > MAX_PASTED_BYTES or len(text.encode(errors="replace")) > MAX_PASTED_BYTES:
        message = _("A pasted list may be at most %d kB.") % (MAX_PASTED_BYTES // 1000)
        raise Refusal("too_large", message)
    prices = _compile_prices(cost_name.strip())
    lines: list[Line] = []
    follows_gap = True
    for number, raw in enumerate(re.split(r"\r\n|[\n\r\f\u2028\u2029]", text), 1):
        raw = _INVISIBLE.sub("", raw).rstrip()
        if raw:
            lines += _cut_line(Line(number, raw, follows_gap=follows_gap), prices)
        follows_gap = not raw
    return lines


@dataclass(frozen=True, slots=True)
class _Prices:
    named: re.Pattern[str]  # With a word for points.
    bare: re.Pattern[str]  # A number that only its place shows to be a price.


@lru_cache(maxsize=64)
def _compile_prices(cost_name: str) -> _Prices:
    unit = "|".join(map(re.escape, filter(None, (cost_name, *POINTS))))
    named = (
        rf"(?P<open>[(\[] ?)?(?P<plus>\+ ?)?{_ALONE}(?P<price>(?:(?<![\w-])-)?{_NUMBER})"
        rf"(?: ?(?:/|of) ?(?P<limit>{_NUMBER}))?[)\]]? ?(?:{unit})(?!\w)"
        r"\.?(?! limit)(?: each| ea\b)?"
        r"(?(open)(?:(?:, ?-?\d[^()\[\]]{0,30})? ?[)\]])?)"
    )
    bare = (
        rf"(?P<open>[(\[])(?P<plus>\+)?(?P<a>{_NUMBER})[)\]]|(?:[=@:–—]|(?<= )-|\.\.) ?"
        rf"(?P<b>{_NUMBER})(?: ?/ ?(?P<limit>{_NUMBER}))?$|^(?P<c>{_NUMBER}) [-–—] "
    )
    return _Prices(re.compile(named, re.IGNORECASE), re.compile(bare))


def _cut_line(line: Line, prices: _Prices) -> Iterator[Line]:
    text = _MARKUP.sub("", unicodedata.normalize("NFKC", line.text.expandtabs(4)))
    text = re.sub("[\u2010\u2011\u2212]", "-", text)
    rest = text.lstrip()
    if mark := _HEADING_MARK.match(rest):
        line.is_heading = mark[0].strip() != "+" or rest.endswith("+")
        rest = rest[mark.end() :].rstrip("#=+ ")
    elif (bullet := _BULLET.match(rest)) and bullet[0]:
        line.has_bullet, rest = True, rest[bullet.end() :]
        line.depth = bullet.end() + 2 * (bullet[0][0] in INNER_BULLETS)
    line.depth += len(text) - len(text.lstrip())
    rest = _take_label(line, " ".join(rest.split()))
    offset = 0
    for part in _split_joined(rest, prices):
        piece = replace(line)
        piece.offset, piece.body = offset, _take_price(piece, part, prices)
        piece.phrases = _cut_phrases(piece.body, may_end_in_price=piece.price is None)
        offset += len(piece.phrases) + 1
        yield piece


def _take_label(line: Line, text: str) -> str:
    """Note a label such as "Total:", and return the text after it."""
    before, colon, after = text.partition(":")
    before = before.strip().replace("’", "'")
    for label, pattern in LABELS if colon and len(before) < 40 else ():
        # "Squad 1: rifles" may be a unit's name, so that label is left for the data to judge.
        if pattern.fullmatch(before):
            line.label, line.label_text = label, before
            return text if label is Label.UNIT else f":{after}"
    return text


def _split_joined(text: str, prices: _Prices) -> Iterable[str]:
    """Split "Captain (80 pts) + Squad (90 pts)" into its priced parts."""
    parts = text.split(" + ")
    found = (prices.named.search(part) or prices.bare.search(part) for part in parts)
    return parts if len(parts) > 1 and all(m and not m["plus"] for m in found) else [text]


def _take_price(line: Line, text: str, prices: _Prices) -> str:
    """Note the line's price, and return the text without any price."""
    found = list(prices.named.finditer(text))
    if not found or all(match["plus"] for match in found):
        found += [m for m in prices.bare.finditer(text) if not (found and m["open"])]
    if not found:
        return text
    found.sort(key=lambda match: match.start())
    whole = [match for match in found if not match["plus"]] or found
    last = whole[-1]
    is_sum = "=" in text[max(0, last.start() - 2) : last.start() + 1] or not text[last.end() :]
    match = last if is_sum else whole[0]
    figures = match.groupdict()
    line.price = parse_number(next(filter(None, map(figures.get, ("price", "a", "b", "c")))))
    line.limit = parse_number(match["limit"]) if match["limit"] else None
    line.is_surcharge, line.is_price_bracketed = bool(match["plus"]), bool(match["open"])
    kept, start = [], 0
    for match in found:
        kept.append(text[start : match.start()] + _unclosed_bracket_of(match[0]))
        start = match.end()
    return " ; ".join([*kept, text[start:]])


def _unclosed_bracket_of(price: str) -> str:
    return price[0] if price[0] in "([" and set(price).isdisjoint(")]") else ""


def parse_number(text: str) -> Decimal:
    """Read "2,000" and "2.000" as two thousand, and "2,5" as two and a half."""
    return Decimal(re.sub(r"[,.'](?=\d{3})", "", text).replace(",", "."))


def _cut_phrases(body: str, *, may_end_in_price: bool) -> list[Phrase]:
    cuts = [(match.start(), match.end(), match[0]) for match in _SEPARATOR.finditer(body)]
    loose = _LOOSE_NUMBER.search(body) if may_end_in_price else None
    if loose and (not cuts or cuts[-1][1] < loose.start()):
        cuts.append((loose.start(), loose.end(), ""))
    phrases: list[Phrase] = []
    start, nesting, separator = 0, 0, ";"
    for stop, after, mark in [*cuts, (len(body), len(body), "")]:
        mark = mark.strip().lower()
        if phrase := _make_phrase(body, start, stop, separator, nesting):
            phrases.append(phrase)
            separator = mark
        elif separator != ":" and (mark not in _SOFT_SEPARATORS or mark == "with"):
            separator = mark
        nesting = max(0, nesting + (mark in tuple("([{")) - (mark in tuple(")]}")))
        start = after
    return phrases


def _make_phrase(body: str, start: int, stop: int, separator: str, nesting: int) -> Phrase | None:
    text = body[start:stop].strip()
    start = body.index(text, start)
    phrase = Phrase(text, start, start + len(text), separator, nesting)
    if before := _COUNT.match(text):
        phrase.count = int(before[1] or before[4])
        phrase.has_times_sign, phrase.text = bool(before[2] or before[3]), text[before.end() :]
    elif after := _COUNT_AFTER.search(text):
        phrase.count = int(after[1])
        phrase.has_times_sign, phrase.text = True, text[: after.start()]
    if phrase.count is not None and phrase.count > MAX_COUNT:
        phrase.count, phrase.text = None, text
    phrase.key = key_of(phrase.text)
    return phrase if phrase.whole_key else None
