"""Build the forces and units of a printout."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from armybuilder.checking.cards import Card, cards_of
from armybuilder.checking.labels import format_cost, unique_label_of
from armybuilder.common.formatting import format_count
from armybuilder.printouts.choices import list_choices, list_unmatched
from armybuilder.printouts.datasheets import Datasheet, datasheet_of
from armybuilder.printouts.joining import join_parts
from armybuilder.printouts.sections import Section, sections_of
from armybuilder.printouts.summary import format_main_cost
from rules.engine.evaluation import Kind, Node, info_within, joins_in, label_of, title_of
from rules.engine.model import Part, parts_of


@dataclass(frozen=True, slots=True)
class UnitBlock:
    """A unit as it is printed."""

    path: str  # Its place in the roster. Empty if it is not in the game data.
    name: str
    entry_name: str  # Set only if the player has renamed the unit.
    category: str
    cost: str
    choices: list[str]
    remarks: list[str]  # Its transport, and any of its parts that are not in the game data.
    notes: str
    is_sample: bool
    datasheets: list[Datasheet]
    unnumbered_name: str = ""  # Set only if `name` has a number, as "Scout #2" does.
    host_path: str = ""  # The place of what it is attached to, as a leader is to a unit.
    leaders: list[str] = field(default_factory=list)  # The names of those attached to it.

    @property
    def summary(self) -> str:
        return ", ".join(self.choices)

    @property
    def plain_name(self) -> str:
        return self.unnumbered_name or self.name


@dataclass(frozen=True, slots=True)
class ForceBlock:
    """A heading and the units under it: a force, a formation or a category."""

    path: str
    name: str
    about: str  # Its entry's name if renamed, its faction, and its per-force costs.
    depth: int
    cost: str
    notes: str
    units: list[UnitBlock]
    datasheets: list[Datasheet]
    setup: str = ""  # Such as "Battle Size: Strike Force · Detachment: Gladius".

    @property
    def groups(self) -> list[list[UnitBlock]]:
        return group_attached(self.units)


def group_attached(units: Iterable[UnitBlock]) -> list[list[UnitBlock]]:
    """Return each unit followed by those of `units` that are attached to it, directly or not."""
    groups = [[unit] for unit in units]
    by_path = {group[0].path: group for group in groups if group[0].path}
    for unit in [group[0] for group in groups if group[0].host_path]:
        host_path = unit.host_path
        while host_path and host_path not in by_path:  # The host may be a model in a unit.
            host_path = host_path.rpartition("/")[0]
        own, host = by_path[unit.path], by_path.get(host_path)
        if host and host is not own:
            by_path |= dict.fromkeys((member.path for member in own), host)
            host += own
            own.clear()
    return list(filter(None, groups))


def build_force_blocks(root: Node) -> Iterator[ForceBlock]:
    """Yield a block for each section of the list, then one for forces not in the game data."""
    yield from map(_build_force_block, sections_of(root))
    if unmatched := [build_unmatched_block(part) for _at, part in root.unmatched]:
        yield ForceBlock("", _("Not in the game data"), "", 0, "", "", unmatched, [])


def _build_force_block(section: Section) -> ForceBlock:
    node = section.head
    units = [_build_unit_block(unit, category) for unit, category in section.units]
    if isinstance(node, str):
        return ForceBlock("", node or _("Other"), "", section.depth, "", "", units, [])
    totals, types = node.tree.total(node), node.tree.game.cost_types
    pools = (
        format_cost(node, key, value)
        for key, value in totals.items()
        if types[key].per_force and not types[key].hidden
    )
    faction = node.faction.name if node.kind is Kind.FORCE else ""
    setup = (_describe_setup(each) for each in section.setup if not _is_display_setting(each))
    return ForceBlock(
        path=node.path,
        name=format_count(node.amount, unique_label_of(node)),
        about=join_parts(_entry_name_of(node), faction, *pools),
        depth=section.depth,
        cost=format_main_cost(node),
        notes=_join_notes([node, *(inner for choice in section.setup for inner in choice.walk())]),
        units=units + [build_unmatched_block(part) for _at, part in node.unmatched],
        datasheets=_build_datasheets(node, section.cards),
        setup=" · ".join(sorted(setup, key=len)),
    )


def _is_display_setting(node: Node) -> bool:
    """Return whether a set-up choice only shows or hides options in the builder.

    Such a choice is a row of tick boxes with no rules and no costs.
    """
    tick_boxes = [child for child in node.children if not child.option.groups]
    if len(tick_boxes) < max(2, len(node.children)) or node.tree.total(node):
        return False
    info = info_within(node.walk())
    return not (info.rules or info.profiles)


def _describe_setup(node: Node) -> str:
    name = format_count(node.number, label_of(node))
    chosen = ", ".join(list_choices(node) + _list_unmatched_in(node))
    return _("%(name)s: %(chosen)s") % {"name": name, "chosen": chosen} if chosen else name


def _build_unit_block(node: Node, category: str) -> UnitBlock:
    remarks = []
    for inner in node.walk():
        if carrier := node.tree.carriers.get(inner):
            remark = _("With %(carrier)s.") if inner is node else _("%(name)s is with %(carrier)s.")
            remarks.append(remark % {"name": label_of(inner), "carrier": unique_label_of(carrier)})
    if unmatched := _list_unmatched_in(node):
        remark = _("Not in the game data, so not priced or checked: %(names)s.")
        remarks.append(remark % {"names": ", ".join(unmatched)})
    inside, name = set(node.walk()), unique_label_of(node)
    joins = [(m, host) for m, host in joins_in(node.tree) if (m in inside) != (host in inside)]
    return UnitBlock(
        path=node.path,
        name=format_count(node.number, name),
        entry_name=_entry_name_of(node),
        category="" if category.casefold() == title_of(node).casefold() else category,
        cost=format_main_cost(node),
        choices=list_choices(node),
        remarks=remarks,
        notes=_join_notes(node.walk()),
        is_sample=has_sample(node),
        datasheets=_build_datasheets(node, cards_of(node)),
        unnumbered_name="" if name == label_of(node) else format_count(node.number, label_of(node)),
        host_path=next((host.path for member, host in joins if member in inside), ""),
        leaders=[unique_label_of(member) for member, host in joins if host in inside],
    )


def has_sample(node: Node) -> bool:
    return any(inner.option.is_sample for inner in node.walk())


def _join_notes(nodes: Iterable[Node]) -> str:
    return "\n".join(node.part.notes for node in nodes if node.part and node.part.notes)


def _build_datasheets(node: Node, cards: Iterable[Card]) -> list[Datasheet]:
    """Return the cards as datasheets, without empty or repeated ones."""
    sheets = (datasheet_of(card, named=card.node is not node) for card in cards)
    return list({repr(sheet): sheet for sheet in sheets if sheet}.values())


def _entry_name_of(node: Node) -> str:
    return title_of(node) if label_of(node) != title_of(node) else ""


def _list_unmatched_in(node: Node) -> list[str]:
    return list_unmatched(part for inner in node.walk() for _at, part in inner.unmatched)


def build_unmatched_block(part: Part) -> UnitBlock:
    """Return the block for a unit or force that is not in the game data."""
    entry_name = part.label or part.entry
    return UnitBlock(
        path="",
        name=format_count(getattr(part, "count", 1), part.name or entry_name),
        entry_name=entry_name if part.name else "",
        category="",
        cost="",
        choices=list_unmatched(parts_of(part)),
        remarks=[_("Not in the game data, so not priced or checked.")],
        notes=part.notes,
        is_sample=False,
        datasheets=[],
    )
