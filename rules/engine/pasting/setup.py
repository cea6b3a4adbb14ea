"""Make the set-up choices that a text implies and does not state."""

import math
from decimal import Decimal

from rules.engine.editing import DefaultFiller
from rules.engine.evaluation import Node, is_hidden, is_offered, make_hypothetical, title_of
from rules.engine.model import GameData, Option, fold, walk_queries
from rules.engine.pasting.blocks import Outline
from rules.engine.pasting.dialects import LIMIT_IN_NAME
from rules.engine.pasting.faction_index import faction_index_of, is_setup_option
from rules.engine.pasting.menus import menu_of
from rules.engine.pasting.results import Assumption
from rules.engine.pasting.state import ReadingState
from rules.engine.pasting.words import words_of

_ROUND_LIMIT = 250
_NEARLY = Decimal("0.95")


def limit_of(option: Option) -> Decimal | None:
    """Return the limit that a choice stands for: by the game's companion, or "500 points"."""
    sizes = option.faction.game.companion.sizes
    for name, limit in sizes.limits.items() if sizes else ():
        if fold(name) in fold(option.entry.name) and menu_of(option).is_exclusive:
            return limit
    found = LIMIT_IN_NAME.search(option.entry.name)
    return Decimal(found[1].replace(",", "")) if found else None


def find_usual_limit(game: GameData, total: Decimal) -> Decimal | None:
    """Return the limit that a total was built to: a usual or round figure just above it."""
    if not total or not game.main_cost_type:
        return None
    usual = (*game.companion.usual_limits, *game.cost_types[game.main_cost_type].usual_limits)
    rounded = math.ceil(total / _ROUND_LIMIT) * Decimal(_ROUND_LIMIT)
    fitting = (limit for limit in (*sorted(usual), rounded) if limit * _NEARLY <= total <= limit)
    return next(fitting, None)


class SetupFiller:
    """Completes the set-up of forces. It may change its own choices to suit a later unit."""

    def __init__(self, outline: Outline, state: ReadingState) -> None:
        self.outline, self.state = outline, state
        # Choices of one from several, that nothing in the text made.
        self.undecided: list[Node] = []
        self.implied: list[Node] = []
        self._revealed: set[tuple[Node, Option]] = set()

    def fill(self, force: Node, stated: set[str], *, is_main: bool) -> None:
        """Add a force's compulsory and default set-up. `stated` has the ids that the text names."""
        is_ours = self.outline.origin.is_ours
        filler = DefaultFiller(force.tree, choose=not is_ours, with_forces=False)
        filler.queue_existing([force])
        units = (option for option in force.menu.choices() if not is_setup_option(option))
        filler.skipped.update((force, option.key) for option in units)
        filler.fill()
        if is_ours:
            return
        if is_main:
            self._follow_title(force, stated)
        for node in [inner for setup in force.children for inner in setup.children]:
            if (
                node.id not in stated
                and node not in self.implied
                and menu_of(node.option).is_exclusive
            ):
                self._choose_size(node)

    def _choose_size(self, node: Node) -> None:
        """Take the size that the list's limit or total calls for, or else leave the choice open."""
        assert node.parent
        outline, parent = self.outline, node.parent
        points = outline.limit or outline.points
        members = (
            o for o in node.option.groups[-1].choices() if is_offered(make_hypothetical(parent, o))
        )
        sizes = sorted(((limit, o) for o in members if (limit := limit_of(o))), key=lambda p: p[0])
        if sizes and points:
            size = next((option for limit, option in sizes if limit >= points), sizes[-1][1])
            self.implied.append(self._choose(parent, size))
        else:
            self.undecided.append(node)

    def _follow_title(self, force: Node, stated: set[str]) -> None:
        """Make a choice of one from several, such as a period, that the title mentions."""
        lines = (*self.outline.title_lines[:5], *self.outline.unknown_header_lines[:5])
        title = "".join(f" {word}" for line in lines for word in words_of(line.body[:200])) + " "
        for option in faction_index_of(force.faction).setup if title.strip() else ():
            if _is_named_in(title, option) and _is_alone_in_slot(force, option):
                self.implied.append(self._choose(force, option))
            for choice in menu_of(option).visible_choices:
                if _is_named_in(title, choice) and menu_of(choice).is_exclusive:
                    self._choose_unless_stated(force, option, choice, stated)

    def _choose_unless_stated(
        self, force: Node, option: Option, choice: Option, stated: set[str]
    ) -> None:
        parent = next((child for child in force.children if child.option is option), None)
        if parent is None and is_offered(make_hypothetical(force, option)):
            parent = DefaultFiller(force.tree).add(force, option)
        taken = parent.children_in_group(choice.groups[-1].key) if parent else []
        is_free = not any(node.id in stated or node in self.implied for node in taken)
        if parent and is_free and is_offered(make_hypothetical(parent, choice)):
            self.implied.append(self._choose(parent, choice))

    def _choose(self, parent: Node, option: Option) -> Node:
        """Add an option in place of the others of its group."""
        for old in (
            parent.children_in_group(option.groups[-1].key) if menu_of(option).is_exclusive else ()
        ):
            parent.tree.detach(old)
        return DefaultFiller(parent.tree, choose=True).add_filled(parent, option, 1)[0]

    def reveal(self, parent: Node, option: Option) -> bool:
        """Take the set-up that unhides an option, such as "Show old units". Return success."""
        force = parent.force
        if force is None or (force, option) in self._revealed:
            return False
        self._revealed.add((force, option))
        steps = (s for o in (option, *option.groups) for s in o.steps.by_field.get("hidden", ()))
        asked = {query.child for step in steps for query in walk_queries(step.conditions)}
        top = force.ancestors()[-2] if force.ancestors()[1:] else force
        for holder, switch in self._list_switches(top, asked):
            rivals = (
                holder.children_in_group(switch.groups[-1].key)
                if menu_of(switch).is_exclusive
                else []
            )
            if not all(rival in self.undecided for rival in rivals):
                continue
            node = self._choose(holder, switch)
            if not is_hidden(make_hypothetical(parent, option)):
                self.implied.append(node)
                self.undecided = [each for each in self.undecided if each not in rivals]
                return True
            force.tree.detach(node)
            for rival in rivals:
                force.tree.attach(rival)
        return False

    def _list_switches(self, force: Node, asked: set[str]) -> list[tuple[Node, Option]]:
        """Return the free set-up options with these ids that are on offer and not taken."""
        holders = [node for node in force.children if is_setup_option(node.option)]
        places = [(force, option) for option in faction_index_of(force.faction).setup]
        places += [(node, option) for node in holders for option in node.option.choices()]
        return [
            (holder, option)
            for holder, option in places
            if not asked.isdisjoint(option.ids)
            and not any(option.costs.values())
            and all(child.option is not option for child in holder.children)
            and (
                menu_of(option).is_exclusive
                or not any(s.references or s.profiles for s in option.sources)
            )
            and is_offered(make_hypothetical(holder, option))
        ]

    def list_assumptions(self) -> list[Assumption]:
        nodes = filter(is_attached, (*self.implied, *self.undecided))
        return [Assumption(node.id, title_of(node)) for node in nodes]


def is_attached(node: Node) -> bool:
    """Whether a selection is still in its parent, and has not been swapped for another."""
    return node.parent is not None and node in node.parent.children


def _is_named_in(title: str, option: Option) -> bool:
    name = " ".join(words_of(option.entry.name))
    return bool(name) and f" {name} " in title


def _is_alone_in_slot(force: Node, option: Option) -> bool:
    """Whether a force takes only one of an option's kind, and has none yet."""
    slots = (slot for slot in force.option.slots if slot.key == option.primary)
    is_single = any(c.type == "max" and c.value == 1 for slot in slots for c in slot.constraints)
    is_empty = all(child.primary != option.primary for child in force.children)
    return is_single and is_empty and is_offered(make_hypothetical(force, option))
