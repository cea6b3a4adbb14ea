"""Run long searches one at a time in each process, in the gaps between other requests.

Python runs one thread at a time, so a search that never paused would slow every tap beside it.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.core.signals import request_finished, request_started
from django.db import connection
from django.dispatch import receiver

from armybuilder.common.turns import TooBusy, wait_aside

# Running or waiting. On PostgreSQL a process has only four threads, and taps must keep some.
MAX_SEARCHES = {"sqlite": 8, "postgresql": 2}
MAX_PAUSED_SECONDS = 5  # In all, so that a search ends on a site that is never idle.

_running = threading.Lock()
_changed = threading.Condition()
_requests: set[int] = set()  # The threads that are answering a request.
_searches: set[int] = set()  # Those of them that run a search, or wait to.


@receiver(request_started)
def _note_start(**kwargs: Any) -> None:
    with _changed:
        _requests.add(threading.get_ident())


@receiver(request_finished)
def _note_finish(**kwargs: Any) -> None:
    with _changed:
        _requests.discard(threading.get_ident())
        _changed.notify_all()


@contextmanager
def run_search() -> Iterator[Callable[[], None]]:
    """Wait until no other search runs. Yield the function that this one must call often."""
    thread, patience = threading.get_ident(), float(MAX_PAUSED_SECONDS)

    def pause() -> None:
        nonlocal patience
        with _changed:
            start = time.monotonic()
            _changed.wait_for(lambda: _requests <= _searches, patience)
            patience -= time.monotonic() - start

    with _changed:
        if len(_searches) >= MAX_SEARCHES[connection.vendor]:
            raise TooBusy
        _searches.add(thread)
        _changed.notify_all()
    try:
        with wait_aside(_running):
            yield pause
    finally:
        with _changed:
            _searches.discard(thread)
