"""Set up the counters that a game declares, for the play view."""

from dataclasses import dataclass
from decimal import Decimal

from django.utils.translation import gettext as _

from armybuilder.checking.cards import card_of, members_of, stats_of_kind
from rules.engine.evaluation import Kind, Node, info_within, stat_types_of
from rules.engine.model import ZERO, Counter, Profile, format_decimal

MODELS = "models"


@dataclass(frozen=True, slots=True)
class PlayCounter:
    """One counter of one unit, force or army."""

    key: str  # The browser stores the value under this key, which edits do not change.
    name: str
    start: str
    is_capped: bool  # Whether it cannot go above its start.
    counts_models: bool


def counters_of(node: Node) -> list[PlayCounter]:
    """Return the counters of a unit, force or army. By default: casualties, wounds and turn."""
    game, per = node.tree.game, {Kind.ROSTER: "army", Kind.FORCE: "force"}.get(node.kind, "unit")
    defaults = Counter(_("Casualties")), Counter(_("Turn"), per="army", start="1")
    counters = []
    for declared in game.system.counters or defaults:
        if declared.per != per or (per == "unit" and declared.of and declared.of not in node.tags):
            continue
        key, source = f"{node.id}/{declared.name}", declared.start or "0"
        if source.isdecimal():
            counters.append(
                PlayCounter(key, declared.name, format_decimal(Decimal(source)), False, False)
            )
        elif (start := _add_up_start(node, source)) > 0:
            is_capped = source not in game.cost_types
            counters.append(
                PlayCounter(key, declared.name, format_decimal(start), is_capped, source == MODELS)
            )
    if per == "unit" and not game.system.counters and (wounds := _add_up_wounds(node)):
        counters.append(PlayCounter(f"{node.id}/wounds", _("Wounds"), str(wounds), True, False))
    return counters


def _add_up_wounds(unit: Node) -> int:
    """Add up the stat that the game marks as wounds. A model without it has its unit's."""
    if not stat_types_of(unit.faction):
        return 0
    usual = _wounds_in(unit, card_of(unit).profiles)
    return sum(
        model.number * (_wounds_in(unit, info_within(members_of(model)).profiles) or usual)
        for model in models_of(unit) or [unit]
    )


def _wounds_in(unit: Node, profiles: list[Profile]) -> int:
    values = (s.value.strip() for p in profiles for s in stats_of_kind(unit, p, "wound"))
    return next((int(value) for value in values if value.isdecimal() and len(value) < 5), 0)


def models_of(node: Node) -> list[Node]:
    return [inner for inner in _counted_nodes_of(node) if inner.option.type == "model"]


def _counted_nodes_of(node: Node) -> list[Node]:
    """Return the nodes that count towards a node's counters."""
    return list(members_of(node) if node.kind is Kind.SELECTION else node.walk())


def _count_written_models(unit: Node) -> int:
    """Return the size that a write-in's stats give. Any other unit with no models counts as one."""
    typed = unit.write_in.stats.get(_("Models"), "") if unit.write_in else ""
    return max(1, int(typed)) if typed.isdecimal() and len(typed) < 5 else 1


def _add_up_start(node: Node, source: str) -> Decimal:
    """Add up a counter's start from `source`: the models, a cost type or a category."""
    if source == MODELS:
        models = sum(model.number for model in models_of(node))
        return Decimal(models or node.number * _count_written_models(node))
    counted = _counted_nodes_of(node)
    if source in node.tree.game.cost_types:
        return sum((node.tree.own_costs(inner).get(source, ZERO) for inner in counted), ZERO)
    return Decimal(sum(inner.number for inner in counted if source in inner.tags))
