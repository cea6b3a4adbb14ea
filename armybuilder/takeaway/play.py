"""The play view: each unit's stats and rules, and the counters that its game declares."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from django.utils.translation import gettext as _

from armybuilder.checking.cards import Card, card_of, cards_of, members
from armybuilder.lists.page import Context, Page
from armybuilder.takeaway.datasheets import datasheet_of
from armybuilder.takeaway.printout import forces_of
from rules.engine.data import ZERO, Counter, plain
from rules.engine.display import label_of
from rules.engine.game import GameData
from rules.engine.tree import Kind, Node


@dataclass(frozen=True, slots=True)
class Dial:
    """One counter of one unit, force or army."""

    key: str  # What the browser stores it under. It outlasts edits to the list.
    name: str
    start: str
    is_capped: bool


def counters_of(data: GameData) -> Sequence[Counter]:
    return data.system.counters or (Counter(_("Casualties")), Counter(_("Turn"), per="army"))


def play_view(page: Page) -> Context:
    return {"dials": dials_of(page.tree.root), "forces": list(_forces(page))}


def _forces(page: Page) -> Iterator[Context]:
    nodes = {node.path: node for node in page.tree.root.walk() if node.part}
    for force in forces_of(page.tree.root):
        node = nodes.get(force.path)
        node = node if node and node.kind is Kind.FORCE else None
        yield {
            "force": force,
            "dials": dials_of(node) if node else [],
            "odds": _odds(page, card_of(node)) if node else [],
            "units": [
                {"unit": unit, "pieces": _pieces(page, nodes[unit.path]) if unit.path else []}
                for unit in force.units
            ],
        }


def _pieces(page: Page, unit: Node) -> list[Context]:
    """The unit, then each unit inside it that is fielded apart."""
    return [
        {
            "id": card.node.id,
            "name": label_of(card.node),
            "is_apart": card.node is not unit,
            "is_fielded": (fielded := _is_fielded(card)),
            "dials": dials_of(card.node) if fielded else [],
            "sheet": datasheet_of(card),
            "odds": _odds(page, card),
        }
        for card in cards_of(unit)
    ]


def _odds(page: Page, card: Card) -> list[Context]:
    return [page.rule_link(rule, card) for rule in card.rules if rule.odds]


def _is_fielded(card: Card) -> bool:
    """Settings such as a detachment are selections too, and so are mere wrappers of units."""
    node = card.node
    if _models(node) or datasheet_of(card).tables:
        return True
    holds_units = len(_covered(node)) < len(list(node.walk()))
    is_bought = bool(node.children and any(node.tree.total(node).values()))
    return not holds_units and (node.option.type == "unit" or is_bought)


def _covered(node: Node) -> list[Node]:
    return list(members(node) if node.kind is Kind.SELECTION else node.walk())


def _models(node: Node) -> int:
    return sum(inner.number for inner in _covered(node) if inner.option.type == "model")


def dials_of(node: Node) -> list[Dial]:
    per = {Kind.ROSTER: "army", Kind.FORCE: "force"}.get(node.kind, "unit")
    dials = []
    for counter in counters_of(node.tree.game):
        if counter.per != per or (per == "unit" and counter.of and counter.of not in node.tags):
            continue
        start = _start(node, counter.start)
        is_capped = bool(counter.start) and counter.start not in node.tree.game.cost_types
        if start > 0 or not counter.start:
            dials.append(Dial(f"{node.id}/{counter.name}", counter.name, plain(start), is_capped))
    return dials


def _start(node: Node, what: str) -> Decimal:
    if what == "models":
        return Decimal(_models(node) or node.number)  # With no models in it, it is one.
    if what in node.tree.game.cost_types:
        return sum((node.tree.own_costs(inner).get(what, ZERO) for inner in _covered(node)), ZERO)
    return Decimal(sum(inner.number for inner in _covered(node) if what and what in inner.tags))
