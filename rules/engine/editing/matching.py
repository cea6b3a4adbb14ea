"""Match the names and ids in a roster file to the keys of one game's options.

Whatever has no match stays in the roster under its own name, and the report lists it.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from msgspec.structs import replace

from rules.engine.evaluation import (
    Kind,
    Node,
    Tree,
    force_options,
    group_subset,
    is_offered,
    make_hypothetical,
)
from rules.engine.model import (
    JOIN,
    ZERO,
    FactionData,
    Force,
    GameData,
    Option,
    Part,
    Roster,
    Selection,
    WriteIn,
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
    """Return the key of the cost type with this key or name. "pts" and "points" are alike."""
    if name in game.cost_types:
        return name
    index = game.cost_types_by_name
    keys = index.find(name) or index.find(_SAME_COST.get(fold(name), name))
    exact = [key for key in keys if game.cost_names[key] == name]
    return (exact or keys)[-1] if keys else None


def match_limits(game: GameData, limits: dict[str, Decimal]) -> dict[str, Decimal]:
    """Return the limits by cost type key, without negative ones. Refuse an unknown cost type."""
    matched = {}
    for name, limit in limits.items():
        key = match_cost_type(game, name)
        if key is None:
            raise Refusal("unknown_limit", _describe_unknown_cost_type(game, name), "limits")
        if limit >= 0:
            matched[key] = limit
    return matched


def _describe_unknown_cost_type(game: GameData, name: str) -> str:
    params = {"name": name, "known": ", ".join(game.cost_names.values()) or _("none")}
    return _("The game has no cost type “%(name)s”. It has: %(known)s.") % params


def match_write_in(
    parent: Node, typed: WriteIn, code: str, where: str, *, lenient: bool = False
) -> WriteIn:
    """Return a write-in for `parent`, with keys in place of the names of its cost types and slot.

    An unknown one is refused with `code`, and a unit has the usual cost of a unit in each type that
    it leaves out. `lenient` is for another builder's file or another release: it does neither.
    """
    game, is_unit = parent.tree.game, parent.kind is Kind.FORCE
    usual = (kind for kind in game.cost_types.values() if kind.per_unit and is_unit)
    costs = {kind.key: ZERO if lenient else kind.per_unit for kind in usual}
    for name, cost in typed.costs.items():
        if key := match_cost_type(game, name):
            costs[key] = cost
        elif not lenient:
            raise Refusal(code, _describe_unknown_cost_type(game, name), f"{where}/costs")
    slots = parent.option.slots if is_unit else []
    found = [slot for slot in slots if slot.key == typed.slot]
    found += [slot for slot in slots if fold(typed.slot) in slot.folded_names]
    if typed.slot and not (found or lenient):
        known = ", ".join(dict.fromkeys(slot.entry.name for slot in slots)) or _("none")
        params = {"parent": parent.option.entry.name, "name": typed.slot, "known": known}
        message = _("%(parent)s has no slot “%(name)s”. It has: %(known)s.") % params
        raise Refusal(code, message, f"{where}/slot")
    return replace(typed, costs=costs, slot=found[0].key if found else "")


def match_roster(game: GameData, roster: Roster, hints: Hints | None = None) -> Roster:
    """Return the roster with the game's keys in place of the names and ids that match.

    Of several candidates, the nearest is taken if there are `hints`. Otherwise it is refused.
    """
    if hints:
        hints.guessed.clear()
    matcher = _Matcher(Tree(game, Roster(limits=roster.limits)), hints)
    return replace(roster, forces=matcher.match_forces(matcher.tree.root, roster.forces, ""))


class _Matcher:
    def __init__(self, tree: Tree, hints: Hints | None) -> None:
        self.tree = tree
        self.hints = hints

    def match_forces(self, parent: Node, forces: Iterable[Force], path: str) -> tuple[Force, ...]:
        return tuple(
            self._match_force(parent, force, f"{path}forces/{position}")
            for position, force in enumerate(forces)
        )

    def _match_force(self, parent: Node, force: Force, path: str) -> Force:
        faction = self._match_faction(parent, force, path)
        option = faction and self._match_force_option(parent, faction, force, path)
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
            selections=self._match_selections(node, force.selections, path),
            forces=self.match_forces(node, force.forces, f"{path}/"),
        )

    def _match_faction(self, parent: Node, force: Force, path: str) -> FactionData | None:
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
            raise ambiguity_refusal(wanted, [heading.key for heading in named], f"{path}/faction")
        return game.faction(named[0].key) if named else None

    def _match_force_option(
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
        found = narrow(found, lambda option: option in own)
        return self._choose_one(narrow(found, lambda option: not option.hidden), force, path)

    def _match_selections(
        self, parent: Node, selections: Sequence[Selection], path: str
    ) -> tuple[Selection, ...]:
        """Match siblings, unambiguous ones first: they can show which namesake another means."""
        found = [self._find_candidates(parent, selection) for selection in selections]
        matched = list(selections)
        for position in sorted(range(len(found)), key=lambda position: len(found[position]) > 1):
            selection, here = selections[position], f"{path}/selections/{position}"
            if typed := selection.write_in:
                where, lenient = f"{here}/write_in", bool(self.hints)
                typed = match_write_in(parent, typed, "invalid_roster", where, lenient=lenient)
                selection = replace(selection, write_in=typed)
                option = parent.option_for(selection)
            else:
                option = self._choose_candidate(parent, selection, found[position], here)
            if option:
                node = Node(self.tree, Kind.SELECTION, option, parent, selection)
                self.tree.attach(node)
                children = self._match_selections(node, selection.selections, here)
                matched[position] = replace(
                    selection, entry=option.key, label="", selections=children
                )
        return tuple(matched)

    def _choose_candidate(
        self, parent: Node, selection: Selection, found: list[Option], path: str
    ) -> Option | None:
        """Return the one of `found` that a selection means, and record it if that is a guess."""
        options = narrow(found, lambda option: is_offered(make_hypothetical(parent, option)))
        option = self._choose_one(options, selection, path)
        if option and self.hints and _is_guess(parent, selection, options):
            self.hints.guessed.add(selection.label or option.entry.name)
        return option

    def _find_candidates(self, parent: Node, selection: Selection) -> list[Option]:
        """Return the options that a selection may mean: by key, else by id, else by name."""
        menu, ids = parent.menu, selection.entry.split(JOIN)
        if not self.hints and (exact := menu.find(selection.entry)):
            return [exact]
        found = next(
            (menu.choice_index[key] for key in ids[::-1][:2] if key in menu.choice_index), []
        )
        found = [option for option in found if not option.ids.isdisjoint(ids[-2:])]
        found = found or menu.choice_index.find(selection.label or selection.entry)
        if len(found) > 1:
            group = self.hints.groups.get(id(selection), "") if self.hints else ""
            found = narrow(
                found, lambda option: _composite_id_of(parent, option) == selection.entry
            )
            found = narrow(found, lambda option: bool(option.link and option.link.key in ids))
            if self.hints:
                found = narrow(found, lambda option: group_id_of(parent, option) == group)
                found = _narrow_by_categories(found, self.hints.categories.get(id(selection)))
        return found

    def _choose_one(self, options: list[Option], part: Part, path: str) -> Option | None:
        if len(options) > 1 and not self.hints:
            raise ambiguity_refusal(
                part.entry, [describe_option(o) for o in options], f"{path}/entry"
            )
        return options[0] if options else None


def group_id_of(parent: Node, option: Option) -> str:
    """Return the composite id of the innermost group around an option."""
    return group_subset(parent, option.groups[-1]).composite_id if option.groups else ""


def _composite_id_of(parent: Node, option: Option) -> str:
    return Node(parent.tree, Kind.HYPOTHETICAL, option, parent).composite_id


def narrow(options: list[Option], keep: Callable[[Option], bool]) -> list[Option]:
    """Return the options that pass `keep`, or all of them if none does."""
    return options if len(options) < 2 else list(filter(keep, options)) or options


def _narrow_by_categories(options: list[Option], categories: frozenset[str] | None) -> list[Option]:
    """Return the options whose categories are nearest to those that the file gives."""
    if not categories:
        return options
    nearest = min(len(categories.symmetric_difference(o.categories)) for o in options)
    return narrow(options, lambda o: len(categories.symmetric_difference(o.categories)) == nearest)


def _is_guess(parent: Node, selection: Selection, options: list[Option]) -> bool:
    """Whether the first of several options was taken with no evidence.

    Where the data itself repeats an id, the first is meant, as it is to other builders.
    """
    return len(options) > 1 and _composite_id_of(parent, options[0]) != selection.entry


def describe_option(option: Option) -> str:
    if not option.groups:
        return option.key
    return _("%(key)s (in %(group)s)") % {"key": option.key, "group": option.groups[-1].entry.name}


def ambiguity_refusal(name: str, keys: list[str], path: str) -> Refusal:
    message = _("“%(name)s” could mean more than one thing. Use one of these keys: %(keys)s.")
    return Refusal("ambiguous_name", message % {"name": name, "keys": ", ".join(keys)}, path)
