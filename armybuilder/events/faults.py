"""Say why a list is flagged: in sentences for people, and as data for waivers.

A fault's key, which is never translated, says what is wrong and where. Its size says by how much.
"""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from armybuilder.checking.report_json import find_stated_cost_warnings, report_to_json
from armybuilder.checking.services import CheckedRoster, check_roster
from armybuilder.events.check import Breach
from armybuilder.events.models import Event
from armybuilder.printouts.printout import collapse_repeats
from rules.engine.evaluation import Finding
from rules.engine.house_rules import RULE_PREFIX, Line

Faults = dict[str, float]  # Sizes, by key.
_Fault = tuple[tuple[object, ...], Any]


def find_faults(event: Event, checked: CheckedRoster) -> tuple[list[str], Faults]:
    """Return the reasons why an organiser should look at a list, and the same as data."""
    report, misstated = report_to_json(checked, breakdown=False), _find_misstated_totals(checked)
    findings = [*report["violations"], *report["unmatched"], *report["unchecked"], *misstated]
    faults: Faults = defaultdict(float)
    for key, size in _list_faults(event, checked, misstated):
        faults[json.dumps(key)] += float(size)
    return collapse_repeats(finding["message"] for finding in findings), dict(faults)


def is_covered(faults: Faults, waived: Faults) -> bool:
    """Return whether each fault was waived, and has grown no larger since."""
    return all(key in waived and size <= waived[key] for key, size in faults.items())


def _find_misstated_totals(checked: CheckedRoster) -> list[dict[str, Any]]:
    """Return warnings of wrong totals, unless they are right without the house rules' prices."""
    misstated = list(find_stated_cost_warnings(checked))
    if misstated and checked.house_rules:
        base = check_roster(checked.game, checked.base_release_id, checked.roster)
        if not any(find_stated_cost_warnings(replace(base, stated_costs=checked.stated_costs))):
            return []
    return misstated


def _list_faults(
    event: Event, checked: CheckedRoster, misstated: list[dict[str, Any]]
) -> Iterator[_Fault]:
    report, lines = checked.report, event.house_rules.lines if event.house_rules else []
    for finding in report.violations:
        yield _fault_of(finding, lines)
    for part in report.unmatched:
        yield ("unmatched", part.path), 1
    for item in report.unchecked:
        key = ("unchecked", item.place.path, item.entry_name, item.construct)
        yield _fault_of(item.finding, lines) if item.finding else (key, 1)
    for warning in misstated:
        yield (warning["code"], warning["allowed"]), abs(warning["found"] - warning["allowed"])


def _fault_of(finding: Finding, lines: Sequence[Line]) -> _Fault:
    """Return a violation's key and size. A house rule is known by its subject, not its number."""
    number = finding.rule.removeprefix(RULE_PREFIX)
    cause: Sequence[object]
    if isinstance(finding, Breach):
        cause = [finding.term]
    elif finding.rule.startswith(RULE_PREFIX) and number.isdecimal():
        line = lines[int(number) - 1]
        cause = [line.action, str(line.what).casefold(), line.where.casefold()]
    else:
        subjects = sorted(subject.option.key for subject in finding.subjects)
        cause = [*subjects, finding.rule or finding.message]  # Both are the game data's own.
    return (finding.code, finding.place.path, finding.cost_type, *cause), finding.gap or 1
