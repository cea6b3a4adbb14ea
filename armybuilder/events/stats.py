"""Count what was brought to an event: factions, units, upgrades and costs.

It reads the reports on the lists' receipts, so it runs no check.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from uuid import UUID

from django.utils.translation import gettext as _

from armybuilder.accounts.owners import Owner
from armybuilder.events import submissions
from armybuilder.events.contents import KINDS, read_contents
from armybuilder.events.costs import Spread, list_used_costs, spread_of
from armybuilder.events.models import Event
from rules.engine.model import NameIndex
from rules.errors import Refusal
from units.services.releases import load_release


@dataclass(frozen=True, slots=True)
class Entrant:
    id: UUID  # The submission's.
    player: str
    factions: tuple[str, ...]
    costs: dict[str, float]


@dataclass(frozen=True, slots=True)
class Taken:
    """A faction, unit or upgrade, and how many of it each entrant brought."""

    name: str
    brought_by: list[tuple[Entrant, int]] = field(default_factory=list)

    @property
    def lists(self) -> int:
        return len(self.brought_by)

    @property
    def count(self) -> int:
        return sum(count for _, count in self.brought_by)


@dataclass(frozen=True, slots=True)
class Stats:
    """Each list of `Taken` starts with what is in the most lists."""

    entrants: list[Entrant]  # Those whose lists are counted.
    unread: int  # The lists that are left out because nothing in them could be read.
    factions: list[Taken]  # Of the whole event, whichever faction is counted.
    taken: dict[str, list[Taken]]  # By each of `KINDS`.
    costs: list[Spread]

    def search(self, text: str) -> dict[str, list[Taken]]:
        """Return what has this name, or else what has a name like it, by kind."""
        pairs = ((kind, each) for kind, rows in self.taken.items() for each in rows)
        index = NameIndex(pairs, lambda pair: [pair[1].name])
        found = index.find(text) or index.search(text)
        return {kind: [each for of, each in found if of == kind] for kind in KINDS}


def require_visible_lists(owner: Owner, event: Event) -> None:
    if not event.shows_lists_to(owner):
        raise Refusal("forbidden", _("The lists are not public, so only the organiser sees this."))


def gather_stats(owner: Owner, event: Event, faction: str = "") -> Stats:
    """Count the event's lists, or only those with a force of the faction with this name."""
    require_visible_lists(owner, event)
    data = load_release(event.release_id)
    main = data.main_cost_name
    rows = list(submissions.find_visible(owner, event).only("player", "costs", "receipt", "event"))
    contents = read_contents([row.receipt_id for row in rows], main)
    entrants = []
    found: dict[str, dict[str, Taken]] = defaultdict(dict)
    spellings: dict[str, str] = {}  # Data writes one weapon in several letter cases.
    read = [(row, each) for row in rows if (each := contents[row.receipt_id]).factions]
    for row, each in read:
        entrant = Entrant(row.pk, row.player, each.factions, row.costs)
        counts = Counter(("factions", name) for name in entrant.factions)
        if not faction or faction in entrant.factions:
            entrants.append(entrant)
            for (kind, name), count in each.counts.items():
                counts[kind, spellings.setdefault(name.casefold(), name)] += count
        for (kind, name), count in counts.items():
            if name not in found[kind]:
                found[kind][name] = Taken(name)
            found[kind][name].brought_by.append((entrant, count))
    totals = [entrant.costs for entrant in entrants]
    return Stats(
        entrants,
        len(rows) - len(read),
        _rank(found["factions"].values()),
        {kind: _rank(found[kind].values()) for kind in KINDS},
        [
            spread_of(name, [costs.get(name, 0) for costs in totals])
            for name in (list_used_costs(data, totals) if totals else ())
        ],
    )


def _rank(rows: Iterable[Taken]) -> list[Taken]:
    return sorted(rows, key=lambda row: (-row.lists, -row.count, row.name.casefold()))
