"""The builder's form for a write-in: what it shows, and how its fields are read."""

from collections import Counter
from collections.abc import Mapping
from decimal import Decimal
from itertools import islice

from django.http import HttpRequest
from django.utils.translation import gettext as _

from armybuilder.builder.page import Context, Page
from armybuilder.checking.labels import place_name_of, unique_label_of
from armybuilder.common.formatting import format_count
from armybuilder.printouts.summary import format_main_cost
from rules.engine.editing import slots_of
from rules.engine.evaluation import Kind, Node
from rules.engine.model import (
    MAX_WRITE_IN_NAME,
    Entry,
    Option,
    Profile,
    WriteIn,
    clean_write_in,
    format_decimal,
    walk_reachable,
)
from rules.errors import Refusal
from units.formats.files.numbers import parse_typed_number
from units.formats.files.text import make_storable

NAME_FIELD, COST_FIELD, STAT_FIELD = "write_in", "cost:", "stat:"
_UNITS_SAMPLED = 20  # To learn which stats a unit usually has.


def read_write_in(post: Mapping[str, object]) -> WriteIn:
    """Return the write-in that the form posts. Raise Refusal if it cannot be read."""
    typed = {name: str(post[name]) for name in post}
    costs, stats = (
        {
            name.removeprefix(prefix): text
            for name, text in typed.items()
            if name.startswith(prefix) and text.strip()
        }
        for prefix in (COST_FIELD, STAT_FIELD)
    )
    for line in filter(str.strip, typed.get("stats", "").splitlines()):
        heading, colon, text = line.partition(":")
        heading, text = (heading.strip(), text) if colon else (_("Rules"), line)
        stats[heading] = f"{stats[heading].strip()}, {text}" if heading in stats else text
    prices = {key: _parse_price(text) for key, text in costs.items()}
    write_in = WriteIn(typed[NAME_FIELD], prices, typed.get("slot", ""), stats)
    return clean_write_in(write_in, "invalid_edit")


def _parse_price(text: str) -> Decimal:
    if (price := parse_typed_number(text, mark="")) is None:
        message = _("A price must be a number, not “%s”.") % make_storable(text[:40])
        raise Refusal("invalid_edit", message)
    return price


def build_add_form(request: HttpRequest, page: Page, parent: Node) -> Context:
    """Return the pane that adds a write-in to a force or a unit. The query gives name and slot."""
    usual = (kind for kind in page.data.cost_types.values() if parent.kind is Kind.FORCE)
    costs = {kind.key: kind.per_unit for kind in usual if kind.per_unit}
    name = request.GET.get("name", "").strip()[:MAX_WRITE_IN_NAME]
    draft = WriteIn(make_storable(name), costs, request.GET.get("slot", ""))
    return _build_form(request, page, parent, draft) | {
        "action": "add_write_in",
        "part": parent.id,
        "back_url": page.url if parent.kind is Kind.FORCE else page.url_of(parent),
    }


def build_change_form(request: HttpRequest, page: Page, node: Node) -> Context:
    assert node.parent and node.write_in
    return _build_form(request, page, node.parent, node.write_in, node.amount) | {
        "action": "change_write_in",
        "part": node.id,
        "back_url": page.url_of(node),
    }


def _build_form(
    request: HttpRequest, page: Page, parent: Node, draft: WriteIn, count: int = 1
) -> Context:
    """Return the form's fields. After a refusal they hold what was posted."""

    def value_of(field: str, saved: str) -> str:
        return make_storable(request.POST.get(field, saved))

    def build_field(field: str, label: str, saved: str) -> Context:
        return {"name": field, "label": label, "value": value_of(field, saved)}

    is_unit = parent.kind is Kind.FORCE
    # The play view and the shopping list take a unit's size from the stat "Models".
    usual = (_("Models"), *_find_usual_stats(parent.menu, draft.slot)) if is_unit else ()
    headings = dict.fromkeys(usual)
    others = (f"{name}: {text}" for name, text in draft.stats.items() if name not in headings)
    prices = {key: format_decimal(cost) for key, cost in draft.costs.items()}
    names = page.data.cost_names
    return {
        "is_unit": is_unit,
        "inside": place_name_of(parent),
        "name": value_of(NAME_FIELD, draft.name),
        "costs": [
            build_field(COST_FIELD + key, names[key], prices.get(key, ""))
            for key in dict.fromkeys((*page.cost_types, *prices))
            if key in names
        ],
        "count": None if is_unit else value_of("amount", str(count)),
        "slots": [slot for slot in slots_of(parent) if slot.key] if is_unit else [],
        "slot": value_of("slot", draft.slot),
        "stats": [build_field(STAT_FIELD + h, h, draft.stats.get(h, "")) for h in headings],
        "other_stats": value_of("stats", "\n".join(others)),
        "has_stats": bool(draft.stats) or request.method == "POST",
    }


def _find_usual_stats(menu: Option, slot: str) -> tuple[str, ...]:
    """Return the names of the stats that most units in a slot have, or in the faction."""
    units = [unit for unit in menu.choices() if slot in unit.categories] or menu.choices()
    lines = Counter(filter(None, map(_find_stat_names, islice(units, _UNITS_SAMPLED))))
    return max(lines, key=lines.__getitem__, default=())


def _find_stat_names(unit: Option) -> tuple[str, ...]:
    """Return the names of the stats in a unit's longest profile, leaving out its weapons'."""
    profiles: list[Profile] = []
    for entry in walk_reachable(unit):
        shared = (unit.faction.profile(r.target) for r in entry.references if r.type == "profile")
        profiles += (p for p in (*entry.profiles, *shared) if p and _describes(p, entry, unit))
    stats = max((profile.stats for profile in profiles), key=len, default=())
    return tuple(dict.fromkeys(stat.name.strip() for stat in stats))


def _describes(profile: Profile, entry: Entry, unit: Option) -> bool:
    """Return whether a profile is that of a unit or model: it then has the name of one."""
    return entry.type != "upgrade" and profile.name in (entry.name, unit.entry.name)


def list_written_upgrades(unit: Node) -> list[Context]:
    """Return a row for each write-in inside a unit."""
    return [
        {
            "id": node.id,
            "name": format_count(node.amount, unique_label_of(node)),
            "inside": "" if node.parent is unit else unique_label_of(node.parent),
            "cost": format_main_cost(node),
        }
        for node in unit.walk()
        if node.write_in and node.parent and node is not unit
    ]
