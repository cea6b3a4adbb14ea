"""Arrange a printout as cards to cut out: one to a unit, with the text of its rules."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from armybuilder.printouts.datasheets import Datasheet, Passage
from armybuilder.printouts.forces import ForceBlock, UnitBlock, group_attached
from armybuilder.printouts.printout import Printout
from armybuilder.printouts.switches import Switches, apply_switches


@dataclass(frozen=True, slots=True)
class UnitCard:
    """A unit with its attached leaders, or a force's own rules."""

    force: str
    members: list[UnitBlock]  # Their datasheets name the rules only if there are several.
    rules: list[Passage]  # Each once, however many of the members have it.


def build_unit_cards(printout: Printout, switches: Switches) -> list[UnitCard]:
    """Return the cards of a list, in its order, without what the switches leave out."""
    forces = apply_switches(printout, switches).forces
    groups = {id(g[0]): g for g in group_attached(unit for force in forces for unit in force.units)}
    printed: list[list[Datasheet]] = []  # Forces of one nation often have the same rules.

    def build_cards(force: ForceBlock) -> Iterator[UnitCard]:
        own = _build_card("", [_as_unit(force)], with_texts=switches.rules)
        if (own.rules or own.members[0].datasheets) and force.datasheets not in printed:
            printed.append(force.datasheets)
            yield own
        for unit in force.units:
            if group := groups.get(id(unit)):
                yield _build_card(force.name, group, with_texts=switches.rules)

    return [card for force in forces for card in build_cards(force)]


def _as_unit(force: ForceBlock) -> UnitBlock:
    setup = [force.setup] if force.setup else []
    return UnitBlock(
        force.path, force.name, "", "", force.cost, setup, [], force.notes, False, force.datasheets
    )


def _build_card(force: str, members: list[UnitBlock], *, with_texts: bool) -> UnitCard:
    sheets = [sheet for member in members for sheet in member.datasheets]
    are_named = len(sheets) > 1 or not with_texts

    def trim_sheet(sheet: Datasheet) -> Datasheet:
        rules = _keep_for_play(sheet.rules) if are_named else []
        return replace(sheet, abilities=_keep_for_play(sheet.abilities), rules=rules)

    trimmed = [
        replace(member, datasheets=list(filter(None, map(trim_sheet, member.datasheets))))
        for member in members
    ]
    rules = _keep_for_play(rule for sheet in sheets for rule in sheet.rules) if with_texts else []
    return UnitCard(force, trimmed, rules)


def _keep_for_play(passages: Iterable[Passage]) -> list[Passage]:
    return list(dict.fromkeys(passage for passage in passages if not passage.is_for_building))
