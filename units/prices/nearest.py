"""The names in a game that a misspelt one is most like."""

import re
from collections import Counter, defaultdict
from difflib import get_close_matches
from functools import cached_property

from rules.engine.model import fold
from units.prices.prices import PriceList

_WORD = re.compile(r"\w+")
_COMPARED = 40  # Comparing with every name of a large game is slow, so only the likeliest are.


def _trigrams(name: str) -> set[str]:
    return {f"  {name} "[at : at + 3] for at in range(len(name) + 1)}


class Names:
    def __init__(self, prices: PriceList) -> None:
        self.by_name = prices.by_name

    @cached_property
    def _by_trigram(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for name in self.by_name:
            for trigram in _trigrams(name):
                found[trigram].append(name)
        return found

    def nearest(self, name: str) -> list[str]:
        """The closest, then those that have all its words and more."""
        name = fold(name)[:200]
        shared = Counter(n for t in sorted(_trigrams(name)) for n in self._by_trigram.get(t, ()))
        likely = [each for each, _ in shared.most_common(_COMPARED)] or [*self.by_name][:_COMPARED]
        words = set(_WORD.findall(name))
        longer = [each for each in likely if words and words < set(_WORD.findall(each))]
        found = dict.fromkeys([*get_close_matches(name, likely, 1, 0), *longer[:3]])
        return [self._as_written(folded) for folded in found]

    def _as_written(self, folded: str) -> str:
        names = (each.name for spot in self.by_name[folded] for each in (spot, spot.actual))
        return next(name for name in names if fold(name) == folded)
