"""Find things by name: strictly for what is stored, and loosely for searches and suggestions."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Generic, TypeVar

from rapidfuzz import fuzz, process

T = TypeVar("T")
MAX_COMPARED_LENGTH = 200  # Characters of a typed name that are compared for likeness.
_TYPO_LIKENESS = 80  # Out of 100: about one slip in five letters.
# Such a word is inside too many others, so beside secondary words it must start one.
_SHORT_WORD = re.compile("[a-z]{1,2}")
_ACCENTS = re.compile("[\u0300-\u036f]")
# Direction marks and the like. Data authors put them in names to force a sort order.
_INVISIBLE = re.compile("[\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_WORD = re.compile(r"[^\W_]+")
_PUNCTUATION = re.compile(r"[^\w\s]")


def fold(name: str) -> str:
    """Return a name as it is compared strictly: in any letter case, with any spacing.

    Characters that cannot be seen, and so cannot be typed, are left out.
    """
    if not name.isascii():
        name = unicodedata.normalize("NFKC", _INVISIBLE.sub("", name)).replace("’", "'")
    return " ".join(name.casefold().split())


def fold_words(text: str) -> str:
    """Return the folded words of a text, with one space for whatever is between them."""
    return " ".join(_WORD.findall(fold(text)))


def _fold_accents(text: str) -> str:
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", fold(text)))


def _fold_loosely(text: str) -> str:
    return " ".join(_PUNCTUATION.sub("", _fold_accents(text)).split())


def fold_for_search(text: str) -> str:
    """Return the text in which a search looks for its words.

    It holds `text` with and without punctuation, so "tau" finds "T'au", yet "4+" misses "4".
    """
    folded = _fold_accents(text)
    bare = _PUNCTUATION.sub("", folded)
    return folded if bare == folded else f"{folded} {bare}"


class NameIndex(Mapping[str, list[T]], Generic[T]):
    """Items of any type by name. Each table is built when it is first needed.

    `find` is strict, and is for what is stored or acted on: rosters, house rules and sheets.
    `search`, `filter` and `suggest` also forgive accents, punctuation and typos.
    As a mapping, it gives the items under each folded name, and under each key as written.

    `names` and `keys` give an item's names and keys. `words` gives its secondary words, such as
    its weapons and rules, already passed through `fold_for_search`. `aliases` gives its other
    names.
    """

    def __init__(
        self,
        items: Iterable[T],
        names: Callable[[T], Iterable[str]] = lambda item: (str(item),),
        *,
        keys: Callable[[T], Iterable[str]] = lambda item: (),
        words: Callable[[T], str] = lambda item: "",
        aliases: Callable[[T], Iterable[str]] = lambda item: (),
    ) -> None:
        self._items = list(items)
        self._names_of, self._keys_of, self._words_of = names, keys, words
        self._aliases_of = aliases

    def __getitem__(self, folded_name_or_key: str) -> list[T]:
        return self._table[folded_name_or_key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._table)

    def __len__(self) -> int:
        return len(self._table)

    @cached_property
    def _table(self) -> dict[str, list[T]]:
        table: dict[str, list[T]] = {}
        for item in self._items:
            for name in dict.fromkeys((*map(fold, self._names_of(item)), *self._keys_of(item))):
                table.setdefault(name, []).append(item)
        return table

    def find(self, name: str) -> list[T]:
        """Return the items with this name, or else this alias, in any letter case or spacing."""
        folded = fold(name)
        return self._table.get(folded) or self._by_alias.get(folded, [])

    @cached_property
    def _by_alias(self) -> dict[str, list[T]]:
        table: dict[str, list[T]] = {}
        for item in self._items:
            for name in set(map(fold, self._aliases_of(item))):
                table.setdefault(name, []).append(item)
        return table

    @cached_property
    def names(self) -> list[str]:
        """Each distinct name, as it was first written."""
        written: dict[str, str] = {}
        for item in self._items:
            for name in filter(str.strip, self._names_of(item)):
                written.setdefault(fold(name), name)
        return list(written.values())

    @cached_property
    def _loose_names(self) -> list[str]:
        return [_fold_loosely(name) for name in self.names]

    def suggest(self, typed: str, *, limit: int = 1, min_likeness: int = 60) -> list[str]:
        """Return the names most like `typed`, best first. Likeness runs from 0 to 100."""
        wanted = _fold_loosely(typed[:MAX_COMPARED_LENGTH])
        found = process.extract(
            wanted, self._loose_names, scorer=fuzz.ratio, limit=limit, score_cutoff=min_likeness
        )
        return [self.names[position] for _name, _likeness, position in found]

    def search(self, text: str, *, typos: bool = True) -> list[T]:
        """Return the items in which every word of `text` occurs, best first.

        An exact name leads, then names that start with the text, then other matches in names, then
        those that need secondary words. Typos count only in names, and only when nothing matches
        without them. Then the likest name leads.
        """
        words, typed = _fold_accents(text).split(), _fold_loosely(text[:MAX_COMPARED_LENGTH])
        if not words:
            return list(self._items)

        def names_at(position: int) -> list[str]:
            return list(map(_fold_loosely, self._names_and_aliases(self._items[position])))

        def rank(position: int) -> tuple[bool, bool, bool]:
            if not all(word in self._name_texts[position] for word in words):
                return True, True, True
            names = names_at(position)
            return False, typed not in names, not any(name.startswith(typed) for name in names)

        def rank_by_likeness(position: int) -> tuple[float, float]:
            names = names_at(position)
            others = [word for name in names for word in name.split()]
            of_words = sum(_find_likeness(word, others) for word in typed.split())
            return -of_words, -_find_likeness(typed, names)

        found = sorted(self._match(text, typos=False), key=rank)
        if typos and not found:
            found = sorted(self._match_with_typos(text), key=rank_by_likeness)
        return [self._items[at] for at in found]

    def filter(self, text: str, *, typos: bool = True) -> list[T]:
        """Return what `search` finds, in the items' own order. Blank text finds them all."""
        return [self._items[at] for at in self._match(text, typos)]

    def _names_and_aliases(self, item: T) -> list[str]:
        return [fold(name) for name in (*self._names_of(item), *self._aliases_of(item))]

    @cached_property
    def _name_texts(self) -> list[str]:
        return [fold_for_search(" ".join(self._names_and_aliases(item))) for item in self._items]

    @cached_property
    def _texts(self) -> list[tuple[str, str]]:
        return list(zip(self._name_texts, map(self._words_of, self._items), strict=True))

    def _match(self, text: str, typos: bool) -> list[int]:
        """Return the positions of the items that a search finds."""
        found = list(range(len(self._items)))
        words = set(_fold_accents(text).split())
        for word in words:
            texts = self._texts
            found = [at for at in found if word in texts[at][0] or word in texts[at][1]]
        if short := [word for word in words if _SHORT_WORD.fullmatch(word)]:
            found = [
                at
                for at in found
                if all(word in self._name_texts[at] for word in words)
                or all(re.search(rf"\b{word}", " ".join(self._texts[at])) for word in short)
            ]
        return found or (self._match_with_typos(text) if typos else [])

    def _match_with_typos(self, text: str) -> list[int]:
        words = set(_fold_loosely(text).split())
        found = list(range(len(self._items))) if words else []
        for word in words:
            found = [at for at in found if _has_word_like(self._name_texts[at], word)]
        return found


def suggest_names(typed: str, known: Iterable[str], *, min_likeness: int = 60) -> list[str]:
    """Return the known name most like `typed`, if any is like enough, for a "did you mean".

    Likeness runs from 0 to 100. To ask often of many names, keep a `NameIndex` of them.
    """
    return NameIndex(known).suggest(typed, min_likeness=min_likeness)


def _find_likeness(typed: str, others: list[str]) -> float:
    return max((fuzz.ratio(typed, other) for other in others), default=0)


def _has_word_like(text: str, word: str) -> bool:
    if word in text:
        return True
    # A digit that differs is no typo: a 75mm gun is not a 76mm one.
    others = text.split() if word.isalpha() else []
    return any(fuzz.ratio(word, other) >= _TYPO_LIKENESS for other in others)
