"""Turn a checked list into a printout: finished words, which text, pages and PDFs all lay out.

Receipts store a printout as JSON, so a field may be added with a default but never renamed.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import segno
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from armybuilder.checking import messages
from armybuilder.checking.report_json import find_stated_cost_warnings
from armybuilder.checking.services import CheckedRoster
from armybuilder.common.formatting import format_number, format_verdict
from armybuilder.printouts.appendix import AppendixRule, extract_appendix, walk_datasheets
from armybuilder.printouts.forces import ForceBlock, build_force_blocks, has_sample
from rules.engine.evaluation import limits_in_force, shown_cost_types


@dataclass(frozen=True, slots=True)
class Printout:
    heading: str  # Goes above the name. A receipt has its player and event there.
    name: str
    about: str  # The game and factions.
    total: str
    other_totals: list[str]
    verdict: str
    verdict_name: str
    release: str
    house_rules: str
    notes: str
    problems: list[str]  # Why it is not legal.
    warnings: list[str]
    sample_note: str
    forces: list[ForceBlock]  # Each before the forces inside it.
    rules: list[AppendixRule]
    link: str
    link_label: str

    @property
    def qr_code(self) -> str:
        return render_qr_code(self.link) if self.link else ""


def render_qr_code(link: str) -> str:
    """Return a link's QR code as SVG, black on white whatever is behind it."""
    code = segno.make(link, error="m", micro=False)
    return code.svg_inline(border=3, light="#fff", omitsize=True, svgclass=None, lineclass=None)


def build_printout(checked: CheckedRoster, *, link: str = "", link_label: str = "") -> Printout:
    """Build a list's printout. `link` becomes its QR code."""
    report, house_rules = checked.report, checked.house_rules
    root = report.tree.root
    forces, rules = extract_appendix(list(build_force_blocks(root)))
    factions = dict.fromkeys(force.faction.name for force in root.forces)
    total, *other_totals = _format_totals(checked)
    has_samples = any(map(has_sample, root.forces)) or _has_sample_stats(forces)
    sample_note = _("Figures marked “sample” have no source. They are not official.")
    return Printout(
        heading="",
        name=checked.roster.name or _("Unnamed list"),
        about=" · ".join([checked.game.name, *factions]),
        total=total,
        other_totals=other_totals,
        verdict=report.verdict,
        verdict_name=format_verdict(report.verdict),
        release=_("Release %(id)s") % {"id": checked.base_release_id},
        house_rules=format_house_rules(house_rules["name"], house_rules["version"])
        if house_rules
        else "",
        notes=checked.roster.notes,
        problems=collapse_repeats(
            [
                *map(messages.describe_finding, report.violations),
                *map(messages.describe_unmatched, report.unmatched),
                *messages.summarise_unchecked(report.unchecked),
            ]
        ),
        warnings=collapse_repeats(
            [
                *(warning["message"] for warning in find_stated_cost_warnings(checked)),
                *(
                    messages.describe_finding(w)
                    for w in report.warnings
                    if w.code != "sample_figure"
                ),
            ]
        ),
        sample_note=sample_note if has_samples else "",
        forces=forces,
        rules=rules,
        link=link,
        link_label=link_label,
    )


def format_house_rules(name: str, version: int) -> str:
    return _("House rules: %(name)s, version %(version)s") % {"name": name, "version": version}


def collapse_repeats(sentences: Iterable[str]) -> list[str]:
    """Give a sentence that is repeated, or said of several namesakes, once with "(3 times)"."""
    alike = defaultdict(list)
    for sentence in sentences:
        alike[re.sub(r" #\d+\b", "", sentence)].append(sentence)
    return [
        ngettext("%(sentence)s (%(count)d time)", "%(sentence)s (%(count)d times)", len(group))
        % {"sentence": shared, "count": len(group)}
        if len(group) > 1
        else group[0]
        for shared, group in alike.items()
    ]


def _has_sample_stats(forces: list[ForceBlock]) -> bool:
    tables = (table for _name, sheet in walk_datasheets(forces) for table in sheet.tables)
    return any(row.is_sample for table in tables for row in table.rows)


def _format_totals(checked: CheckedRoster) -> list[str]:
    """Format the totals and limits. The main one is first, and is "" in a game without costs."""
    data, costs, limits = checked.data, checked.report.costs, limits_in_force(checked.report.tree)

    def format_total(key: str) -> str:
        limit = f" / {format_number(limits[key])}" if key in limits else ""
        return f"{format_number(costs[key])}{limit} {data.cost_names[key]}"

    main, shown = data.main_cost_type, shown_cost_types(checked.report.tree)
    others = (
        format_total(key)
        for key, cost_type in data.cost_types.items()
        if key != main
        and (key in limits or (key in shown and costs[key] and not cost_type.per_force))
    )
    return [format_total(main) if main else "", *others]
