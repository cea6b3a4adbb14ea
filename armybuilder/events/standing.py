"""Show a player, in the builder, how their list stands in the event that it is for."""

from dataclasses import replace
from uuid import UUID

from django.utils.translation import gettext as _

from armybuilder.accounts.owners import Owner
from armybuilder.builder.event_view import EventView
from armybuilder.checking.messages import describe_finding, describe_unchecked, describe_unmatched
from armybuilder.checking.services import CheckedRoster, upload_of
from armybuilder.common.formatting import format_number
from armybuilder.events import submissions
from armybuilder.events.check import (
    build_breach,
    build_terms,
    check_for_event,
    find_event_violations,
)
from armybuilder.events.models import Event, EventList
from armybuilder.house_rules.releases import look_up_version, reference_of
from armybuilder.lists import services as lists
from armybuilder.lists.models import ArmyList
from armybuilder.printouts.printout import collapse_repeats
from rules.engine.editing import move_to_release
from rules.engine.evaluation import Unchecked
from rules.engine.model import set_limit
from rules.errors import Refusal
from units.services.releases import load_release

_MAX_QUOTED = 3  # Faults that only the event's terms find.


def build_event_view(army: ArmyList, checked: CheckedRoster) -> EventView | None:
    """Return a list as its event sees it, or None if it is for none, or too late for it."""
    event = _find_event_of(army)
    if event is None:
        return None
    own = submissions.find_own_submission(Owner(army.user, army.guest), event)
    is_entered = own is not None and own.army_id == army.pk
    is_unchanged = own is not None and is_entered and own.army_version == army.version
    can_submit = submissions.can_submit(event, own)
    if not (can_submit or is_unchanged):
        return None
    differences = _describe_differences(event, checked)
    judged = check_for_event(event, upload_of(checked)) if differences else None
    banner = {
        "event": event,
        "own": own,
        "is_entered": is_entered,
        "is_unchanged": is_unchanged,
        "can_submit": can_submit,
        "differences": differences,
        "verdict": judged and judged.report.verdict,
    }
    return EventView(_add_events_findings(event, checked, judged), event.factions, banner)


def take_terms(owner: Owner, list_id: UUID, *, seen: int) -> lists.SavedList:
    """Move a list to its event's release, house rules and limit, as its next version."""
    army = lists.get_own_list(owner, list_id)
    event = _find_event_of(army)
    if event is None:
        raise Refusal("not_found", _("This list is not for any event."))
    release_id = build_terms(event).release_id
    roster = move_to_release(army.roster, load_release(army.release_id), load_release(release_id))
    if event.cost_type:
        roster = set_limit(roster, event.cost_type, event.points)
    change = _("Took the terms of %(event)s") % {"event": event.name}
    return lists.replace_roster(owner, list_id, roster, release_id, change, seen=seen)


def detach_list(owner: Owner, list_id: UUID) -> ArmyList:
    """Stop checking a list against its event. Anything that was submitted stays."""
    army = lists.get_own_list(owner, list_id)
    EventList.objects.filter(army=army).delete()
    return army


def _find_event_of(army: ArmyList) -> Event | None:
    # Most lists are for none, and every page asks, so the first query has no joins.
    ids = list(EventList.objects.filter(army=army.pk).values_list("event", flat=True))
    if not ids:
        return None
    return Event.objects.select_related("game", "house_rules", "adopted").filter(pk__in=ids).first()


def _describe_differences(event: Event, checked: CheckedRoster) -> list[str]:
    """Return a sentence for each of the event's terms that the list does not have."""
    differences = []
    if checked.roster.limits.get(checked.data.main_cost_type) != event.points:
        limit = event.points is not None and f"{format_number(event.points)} {event.cost_name}"
        differences.append(_("Its limit is %s.") % limit if limit else _("It sets no limit."))
    if checked.base_release_id != event.release_id:
        differences.append(_("It uses release %s of the game's data.") % event.release_id)
    own, wanted = look_up_version(reference_of(checked.release_id)), event.house_rules
    if (own and own.lines) != (wanted and wanted.lines):
        message = _("It has other house rules.") if own else _("It has house rules.")
        differences.append(message if wanted else _("It has no house rules."))
    return differences


def _add_events_findings(
    event: Event, checked: CheckedRoster, judged: CheckedRoster | None
) -> CheckedRoster:
    """Add what only the event finds, so that a list which it would flag never shows as legal.

    `judged` is the list under the event's terms, where they are not its own.
    """
    report, root = checked.report, checked.report.tree.root
    breaches = list(find_event_violations(event, report.tree, reference_of(checked.release_id)))
    violations, unchecked = [*breaches, *report.violations], list(report.unchecked)
    if judged:
        known = set(map(describe_finding, violations))
        if new := [m for m in map(describe_finding, judged.report.violations) if m not in known]:
            violations.insert(0, build_breach(root, "terms", _describe_faults(event, new)))
        elif report.verdict == "legal" and judged.report.verdict == "unverified":
            doubts = [
                *map(describe_unmatched, judged.report.unmatched),
                *map(describe_unchecked, judged.report.unchecked),
            ]
            unchecked.append(Unchecked(root, "", "", _describe_faults(event, doubts)))
    return replace(checked, report=replace(report, violations=violations, unchecked=unchecked))


def _describe_faults(event: Event, faults: list[str]) -> str:
    quoted = " ".join(collapse_repeats(faults)[:_MAX_QUOTED])
    message = _("It does not meet the terms of %(event)s. %(faults)s")
    return message % {"event": event.name, "faults": quoted}
