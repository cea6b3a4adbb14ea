"""Write a checked roster as a `.ros` file."""

from collections.abc import Mapping
from decimal import Decimal

from lxml import etree

from rules.engine.editing import group_id_of
from rules.engine.evaluation import Node, Report, info_of, name_of, slot_subset
from rules.engine.model import (
    Force,
    Part,
    Roster,
    Selection,
    SlotLabel,
    new_id,
    parts_of,
    walk_parts,
)
from units.formats.battlescribe.markup import (
    add_element,
    add_profiles,
    add_rules,
    add_text,
    new_document,
    to_bytes,
)
from units.formats.battlescribe.parsing import Element
from units.formats.battlescribe.rosters import WRITE_IN_MARK
from units.formats.battlescribe.tags import add_tags
from units.formats.files.limits import BYTES_PER_ITEM, MAX_ROSTER_BYTES, XML_ITEMS

NO_CATEGORY = "(No Category)"


def write_ros(report: Report, slug: str = "") -> bytes:
    """Return the `.ros` file, without rules and profiles if they make it too large to read back."""
    tree = report.tree
    system = tree.game.system
    root = new_document(
        "roster",
        id=new_id(),
        name=tree.roster.name,
        gameSystemId=system.key,
        gameSystemName=system.name,
        gameSystemRevision=system.revision or "1",
    )
    _add_costs(root, "cost", tree.root, report.costs)
    _add_costs(root, "costLimit", tree.root, tree.roster.limits)
    _add_children(root, tree.root, Force)
    add_text(root, "customNotes", tree.roster.notes)
    add_tags(root, {"game": slug})  # It tells apart two of our games that share a system id.
    content = to_bytes(root)
    if not _is_within_limits(content):  # Builders take these from the game data anyway.
        etree.strip_elements(root, "{*}rules", "{*}profiles")
        content = to_bytes(root)
    return content


def _is_within_limits(content: bytes) -> bool:
    items = sum(map(content.count, XML_ITEMS.encode()))
    return max(len(content), items * BYTES_PER_ITEM) <= MAX_ROSTER_BYTES


def list_ros_losses(roster: Roster) -> list[str]:
    """Return the names of the roster's fields that a `.ros` file cannot hold."""
    parts = (part for part, _ in walk_parts(roster))
    assigned = any(isinstance(part, Selection) and part.assigned_to for part in parts)
    return ["release", *(["assigned_to"] if assigned else [])]


def _add_costs(parent: Element, tag: str, node: Node, costs: Mapping[str, Decimal]) -> None:
    names = node.tree.game.cost_names
    for key, value in costs.items():
        add_element(parent, f"{tag}s", tag, name=names.get(key, key), typeId=key, value=value)


def _add_children(element: Element, node: Node, kind: type[Part]) -> None:
    matched = {child.position: child for child in (node.forces if kind is Force else node.children)}
    parts = (part for part in parts_of(node.part or node.tree.roster) if isinstance(part, kind))
    for position, part in enumerate(parts):
        if position not in matched:
            _add_unmatched(element, part, node.number)
        elif kind is Force:
            _add_force(element, matched[position])
        else:
            _add_selection(element, matched[position])


def _add_part(parent: Element, part: Part, **attributes: object) -> Element:
    tag = "force" if isinstance(part, Force) else "selection"
    own = {"id": part.id or new_id(), "customName": part.name}
    element = add_element(parent, f"{tag}s", tag, **own, **attributes)
    add_text(element, "customNotes", part.notes)
    return element


def _add_unmatched(parent: Element, part: Part, number: int) -> None:
    named = {"name": part.label or part.entry, "entryId": part.entry}
    if isinstance(part, Force):
        faction = {"catalogueId": part.faction, "catalogueName": part.faction_label}
        element = _add_part(parent, part, **named, **faction)
    else:
        number *= part.count
        element = _add_part(parent, part, **named, number=number, type="upgrade")
    for child in parts_of(part):
        _add_unmatched(element, child, number)


def _add_force(parent: Element, node: Node) -> None:
    force, faction = node.part, node.faction
    assert isinstance(force, Force)
    element = _add_part(
        parent,
        force,
        name=name_of(node),
        entryId=node.composite_id,
        catalogueId=faction.key,
        catalogueRevision=faction.revision or "1",
        catalogueName=faction.name,
    )
    add_rules(element, "rules", info_of(node).rules)
    _add_children(element, node, Selection)
    for book in (book for index in faction.own for book in index.catalogue.books):
        add_element(element, "publications", "publication", id=book.key, name=book.name)
    labels = {label.category: label for label in force.slots}
    slots = {slot.key: name_of(slot_subset(node, slot)) for slot in node.option.slots}
    for key, name in ({NO_CATEGORY: "Uncategorised"} | slots).items():
        label = labels.get(key, SlotLabel(key))
        category = _add_category(element, key, name, primary=False, customName=label.name)
        add_text(category, "customNotes", label.notes)
    _add_children(element, node, Force)


def _add_category(parent: Element, key: str, name: str, **attributes: object) -> Element:
    return add_element(
        parent, "categories", "category", id=new_id(), name=name, entryId=key, **attributes
    )


def _add_selection(parent: Element, node: Node) -> None:
    assert node.part and node.parent
    element = _add_part(
        parent,
        node.part,
        name=name_of(node) + (WRITE_IN_MARK if node.write_in else ""),
        entryId=node.composite_id,
        entryGroupId=group_id_of(node.parent, node.option),
        number=node.number,
        type=node.option.type,
    )
    info = info_of(node)
    add_rules(element, "rules", info.rules)
    add_profiles(element, "profiles", info.profiles)
    _add_children(element, node, Selection)
    _add_costs(element, "cost", node, node.tree.own_costs(node))
    for key in node.categories:
        _add_category(element, key, node.faction.name_of(key), primary=key == node.primary)
