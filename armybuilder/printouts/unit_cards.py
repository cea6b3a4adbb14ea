"""Arrange a printout as cards to cut out: one to a unit, with the text of its rules."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from armybuilder.printouts.datasheets import Datasheet, Passage
from armybuilder.printouts.forces import ForceBlock, UnitBlock, group_attached
from armybuilder.printouts.printout import Printout
from armybuilder.printouts.switches import Switches, apply_switches

# A rule that is longer than this, and on more cards than this, is printed once for them all.
_MAX_REPEATED_LENGTH = 400
_MAX_REPEATS = 2


@dataclass(frozen=True, slots=True)
class UnitCard:
    """A unit with its attached leaders, a force's own rules, or long rules that units share."""

    force: str
    members: list[UnitBlock]  # A lone datasheet names only the rules that are not in `rules`.
    rules: list[Passage]  # Each once, however many of the members have it.


def build_unit_cards(printout: Printout, switches: Switches) -> list[UnitCard]:
    """Return the cards of a list, in its order, without what the switches leave out."""
    forces = apply_switches(printout, switches).forces
    groups = {id(g[0]): g for g in group_attached(unit for force in forces for unit in force.units)}
    shared = _find_shared_rules(groups.values()) if switches.rules else []
    printed: list[list[Datasheet]] = []  # Forces of one nation often have the same rules.

    def build_cards(force: ForceBlock) -> Iterator[UnitCard]:
        own = _build_card("", [_as_unit(force)], shared, with_texts=switches.rules)
        if (own.rules or own.members[0].datasheets) and force.datasheets not in printed:
            printed.append(force.datasheets)
            yield own
        for unit in force.units:
            if group := groups.get(id(unit)):
                yield _build_card(force.name, group, shared, with_texts=switches.rules)

    cards = [card for force in forces for card in build_cards(force)]
    if shared:
        heading = UnitBlock("", _("Shared rules"), "", "", "", [], [], "", False, [])
        cards.append(UnitCard("", [heading], shared))
    return cards


def _find_shared_rules(groups: Iterable[list[UnitBlock]]) -> list[Passage]:
    """Return the rules that are too long to repeat on all the cards that have them."""
    counts = Counter(rule for members in groups for rule in _rules_of(members))
    repeated = (rule for rule, count in counts.items() if count > _MAX_REPEATS)
    return [rule for rule in repeated if len(rule.text) > _MAX_REPEATED_LENGTH]


def _rules_of(members: list[UnitBlock]) -> list[Passage]:
    sheets = (sheet for member in members for sheet in member.datasheets)
    return _keep_for_play(rule for sheet in sheets for rule in sheet.rules)


def _as_unit(force: ForceBlock) -> UnitBlock:
    setup = [force.setup] if force.setup else []
    return UnitBlock(
        force.path, force.name, "", "", force.cost, setup, [], force.notes, False, force.datasheets
    )


def _build_card(
    force: str, members: list[UnitBlock], shared: list[Passage], *, with_texts: bool
) -> UnitCard:
    are_named = sum(len(member.datasheets) for member in members) > 1 or not with_texts

    def trim_sheet(sheet: Datasheet) -> Datasheet:
        rules = _keep_for_play(rule for rule in sheet.rules if are_named or rule in shared)
        return replace(sheet, abilities=_keep_for_play(sheet.abilities), rules=rules)

    trimmed = [
        replace(member, datasheets=list(filter(None, map(trim_sheet, member.datasheets))))
        for member in members
    ]
    rules = [rule for rule in _rules_of(members) if rule not in shared] if with_texts else []
    return UnitCard(force, trimmed, rules)


def _keep_for_play(passages: Iterable[Passage]) -> list[Passage]:
    return list(dict.fromkeys(passage for passage in passages if not passage.is_for_building))
