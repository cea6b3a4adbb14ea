"""The rules at the end of a printout, each set out once."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from armybuilder.common.formatting import names
from armybuilder.printouts.datasheets import Datasheet, Passage
from armybuilder.printouts.forces import Force


@dataclass(frozen=True, slots=True)
class Rule:
    passage: Passage
    units: str  # Whose it is, where another rule has the same name.


def datasheets_in(forces: list[Force]) -> Iterator[tuple[str, Datasheet]]:
    for force in forces:
        yield from ((sheet.name or force.name, sheet) for sheet in force.datasheets)
        for unit in force.units:
            yield from ((sheet.name or unit.name, sheet) for sheet in unit.datasheets)


def with_each_rule_once(forces: list[Force]) -> tuple[list[Force], list[Rule]]:
    """An ability that several units share joins the rules at the end."""
    holders: dict[Passage, list[str]] = defaultdict(list)
    shared: set[Passage] = set()
    for name, sheet in datasheets_in(forces):
        shared.update(sheet.rules)
        for passage in sheet.passages:
            holders[passage].append(name)
    shared.update(p for p, names in holders.items() if len(names) > 1 and not p.is_brief)

    def shortened(sheets: list[Datasheet]) -> list[Datasheet]:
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
            datasheets=shortened(force.datasheets),
            units=[replace(unit, datasheets=shortened(unit.datasheets)) for unit in force.units],
        )
        for force in forces
    ], _listed({passage: holders[passage] for passage in shared})


def _listed(holders: dict[Passage, list[str]]) -> list[Rule]:
    """Rules that differ only in name, such as "Scout 6" and "Scout 9", share their text."""
    namesakes = Counter(passage.name for passage in holders)
    alike: dict[Passage | str, list[Passage]] = defaultdict(list)
    for passage in sorted(holders, key=lambda p: (p.name.casefold(), p.name, p.text)):
        if passage.text or passage.page:
            alike[passage if passage.is_brief else passage.text].append(passage)
    return [
        Rule(
            replace(group[0], name=", ".join(dict.fromkeys(p.name for p in group))),
            names([name for p in group if namesakes[p.name] > 1 for name in holders[p]]),
        )
        for group in alike.values()
    ]
