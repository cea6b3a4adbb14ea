"""What a printed list shows. The switches are in the address, so a link keeps them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from django.utils.translation import ngettext

from armybuilder.printouts.datasheets import Datasheet
from armybuilder.printouts.printout import Printout

_SHORT_PROBLEMS = 4


@dataclass(frozen=True, slots=True)
class Switches:
    form: str = "short"
    paper: str = "a4"
    stats: bool = True
    rules: bool = True
    notes: bool = True
    points: bool = True

    @classmethod
    def read(cls, query: Mapping[str, object]) -> "Switches":
        """A value that means nothing leaves its switch at the default."""
        return cls(
            "full" if query.get("form") == "full" else "short",
            "letter" if query.get("paper") == "letter" else "a4",
            *(query.get(name) != "0" for name in ("stats", "rules", "notes", "points")),
        )


def trimmed(printout: Printout, switches: Switches) -> Printout:
    full = switches.form == "full"
    stats, rules = full and switches.stats, full and switches.rules

    def sheets(found: list[Datasheet]) -> list[Datasheet]:
        kept = (replace(sheet, tables=sheet.tables if stats else []) for sheet in found)
        if not rules:
            kept = (replace(s, abilities=[], rules=s.passages) for s in kept)
        return list(filter(None, kept)) if stats or rules else []

    def note(text: str) -> str:
        return text if switches.notes else ""

    def cost(text: str) -> str:
        return text if switches.points else ""

    forces = [
        replace(
            force,
            cost=cost(force.cost),
            notes=note(force.notes),
            datasheets=sheets(force.datasheets),
            units=[
                replace(u, cost=cost(u.cost), notes=note(u.notes), datasheets=sheets(u.datasheets))
                for u in force.units
            ],
        )
        for force in printout.forces
    ]
    printout = replace(
        printout,
        forces=forces,
        notes=note(printout.notes),
        rules=printout.rules if rules else [],
        problems=printout.problems if full else _first_few(printout.problems),
        warnings=printout.warnings if full else [],
    )
    if not switches.points:  # The findings quote prices, and the link leads to them.
        printout = replace(printout, total="", other_totals=[], problems=[], warnings=[], link="")
    return printout


def _first_few(problems: list[str]) -> list[str]:
    more = len(problems) - _SHORT_PROBLEMS + 1
    if more < 2:
        return problems
    said = ngettext("And %(count)d more problem.", "And %(count)d more problems.", more)
    return [*problems[: _SHORT_PROBLEMS - 1], said % {"count": more}]
