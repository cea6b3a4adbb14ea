"""Build the rules appendix of a printout, which gives each rule's text once."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from armybuilder.common.formatting import join_names
from armybuilder.printouts.datasheets import Datasheet, Passage
from armybuilder.printouts.forces import ForceBlock


@dataclass(frozen=True, slots=True)
class AppendixRule:
    passage: Passage
    units: str  # The units that have it, given only if another rule has the same name.


def walk_datasheets(forces: list[ForceBlock]) -> Iterator[tuple[str, Datasheet]]:
    """Yield every datasheet, with the name of the unit or force that it belongs to."""
    for force in forces:
        yield from ((sheet.name or force.name, sheet) for sheet in force.datasheets)
        for unit in force.units:
            yield from ((sheet.name or unit.name, sheet) for sheet in unit.datasheets)


def extract_appendix(forces: list[ForceBlock]) -> tuple[list[ForceBlock], list[AppendixRule]]:
    """Return the forces, and an appendix of their rules.

    An ability that several units share moves from their datasheets to the appendix.
    """
    holders: dict[Passage, list[str]] = defaultdict(list)
    shared: set[Passage] = set()
    for name, sheet in walk_datasheets(forces):
        shared.update(sheet.rules)
        for passage in sheet.passages:
            holders[passage].append(name)
    shared.update(p for p, units in holders.items() if len(units) > 1 and not p.is_brief)

    def move_shared_to_rules(sheets: list[Datasheet]) -> list[Datasheet]:
        return [
            replace(
                sheet,
                abilities=[p for p in sheet.abilities if p not in shared],
                rules=list(dict.fromkeys(p for p in sheet.passages if p in shared)),
            )
            for sheet in sheets
        ]

    return [
        replace(
            force,
            datasheets=move_shared_to_rules(force.datasheets),
            units=[
                replace(unit, datasheets=move_shared_to_rules(unit.datasheets))
                for unit in force.units
            ],
        )
        for force in forces
    ], _list_rules({passage: holders[passage] for passage in shared})


def _list_rules(holders: dict[Passage, list[str]]) -> list[AppendixRule]:
    """Sort the rules, and merge those that differ only in name, as "Scout 6" and "Scout 9" do."""
    namesakes = Counter(passage.name for passage in holders)
    by_text: dict[Passage | str, list[Passage]] = defaultdict(list)
    for passage in sorted(holders, key=lambda p: (p.name.casefold(), p.name, p.text)):
        if passage.text or passage.page:
            by_text[passage if passage.is_brief else passage.text].append(passage)
    return [
        AppendixRule(
            replace(group[0], name=", ".join(dict.fromkeys(p.name for p in group))),
            join_names([name for p in group if namesakes[p.name] > 1 for name in holders[p]]),
        )
        for group in by_text.values()
    ]
