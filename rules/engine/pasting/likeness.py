"""Judge how like a name some typed words are, allowing for slips and players' abbreviations."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from rapidfuzz import fuzz

from rules.engine.model import NameIndex
from rules.engine.pasting.words import words_of

MAX_WORDS = 10  # Of a name that is typed loosely. More is a sentence.
MAX_SPARE_WORDS = 2
_TYPO_LIKENESS = 80
_WHOLE_TYPO_LIKENESS = 88
_ROMAN = {"i": "1", "ii": "2", "iii": "3", "iv": "4", "v": "5", "vi": "6", "vii": "7", "viii": "8"}


@dataclass(frozen=True, slots=True)
class Guess:
    key: str  # Of the name that may be meant.
    likeness: float  # From 0 to 1.
    spare: tuple[str, ...] = ()  # Typed words that the name does not account for.


class Vocabulary:
    """Names by their keys, and guesses at which of them some typed words mean."""

    def __init__(self, names: Mapping[str, str]) -> None:
        self.names = names

    @cached_property
    def _index(self) -> NameIndex[str]:
        return NameIndex(self.names, lambda key: [self.names[key]])

    @cached_property
    def _initials(self) -> list[tuple[str, frozenset[str]]]:
        return [(key, _initials_of(words_of(name))) for key, name in self.names.items()]

    def suggest(self, typed: str, limit: int = 5) -> list[str]:
        """Return the keys of the names that are spelt most like `typed`, however unlike."""
        names = self._index.suggest(typed, limit=limit, min_likeness=50)
        return [key for name in names for key in self._index.find(name)]

    def guess(self, typed: str) -> list[Guess]:
        """Return the names that `typed` may well mean, likeliest first."""
        words = words_of(typed)
        if not 0 < len(words) <= MAX_WORDS:
            return []
        letters = _initials_of(words)
        near = (
            key
            for key, own in self._initials
            if letters <= own or len(own - letters) < min(2, len(own) - 1) or own <= letters
        )
        keys = dict.fromkeys((*self.suggest(typed), *near))
        guesses = (_compare(words, words_of(self.names[key]), key) for key in keys)
        return sorted(filter(None, guesses), key=lambda guess: -guess.likeness)


def _initials_of(words: tuple[str, ...]) -> frozenset[str]:
    return frozenset(_ROMAN.get(word, word)[0] for word in words)


def _compare(typed: tuple[str, ...], name: tuple[str, ...], key: str) -> Guess | None:
    """Pair each typed word with words of the name, in any order."""
    free, score, spare = set(range(len(name))), 0.0, []
    for word in sorted(typed, key=lambda word: word not in name):
        pairs = ((s, span) for s, span in _pair_word(word, name) if free.issuperset(span))
        best, span = max(pairs, key=lambda pair: pair[0], default=(0, range(0)))
        score += best
        free.difference_update(span)
        spare += [] if best else [word]
    covered = 1 - len(free) / len(name)
    if not spare:
        return Guess(key, score / len(typed) * (0.6 + 0.4 * covered))
    whole = "".join(typed)
    is_alike = fuzz.ratio(whole, key) >= _WHOLE_TYPO_LIKENESS
    is_slip = is_alike and _digits_of(whole) == _digits_of(key)
    if is_slip and free:  # A word beside the whole name, such as "Vet", is no slip, however short.
        return Guess(key, 0.75)
    if len(spare) <= min(MAX_SPARE_WORDS, len(typed) - 1) and covered >= 0.5:
        return Guess(key, 0.9 * score / len(typed) * (0.6 + 0.4 * covered), tuple(spare))
    return None


def _digits_of(text: str) -> list[str]:
    return [character for character in text if character.isdigit()]


def _pair_word(word: str, name: tuple[str, ...]) -> Iterator[tuple[float, range]]:
    """Yield each run of a name's words that a typed word can stand for, with a score."""
    for at, other in enumerate(name):
        if score := compare_words(word, other):
            yield score, range(at, at + 1)
        if word[0] != other[0]:
            continue
        for stop in range(at + 2, min(at + 4, len(name)) + 1):
            run = name[at:stop]
            if word == "".join(run):
                yield 1, range(at, stop)
            elif word == "".join(each[0] for each in run):
                yield 0.9, range(at, stop)
            elif word[-1] == run[-1][0] and _is_contraction(word, "".join(run)):
                yield 0.8, range(at, stop)


def compare_words(word: str, other: str) -> float:
    """Return from 0 to 1 how well one typed word stands for one word of a name."""
    if word == other or _ROMAN.get(word, word) == _ROMAN.get(other, other):
        return 1
    if word.isdigit():  # "75" is "75mm", and is no slip for "76" or "750".
        return 0.9 if other.startswith(word) and other[len(word) :].isalpha() else 0
    if other.startswith(word) and (len(word) > 2 or not word.isalpha()):
        return 0.9
    if not (word.isalpha() and other.isalpha()):
        return 0
    if min(len(word), len(other)) > 3 and fuzz.ratio(word, other) >= _TYPO_LIKENESS:
        return 0.85
    if len(other) > 4 and word.endswith(other):
        return 0.6
    return 0.75 if word[0] == other[0] and _is_contraction(word, other) else 0


def _is_contraction(word: str, full: str) -> bool:
    """Whether a word is some of the consonants of a longer one, as in "Sgt" and "SMG"."""
    letters = iter(full)
    is_short = 1 < len(word) <= 5 and word.isalpha() and set(word[1:]).isdisjoint("aeiou")
    return is_short and all(letter in letters for letter in word)
