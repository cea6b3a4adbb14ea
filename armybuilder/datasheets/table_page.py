"""A faction's table of units, filtered and sorted as the address says."""

from decimal import Decimal

from django.http import QueryDict
from django.utils.translation import gettext as _

from armybuilder.builder.page import Context
from armybuilder.datasheets.browsing import UnitRow, choose_columns, number_in, rows_of
from armybuilder.games.links import Links
from rules.engine.model import FactionData

PRICE = "price"  # In `sort`, beside the headings of stats. A minus before either reverses it.
_MAX_HIDDEN_SHARE = 0.75


def build_table_context(query: QueryDict, faction: FactionData, links: Links) -> Context:
    names, search = rows_of(faction), query.get("q", "")[:200].strip()
    everything = names.search("")
    # Some games hide nearly every unit until a set-up choice is made.
    hidden = sum(row.is_hidden for row in everything)
    can_hide = 0 < hidden <= _MAX_HIDDEN_SHARE * len(everything)
    with_hidden = search or query.get("hidden") or not can_hide
    rows = [
        row
        for row in names.search(search)
        if query.get("category", "") in ("", row.category) and (with_hidden or not row.is_hidden)
    ]
    profile_type, headings = choose_columns(rows)

    def value_of(row: UnitRow, heading: str) -> Decimal | None:
        return row.price if heading == PRICE else number_in(row.stat(profile_type, heading))

    by = query.get("by") or PRICE
    if (low := number_in(query.get("from", ""))) is not None:
        rows = [row for row in rows if (value := value_of(row, by)) is not None and value >= low]
    if (high := number_in(query.get("to", ""))) is not None:
        rows = [row for row in rows if (value := value_of(row, by)) is not None and value <= high]
    if sort := query.get("sort", ""):
        sign, heading = -1 if sort.startswith("-") else 1, sort.removeprefix("-")
        rows.sort(key=lambda row: ((v := value_of(row, heading)) is None, sign * (v or 0)))
    cost_name = faction.game.main_cost_name or _("Price")
    columns = {"": _("Unit"), PRICE: cost_name} | {heading: heading for heading in headings}
    return {
        "categories": sorted({row.category for row in everything} - {""}),
        "figures": list(dict.fromkeys([*choose_columns(everything)[1], *headings])),
        "has_hidden": can_hide,
        "columns": [_describe_column(query, key, name) for key, name in columns.items()],
        "ticked": query.getlist("unit"),
        "ticked_elsewhere": sorted(set(query.getlist("unit")) - {row.unit.key for row in rows}),
        "rows": [
            (row, links.unit_url(row.unit), [row.stat(profile_type, h) for h in headings])
            for row in rows
        ],
    }


def _describe_column(query: QueryDict, key: str, name: str) -> Context:
    """Return a heading, with the address that sorts by it: upwards, or else the other way."""
    order = {key: "ascending", f"-{key}": "descending"}.get(query.get("sort", "")) if key else None
    sorted_query = query.copy()
    sorted_query["sort"] = f"-{key}" if order == "ascending" else key
    return {"name": name, "order": order, "url": f"?{sorted_query.urlencode()}"}
