"""The builder's pane for one unit or force."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Hashable

from armybuilder.builder.page import Context, Page
from armybuilder.builder.panes.outline import strays, summary
from armybuilder.checking.advice import price_change, told_apart
from armybuilder.checking.cards import cards_of, is_fielded_apart, is_formation
from rules.engine.advice import Costs, Trials
from rules.engine.editing import Budget, Choice, Section, destinations, menu_of
from rules.engine.evaluation import (
    Kind,
    Node,
    accepts,
    is_setup,
    label_of,
    seats_in,
    seats_used,
    slot_of,
    title_of,
)
from rules.engine.model import ZERO

MOST_FITTED = 60  # Differently fitted models of one kind, since each menu is slow to price.


def details(page: Page, node: Node) -> Context:
    assert node.parent
    is_force = node.kind is Kind.FORCE
    row = node.parent.forces if is_force else _slot_mates(node)
    at = row.index(node)
    return {
        "node": node,
        "is_force": is_force,
        "is_setup": is_setup(node),
        "name": label_of(node),
        "entry_name": title_of(node),
        "inside": node.faction.name if is_force else label_of(node.parent),
        "cost": page.cost_of(node),
        "menu": None if is_force else _Menus(page).of(node),
        "cards": [
            page.card(card) | {"is_apart": is_fielded_apart(card.node)}
            for unit in (node.children if is_formation(node) else [node])
            for card in cards_of(unit)
        ],
        "previous": row[at - 1].id if at else "",
        "following": row[at + 1].id if at + 1 < len(row) else "",
        "destinations": [] if is_force else [(f.id, told_apart(f)) for f in destinations(node)],
        **({} if is_force else _carrying(node)),
    }


def _slot_mates(unit: Node) -> list[Node]:
    slot = slot_of(unit)
    siblings = unit.parent.children if unit.parent else []
    return [other for other in siblings if slot_of(other) == slot]


def _carrying(unit: Node) -> Context:
    tree = unit.tree
    carrier = tree.carriers.get(unit)
    selections = (node for node in tree.root.walk() if node.kind is Kind.SELECTION)
    able = [node for node in selections if node is carrier or accepts(node, unit)]
    seats = seats_in(unit) if unit.option.carries else None
    return {
        "carriers": [(node.id, told_apart(node)) for node in able],
        "assigned_to": getattr(unit.part, "assigned_to", ""),
        "seats": None if seats is None else Budget(seats_used(unit), seats, seats),
        "passengers": [label_of(node) for node in tree.passengers.get(unit, ())],
    }


class _Menus:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.trials = Trials(page.tree)

    def of(self, parent: Node) -> Context:
        section = menu_of(parent)
        return self._section(parent, section) | {
            "refused": section.refused,
            "strays": strays(parent),
        }

    def _section(self, parent: Node, section: Section) -> Context:
        limits, taken = section.budget, section.node.children
        ordinary = next((choice.gives_back for choice in section.choices() if choice.taken), None)
        is_optional = not (limits and limits.minimum)
        saving: Costs = {}
        if section.is_radio and is_optional and taken:
            saving = self.trials.price(parent, ordinary.option if ordinary else None, taken)
        return {
            "is_section": True,
            "id": _element_id(parent, section.node.option.key),
            "parent": parent.id,
            "key": section.node.option.key,
            "name": section.name,
            "note": section.node.option.declared("note"),
            "budget": limits if limits and (limits.minimum or limits.maximum is not None) else None,
            "is_radio": section.is_radio,
            "is_optional": is_optional,
            "price_of_none": price_change(self.page.data, saving),
            "is_empty": not taken,
            "gives_back": _key(ordinary),
            "is_long": sum(1 for _ in section.choices()) > 8,
            "rows": [
                self._section(parent, item)
                if isinstance(item, Section)
                else self._choice(parent, item)
                for item in section.items
            ],
        }

    def _choice(self, parent: Node, choice: Choice) -> Context:
        limits = choice.budget
        fitted = (self._inner(nodes, choice) for nodes in _alike(choice.taken)[:MOST_FITTED])
        inner = list(filter(None, fitted))
        is_faulty = any(node in self.page.faulty for node in choice.taken)
        return {
            "id": _element_id(parent, choice.option.key),
            "parent": parent.id,
            "key": choice.option.key,
            "name": choice.name,
            "control": choice.control,
            "group": choice.radio_group,
            "amount": choice.amount,
            "replaces": _key(choice.replaces),
            "replaced_name": choice.replaces.name if choice.replaces and _can_add(choice) else "",
            "gives_back": _key(choice.gives_back),
            "budget": limits if limits.minimum or limits.maximum is not None else None,
            "is_wrong": choice.hidden
            or limits.is_over
            or limits.is_short
            or (is_faulty and not inner),
            "is_hidden": choice.hidden,
            "is_sample": choice.option.is_sample,
            "price": (price := self._price(parent, choice)),
            # In many games a unit's price steps at some sizes, so the next model's is no one's own.
            "is_own_price": price == price_change(self.page.data, self._own_price(choice)),
            "inner": inner,
        }

    def _price(self, parent: Node, choice: Choice) -> str:
        """What one more would add, or what it costs if it is ticked."""
        if choice.taken and choice.control != "stepper":
            totals = [self.page.tree.total(node) for node in choice.taken]
            costs = {key: sum((t.get(key, ZERO) for t in totals), ZERO) for key in totals[0]}
            return price_change(self.page.data, costs).lstrip("+")
        costs = self.trials.price(parent, choice.option, choice.displaced)
        return price_change(self.page.data, costs)

    def _own_price(self, choice: Choice) -> Costs:
        node = choice.node
        return self.page.tree.total(node) if node.number == 1 and choice.taken else node.prices

    def _inner(self, alike: list[Node], choice: Choice) -> Context | None:
        """A taken option's own choices, unless they are all settled. One stands for its like."""
        node = alike[-1]
        if not (node.option.members or node.strays):
            return None
        menu, problems = self.of(node), len(self.page.faulty.get(node, ()))
        if not (node.strays or _has_choices(menu) or (problems and menu["rows"])):
            return None
        several = len(choice.taken) > 1
        return {
            "id": node.id,
            "name": label_of(node),
            "alike": len(alike),
            "amount": node.amount,
            "summary": summary(node),
            "problems": problems,
            "several": several,
            # Those that came with the unit start folded, so that its size is on the first screen.
            "is_open": problems
            or not (several or (choice.control == "fixed" and _rows_in(menu) > 3)),
            "countable": choice.control == "stepper",
            "menu": menu,
        }


def _alike(nodes: list[Node]) -> list[list[Node]]:
    def outfit(node: Node) -> Hashable:
        inside = frozenset(Counter(map(outfit, node.children)).items())
        own = (node.part.name, node.part.notes) if node.part else ()
        return node.option, node.amount, own, inside, node.id if node.strays else ""

    groups = defaultdict(list)
    for node in nodes:
        groups[outfit(node)].append(node)
    return list(groups.values())


def _key(choice: Choice | None) -> str:
    return choice.option.key if choice else ""


def _can_add(choice: Choice) -> bool:
    return choice.control == "stepper" or not (choice.taken or choice.rivals)


def _has_choices(section: Context) -> bool:
    return any(
        _has_choices(row) if row.get("is_section") else row["control"] != "fixed"
        for row in section["rows"]
    )


def _rows_in(section: Context) -> int:
    return sum(1 + (_rows_in(row) if row.get("is_section") else 0) for row in section["rows"])


def _element_id(parent: Node, key: str) -> str:
    """Stable across edits, so that focus stays where it was."""
    return f"o-{parent.id}-{zlib.crc32(key.encode()):x}"
