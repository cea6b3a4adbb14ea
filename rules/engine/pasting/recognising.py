"""Tell which game a text is for, from a small set of each game's names that a site can store."""

from collections.abc import Set

from rules.engine.model import GameData
from rules.engine.pasting.lines import Line, cut_text
from rules.engine.pasting.words import key_of, words_of

_WORD_MARK = " "  # Starts a single word of a name, so that one set holds both names and words.


def list_game_names(game: GameData) -> frozenset[str]:
    """Return the names of a game's factions, forces and units, as `score_text` compares them.

    This loads every catalogue, so keep the result with the release.
    """
    names = {game.system.name}
    for heading in game.playable:
        faction = game.faction(heading.key)
        assert faction
        names.update((heading.name, *heading.name.split(" - ")))
        for option in (*faction.root.choices(), *faction.root.forces):
            names.update(option.names)
    words = {_WORD_MARK + word for name in names for word in words_of(name) if not word.isdigit()}
    return frozenset(filter(None, map(key_of, names))).union(words)


def score_text(text: str, names: Set[str]) -> float:
    """Return about how many of the text's lines name something in a game. 0 is no fit."""
    return sum(_score_line(line, names) for line in cut_text(text) if line.phrases)


def _score_line(line: Line, names: Set[str]) -> float:
    key = ""
    for phrase in line.phrases[:4]:
        key += phrase.key
        if key in names or phrase.key in names:
            return 1
    words = words_of(line.phrases[0].text)
    known = sum(_WORD_MARK + word in names for word in words)
    return 0.3 * known / len(words) if 2 * known >= len(words) > 0 else 0
