"""Turn prices into modifiers. Each function returns the names that it applies to."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from rules.engine.editing import Edit, apply_edits, forces_on_offer, menu_of
from rules.engine.evaluation import Node, build_tree
from rules.engine.house_rules.editor import CatalogueEditor, Clause
from rules.engine.house_rules.lines import Line, find_cost_type, find_place, find_subjects
from rules.engine.house_rules.stats import Conditions
from rules.engine.house_rules.subjects import (
    ENTRY,
    FACTION,
    Item,
    Subject,
    drop_duplicate_links,
    names_of,
)
from rules.engine.house_rules.tags import ONE, match_place, negate
from rules.engine.model import (
    ZERO,
    Catalogue,
    Entry,
    GameData,
    Modifier,
    Reference,
    Repeat,
    Roster,
    flatten_modifiers,
    format_decimal,
)

Compiler = Callable[[Catalogue, GameData], Catalogue]  # Of one catalogue, given its written game.


def change_price(editor: CatalogueEditor, clause: Clause) -> list[str]:
    """Set or adjust the subjects' own prices, without what is chosen inside them."""
    line, subjects = clause.line, editor.subjects
    cost_type, found = find_cost_type(subjects, line), find_subjects(subjects, line)
    if cost_type is None or not found:
        return []
    conditions = match_place(editor, clause.rule.key, find_place(subjects, line))
    items = list(dict.fromkeys(item for each in found for item in _priced_items(each, cost_type)))
    # The last `set` wins, so every link gets one. Increments add up, so each entry gets one.
    for item in items if line.action == "price" else drop_duplicate_links(items):
        per = item.entry.per or item.target.per
        editor.extend([item], modifiers=_build_price_modifiers(line, cost_type, per, conditions))
    editor.extend(drop_duplicate_links(items), references=(Reference(clause.rule.key),))
    return names_of(item for subject in found for item in subject.items)


def _priced_items(subject: Subject, cost_type: str) -> list[Item]:
    priced = {id(i.target) for i in subject.items if _has_price(i.entry, cost_type)}
    return [i for i in subject.items if id(i.target) in priced] or subject.outermost_items()


def _has_price(entry: Entry, cost_type: str) -> bool:
    changed = (step.modifier.field == cost_type for step in flatten_modifiers(entry.modifiers))
    return any(cost.type == cost_type and cost.value for cost in entry.costs) or any(changed)


def _build_price_modifiers(
    line: Line, cost_type: str, per: str, conditions: Conditions
) -> tuple[Modifier, ...]:
    """Return the modifiers that set or adjust a price. A price per model stays per model."""
    amount = format_decimal(line.amount or ZERO)
    repeats = (Repeat(value=ONE, scope="unit", child=per, deep=True),) if per else ()
    increment = Modifier("increment", cost_type, amount, conditions, repeats)
    if line.action == "adjust_price":
        return (increment,)
    if per:
        return Modifier("multiply", cost_type, "0", conditions), increment
    return (Modifier("set", cost_type, amount, conditions),)


class UnitPriceSetter:
    """Prices whole units. Each is moved by the gap between a line's amount and its price when new.

    More models and options therefore cost what they did. Where several lines fit one unit, the
    first to be applied wins. With no compiler, lines are matched but change no price.
    """

    def __init__(self, editor: CatalogueEditor, compiler: Compiler | None) -> None:
        self.editor = editor
        written = editor.subjects.game
        self.game = compiler and GameData(
            list(written.headings.values()),
            lambda key: compiler(written.index(key).catalogue, written),
            keep_all=True,
        )
        self.earlier: defaultdict[tuple[Item, str], list[Conditions]] = defaultdict(list)

    def set_price(self, clause: Clause) -> list[str]:
        line, subjects = clause.line, self.editor.subjects
        cost_type, place = find_cost_type(subjects, line), find_place(subjects, line)
        named = {item for subject in find_subjects(subjects, line) for item in subject.items}
        units = [unit for unit in subjects.units() if unit in named]
        if cost_type is None or not units:
            return []
        conditions = match_place(self.editor, clause.rule.key, place)
        for unit in units:
            earlier = self.earlier[unit, cost_type]
            node = self._build_new_unit(unit, place) if all(earlier) else None
            if node:
                gap = (line.amount or ZERO) - node.tree.total(node).get(cost_type, ZERO)
                when = (*conditions, *(negate(*each) for each in earlier))
                change = Modifier("increment", cost_type, format_decimal(gap), when)
                reference = Reference(clause.rule.key)
                self.editor.extend([unit], modifiers=(change,), references=(reference,))
                earlier.append(conditions)
        return names_of(units)

    def _build_new_unit(self, unit: Item, place: Subject | None) -> Node | None:
        """Return the unit as a player would add it, in the first faction that offers it."""
        game, written = self.game, self.editor.subjects.game
        if game is None:
            return None
        keys = [heading.key for heading in game.playable]
        if place and place.kind == FACTION:
            keys = sorted(place.keys)
        for key in sorted(keys, key=lambda key: key != unit.catalogue):
            faction = written.faction(key)
            offered = faction.root.choices() if faction else ()
            if option := next((each for each in offered if each.sources[-1] is unit.entry), None):
                choice = place.keys if place and place.kind == ENTRY else ()
                return _add_unit(game, key, option.key, tuple(choice))
        return None


def _add_unit(game: GameData, faction_key: str, key: str, choice: Sequence[str]) -> Node | None:
    """Add a unit to a new list, and take the option in it with one of the keys in `choice`."""
    faction = game.faction(faction_key)
    assert faction
    forces = forces_on_offer(build_tree(game, Roster()).root, faction)
    if not forces:
        return None
    start = Edit("add_force", faction=faction_key, key=forces[0].option.key)
    roster = apply_edits(game, Roster(), [start])[0]
    roster, added = apply_edits(game, roster, [Edit("add", roster.forces[0].id, key)])
    node = build_tree(game, roster).node(added)
    for offer in menu_of(node).choices():
        if not offer.taken and not offer.option.ids.isdisjoint(choice):
            action = "pick" if offer.radio_group else "add"
            edit = Edit(action, node.id, offer.option.key, group=offer.radio_group)
            return build_tree(game, apply_edits(game, roster, [edit])[0]).node(node.id)
    return node
