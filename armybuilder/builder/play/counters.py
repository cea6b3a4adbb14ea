"""Set up the counters that a game declares, for the play view."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal

from django.utils.translation import gettext as _

from armybuilder.checking.cards import card_of, members_of, sort_by_fit, stats_of_kind
from rules.engine.evaluation import Kind, Node, info_within, stat_types_of
from rules.engine.model import ZERO, Counter, Profile, fold
from rules.engine.owned import count_unnamed_models

MODELS = "models"


@dataclass(frozen=True, slots=True)
class PlayCounter:
    """One counter of one unit, force or army."""

    key: str  # The browser stores the value under this key, which edits do not change.
    name: str
    start: int
    is_capped: bool = False  # Whether it cannot go above its start.
    counts_models: bool = False
    shares: dict[str, int] = field(default_factory=dict)  # What it loses with each unit, by id.
    # For wounds: each kind of model's number and wounds, in the order in which they fall.
    models: list[tuple[int, int]] = field(default_factory=list)

    @property
    def script_data(self) -> str:
        return json.dumps({"shares": self.shares, "models": self.models})


def counters_of(node: Node, units: Iterable[Node] = ()) -> list[PlayCounter]:
    """Return the counters of a unit, force or army. By default: casualties, wounds and turn.

    A force's or army's total falls by the share of each of `units` that is destroyed.
    """
    game, per = node.tree.game, {Kind.ROSTER: "army", Kind.FORCE: "force"}.get(node.kind, "unit")
    defaults = Counter(_("Casualties")), Counter(_("Turn"), per="army", start="1")
    inside = [unit for unit in units if node in unit.ancestors()]
    counters = [
        _build_counter(node, declared, inside)
        for declared in game.system.counters or defaults
        if declared.per == per and (per != "unit" or not declared.of or declared.of in node.tags)
    ]
    if per == "unit" and not game.system.counters and stat_types_of(node.faction):
        counters.append(_build_wounds(node, f"{node.id}/wounds", _("Wounds"), stat=""))
    return list(filter(None, counters))


def _build_counter(node: Node, declared: Counter, units: list[Node]) -> PlayCounter | None:
    """Build one counter, or return None if it would count down from nothing."""
    key, source = f"{node.id}/{declared.name}", declared.start or "0"
    if declared.stat:
        return _build_wounds(node, key, declared.name, declared.stat)
    if source.isdecimal():
        return PlayCounter(key, declared.name, int(source))
    if (start := int(_add_up_start(node, source))) < 1:
        return None
    cost_type = node.tree.game.cost_types.get(source)
    is_pool = cost_type and cost_type.per_force  # It is there to be spent, whoever brought it.
    shares = {} if is_pool else {unit.id: int(_add_up_start(unit, source)) for unit in units}
    return PlayCounter(key, declared.name, start, not cost_type, source == MODELS, shares)


def _build_wounds(unit: Node, key: str, name: str, stat: str) -> PlayCounter | None:
    """Add up a stat over a unit's models. With no `stat`, use the one that the data marks."""
    of_unit = card_of(unit).profiles
    models = []
    for model in sorted(models_of(unit) or [unit], key=lambda model: -model.number):
        # A model's own profile counts, then the unit's that has its name, then any of the unit's.
        profiles = [*info_within(members_of(model)).profiles, *sort_by_fit(of_unit, model)]
        if wounds := _wounds_in(unit, profiles, stat):
            models.append((model.number, wounds))
    if not models:
        return None
    total, size = sum(n * wounds for n, wounds in models), sum(n for n, _wounds in models)
    return PlayCounter(key, name, total, is_capped=True, models=models if 1 < size < total else [])


def _wounds_in(unit: Node, profiles: list[Profile], stat: str) -> int:
    if stat:
        stats = (s for p in profiles for s in p.stats if fold(s.name) == fold(stat))
    else:
        stats = (s for p in profiles for s in stats_of_kind(unit, p, "wound"))
    values = (each.value.strip() for each in stats)
    return next((int(value) for value in values if value.isdecimal() and len(value) < 5), 0)


def models_of(node: Node) -> list[Node]:
    return [inner for inner in _counted_nodes_of(node) if inner.option.type == "model"]


def _counted_nodes_of(node: Node) -> list[Node]:
    """Return the nodes that count towards a node's counters."""
    return list(members_of(node) if node.kind is Kind.SELECTION else node.walk())


def _add_up_start(node: Node, source: str) -> Decimal:
    """Add up a counter's start from `source`: the models, a cost type or a category."""
    if source == MODELS:
        models = sum(model.number for model in models_of(node))
        return Decimal(models or count_unnamed_models(node))
    counted = _counted_nodes_of(node)
    if source in node.tree.game.cost_types:
        return sum((node.tree.own_costs(inner).get(source, ZERO) for inner in counted), ZERO)
    return Decimal(sum(inner.number for inner in counted if source in inner.tags))
