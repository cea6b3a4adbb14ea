"""The keywords, abilities and rules of a unit or weapon, and the patterns that find them.

In a pattern, `*` is any text, `<X>` a number or dice, `<Y>` some words, and `|` means "or".
Letter case, brackets, markup and hyphens between words do not count.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import re2

from rules.odds.stats import DASHES

Captures = tuple[str, str]  # What `<X>` and `<Y>` stood for; "" for one that is not there.
NO_CAPTURES: Captures = ("", "")

_NOISE = re.compile(r"[*^()\[\]➤]|(?<=[^\W\d])-(?=[^\W\d]|[*^<])")
_WILDCARD = re.compile(r"(\*|<[xy]>)")
_WILDCARDS = {"*": ".*?", "<x>": r"(?P<x>\d*d\d+(?:\+\d+)?|\d+)", "<y>": "(?P<y>.+?)"}


@dataclass(frozen=True, slots=True)
class Trait:
    name: str
    text: str = ""  # A pattern that the name does not match is tried on the name and this.
    is_rule: bool = True  # A keyword is not, so it is never reported as left out.


@dataclass(frozen=True, slots=True)
class Traits:
    items: tuple[Trait, ...] = ()
    _found: dict[str, list[Captures]] = field(default_factory=dict, compare=False, repr=False)

    def find(self, pattern: str) -> list[Captures]:
        """Return the different ways in which the pattern matches."""
        if pattern not in self._found:
            matches = (match_trait(pattern, trait) for trait in self.items)
            self._found[pattern] = list(dict.fromkeys(filter(None, matches)))
        return self._found[pattern]


def match_trait(pattern: str, trait: Trait) -> Captures | None:
    by_name = match_name(pattern, trait.name)
    return by_name or (match_name(pattern, f"{trait.name} {trait.text}") if trait.text else None)


def is_named(name: str, patterns: Iterable[str]) -> bool:
    return any(match_name(pattern, name) for pattern in patterns)


@lru_cache(maxsize=2**15)
def match_name(pattern: str, name: str) -> Captures | None:
    """Return what the pattern captures in the name, or None if it does not match all of it."""
    for expression in _compile(pattern):
        if match := expression.fullmatch(_normalise(name)):
            groups = match.groupdict()
            return groups.get("x") or "", groups.get("y") or ""
    return None


@lru_cache(maxsize=4096)
def _normalise(name: str) -> str:
    return " ".join(_NOISE.sub(" ", name.translate(DASHES).casefold()).split())


@lru_cache(maxsize=1024)
def _compile(pattern: str) -> list[Any]:
    """Return a regular expression for each alternative. re2 takes linear time on any of them."""
    expressions = []
    for alternative in pattern.split("|"):
        pieces = _WILDCARD.split(_normalise(alternative.replace("*", "\0")).replace("\0", "*"))
        expressions.append(re2.compile("".join(_WILDCARDS.get(p) or re2.escape(p) for p in pieces)))
    return expressions
