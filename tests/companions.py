"""Give a game its companion without publishing it."""

from rules.engine.model import GameData
from units.formats.packs.companions import companion_for
from units.formats.packs.overlay import lay_companion


def with_companion(catalogues):
    """Return the game of these compiled catalogues, as a release would have it."""
    game = GameData.of(catalogues)
    companion = companion_for(game.system)
    return GameData.of([lay_companion(each, game, companion) for each in catalogues])
