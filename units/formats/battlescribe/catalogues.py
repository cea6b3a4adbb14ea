"""Read a game system or a catalogue."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import msgspec
from msgspec.structs import replace

from rules.engine import model as data
from rules.engine.model import (
    Book,
    Catalogue,
    CatalogueLink,
    Cost,
    CostType,
    Entry,
    Reference,
    Rule,
)
from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats.battlescribe import extensions
from units.formats.battlescribe.document import Item, read_document
from units.formats.battlescribe.items import (
    flag_of,
    integer_of,
    items_of,
    position_of,
    text_of,
    words_of,
)
from units.formats.battlescribe.logic import read_association, read_constraints, read_modifiers
from units.formats.battlescribe.profiles import read_aliases, read_profile, read_stat_types
from units.formats.battlescribe.unknowns import (
    find_ignored,
    find_ignored_in_root,
    find_unknown_in_cost_type,
    find_unknown_in_entry,
    find_unknown_in_root,
)
from units.formats.files.numbers import parse_number

# The type of the entries inside each wrapper. A selection entry states its own.
WRAPPERS = {
    "categoryEntries": data.CATEGORY,
    "forceEntries": data.FORCE,
    "forceEntryLinks": data.FORCE_LINK,
    "selectionEntries": "",
    "selectionEntryGroups": data.GROUP,
    "entryLinks": data.LINK,
    "infoGroups": data.INFO,
}
SHARED_WRAPPERS = {
    "sharedSelectionEntries": "",
    "sharedSelectionEntryGroups": data.GROUP,
    "sharedForceEntries": data.FORCE,
    "sharedInfoGroups": data.INFO,
}
FORCE_WRAPPERS = {"categoryLinks": data.SLOT, **WRAPPERS}
REFERENCE_TYPES = {"rule": "rule", "profile": "profile", "infoGroup": data.INFO}
_FORMAT_1_LISTS = ("entries", "links", "forceTypes", "sharedEntries", "sharedEntryGroups")


@dataclass(frozen=True, slots=True)
class CatalogueFile:
    catalogue: Catalogue
    system_key: str
    # What we do not know and that bears on no verdict, each with the name of what has it.
    ignored: tuple[tuple[str, str], ...] = ()
    old_format: str = ""  # The file's format, if that is one whose entries we cannot read.
    associations: Mapping[str, Item] = field(default_factory=dict)  # Those it shares, by id.
    lacks_association: bool = False  # It links to one that it does not have itself.


def read_catalogue(content: str, associations: Mapping[str, Item] | None = None) -> CatalogueFile:
    """Read the text of a `.gst` or `.cat` file, or of its JSON form.

    `associations` are those that the game's other files share.
    """
    tag, root = read_document(content)
    if not text_of(root, "id"):
        raise Refusal("malformed_file", _("Its %(tag)s has no id.") % {"tag": tag})
    own = {text_of(item, "id"): item for item in items_of(root, "sharedAssociations")}
    reader = _Reader({**(associations or {}), **own})
    catalogue = reader.read(root, is_system=tag == "gameSystem")
    return CatalogueFile(
        catalogue,
        system_key=catalogue.key if catalogue.type == "system" else text_of(root, "gameSystemId"),
        ignored=tuple(reader.ignored),
        old_format=_find_old_format(root),
        associations=own,
        lacks_association=reader.lacks_association,
    )


def _find_old_format(root: Item) -> str:
    """Return the version of a file from before format 2, which has other elements, or else ""."""
    if items_of(root, *WRAPPERS, *SHARED_WRAPPERS):
        return ""
    version = text_of(root, "battleScribeVersion").strip()
    if version.startswith("1."):
        return version
    return "1" if items_of(root, *_FORMAT_1_LISTS) else ""


class _Reader:
    """Reads one file, moving inline rules to the catalogue's list so that each has a page."""

    def __init__(self, associations: Mapping[str, Item]) -> None:
        self.associations = associations
        self.lacks_association = False
        self.rules: dict[str, Rule] = {}
        self.rules_by_id: dict[str, dict[bytes, str]] = {}  # The key of each variant of an id.
        self.ids_made = 0
        self.ignored: dict[tuple[str, str], None] = {}

    def read(self, root: Item, *, is_system: bool) -> Catalogue:
        self.ignored |= dict.fromkeys(find_ignored_in_root(root))
        for item in items_of(root, "sharedRules"):
            self._register_rule(item)
        references = self._read_references(root)
        shared, entries = (
            self._read_entries(root, SHARED_WRAPPERS),
            self._read_entries(root, WRAPPERS),
        )
        kind = "library" if flag_of(root, "library") else "faction"
        return Catalogue(
            key=text_of(root, "id"),
            name=text_of(root, "name").strip() or text_of(root, "id"),
            type="system" if is_system else kind,
            revision=text_of(root, "revision"),
            links=tuple(
                CatalogueLink(
                    text_of(i, "targetId"), text_of(i, "name"), flag_of(i, "importRootEntries")
                )
                for i in items_of(root, "catalogueLinks")
            ),
            cost_types=tuple(map(_read_cost_type, items_of(root, "costTypes"))),
            books=tuple(
                Book(text_of(i, "id"), text_of(i, "name")) for i in items_of(root, "publications")
            ),
            entries=entries,
            references=references,
            shared=shared,
            profiles=tuple(map(read_profile, items_of(root, "sharedProfiles", "profiles"))),
            rules=tuple(self.rules.values()),
            note=text_of(root, "playerNote"),
            stat_types=read_stat_types(root),
            unsupported=(*find_unknown_in_root(root), *words_of(root, "unsupported")),
        )

    def _assign_key(self, item: Item) -> str:
        if flag_of(item, "keyless"):
            return ""
        if key := text_of(item, "id"):
            return key
        self.ids_made += 1
        return f"no-id-{self.ids_made}"

    def _read_entries(self, item: Item, wrappers: dict[str, str]) -> tuple[Entry, ...]:
        found = [
            (inner, kind)
            for wrapper, kind in wrappers.items()
            if wrapper in item
            for inner in items_of(item, wrapper)
        ]
        found.sort(key=lambda pair: position_of(pair[0]))
        return tuple(self._read_entry(inner, kind) for inner, kind in found)

    def _read_entry(self, item: Item, kind: str) -> Entry:
        stated = text_of(item, "type") or "upgrade"
        kind = kind or (f"“{stated}”" if stated in data.STRUCTURAL else stated)
        is_force = kind in (data.FORCE, data.FORCE_LINK)
        links = items_of(item, "ownCategoryLinks" if is_force else "categoryLinks")
        primary = next(
            (text_of(link, "targetId") for link in links if flag_of(link, "primary")), ""
        )
        categories = list(dict.fromkeys(text_of(link, "targetId") for link in links))
        costs, unreadable = _read_costs(item)
        is_link = kind in (data.LINK, data.FORCE_LINK, data.SLOT)
        associations, missing = self._find_associations(item)
        self.ignored |= dict.fromkeys(find_ignored(item))
        return Entry(
            key=self._assign_key(item),
            name=text_of(item, "name"),
            type=kind,
            target=text_of(item, "targetId") or "nothing" if is_link else "",
            hidden=flag_of(item, "hidden"),
            collective=flag_of(item, "collective"),
            imported=flag_of(item, "import", True),
            default=text_of(item, "defaultSelectionEntryId"),
            default_amount=text_of(item, "defaultAmount"),
            subtype=text_of(item, "subType"),
            step=max(integer_of(item, "step") or 0, 0),
            note=text_of(item, "playerNote")
            or text_of(item, "description")
            or text_of(item, "readme"),
            sort_index=integer_of(item, "sortIndex"),
            book=text_of(item, "publicationId") or text_of(item, "book"),
            page=text_of(item, "page"),
            primary=primary,
            categories=tuple(key for key in categories if key != primary),
            primary_at=categories.index(primary) if primary else 0,
            costs=costs,
            constraints=read_constraints(item),
            modifiers=read_modifiers(item),
            associations=tuple(map(read_association, associations)),
            profiles=tuple(map(read_profile, items_of(item, "profiles"))),
            references=self._read_references(item),
            entries=self._read_entries(item, FORCE_WRAPPERS if is_force else WRAPPERS),
            unsupported=(
                *find_unknown_in_entry(item, links, associations),
                *unreadable,
                *missing,
                *words_of(item, "unsupported"),
            ),
            **extensions.read_entry_fields(item),
        )

    def _find_associations(self, item: Item) -> tuple[list[Item], list[str]]:
        """Return an entry's own and linked associations, and a description of each missing one."""
        found, missing = items_of(item, "associations"), []
        for link in items_of(item, "associationLinks"):
            if (key := text_of(link, "targetId")) in self.associations:
                found.append(self.associations[key])
            else:
                self.lacks_association = True
                missing.append(f"the missing association “{text_of(link, 'name') or key}”")
        return found, missing

    def _read_references(self, item: Item) -> tuple[Reference, ...]:
        inline = (Reference(self._register_rule(rule)) for rule in items_of(item, "rules"))
        links = (
            Reference(
                text_of(link, "targetId"),
                REFERENCE_TYPES.get(text_of(link, "type"), "rule"),
                flag_of(link, "hidden"),
                read_modifiers(link),
            )
            for link in items_of(item, "infoLinks")
        )
        return (*inline, *links)

    def _register_rule(self, item: Item) -> str:
        """Add a rule to the catalogue, and return its key.

        Rules that share an id and differ get the keys `id`, `id~2` and so on.
        """
        rule = Rule(
            key=self._assign_key(item),
            name=text_of(item, "name"),
            text=text_of(item, "description"),
            hidden=flag_of(item, "hidden"),
            book=text_of(item, "publicationId") or text_of(item, "book"),
            page=text_of(item, "page"),
            modifiers=read_modifiers(item),
            aliases=read_aliases(item),
            **extensions.read_rule_fields(item),
        )
        known, encoded = self.rules_by_id.setdefault(rule.key, {}), msgspec.json.encode(rule)
        if encoded not in known:
            key = known[encoded] = f"{rule.key}~{len(known) + 1}" if known else rule.key
            self.rules.setdefault(key, replace(rule, key=key))
        return known[encoded]


def _read_costs(item: Item) -> tuple[tuple[Cost, ...], tuple[str, ...]]:
    """Return the item's costs, and a description of each cost that is no number."""
    costs, unreadable = {}, []
    for cost in items_of(item, "costs"):
        key, written = (
            text_of(cost, "typeId") or text_of(cost, "costTypeId"),
            text_of(cost, "value", "null"),
        )
        value = parse_number(written or 0) if "value" in cost else data.ZERO
        if value is None:
            unreadable.append(f"the cost “{written}”")
        else:
            is_sample = flag_of(cost, "sample") or key in words_of(item, "sampleCosts")
            costs[key] = Cost(key, value, sample=is_sample)
    return tuple(costs.values()), tuple(unreadable)


def _read_cost_type(item: Item) -> CostType:
    limit = parse_number(item.get("defaultCostLimit"))
    return CostType(
        key=text_of(item, "id"),
        name=text_of(item, "name").strip(),
        default_limit=limit if limit is not None and limit >= 0 else None,
        hidden=flag_of(item, "hidden"),
        modifiers=read_modifiers(item),
        unsupported=(*find_unknown_in_cost_type(item), *words_of(item, "unsupported")),
        **extensions.read_cost_type_fields(item),
    )
