"""Bound the memory of a long-lived process."""

import ctypes
import sys

from django.conf import settings

from armybuilder.builder.page import forget_trials
from armybuilder.builder.reports import forget_checks
from armybuilder.games.index import index_of
from armybuilder.house_rules.previews import load_matcher
from armybuilder.house_rules.subjects import load_subjects
from rules.engine.model import RECENTLY_USED

_M_ARENA_MAX = -8


def use_one_heap() -> None:
    """Have new threads share a heap. With glibc's one each, none can reuse what another freed."""
    if sys.platform == "linux" and (set_option := getattr(ctypes.CDLL(None), "mallopt", None)):
        set_option(_M_ARENA_MAX, 1)


def limit_loaded_game_data() -> None:
    RECENTLY_USED.limit_memory(settings.CACHE_MB, empty_caches)


def empty_caches() -> None:
    """Empty each cache that holds game data. One option or node keeps its whole faction loaded."""
    forget_checks()
    forget_trials()
    index_of.cache_clear()
    load_matcher.cache_clear()
    load_subjects.cache_clear()
