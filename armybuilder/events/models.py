"""Events, submissions and receipts. Ids are random, so only those with a link can find one."""

import hashlib
import uuid
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

import msgspec
from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from armybuilder.accounts.owners import Owner
from armybuilder.events.packing import pack_texts, unpack_texts
from armybuilder.house_rules.models import HouseRules, HouseRulesVersion
from rules.engine.house_rules import Line
from rules.models import Game
from units.models import Release
from units.services.releases import summarise_release


class Event(models.Model):
    """A tournament or club night, whose lists are all checked under the same terms."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    organiser = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="events")
    name = models.CharField()
    notes = models.TextField(blank=True)
    game = models.ForeignKey(Game, models.PROTECT, related_name="+")
    release = models.ForeignKey(Release, models.PROTECT, related_name="+")
    points = models.DecimalField(max_digits=12, decimal_places=2, null=True)
    cost_type = models.CharField(blank=True)  # The key of the cost type that `points` limits.
    factions = models.JSONField(default=list)  # The keys of those allowed. Empty allows any.
    # `adopted` is the saved set that the event starts from. If the event adds lines, both together
    # are saved as `own_rules`. `house_rules` is the version in force.
    adopted = models.ForeignKey(HouseRulesVersion, models.PROTECT, "+", null=True)
    lines_json = models.JSONField(default=list)
    own_rules = models.OneToOneField(HouseRules, models.PROTECT, related_name="event", null=True)
    house_rules = models.ForeignKey(HouseRulesVersion, models.PROTECT, "+", null=True)
    # The ids of the saved sets that it started from before. Lists built under them are welcome.
    former_rules = models.JSONField(default=list)
    deadline = models.DateTimeField()
    time_zone = models.CharField(default="UTC")
    public_from = models.DateTimeField(null=True)
    locked = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("events:event", args=[self.pk])

    @property
    def lines(self) -> list[Line]:
        return msgspec.convert(self.lines_json, list[Line])

    @property
    def cost_name(self) -> str:
        return summarise_release(self.release_id).cost_names.get(self.cost_type, "")

    @property
    def adopted_reference(self) -> str | None:
        return self.adopted.reference if self.adopted else None

    @property
    def terms(self) -> tuple[object, ...]:
        """The fields that a list's verdict depends on."""
        return self.release_id, self.points, self.factions, self.adopted_id, self.house_rules_id

    @property
    def digest(self) -> str:
        """A hash of the organiser's settings, used to detect a stale edit."""
        times = (time and time.timestamp() for time in (self.deadline, self.public_from))
        points = None if self.points is None else float(self.points)
        terms = (self.release_id, points, self.factions, self.adopted_id, self.house_rules_id)
        settings = (self.name, self.notes, self.time_zone, *times, *terms)
        return hashlib.sha256(repr(settings).encode()).hexdigest()[:16]

    @property
    def is_open(self) -> bool:
        return not self.locked and timezone.now() <= self.deadline

    @property
    def is_public(self) -> bool:
        return self.public_from is not None and self.public_from <= timezone.now()

    def to_local_time(self, time: datetime) -> datetime:
        return time.astimezone(ZoneInfo(self.time_zone))

    def is_run_by(self, owner: Owner) -> bool:
        return owner.user is not None and owner.user.pk == self.organiser_id

    def shows_lists_to(self, owner: Owner) -> bool:
        """Return whether `owner` may see every player's list."""
        return self.is_run_by(owner) or self.is_public


class EventList(models.Model):
    """A saved list that was started for an event, or submitted to it."""

    army = models.OneToOneField(
        "lists.ArmyList", models.CASCADE, primary_key=True, related_name="built_for"
    )
    event = models.ForeignKey(Event, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return str(self.pk)


def _make_packed_text(position: int) -> Any:
    """Return a property that reads and writes one of a receipt's compressed texts."""

    def unpack(receipt: "Receipt") -> list[str]:
        return unpack_texts(receipt.packed) if receipt.packed else ["", "", ""]

    def write(receipt: "Receipt", text: str) -> None:
        texts = unpack(receipt)
        texts[position] = text
        receipt.packed = pack_texts(texts)

    return property(lambda receipt: unpack(receipt)[position], write)


class Receipt(models.Model):
    """A list and its verdict at one time.

    What it shows changes only when its player's account is deleted, which takes their name and
    notes off it.
    """

    class Fate(models.TextChoices):
        STANDING = "standing", _("Standing")
        REPLACED = "replaced", _("Replaced")
        WITHDRAWN = "withdrawn", _("Withdrawn")
        CANCELLED = "cancelled", _("Event deleted")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    created = models.DateTimeField(default=timezone.now)
    name = models.CharField(blank=True)
    player = models.CharField(blank=True)
    event_name = models.CharField(blank=True)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, "receipts", null=True)
    guest = models.CharField(max_length=64, blank=True, db_index=True)
    # The submission that it was made for. Not a foreign key, since that refers back to a receipt.
    submission_id = models.UUIDField(null=True)
    has_notes = models.BooleanField(default=True)  # False if the player's notes were left out.
    # Set on a receipt made outside any event, so that the list's owner can find it again.
    army = models.ForeignKey("lists.ArmyList", models.SET_NULL, "receipts", null=True)
    army_version = models.PositiveIntegerField(null=True)
    packed = models.BinaryField(default=b"")  # The three texts below.
    fate = models.CharField(choices=Fate, default=Fate.STANDING)
    ended = models.DateTimeField(null=True)

    roster_json = _make_packed_text(0)
    report_json = _make_packed_text(1)
    printout_json = _make_packed_text(2)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("events:receipt", args=[self.pk])


class Submission(models.Model):
    """One player's list in an event. A list that the organiser uploaded has no user or guest."""

    class Status(models.TextChoices):
        SUBMITTED = "submitted", _("Submitted")
        RETURNED = "returned", _("Sent back")
        ACCEPTED = "accepted", _("Accepted")

    class Pending(models.TextChoices):
        """The work that a change to the event has left to do."""

        CHECK = "check"  # Its terms changed, so the list needs a new verdict and receipt.
        WORDING = "wording"  # Only its name changed, which the reasons may quote.

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    event = models.ForeignKey(Event, models.CASCADE, related_name="submissions")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "submissions", null=True)
    guest = models.CharField(max_length=64, blank=True, db_index=True)
    player = models.CharField()
    sent_json = models.TextField()  # The roster and its claims, kept to be checked again.
    army = models.ForeignKey("lists.ArmyList", models.SET_NULL, "+", null=True)  # If it was saved.
    army_version = models.PositiveIntegerField(null=True)
    text = models.TextField(blank=True)  # As pasted, or as taken from a PDF.
    settled = models.JSONField(default=dict)  # The organiser's word on its faction and its lines.
    open_lines = models.PositiveIntegerField(default=0)  # How many are doubtful or unread.
    unreadable = models.CharField(blank=True)  # Why none of it could be read, if so.
    submitted = models.DateTimeField(default=timezone.now)
    receipt = models.OneToOneField(Receipt, models.PROTECT, related_name="+")
    name = models.CharField(blank=True)
    factions = models.CharField(blank=True)
    total = models.FloatField(null=True)
    costs = models.JSONField(default=dict)  # The report's totals, by their cost type's name.
    verdict = models.CharField()
    reasons = models.JSONField(default=list)  # Why it is flagged, if it is.
    # The same as data, and as they were when it was accepted: see `faults`. Older rows have null.
    faults = models.JSONField(null=True)
    waived = models.JSONField(null=True)
    pending = models.CharField(choices=Pending, blank=True)
    status = models.CharField(choices=Status, default=Status.SUBMITTED)
    note = models.TextField(blank=True)  # Why it was sent back, or the waiver.
    decisions = models.JSONField(default=list)  # Every status, note, time and receipt so far.

    has_namesake = False  # Set for the organiser's table.

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("event", "user"), name="one_for_each_user"),
            models.UniqueConstraint(
                fields=("event", "guest"), condition=~Q(guest=""), name="one_for_each_guest"
            ),
        )

    def __str__(self) -> str:
        return self.player

    def get_absolute_url(self) -> str:
        return reverse("events:submission", args=[self.event_id, self.pk])

    @property
    def waiver(self) -> str:
        return self.note if self.status == self.Status.ACCEPTED else ""

    @property
    def is_flagged(self) -> bool:
        """Whether the list has a fault that the organiser has not waived."""
        return bool(self.reasons) and self.status != self.Status.ACCEPTED

    def is_owned_by(self, owner: Owner) -> bool:
        return self.user_id == owner.user.pk if owner.user else self.guest == owner.guest != ""

    def is_player_or_organiser(self, owner: Owner) -> bool:
        return self.is_owned_by(owner) or self.event.is_run_by(owner)


class SentPdf(models.Model):
    """The PDF that a submission came as, kept for the organiser to look at."""

    submission = models.OneToOneField(
        Submission, models.CASCADE, primary_key=True, related_name="pdf"
    )
    data = models.BinaryField()

    def __str__(self) -> str:
        return str(self.pk)
