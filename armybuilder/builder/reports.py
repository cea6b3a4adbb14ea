"""Keep each list's last report between requests, so that a version is checked once.

A tap is followed by a page, its fixes, a picker and a search, all of the same version. Reading a
report fills its tree's caches, so a request takes the report out and puts it back when it is done.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from threading import Lock
from uuid import UUID

from armybuilder.checking.services import CheckedRoster
from armybuilder.lists.models import ArmyList
from armybuilder.lists.services import check_list
from rules.engine.model import RECENTLY_USED

MAX_LISTS = 32
MAX_NODES = 20_000  # Reading makes nodes, too. A tree that has made so many is let go.
_idle: dict[UUID, tuple[object, CheckedRoster]] = {}  # Each with what was checked, oldest first.
_lock = Lock()


@contextmanager
def borrow_check(army: ArmyList, fresh: CheckedRoster | None = None) -> Iterator[CheckedRoster]:
    """Yield a list's check for this thread alone to read. `fresh` is one that it has just made."""
    content = army.release_id, army.roster_json, army.stated_costs
    with _lock:
        kept_for, kept = _idle.pop(army.pk, (None, None))
    kept = replace(kept, game=army.game) if kept and kept_for == content else None
    checked = fresh or kept or check_list(army)
    yield checked
    if next(checked.report.tree.node_counter) < MAX_NODES:
        with _lock:
            _idle[army.pk] = content, checked
            if len(_idle) > MAX_LISTS:
                del _idle[next(iter(_idle))]


def _forget_checks() -> None:
    with _lock:
        _idle.clear()


RECENTLY_USED.empty_when_full(_forget_checks)
