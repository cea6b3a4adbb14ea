"""Fit a game file that we write to the schema of format 2.03.

New Recruit's additions to the format stay where it reads them, since they bear on verdicts.
"""

from units.formats.battlescribe.comments import Fields, encode_comment
from units.formats.battlescribe.markup import add_text
from units.formats.battlescribe.parsing import Element, tag_of


def _rank_names(names: str) -> dict[str, int]:
    return {name: rank for rank, name in enumerate(names.split())}


_ROOT_ORDER = _rank_names("""
    comment publications costTypes profileTypes categoryEntries forceEntries selectionEntries
    entryLinks infoLinks sharedSelectionEntries sharedSelectionEntryGroups sharedRules
    sharedProfiles sharedInfoGroups catalogueLinks
""")
_INNER_ORDER = _rank_names("""
    comment repeats conditions conditionGroups modifiers modifierGroups constraints profiles
    infoGroups infoLinks forceEntries categoryLinks selectionEntries selectionEntryGroups
    entryLinks costs characteristics description characteristicTypes
""")
_IN_SCHEMA = """
    id name revision battleScribeVersion library gameSystemId gameSystemRevision importRootEntries
    type typeId typeName targetId hidden collective import primary defaultSelectionEntryId
    defaultCostLimit publicationId page field scope value childId percentValue shared
    includeChildSelections includeChildForces repeats roundUp
"""
_ADDED_BY_NEW_RECRUIT = """
    action affects arg automatic defaultAmount join kind label match max min negative position
    queryFromSelf replace skipIfPresent sortIndex step subType traverseAssociationGroup
"""
_PUBLIC_ATTRIBUTES = frozenset(f"{_IN_SCHEMA} {_ADDED_BY_NEW_RECRUIT}".split())
_OWN_WRAPPERS = ("extraConstraints", "ownCategoryLinks")


def fit_to_schema(element: Element, order: dict[str, int] = _ROOT_ORDER) -> None:
    """Move our own fields into comments, and put elements in the schema's order, at any depth."""
    if fields := _take_own_fields(element):
        add_text(element, "comment", encode_comment(fields))
    if len(element) > 1:
        element[:] = sorted(element, key=lambda child: order.get(tag_of(child), len(order)))
    for wrapper in element:
        for child in wrapper:
            fit_to_schema(child, _INNER_ORDER)


def _take_own_fields(element: Element) -> Fields:
    """Remove the attributes and lists that no other program knows, and return them."""
    names = [name for name, _value in element.items() if name not in _PUBLIC_ATTRIBUTES]
    fields: Fields = {name: element.attrib.pop(name) for name in names}
    own = ("catalogueLinks",) if tag_of(element) == "gameSystem" else _OWN_WRAPPERS
    for wrapper in [child for child in element if tag_of(child) in own]:
        fields[tag_of(wrapper)] = [dict(child.items()) for child in wrapper]
        element.remove(wrapper)
    return fields
