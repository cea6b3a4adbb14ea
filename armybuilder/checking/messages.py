"""Word findings as sentences: where, what was found, what is allowed, and what to do."""

import re
from collections.abc import Callable

from django.utils.translation import gettext as _

from armybuilder.checking import assignment_messages
from armybuilder.checking.labels import format_cost, place_name_of, unique_label_of
from armybuilder.checking.reasons import describe_reason, needs_points_limit
from armybuilder.common.formatting import format_number, join_names
from rules.engine.advice import amount_to_fix
from rules.engine.evaluation import (
    Bound,
    Finding,
    Kind,
    Unchecked,
    Unmatched,
    find_army_cap,
    find_candidates,
    force_options,
    hidden_slot_of,
    is_offered,
    make_hypothetical,
    root_selection_of,
    title_of,
)
from rules.engine.house_rules import RULE_PREFIX
from rules.engine.model import CATEGORY, GROUP, WRITTEN_IN, Force, suggest_names

Message = tuple[str, str]  # What is wrong, and what to do about it.
_MAX_GUESSES = 10  # If more names than this are unmatched in one place, the cause is not spelling.


def describe_finding(finding: Finding, *, with_advice: bool = True) -> str:
    """Return a finding's message, including any message by the data's author."""
    problem, advice = _DESCRIBERS[finding.code](finding)
    authored = _fill_author_message(finding)
    if finding.code in ("rule_broken", "note"):
        return f"{problem}: {authored}"
    if authored and finding.bounds and finding.bounds[0].constraint.warning:
        return f"{place_name_of(finding.place)}: {authored}"  # A warning asks for no action.
    return " ".join(filter(None, (authored, problem, advice if with_advice else "")))


def _fill_author_message(finding: Finding) -> str:
    """Return the author's message with New Recruit's placeholders filled in, or "" if none."""
    if not finding.message:
        return ""
    values = {
        **dict.fromkeys(("this", "self"), title_of(finding.subjects[0])),
        **dict.fromkeys(("value", "total"), format_number(finding.allowed)),
        "current": format_number(finding.found),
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
    name = members[0].entry.name if len(members) == 1 else title_of(node)
    # Authors name a category for its rule, and "3 × 0-1 Lord" would run the numbers together.
    return f"“{name}”" if node.option.type == CATEGORY and name[:1].isdigit() else name


def _params_of(finding: Finding) -> dict[str, str]:
    """Return the values for the placeholders of a brief sentence about a broken bound."""
    bound = finding.bounds[0]
    scope = bound.scope.place if bound.scope.option.type == GROUP else bound.scope
    where = place_name_of(scope) if scope.option.entry.name or not scope.parent else ""
    return {
        "where": where or scope.faction.name_of(scope.option.key),
        "what": _counted_name_of(bound),
        "found": format_number(finding.found),
        "allowed": format_number(finding.allowed),
        "gap": format_number(finding.gap),
        "unit": finding.place.tree.game.cost_names.get(finding.cost_type, ""),
    }


def _bracket_reason(finding: Finding) -> str:
    reason = describe_reason(finding)
    return f" ({reason})" if reason else ""


def _describe_bound(finding: Finding, problem: str, advice: str, **extra: str) -> Message:
    """Fill in the two sentences about a broken bound, and say where its limit comes from."""
    params = _params_of(finding) | extra | {"gap": format_number(amount_to_fix(finding))}
    params["allowed"] += _bracket_reason(finding)
    if needs_points_limit(finding):
        advice = _("Set a points limit.")
    return problem % params, advice % params


def _is_own_count(finding: Finding) -> bool:
    """Return whether a bound's scope has the name of what it counts, which would read oddly."""
    params = _params_of(finding)
    return params["where"] == params["what"]


def _describe_too_few(finding: Finding) -> Message:
    bound = finding.bounds[0]
    problem = _("%(where)s has %(found)s × %(what)s; it needs at least %(allowed)s.")
    if _is_own_count(finding):
        problem = _("%(where)s has %(found)s chosen; it needs at least %(allowed)s.")
    group, parent, unit = bound.node.option, bound.node.parent, root_selection_of(bound.node)
    if unit and unit is not bound.node and unit.kind is Kind.HYPOTHETICAL:
        advice = _("Take it in a unit that offers it, such as %(example)s.")
        return _describe_bound(finding, problem, advice, example=title_of(unit))
    if group.type != GROUP or not parent or len(group.members) < 2 or bound.constraint.counts:
        return _describe_bound(finding, problem, _("Add %(gap)s."))
    nodes = (make_hypothetical(parent, option) for option in group.choices())
    if choices := join_names([title_of(node) for node in nodes if is_offered(node)]):
        advice = _("Choose %(gap)s from: %(choices)s.")
    else:
        advice = _("None is on offer yet. Make your other choices first.")
    return _describe_bound(finding, problem, advice, choices=choices)


def _describe_too_many(finding: Finding) -> Message:
    problem = _("%(where)s has %(found)s × %(what)s; the limit is %(allowed)s.")
    if _is_own_count(finding):
        problem = _("%(where)s has %(found)s chosen; the limit is %(allowed)s.")
    advice = _("Remove %(gap)s.")
    if counted := _name_counted(finding):
        advice = (
            _("Remove %(gap)s from: %(counted)s.") if finding.allowed else _("Remove %(counted)s.")
        )
    return _describe_bound(finding, problem, advice, counted=counted)


def _name_counted(finding: Finding) -> str:
    """Name what a house rule has counted together, or return "" if its own name says as much."""
    bound = finding.bounds[0]
    if not finding.rule.startswith(RULE_PREFIX) or bound.constraint.counts in ((), ("any",)):
        return ""
    found = find_candidates(bound.scope, bound.constraint, bound.constraint.counts[0])
    nodes = sorted(found, key=lambda node: node.order)
    counted = set(nodes)
    outermost = [node for node in nodes if not finding.cost_type or node.parent not in counted]
    if all(title_of(node) == _counted_name_of(bound) for node in outermost):
        return ""
    return join_names([place_name_of(node) for node in outermost])


def _spending_template_of(bound: Bound) -> str:
    """Return the first half of a sentence about a cost: where, and what is spent there."""
    is_own_cost = bound.scope is bound.node and bound.node.option.type not in (GROUP, CATEGORY)
    is_own_cost = is_own_cost or bound.scope.forces == [bound.node]
    if bound.constraint.counts == ("any",) or (is_own_cost and not bound.constraint.counts):
        return _("%(where)s is %(found)s %(unit)s")
    return _("%(where)s has %(found)s %(unit)s of %(what)s")


def _describe_cost_too_high(finding: Finding) -> Message:
    bound = finding.bounds[0]
    limit, advice = _("; the limit is %(allowed)s."), _("Remove at least %(gap)s %(unit)s.")
    is_raised = bound.constraint.key in bound.node.option.steps.by_field
    counted = _name_counted(finding)
    if is_raised and not (bound.allowed or bound.constraint.value or needs_points_limit(finding)):
        limit = _("; the limit is 0 until another choice raises it.")
        advice = _("Make that choice first.")
    elif counted:
        advice = _("Remove at least %(gap)s %(unit)s from: %(counted)s.")
    return _describe_bound(finding, _spending_template_of(bound) + limit, advice, counted=counted)


def _describe_cost_too_low(finding: Finding) -> Message:
    problem = _spending_template_of(finding.bounds[0]) + _("; it needs at least %(allowed)s.")
    return _describe_bound(finding, problem, _("Add at least %(gap)s %(unit)s."))


def _describe_over_limit(finding: Finding) -> Message:
    place, cost_type = finding.place, finding.cost_type
    advice = _("Remove at least %(gap)s.")
    cap = find_army_cap(place.tree)
    if not finding.allowed:  # Other builders write 0 where the player has set none.
        advice = _("Set another limit, or remove %(gap)s.")
    elif cap and cap.field == cost_type and not cap.is_broken:
        advice = _(
            "Remove at least %(gap)s. The army’s set-up allows %(cap)s, but the list’s own limit "
            "is lower."
        )
    params = {
        "found": format_cost(place, cost_type, finding.found),
        "allowed": format_number(finding.allowed),
        "gap": format_cost(place, cost_type, finding.gap),
        "cap": format_number(cap.allowed) if cap else "",
    }
    return _("The army is %(found)s; the limit is %(allowed)s.") % params, advice % params


def _describe_limits_differ(finding: Finding) -> Message:
    problem = _("The limit is %(allowed)s, as the army’s set-up says, and not the list’s %(own)s.")
    allowed = format_cost(finding.place, finding.cost_type, finding.allowed)
    params = {"allowed": allowed, "own": format_number(finding.found)}
    return problem % params, _("Change either to make them agree.")


def _describe_not_available(finding: Finding) -> Message:
    node = finding.place
    problem = _("%(where)s has %(what)s, which is not available to it%(reason)s.")
    if slot := hidden_slot_of(node):
        problem = _("%(where)s has %(what)s, but no %(slot)s slot%(reason)s.")
    params = {
        "where": place_name_of(node.parent or node),
        "what": unique_label_of(node),
        "slot": title_of(slot) if slot else "",
        "reason": _bracket_reason(finding),
    }
    return problem % params, _("Remove or replace it.")


def _describe_not_offered(finding: Finding) -> Message:
    node = finding.place
    params = {"where": place_name_of(node.parent or node), "what": unique_label_of(node)}
    problem = _("%(where)s has no place for %(what)s.")
    return problem % params, _("Move it to another force, or remove it.")


def _describe_mixed_factions(finding: Finding) -> Message:
    names = join_names([force.faction.name for force in finding.subjects])
    problem = _("The army has forces of more than one faction (%s).")
    return problem % names, _("Check that they may be allies.")


def _describe_samples(finding: Finding) -> Message:
    template = _("No source gives the figures for %s. They are samples, not official.")
    return template % join_names([title_of(node) for node in finding.subjects]), ""


_DESCRIBERS: dict[str, Callable[[Finding], Message]] = {
    "too_few": _describe_too_few,
    "too_many": _describe_too_many,
    "cost_too_high": _describe_cost_too_high,
    "cost_too_low": _describe_cost_too_low,
    "over_limit": _describe_over_limit,
    "limits_differ": _describe_limits_differ,
    "not_available": _describe_not_available,
    "not_offered": _describe_not_offered,
    "no_force": lambda finding: (_("The army has no force."), _("Add one.")),
    "rule_broken": lambda finding: (place_name_of(finding.place), ""),
    "note": lambda finding: (place_name_of(finding.place), ""),
    "mixed_factions": _describe_mixed_factions,
    "sample_figure": _describe_samples,
    **dict.fromkeys(assignment_messages.TEMPLATES, assignment_messages.describe_assignment),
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
    """Say that a rule could not be checked, or that a violation is in doubt because of that."""
    if item.finding:
        doubt = _("Something that could not be checked may allow this.")
        return f"{describe_finding(item.finding, with_advice=False)} {doubt}"
    if item.construct == WRITTEN_IN:
        return _("“%s” is a write-in, so its price and rules are not checked.") % item.entry_name
    template = _(
        "%(what)s has a rule that cannot be checked here (%(construct)s). Check it by hand."
    )
    what = item.entry_name or place_name_of(item.place)
    return item.message or template % {"what": what, "construct": _(item.construct)}


def summarise_unchecked(items: list[Unchecked]) -> list[str]:
    """Describe what is unchecked, with one sentence for all the write-ins, to save paper."""
    written = [item.entry_name for item in items if item.construct == WRITTEN_IN]
    others = [describe_unchecked(item) for item in items if item.construct != WRITTEN_IN]
    summary = _("Written in by the player, so not checked: %s.") % join_names(written)
    return [summary, *others] if written else others
