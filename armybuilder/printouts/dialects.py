"""Write a list in the layouts that players trade: compact, WTC and the app's.

Each says enough to be pasted back as the same list. Players' notes are left out.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import groupby

from django.utils.translation import gettext as _

from armybuilder.checking.services import CheckedRoster
from armybuilder.common.formatting import format_number
from armybuilder.printouts.choices import Choice, choices_in, format_choices
from armybuilder.printouts.forces import ForceBlock, UnitBlock
from armybuilder.printouts.implied import find_implied, find_misread
from armybuilder.printouts.joining import collapse_spaces, join_parts
from armybuilder.printouts.printout import build_printout
from rules.engine.evaluation import Node, limits_in_force, title_of
from rules.engine.model import fold, format_decimal
from rules.engine.pasting import NOTHING_ELSE

MAX_CHAT_CHARACTERS = 2_000  # Of one message in Discord.
_SPACED_COMMA = re.compile(r"(?<!\d), ")
# The tournament layouts set these apart, in any game whose data uses the words.
_CHARACTER, _WARLORD, _ENHANCEMENT = "character", "warlord", "enhancement"


@dataclass(frozen=True, slots=True)
class _Unit:
    block: UnitBlock
    node: Node | None  # None if it is not in the game data.

    @property
    def name(self) -> str:
        """Its name, numbered only if another line names it, so that like units can be merged."""
        block, node = self.block, self.node
        name = block.name if node and node.tree.passengers.get(node) else block.plain_name
        return f"{name} ({block.entry_name})" if block.entry_name else name

    @property
    def enhancements(self) -> list[Node]:
        return [
            child
            for child in (self.node.children if self.node else ())
            if any(_ENHANCEMENT in fold(group.entry.name) for group in child.option.groups)
            and not child.children
            and child.amount == 1
        ]

    @property
    def is_character(self) -> bool:
        node = self.node
        keys = node.categories if node else ()
        return any(node and fold(node.faction.name_of(key)) == _CHARACTER for key in keys)

    @property
    def is_warlord(self) -> bool:
        return any(fold(title_of(n)) == _WARLORD for n in (self.node.walk() if self.node else ()))

    @property
    def attachments(self) -> list[str]:
        """The sentences that say which unit it is with."""
        remarks = self.block.remarks
        return remarks[:-1] if self._has_unmatched else remarks  # The last names what is unmatched.

    @property
    def _has_unmatched(self) -> bool:
        return self.node is None or any(inner.unmatched for inner in self.node.walk())

    def list_choices(self, without: Iterable[Node]) -> tuple[Choice, ...]:
        if self.node is None:
            return tuple(Choice(name, 1, ()) for name in self.block.choices)
        return choices_in(self.node, set(without))

    def format_price(self, suffix: str) -> str:
        """Return " (40 pts)" for the suffix " pts", or "" in a game without costs."""
        price = _price_of(self.node) if self.node else ""
        sample = _("sample") if self.block.is_sample else ""
        inside = join_parts(price and price + suffix, sample, by=", ")
        return f" ({inside})" if inside else ""


def _price_of(node: Node) -> str:
    tree = node.tree
    return (
        format_decimal(round(Decimal(tree.main_cost(node)), 4)) if tree.game.main_cost_type else ""
    )


class _Army:
    """A list's printout, with the node behind each of its units."""

    def __init__(self, checked: CheckedRoster, link: str) -> None:
        tree, main = checked.report.tree, checked.data.main_cost_type
        self.printout = build_printout(checked, link=link)
        self.game = checked.game.name
        self.factions = list(dict.fromkeys(force.faction.name for force in tree.root.forces))
        self.cost_name = checked.data.main_cost_name
        self.total = format_number(checked.report.costs[main]).replace(",", "") if main else ""
        limit = limits_in_force(tree).get(main)
        self.limit = "" if limit is None else format_decimal(limit)
        self._nodes = {node.path: node for node in tree.root.walk() if node.path}
        forces = self.printout.forces
        # The tournament layouts have no headings for forces, so a lone one goes in the header.
        self.only_force = forces[0] if len(forces) == 1 and forces[0].path else None

    def units_of(self, force: ForceBlock) -> list[_Unit]:
        return [_Unit(block, self._nodes.get(block.path)) for block in force.units]

    def title_of(self, force: ForceBlock) -> str:
        return title_of(self._nodes[force.path])

    def write_heading(self, force: ForceBlock) -> list[str]:
        if force is self.only_force:
            return []
        return ["", _format_heading(force), *_list_setup(force)]

    def write_ending(self) -> list[str]:
        printout = self.printout
        made = join_parts(_("Exported with Army Builder"), printout.verdict_name, printout.release)
        return [
            "",
            made,
            *filter(None, (printout.house_rules, printout.sample_note, printout.link)),
        ]


def _format_heading(force: ForceBlock) -> str:
    return f"{'  ' * force.depth}== {join_parts(force.name, force.about)} =="


def _list_setup(force: ForceBlock) -> list[str]:
    return force.setup.split(" · ") if force.setup else []


def _join_lines(lines: Iterable[str]) -> str:
    """Join lines, keeping each one's indent. A line break inside a name becomes a space."""
    indents_and_lines = ((len(line) - len(line.lstrip(" ")), line) for line in lines)
    return "".join(f"{' ' * indent}{collapse_spaces(line)}\n" for indent, line in indents_and_lines)


def render_compact(checked: CheckedRoster, *, link: str = "") -> str:
    """Write one line a unit, without the choices that come by default."""
    army, tree = _Army(checked, link), checked.report.tree
    implied = find_implied(tree)
    text = _write_compact(army, implied, set())
    if in_full := find_misread(tree, text):
        implied.difference_update(*(unit.walk() for unit in in_full))
        text = _write_compact(army, implied, in_full)
    return f"{text}{link}\n" if link and len(text + link) < MAX_CHAT_CHARACTERS else text


def _write_compact(army: _Army, implied: set[Node], in_full: set[Node]) -> str:
    """Write the text without the `implied` choices. Units `in_full` say that they have no more."""
    printout = army.printout
    total = join_parts(join_parts(army.total, army.limit, by="/"), army.cost_name, by=" ")
    lines = [
        f"{printout.name} ({total})" if total else printout.name,
        join_parts(printout.about, printout.verdict_name, printout.house_rules),
    ]
    for force in printout.forces:
        lines += [_format_heading(force), *_list_setup(force)]
        lines += _write_compact_units(army.units_of(force), implied, in_full)
    text = _join_lines([*lines, *filter(None, [printout.sample_note])])
    if len(text) > MAX_CHAT_CHARACTERS:  # The headings name the factions too.
        text = _SPACED_COMMA.sub(",", text.replace(collapse_spaces(printout.about), army.game, 1))
    return text


def _write_compact_units(
    units: list[_Unit], implied: set[Node], in_full: set[Node]
) -> Iterator[str]:
    alike = Counter(
        (
            unit.name + unit.format_price(""),
            join_parts(
                format_choices(unit.list_choices(implied)),
                NOTHING_ELSE if unit.node in in_full else "",
                by=", ",
            ),
            *unit.attachments,
        )
        for unit in units
    )
    for (head, choices, *attachments), count in alike.items():
        yield join_parts(f"{head} x{count}" if count > 1 else head, choices, by=": ")
        yield from (f"  {sentence}" for sentence in attachments)


def render_wtc(checked: CheckedRoster, *, link: str = "") -> str:
    """Write the layout of the World Team Championship: a header, then a line a kind of model."""
    army = _Army(checked, link)
    body, warlords, characters = [], [], 0
    enhancements: list[str] = []
    for force in army.printout.forces:
        body += army.write_heading(force)
        if force.units:
            body.append("")
        for unit in army.units_of(force):
            characters += unit.is_character
            label = f"Char{characters}: " if unit.is_character else ""
            body += _write_wtc_unit(unit, label, f" {army.cost_name}")
            if unit.is_warlord:
                warlords.append(label + unit.name)
            enhancements += (f"{title_of(e)} (on {label}{unit.name})" for e in unit.enhancements)
    only = army.only_force
    setup = (line.partition(": ") for line in (_list_setup(only) if only else ()))
    header = [
        ("LIST NAME", army.printout.name),
        ("GAME", army.game),
        ("FACTION KEYWORD", ", ".join(army.factions)),
        ("FORCE", army.title_of(only) if only else ""),
        *((name.upper(), chosen) if chosen else ("SET-UP", name) for name, _colon, chosen in setup),
        ("TOTAL ARMY POINTS", army.total and f"{army.total} {army.cost_name}"),
        ("POINTS LIMIT", army.limit and f"{army.limit} {army.cost_name}"),
        ("WARLORD", ", ".join(warlords)),
        *(("ENHANCEMENT", enhancement) for enhancement in enhancements),
        ("NUMBER OF UNITS", str(sum(len(force.units) for force in army.printout.forces))),
    ]
    rule = "+" * 47
    fields = (f"+ {key}: {value}" for key, value in header if value)
    return _join_lines([rule, *fields, rule, *body, *army.write_ending()])


def _write_wtc_unit(unit: _Unit, label: str, price_suffix: str) -> Iterator[str]:
    choices = unit.list_choices(unit.enhancements)
    models = [choice for choice in choices if choice.is_model]
    is_one = unit.node is None or unit.node.number == 1  # Or else its name has the count.
    size = f"{sum(model.count for model in models) or 1}x " if is_one else ""
    own = format_choices(choice for choice in choices if not choice.is_model)
    yield join_parts(f"{label}{size}{unit.name}{unit.format_price(price_suffix)}", own, by=": ")
    for model in models:
        each = f"{model.count} with " if model.count > 1 and model.inside else ""
        yield join_parts(
            f"• {model.count}x {model.name}", each + format_choices(model.inside), by=": "
        )
    for node in unit.enhancements:
        price = _price_of(node)
        yield f"Enhancement: {title_of(node)}" + (f" (+{price}{price_suffix})" if price else "")
    yield from (f"  {sentence}" for sentence in unit.attachments)


def render_app(checked: CheckedRoster, *, link: str = "") -> str:
    """Write the layout of the official apps: units under headings, with a bullet for each item."""
    army = _Army(checked, link)
    suffix = " Points" if fold(army.cost_name) in ("pts", "points") else f" {army.cost_name}"
    title = army.printout.name + (f" ({army.total}{suffix})" if army.total else "")
    lines = [title, "", army.game, *army.factions]
    if army.only_force:
        lines += [army.title_of(army.only_force), *_list_setup(army.only_force)]
    if army.limit:
        lines.append(f"Points limit: {army.limit}")
    for force in army.printout.forces:
        lines += army.write_heading(force)
        units = army.units_of(force)
        has_headings = any(unit.block.category for unit in units)
        for category, alike in groupby(units, lambda unit: unit.block.category):
            lines += ["", (category or "Other units").upper()] if has_headings else []
            lines += (line for unit in alike for line in _write_app_unit(unit, suffix))
    return _join_lines([*lines, *army.write_ending()])


def _write_app_unit(unit: _Unit, price_suffix: str) -> Iterator[str]:
    yield from ("", unit.name + unit.format_price(price_suffix))
    for choice in unit.list_choices(unit.enhancements):
        yield f"  • {'' if fold(choice.name) == _WARLORD else f'{choice.count}x '}{choice.name}"
        for item in choice.inside:  # The app counts an item over all the models that carry it.
            yield f"     ◦ {item.count * choice.count}x {format_choices([replace(item, count=1)])}"
    yield from (f"  • Enhancements: {title_of(node)}" for node in unit.enhancements)
    yield from (f"  {sentence}" for sentence in unit.attachments)
