"""The builder's first pane: forces, their categories and their units."""

from django.utils.translation import gettext as _

from armybuilder.builder.page import Context, Page
from armybuilder.checking.cards import members
from armybuilder.printouts.forces import stray_unit
from rules.engine.editing import Slot, slots_of
from rules.engine.evaluation import Node, label_of, name_and_count, title_of
from rules.engine.model import ZERO, Force, Option, Part, for_each_option, parts_of


def outline(page: Page) -> Context:
    root = page.tree.root
    return {"forces": [_force(page, force) for force in root.forces], "strays": strays(root)}


def strays(node: Node) -> list[Context]:
    return [_stray(part) for _at, part in node.strays]


def _stray(part: Part) -> Context:
    """A force's units are listed one by one, and a unit's choices in a line."""
    unit, is_force = stray_unit(part), isinstance(part, Force)
    return {
        "id": part.id,
        "name": unit.name,
        "entry_name": unit.entry_name,
        "summary": "" if is_force else ", ".join(unit.choices),
        "inside": [_stray(inner) for inner in parts_of(part)] if is_force else [],
    }


@for_each_option
def _fillable(menu: Option) -> frozenset[str]:
    """The categories that some unit of a faction can have."""
    keys: set[str] = set()
    for option in menu.choices():
        steps = (*option.steps.by_field.get("category", ()), *option.steps.outgoing)
        keys.update(option.categories, (step.modifier.value for step in steps))
    return frozenset(keys)


def _force(page: Page, force: Node) -> Context:
    totals, types = page.tree.total(force), page.data.cost_types
    fillable = _fillable(force.menu)
    labels = {label.category: label.name for label in getattr(force.part, "slots", ())}
    return {
        "id": force.id,
        "name": label_of(force),
        "faction": force.faction.name,
        "url": page.url_of(force),
        "cost": page.cost_of(force),
        "pools": [
            (totals.get(key, ZERO), page.data.cost_names[key])
            for key in page.cost_types
            if types[key].per_force
        ],
        "problems": len(page.faulty.get(force, ())),
        "slots": [
            {
                "key": slot.key,
                "name": labels.get(slot.key)
                or slot.name
                or (_("Other") if force.option.slots else _("Units")),
                "budgets": [(b, page.data.cost_names.get(b.cost_type, "")) for b in slot.budgets],
                "units": [_unit(page, unit) for unit in slot.units],
                "add_url": page.picker_url(force, slot.key) if slot.key in fillable else "",
            }
            for slot in slots_of(force)
            if slot.units or any(b.is_short for b in slot.budgets) or _has_room(slot, fillable)
        ],
        "add_url": page.picker_url(force),
        "strays": strays(force),
        "forces": [_force(page, inner) for inner in force.forces],
        "holds_forces": bool(force.option.forces),
    }


def _has_room(slot: Slot, fillable: frozenset[str]) -> bool:
    return slot.key in fillable and not any(budget.maximum == 0 for budget in slot.budgets)


def summary(node: Node) -> str:
    """Its choices in a line, such as "Regular, 8 × Rifleman, LMG"."""
    counts: dict[str, int] = {}
    for child in node.children:
        name, count = name_and_count(child, title_of(child))
        counts[name] = counts.get(name, 0) + count
    return ", ".join(f"{n} × {name}" if n > 1 else name for name, n in counts.items())


def _unit(page: Page, unit: Node) -> Context:
    carrier, name = page.tree.carriers.get(unit), label_of(unit)
    return {
        "id": unit.id,
        "name": f"{unit.amount} × {name}" if unit.amount > 1 else name,
        "entry_name": title_of(unit) if unit.part and unit.part.name else "",
        "summary": summary(unit),
        "carrier": carrier and label_of(carrier),
        "url": page.url_of(unit),
        "cost": page.cost_of(unit),
        "problems": len(page.faulty.get(unit, ())) + sum(len(n.strays) for n in unit.walk()),
        "is_sample": any(node.option.is_sample for node in members(unit)),
    }
