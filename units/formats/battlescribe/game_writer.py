"""Write a compiled catalogue as a `.gst` or `.cat` file."""

import zlib
from collections.abc import Iterable, Sequence
from typing import Any

from rules.engine import model as data
from rules.engine.model import (
    Association,
    Constraint,
    Entry,
    GameData,
    Profile,
    Reference,
    StatType,
)
from units.formats.battlescribe import extensions
from units.formats.battlescribe.catalogues import (
    FORCE_WRAPPERS,
    REFERENCE_TYPES,
    SHARED_WRAPPERS,
    WRAPPERS,
)
from units.formats.battlescribe.logic_writer import add_conditions, add_modifiers, query_attributes
from units.formats.battlescribe.markup import (
    add_element,
    add_profiles,
    add_rules,
    add_text,
    new_document,
    set_attributes,
    to_bytes,
)
from units.formats.battlescribe.parsing import Element
from units.formats.battlescribe.schema import fit_to_schema

_TAGS = {
    data.CATEGORY: "categoryEntry",
    data.FORCE: "forceEntry",
    data.FORCE_LINK: "forceEntryLink",
    data.GROUP: "selectionEntryGroup",
    data.LINK: "entryLink",
    data.INFO: "infoGroup",
    data.SLOT: "categoryLink",
}
_INFO_LINK_TYPES = {ours: theirs for theirs, ours in REFERENCE_TYPES.items()}


class CatalogueWriter:
    """Writes one of a game's catalogues. Afterwards, `left_out` has what did not fit."""

    def __init__(self, game: GameData, key: str) -> None:
        faction = game.faction(key)
        assert faction
        self.game, self.faction = game, faction
        self.catalogue = game.index(key).catalogue
        self.left_out: list[Entry] = []  # Entries in places where the format allows none.
        self._ids_made = 0

    def write(self) -> bytes:
        catalogue = self.catalogue
        root = self._new_root()
        for book in catalogue.books:
            add_element(root, "publications", "publication", id=book.key, name=book.name)
        for cost_type in catalogue.cost_types:
            limit = -1 if cost_type.default_limit is None else cost_type.default_limit
            element = add_element(
                root, "costTypes", "costType", id=cost_type.key, name=cost_type.name
            )
            set_attributes(element, {"defaultCostLimit": limit, "hidden": cost_type.hidden})
            set_attributes(element, extensions.write_cost_type_fields(cost_type))
            add_modifiers(element, cost_type.modifiers)
        if catalogue.type == "system":
            self._add_profile_types(root)
        self._add_entries(root, catalogue.entries, WRAPPERS)
        self._add_references(root, catalogue.references)
        self._add_entries(root, catalogue.shared, SHARED_WRAPPERS)
        rules = add_rules(root, "sharedRules", catalogue.rules)
        for rule, element in zip(catalogue.rules, rules, strict=True):
            set_attributes(element, extensions.write_rule_fields(rule))
            for alias in rule.aliases:
                add_text(element, "alias", alias)
            add_modifiers(element, rule.modifiers)
        _add_profiles(root, "sharedProfiles", catalogue.profiles)
        for link in catalogue.links:
            linked = self.game.headings.get(link.target)
            element = add_element(root, "catalogueLinks", "catalogueLink", id=self._new_id())
            name = link.name or (linked.name if linked else "")
            set_attributes(element, {"name": name, "targetId": link.target, "type": "catalogue"})
            set_attributes(element, {"importRootEntries": link.import_root})
        fit_to_schema(root)
        return to_bytes(root)

    def _new_root(self) -> Element:
        catalogue, system = self.catalogue, self.game.system
        own = {"id": catalogue.key, "name": catalogue.name, "revision": catalogue.revision or "1"}
        own["unsupported"] = "|".join(catalogue.unsupported)
        if catalogue.type == "system":
            return new_document("gameSystem", **own, playerNote=catalogue.note)
        return new_document(
            "catalogue",
            **own,
            library=catalogue.type == "library",
            gameSystemId=system.key,
            gameSystemRevision=system.revision or "1",
            playerNote=catalogue.note,
        )

    def _add_profile_types(self, root: Element) -> None:
        """Derive profile types from the profiles. We store none, and other programs need them."""
        types: dict[str, tuple[str, dict[str, str]]] = {}
        shown = {t.key: t for each in self.game.headings.values() for t in each.stat_types}
        for key in self.game.headings:
            catalogue = self.game.index(key).catalogue
            inline = (profile for entry in catalogue.all_entries() for profile in entry.profiles)
            for profile in (*catalogue.profiles, *inline):
                stats = types.setdefault(profile.type_key, (profile.type_name, {}))[1]
                stats.update((stat.key, stat.name) for stat in profile.stats)
        for key, (name, stats) in types.items():
            element = add_element(
                root, "profileTypes", "profileType", id=key or self._new_id(), name=name
            )
            for stat, label in stats.items():
                _add_stat_type(element, shown.get(stat) or StatType(stat, label))

    def _new_id(self) -> str:
        self._ids_made += 1
        return f"{zlib.crc32(self.catalogue.key.encode()):08x}-{self._ids_made:04x}"

    def _id_attributes(self, key: str) -> dict[str, Any]:
        return {"id": key} if key else {"id": self._new_id(), "keyless": True}

    def _add_entries(
        self, parent: Element, entries: Sequence[Entry], wrappers: dict[str, str]
    ) -> None:
        """Add entries grouped by type, noting their places in `writtenAt` if that reorders them."""
        wrapper_of = {kind: wrapper for wrapper, kind in wrappers.items()}
        kinds = [entry.type if entry.type in data.STRUCTURAL else "" for entry in entries]
        order = [index for kind in wrapper_of for index, own in enumerate(kinds) if own == kind]
        self.left_out += [
            entries[index] for index, kind in enumerate(kinds) if kind not in wrapper_of
        ]
        is_reordered = order != sorted(order)
        for index in order:
            tag = _TAGS.get(kinds[index], "selectionEntry")
            element = add_element(
                parent, wrapper_of[kinds[index]], tag, writtenAt=index if is_reordered else None
            )
            self._fill_entry(element, entries[index])

    def _fill_entry(self, element: Element, entry: Entry) -> None:
        set_attributes(
            element, self._entry_attributes(entry) | extensions.write_entry_fields(entry)
        )
        if tag := extensions.NOTE_TAGS.get(entry.type):
            add_text(element, tag, entry.note)
        add_modifiers(element, entry.modifiers)
        self._add_constraints(element, entry.constraints)
        _add_profiles(element, "profiles", entry.profiles)
        self._add_references(element, entry.references)
        is_force = entry.type in (data.FORCE, data.FORCE_LINK)
        for key in filter(None, dict.fromkeys(entry.all_categories)):
            # A force's category links are its slots, so its own categories need another place.
            wrapper = "ownCategoryLinks" if is_force else "categoryLinks"
            named = {"id": self._new_id(), "name": self.faction.name_of(key), "hidden": False}
            add_element(
                element,
                wrapper,
                "categoryLink",
                **named,
                targetId=key,
                primary=key == entry.primary,
            )
        self._add_entries(element, entry.entries, FORCE_WRAPPERS if is_force else WRAPPERS)
        for cost in entry.costs:
            if not cost.rating:
                name = self.game.cost_names.get(cost.type, cost.type)
                add_element(element, "costs", "cost", name=name, typeId=cost.type, value=cost.value)
        samples = dict.fromkeys(cost.type for cost in entry.costs if cost.sample)
        set_attributes(element, {"sampleCosts": "|".join(samples)})  # A cost has no comment.
        for association in entry.associations:
            self._add_association(element, association)

    def _add_association(self, parent: Element, association: Association) -> None:
        names = ("name", "label", "scope", "min", "max", "action")
        element = add_element(
            parent,
            "associations",
            "association",
            **self._id_attributes(association.key),
            **{name: getattr(association, name) for name in names},
            childId=association.child,
            includeChildSelections=association.deep,
            includeChildForces=association.child_forces,
        )
        add_conditions(element, association.conditions)

    def _entry_attributes(self, entry: Entry) -> dict[str, Any]:
        target = self.faction.target(entry.type, entry.target) if entry.target else None
        kind = "" if entry.type in data.STRUCTURAL else entry.type
        if entry.type == data.LINK:
            kind = _TAGS.get(target.type if target else "", "selectionEntry")
        is_selectable = bool(kind) or entry.type == data.GROUP
        return self._id_attributes(entry.key) | {
            "name": entry.name or (target.name if target else ""),
            "type": kind,
            "subType": entry.subtype,
            "step": entry.step or None,
            "targetId": entry.target,
            "hidden": entry.hidden,
            "collective": entry.collective if is_selectable or entry.collective else None,
            "import": entry.imported if is_selectable or not entry.imported else None,
            "defaultSelectionEntryId": entry.default,
            "defaultAmount": entry.default_amount,
            "sortIndex": entry.sort_index,
            "publicationId": entry.book,
            "page": entry.page,
        }

    def _add_constraints(self, parent: Element, constraints: Sequence[Constraint]) -> None:
        """Add constraints. Extensions go in `extraConstraints`, which other programs skip."""
        is_split = any(map(is_extension, constraints))
        for index, constraint in enumerate(constraints):
            add_element(
                parent,
                "extraConstraints" if is_extension(constraint) else "constraints",
                "constraint",
                **self._id_attributes(constraint.key),
                **query_attributes(constraint) | {"shared": constraint.shared},
                type=constraint.type,
                negative=constraint.negative or None,
                message=constraint.message,
                rule=constraint.rule,
                counts="|".join(constraint.counts),
                warning=constraint.warning or None,
                automatic=constraint.automatic or None,
                writtenAt=index if is_split else None,
            )

    def _add_references(self, parent: Element, references: Iterable[Reference]) -> None:
        for reference in references:
            key, faction = reference.target, self.faction
            target = faction.rule(key) or faction.profile(key) or faction.target(data.INFO, key)
            element = add_element(
                parent,
                "infoLinks",
                "infoLink",
                id=self._new_id(),
                name=target.name if target else "",
                hidden=reference.hidden,
                targetId=key,
                type=_INFO_LINK_TYPES.get(reference.type, "rule"),
            )
            add_modifiers(element, reference.modifiers)


def is_extension(constraint: Constraint) -> bool:
    """Return whether the constraint uses a feature that other programs would misread."""
    return bool(constraint.counts) or constraint.warning


def _add_stat_type(parent: Element, stat_type: StatType) -> None:
    named = {"id": stat_type.key, "name": stat_type.name, "kind": stat_type.kind}
    element = add_element(parent, "characteristicTypes", "characteristicType", **named)
    for rule in stat_type.format_rules:
        written = {"type": "regex", "match": rule.match, "replace": rule.replace}
        add_element(element, "formatRules", "formatRule", **written)


def _add_profiles(parent: Element, wrapper: str, profiles: Sequence[Profile]) -> None:
    for profile, element in zip(profiles, add_profiles(parent, wrapper, profiles), strict=True):
        set_attributes(element, {"sample": profile.sample or None})
        add_modifiers(element, profile.modifiers)
