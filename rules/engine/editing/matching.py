"""From what a file calls its forces and selections, to the keys of one game's options.

Whatever has no match stays in the roster under its own name, and the report lists it.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from msgspec.structs import replace

from rules.engine.evaluation import Kind, Node, Tree, force_options, group_view, imagine, is_offered
from rules.engine.model import (
    JOIN,
    FactionData,
    Force,
    GameData,
    Option,
    Part,
    Roster,
    Selection,
    fold,
)
from rules.errors import Refusal
from rules.translation import gettext as _

_SAME_COST = {"points": "pts", "pts": "points"}


@dataclass(slots=True)
class Hints:
    """What a BattleScribe file says beside an entry's id, by the `id()` of its part."""

    groups: dict[int, str] = field(default_factory=dict)
    faction_names: dict[str, str] = field(default_factory=dict)
    categories: dict[int, frozenset[str]] = field(default_factory=dict)
    guessed: set[str] = field(default_factory=set)  # Set by matching: names that still fit several.


def match_cost_type(game: GameData, name: str) -> str | None:
    if name in game.cost_types:
        return name
    index = game.cost_types_by_name
    keys = index.find(name) or index.find(_SAME_COST.get(fold(name), name))
    return keys[-1] if keys else None


def match_limits(game: GameData, limits: dict[str, Decimal]) -> dict[str, Decimal]:
    matched = {}
    for name, limit in limits.items():
        key = match_cost_type(game, name)
        if key is None:
            facts = {"name": name, "known": ", ".join(game.cost_names.values()) or _("none")}
            message = _("The game has no cost type “%(name)s”. It has: %(known)s.") % facts
            raise Refusal("unknown_limit", message, "limits")
        if limit >= 0:
            matched[key] = limit
    return matched


def match_roster(game: GameData, roster: Roster, hints: Hints | None = None) -> Roster:
    """With `hints`, the nearest of several candidates is taken. Without, that is refused."""
    if hints:
        hints.guessed.clear()
    matcher = _Matcher(Tree(game, Roster(limits=roster.limits)), hints)
    return replace(roster, forces=matcher.forces(matcher.tree.root, roster.forces, ""))


class _Matcher:
    def __init__(self, tree: Tree, hints: Hints | None) -> None:
        self.tree = tree
        self.hints = hints

    def forces(self, parent: Node, forces: Iterable[Force], path: str) -> tuple[Force, ...]:
        return tuple(
            self._force(parent, force, f"{path}forces/{position}")
            for position, force in enumerate(forces)
        )

    def _force(self, parent: Node, force: Force, path: str) -> Force:
        faction = self._faction(parent, force, path)
        option = faction and self._force_option(parent, faction, force, path)
        if not faction:
            name = self.hints.faction_names.get(force.faction, "") if self.hints else ""
            return replace(force, faction_label=name or force.faction_label)
        force = replace(force, faction=faction.key, faction_label="")
        if not option:
            return force
        node = Node(self.tree, Kind.FORCE, option, parent, force)
        node.faction = faction
        self.tree.attach(node)
        return replace(
            force,
            entry=option.key,
            label="",
            selections=self._selections(node, force.selections, path),
            forces=self.forces(node, force.forces, f"{path}/"),
        )

    def _faction(self, parent: Node, force: Force, path: str) -> FactionData | None:
        game, wanted = self.tree.game, force.faction
        if not wanted:
            if parent.kind is Kind.FORCE:
                return parent.faction
            if len(game.playable) > 1:
                raise Refusal("invalid_roster", _("Say which faction it is."), f"{path}/faction")
            return game.faction(game.playable[0].key)
        if faction := game.faction(wanted):
            return faction
        hinted = self.hints and self.hints.faction_names.get(wanted)
        named = game.factions_by_name.find(hinted or force.faction_label or wanted)
        if len(named) > 1 and not self.hints:
            raise _ambiguous(wanted, [heading.key for heading in named], f"{path}/faction")
        return game.faction(named[0].key) if named else None

    def _force_option(
        self, parent: Node, faction: FactionData, force: Force, path: str
    ) -> Option | None:
        options = force_options(parent, faction)
        name, last = fold(force.label or force.entry), force.entry.rpartition(JOIN)[2]
        found = (
            [option for option in options if option.key == force.entry][:1]
            or [option for option in options if last in option.ids][:1]
            or [option for option in options if name in option.folded_names]
        )
        own = parent.option.forces if parent.kind is Kind.FORCE else ()
        found = _narrow(found, lambda option: option in own)
        return self._one(_narrow(found, lambda option: not option.hidden), force, path)

    def _selections(
        self, parent: Node, selections: Sequence[Selection], path: str
    ) -> tuple[Selection, ...]:
        """Plain cases go first, since what they add can show which of two namesakes is meant."""
        found = [self._candidates(parent, selection) for selection in selections]
        matched = list(selections)
        for position in sorted(range(len(found)), key=lambda position: len(found[position]) > 1):
            selection, here = selections[position], f"{path}/selections/{position}"
            options = _narrow(found[position], lambda option: is_offered(imagine(parent, option)))
            if option := self._one(options, selection, here):
                if self.hints and _is_a_guess(parent, selection, options):
                    self.hints.guessed.add(selection.label or option.entry.name)
                node = Node(self.tree, Kind.SELECTION, option, parent, selection)
                self.tree.attach(node)
                children = self._selections(node, selection.selections, here)
                matched[position] = replace(
                    selection, entry=option.key, label="", selections=children
                )
        return tuple(matched)

    def _candidates(self, parent: Node, selection: Selection) -> list[Option]:
        menu, ids = parent.menu, selection.entry.split(JOIN)
        if not self.hints and (exact := menu.find(selection.entry)):
            return [exact]
        found = next((menu.aliases[key] for key in ids[::-1][:2] if key in menu.aliases), [])
        found = [option for option in found if not option.ids.isdisjoint(ids[-2:])]
        found = found or menu.aliases.find(selection.label or selection.entry)
        if len(found) > 1:
            group = self.hints.groups.get(id(selection), "") if self.hints else ""
            found = _narrow(found, lambda option: _composite(parent, option) == selection.entry)
            found = _narrow(found, lambda option: bool(option.link and option.link.key in ids))
            if self.hints:
                found = _narrow(found, lambda option: group_id(parent, option) == group)
                found = _likest(found, self.hints.categories.get(id(selection)))
        return found

    def _one(self, options: list[Option], part: Part, path: str) -> Option | None:
        if len(options) > 1 and not self.hints:
            raise _ambiguous(part.entry, [_described(o) for o in options], f"{path}/entry")
        return options[0] if options else None


def group_id(parent: Node, option: Option) -> str:
    """The composite id of the innermost group around an option."""
    return group_view(parent, option.groups[-1]).composite_id if option.groups else ""


def _composite(parent: Node, option: Option) -> str:
    return Node(parent.tree, Kind.IMAGINED, option, parent).composite_id


def _narrow(options: list[Option], keep: Callable[[Option], bool]) -> list[Option]:
    return options if len(options) < 2 else list(filter(keep, options)) or options


def _likest(options: list[Option], categories: frozenset[str] | None) -> list[Option]:
    """Those whose categories are nearest to the ones that the file gives."""
    if not categories:
        return options
    nearest = min(len(categories.symmetric_difference(o.categories)) for o in options)
    return _narrow(options, lambda o: len(categories.symmetric_difference(o.categories)) == nearest)


def _is_a_guess(parent: Node, selection: Selection, options: list[Option]) -> bool:
    """Where the data itself repeats an id, the first is meant, as it is to other builders."""
    return len(options) > 1 and _composite(parent, options[0]) != selection.entry


def _described(option: Option) -> str:
    if not option.groups:
        return option.key
    return _("%(key)s (in %(group)s)") % {"key": option.key, "group": option.groups[-1].entry.name}


def _ambiguous(name: str, keys: list[str], path: str) -> Refusal:
    message = _("“%(name)s” could mean more than one thing. Use one of these keys: %(keys)s.")
    return Refusal("ambiguous_name", message % {"name": name, "keys": ", ".join(keys)}, path)
