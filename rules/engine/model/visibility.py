"""Which catalogues can use the contents of another."""

from rules.engine.model.game import GameData


def catalogues_that_see(game: GameData, key: str) -> set[str]:
    """Return the keys of a catalogue and of all that link to it, directly or not.

    Every catalogue sees the game system. This reads only headings, so it loads no catalogue.
    """
    if key == game.system.key:
        return set(game.headings)
    found = {key}
    while more := {
        heading.key
        for heading in game.headings.values()
        if heading.key not in found and any(link.target in found for link in heading.links)
    }:
        found |= more
    return found
