"""Findings as sentences: where, what was found, what is allowed, and what to do."""

import math
import re
from collections.abc import Callable
from decimal import Decimal
from difflib import get_close_matches

from django.utils.translation import gettext as _

from armybuilder.common.formatting import figure, names
from rules.engine.evaluation import (
    Bound,
    Finding,
    Kind,
    Node,
    Unchecked,
    Unmatched,
    force_options,
    imagine,
    is_offered,
    label_of,
    title_of,
)
from rules.engine.model import CATEGORY, GROUP, Force, fold

_MOST_GUESSES = 10  # Where more than this is unmatched in one place, the cause is not spelling.


def amount(node: Node, cost_type: str, number: Decimal | int) -> str:
    return f"{figure(number)} {node.tree.game.cost_names.get(cost_type, cost_type)}"


def place_name(node: Node) -> str:
    """A selection inside a unit is named with its unit."""
    if node.parent is None:
        return _("The army")
    top = next(n for n in node.upwards() if not n.parent or n.parent.kind is not Kind.SELECTION)
    if top is node or top.kind is not Kind.SELECTION:
        return label_of(node)
    return _("%(part)s in %(unit)s") % {"part": label_of(node), "unit": label_of(top)}


def sentence(finding: Finding) -> str:
    ours = _SENTENCES[finding.code](finding)
    authors = _filled(finding)
    if finding.code in ("rule_broken", "note"):
        return f"{ours}: {authors}"
    if authors and finding.bounds and finding.bounds[0].constraint.warning:
        return f"{place_name(finding.place)}: {authors}"  # Nothing has to be done about it.
    return f"{authors} {ours}" if authors else ours


def _filled(finding: Finding) -> str:
    """The author's message, with New Recruit's placeholders filled in."""
    if not finding.message:
        return ""
    values = {
        **dict.fromkeys(("this", "self"), title_of(finding.subjects[0])),
        "value": figure(finding.allowed),
        "total": figure(finding.found),
        "difference": figure(finding.gap),
        "scope": place_name(finding.bounds[0].scope if finding.bounds else finding.place),
        "field": finding.place.tree.game.cost_names.get(finding.cost_type, _("selections")),
    }
    text = re.sub(r"\{(\w+)\}", lambda m: values.get(m[1], m[0]), finding.message).strip()
    return text if text.endswith((".", "!", "?")) else f"{text}."


def _counted(bound: Bound) -> str:
    node = bound.node
    if bound.constraint.counts:
        return _(" or ").join(node.faction.name_of(key) for key in bound.constraint.counts)
    if bound.scope is node and node.kind is Kind.FORCE:
        return _("selection")
    members = node.option.members if node.option.type == GROUP else ()
    return members[0].entry.name if len(members) == 1 else title_of(node)


def _facts(finding: Finding) -> dict[str, str]:
    bound = finding.bounds[0]
    scope = bound.scope.place if bound.scope.option.type == GROUP else bound.scope
    where = place_name(scope) if scope.option.entry.name or not scope.parent else ""
    gap = finding.gap
    share = ""
    if bound.share:
        percent, whole = map(figure, bound.share)
        share = _(" (%(percent)s%% of %(whole)s)") % {"percent": percent, "whole": whole}
    return {
        "where": where or scope.faction.name_of(scope.option.key),
        "what": _counted(bound),
        "found": figure(finding.found),
        "allowed": figure(finding.allowed) + share,
        "gap": figure(gap if finding.cost_type else math.ceil(gap)),
        "unit": finding.place.tree.game.cost_names.get(finding.cost_type, ""),
    }


def _too_few(finding: Finding) -> str:
    facts, bound = _facts(finding), finding.bounds[0]
    said = _("%(where)s has %(found)s × %(what)s; it needs at least %(allowed)s.")
    if facts["where"] == facts["what"]:
        said = _("%(where)s has %(found)s chosen; it needs at least %(allowed)s.")
    group, parent = bound.node.option, bound.node.parent
    if group.type == GROUP and parent and len(group.members) > 1 and not bound.constraint.counts:
        choices = (imagine(parent, option) for option in group.choices())
        facts["choices"] = names([title_of(node) for node in choices if is_offered(node)])
    if facts.get("choices"):
        return f"{said} {_('Choose %(gap)s from: %(choices)s.')}" % facts
    if "choices" in facts:
        return f"{said} {_('None is on offer yet. Make your other choices first.')}" % facts
    return f"{said} {_('Add %(gap)s.')}" % facts


def _too_many(finding: Finding) -> str:
    said = _("%(where)s has %(found)s × %(what)s; the limit is %(allowed)s. Remove %(gap)s.")
    facts = _facts(finding)
    if facts["where"] == facts["what"]:
        said = _("%(where)s has %(found)s chosen; the limit is %(allowed)s. Remove %(gap)s.")
    return said % facts


def _spends(finding: Finding) -> str:
    bound, facts = finding.bounds[0], _facts(finding)
    itself = bound.scope is bound.node and bound.node.option.type not in (GROUP, CATEGORY)
    itself = itself or bound.scope.forces == [bound.node]
    if bound.constraint.counts == ("any",) or (itself and not bound.constraint.counts):
        return _("%(where)s is %(found)s %(unit)s") % facts
    return _("%(where)s has %(found)s %(unit)s of %(what)s") % facts


def _cost_too_high(finding: Finding) -> str:
    said = _("; the limit is %(allowed)s. Remove at least %(gap)s %(unit)s.")
    bound = finding.bounds[0]
    is_raised = bound.constraint.key in bound.node.option.steps.by_field
    if is_raised and not (bound.allowed or bound.constraint.value):
        said = _("; the limit is 0 until another choice raises it. Make that choice first.")
    return _spends(finding) + said % _facts(finding)


def _cost_too_low(finding: Finding) -> str:
    said = _("; it needs at least %(allowed)s. Add at least %(gap)s %(unit)s.")
    return _spends(finding) + said % _facts(finding)


def _over_limit(finding: Finding) -> str:
    said = _("The army is %(found)s; the limit is %(allowed)s. Remove at least %(gap)s.")
    if not finding.allowed:  # Other builders write 0 where the player has set none.
        said = _("The army is %(found)s; the limit is 0. Set another limit, or remove %(gap)s.")
    return said % {
        "found": amount(finding.place, finding.cost_type, finding.found),
        "allowed": figure(finding.allowed),
        "gap": amount(finding.place, finding.cost_type, finding.found - finding.allowed),
    }


def _in_parent(said: str, finding: Finding) -> str:
    node = finding.place
    return said % {"where": place_name(node.parent or node), "what": label_of(node)}


def _over_capacity(finding: Finding) -> str:
    said = _("%(where)s carries %(found)s and has room for %(allowed)s. Move at least %(gap)s out.")
    return said % {
        "where": place_name(finding.place),
        "found": figure(finding.found),
        "allowed": figure(finding.allowed),
        "gap": figure(finding.found - finding.allowed),
    }


def _cannot_carry(finding: Finding) -> str:
    passenger, carrier = map(place_name, finding.subjects[:2])
    said = _("%(passenger)s cannot be assigned to %(carrier)s. Assign it elsewhere, or to nothing.")
    return said % {"passenger": passenger, "carrier": carrier}


def _samples(finding: Finding) -> str:
    said = _("No source gives the figures for %s. They are samples, not official.")
    return said % names([title_of(node) for node in finding.subjects])


_SENTENCES: dict[str, Callable[[Finding], str]] = {
    "too_few": _too_few,
    "too_many": _too_many,
    "cost_too_high": _cost_too_high,
    "cost_too_low": _cost_too_low,
    "over_limit": _over_limit,
    "not_available": lambda finding: _in_parent(
        _("%(where)s has %(what)s, which is not available to it. Remove or replace it."), finding
    ),
    "not_offered": lambda finding: _in_parent(
        _("%(where)s has no place for %(what)s. Move it to another force, or remove it."), finding
    ),
    "no_force": lambda finding: _("The army has no force. Add one."),
    "rule_broken": lambda finding: place_name(finding.place),
    "note": lambda finding: place_name(finding.place),
    "over_capacity": _over_capacity,
    "cannot_carry": _cannot_carry,
    "unknown_carrier": lambda finding: (
        _("%s is assigned to something that is not in the list. Assign it again, or to nothing.")
        % place_name(finding.place)
    ),
    "needs_host": lambda finding: (
        _("%s must join another unit, and the list has none that it can. Add one, or remove it.")
        % place_name(finding.place)
    ),
    "mixed_factions": lambda finding: (
        _("The army has forces of more than one faction (%s). Check that they may be allies.")
        % names([force.faction.name for force in finding.subjects])
    ),
    "sample_figure": _samples,
}
CODES = tuple(_SENTENCES)


def objection(finding: Finding) -> str:
    """Why a unit that is not yet in the list would not fit."""
    if finding.code == "over_limit":
        over = amount(finding.place, finding.cost_type, finding.found - finding.allowed)
        return _("%s over the limit") % over
    if finding.code == "too_many":
        return _("%(where)s may have %(allowed)s × %(what)s") % _facts(finding)
    if finding.code == "cost_too_high":
        return _("%(gap)s %(unit)s over the limit for %(what)s") % _facts(finding)
    return _filled(finding) or sentence(finding)


def unmatched_name(item: Unmatched) -> str:
    return item.part.label or item.part.entry


def unmatched_sentence(item: Unmatched) -> str:
    facts = {"where": place_name(item.parent), "what": unmatched_name(item)}
    if isinstance(item.part, Force) and item.part.faction not in item.parent.tree.game.headings:
        said = _(
            "The game data has no faction “%(faction)s”, so “%(what)s” is not priced or checked."
        )
        return said % {**facts, "faction": item.part.faction_label or item.part.faction}
    said = _("%(where)s has “%(what)s”, which is not in the data, so is not priced or checked.")
    near = _nearest_name(item) if len(item.parent.strays) <= _MOST_GUESSES else ""
    return said % facts + (_(" Did you mean “%s”?") % near if near else "")


def _nearest_name(item: Unmatched) -> str:
    parent = item.parent
    if isinstance(item.part, Force):
        faction = parent.tree.game.faction(item.part.faction)
        options = force_options(parent, faction) if faction else []
    else:
        options = list(parent.menu.choices())
    by_name = {fold(option.entry.name): option.entry.name for option in options}
    near = get_close_matches(fold(unmatched_name(item)[:100]), by_name, n=1, cutoff=0.8)
    return by_name[near[0]] if near else ""


def unchecked_sentence(item: Unchecked) -> str:
    said = _("%(what)s has a rule that cannot be checked here (%(construct)s). Check it by hand.")
    what = item.entry_name or place_name(item.place)
    return item.said or said % {"what": what, "construct": _(item.construct)}
