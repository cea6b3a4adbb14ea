"""Decide which loaded factions and catalogues stay in memory."""

import gc
import math
import sys
import time
from collections import OrderedDict
from collections.abc import Callable
from threading import Lock

# Python counts its blocks cheaply, on every system. This is what one of game data costs a process,
# with the larger objects that go with it, which are not counted.
BYTES_PER_BLOCK = 160
CHECK_SECONDS = 0.1  # A faction grows as it is used, so any use may be the one too many.
_HEADROOM = 1.15


class RecentlyUsed:
    """Keeps the last-used objects in memory, by holding references to them."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._objects: OrderedDict[object, None] = OrderedDict()
        self._lock = Lock()
        self._max_blocks = self._frees_at = self._next_check = math.inf
        self._other_caches: list[Callable[[], None]] = []

    def limit_memory(self, megabytes: int) -> None:
        """Let the older objects go whenever the process has grown by this much from now.

        A count is not enough, since a faction in use can be a hundred times the size of another.
        """
        allowed = megabytes * 2**20 / BYTES_PER_BLOCK
        self._max_blocks = self._frees_at = sys.getallocatedblocks() + allowed
        self._next_check = 0

    def empty_when_full(self, empty_cache: Callable[[], None]) -> None:
        """Register a cache that holds game data. One option or node keeps its faction loaded."""
        self._other_caches.append(empty_cache)

    def add(self, used: object) -> None:
        with self._lock:
            self._objects[used] = None
            self._objects.move_to_end(used)
            if len(self._objects) > self._size:
                self._objects.popitem(last=False)
        self.free_memory_if_full()

    def free_memory_if_full(self) -> None:
        with self._lock:
            if time.monotonic() < self._next_check:
                return
            blocks = sys.getallocatedblocks()
            if blocks > self._frees_at:
                blocks, self._frees_at = self._free_memory(), math.inf
            # What cannot be freed, such as an import, must not set off a collection at every load.
            self._frees_at = max(self._max_blocks, min(self._frees_at, blocks * _HEADROOM))
            self._next_check = time.monotonic() + CHECK_SECONDS

    def _free_memory(self) -> int:
        """Collect garbage, and let the older objects go if that is not enough. Count the blocks."""
        gc.collect()  # Game data is full of cycles.
        if sys.getallocatedblocks() * _HEADROOM > self._max_blocks:
            for _ in range(len(self._objects) * 2 // 3):
                self._objects.popitem(last=False)
            for empty_cache in self._other_caches:
                empty_cache()
            gc.collect()
        return sys.getallocatedblocks()


RECENTLY_USED = RecentlyUsed(96)  # The factions and catalogues of all games.
