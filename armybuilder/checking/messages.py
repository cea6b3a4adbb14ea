"""Word findings as sentences: where, what was found, what is allowed, and what to do."""

import math
import re
from collections.abc import Callable
from decimal import Decimal

from django.utils.translation import gettext as _

from armybuilder.common.formatting import format_number, join_names
from rules.engine.editing import suggest_names
from rules.engine.evaluation import (
    Bound,
    Finding,
    Kind,
    Node,
    Unchecked,
    Unmatched,
    force_options,
    is_offered,
    label_of,
    make_hypothetical,
    title_of,
)
from rules.engine.model import CATEGORY, GROUP, Force

_MAX_GUESSES = 10  # If more names than this are unmatched in one place, the cause is not spelling.


def format_cost(node: Node, cost_type: str, number: Decimal | int) -> str:
    """Format a number with the name of its cost type, as "1,000 pts"."""
    return f"{format_number(number)} {node.tree.game.cost_names.get(cost_type, cost_type)}"


def place_name_of(node: Node) -> str:
    """Return the name of a place in the list. A selection inside a unit is "X in Unit"."""
    if node.parent is None:
        return _("The army")
    unit = next(
        n for n in node.self_and_ancestors() if not n.parent or n.parent.kind is not Kind.SELECTION
    )
    if unit is node or unit.kind is not Kind.SELECTION:
        return label_of(node)
    return _("%(part)s in %(unit)s") % {"part": label_of(node), "unit": label_of(unit)}


def describe_finding(finding: Finding) -> str:
    """Return a finding's message, including any message by the data's author."""
    generated = _DESCRIBERS[finding.code](finding)
    authored = _fill_author_message(finding)
    if finding.code in ("rule_broken", "note"):
        return f"{generated}: {authored}"
    if authored and finding.bounds and finding.bounds[0].constraint.warning:
        return f"{place_name_of(finding.place)}: {authored}"  # A warning asks for no action.
    return f"{authored} {generated}" if authored else generated


def _fill_author_message(finding: Finding) -> str:
    """Return the author's message with New Recruit's placeholders filled in, or "" if none."""
    if not finding.message:
        return ""
    values = {
        **dict.fromkeys(("this", "self"), title_of(finding.subjects[0])),
        "value": format_number(finding.allowed),
        "total": format_number(finding.found),
        "difference": format_number(finding.gap),
        "scope": place_name_of(finding.bounds[0].scope if finding.bounds else finding.place),
        "field": finding.place.tree.game.cost_names.get(finding.cost_type, _("selections")),
    }
    text = re.sub(r"\{(\w+)\}", lambda m: values.get(m[1], m[0]), finding.message).strip()
    return text if text.endswith((".", "!", "?")) else f"{text}."


def _counted_name_of(bound: Bound) -> str:
    """Return the name of the thing that a bound counts."""
    node = bound.node
    if bound.constraint.counts:
        return _(" or ").join(node.faction.name_of(key) for key in bound.constraint.counts)
    if bound.scope is node and node.kind is Kind.FORCE:
        return _("selection")
    members = node.option.members if node.option.type == GROUP else ()
    return members[0].entry.name if len(members) == 1 else title_of(node)


def _params_of(finding: Finding) -> dict[str, str]:
    """Return the values for the placeholders of a sentence about a broken bound."""
    bound = finding.bounds[0]
    scope = bound.scope.place if bound.scope.option.type == GROUP else bound.scope
    where = place_name_of(scope) if scope.option.entry.name or not scope.parent else ""
    gap = finding.gap
    share = ""
    if bound.share:
        percent, whole = map(format_number, bound.share)
        share = _(" (%(percent)s%% of %(whole)s)") % {"percent": percent, "whole": whole}
    return {
        "where": where or scope.faction.name_of(scope.option.key),
        "what": _counted_name_of(bound),
        "found": format_number(finding.found),
        "allowed": format_number(finding.allowed) + share,
        "gap": format_number(gap if finding.cost_type else math.ceil(gap)),
        "unit": finding.place.tree.game.cost_names.get(finding.cost_type, ""),
    }


def _describe_too_few(finding: Finding) -> str:
    params, bound = _params_of(finding), finding.bounds[0]
    template = _("%(where)s has %(found)s × %(what)s; it needs at least %(allowed)s.")
    if params["where"] == params["what"]:
        template = _("%(where)s has %(found)s chosen; it needs at least %(allowed)s.")
    group, parent = bound.node.option, bound.node.parent
    if group.type == GROUP and parent and len(group.members) > 1 and not bound.constraint.counts:
        choices = (make_hypothetical(parent, option) for option in group.choices())
        params["choices"] = join_names([title_of(node) for node in choices if is_offered(node)])
    if params.get("choices"):
        return f"{template} {_('Choose %(gap)s from: %(choices)s.')}" % params
    if "choices" in params:
        return f"{template} {_('None is on offer yet. Make your other choices first.')}" % params
    return f"{template} {_('Add %(gap)s.')}" % params


def _describe_too_many(finding: Finding) -> str:
    template = _("%(where)s has %(found)s × %(what)s; the limit is %(allowed)s. Remove %(gap)s.")
    params = _params_of(finding)
    if params["where"] == params["what"]:
        template = _("%(where)s has %(found)s chosen; the limit is %(allowed)s. Remove %(gap)s.")
    return template % params


def _describe_spending(finding: Finding) -> str:
    """Return the first half of a sentence about a cost: where, and what is spent there."""
    bound, params = finding.bounds[0], _params_of(finding)
    is_own_cost = bound.scope is bound.node and bound.node.option.type not in (GROUP, CATEGORY)
    is_own_cost = is_own_cost or bound.scope.forces == [bound.node]
    if bound.constraint.counts == ("any",) or (is_own_cost and not bound.constraint.counts):
        return _("%(where)s is %(found)s %(unit)s") % params
    return _("%(where)s has %(found)s %(unit)s of %(what)s") % params


def _describe_cost_too_high(finding: Finding) -> str:
    template = _("; the limit is %(allowed)s. Remove at least %(gap)s %(unit)s.")
    bound = finding.bounds[0]
    is_raised = bound.constraint.key in bound.node.option.steps.by_field
    if is_raised and not (bound.allowed or bound.constraint.value):
        template = _("; the limit is 0 until another choice raises it. Make that choice first.")
    return _describe_spending(finding) + template % _params_of(finding)


def _describe_cost_too_low(finding: Finding) -> str:
    template = _("; it needs at least %(allowed)s. Add at least %(gap)s %(unit)s.")
    return _describe_spending(finding) + template % _params_of(finding)


def _describe_over_limit(finding: Finding) -> str:
    template = _("The army is %(found)s; the limit is %(allowed)s. Remove at least %(gap)s.")
    if not finding.allowed:  # Other builders write 0 where the player has set none.
        template = _("The army is %(found)s; the limit is 0. Set another limit, or remove %(gap)s.")
    return template % {
        "found": format_cost(finding.place, finding.cost_type, finding.found),
        "allowed": format_number(finding.allowed),
        "gap": format_cost(finding.place, finding.cost_type, finding.found - finding.allowed),
    }


def _describe_in_parent(template: str, finding: Finding) -> str:
    """Fill in `template` with the finding's selection as `what` and its parent as `where`."""
    node = finding.place
    return template % {"where": place_name_of(node.parent or node), "what": label_of(node)}


def _describe_over_capacity(finding: Finding) -> str:
    template = _(
        "%(where)s carries %(found)s and has room for %(allowed)s. Move at least %(gap)s out."
    )
    return template % {
        "where": place_name_of(finding.place),
        "found": format_number(finding.found),
        "allowed": format_number(finding.allowed),
        "gap": format_number(finding.found - finding.allowed),
    }


def _describe_cannot_carry(finding: Finding) -> str:
    passenger, carrier = map(place_name_of, finding.subjects[:2])
    template = _(
        "%(passenger)s cannot be assigned to %(carrier)s. Assign it elsewhere, or to nothing."
    )
    return template % {"passenger": passenger, "carrier": carrier}


def _describe_samples(finding: Finding) -> str:
    template = _("No source gives the figures for %s. They are samples, not official.")
    return template % join_names([title_of(node) for node in finding.subjects])


_DESCRIBERS: dict[str, Callable[[Finding], str]] = {
    "too_few": _describe_too_few,
    "too_many": _describe_too_many,
    "cost_too_high": _describe_cost_too_high,
    "cost_too_low": _describe_cost_too_low,
    "over_limit": _describe_over_limit,
    "not_available": lambda finding: _describe_in_parent(
        _("%(where)s has %(what)s, which is not available to it. Remove or replace it."), finding
    ),
    "not_offered": lambda finding: _describe_in_parent(
        _("%(where)s has no place for %(what)s. Move it to another force, or remove it."), finding
    ),
    "no_force": lambda finding: _("The army has no force. Add one."),
    "rule_broken": lambda finding: place_name_of(finding.place),
    "note": lambda finding: place_name_of(finding.place),
    "over_capacity": _describe_over_capacity,
    "cannot_carry": _describe_cannot_carry,
    "unknown_carrier": lambda finding: (
        _("%s is assigned to something that is not in the list. Assign it again, or to nothing.")
        % place_name_of(finding.place)
    ),
    "needs_host": lambda finding: (
        _("%s must join another unit, and the list has none that it can. Add one, or remove it.")
        % place_name_of(finding.place)
    ),
    "mixed_factions": lambda finding: (
        _("The army has forces of more than one faction (%s). Check that they may be allies.")
        % join_names([force.faction.name for force in finding.subjects])
    ),
    "sample_figure": _describe_samples,
}
CODES = tuple(_DESCRIBERS)


def describe_misfit(finding: Finding) -> str:
    """Say briefly why a unit that is not yet in the list would not fit."""
    if finding.code == "over_limit":
        over = format_cost(finding.place, finding.cost_type, finding.found - finding.allowed)
        return _("%s over the limit") % over
    if finding.code == "too_many":
        return _("%(where)s may have %(allowed)s × %(what)s") % _params_of(finding)
    if finding.code == "cost_too_high":
        return _("%(gap)s %(unit)s over the limit for %(what)s") % _params_of(finding)
    return _fill_author_message(finding) or describe_finding(finding)


def unmatched_name_of(item: Unmatched) -> str:
    return item.part.label or item.part.entry


def describe_unmatched(item: Unmatched) -> str:
    """Say that a part of the list is not in the game data, suggesting a similar name if any."""
    params = {"where": place_name_of(item.parent), "what": unmatched_name_of(item)}
    if isinstance(item.part, Force) and item.part.faction not in item.parent.tree.game.headings:
        template = _(
            "The game data has no faction “%(faction)s”, so “%(what)s” is not priced or checked."
        )
        return template % {**params, "faction": item.part.faction_label or item.part.faction}
    template = _("%(where)s has “%(what)s”, which is not in the data, so is not priced or checked.")
    near = _suggest_name(item) if len(item.parent.unmatched) <= _MAX_GUESSES else ""
    return template % params + (_(" Did you mean “%s”?") % near if near else "")


def _suggest_name(item: Unmatched) -> str:
    parent = item.parent
    if isinstance(item.part, Force):
        faction = parent.tree.game.faction(item.part.faction)
        options = force_options(parent, faction) if faction else []
    else:
        options = list(parent.menu.choices())
    known = (option.entry.name for option in options)
    return next(iter(suggest_names(unmatched_name_of(item), known, min_likeness=80)), "")


def describe_unchecked(item: Unchecked) -> str:
    """Say that a rule could not be checked."""
    template = _(
        "%(what)s has a rule that cannot be checked here (%(construct)s). Check it by hand."
    )
    what = item.entry_name or place_name_of(item.place)
    return item.message or template % {"what": what, "construct": _(item.construct)}
