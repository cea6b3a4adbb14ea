"""The counters that a game declares, as the play view shows them."""

from dataclasses import dataclass
from decimal import Decimal

from django.utils.translation import gettext as _

from armybuilder.checking.cards import members
from rules.engine.evaluation import Kind, Node
from rules.engine.model import ZERO, Counter, plain

MODELS = "models"


@dataclass(frozen=True, slots=True)
class Dial:
    """One counter of one unit, force or army."""

    key: str  # What the browser stores it under. It outlasts edits to the list.
    name: str
    start: str
    is_capped: bool
    counts_models: bool


def dials_of(node: Node) -> list[Dial]:
    game, per = node.tree.game, {Kind.ROSTER: "army", Kind.FORCE: "force"}.get(node.kind, "unit")
    usual = Counter(_("Casualties")), Counter(_("Turn"), per="army", start="1")
    dials = []
    for counter in game.system.counters or usual:
        if counter.per != per or (per == "unit" and counter.of and counter.of not in node.tags):
            continue
        key, what = f"{node.id}/{counter.name}", counter.start or "0"
        if what.isdecimal():
            dials.append(Dial(key, counter.name, plain(Decimal(what)), False, False))
        elif (start := _total(node, what)) > 0:
            is_capped = what not in game.cost_types
            dials.append(Dial(key, counter.name, plain(start), is_capped, what == MODELS))
    return dials


def models_in(node: Node) -> list[Node]:
    return [inner for inner in _covered(node) if inner.option.type == "model"]


def _covered(node: Node) -> list[Node]:
    return list(members(node) if node.kind is Kind.SELECTION else node.walk())


def _total(node: Node, what: str) -> Decimal:
    if what == MODELS:  # With no models in it, it is one.
        return Decimal(sum(model.number for model in models_in(node)) or node.number)
    if what in node.tree.game.cost_types:
        return sum((node.tree.own_costs(inner).get(what, ZERO) for inner in _covered(node)), ZERO)
    return Decimal(sum(inner.number for inner in _covered(node) if what in inner.tags))
