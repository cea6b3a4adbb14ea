"""The builder's panes for adding a unit or a force."""

from collections.abc import Hashable
from functools import lru_cache
from operator import itemgetter
from urllib.parse import urlencode

import msgspec
from django.utils.translation import gettext as _

from armybuilder.builder.offers import Menu, Offer, OfferGroup, default_faction_of
from armybuilder.builder.page import Context, Page
from armybuilder.checking import messages
from armybuilder.checking.advice import format_price_change
from armybuilder.checking.labels import unique_label_of
from armybuilder.games.reach import empty_force_like, unit_names_of, usual_force_for
from rules.engine.advice import Trials
from rules.engine.editing import Edit, NameIndex, display_sort_key, natural_sort_key
from rules.engine.evaluation import Node, is_setup
from rules.engine.model import Option, Reference, Rule, cache_per_option, has_modifier_for

MAX_ELSEWHERE = 20  # Units of other kinds of force that one search offers.


def build_unit_picker(
    page: Page, force: Node, slot: str, search: str, *, with_marks: bool
) -> Context:
    """Return the pane of the units that a force can add, in one category or matching a search.

    With `with_marks`, each unit also shows the first limit that it would break.
    """
    menu = Menu(force, Trials(page.tree))
    menu.add_units()
    groups = {group.key: group for group in (*menu.groups, OfferGroup("", "", []))}
    write_in_query = urlencode({"name": search.strip(), "slot": slot})
    if slot not in groups or search.strip():
        slot = ""
    known = _rows_in(page.army.pk, page.army.version, page.checked.release_id, force.id, with_marks)

    def row_of(offer: Offer) -> Context:
        if offer.key not in known:
            known[offer.key] = _build_unit_row(page, offer, with_marks)
        url = page.datasheet_url(force.faction.key, offer.key)
        return known[offer.key] | {"url": url if usual_force_for(offer.option) else ""}

    rows: dict[str, list[Context]] = {key: [] for key in groups}
    elsewhere = _find_elsewhere(page, menu, search) if search.strip() else []
    if search.strip():
        offers = {offer.key: offer for offer in menu.offers}
        found = empty_force_like(force).names.search(search)
        rows[""] = [row_of(offers[unit.key]) for unit in found if unit.key in offers]
        groups[""] = OfferGroup("", _("Best matches first"), [])
    else:
        for offer in menu.offers:
            if not slot or slot == offer.group_key or slot in offer.node.categories:
                rows[slot or offer.group_key].append(row_of(offer))
        rows = {key: sorted(units, key=itemgetter("order")) for key, units in rows.items()}
    return {
        "force_id": force.id,
        "force_name": unique_label_of(force),
        "slot": slot,
        "slot_name": groups[slot].name if slot else "",
        "search": search,
        "write_in_url": f"{page.url}write/{force.id}/?{write_in_query}",
        "has_marks": with_marks,
        "groups": [
            {
                "name": groups[key].name or _("Other"),
                "note": groups[key].note,
                "budgets": [
                    (b, page.data.cost_names.get(b.cost_type, "")) for b in groups[key].budgets
                ],
                "offers": units,
            }
            for key, units in sorted(rows.items(), key=lambda group: _is_all_setup(group[1]))
            if units
        ],
        "elsewhere": elsewhere,
        "is_elsewhere_first": bool(elsewhere) and not _names_an_offer(menu, search),
        "refused": NameIndex(menu.refused, lambda pair: [pair[0]]).filter(search, typos=False),
    }


@lru_cache(maxsize=64)
def _rows_in(*place: Hashable) -> dict[str, Context]:
    """Return the store of rows for one force in one version of a list, so each is tried once."""
    return {}


def _names_an_offer(menu: Menu, search: str) -> bool:
    """Return whether a search fits a unit here by its name, and not only by what it can have."""
    here = {offer.key for offer in menu.offers}
    return any(unit.key in here for unit in unit_names_of(menu.place.faction).search(search))


def _find_elsewhere(page: Page, menu: Menu, search: str) -> list[Context]:
    """Return the units of this name that only another kind of force offers, and how to add each."""
    faction, here = menu.place.faction, {offer.key for offer in menu.offers}
    rows: list[Context] = []
    for unit in unit_names_of(faction).search(search):
        usual = None if unit.key in here else usual_force_for(unit)
        if not (usual and usual.is_offered[unit.key]) or usual.kind == menu.place.option.key:
            continue
        forces = (f for f in page.tree.root.forces if f.faction is faction)
        force = next((f for f in forces if f.option.key == usual.kind), None)
        edits = [] if force else [Edit("add_force", faction=faction.key, key=usual.kind)]
        edits.append(Edit("add", part=force.id if force else "", key=unit.key))
        place = force or usual.build_node()
        costs = (menu.trials if force else Trials(place.tree)).price(place, unit)
        rows.append(
            {
                "name": unit.entry.name,
                "price": format_price_change(page.data, costs).lstrip("+"),
                "url": page.datasheet_url(faction.key, unit.key),
                "force_name": unique_label_of(force) if force else usual.name,
                "is_new_force": force is None,
                "edits": msgspec.json.encode(edits).decode(),
            }
        )
        if len(rows) == MAX_ELSEWHERE:
            break
    return rows


def _is_all_setup(rows: list[Context]) -> bool:
    return all(row["is_setup"] for row in rows)


def _is_always_shown(item: Reference | Rule) -> bool:
    return not (item.hidden or has_modifier_for(item.modifiers, "hidden"))


@cache_per_option
def _constant_fields_of(option: Option) -> Context:
    """Return the fields of a unit's row that are the same in every list."""
    references = (r for source in option.sources for r in source.references if _is_always_shown(r))
    rules = (option.faction.rule(r.target) for r in references if r.type == "rule")
    rule_names = (rule.name for rule in rules if rule and _is_always_shown(rule))
    return {
        "key": option.key,
        "rules": ", ".join(dict.fromkeys(rule_names)),
        "is_sample": option.is_sample or any(member.is_sample for member in option.members),
        "order": (display_sort_key(option), natural_sort_key(option.entry.name)),
    }


def _build_unit_row(page: Page, offer: Offer, with_marks: bool) -> Context:
    objections = offer.find_broken_limits() if with_marks else []
    return _constant_fields_of(offer.option) | {
        "name": offer.name,
        "is_setup": is_setup(offer.node),
        "price": format_price_change(page.data, offer.find_price()).lstrip("+"),
        "objection": messages.describe_misfit(objections[0]) if objections else "",
    }


def build_force_picker(page: Page, parent: Node, faction_key: str) -> Context:
    """Return the pane of one faction's forces that can go in the army, or in another force."""
    faction = page.data.faction(faction_key) or default_faction_of(parent, page.army)
    menu = Menu(parent, Trials(page.tree))
    menu.add_forces(faction)
    return {
        "inside": parent.id,
        "inside_name": unique_label_of(parent) if parent.part else "",
        "faction": faction,
        "factions": page.data.playable,
        "offers": [
            {
                "key": offer.key,
                "name": offer.name,
                "note": offer.note,
                "slots": ", ".join(s.entry.name for s in offer.option.slots if not s.hidden),
            }
            for offer in menu.offers
        ],
    }
