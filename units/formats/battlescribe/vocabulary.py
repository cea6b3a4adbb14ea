"""Every element and attribute of a game file that we know, and what becomes of it.

A name is `read` into the game's data, or `harmless`, or else reported. Reported logic makes a
list unverified where it applies. The words that the engine evaluates, such as the types of
modifiers, are in `rules.engine.model.keywords`.
"""

from units.formats.battlescribe.document import Item
from units.formats.files.numbers import parse_number
from units.formats.files.text import make_storable

# Labels, sources and the editor's layout. Any element may have them.
_HARMLESS_ANYWHERE = """
    id name comment $text childName sortIndex noindex collapsible flatten alias description readme
    publicationId book page xmlns
"""
_NOTHING: tuple[object, ...] = ("false", False, "", None, [])


class Terms:
    """The attributes and child elements of one kind of element, as names between spaces."""

    def __init__(
        self, read: str = "", harmless: str = "", numbers: str = "", **words: tuple[str, ...]
    ) -> None:
        self.numbers = numbers.split()  # Read, and reported if they hold anything else.
        self.words = words  # The values that we know, of attributes that the reader decides on.
        self.read = frozenset((*read.split(), *self.numbers))
        self.known = self.read.union(harmless.split(), _HARMLESS_ANYWHERE.split())

    def find_unknown_names(self, item: Item) -> list[str]:
        """Return the names in `item` that we cannot account for. An empty or false one is off."""
        if self.known.issuperset(item) and dict not in map(type, item.values()):
            return []
        return [
            name
            for name, value in item.items()
            if (name not in self.known or type(value) is dict)
            and not any(value == each and type(value) is type(each) for each in _NOTHING)
            and not name.startswith(("{", "xmlns:", "xsi:"))  # Of XML itself.
        ]

    def find_unknown_values(self, item: Item) -> list[str]:
        """Describe each value in `item` that is no number or word that we know."""
        found = []
        for name in self.numbers:
            if item.get(name) not in (None, "", "0", "1") and parse_number(item[name]) is None:
                found.append(_describe_value(item, name))
        for name, known in self.words.items():
            if item.get(name) not in (None, "", *known):
                found.append(_describe_value(item, name))
        return found

    def find_unknown(self, item: Item) -> list[str]:
        """Describe everything in `item` itself that we cannot account for."""
        found = self.find_unknown_values(item) if self.numbers or self.words else []
        for name in self.find_unknown_names(item):
            kind = "element" if isinstance(item[name], list | dict) else "attribute"
            found.append(f"{kind} {make_storable(name)}")
        return found


def _describe_value(item: Item, name: str) -> str:
    return f"the {name} “{make_storable(str(item[name]))}”"


_MODIFIERS = "modifiers modifierGroups"
_CONDITIONS = "conditions conditionGroups localConditionGroups"
_INFO = "profiles rules infoLinks infoGroups"
_ENTRIES = """
    categoryEntries forceEntries forceEntryLinks selectionEntries selectionEntryGroups entryLinks
"""
_QUERY = """
    field scope childId percentValue includeChildSelections includeChildForces
    traverseAssociationGroup
"""
# New Recruit's editor leaves these behind when a condition is pasted over something else.
_PASTED = "value field scope childId shared includeChildSelections includeChildForces"

_ROOT_PARTS = f"""
    id name revision playerNote unsupported battleScribeVersion catalogueLinks costTypes
    publications
    profileTypes {_ENTRIES} {_INFO} sharedSelectionEntries sharedSelectionEntryGroups
    sharedForceEntries sharedInfoGroups sharedRules sharedProfiles sharedAssociations
"""
ROOT = Terms(
    f"{_ROOT_PARTS} library gameSystemId",
    "type hidden gameSystemRevision authorName authorContact authorUrl attributes",
)
CATALOGUE_LINK = Terms("name targetId importRootEntries", "type hidden", type=("catalogue",))
PUBLICATION = Terms("id name", "hidden shortName publisher publisherUrl publicationDate")
COST_TYPE = Terms(f"id name hidden defaultCostLimit {_MODIFIERS} usualLimits perForce unsupported")

# An entry, a group, a force, a category, a force's slot, an info group, or a link to one.
ENTRY = Terms(
    f"""
    id name type subType targetId hidden collective import defaultSelectionEntryId defaultAmount
    step sortIndex publicationId book page description readme categoryLinks costs constraints
    associations associationLinks {_MODIFIERS} {_ENTRIES} {_INFO}
    keyless writtenAt upgradeKind strict playerNote cite unsupported seats seatsAccept seatsCount
    seatsRule sampleCosts extraConstraints ownCategoryLinks
    """,
    f"primary exportable childForcesLabel attributes {_PASTED}",
)
CATEGORY_LINK = Terms("targetId primary", "type hidden import")
COST = Terms("typeId costTypeId value sample", "hidden")
ASSOCIATION = Terms(
    f"""
    id name label scope childId includeChildSelections includeChildForces action {_CONDITIONS}
    keyless
    """,
    "defaultSelectionEntryId shared",
    numbers="min max",
    action=("group",),
)
ASSOCIATION_LINK = Terms("targetId", "type import")

CONSTRAINT = Terms(
    f"id type {_QUERY} shared negative automatic message rule counts warning keyless writtenAt",
    numbers="value",
)
# New Recruit counts through every link whatever `shared` says, and so do we.
_HARMLESS_IN_QUERY = "shared message rule"
CONDITION = Terms(f"type {_QUERY} queryFromSelf {_CONDITIONS}", _HARMLESS_IN_QUERY, numbers="value")
LOCAL_GROUP = Terms(
    f"type {_QUERY} queryFromSelf {_CONDITIONS} roundUp plus less",
    _HARMLESS_IN_QUERY,
    numbers="value repeats",
)
CONDITION_GROUP = Terms(
    f"type {_CONDITIONS} repeats",
    f"{_HARMLESS_IN_QUERY} {_PASTED} percentValue",
    numbers="value min max",
)
REPEAT = Terms(
    f"{_QUERY} {_CONDITIONS} roundUp plus less",
    f"{_HARMLESS_IN_QUERY} type",
    numbers="value repeats",
)
MODIFIER = Terms(
    f"""
    type field value scope affects join arg position skipIfPresent message rule {_CONDITIONS}
    repeats
    """,
    "automatic",
)
MODIFIER_GROUP = Terms(f"type {_MODIFIERS} {_CONDITIONS} repeats", "automatic field value")

# What follows is only ever shown, so nothing unknown in it bears on a verdict.
RULE = Terms(
    f"""
    id name description alias hidden publicationId book page {_MODIFIERS}
    keyless ruleKind ruleStatus replacedBy
    """,
    f"attributes {_PASTED}",
)
PROFILE = Terms(
    f"""
    id name typeId typeName profileTypeId profileTypeName characteristics hidden publicationId book
    page {_MODIFIERS} sample
    """,
    f"attributes {_PASTED}",  # Attributes, and their types, are for export templates.
)
CHARACTERISTIC = Terms(
    "name typeId characteristicTypeId value $text",
    f"hidden {_CONDITIONS}",  # Conditions with no modifier to govern.
)
INFO_LINK = Terms(
    f"targetId type hidden {_MODIFIERS}", "import", type=("rule", "profile", "infoGroup")
)
PROFILE_TYPE = Terms("characteristicTypes", "hidden kind attributeTypes")
CHARACTERISTIC_TYPE = Terms("id name kind formatRules", "hidden defaultValue")
FORMAT_RULE = Terms("type match replace", "hidden", type=("regex",))
