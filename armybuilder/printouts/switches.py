"""The switches that choose what a printed list shows. They are in the URL, so a link keeps them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from armybuilder.printouts.datasheets import Datasheet, Passage
from armybuilder.printouts.printout import Printout

FORMS = ("short", "full", "cards")
_MAX_SHORT_PROBLEMS = 4  # How many lines the short form gives to problems.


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
        """Read the switches from a query string. An invalid value leaves the default."""
        return cls(
            next((form for form in FORMS if form == query.get("form")), "short"),
            "letter" if query.get("paper") == "letter" else "a4",
            *(query.get(name) != "0" for name in ("stats", "rules", "notes", "points")),
        )


def apply_switches(printout: Printout, switches: Switches) -> Printout:
    """Return the printout without what the switches leave out."""
    full = switches.form != "short"
    stats, rules = full and switches.stats, full and switches.rules

    def trim_sheets(sheets: list[Datasheet]) -> list[Datasheet]:
        kept: Iterable[Datasheet] = (replace(s, tables=s.tables if stats else []) for s in sheets)
        if not switches.points:
            kept = map(_hide_house_prices, kept)
        if not rules:
            kept = (replace(s, abilities=[], rules=s.passages) for s in kept)
        return list(filter(None, kept)) if stats or rules else []

    def trim_note(text: str) -> str:
        return text if switches.notes else ""

    def trim_cost(text: str) -> str:
        return text if switches.points else ""

    forces = [
        replace(
            force,
            cost=trim_cost(force.cost),
            notes=trim_note(force.notes),
            datasheets=trim_sheets(force.datasheets),
            units=[
                replace(
                    u,
                    cost=trim_cost(u.cost),
                    notes=trim_note(u.notes),
                    datasheets=trim_sheets(u.datasheets),
                )
                for u in force.units
            ],
        )
        for force in printout.forces
    ]
    printout = replace(
        printout,
        forces=forces,
        notes=trim_note(printout.notes),
        rules=printout.rules if rules else [],
        problems=printout.problems if full else _shorten_problems(printout.problems),
        warnings=printout.warnings if full else [],
    )
    if not switches.points:  # The findings quote prices, and the link leads to them.
        printout = replace(printout, total="", other_totals=[], problems=[], warnings=[], link="")
        unpriced = [rule for rule in printout.rules if not rule.passage.is_house_rule]
        printout = replace(printout, rules=unpriced)
    return printout


def _hide_house_prices(sheet: Datasheet) -> Datasheet:
    """Return a datasheet without its house rules, which quote prices, but with their notes."""
    house_rules = [passage for passage in sheet.passages if passage.is_house_rule]
    # The name is "House rule: LINE", and the text ends "LINE. NOTE".
    notes = (p.text.partition(p.name.partition(": ")[2] + ".")[2].strip() for p in house_rules)
    return replace(
        sheet,
        abilities=[*sheet.abilities, *(Passage(_("House rule"), note) for note in notes if note)],
        rules=[passage for passage in sheet.rules if not passage.is_house_rule],
    )


def _shorten_problems(problems: list[str]) -> list[str]:
    more = len(problems) - _MAX_SHORT_PROBLEMS + 1
    if more < 2:
        return problems
    message = ngettext("And %(count)d more problem.", "And %(count)d more problems.", more)
    return [*problems[: _MAX_SHORT_PROBLEMS - 1], message % {"count": more}]
