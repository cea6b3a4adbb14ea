"""A list as the event that it is for sees it. Events are a higher layer, so they register how."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from armybuilder.checking.services import CheckedRoster
from armybuilder.lists.models import ArmyList


@dataclass(frozen=True, slots=True)
class EventView:
    checked: CheckedRoster  # With the faults that only the event finds.
    factions: Sequence[str]  # The keys of those that it allows. Empty allows any.
    banner: dict[str, Any]  # For `events/banner.html`.


_build: Callable[[ArmyList, CheckedRoster], EventView | None]


def register_event_view(build: Callable[[ArmyList, CheckedRoster], EventView | None]) -> None:
    global _build
    _build = build


def find_event_view(army: ArmyList, checked: CheckedRoster) -> EventView | None:
    """Return how a list stands in its event, or None if it is for none."""
    return _build(army, checked)
