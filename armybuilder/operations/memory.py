"""Bound the game data that a long-lived process keeps loaded."""

from django.conf import settings

from armybuilder.games.index import index_of
from armybuilder.house_rules.previews import load_matcher
from rules.engine.model import RECENTLY_USED


def limit_loaded_game_data() -> None:
    RECENTLY_USED.limit_memory(settings.CACHE_MB, _release_whole_games)


def _release_whole_games() -> None:
    """Empty the caches whose entries hold every catalogue of a game."""
    index_of.cache_clear()
    load_matcher.cache_clear()
