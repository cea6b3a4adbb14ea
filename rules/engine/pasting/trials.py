"""Put a draft of a unit into the tree, fill in its defaults, and have the engine judge it."""

from dataclasses import dataclass, field
from decimal import Decimal

from msgspec.structs import replace

from rules.engine.editing import DefaultFiller, LimitFitter, has_automatic_limits
from rules.engine.evaluation import (
    Checker,
    Finding,
    Kind,
    Node,
    bound_of,
    is_offered,
    make_hypothetical,
)
from rules.engine.model import Option
from rules.engine.pasting.drafts import Draft, Pick
from rules.engine.pasting.menus import menu_of


@dataclass(slots=True)
class Built:
    """A unit in the tree."""

    node: Node
    nodes: dict[Pick, Node] = field(default_factory=dict)
    # Defaults that the army needs once, such as a general. A later unit may have them.
    postponed: list[tuple[Node, Option]] = field(default_factory=list)

    @property
    def price(self) -> Decimal:
        tree = self.node.tree
        return tree.total(self.node).get(tree.game.main_cost_type or "", Decimal(0))

    def find_violations(self) -> list[Finding]:
        """Return what is wrong inside the unit, whatever the rest of the army turns out to be."""
        checker, nodes = Checker(self.node.tree), list(self.node.walk())
        for node in nodes:
            checker.check_what_is_taken(node)
        return [
            finding
            for finding in checker.violations.values()
            if all(bound.scope.place in nodes for bound in finding.bounds)
            and not finding.code.endswith("_attached")
        ]

    def remove(self) -> None:
        self.node.tree.detach(self.node)


def build_unit(force: Node, draft: Draft, *, only_required: bool) -> Built:
    """Add a drafted unit to a force. Models that the text counts are not made up to a minimum."""
    filler = DefaultFiller(force.tree, choose=True, only_required=only_required)
    built = Built(filler.add(force, draft.root.option))
    is_sized = any(not m.key and m.is_model and not m.item for m in draft.mentions)
    kept = []
    for pick in draft.root.walk():
        if pick.parent is None:
            built.nodes[pick] = node = built.node
        else:
            parent = built.nodes[pick.parent]
            built.nodes[pick] = node = filler.add(parent, pick.option, pick.count)
            places = [(parent, option.key) for option in (pick.option, *pick.option.groups)]
            is_counted = any(
                m.is_counted and (m.is_model or not only_required) for m in pick.mentions
            )
            if is_counted or (is_sized and menu_of(pick.option).is_model):
                filler.skipped.update(places)
            filler.defaulted.update(places)
            rivals = (
                pick.option.groups[0].choices() if pick.option.groups and not only_required else ()
            )
            filler.defaulted.update((parent, option.key) for option in rivals)
            kept.append((parent.id, pick.option.key))
        if nickname := next((m.nickname for m in pick.mentions if m.nickname), ""):
            assert node.part
            node.part = replace(node.part, name=nickname)
    filler.fill()
    for node in list(built.node.walk()):
        if node in filler.automatic and node.parent and _is_for_the_army(node):
            force.tree.detach(node)
            built.postponed.append((node.parent, node.option))
    if has_automatic_limits(built.node):
        LimitFitter(built.node, None, kept).fit()
    return built


def _is_for_the_army(node: Node) -> bool:
    """Whether a selection is there only for a minimum on its force or the roster."""
    bounds = (bound_of(node, minimum) for minimum in node.option.minimums)
    scopes = [bound.scope for bound in bounds if bound and bound.allowed > 0]
    return bool(scopes) and all(scope.kind is not Kind.SELECTION for scope in scopes)


def add_if_missing(parent: Node, option: Option) -> Node | None:
    """Add a postponed default if the army still lacks it. Return the new selection."""
    node = make_hypothetical(parent, option)
    bounds = (bound_of(node, minimum) for minimum in option.minimums)
    if is_offered(node) and any(bound and bound.is_broken for bound in bounds):
        return DefaultFiller(parent.tree, choose=True).add_filled(parent, option, 1)[0]
    return None
