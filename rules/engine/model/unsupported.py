"""Find what keeps an entry from being checked in full, apart from its logic."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rules.engine.model.data import CATEGORY, GROUP, LINK, SELECTABLE, SLOT, STRUCTURAL, Entry
from rules.engine.model.keywords import SUBTYPES
from rules.translation import gettext_noop

if TYPE_CHECKING:
    from rules.engine.model.game import FactionData


def find_unsupported(entry: Entry) -> Iterator[str]:
    """Yield each construct of an entry that the engine cannot check."""
    yield from entry.unsupported
    for kind in filter(None, (entry.type, entry.subtype)):
        if kind not in SELECTABLE and kind not in STRUCTURAL and kind not in SUBTYPES:
            yield f"entry type {kind}"
    if entry.type in (CATEGORY, SLOT) and any(cost.value for cost in entry.costs):
        yield gettext_noop("a cost on a category")


def needs_broken_link(faction: FactionData, entries: Sequence[Entry]) -> bool:
    """Whether a link to nothing has a minimum, here or in a group written here."""
    for entry in (entry for entry in entries if not entry.starts_hidden):
        if entry.type == GROUP and needs_broken_link(faction, entry.entries):
            return True
        is_required = any(c.type in ("min", "exactly") and c.value for c in entry.constraints)
        if entry.type == LINK and is_required and not faction.target(LINK, entry.target):
            return True
    return False
