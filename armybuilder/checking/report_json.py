"""Write a report as JSON. Pages, the API and `check_list` all read this one form."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from armybuilder.checking import messages
from armybuilder.checking.cards import card_of, is_fielded_apart
from armybuilder.checking.services import CheckedRoster
from armybuilder.common.formatting import format_number
from rules.engine.editing import match_cost_type
from rules.engine.evaluation import Finding, Kind, Node, limits_in_force, title_of
from rules.engine.model import Profile
from units.formats.rosters.roster_json import costs_to_json, to_json_number

Json = dict[str, Any]


def report_to_json(checked: CheckedRoster, *, breakdown: bool = True) -> Json:
    """Return the report as JSON. `breakdown` adds the tree of forces and selections."""
    report, stated = checked.report, checked.stated_costs
    result = {
        "verdict": report.verdict,
        "game": checked.game.slug,
        "release": checked.base_release_id,
        "house_rules": checked.house_rules,
        "costs": costs_to_json(checked.data, report.costs),
        "limits": costs_to_json(checked.data, limits_in_force(report.tree)),
        "stated_costs": None
        if stated is None
        else {k: to_json_number(v) for k, v in stated.items()},
        "violations": [_finding_to_json(finding) for finding in report.violations],
        "warnings": [
            *map(_finding_to_json, report.warnings),
            *find_stated_cost_warnings(checked),
            *(_make_file_warning("file_doubt", doubt) for doubt in checked.file_doubts),
        ],
        "unmatched": [
            {
                "path": item.path,
                "id": item.part.id or None,
                "name": messages.unmatched_name_of(item),
                "message": messages.describe_unmatched(item),
                "line": checked.line_numbers.get(item.part.id),
            }
            for item in report.unmatched
        ],
        "unchecked": [
            _place_to_json(item.place)
            | {"name": item.entry_name, "message": messages.describe_unchecked(item)}
            for item in report.unchecked
        ],
    }
    if breakdown:
        result["forces"] = [_force_to_json(force) for force in report.tree.root.forces]
    return result


def _place_to_json(node: Node) -> Json:
    return {"path": node.path, "id": node.id or None}


def _finding_to_json(finding: Finding) -> Json:
    has_numbers = finding.bounds or finding.found or finding.allowed
    return {
        "code": finding.code,
        **_place_to_json(finding.place),
        "rule": finding.rule or None,
        "message": messages.describe_finding(finding),
        "found": to_json_number(finding.found) if has_numbers else None,
        "allowed": to_json_number(finding.allowed) if has_numbers else None,
    }


def find_stated_cost_warnings(checked: CheckedRoster) -> Iterator[Json]:
    """Yield a warning for each total in the uploaded file that differs from ours.

    The usual causes are old prices and an edited file.
    """
    for name, stated in (checked.stated_costs or {}).items():
        actual = checked.report.costs.get(match_cost_type(checked.data, name) or "", Decimal(0))
        if abs(actual - stated) > Decimal("0.0001"):  # Other builders add in floating point.
            template = _("The file states %(stated)s %(name)s; with this data it is %(actual)s.")
            figures = {"stated": format_number(stated), "actual": format_number(actual)}
            message = template % {"name": name, **figures}
            numbers = {"found": to_json_number(actual), "allowed": to_json_number(stated)}
            yield _make_file_warning("stated_cost_differs", message) | numbers


def _make_file_warning(code: str, message: str) -> Json:
    unknown = dict.fromkeys(("id", "rule", "found", "allowed"))
    return {"code": code, "path": "", "message": message, **unknown}


def _part_to_json(node: Node) -> Json:
    tree = node.tree
    return _place_to_json(node) | {
        "key": node.option.key,
        "name": title_of(node),
        "costs": costs_to_json(tree.game, tree.total(node)),
        "own_costs": costs_to_json(tree.game, tree.own_costs(node)),
    }


def _force_to_json(force: Node) -> Json:
    part = _part_to_json(force)
    return part | {
        "faction": force.faction.name,
        "costs": dict.fromkeys(force.tree.game.cost_names.values(), 0) | part["costs"],
        "selections": [_selection_to_json(child) for child in force.children],
        "forces": [_force_to_json(inner) for inner in force.forces],
    }


def _selection_to_json(node: Node) -> Json:
    apart = is_fielded_apart(node)
    card = card_of(node) if apart or (node.parent and node.parent.kind is Kind.FORCE) else None
    return _part_to_json(node) | {
        "type": node.option.type,
        "count": node.amount,
        "sample": card.is_sample if card else node.option.is_sample,
        "write_in": bool(node.write_in),
        "fielded_apart": apart,
        "profiles": [profile_to_json(profile) for profile in card.profiles] if card else [],
        "rules": [{"key": rule.key, "name": rule.name} for rule in card.rules] if card else [],
        "selections": [_selection_to_json(child) for child in node.children],
    }


def profile_to_json(profile: Profile) -> Json:
    stats = {stat.name: stat.value for stat in profile.stats}
    return {
        "name": profile.name,
        "type": profile.type_name,
        "stats": stats,
        "sample": profile.sample,
    }
