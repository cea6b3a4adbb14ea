"""Read a game system or a catalogue."""

from dataclasses import dataclass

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
    Profile,
    Reference,
    Rule,
    Stat,
)
from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats.battlescribe import extensions
from units.formats.battlescribe.document import Item, read_document
from units.formats.battlescribe.logic import (
    associations_of,
    constraints_of,
    flag,
    integer,
    items,
    modifiers_of,
    text,
    words,
    written_at,
)
from units.formats.files.text import parse_number, storable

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
_KNOWN_LISTS = {
    *WRAPPERS,
    *("constraints", "modifiers", "modifierGroups", "associations", "costs", "categoryLinks"),
    *("profiles", "rules", "infoLinks", "alias", "attributes", "comment", "readme"),
    *("extraConstraints", "ownCategoryLinks"),
}
_KNOWN_AT_ROOT = {
    *_KNOWN_LISTS.difference(("constraints", "modifiers", "modifierGroups", "costs")),
    *SHARED_WRAPPERS,
    *("sharedRules", "sharedProfiles", "publications", "costTypes", "profileTypes"),
    "catalogueLinks",
}


@dataclass(frozen=True, slots=True)
class CatalogueFile:
    catalogue: Catalogue
    system_key: str
    ignored: tuple[str, ...] = ()  # Elements at its root that we do not know.


def read_catalogue(content: str) -> CatalogueFile:
    tag, root = read_document(content)
    if not text(root, "id"):
        raise Refusal("malformed_file", _("Its %(tag)s has no id.") % {"tag": tag})
    catalogue = _Reader().catalogue(root, is_system=tag == "gameSystem")
    system_key = catalogue.key if catalogue.type == "system" else text(root, "gameSystemId")
    return CatalogueFile(catalogue, system_key, _unknown_lists(root, _KNOWN_AT_ROOT))


def _unknown_lists(item: Item, known: set[str]) -> tuple[str, ...]:
    unknown = (key for key, value in item.items() if type(value) is list and key not in known)
    return tuple(f"element {storable(key)}" for key in unknown if item[key])


class _Reader:
    """Rules written in place move to the catalogue's own list, so that each has a page."""

    def __init__(self) -> None:
        self.rules: dict[str, Rule] = {}
        self.rules_by_id: dict[str, dict[bytes, str]] = {}  # The key given to each wording.
        self.unnamed = 0

    def catalogue(self, root: Item, *, is_system: bool) -> Catalogue:
        for item in items(root, "sharedRules"):
            self._rule(item)
        references = self._references(root)
        shared, entries = self._entries(root, SHARED_WRAPPERS), self._entries(root, WRAPPERS)
        kind = "library" if flag(root, "library") else "faction"
        return Catalogue(
            key=text(root, "id"),
            name=text(root, "name").strip() or text(root, "id"),
            type="system" if is_system else kind,
            revision=text(root, "revision"),
            links=tuple(
                CatalogueLink(text(i, "targetId"), text(i, "name"), flag(i, "importRootEntries"))
                for i in items(root, "catalogueLinks")
            ),
            cost_types=tuple(map(_cost_type, items(root, "costTypes"))),
            books=tuple(Book(text(i, "id"), text(i, "name")) for i in items(root, "publications")),
            entries=entries,
            references=references,
            shared=shared,
            profiles=tuple(map(_profile, items(root, "sharedProfiles", "profiles"))),
            rules=tuple(self.rules.values()),
            note=text(root, "playerNote"),
        )

    def _key(self, item: Item) -> str:
        if flag(item, "keyless"):
            return ""
        if key := text(item, "id"):
            return key
        self.unnamed += 1
        return f"no-id-{self.unnamed}"

    def _entries(self, item: Item, wrappers: dict[str, str]) -> tuple[Entry, ...]:
        found = [
            (inner, kind)
            for wrapper, kind in wrappers.items()
            if wrapper in item
            for inner in items(item, wrapper)
        ]
        found.sort(key=lambda pair: written_at(pair[0]))
        return tuple(self._entry(inner, kind) for inner, kind in found)

    def _entry(self, item: Item, kind: str) -> Entry:
        stated = text(item, "type") or "upgrade"
        kind = kind or (f"“{stated}”" if stated in data.STRUCTURAL else stated)
        is_force = kind in (data.FORCE, data.FORCE_LINK)
        links = items(item, "ownCategoryLinks" if is_force else "categoryLinks")
        primary = next((text(link, "targetId") for link in links if flag(link, "primary")), "")
        categories = (text(link, "targetId") for link in links)
        costs, unreadable = _costs(item)
        is_link = kind in (data.LINK, data.FORCE_LINK, data.SLOT)
        has_logic = any(link.get("constraints") or link.get("modifiers") for link in links)
        return Entry(
            key=self._key(item),
            name=text(item, "name"),
            type=kind,
            target=text(item, "targetId") or "nothing" if is_link else "",
            hidden=flag(item, "hidden"),
            collective=flag(item, "collective"),
            imported=flag(item, "import", True),
            default=text(item, "defaultSelectionEntryId"),
            default_amount=text(item, "defaultAmount"),
            sort_index=integer(item, "sortIndex"),
            book=text(item, "publicationId") or text(item, "book"),
            page=text(item, "page"),
            primary=primary,
            categories=tuple(key for key in dict.fromkeys(categories) if key != primary),
            costs=costs,
            constraints=constraints_of(item),
            modifiers=modifiers_of(item),
            associations=associations_of(item),
            profiles=tuple(map(_profile, items(item, "profiles"))),
            references=self._references(item),
            entries=self._entries(item, FORCE_WRAPPERS if is_force else WRAPPERS),
            unsupported=(
                *_unknown_lists(item, _KNOWN_LISTS),
                *unreadable,
                *(("logic on a category link",) if has_logic else ()),
                *words(item, "unsupported"),
            ),
            **extensions.entry_fields(item),
        )

    def _references(self, item: Item) -> tuple[Reference, ...]:
        inline = (Reference(self._rule(rule)) for rule in items(item, "rules"))
        links = (
            Reference(
                text(link, "targetId"),
                REFERENCE_TYPES.get(text(link, "type"), "rule"),
                flag(link, "hidden"),
                modifiers_of(link),
            )
            for link in items(item, "infoLinks")
        )
        return (*inline, *links)

    def _rule(self, item: Item) -> str:
        rule = Rule(
            key=self._key(item),
            name=text(item, "name"),
            text=text(item, "description"),
            hidden=flag(item, "hidden"),
            book=text(item, "publicationId") or text(item, "book"),
            page=text(item, "page"),
            modifiers=modifiers_of(item),
            **extensions.rule_fields(item),
        )
        known, wording = self.rules_by_id.setdefault(rule.key, {}), msgspec.json.encode(rule)
        if wording not in known:
            key = known[wording] = f"{rule.key}~{len(known) + 1}" if known else rule.key
            self.rules.setdefault(key, replace(rule, key=key))
        return known[wording]


def _costs(item: Item) -> tuple[tuple[Cost, ...], tuple[str, ...]]:
    costs, unreadable = {}, []
    for cost in items(item, "costs"):
        key, written = text(cost, "typeId") or text(cost, "costTypeId"), text(cost, "value", "null")
        value = parse_number(written or 0) if "value" in cost else data.ZERO
        if value is None:
            unreadable.append(f"the cost “{written}”")
        else:
            costs[key] = Cost(key, value, sample=flag(cost, "sample"))
    return tuple(costs.values()), tuple(unreadable)


def _cost_type(item: Item) -> CostType:
    limit = parse_number(item.get("defaultCostLimit"))
    return CostType(
        key=text(item, "id"),
        name=text(item, "name").strip(),
        default_limit=limit if limit is not None and limit >= 0 else None,
        hidden=flag(item, "hidden"),
        modifiers=modifiers_of(item),
        **extensions.cost_type_fields(item),
    )


def _profile(item: Item) -> Profile:
    return Profile(
        key=text(item, "id"),
        name=text(item, "name"),
        type_key=text(item, "typeId") or text(item, "profileTypeId"),
        type_name=text(item, "typeName") or text(item, "profileTypeName"),
        stats=tuple(
            Stat(
                key=text(stat, "typeId") or text(stat, "characteristicTypeId"),
                name=text(stat, "name"),
                value=text(stat, "$text") or text(stat, "value"),
            )
            for stat in items(item, "characteristics")
        ),
        hidden=flag(item, "hidden"),
        book=text(item, "publicationId") or text(item, "book"),
        page=text(item, "page"),
        sample=flag(item, "sample"),
        modifiers=modifiers_of(item),
    )
