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
    FormatRule,
    Profile,
    Reference,
    Rule,
    Stat,
    StatType,
)
from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats.battlescribe import extensions
from units.formats.battlescribe.document import Item, read_document
from units.formats.battlescribe.logic import (
    flag_of,
    integer_of,
    items_of,
    position_of,
    read_associations,
    read_constraints,
    read_modifiers,
    text_of,
    words_of,
)
from units.formats.files.numbers import parse_number
from units.formats.files.text import make_storable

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
    """Read the text of a `.gst` or `.cat` file, or of its JSON form."""
    tag, root = read_document(content)
    if not text_of(root, "id"):
        raise Refusal("malformed_file", _("Its %(tag)s has no id.") % {"tag": tag})
    catalogue = _Reader().read(root, is_system=tag == "gameSystem")
    system_key = catalogue.key if catalogue.type == "system" else text_of(root, "gameSystemId")
    return CatalogueFile(catalogue, system_key, _find_unknown_lists(root, _KNOWN_AT_ROOT))


def _find_unknown_lists(item: Item, known: set[str]) -> tuple[str, ...]:
    unknown = (key for key, value in item.items() if type(value) is list and key not in known)
    return tuple(f"element {make_storable(key)}" for key in unknown if item[key])


class _Reader:
    """Reads one file, moving inline rules to the catalogue's list so that each has a page."""

    def __init__(self) -> None:
        self.rules: dict[str, Rule] = {}
        self.rules_by_id: dict[str, dict[bytes, str]] = {}  # The key of each variant of an id.
        self.ids_made = 0

    def read(self, root: Item, *, is_system: bool) -> Catalogue:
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
            profiles=tuple(map(_read_profile, items_of(root, "sharedProfiles", "profiles"))),
            rules=tuple(self.rules.values()),
            note=text_of(root, "playerNote"),
            stat_types=_read_stat_types(root),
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
        categories = (text_of(link, "targetId") for link in links)
        costs, unreadable = _read_costs(item)
        is_link = kind in (data.LINK, data.FORCE_LINK, data.SLOT)
        has_logic = any(link.get("constraints") or link.get("modifiers") for link in links)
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
            categories=tuple(key for key in dict.fromkeys(categories) if key != primary),
            costs=costs,
            constraints=read_constraints(item),
            modifiers=read_modifiers(item),
            associations=read_associations(item),
            profiles=tuple(map(_read_profile, items_of(item, "profiles"))),
            references=self._read_references(item),
            entries=self._read_entries(item, FORCE_WRAPPERS if is_force else WRAPPERS),
            unsupported=(
                *_find_unknown_lists(item, _KNOWN_LISTS),
                *unreadable,
                *(("logic on a category link",) if has_logic else ()),
                *words_of(item, "unsupported"),
            ),
            **extensions.read_entry_fields(item),
        )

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
            aliases=_read_aliases(item),
            **extensions.read_rule_fields(item),
        )
        known, encoded = self.rules_by_id.setdefault(rule.key, {}), msgspec.json.encode(rule)
        if encoded not in known:
            key = known[encoded] = f"{rule.key}~{len(known) + 1}" if known else rule.key
            self.rules.setdefault(key, replace(rule, key=key))
        return known[encoded]


def _read_aliases(item: Item) -> tuple[str, ...]:
    written = item.get("alias")
    names = written if isinstance(written, list) else [written]
    return tuple(make_storable(n.strip()) for n in names if isinstance(n, str) and n.strip())


def _read_stat_types(root: Item) -> tuple[StatType, ...]:
    """Return the characteristic types that say how their stats are shown."""
    found = (
        StatType(
            key=text_of(item, "id"),
            name=text_of(item, "name"),
            kind=text_of(item, "kind"),
            format_rules=tuple(
                FormatRule(text_of(rule, "match"), text_of(rule, "replace"))
                for rule in items_of(item, "formatRules")
                if text_of(rule, "type", "regex") == "regex"
            ),
        )
        for profile_type in items_of(root, "profileTypes")
        for item in items_of(profile_type, "characteristicTypes")
    )
    return tuple(each for each in found if each.kind or each.format_rules)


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
            costs[key] = Cost(key, value, sample=flag_of(cost, "sample"))
    return tuple(costs.values()), tuple(unreadable)


def _read_cost_type(item: Item) -> CostType:
    limit = parse_number(item.get("defaultCostLimit"))
    return CostType(
        key=text_of(item, "id"),
        name=text_of(item, "name").strip(),
        default_limit=limit if limit is not None and limit >= 0 else None,
        hidden=flag_of(item, "hidden"),
        modifiers=read_modifiers(item),
        **extensions.read_cost_type_fields(item),
    )


def _read_profile(item: Item) -> Profile:
    return Profile(
        key=text_of(item, "id"),
        name=text_of(item, "name"),
        type_key=text_of(item, "typeId") or text_of(item, "profileTypeId"),
        type_name=text_of(item, "typeName") or text_of(item, "profileTypeName"),
        stats=tuple(
            Stat(
                key=text_of(stat, "typeId") or text_of(stat, "characteristicTypeId"),
                name=text_of(stat, "name"),
                value=text_of(stat, "$text") or text_of(stat, "value"),
            )
            for stat in items_of(item, "characteristics")
        ),
        hidden=flag_of(item, "hidden"),
        book=text_of(item, "publicationId") or text_of(item, "book"),
        page=text_of(item, "page"),
        sample=flag_of(item, "sample"),
        modifiers=read_modifiers(item),
    )
