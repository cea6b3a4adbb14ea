"""Terms that replace a list's own release and limits, as an event's do.

Events are a higher layer, so they register how to look up the terms that an upload names.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from decimal import Decimal

from rules.engine.evaluation import Finding, Tree
from rules.models import Game
from units.formats.uploads import Upload


@dataclass(frozen=True, slots=True)
class Terms:
    """The release and limits to check a list under, and a function for further violations."""

    game: Game
    release_id: str
    limits: dict[str, Decimal]
    # Takes the list, and the house rules that it was built with.
    find_breaches: Callable[[Tree, str], Iterable[Finding]]


_look_up_event: Callable[[str], Terms]


def register_event_lookup(look_up: Callable[[str], Terms]) -> None:
    """Set the function that returns an event's terms, given the event's id."""
    global _look_up_event
    _look_up_event = look_up


def find_terms(upload: Upload) -> Terms | None:
    """Return the terms of the event that an upload names, or None if it names none."""
    return _look_up_event(upload.event) if upload.event else None
