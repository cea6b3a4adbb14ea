"""Bound the memory of a long-lived process."""

import ctypes
import sys

from django.conf import settings

from rules.engine.model import RECENTLY_USED

_M_ARENA_MAX = -8


def use_one_heap() -> None:
    """Have new threads share a heap. With glibc's one each, none can reuse what another freed."""
    if sys.platform == "linux" and (set_option := getattr(ctypes.CDLL(None), "mallopt", None)):
        set_option(_M_ARENA_MAX, 1)


def limit_loaded_game_data() -> None:
    RECENTLY_USED.limit_memory(settings.CACHE_MB)
