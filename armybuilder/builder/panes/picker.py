"""The builder's panes for adding a unit or a force."""

from collections.abc import Iterable, Iterator
from urllib.parse import urlencode

import msgspec
from django.utils.translation import gettext as _

from armybuilder.builder.offers import Menu, OfferGroup, default_faction_of
from armybuilder.builder.page import Context, Page
from armybuilder.builder.panes.unit_rows import UnitRows
from armybuilder.checking.advice import format_price
from armybuilder.checking.labels import unique_label_of
from armybuilder.collection.needs import Spares
from armybuilder.games.reach import empty_force_like, unit_names_of, usual_force_for
from rules.engine.advice import Trials
from rules.engine.editing import Edit
from rules.engine.evaluation import Node
from rules.engine.model import FactionData, NameIndex, Option

MAX_ELSEWHERE = 20  # Units of other kinds of force that one search offers.


def build_unit_picker(
    page: Page, force: Node, slot: str, search: str, spares: Spares, *, shelf_only: bool
) -> Context:
    """Return the pane of the units that a force can add, in one category or matching a search.

    With `shelf_only`, a player who has a collection is offered only what is left of it.
    """
    offered, shelf_only = UnitRows(page, force), shelf_only and bool(spares.counts)

    def describe_units(keys: Iterable[str]) -> Iterator[Context]:
        for key in keys:
            unit = offered.find_option(key)
            if not shelf_only or offered.by_key[key]["is_setup"] or spares.can_field(unit):
                yield offered.try_unit(key) | {"left": spares.count_left(unit)}

    groups = {group.key: group for group in (*offered.groups, OfferGroup("", "", []))}
    write_in_query = urlencode({"name": search.strip(), "slot": slot})
    if slot not in groups or search.strip():
        slot = ""
    rows: dict[str, list[Context]] = {key: [] for key in groups}
    named = unit_names_of(force.faction).search(search) if search.strip() else []
    named = [unit for unit in named if not shelf_only or spares.can_field(unit)]
    elsewhere = _find_elsewhere(page, force, [u for u in named if u.key not in offered.by_key])
    if search.strip():
        found = (unit.key for unit in empty_force_like(force).names.search(search))
        rows[""] = list(describe_units(key for key in found if key in offered.by_key))
        groups[""] = OfferGroup("", _("Best matches first"), [])
    else:
        for key, row in offered.by_key.items():
            if not slot or slot == row["group_key"] or slot in row["categories"]:
                rows[slot or row["group_key"]] += describe_units([key])
    return {
        "force_id": force.id,
        "force_name": unique_label_of(force),
        "slot": slot,
        "slot_name": groups[slot].name if slot else "",
        "search": search,
        "has_shelf": bool(spares.counts),
        "shelf_only": shelf_only,
        "write_in_url": f"{page.url}write/{force.id}/?{write_in_query}",
        "gave_up": offered.gave_up,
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
        # Those come first unless a unit here fits by its name, and not only by what it can have.
        "is_elsewhere_first": bool(elsewhere) and all(u.key not in offered.by_key for u in named),
        "refused": NameIndex(offered.refused, lambda pair: [pair[0]]).filter(search, typos=False),
    }


def _find_force(page: Page, faction: FactionData, kind: str) -> Node | None:
    """Return the list's first force of this faction and kind, at any depth."""
    forces = page.tree.root.forces_inside(nested=True)
    return next((f for f in forces if f.faction is faction and f.option.key == kind), None)


def _find_elsewhere(page: Page, here: Node, units: list[Option]) -> list[Context]:
    """Return those of the units that another kind of force offers, and how to add each."""
    faction, trials = here.faction, Trials(page.tree)
    rows: list[Context] = []
    for unit in units:
        usual = usual_force_for(unit)
        if not (usual and usual.is_offered[unit.key]) or usual.kinds[-1] == here.option.key:
            continue
        *outer, kind = usual.kinds
        force = _find_force(page, faction, kind)
        parent = _find_force(page, faction, outer[-1]) if outer else page.tree.root
        if force:
            edits = []
        elif parent:
            edits = [Edit("add_force", part=parent.id, faction=faction.key, key=kind)]
        else:
            continue
        edits.append(Edit("add", part=force.id if force else "", key=unit.key))
        place = force or usual.build_node()
        costs = (trials if force else Trials(place.tree)).price(place, unit)
        rows.append(
            {
                "name": unit.entry.name,
                "price": format_price(page.data, costs),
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
