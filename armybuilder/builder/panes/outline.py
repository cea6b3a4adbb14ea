"""The builder's first pane: forces, their categories and their units."""

from django.utils.translation import gettext as _

from armybuilder.builder.page import Context, Page
from armybuilder.checking.cards import members_of
from armybuilder.checking.labels import unique_label_of
from armybuilder.common.formatting import format_count
from armybuilder.printouts.forces import build_unmatched_block
from armybuilder.printouts.sections import named_slots_of
from armybuilder.printouts.summary import format_main_cost, summarise_choices
from rules.engine.editing import Slot
from rules.engine.evaluation import Node, title_of
from rules.engine.model import ZERO, Force, Option, Part, cache_per_option, parts_of


def build_outline(page: Page) -> Context:
    root = page.tree.root
    return {
        "forces": [_build_force(page, force) for force in root.forces],
        "unmatched": build_unmatched_rows(root),
    }


def build_unmatched_rows(node: Node) -> list[Context]:
    """Build a row for each part directly inside `node` that is not in the game data."""
    return [_build_unmatched_row(part) for _at, part in node.unmatched]


def _build_unmatched_row(part: Part) -> Context:
    """Build an unmatched part's row. A force has a row for each unit; a unit has a summary."""
    unit, is_force = build_unmatched_block(part), isinstance(part, Force)
    return {
        "id": part.id,
        "name": unit.name,
        "entry_name": unit.entry_name,
        "summary": "" if is_force else unit.summary,
        "inside": [_build_unmatched_row(inner) for inner in parts_of(part)] if is_force else [],
    }


@cache_per_option
def _find_fillable_categories(menu: Option) -> frozenset[str]:
    """Return the keys of the categories that some unit of a faction can have."""
    keys: set[str] = set()
    for option in menu.choices():
        steps = (*option.steps.by_field.get("category", ()), *option.steps.outgoing)
        keys.update(option.categories, (step.modifier.value for step in steps))
    return frozenset(keys)


def _build_force(page: Page, force: Node) -> Context:
    totals, types = page.tree.total(force), page.data.cost_types
    fillable = _find_fillable_categories(force.menu)
    return {
        "id": force.id,
        "name": unique_label_of(force),
        "faction": force.faction.name,
        "url": page.url_of(force),
        "cost": format_main_cost(force),
        "pools": [
            (totals.get(key, ZERO), page.data.cost_names[key])
            for key in page.cost_types
            if types[key].per_force
        ],
        "problems": len(page.violations_at.get(force, ())),
        "slots": [
            {
                "key": slot.key,
                "name": name or (_("Other") if force.option.slots else _("Units")),
                "budgets": [(b, page.data.cost_names.get(b.cost_type, "")) for b in slot.budgets],
                "units": [_build_unit(page, unit) for unit in slot.units],
                "add_url": page.picker_url(force, slot.key) if slot.key in fillable else "",
            }
            for name, slot in named_slots_of(force)
            if slot.units or any(b.is_short for b in slot.budgets) or _has_room(slot, fillable)
        ],
        "add_url": page.picker_url(force),
        "unmatched": build_unmatched_rows(force),
        "forces": [_build_force(page, inner) for inner in force.forces],
        "holds_forces": bool(force.option.forces),
    }


def _has_room(slot: Slot, fillable: frozenset[str]) -> bool:
    return slot.key in fillable and not any(budget.maximum == 0 for budget in slot.budgets)


def _build_unit(page: Page, unit: Node) -> Context:
    carrier = page.tree.carriers.get(unit)
    return {
        "id": unit.id,
        "name": format_count(unit.amount, unique_label_of(unit)),
        "entry_name": title_of(unit) if unit.part and unit.part.name else "",
        "summary": summarise_choices(unit),
        "carrier": carrier and unique_label_of(carrier),
        "url": page.url_of(unit),
        "cost": format_main_cost(unit),
        "problems": len(page.violations_at.get(unit, ()))
        + sum(len(n.unmatched) for n in unit.walk()),
        "is_sample": any(node.option.is_sample for node in members_of(unit)),
    }
