"""Repair or fill a checked roster for a caller, and say what stands in the way."""

from dataclasses import dataclass, replace

from django.conf import settings
from django.utils.translation import gettext as _

from armybuilder.checking.messages import describe_finding, describe_unchecked, describe_unmatched
from armybuilder.checking.services import CheckedRoster
from armybuilder.checking.terms import Terms
from armybuilder.common import counters
from armybuilder.common.ratelimit import throttle
from armybuilder.common.searches import run_search
from rules.engine.advice import Outcome, Solver, Wishes
from rules.engine.editing import Edit
from rules.engine.evaluation import Finding, Unchecked, Unmatched, evaluate, title_of
from rules.engine.model import FactionData, walk_parts
from rules.errors import Refusal

WORK_PER_REQUEST = 100  # So much of the solver's work counts against the rate as one request.
_MAX_OBSTACLES = 3


@dataclass(frozen=True, slots=True)
class Completion:
    """A list with no violation, and the edits that make it."""

    checked: CheckedRoster
    edits: list[Edit]
    is_short: bool  # More than 3% of its limit is unspent.


@dataclass(frozen=True, slots=True)
class Completions:
    """The results, best first, or else the reason why there are none."""

    results: list[Completion]
    reason: str
    ignored: list[str]  # The words among the wishes that name nothing.


def complete_roster(
    checked: CheckedRoster, faction: str, wishes: Wishes, caller: str, *, fill: int
) -> Completions:
    """Find up to `fill` ways to fill a roster, or with 0 the smallest repairs.

    Every part must have an id. The work is counted against the API rate of `caller`.
    """
    allowance, rate = f"api {caller}", settings.API_RATE
    faction_data = _choose_faction(checked, faction)
    ids = {part.id for part, _depth in walk_parts(checked.roster)}
    if unknown := next((id_ for id_ in wishes.keep if id_ not in ids), None):
        raise Refusal("not_in_list", _("The roster has no part with the id %r.") % unknown, "keep")
    with run_search() as pause:
        throttle(allowance, rate)  # The caller's earlier searches are all counted by now.
        solver = Solver(evaluate(checked.data, checked.roster), faction_data, wishes, pause)
        outcome = solver.fill(fill) if fill else solver.repair()
        if rate:
            counters.count(allowance, rate, outcome.work // WORK_PER_REQUEST)
    results = [
        Completion(
            replace(checked, report=each.report, stated_costs=None), each.edits, each.is_short
        )
        for each in outcome.results
    ]
    return Completions(results, "" if results else _explain(outcome, wishes), outcome.ignored)


def add_terms(wishes: Wishes, terms: Terms | None, house_rules: str) -> Wishes:
    """Return the wishes with an event's own checks, for a list built with these house rules."""
    if terms is None:
        return wishes
    return replace(wishes, find_breaches=lambda tree: terms.find_breaches(tree, house_rules))


def _choose_faction(checked: CheckedRoster, wanted: str) -> FactionData:
    """Return the faction of the roster's first force, or else the one with this key or name."""
    data, forces = checked.data, checked.report.tree.root.forces
    if forces:
        return forces[0].faction
    found = data.find_factions(wanted) if wanted else data.playable
    if len(found) != 1 or not (faction := data.faction(found[0].key)):
        names = ", ".join(heading.name for heading in data.playable)
        raise Refusal("unknown_faction", _("Name one faction of these: %s.") % names, "faction")
    return faction


def _explain(outcome: Outcome, wishes: Wishes) -> str:
    limited = [
        (wishes.collection is not None, _("Only models in the collection were tried.")),
        (wishes.avoid, _("What you ruled out was not tried.")),
        (wishes.keep, _("What you asked to keep was not taken away.")),
    ]
    obstacles = list(dict.fromkeys(map(_describe_obstacle, outcome.obstacles)))[:_MAX_OBSTACLES]
    sentences = [_("No legal list was found."), *obstacles]
    return " ".join([*sentences, *(sentence for applies, sentence in limited if applies)])


def _describe_obstacle(obstacle: Finding | Unchecked | Unmatched) -> str:
    if isinstance(obstacle, Finding) and obstacle.code in ("avoided", "unowned"):
        return _("The list cannot do without %s.") % title_of(obstacle.place)
    if isinstance(obstacle, Finding):
        return describe_finding(obstacle, with_advice=False)
    if isinstance(obstacle, Unchecked):
        return describe_unchecked(obstacle)
    return describe_unmatched(obstacle)
