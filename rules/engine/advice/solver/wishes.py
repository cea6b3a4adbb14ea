"""What a player asks of a search, beyond a legal list."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from rules.engine.evaluation import Finding, Node, Tree
from rules.engine.model import JOIN, FactionData, Option, cache_per_option
from rules.engine.owned import collection_key


@dataclass(frozen=True, slots=True)
class Wishes:
    """`avoid` and `prefer` hold the names or keys of units, upgrades, forces and categories."""

    avoid: tuple[str, ...] = ()
    prefer: tuple[str, ...] = ()
    keep: tuple[str, ...] = ()  # The ids of parts that are to stay as they are.
    collection: Mapping[str, int] | None = None  # See `rules.engine.owned`.
    seed: int = 0
    find_breaches: Callable[[Tree], Iterable[Finding]] | None = None  # Of an event's terms.


class NameMatcher:
    """Matches options by name or key. The id of one of `parts` stands for that part's name."""

    def __init__(self, words: Iterable[str], parts: Mapping[str, Node]) -> None:
        names = (parts[word].option.entry.name if word in parts else word for word in words)
        self._words = frozenset(form for name in names for form in (name, collection_key(name)))

    def __contains__(self, node: Node) -> bool:
        return bool(self._words) and not self._words.isdisjoint(_words_of(node.option))


def find_unknown_words(faction: FactionData, words: Iterable[str]) -> list[str]:
    """Return the words that are neither the key nor the name of anything that a faction sees."""
    unknown = [word for word in words if not faction.can_see(word.rpartition(JOIN)[2])]
    entries = (entry for index in faction.indexes for entry in index.catalogue.all_entries())
    names = {collection_key(entry.name) for entry in entries} if unknown else set()
    return [word for word in unknown if collection_key(word) not in names]


@cache_per_option
def _words_of(option: Option) -> frozenset[str]:
    """Return the keys and folded names of an option and of its categories."""
    names = (option.entry.name, *map(option.faction.name_of, option.categories))
    return frozenset((option.key, *option.ids, *option.categories, *map(collection_key, names)))
