"""Cut a line at every place where a name could end.

A name may hold commas, brackets or "with". The game's names later decide which phrases belong
together.
"""

import re
from dataclasses import dataclass

from rules.engine.model import MAX_COUNT
from rules.engine.pasting.words import key_of

_SEPARATOR = re.compile(
    r"""
      (?<!\d), | ,(?!\d{3}) | [;:|·()\[\]{}“”–—]
    | (?<!\S)[-+=@/](?!\S) | \+(?=\d)
    | (?<=[ ])\#\d{1,4}\b                      # The number of a namesake.
    | (?<=[a-z]{3})(?=[A-Z][a-z'’-])           # A builder has run two names together.
    | (?<!\S)(?i:with(?!\S)|and(?!\S)|w/|&)
    | (?<=\S)(?<!\d[xX×])(?<!\d[ ][xX×])[ ](?=\d+[ ]?[xX×][ ])  # Before a second count.
    """,
    re.VERBOSE,
)
_COUNT = re.compile(
    r"(\d{1,9})(?: ?([xX×*])(?: |$|(?=[^\W\d]{2}))| (?=\D)|$)|([xX×])(\d{1,9})(?: |$)"
)
_ONE_OF_A_NUMBER = re.compile(r"1[xX×] \d{1,9} \D")  # "1x 88 mm" is "88 mm".
_COUNT_AFTER = re.compile(r" [xX×] ?(\d{1,9})$")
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
    def follows_with(self) -> bool:
        """Whether "with" or "w/" stands before it."""
        return self.separator in ("with", "w/")

    @property
    def continues(self) -> bool:
        """Whether only a word such as "with" parts it from the phrase before."""
        return self.separator in _SOFT_SEPARATORS


def cut_phrases(body: str, *, may_end_in_price: bool) -> list[Phrase]:
    """Return the phrases of a line. A last number that may be a price is a phrase of its own."""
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
    return _move_counts(phrases)


def split_phrase(body: str, phrase: Phrase, count: int) -> list[Phrase]:
    """Return a phrase cut after `count` words of its text, as if a comma stood there."""
    cut = body.index(phrase.text, phrase.start) + len(" ".join(phrase.text.split(" ")[:count]))
    parts = (
        _make_phrase(body, phrase.start, cut, phrase.separator, phrase.nesting),
        _make_phrase(body, cut, phrase.end, ",", phrase.nesting),
    )
    return [part for part in parts if part]


def _move_counts(phrases: list[Phrase]) -> list[Phrase]:
    """Give the count in "Squad (x5)" and "Squad (Veteran) x5" to the name that it follows."""
    kept: list[Phrase] = []
    for phrase in phrases:
        is_count = phrase.has_times_sign and not phrase.key and phrase.separator in tuple("()[],")
        outer = (each for each in reversed(kept[-8:]) if is_count and not each.nesting)
        named = kept[-1] if is_count and kept and phrase.nesting else next(outer, None)
        if named and named.count is None:
            named.count, named.has_times_sign = phrase.count, True
        else:
            kept.append(phrase)
    return kept


def _make_phrase(body: str, start: int, stop: int, separator: str, nesting: int) -> Phrase | None:
    text = body[start:stop].strip()
    start = body.index(text, start)
    phrase = Phrase(text, start, start + len(text), separator, nesting)
    if before := _COUNT.match(text, 3 if _ONE_OF_A_NUMBER.match(text) else 0):
        phrase.count = int(before[1] or before[4])
        phrase.has_times_sign, phrase.text = bool(before[2] or before[3]), text[before.end() :]
    elif after := _COUNT_AFTER.search(text):
        phrase.count = int(after[1])
        phrase.has_times_sign, phrase.text = True, text[: after.start()]
    if phrase.count is not None and phrase.count > MAX_COUNT:
        phrase.count, phrase.text = None, text
    phrase.key = key_of(phrase.text)
    return phrase if phrase.whole_key else None
