"""A checked list as finished words and figures. Text, pages and PDFs all lay out this one form.

Receipts store a printout as JSON, so a field may be added with a default but never renamed.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import segno
from django.utils.translation import gettext as _

from armybuilder.checking import wording
from armybuilder.checking.cards import Card, card_of, cards_of
from armybuilder.checking.reports import stated_cost_warnings
from armybuilder.checking.services import Checked
from armybuilder.tags import verdict_name
from armybuilder.takeaway.datasheets import Datasheet, Passage, datasheet_of
from armybuilder.takeaway.sections import sections_of
from rules.engine.display import info_of, label_of, name_and_count, shown_cost_types, title_of
from rules.engine.roster import Part, parts_of
from rules.engine.tree import Kind, Node


@dataclass(frozen=True, slots=True)
class Unit:
    path: str  # In the roster. Empty where the game data does not have it.
    name: str
    entry_name: str  # Only where the player has given it another.
    category: str
    cost: str
    choices: list[str]
    remarks: list[str]  # What it rides in, and what of it the game data does not have.
    notes: str
    is_sample: bool
    datasheets: list[Datasheet]

    @property
    def summary(self) -> str:
        return ", ".join(self.choices)


@dataclass(frozen=True, slots=True)
class Force:
    path: str
    name: str
    about: str
    depth: int
    cost: str
    notes: str
    units: list[Unit]
    datasheets: list[Datasheet]


@dataclass(frozen=True, slots=True)
class Rule:
    passage: Passage
    units: str  # Whose it is, where another rule has the same name.


@dataclass(frozen=True, slots=True)
class Printout:
    heading: str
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
    forces: list[Force]  # Each before the forces inside it.
    rules: list[Rule]
    link: str
    link_label: str

    @property
    def qr_code(self) -> str:
        return qr_code(self.link) if self.link else ""


def qr_code(link: str) -> str:
    """As SVG, black on white whatever is behind it."""
    code = segno.make(link, error="m", micro=False)
    return code.svg_inline(border=3, light="#fff", omitsize=True, svgclass=None, lineclass=None)


def printout_of(
    checked: Checked, *, link: str = "", link_label: str = "", heading: str = ""
) -> Printout:
    report, layer = checked.report, checked.house_rules
    root = report.tree.root
    forces, rules = _with_each_rule_once(list(forces_of(root)))
    factions = dict.fromkeys(force.faction.name for force in root.forces)
    total, *other_totals = _totals(checked)
    has_samples = any(_is_sample(unit) for unit in root.forces) or _has_sample_stats(forces)
    sample_note = _("Figures marked “sample” have no source. They are not official.")
    return Printout(
        heading=heading,
        name=checked.roster.name or _("Unnamed list"),
        about=" · ".join([checked.game.name, *factions]),
        total=total,
        other_totals=other_totals,
        verdict=report.verdict,
        verdict_name=verdict_name(report.verdict),
        release=_("Release %s") % checked.base_release_id,
        house_rules=_("House rules: %(name)s, version %(version)s") % layer if layer else "",
        notes=checked.roster.notes,
        problems=[
            *map(wording.sentence, report.violations),
            *map(wording.unmatched_sentence, report.unmatched),
            *map(wording.unchecked_sentence, report.unchecked),
        ],
        warnings=[
            *(warning["message"] for warning in stated_cost_warnings(checked)),
            *(wording.sentence(w) for w in report.warnings if w.code != "sample_figure"),
        ],
        sample_note=sample_note if has_samples else "",
        forces=forces,
        rules=rules,
        link=link,
        link_label=link_label,
    )


def _is_sample(node: Node) -> bool:
    return any(inner.option.is_sample for inner in node.walk())


def _has_sample_stats(forces: list[Force]) -> bool:
    tables = (table for _name, sheet in _datasheets(forces) for table in sheet.tables)
    return any(row.is_sample for table in tables for row in table.rows)


def _totals(checked: Checked) -> list[str]:
    """The main one first; it is empty in a game without costs."""
    data, costs, limits = checked.data, checked.report.costs, checked.roster.limits

    def total(key: str) -> str:
        limit = f" / {wording.figure(limits[key])}" if key in limits else ""
        return f"{wording.figure(costs[key])}{limit} {data.cost_names[key]}"

    main, shown = data.main_cost_type, shown_cost_types(checked.report.tree)
    others = (
        total(key)
        for key, cost_type in data.cost_types.items()
        if key != main
        and (key in limits or (key in shown and costs[key] and not cost_type.per_force))
    )
    return [total(main) if main else "", *others]


def _cost(node: Node) -> str:
    main = node.tree.game.main_cost_type or ""
    cost = node.tree.total(node).get(main)
    return wording.amount(node, main, cost) if cost else ""


def forces_of(root: Node) -> Iterator[Force]:
    for section in sections_of(root):
        units = [_unit(unit, category) for unit, category in section.units]
        if isinstance(section.head, Node):
            yield _force(section.head, section.depth, units)
        else:
            yield Force("", section.head or _("Other"), "", section.depth, "", "", units, [])
    if strays := [_stray(part) for _at, part in root.strays]:
        yield Force("", _("Not in the game data"), "", 0, "", "", strays, [])


def _force(node: Node, depth: int, units: list[Unit]) -> Force:
    totals, types = node.tree.total(node), node.tree.game.cost_types
    pools = (
        wording.amount(node, key, value)
        for key, value in totals.items()
        if types[key].per_force and not types[key].hidden
    )
    faction = node.faction.name if node.kind is Kind.FORCE else ""
    own_rules = Card(node, [], info_of(node).rules, [], [], is_sample=False)
    return Force(
        path=node.path,
        name=_times(node.amount, label_of(node)),
        about=" · ".join(filter(None, (_entry_name(node), faction, *pools))),
        depth=depth,
        cost=_cost(node),
        notes=node.part.notes if node.part else "",
        units=units + [_stray(part) for _at, part in node.strays],
        datasheets=_distinct(
            [datasheet_of(card_of(node) if node.kind is Kind.FORCE else own_rules)]
        ),
    )


def _entry_name(node: Node) -> str:
    return title_of(node) if label_of(node) != title_of(node) else ""


def _times(count: int, name: str) -> str:
    return f"{count} × {name}" if count > 1 else name


def _merged(items: Iterable[tuple[str, list[str], int]]) -> list[str]:
    """Such as "4 × Rifleman (Rifle, Knife)": what is in brackets is for each one."""
    counts: Counter[str] = Counter()
    for name, inside, count in items:
        counts[f"{name} ({', '.join(inside)})" if inside else name] += count
    return [_times(count, text) for text, count in counts.items()]


def _choices(node: Node) -> list[str]:
    def item(child: Node) -> tuple[str, list[str], int]:
        own, entry = label_of(child), title_of(child)
        name, count = name_and_count(child, entry if own == entry else f"{entry} “{own}”")
        return name, _choices(child), count

    return _merged(map(item, node.children))


def _stray_choices(parts: Iterable[Part]) -> list[str]:
    return _merged(
        (part.label or part.entry, _stray_choices(parts_of(part)), getattr(part, "count", 1))
        for part in parts
    )


def _stray(part: Part) -> Unit:
    entry_name = part.label or part.entry
    return Unit(
        path="",
        name=_times(getattr(part, "count", 1), part.name or entry_name),
        entry_name=entry_name if part.name else "",
        category="",
        cost="",
        choices=_stray_choices(parts_of(part)),
        remarks=[_("Not in the game data, so not priced or checked.")],
        notes=part.notes,
        is_sample=False,
        datasheets=[],
    )


def _unit(node: Node, category: str) -> Unit:
    inside, remarks = list(node.walk()), []
    for inner in inside:
        if carrier := node.tree.carriers.get(inner):
            said = _("With %(carrier)s.") if inner is node else _("%(name)s is with %(carrier)s.")
            remarks.append(said % {"name": label_of(inner), "carrier": label_of(carrier)})
    if strays := _stray_choices(part for inner in inside for _at, part in inner.strays):
        remarks.append(_("Not in the game data, so not priced or checked: %s.") % ", ".join(strays))
    sheets = (datasheet_of(card, named=card.node is not node) for card in cards_of(node))
    return Unit(
        path=node.path,
        name=_times(node.number, label_of(node)),
        entry_name=_entry_name(node),
        category="" if category.casefold() == title_of(node).casefold() else category,
        cost=_cost(node),
        choices=_choices(node),
        remarks=remarks,
        notes="\n".join(inner.part.notes for inner in inside if inner.part and inner.part.notes),
        is_sample=_is_sample(node),
        datasheets=_distinct(sheets),
    )


def _distinct(sheets: Iterable[Datasheet]) -> list[Datasheet]:
    return list({repr(sheet): sheet for sheet in sheets if sheet}.values())


def _datasheets(forces: list[Force]) -> Iterator[tuple[str, Datasheet]]:
    for force in forces:
        yield from ((force.name, sheet) for sheet in force.datasheets)
        for unit in force.units:
            yield from ((sheet.name or unit.name, sheet) for sheet in unit.datasheets)


def _with_each_rule_once(forces: list[Force]) -> tuple[list[Force], list[Rule]]:
    """An ability that several units share joins the rules at the end."""
    holders: dict[Passage, list[str]] = defaultdict(list)
    shared: set[Passage] = set()
    for name, sheet in _datasheets(forces):
        shared.update(sheet.rules)
        for passage in sheet.passages:
            holders[passage].append(name)
    shared.update(p for p, names in holders.items() if len(names) > 1 and not p.is_brief)

    def shortened(sheets: list[Datasheet]) -> list[Datasheet]:
        return [
            replace(
                sheet,
                abilities=[p for p in sheet.abilities if p not in shared],
                rules=list(dict.fromkeys(p for p in sheet.passages if p in shared)),
            )
            for sheet in sheets
        ]

    return [
        replace(
            force,
            datasheets=shortened(force.datasheets),
            units=[replace(unit, datasheets=shortened(unit.datasheets)) for unit in force.units],
        )
        for force in forces
    ], _listed({passage: holders[passage] for passage in shared})


def _listed(holders: dict[Passage, list[str]]) -> list[Rule]:
    """Rules that differ only in name, such as "Scout 6" and "Scout 9", share their text."""
    namesakes = Counter(passage.name for passage in holders)
    alike: dict[Passage | str, list[Passage]] = defaultdict(list)
    for passage in sorted(holders, key=lambda p: (p.name.casefold(), p.name, p.text)):
        if passage.text or passage.page:
            alike[passage if passage.is_brief else passage.text].append(passage)
    return [
        Rule(
            replace(group[0], name=", ".join(dict.fromkeys(p.name for p in group))),
            wording.names([name for p in group if namesakes[p.name] > 1 for name in holders[p]]),
        )
        for group in alike.values()
    ]
