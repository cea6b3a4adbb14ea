"""Tell whether a unit is one that a leader's text names."""

import re
from functools import lru_cache

from rules.engine.evaluation.tree import Node
from rules.engine.model import fold

_ASIDE = re.compile(r"\[[^\]]*\]|'")


def is_named(host: Node, names: tuple[str, ...]) -> bool:
    """Return whether any of the names is the host's, or is made up of its categories.

    "Imperium Battleline" names every unit that has both. Texts are typed by hand, so spacing,
    punctuation and plurals do not count, nor does a mark such as "[Legends]".
    """
    entry = host.option.entry
    own = {"".join(_words_of(name)) for name in (entry.name, *entry.aliases, *entry.led_as)}
    categories = (host.faction.name_of(key).rpartition(":")[2] for key in host.categories)
    pieces = set(map(_words_of, categories))
    wanted = filter(None, map(_words_of, names))
    return any("".join(words) in own or _is_made_of(words, pieces) for words in wanted)


@lru_cache(maxsize=4096)
def _words_of(name: str) -> tuple[str, ...]:
    words = re.findall(r"[^\W_]+", _ASIDE.sub("", fold(name)))
    return tuple(word.removesuffix("s") for word in words)


def _is_made_of(words: tuple[str, ...], pieces: set[tuple[str, ...]]) -> bool:
    ends = {0}
    for start in range(len(words)):
        if start in ends:
            ends.update(start + len(p) for p in pieces if words[start : start + len(p)] == p)
    return len(words) in ends
