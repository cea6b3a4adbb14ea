"""The builder's verdict pane: what is wrong, where, and how to mend it."""

import msgspec
from django.utils.translation import gettext as _

from armybuilder.builder.page import Context, Page
from armybuilder.checking import messages
from armybuilder.checking.advice import fix_label, price_change
from armybuilder.checking.report_json import stated_cost_warnings
from rules.engine.advice import Fix, Fixer
from rules.engine.evaluation import Finding, Kind, Node
from rules.engine.model import CATEGORY


def verdict(page: Page, *, with_fixes: bool) -> Context:
    report = page.report
    fixer = Fixer(report) if with_fixes else None
    return {
        "has_fixes": with_fixes,
        "repriced": list(stated_cost_warnings(page.checked)),
        "violations": [
            _finding(page, finding)
            | {
                "fixes": [fix_button(page, fix) for fix in fixer.fixes_for(finding)]
                if fixer
                else []
            }
            for finding in page.violations
        ],
        "doubts": [
            *(
                {"message": messages.unmatched_sentence(item), "url": page.url_of(item.parent)}
                for item in report.unmatched
            ),
            *(
                {"message": messages.unchecked_sentence(item), "url": page.url_of(item.place)}
                for item in report.unchecked
            ),
        ],
        "warnings": [_finding(page, finding) for finding in report.warnings],
    }


def nearest_problem(page: Page, node: Node | None) -> str:
    """The one sentence that a phone has room for: about the open unit, if it has any."""
    findings = (node and page.faulty.get(node)) or page.violations
    if findings:
        return messages.sentence(findings[0])
    if page.report.unmatched:
        return messages.unmatched_sentence(page.report.unmatched[0])
    if page.report.unchecked:
        return messages.unchecked_sentence(page.report.unchecked[0])
    advice = [finding for finding in page.report.warnings if finding.code != "sample_figure"]
    here = [finding for finding in advice if node and node in finding.place.upwards()]
    return messages.sentence((here or advice)[0]) if advice else ""


def _finding(page: Page, finding: Finding) -> Context:
    rule = finding.rule and finding.place.faction.rule(finding.rule)
    return {
        "message": messages.sentence(finding),
        "url": _where_to_mend(page, finding),
        "rule": rule and page.rule_link(rule),
    }


def _where_to_mend(page: Page, finding: Finding) -> str:
    place = finding.place
    subject = finding.bounds[0].node.option if finding.bounds else None
    short = finding.code == "too_few"
    if finding.code == "no_force" or (short and finding.bounds[0].field == "forces"):
        return f"{page.url}forces/" + (f"?inside={place.id}" if place.part else "")
    if short and subject and place.kind is Kind.FORCE:
        slot = subject.key if subject.type == CATEGORY else subject.primary
        return page.picker_url(place, slot if slot in place.option.slot_keys else "")
    if finding.code == "over_limit":
        return f"{page.url}breakdown/"
    return page.url_of(place) if place.part else ""


def fix_button(page: Page, fix: Fix) -> Context:
    return {
        "label": fix_label(fix),
        "price": price_change(page.data, fix.costs),
        "edits": msgspec.json.encode([move.edit for move in fix.moves]).decode(),
    }


def what_fits(page: Page) -> Context:
    fixer = Fixer(page.report)
    found = fixer.additions(page.main_cost) if page.main_cost else []
    groups: dict[bool, list[Context]] = {False: [], True: []}
    for fix in found:
        subject = fix.moves[0].subject
        groups[subject.parent is subject.force].append(fix_button(page, fix))
    named = ((_("For the units you have"), groups[False]), (_("New units"), groups[True]))
    return {"groups": [group for group in named if group[1]], "gave_up": fixer.gave_up}
