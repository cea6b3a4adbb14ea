"""Word the engine's fixes and additions for players, as labels and as JSON."""

import math
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from armybuilder.checking.labels import format_cost, place_name_of, unique_label_of
from armybuilder.checking.report_json import report_to_json
from armybuilder.checking.services import CheckedRoster
from armybuilder.common.formatting import format_change
from rules.engine.advice import Fix, FixFinder, Move
from rules.engine.editing import Edit
from rules.engine.evaluation import Kind
from rules.engine.model import GameData
from units.formats.rosters.roster_json import costs_to_json, to_json_number


def format_price_change(data: GameData, costs: Mapping[str, Decimal]) -> str:
    """Format the change in the main cost, as "+10 pts", or else in the first other shown cost."""
    shown = [key for key in costs if costs[key] and not data.cost_types[key].is_never_shown]
    key = data.main_cost_type if data.main_cost_type in shown else next(iter(shown), "")
    return f"{format_change(costs[key])} {data.cost_names[key]}" if key else ""


def format_price(data: GameData, costs: Mapping[str, Decimal]) -> str:
    """Format costs as `format_price_change` does, without a plus sign."""
    return format_price_change(data, costs).removeprefix("+")


def _describe_move(move: Move) -> str:
    if move.verb == "limit":
        limit = format_cost(move.subject, move.edit.key, move.edit.amount or 0)
        return _("Set the list’s limit to %s") % limit
    node, name = move.subject, unique_label_of(move.subject)
    place = move.target or node.parent or node
    inside = node.parent is not None and node.parent.kind is Kind.SELECTION
    params = {
        "what": f"{move.amount} × {name}" if move.amount > 1 or node.amount > 1 else name,
        "where": place_name_of(place),
    }
    if move.verb == "remove" and node.kind is Kind.FORCE:
        return _("Remove %(what)s and all its units") % params
    sentences = {
        "add": _("Add %(what)s to %(where)s") if inside else _("Add %(what)s"),
        "remove": _("Remove %(what)s from %(where)s") if inside else _("Remove %(what)s"),
        "choose": _("Choose %(what)s for %(where)s"),
        "swap": _("Swap %(what)s into %(where)s"),
        "move": _("Move %(what)s to %(where)s"),
        "unassign": _("Unassign %(what)s"),
        "attach": _("Attach %(what)s to %(where)s"),
    }
    return sentences[move.verb] % params


def describe_fix(fix: Fix) -> str:
    return "; ".join(map(_describe_move, fix.moves))


def edit_to_json(edit: Edit) -> dict[str, Any]:
    fields: dict[str, Any] = msgspec.to_builtins(edit, builtin_types=(Decimal,))
    return fields | ({} if edit.amount is None else {"amount": to_json_number(edit.amount)})


def _fix_to_json(data: GameData, fix: Fix) -> dict[str, Any]:
    return {
        "label": ", ".join(filter(None, (describe_fix(fix), format_price_change(data, fix.costs)))),
        "costs": costs_to_json(data, fix.costs),
        "edits": [edit_to_json(move.edit) for move in fix.moves],
    }


def report_with_advice_to_json(
    checked: CheckedRoster,
    *,
    breakdown: bool = True,
    fixes: bool = False,
    additions: bool = False,
    seconds: float = math.inf,
) -> dict[str, Any]:
    """Return the report as JSON, optionally with each violation's fixes and what else fits.

    `seconds` lowers the CPU time that the search for those may take.
    """
    result, data = report_to_json(checked, breakdown=breakdown), checked.data
    if not (fixes or additions):
        return result
    fixer = FixFinder(checked.report, seconds)
    if fixes:
        for finding, item in zip(checked.report.violations, result["violations"], strict=True):
            item["fixes"] = [_fix_to_json(data, fix) for fix in fixer.find_fixes(finding)]
    if additions:
        cost_type = data.main_cost_type
        found = fixer.find_additions(cost_type) if cost_type else []
        result["additions"] = [_fix_to_json(data, fix) for fix in found]
    return result | {"advice_timed_out": fixer.gave_up}
