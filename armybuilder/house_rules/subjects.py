"""Keep the last game that house rules were written for in memory, with its index of names."""

from functools import lru_cache

from rules.engine.house_rules import Subjects
from rules.engine.model import RECENTLY_USED
from units.services.releases import load_written_catalogues


@lru_cache(maxsize=1)
def load_subjects(release_id: str) -> Subjects:
    """Return all that a house rule can name in a release.

    A large game is slow to load, and lines are previewed, saved and applied one after another.
    """
    return Subjects(load_written_catalogues(release_id))


RECENTLY_USED.empty_when_full(load_subjects.cache_clear)
