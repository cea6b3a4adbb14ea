"""The one writer of events."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from functools import cache
from zoneinfo import available_timezones

import msgspec
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from armybuilder.accounts.models import User
from armybuilder.accounts.owners import Owner
from armybuilder.common.forms import one_line, required_line
from armybuilder.events import submissions
from armybuilder.events.models import Event, EventList
from armybuilder.games.lookup import find_release
from armybuilder.house_rules import services
from armybuilder.house_rules.releases import find_version, release_under
from armybuilder.house_rules.validation import settled
from armybuilder.lists import services as lists
from rules.engine.house_rules import Line
from rules.engine.model import GameData, fold
from rules.errors import Refusal
from rules.models import Game
from units.formats.files.text import storable
from units.services.releases import layering_of, load_release

YEARS = range(2000, 2200)


@dataclass(frozen=True, slots=True)
class Plan:
    """All that the organiser's form says, the game apart."""

    name: str
    deadline: datetime
    time_zone: str = "UTC"
    public_from: datetime | None = None
    notes: str = ""
    release: str = ""
    points: Decimal | None = None
    factions: Sequence[str] = ()
    house_rules: str = ""
    lines: Sequence[Line] = ()


@cache
def time_zones() -> list[str]:
    return ["UTC", *sorted(zone for zone in available_timezones() if "/" in zone)]


def events_of(user: User) -> QuerySet[Event]:
    related = ("game", "house_rules", "adopted")
    return user.events.select_related(*related).order_by("-deadline", "pk")


def create(user: User, game: Game, plan: Plan) -> Event:
    event = _planned(Event(organiser=user, game=game), plan)
    with transaction.atomic():
        _write_house_rules(event)
        event.save()
    return event


def change(owner: Owner, before: Event, plan: Plan) -> Event:
    """If that could change a verdict, every list is checked again and gets a new receipt."""
    submissions.require_organiser(owner, before)
    event = _planned(copy.copy(before), plan)
    rules_changed = (event.lines, event.adopted_id) != (before.lines, before.adopted_id)
    if not rules_changed and event.terms == before.terms:
        event.save(update_fields=("name", "notes", "deadline", "time_zone", "public_from"))
        return event
    if before.locked:
        raise Refusal("event_closed", _("Unlock the event to change its rules."))
    if rules_changed:
        _write_house_rules(event)
    judged = {s.receipt_id: submissions.judge_again(event, s) for s in before.submissions.all()}
    with transaction.atomic():
        entered = list(submissions.hold(before).submissions.all())
        if {submission.receipt_id for submission in entered} != judged.keys():
            raise Refusal("busy", _("A list has just been submitted. Try again."))
        event.save()
        for submission in entered:
            new = judged[submission.receipt_id]
            # A waiver covers only the faults that the organiser saw.
            covered = set(new.columns["reasons"]) <= set(submission.reasons)
            returned = submission.status == submissions.Status.RETURNED
            submissions.store(submission, new, keep_decision=covered or returned)
    return event


def _planned(event: Event, plan: Plan) -> Event:
    if plan.time_zone not in time_zones():
        raise Refusal("invalid_request", _("Give a zone such as Europe/London."), "time_zone")
    for field, moment in (("deadline", plan.deadline), ("public_from", plan.public_from)):
        if moment and moment.year not in YEARS:
            raise Refusal("invalid_request", _("Check the year."), field)
    event.name = required_line(plan.name, "name")
    event.notes, event.time_zone = storable(plan.notes).strip(), plan.time_zone
    event.deadline, event.public_from = plan.deadline, plan.public_from
    if plan.release or not event.release_id:
        event.release_id = layering_of(find_release(event.game, plan.release))[0]
    data = load_release(event.release_id)
    event.cost_type = data.main_cost_type or ""
    event.points = plan.points if event.cost_type else None
    event.factions = sorted({_faction_key(data, wanted) for wanted in plan.factions})
    event.adopted = find_version(plan.house_rules, event.game) if plan.house_rules else None
    adopted = event.adopted.lines if event.adopted else []
    lines = settled(event.release_id, plan.lines, adopted)
    event.lines_json = msgspec.to_builtins(lines)
    return event


def _faction_key(data: GameData, wanted: str) -> str:
    by_name = {fold(heading.name): heading.key for heading in data.playable}
    if any(heading.key == wanted for heading in data.playable):
        return wanted
    if fold(wanted) not in by_name:
        said = _("The game has no faction “%(name)s”.") % {"name": storable(wanted)}
        raise Refusal("invalid_request", said, "factions")
    return by_name[fold(wanted)]


def _write_house_rules(event: Event) -> None:
    lines = [*(event.adopted.lines if event.adopted else ()), *event.lines]
    if not event.lines:
        event.house_rules = event.adopted
    elif event.own_rules_id:
        latest = services.public_version(event.own_rules_id)
        event.house_rules = services.write_next(latest, event.name, lines)
    else:
        event.house_rules = services.write_first(event.organiser, event.game, event.name, lines)
        event.own_rules = event.house_rules.rules


def set_locked(owner: Owner, event: Event, locked: bool) -> Event:
    submissions.require_organiser(owner, event)
    event.locked = locked
    event.save(update_fields=("locked",))
    return event


@transaction.atomic
def delete(owner: Owner, event: Event) -> None:
    """Receipts stay, and so do the house rules that players' lists are pinned to."""
    submissions.require_organiser(owner, event)
    submissions.hold(event).delete()


def factions_of(event: Event) -> dict[str, str]:
    playable = load_release(event.release_id).playable
    return {h.key: h.name for h in playable if not event.factions or h.key in event.factions}


def start_list(owner: Owner, event: Event, faction: str, name: str = "") -> lists.Saved:
    key, allowed = _faction_key(load_release(event.release_id), faction), factions_of(event)
    if key not in allowed:
        raise Refusal("invalid_request", _("The event does not allow that faction."), "faction")
    saved = lists.start_list(
        owner,
        event.game,
        key,
        name=one_line(name) or allowed[key],
        limit=event.points,
        release_id=release_under(event.house_rules, event.release_id),
    )
    EventList.objects.create(army=saved.army, event=event)
    return saved
