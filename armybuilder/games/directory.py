"""The directory: community games that this site could have, read from `directory.yaml`."""

from collections.abc import Iterable
from datetime import date, timedelta
from functools import cache
from pathlib import Path

import msgspec

from rules.engine.model import NameIndex, fold, fold_words

CURRENT_FOR = timedelta(days=2 * 365)  # Counted back from the newest change in the directory.
MAX_GUESSED_CHARACTERS = 20_000
MIN_SIGNS = 2
_TITLE_LINES = 6  # A list names its game in its first or last lines.


class ListedGame(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One entry of the directory. The top of `directory.yaml` explains the fields."""

    name: str
    repository: str
    slug: str = ""
    system: str = ""
    changed: date | None = None
    tried: bool = False
    popular: bool = False
    aliases: tuple[str, ...] = ()
    signs: tuple[str, ...] = ()

    @property
    def is_current(self) -> bool:
        """Whether its authors are known to have changed it lately."""
        return self.changed is not None and self.changed >= _newest_change() - CURRENT_FOR


@cache
def _read_file() -> list[ListedGame]:
    text = Path(__file__).with_suffix(".yaml").read_bytes()
    found = msgspec.yaml.decode(text, type=dict[str, ListedGame])
    return [msgspec.structs.replace(listed, slug=slug) for slug, listed in found.items()]


@cache
def _newest_change() -> date:
    return max(listed.changed for listed in _read_file() if listed.changed)


@cache
def listed_games() -> dict[str, ListedGame]:
    """Return the directory by slug: popular games, then current ones, then the rest."""
    popular = [listed for listed in _read_file() if listed.popular]
    others = [listed for listed in _read_file() if not listed.popular]
    others.sort(key=lambda listed: (not listed.is_current, fold(listed.name)))
    return {listed.slug: listed for listed in (*popular, *others)}


def search_names_of(listed: ListedGame) -> tuple[str, ...]:
    """Return every name by which a search finds a game."""
    return listed.name, listed.slug, listed.repository.partition("/")[2], *listed.aliases


@cache
def _index() -> NameIndex[ListedGame]:
    return NameIndex(listed_games().values(), search_names_of)


def search_directory(text: str) -> list[ListedGame]:
    """Return the games that a search finds, in the directory's order. Blank text finds all."""
    return find_by_repository(text.strip()) or _index().filter(text)


def find_by_repository(repository: str) -> list[ListedGame]:
    """Return the games in OWNER/REPO."""
    games = listed_games().values()
    return [listed for listed in games if listed.repository.lower() == repository.lower()]


def find_by_system(key: str, name: str) -> ListedGame | None:
    """Return the game with this system id, or else this name. Editions may share an id."""
    games = listed_games().values()
    same_key = [listed for listed in games if key and listed.system == key]
    if len(same_key) == 1:
        return same_key[0]
    words = fold_words(name)
    return next((listed for listed in same_key or games if fold_words(listed.name) == words), None)


def guess_game(text: str) -> ListedGame | None:
    """Return the game that a pasted list seems to be for, if any stands out.

    A game's name at either end of the list decides. Otherwise the game with the most signs wins,
    and of two editions that tie, the one that expects fewer.
    """
    lines = [line for line in text[:MAX_GUESSED_CHARACTERS].splitlines() if line.strip()]
    ends = fold_words(" ".join(lines[:_TITLE_LINES] + lines[-_TITLE_LINES:]))
    whole, games = fold_words(" ".join(lines)), listed_games().values()
    # A name of one word, such as "Raid", is too likely to be the list's own.
    named = [game for game in games if " " in game.name and _count_phrases([game.name], ends)]
    if named:
        return max(named, key=lambda listed: len(listed.name))
    counts = {listed: _count_phrases(listed.signs, whole) for listed in games if listed.signs}
    best = max(counts, key=lambda listed: (counts[listed], -len(listed.signs)))
    return best if counts[best] >= MIN_SIGNS else None


def _count_phrases(phrases: Iterable[str], words: str) -> int:
    return sum(f" {fold_words(phrase)} " in f" {words} " for phrase in phrases)
