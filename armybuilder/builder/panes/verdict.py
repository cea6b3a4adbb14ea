"""The builder's verdict pane: what is wrong, where, and how to fix it."""

from collections.abc import Container

import msgspec
from django.utils.translation import gettext as _

from armybuilder.builder.page import Context, Page
from armybuilder.checking import messages
from armybuilder.checking.advice import describe_fix, format_price_change
from armybuilder.checking.reasons import needs_points_limit
from armybuilder.checking.report_json import find_stated_cost_warnings
from rules.engine.advice import Fix, FixFinder, identity_of
from rules.engine.evaluation import Finding, Kind, Node
from rules.engine.model import CATEGORY


def build_verdict(page: Page, *, with_fixes: Container[int] = ()) -> Context:
    """Build the verdict pane, with the fixes that are known and those for these positions."""
    report, fixer = page.report, FixFinder(page.report)
    violations = [
        _build_finding(page, finding) | _recall_fixes(page, finding, fixer, at in with_fixes)
        for at, finding in enumerate(page.violations)
    ]
    return {
        "has_fixes": all(each["is_tried"] for each in violations),
        "gave_up": fixer.gave_up,
        "repriced": list(find_stated_cost_warnings(page.checked)),
        "violations": violations,
        "doubts": [
            *(
                {"message": messages.describe_unmatched(item), "url": page.url_of(item.parent)}
                for item in report.unmatched
            ),
            *(
                {"message": messages.describe_unchecked(item), "url": page.url_of(item.place)}
                for item in report.unchecked
            ),
        ],
        "warnings": [_build_finding(page, finding) for finding in report.warnings],
    }


def _recall_fixes(page: Page, finding: Finding, fixer: FixFinder, is_wanted: bool) -> Context:
    """Return a violation's fixes, and whether the search for them has been finished."""
    subjects = tuple((node.id, node.option.key) for node in finding.subjects)
    key = FixFinder, identity_of(finding), finding.allowed, subjects
    buttons = page.memory.get(key, [])
    if is_wanted and key not in page.memory:
        buttons = [_build_fix_button(page, fix) for fix in fixer.find_fixes(finding)]
        if not fixer.gave_up:
            page.memory[key] = buttons
    return {"fixes": buttons, "is_tried": key in page.memory}


def describe_nearest_problem(page: Page, node: Node | None) -> str:
    """Return the one problem that a phone has room for, preferring one in the open unit."""
    findings = (node and page.violations_at.get(node)) or page.violations
    if findings:
        return messages.describe_finding(findings[0])
    if page.report.unmatched:
        return messages.describe_unmatched(page.report.unmatched[0])
    if page.report.unchecked:
        return messages.describe_unchecked(page.report.unchecked[0])
    warnings = [finding for finding in page.report.warnings if finding.code != "sample_figure"]
    here = [finding for finding in warnings if node and node in finding.place.self_and_ancestors()]
    return messages.describe_finding((here or warnings)[0]) if warnings else ""


def _build_finding(page: Page, finding: Finding) -> Context:
    rule = finding.rule and finding.place.faction.rule(finding.rule)
    return {
        "message": messages.describe_finding(finding),
        "url": _find_fix_url(page, finding),
        "rule": rule and page.build_rule_link(rule),
    }


def _find_fix_url(page: Page, finding: Finding) -> str:
    """Return the URL of the pane where a finding can be fixed, or "" if there is none."""
    place = finding.place
    subject = finding.bounds[0].node.option if finding.bounds else None
    is_short = finding.code == "too_few"
    if finding.code == "no_force" or (is_short and finding.bounds[0].field == "forces"):
        return f"{page.url}forces/" + (f"?inside={place.id}" if place.part else "")
    if is_short and subject and place.kind is Kind.FORCE:
        slot = subject.key if subject.type == CATEGORY else subject.primary
        return page.picker_url(place, slot if slot in place.option.slot_keys else "")
    if finding.code == "limits_differ" or needs_points_limit(finding):
        return f"{page.url}more/#limit-1"
    if finding.code == "over_limit":
        return f"{page.url}breakdown/"
    return page.url_of(place) if place.part else ""


def _build_fix_button(page: Page, fix: Fix) -> Context:
    return {
        "label": describe_fix(fix),
        "price": format_price_change(page.data, fix.costs),
        "edits": msgspec.json.encode([move.edit for move in fix.moves]).decode(),
    }


def build_additions(page: Page) -> Context:
    """Build the pane of upgrades and units that fit in the points that are left."""
    return page.recall(build_additions, lambda: _find_additions(page))


def _find_additions(page: Page) -> Context:
    fixer = FixFinder(page.report)
    found = fixer.find_additions(page.data.main_cost_type) if page.data.main_cost_type else []
    groups: dict[bool, list[Context]] = {False: [], True: []}
    for fix in found:
        subject = fix.moves[0].subject
        groups[subject.parent is subject.force].append(_build_fix_button(page, fix))
    named = ((_("For the units you have"), groups[False]), (_("New units"), groups[True]))
    return {"groups": [group for group in named if group[1]], "gave_up": fixer.gave_up}
