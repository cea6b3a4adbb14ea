"""The forces and units of a printout."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from armybuilder.checking import messages
from armybuilder.checking.cards import Card, cards_of
from armybuilder.printouts.datasheets import Datasheet, datasheet_of
from armybuilder.printouts.sections import Section, sections_of
from rules.engine.evaluation import Kind, Node, info_within, label_of, name_and_count, title_of
from rules.engine.model import Part, parts_of


@dataclass(frozen=True, slots=True)
class Unit:
    path: str  # In the roster. Empty where the game data does not have it.
    name: str
    entry_name: str  # Only where the player has given it another.
    category: str
    cost: str
    choices: list[str]
    remarks: list[str]  # What it rides in, and what of it the game data does not have.
    notes: str
    is_sample: bool
    datasheets: list[Datasheet]

    @property
    def summary(self) -> str:
        return ", ".join(self.choices)


@dataclass(frozen=True, slots=True)
class Force:
    path: str
    name: str
    about: str
    depth: int
    cost: str
    notes: str
    units: list[Unit]
    datasheets: list[Datasheet]
    setup: str = ""  # Such as "Battle Size: Strike Force · Detachment: Gladius".


def forces_of(root: Node) -> Iterator[Force]:
    yield from map(_force, sections_of(root))
    if strays := [stray_unit(part) for _at, part in root.strays]:
        yield Force("", _("Not in the game data"), "", 0, "", "", strays, [])


def _force(section: Section) -> Force:
    node, units = section.head, [_unit(unit, category) for unit, category in section.units]
    if isinstance(node, str):
        return Force("", node or _("Other"), "", section.depth, "", "", units, [])
    totals, types = node.tree.total(node), node.tree.game.cost_types
    pools = (
        messages.amount(node, key, value)
        for key, value in totals.items()
        if types[key].per_force and not types[key].hidden
    )
    faction = node.faction.name if node.kind is Kind.FORCE else ""
    return Force(
        path=node.path,
        name=_times(node.amount, label_of(node)),
        about=" · ".join(filter(None, (_entry_name(node), faction, *pools))),
        depth=section.depth,
        cost=_cost(node),
        notes=_notes([node, *(inner for choice in section.setup for inner in choice.walk())]),
        units=units + [stray_unit(part) for _at, part in node.strays],
        datasheets=_datasheets(node, section.cards),
        setup=" · ".join(
            sorted((_setup(each) for each in section.setup if not _only_shows(each)), key=len)
        ),
    )


def _only_shows(node: Node) -> bool:
    """A row of tick boxes with no rules and no costs says what the builder shows, and no more."""
    loose = [child for child in node.children if not child.option.groups]
    if len(loose) < max(2, len(node.children)) or node.tree.total(node):
        return False
    info = info_within(node.walk())
    return not (info.rules or info.profiles)


def _setup(node: Node) -> str:
    name = _times(node.number, label_of(node))
    chosen = ", ".join(_choices(node) + _strays_in(node))
    return _("%(name)s: %(chosen)s") % {"name": name, "chosen": chosen} if chosen else name


def _unit(node: Node, category: str) -> Unit:
    remarks = []
    for inner in node.walk():
        if carrier := node.tree.carriers.get(inner):
            said = _("With %(carrier)s.") if inner is node else _("%(name)s is with %(carrier)s.")
            remarks.append(said % {"name": label_of(inner), "carrier": label_of(carrier)})
    if strays := _strays_in(node):
        said = _("Not in the game data, so not priced or checked: %(names)s.")
        remarks.append(said % {"names": ", ".join(strays)})
    return Unit(
        path=node.path,
        name=_times(node.number, label_of(node)),
        entry_name=_entry_name(node),
        category="" if category.casefold() == title_of(node).casefold() else category,
        cost=_cost(node),
        choices=_choices(node),
        remarks=remarks,
        notes=_notes(node.walk()),
        is_sample=is_sample(node),
        datasheets=_datasheets(node, cards_of(node)),
    )


def is_sample(node: Node) -> bool:
    return any(inner.option.is_sample for inner in node.walk())


def _notes(nodes: Iterable[Node]) -> str:
    return "\n".join(node.part.notes for node in nodes if node.part and node.part.notes)


def _datasheets(node: Node, cards: Iterable[Card]) -> list[Datasheet]:
    sheets = (datasheet_of(card, named=card.node is not node) for card in cards)
    return list({repr(sheet): sheet for sheet in sheets if sheet}.values())


def _cost(node: Node) -> str:
    main = node.tree.game.main_cost_type or ""
    cost = node.tree.total(node).get(main)
    return messages.amount(node, main, cost) if cost else ""


def _entry_name(node: Node) -> str:
    return title_of(node) if label_of(node) != title_of(node) else ""


def _times(count: int, name: str) -> str:
    return f"{count} × {name}" if count > 1 else name


def _merged(items: Iterable[tuple[str, list[str], int]]) -> list[str]:
    """Such as "4 × Rifleman (Rifle, Knife)": what is in brackets is for each one."""
    counts: Counter[str] = Counter()
    for name, inside, count in items:
        counts[f"{name} ({', '.join(inside)})" if inside else name] += count
    return [_times(count, text) for text, count in counts.items()]


def _choices(node: Node) -> list[str]:
    def item(child: Node) -> tuple[str, list[str], int]:
        own, entry = label_of(child), title_of(child)
        name, count = name_and_count(child, entry if own == entry else f"{entry} “{own}”")
        return name, _choices(child), count

    return _merged(map(item, node.children))


def _strays_in(node: Node) -> list[str]:
    return _stray_choices(part for inner in node.walk() for _at, part in inner.strays)


def _stray_choices(parts: Iterable[Part]) -> list[str]:
    return _merged(
        (part.label or part.entry, _stray_choices(parts_of(part)), getattr(part, "count", 1))
        for part in parts
    )


def stray_unit(part: Part) -> Unit:
    entry_name = part.label or part.entry
    return Unit(
        path="",
        name=_times(getattr(part, "count", 1), part.name or entry_name),
        entry_name=entry_name if part.name else "",
        category="",
        cost="",
        choices=_stray_choices(parts_of(part)),
        remarks=[_("Not in the game data, so not priced or checked.")],
        notes=part.notes,
        is_sample=False,
        datasheets=[],
    )
