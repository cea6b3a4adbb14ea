"""Read the factions, units and upgrades of submitted lists from the reports on their receipts."""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from uuid import UUID

import msgspec

from armybuilder.events.models import Receipt
from armybuilder.events.packing import unpack_texts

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
class Contents:
    factions: tuple[str, ...]  # There are none if the list could not be read.
    counts: Counter[tuple[str, str]]  # By kind and name.


_REPORT = msgspec.json.Decoder(_Report)
_PRINTOUT = msgspec.json.Decoder(_Printout)
_CACHE: dict[UUID, Contents] = {}  # By the receipt's id.
_MAX_CACHED = 1000


def read_contents(receipt_ids: list[UUID], main_cost: str) -> dict[UUID, Contents]:
    """Return what is in each receipt's list.

    Reports never change and are slow to unpack, so the last few events' are kept in memory.
    """
    found = {key: each for key in receipt_ids if (each := _CACHE.get(key))}
    missing = Receipt.objects.filter(pk__in=set(receipt_ids) - found.keys()).only("packed")
    for receipt in missing.iterator(chunk_size=50):
        _roster, report, printout = unpack_texts(receipt.packed)
        forces = list(_walk_forces(_REPORT.decode(report).forces))
        counts = Counter[tuple[str, str]]()
        printed = " ".join(each.setup for each in _PRINTOUT.decode(printout).forces)
        for kind, name, count in _walk_choices(forces, main_cost, printed):
            counts[kind, sys.intern(name)] += count
        found[receipt.pk] = Contents(tuple(dict.fromkeys(f.faction for f in forces)), counts)
    if len(_CACHE) > _MAX_CACHED:
        _CACHE.clear()
    _CACHE.update(found)
    return found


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
