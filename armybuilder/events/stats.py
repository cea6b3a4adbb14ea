"""Count what was brought to an event: factions, units, upgrades and costs.

It reads the reports on the lists' receipts, so it runs no check.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from uuid import UUID

import msgspec
from django.utils.translation import gettext as _

from armybuilder.accounts.owners import Owner
from armybuilder.events import submissions
from armybuilder.events.costs import Spread, list_used_costs, spread_of
from armybuilder.events.models import Event, Receipt
from armybuilder.events.packing import unpack_texts
from rules.engine.model import NameIndex
from rules.errors import Refusal
from units.services.releases import load_release

# An upgrade has a price, wargear has none, and a set-up choice is in no unit.
KINDS = ("units", "upgrades", "wargear", "setup")


class _Selection(msgspec.Struct):
    name: str
    type: str
    count: int
    costs: dict[str, float]
    selections: list["_Selection"]

    @property
    def has_models(self) -> bool:
        return self.type != "upgrade" or any(inner.has_models for inner in self.selections)


class _Force(msgspec.Struct):
    faction: str
    selections: list[_Selection]
    forces: list["_Force"]


class _Report(msgspec.Struct):
    forces: list[_Force] = []


class _PrintedForce(msgspec.Struct):
    setup: str = ""


class _Printout(msgspec.Struct):
    forces: list[_PrintedForce] = []


@dataclass(frozen=True, slots=True)
class _Contents:
    factions: tuple[str, ...]  # There are none if the list could not be read.
    counts: Counter[tuple[str, str]]  # By kind and name.


_REPORT = msgspec.json.Decoder(_Report)
_PRINTOUT = msgspec.json.Decoder(_Printout)
_KNOWN_CONTENTS: dict[UUID, _Contents] = {}  # By the receipt's id.
_MAX_KNOWN = 1000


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
    if not (event.is_run_by(owner) or event.is_public):
        raise Refusal("forbidden", _("The lists are not public, so only the organiser sees this."))


def gather_stats(owner: Owner, event: Event, faction: str = "") -> Stats:
    """Count the event's lists, or only those with a force of the faction with this name."""
    require_visible_lists(owner, event)
    data = load_release(event.release_id)
    main = data.main_cost_name
    rows = list(submissions.find_visible(owner, event).only("player", "costs", "receipt", "event"))
    contents = _read_receipts([row.receipt_id for row in rows], main)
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


def _read_receipts(receipt_ids: list[UUID], main_cost: str) -> dict[UUID, _Contents]:
    """Return what is in each receipt's list.

    Reports never change and are slow to unpack, so the last few events' are kept in memory.
    """
    found = {key: each for key in receipt_ids if (each := _KNOWN_CONTENTS.get(key))}
    missing = Receipt.objects.filter(pk__in=set(receipt_ids) - found.keys()).only("packed")
    for receipt in missing.iterator(chunk_size=50):
        _roster, report, printout = unpack_texts(receipt.packed)
        forces = list(_walk_forces(_REPORT.decode(report).forces))
        counts = Counter[tuple[str, str]]()
        printed = " ".join(each.setup for each in _PRINTOUT.decode(printout).forces)
        for kind, name, count in _walk_choices(forces, main_cost, printed):
            counts[kind, sys.intern(name)] += count
        found[receipt.pk] = _Contents(tuple(dict.fromkeys(f.faction for f in forces)), counts)
    if len(_KNOWN_CONTENTS) > _MAX_KNOWN:
        _KNOWN_CONTENTS.clear()
    _KNOWN_CONTENTS.update(found)
    return found


def _rank(rows: Iterable[Taken]) -> list[Taken]:
    return sorted(rows, key=lambda row: (-row.lists, -row.count, row.name.casefold()))


def _walk_forces(forces: Sequence[_Force]) -> Iterator[_Force]:
    for force in forces:
        yield force
        yield from _walk_forces(force.forces)


def _walk_choices(
    forces: Sequence[_Force], main_cost: str, printed_setup: str
) -> Iterator[tuple[str, str, int]]:
    """Yield the kind, name and number of each unit, upgrade and set-up choice.

    Tick boxes that only show or hide options in the builder are left out, as they are in print.
    """
    for top in (selection for force in forces for selection in force.selections):
        if top.has_models or top.costs.get(main_cost):
            yield "units", top.name, top.count
            yield from _walk_unit(top, top.count)
        elif not top.selections:
            yield "setup", top.name, 1
        elif len(top.selections) == 1 or top.name in printed_setup:
            yield from (("setup", f"{top.name}: {each.name}", 1) for each in top.selections)


def _walk_unit(parent: _Selection, copies: int) -> Iterator[tuple[str, str, int]]:
    for each in parent.selections:
        number = copies * each.count
        if each.type == "unit":
            yield "units", each.name, number
        elif each.type == "upgrade":
            yield "upgrades" if any(each.costs.values()) else "wargear", each.name, number
        yield from _walk_unit(each, number)
