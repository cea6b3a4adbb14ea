"""Word where a limit comes from: "1 for each 1,000 pts of the list's limit", "because of X"."""

from django.utils.translation import gettext as _

from armybuilder.checking.labels import format_cost, place_name_of
from armybuilder.common.formatting import format_number, join_names
from rules.engine.advice import Scale, is_share_of_total, scales_of, triggers_of
from rules.engine.evaluation import Bound, Finding, Kind
from rules.engine.model import LIMIT_PREFIX

_MAX_TERMS = 3  # A longer explanation would hide the violation itself.


def describe_reason(finding: Finding) -> str:
    """Return why a finding's rule applies as it does, or "" if there is nothing to add.

    An author's own message is taken to say that already.
    """
    bound = finding.bounds[0] if finding.bounds else None
    if bound and bound.share:
        return _describe_share(bound)
    if finding.message:
        return ""
    reasons = (_describe_scales(bound) if bound else "", _describe_triggers(finding))
    return ", ".join(filter(None, reasons))


def needs_points_limit(finding: Finding) -> bool:
    """Return whether a maximum is taken from the list's own limit, and none is set."""
    maximums = (bound for bound in finding.bounds[:1] if bound.constraint.type == "max")
    return any(scale.is_of_unset_limit for bound in maximums for scale in scales_of(bound))


def _describe_share(bound: Bound) -> str:
    assert bound.share
    percent, whole = map(format_number, bound.share)
    if not is_share_of_total(bound):
        template = _("%(percent)s%% of %(whole)s")
    elif bound.scope.kind is Kind.ROSTER:
        template = _("%(percent)s%% of the army’s total, %(whole)s")
    else:
        template = _("%(percent)s%% of the total for %(scope)s, %(whole)s")
    return template % {"percent": percent, "whole": whole, "scope": place_name_of(bound.scope)}


def _describe_scales(bound: Bound) -> str:
    scales = scales_of(bound)
    if len(scales) > _MAX_TERMS:
        scales = [scale for scale in scales if scale.base]
    counted = [_describe_counted(scale) for scale in scales]
    if not (0 < len(scales) <= _MAX_TERMS and all(counted)):
        return ""
    if not bound.allowed and any(scale.rate < 0 and scale.base for scale in scales):
        return ""  # The sum may be below 0, so its terms would not add up.
    fixed = bound.allowed - sum(scale.amount_at(scale.base) for scale in scales)
    text = format_number(fixed) if fixed or scales[0].rate < 0 else ""
    for scale, what in zip(scales, counted, strict=True):
        if not text:
            template = _("%(rate)s for each %(what)s")
        elif scale.rate > 0:
            template = _("%(before)s, plus %(rate)s for each %(what)s")
        else:
            template = _("%(before)s, less %(rate)s for each %(what)s")
        text = template % {"before": text, "rate": format_number(abs(scale.rate)), "what": what}
    return text


def _describe_counted(scale: Scale) -> str:
    """Return what one repeat of a scale counts, such as "3 × Raider", or "" if it has no name."""
    repeat, scope = scale.repeat, scale.scope
    name = scope.faction.name_of(repeat.child) if scope.parent else _name_in_army(scale)
    is_named = name != repeat.child or name in ("model", "unit")
    if repeat.field in ("selections", "forces"):
        many = f"{format_number(repeat.value)} × " if repeat.value != 1 else ""
        return many + name if is_named else ""
    cost_type = repeat.field.removeprefix(LIMIT_PREFIX)
    if cost_type not in scope.tree.game.cost_types:
        return ""
    if scale.is_of_unset_limit:
        template = _("%(cost)s of the list’s limit, which is not set")
    elif repeat.field != cost_type:
        template = _("%(cost)s of the list’s limit")
    elif repeat.child == "any":
        template = _("%(cost)s in %(scope)s") if scope.parent else _("%(cost)s of the army’s total")
    else:
        template = _("%(cost)s of %(name)s") if is_named else ""
    cost = format_cost(scope, cost_type, repeat.value)
    return template % {"cost": cost, "scope": place_name_of(scope), "name": name}


def _name_in_army(scale: Scale) -> str:
    key = scale.repeat.child
    names = (force.faction.name_of(key) for force in scale.scope.forces_inside(nested=True))
    return next((name for name in names if name != key), key)


def _describe_triggers(finding: Finding) -> str:
    triggers = triggers_of(finding)
    present, absent = [place_name_of(node) for node in triggers.present], triggers.absent
    if present:
        return _("because of %s") % join_names(present)
    if triggers.reads_limit:
        has_limit = finding.place.tree.roster.limits
        return _("at this points limit") if has_limit else _("while no points limit is set")
    names = list(dict.fromkeys(absent))
    return _("without %s") % _(" or ").join(names) if 0 < len(names) <= _MAX_TERMS else ""
