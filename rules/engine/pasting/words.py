"""Reduce a name to the words by which pasted text and game data are compared."""

import re
from functools import lru_cache

from rules.engine.model import RECENTLY_USED, fold_for_search

CONNECTORS = frozenset({"with", "w", "and", "the"})
_WORD = re.compile(r"[^\W_]+")
_INSIDE_A_WORD = re.compile(r"['’`\u2018\xb4\u02bc]|(?<=\d)(?:\.(?=\d)| ?[xX]\b)")


@lru_cache(maxsize=50_000)
def words_of(name: str) -> tuple[str, ...]:
    """Return a name's words without case, accents, plurals or connectors such as "with"."""
    spaced = " ".join(_WORD.findall(_INSIDE_A_WORD.sub("", name)))
    words = fold_for_search(spaced).split()
    return tuple(_make_singular(word) for word in words if word not in CONNECTORS)


RECENTLY_USED.empty_when_full(words_of.cache_clear)


def key_of(name: str) -> str:
    """Return the text that two spellings of a name share: "Power-fists" and "powerfist"."""
    return "".join(words_of(name))


def _make_singular(word: str) -> str:
    if word.endswith("men"):
        return f"{word[:-3]}man"
    if len(word) > 4 and word.endswith(("sses", "ches", "shes", "xes")):
        return word[:-2]
    return word[:-1] if len(word) > 2 and word[-1] == "s" and word[-2] != "s" else word
