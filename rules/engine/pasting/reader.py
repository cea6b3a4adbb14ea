"""Read a pasted list against one game: outline the text, then build its roster unit by unit."""

from collections.abc import Mapping
from decimal import Decimal

from msgspec.structs import replace

from rules.engine.editing import DefaultFiller
from rules.engine.evaluation import (
    Node,
    Tree,
    find_army_cap,
    is_hidden,
    make_hypothetical,
    title_of,
)
from rules.engine.model import (
    Force,
    GameData,
    Option,
    Part,
    Roster,
    format_decimal,
    validate_part_count,
    validate_roster_size,
)
from rules.engine.pasting.attachments import attach_units
from rules.engine.pasting.blocks import Block, Outline
from rules.engine.pasting.building import add_if_missing
from rules.engine.pasting.faction_index import faction_index_of
from rules.engine.pasting.factions import FactionNames, find_faction
from rules.engine.pasting.forces import ForcePlacer
from rules.engine.pasting.leftovers import keep_unread
from rules.engine.pasting.lines import cut_text
from rules.engine.pasting.origins import Origin, origin_of_unit
from rules.engine.pasting.outlining import Outliner
from rules.engine.pasting.recording import MAX_NOTES, record_missing, record_unit
from rules.engine.pasting.results import Assumption, Decision, Reading, Role
from rules.engine.pasting.setup import SetupFiller, find_usual_limit, is_attached, limit_of
from rules.engine.pasting.state import ReadingState
from rules.engine.pasting.units import UnitFitter
from rules.errors import Refusal
from rules.translation import gettext as _

MAX_PHRASES_IN_UNIT = 500


def read_text(
    game: GameData,
    text: str,
    decisions: Mapping[str, Decision] | None = None,
    *,
    faction: str = "",
    limits: Mapping[str, Decimal] | None = None,
) -> Reading:
    """Return the roster that a text describes, and what was made of each line.

    `decisions` are by the keys of an earlier reading's items. `faction` is a key, and `limits` are
    by cost type key; both overrule the text.
    """
    cost_type = game.main_cost_type
    cost_name = game.cost_names.get(cost_type, "")
    lines = cut_text(text, cost_name)
    state, factions = ReadingState(decisions or {}), FactionNames(game)
    data = game.faction(faction) or find_faction(factions, lines)
    if priced := tuple(name for name in faction_index_of(data).priced_names if name in text):
        lines = cut_text(text, cost_name, priced)
    outline = Outliner(lines, data, factions, state).read()
    is_list = any(
        block.decision or (block.matches and not block.is_setup) for block in outline.blocks
    )
    if not ((is_list or outline.origin.is_ours) and data.root.forces):
        raise Refusal("not_a_roster", _("No unit of %s was found in the text.") % game.system.name)
    outline.limit = (limits or {}).get(cost_type, outline.limit)
    stated = {cost_type: outline.limit} if cost_type and outline.limit is not None else {}
    roster = Roster(
        outline.title, "\n".join(outline.notes)[:MAX_NOTES], limits={**stated, **(limits or {})}
    )
    roster = _Builder(Tree(game, roster), outline, state).build()
    totals = {cost_name: outline.total} if cost_type and outline.total is not None else None
    return Reading(roster, totals, state.list_lines(lines), state.assumptions)


def _validate_block_size(block: Block) -> None:
    """Refuse a unit with so many choices that fitting them together would take minutes."""
    if sum(len(line.phrases) for line in (block.line, *block.details)) > MAX_PHRASES_IN_UNIT:
        message = _("Line %(line)d starts a unit with more than %(most)d choices.")
        figures = {"line": block.line.number, "most": MAX_PHRASES_IN_UNIT}
        raise Refusal("too_large", message % figures)


class _Builder:
    """Builds the roster of an outline. Set-up comes first, since it decides what units offer."""

    def __init__(self, tree: Tree, outline: Outline, state: ReadingState) -> None:
        self.tree, self.outline, self.state = tree, outline, state
        self.placer = ForcePlacer(tree, outline)
        self.setup = SetupFiller(outline, state)
        self.lines: dict[Node, int] = {}  # Where each unit stands in the text.
        self.size = 0
        self.is_ours = outline.origin.is_ours
        self._postponed: list[tuple[Node, Option]] = []
        self._filled: set[Node] = set()

    def build(self) -> Roster:
        tree, outline = self.tree, self.outline
        self.placer.add_named_forces()
        for force, block in self._merge_setup():
            self._add_block(force, block)
        self._fill_setup(self.placer.main)
        self._assume_limit()
        for block in outline.blocks:
            if not block.matches:
                record_missing(self.placer.place_unread(block), block, self.state)
            elif not block.is_setup:
                force = self.placer.place_unit(block)
                self._fill_setup(force)
                self._add_block(force, block)
        for force in tree.root.forces_inside(nested=True):
            self._fill_setup(force)
            if not self.is_ours:
                self._add_compulsory_units(force)
        for parent, option in self._postponed:
            if node := add_if_missing(parent, option):
                name = f"{title_of(parent)}: {title_of(node)}"
                self.state.assumptions.append(Assumption(node.id, name))
        self._keep_unknown_setup()
        for block, attachment in attach_units(outline.blocks, self.state, is_ours=self.is_ours):
            item = self.state.items[attachment.line.key_at()]
            keep_unread(block.nodes[0] if block.nodes else self.placer.main, item)
        self.state.assumptions[:0] = self.setup.list_assumptions()
        is_stated = any(block.attachments for block in outline.blocks) and self.is_ours
        forces = tuple(map(self._part_of, tree.root.forces))
        return validate_roster_size(
            replace(tree.roster, forces=forces, assignments_unknown=not is_stated)
        )

    def _merge_setup(self) -> list[tuple[Node, Block]]:
        """Place the set-up. Lines that each name a choice inside the same one are joined."""
        placed: list[tuple[Node, Block]] = []
        first: dict[tuple[Node, str], Block] = {}
        for block in (block for block in self.outline.blocks if block.is_setup):
            force = self.placer.place_setup(block)
            block.matches.sort(key=lambda match: is_hidden(make_hypothetical(force, match.option)))
            match = block.matches[0]
            earlier = first.setdefault((force, match.option.key), block)
            if earlier is not block and match.stop == 0:
                earlier.details += [block.line, *block.details]
            else:
                placed.append((force, block))
        return placed

    def _fill_setup(self, force: Node) -> None:
        if force not in self._filled:
            stated = (
                {item.part_id for item in self.state.items.values()} if force.children else set()
            )
            self.setup.fill(force, stated, is_main=not self._filled)
            self._filled.add(force)

    def _assume_limit(self) -> None:
        """Give a list with no limit that of its set-up, or else the usual one for its total."""
        tree, cost_type = self.tree, self.tree.game.main_cost_type
        if not cost_type or cost_type in tree.roster.limits or find_army_cap(tree):
            return
        chosen = (inner for setup in self.placer.main.children for inner in setup.children)
        limit = next(filter(None, (limit_of(node.option) for node in chosen)), None)
        if not (limit or self.is_ours) and (
            limit := find_usual_limit(tree.game, self.outline.points)
        ):
            name = _("A limit of %s") % format_decimal(limit)
            self.state.assumptions.append(Assumption("", name))
        if limit:
            tree.roster = replace(tree.roster, limits={**tree.roster.limits, cost_type: limit})

    def _add_block(self, force: Node, block: Block) -> None:
        _validate_block_size(block)
        matches = [match for match in block.matches if match.option.faction is force.faction]
        if not matches:
            record_missing(force, block, self.state)
            return
        origin = origin_of_unit(block.line, self.outline.origin)
        fitter = UnitFitter(force, block, self.state, origin)
        trial, built, rivals = fitter.fit(matches)
        hidden = [f.place for f in trial.violations if f.code == "not_available"]
        if [node for node in hidden if node.parent and self.setup.reveal(node.parent, node.option)]:
            built.remove()
            trial, built, rivals = UnitFitter(force, block, self.state, origin).fit(matches)
        copies = [fitter.build(trial.draft, trial.defaults) for _ in range(trial.plan.copies - 1)]
        block.nodes = [each.node for each in (built, *copies)]
        record_unit(block, trial, built, rivals, self.state)
        if origin is not Origin.OUR_FULL_TEXT:
            self._postponed += (pair for each in (built, *copies) for pair in each.postponed)
        self.lines.update(dict.fromkeys(block.nodes, block.line.number))
        self.size += len(block.nodes) * sum(1 for _node in built.node.walk())
        validate_part_count(self.size)

    def _add_compulsory_units(self, force: Node) -> None:
        before = set(force.children)
        filler = DefaultFiller(self.tree, choose=True, only_required=True, with_forces=False)
        filler.queue_existing([force])
        filler.fill()
        added = (node for node in force.children if node not in before)
        self.state.assumptions += [Assumption(node.id, title_of(node)) for node in added]

    def _keep_unknown_setup(self) -> None:
        """Replace assumed set-up with the header's unknown lines, which may have meant it."""
        undecided = list(filter(is_attached, self.setup.undecided))
        for line, node in zip(self.outline.unknown_header_lines, undecided, strict=False):
            assert node.parent
            item = self.state.items[line.key_at()]
            if item.key not in self.state.decisions:
                item.role = Role.SETUP
                self.tree.detach(node)
                keep_unread(node.parent, item)

    def _part_of(self, node: Node) -> Part:
        """Return a node as a part of a roster, with its units in the order of the text."""
        assert node.part
        parts = [(self.lines.get(child, 0), self._part_of(child)) for child in node.children]
        ordered = sorted([*parts, *node.unmatched], key=lambda pair: pair[0])
        part = replace(node.part, selections=tuple(part for _line, part in ordered))
        if isinstance(part, Force):
            return replace(part, forces=tuple(map(self._part_of, node.forces)))
        return part
