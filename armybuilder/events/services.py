"""Create, change, lock and delete events, and start lists under them."""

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
from django.utils import timezone
from django.utils.translation import gettext as _

from armybuilder.accounts.models import User
from armybuilder.accounts.owners import Owner
from armybuilder.common.forms import require_line, to_one_line
from armybuilder.events import rechecks, submissions
from armybuilder.events.models import Event, EventList, Submission
from armybuilder.games.lookup import find_release
from armybuilder.house_rules.releases import apply_house_rules, find_version
from armybuilder.house_rules.services import (
    find_public_version,
    save_first_version,
    save_next_version,
)
from armybuilder.house_rules.validation import validate_lines
from armybuilder.lists import services as lists
from rules.engine.house_rules import Line
from rules.engine.model import GameData
from rules.errors import Refusal
from rules.models import Game
from units.formats.files.text import make_storable
from units.services.releases import base_and_house_rules_of, load_release

VALID_YEARS = range(2000, 2200)


@dataclass(frozen=True, slots=True)
class EventSettings:
    """Everything that an organiser sets for an event, apart from its game."""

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
def list_time_zones() -> list[str]:
    return ["UTC", *sorted(zone for zone in available_timezones() if "/" in zone)]


def events_of(user: User) -> QuerySet[Event]:
    related = ("game", "house_rules", "adopted")
    return user.events.select_related(*related).order_by("-deadline", "pk")


def create_event(user: User, game: Game, settings: EventSettings) -> Event:
    event = _apply_settings(Event(organiser=user, game=game), settings)
    with transaction.atomic():
        _save_house_rules(event)
        event.save()
    return event


def change_event(owner: Owner, before: Event, settings: EventSettings) -> Event:
    """Save an event's new settings, unless it has changed since `before` was read.

    The lists that the change affects are marked as pending, for `rechecks.recheck_pending`.
    """
    submissions.require_organiser(owner, before)
    event = _apply_settings(copy.copy(before), settings)
    changes_terms = (event.lines, event.terms) != (before.lines, before.terms)
    is_renamed = event.name != before.name
    if changes_terms:
        rechecks.fill_in_older_waivers(before)
    if before.adopted and before.adopted != event.adopted:
        event.former_rules = sorted({*before.former_rules, str(before.adopted.rules_id)})
    with transaction.atomic():
        current = Event.objects.select_for_update().filter(pk=event.pk).first()
        if current is None or current.digest != before.digest:
            raise make_stale_refusal()
        if changes_terms and current.locked:
            raise Refusal("event_closed", _("Unlock the event to change its rules."))
        if is_renamed or (event.lines, event.adopted_id) != (before.lines, before.adopted_id):
            _save_house_rules(event)
        event.locked = current.locked
        event.save()
        if changes_terms:
            event.submissions.update(pending=Submission.Pending.CHECK)
        elif is_renamed:
            flagged = event.submissions.filter(pending="", verdict="illegal")
            flagged.update(pending=Submission.Pending.WORDING)
    return event


def make_stale_refusal() -> Refusal:
    return Refusal("stale_edit", _("The event was changed somewhere else. Read it again."))


def _apply_settings(event: Event, settings: EventSettings) -> Event:
    """Validate the settings and copy them to the event, without saving it."""
    if settings.time_zone not in list_time_zones():
        raise Refusal("invalid_request", _("Give a zone such as Europe/London."), "time_zone")
    for field, time in (("deadline", settings.deadline), ("public_from", settings.public_from)):
        if time and time.year not in VALID_YEARS:
            raise Refusal("invalid_request", _("Check the year."), field)
    event.name = require_line(settings.name, "name")
    event.notes, event.time_zone = make_storable(settings.notes).strip(), settings.time_zone
    event.deadline, event.public_from = settings.deadline, settings.public_from
    if settings.release or not event.release_id:
        event.release_id = base_and_house_rules_of(find_release(event.game, settings.release))[0]
    data = load_release(event.release_id)
    event.cost_type = data.main_cost_type
    event.points = settings.points if event.cost_type else None
    event.factions = sorted({_find_faction_key(data, faction) for faction in settings.factions})
    event.adopted = find_version(settings.house_rules, event.game) if settings.house_rules else None
    adopted = event.adopted.lines if event.adopted else []
    lines = validate_lines(event.release_id, settings.lines, adopted)
    event.lines_json = msgspec.to_builtins(lines)
    return event


def _find_faction_key(data: GameData, key_or_name: str) -> str:
    """Return a playable faction's key, or refuse. Of factions that share a name, take the last."""
    if headings := data.find_factions(key_or_name):
        return headings[-1].key
    message = _("The game has no faction “%(name)s”.") % {"name": make_storable(key_or_name)}
    raise Refusal("invalid_request", message, "factions")


def _save_house_rules(event: Event) -> None:
    """Set the event's house rules, saving a version if it has lines of its own."""
    lines = [*(event.adopted.lines if event.adopted else ()), *event.lines]
    if not event.lines:
        event.house_rules = event.adopted
    elif event.own_rules_id:
        latest = find_public_version(event.own_rules_id)
        event.house_rules = save_next_version(latest, event.name, lines)
    else:
        event.house_rules = save_first_version(event.organiser, event.game, event.name, lines)
        event.own_rules = event.house_rules.rules


def set_locked(owner: Owner, event: Event, locked: bool) -> Event:
    submissions.require_organiser(owner, event)
    event.locked = locked
    event.save(update_fields=("locked",))
    return event


def reveal_lists(owner: Owner, event: Event) -> Event:
    """Make the event's lists public from now on."""
    submissions.require_organiser(owner, event)
    if not event.is_public:
        event.public_from = timezone.now().replace(second=0, microsecond=0)  # As the form has it.
        event.save(update_fields=("public_from",))
    return event


@transaction.atomic
def delete_event(owner: Owner, event: Event) -> None:
    """Delete an event. Its receipts stay and say so, and its house rules stay for their lists."""
    submissions.require_organiser(owner, event)
    submissions.select_for_writing(event).delete()


def allowed_factions_of(event: Event) -> dict[str, str]:
    """Return the names of the factions that the event allows, by key."""
    playable = load_release(event.release_id).playable
    return {h.key: h.name for h in playable if not event.factions or h.key in event.factions}


def start_list(owner: Owner, event: Event, faction: str, name: str = "") -> lists.SavedList:
    """Start a saved list with the event's release, house rules and limit."""
    key = _find_faction_key(load_release(event.release_id), faction)
    allowed = allowed_factions_of(event)
    if key not in allowed:
        raise Refusal("invalid_request", _("The event does not allow that faction."), "faction")
    saved = lists.start_list(
        owner,
        event.game,
        key,
        name=to_one_line(name) or allowed[key],
        limit=event.points,
        release_id=apply_house_rules(event.house_rules, event.release_id),
    )
    EventList.objects.create(army=saved.army, event=event)
    return saved
