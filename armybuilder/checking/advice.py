"""Fixes and additions, in a player's words."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from armybuilder.checking.messages import place_name
from armybuilder.checking.report_json import costs_json, report_json
from armybuilder.checking.services import Checked
from armybuilder.common.formatting import figure
from rules.engine.advice import Fix, Fixer, Move
from rules.engine.evaluation import Kind, Node, label_of, root_selection
from rules.engine.model import GameData
from units.formats.rosters.roster_json import json_number


def signed(number: Decimal) -> str:
    return ("+" if number > 0 else "−") + figure(abs(number))


def price_change(data: GameData, costs: Mapping[str, Decimal]) -> str:
    """The change in the main cost, or failing that in any other that is shown."""
    shown = [key for key in costs if costs[key] and not data.cost_types[key].is_never_shown]
    key = data.main_cost_type
    key = key if key in shown else next(iter(shown), None)
    return f"{signed(costs[key])} {data.cost_names[key]}" if key else ""


def _which(node: Node) -> str:
    """Tells a unit or force from its namesakes, by their order in the list."""
    parent = node.parent
    if not (node.part and parent) or parent.kind is Kind.SELECTION:
        return ""
    twins = [other for other in node.tree.root.walk() if other.option.entry is node.option.entry]
    twins = [other for other in twins if label_of(other) == label_of(node)]
    return f" #{twins.index(node) + 1}" if len(twins) > 1 and node in twins else ""


def told_apart(node: Node) -> str:
    return label_of(node) + _which(root_selection(node) or node)


def move_label(move: Move) -> str:
    node, name = move.subject, label_of(move.subject) + _which(move.subject)
    place = move.target or node.parent or node
    inside = node.parent is not None and node.parent.kind is Kind.SELECTION
    facts = {
        "what": f"{move.amount} × {name}" if move.amount > 1 or node.amount > 1 else name,
        "where": place_name(place) + _which(root_selection(place) or place),
    }
    if move.verb == "remove" and node.kind is Kind.FORCE:
        return _("Remove %(what)s and all its units") % facts
    sentences = {
        "add": _("Add %(what)s to %(where)s") if inside else _("Add %(what)s"),
        "remove": _("Remove %(what)s from %(where)s") if inside else _("Remove %(what)s"),
        "choose": _("Choose %(what)s for %(where)s"),
        "swap": _("Swap %(what)s into %(where)s"),
        "move": _("Move %(what)s to %(where)s"),
        "unassign": _("Unassign %(what)s"),
    }
    return sentences[move.verb] % facts


def fix_label(fix: Fix) -> str:
    return "; ".join(map(move_label, fix.moves))


def fix_json(data: GameData, fix: Fix) -> dict[str, Any]:
    edits = [msgspec.to_builtins(move.edit, builtin_types=(Decimal,)) for move in fix.moves]
    for edit in edits:
        edit.update({"amount": json_number(edit["amount"])} if "amount" in edit else {})
    return {
        "label": ", ".join(filter(None, (fix_label(fix), price_change(data, fix.costs)))),
        "costs": costs_json(data, fix.costs),
        "edits": edits,
    }


def advised_report_json(
    checked: Checked, *, breakdown: bool = True, fixes: bool = False, additions: bool = False
) -> dict[str, Any]:
    result, data = report_json(checked, breakdown=breakdown), checked.data
    if fixes:
        fixer = Fixer(checked.report)
        for finding, item in zip(checked.report.violations, result["violations"], strict=True):
            item["fixes"] = [fix_json(data, fix) for fix in fixer.fixes_for(finding)]
    if additions:
        cost_type = data.main_cost_type
        found = Fixer(checked.report).additions(cost_type) if cost_type else []
        result["additions"] = [fix_json(data, fix) for fix in found]
    return result
