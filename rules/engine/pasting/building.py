"""Put a draft of a unit into the tree, fill in its defaults, and have the engine judge it."""

from dataclasses import dataclass, field
from decimal import Decimal
from enum import Enum, auto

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
    resolve_categories_and_prices,
)
from rules.engine.model import Option
from rules.engine.pasting.drafts import Draft
from rules.engine.pasting.menus import menu_of
from rules.engine.pasting.picks import Pick

MAX_UNSTACKED = 60  # More than this are kept as one selection with a count.


class Defaults(Enum):
    """Which of the choices that a text leaves out are added."""

    NONE = auto()
    REQUIRED = auto()
    USUAL = auto()  # Also those that are only on by default.


@dataclass(slots=True)
class BuiltUnit:
    """A unit in the tree."""

    node: Node
    nodes: dict[Pick, Node] = field(default_factory=dict)
    stated: set[str] = field(default_factory=set)  # The ids of the selections that were drafted.
    # Defaults that the army needs once, such as a general. A later unit may have them.
    postponed: list[tuple[Node, Option]] = field(default_factory=list)

    @property
    def price(self) -> Decimal:
        tree = self.node.tree
        return tree.main_cost(self.node)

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


def build_unit(force: Node, draft: Draft, defaults: Defaults, *, choose: bool) -> BuiltUnit:
    """Add a drafted unit to a force. Models that the text counts are not made up to a minimum.

    With `choose`, a compulsory group that names no default takes its first member.
    """
    only_required = defaults is not Defaults.USUAL
    filler = DefaultFiller(force.tree, choose=choose, only_required=only_required)
    built = BuiltUnit(filler.add(force, draft.root.option))
    is_sized = any(not m.key and m.is_model and not m.item for m in draft.mentions)
    kept = []
    built.nodes[draft.root] = built.node
    pending = [(draft.root, built.node)]
    for holder, parent in pending:
        for pick in holder.children:
            for count in _list_counts(pick):
                node = built.nodes[pick] = filler.add(parent, pick.option, count)
                node.part = replace(node.part, name=pick.nickname) if node.part else None
                pending.append((pick, node))
            places = [(parent, option.key) for option in (pick.option, *pick.option.groups)]
            is_counted = any(
                m.is_counted and (m.is_model or not only_required) for m in pick.mentions
            )
            if is_counted or (is_sized and menu_of(pick.option).is_model):
                filler.skipped.update(places)
            rivals = pick.option.groups[0].choices() if places[1:] and not only_required else ()
            filler.defaulted.update(places, ((parent, option.key) for option in rivals))
            kept.append((parent.id, pick.option.key))
    built.stated = {node.id for _pick, node in pending}
    if defaults is Defaults.NONE:
        resolve_categories_and_prices(force.tree, filler.queue)
        return built
    filler.fill()
    for node in list(built.node.walk()):
        if node in filler.automatic and node.parent and _is_for_the_army(node):
            force.tree.detach(node)
            built.postponed.append((node.parent, node.option))
    if has_automatic_limits(built.node):
        LimitFitter(built.node, None, kept).fit()
    return built


def _list_counts(pick: Pick) -> list[int]:
    """Return a pick's count as the builder would hold it: one selection each, unless they stack."""
    is_apart = pick.count > 1 and pick.number <= MAX_UNSTACKED and not pick.option.is_stackable
    return [1] * pick.count if is_apart else [pick.count]


def _is_for_the_army(node: Node) -> bool:
    """Whether a default is needed or allowed once in the army, and not needed by its unit."""
    bounds = (bound_of(node, minimum) for minimum in node.option.minimums)
    scopes = [bound.scope for bound in bounds if bound and bound.allowed > 0]
    if scopes:
        return all(scope.kind is not Kind.SELECTION for scope in scopes)
    limited = node.faction.checked_categories.keys() & node.categories
    return bool(limited) and node.option.type == "upgrade" and not node.option.groups


def add_if_missing(parent: Node, option: Option) -> Node | None:
    """Add a postponed default if the army still lacks it. Return the new selection."""
    node, taken = make_hypothetical(parent, option), parent.tree.root.tally(True, True).counts
    bounds = (bound_of(node, minimum) for minimum in option.minimums)
    limited = parent.faction.checked_categories.keys() & option.categories
    is_lacking = bool(limited) and not any(taken.get(key) for key in limited)
    if (is_lacking or any(bound and bound.is_broken for bound in bounds)) and is_offered(node):
        return DefaultFiller(parent.tree, choose=True).add_filled(parent, option, 1)[0]
    return None
