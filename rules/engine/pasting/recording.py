"""Record what a block's lines were read as, and keep in the roster what could not be read."""

from msgspec.structs import replace

from rules.engine.evaluation import Node, title_of
from rules.engine.model import MAX_WRITE_IN_NAME, ZERO, Option
from rules.engine.pasting.blocks import Block
from rules.engine.pasting.building import BuiltUnit
from rules.engine.pasting.faction_index import faction_index_of
from rules.engine.pasting.leftovers import keep_unread, keep_write_in
from rules.engine.pasting.matches import find_start, list_candidates, suggest_units
from rules.engine.pasting.menus import menu_of
from rules.engine.pasting.plans import Trial
from rules.engine.pasting.results import Assumption, Candidate, Item, Role, Status
from rules.engine.pasting.setup import limit_of
from rules.engine.pasting.spans import find_run_end, name_between
from rules.engine.pasting.state import ReadingState
from rules.engine.pasting.words import key_of
from rules.translation import gettext as _

MAX_NOTES = 10_000  # Characters.


def record_unit(
    block: Block, trial: Trial, built: BuiltUnit, rivals: list[Option], state: ReadingState
) -> None:
    """Record a unit's items, and what was assumed about it."""
    line, match, unit = block.line, trial.plan.match, built.node
    for node in block.nodes:
        assert node.part
        name = match.nickname[:MAX_WRITE_IN_NAME]
        node.part = replace(node.part, name=name, notes="\n".join(block.notes)[:MAX_NOTES])
    if match.stop > match.start:
        role = Role.SETUP if block.is_setup else Role.UNIT
        text = line.text_between(match.start, match.stop)
        item = Item(line.key_at(match.start), line.number, text, role, name=title_of(unit))
        item.part_id, item.price = unit.id, None if trial.plan.is_price_size else line.price
        item.copy_ids = tuple(node.id for node in block.nodes[1:])
        if len(block.matches) > 1:
            item.candidates = list_candidates(
                [match.option, *rivals, *(m.option for m in block.matches)]
            )
        item.status = Status.DOUBTFUL if rivals else Status.READ
        state.record(item)
    _record_options(block, trial, built, state)
    names = menu_of(match.option).vocabulary.names
    implied = [names[key] for key in trial.plan.implied]
    implied += [_("%d models") % trial.size] * trial.plan.is_size_implied
    state.assumptions += [Assumption(unit.id, f"{title_of(unit)}: {name}") for name in implied]


def _record_options(block: Block, trial: Trial, built: BuiltUnit, state: ReadingState) -> None:
    unit, mentions = built.node, trial.plan.mentions
    for item in mentions.items:
        state.record(item)
    for pick, node in built.nodes.items():
        for item in (m.item for m in pick.mentions if m.item and not m.item.part_id):
            item.part_id = node.id
            item.name = item.name or title_of(node)
            if block.is_setup and item.price == limit_of(pick.option):
                item.price = None
    for mention in trial.draft.unplaced:
        if mention.item:
            keep_unread(unit, mention.item)
    for mention, pick in trial.draft.borrowed.items():
        if mention.item and pick in built.nodes and mention.item.key not in state.decisions:
            _record_borrowed(mention.item, built.nodes[pick], state)
    write_ins = [term for term in mentions.unknown if term.write_in]
    for term in mentions.unknown:
        if term.write_in:
            # The one write-in of a unit costs what the rest leaves of the unit's printed price.
            rest = (block.line.price or ZERO) - trial.price if len(write_ins) == 1 else ZERO
            price = term.item.price or (rest if rest > 0 else None)
            for node in block.nodes:
                keep_write_in(node, term.item, term.write_in, term.count or 1, price)
        else:
            keep_unread(unit, term.item, term.count or 1)


def _record_borrowed(item: Item, node: Node, state: ReadingState) -> None:
    """Record an option that went to another model. One that is not a plain extra is in doubt."""
    assert node.parent
    if menu_of(node.option).is_exclusive or node.option.type == "model":
        item.status, item.candidates = Status.DOUBTFUL, (Candidate(key_of(item.name), item.name),)
    state.assumptions.append(Assumption(node.id, f"{title_of(node.parent)}: {title_of(node)}"))


def record_missing(force: Node, block: Block, state: ReadingState) -> None:
    """Record a unit that the data lacks, as unread, written in or dismissed, with its lines."""
    line, decision, index = block.line, block.decision, faction_index_of(force.faction)
    start = find_start(line, index)
    stop = line.find_write_in_mark(start + 1, start + 5) or find_run_end(line, start)
    item = Item(line.key_at(start), line.number, line.text_between(start, stop), Role.UNIT)
    item.price, item.name = line.price, name_between(line, start, stop)
    state.record(item)
    if decision and decision.action == "ignore":
        item.role, item.status, item.name = Role.DISMISSED, Status.IGNORED, ""
    elif decision and decision.action == "write_in":
        keep_write_in(force, item, decision, 1, line.price, block.category)
    else:
        item.candidates = suggest_units(line, index, state)
        keep_unread(force, item)
    for detail in (*block.details, *(attachment.line for attachment in block.attachments)):
        state.record_line(detail, Role.DISMISSED if item.role is Role.DISMISSED else Role.REMARK)
    block.attachments.clear()
