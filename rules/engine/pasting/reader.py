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
    validate_part_count,
    validate_roster_size,
)
from rules.engine.pasting.attachments import attach_units
from rules.engine.pasting.blocks import Block, Outline
from rules.engine.pasting.factions import FactionNames, find_faction
from rules.engine.pasting.forces import ForcePlacer
from rules.engine.pasting.ledger import Ledger
from rules.engine.pasting.leftovers import keep_unread
from rules.engine.pasting.lines import cut_text
from rules.engine.pasting.outlining import Outliner
from rules.engine.pasting.recording import MAX_NOTES, record_missing, record_unit
from rules.engine.pasting.results import Assumption, Decision, Reading, Role
from rules.engine.pasting.setup import SetupFiller, limit_of
from rules.engine.pasting.trials import add_if_missing, build_unit
from rules.engine.pasting.units import UnitFitter
from rules.errors import Refusal
from rules.translation import gettext as _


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
    cost_type = game.main_cost_type or ""
    lines = cut_text(text, game.cost_names.get(cost_type, ""))
    ledger, factions = Ledger(decisions or {}), FactionNames(game)
    data = game.faction(faction) or find_faction(factions, lines)
    outline = Outliner(lines, data, factions, ledger).read()
    is_list = any(
        block.decision or (block.heads and not block.is_setup) for block in outline.blocks
    )
    if not ((is_list or outline.is_ours) and data.root.forces):
        raise Refusal("not_a_roster", _("No unit of %s was found in the text.") % game.system.name)
    outline.limit = (limits or {}).get(cost_type, outline.limit)
    stated = {cost_type: outline.limit} if cost_type and outline.limit is not None else {}
    roster = Roster(
        outline.title, "\n".join(outline.notes)[:MAX_NOTES], limits={**stated, **(limits or {})}
    )
    roster = _Builder(Tree(game, roster), outline, ledger).build()
    has_total = cost_type and outline.total is not None
    totals = {game.cost_names[cost_type]: outline.total} if has_total else None
    return Reading(roster, totals, ledger.list_lines(lines), ledger.assumptions)


class _Builder:
    """Builds the roster of an outline. Set-up comes first, since it decides what units offer."""

    def __init__(self, tree: Tree, outline: Outline, ledger: Ledger) -> None:
        self.tree, self.outline, self.ledger = tree, outline, ledger
        self.placer = ForcePlacer(tree, outline)
        self.setup = SetupFiller(outline, ledger)
        self.lines: dict[Node, int] = {}  # Where each unit stands in the text.
        self.size = 0
        self._postponed: list[tuple[Node, Option]] = []
        self._filled: set[Node] = set()

    def build(self) -> Roster:
        tree, outline = self.tree, self.outline
        self.placer.add_named_forces()
        for force, block in self._merge_setup():
            self._add_block(force, block)
        self._fill_setup(self.placer.main)
        self._take_limit_from_setup()
        for block in outline.blocks:
            if not block.heads:
                record_missing(self.placer.place_unread(block), block, self.ledger)
            elif not block.is_setup:
                force = self.placer.place_unit(block)
                self._fill_setup(force)
                self._add_block(force, block)
        for force in tree.root.forces_inside(nested=True):
            self._fill_setup(force)
            self._add_compulsory_units(force)
        for parent, option in self._postponed:
            if node := add_if_missing(parent, option):
                name = f"{title_of(parent)}: {title_of(node)}"
                self.ledger.assumptions.append(Assumption(node.id, name))
        self._doubt_strays()
        for block, attachment in attach_units(tree, outline.blocks, self.ledger):
            item = self.ledger.items[attachment.line.key_at()]
            keep_unread(block.nodes[0] if block.nodes else self.placer.main, item)
        self.ledger.assumptions[:0] = self.setup.list_assumptions()
        is_told = any(block.attachments for block in outline.blocks) and outline.is_ours
        forces = tuple(map(self._part_of, tree.root.forces))
        return validate_roster_size(
            replace(tree.roster, forces=forces, assignments_unknown=not is_told)
        )

    def _merge_setup(self) -> list[tuple[Node, Block]]:
        """Place the set-up. Lines that each name a choice inside the same one are joined."""
        placed: list[tuple[Node, Block]] = []
        first: dict[tuple[Node, str], Block] = {}
        for block in (block for block in self.outline.blocks if block.is_setup):
            force = self.placer.place_setup(block)
            block.heads.sort(key=lambda head: is_hidden(make_hypothetical(force, head.option)))
            head = block.heads[0]
            earlier = first.setdefault((force, head.option.key), block)
            if earlier is not block and head.stop == 0:
                earlier.details += [block.line, *block.details]
            else:
                placed.append((force, block))
        return placed

    def _fill_setup(self, force: Node) -> None:
        if force not in self._filled:
            stated = (
                {item.part_id for item in self.ledger.items.values()} if force.children else set()
            )
            self.setup.fill(force, stated, is_main=not self._filled)
            self._filled.add(force)

    def _take_limit_from_setup(self) -> None:
        tree, cost_type = self.tree, self.tree.game.main_cost_type
        chosen = (inner for setup in self.placer.main.children for inner in setup.children)
        limit = next(filter(None, (limit_of(node.option) for node in chosen)), None)
        if cost_type and limit and cost_type not in tree.roster.limits and not find_army_cap(tree):
            tree.roster = replace(tree.roster, limits={**tree.roster.limits, cost_type: limit})

    def _add_block(self, force: Node, block: Block) -> None:
        heads = [head for head in block.heads if head.option.faction is force.faction]
        if not heads:
            record_missing(force, block, self.ledger)
            return
        result, built, rivals = UnitFitter(force, block, self.ledger).fit(heads)
        hidden = [f.place for f in result.violations if f.code == "not_available"]
        if [node for node in hidden if node.parent and self._reveal(built.node, node)]:
            built.remove()
            result, built, rivals = UnitFitter(force, block, self.ledger).fit(heads)
        block.nodes.append(built.node)
        self._postponed += built.postponed
        for _copy in range(result.plan.copies - 1):
            block.nodes.append(
                build_unit(force, result.draft, only_required=result.only_required).node
            )
        record_unit(block, result, built, rivals, self.ledger)
        self.lines.update(dict.fromkeys(block.nodes, block.line.number))
        self.size += len(block.nodes) * sum(1 for _node in built.node.walk())
        validate_part_count(self.size)

    def _reveal(self, unit: Node, node: Node) -> bool:
        assert node.parent
        return self.setup.reveal(node.parent, node.option)

    def _add_compulsory_units(self, force: Node) -> None:
        before = set(force.children)
        filler = DefaultFiller(self.tree, choose=True, only_required=True, with_forces=False)
        filler.queue_existing([force])
        filler.fill()
        added = (node for node in force.children if node not in before)
        self.ledger.assumptions += [Assumption(node.id, title_of(node)) for node in added]

    def _doubt_strays(self) -> None:
        """Where set-up had to be assumed, the header's unknown lines may have been meant for it."""
        open_choices = [
            node for node in self.setup.open if node.parent and node in node.parent.children
        ]
        for line, node in zip(self.outline.strays, open_choices, strict=False):
            assert node.parent
            item = self.ledger.items[line.key_at()]
            if item.key not in self.ledger.decisions:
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
