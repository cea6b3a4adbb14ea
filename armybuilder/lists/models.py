"""Saved lists. Only `armybuilder.lists.services` writes them."""

import uuid

import msgspec
from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from armybuilder.lists.deltas import apply_deltas, first_of_chain
from rules.engine.model import Roster
from rules.models import Game
from units.models import Release

_DECODER = msgspec.json.Decoder(Roster)


class Snapshot(models.Model):
    """A roster's release, and its summary for listings. Reports are never stored."""

    release = models.ForeignKey(Release, models.PROTECT, related_name="+")
    name = models.CharField(blank=True)
    factions = models.CharField(blank=True)
    total = models.FloatField(null=True)
    limit = models.FloatField(null=True)
    cost_name = models.CharField(blank=True)
    verdict = models.CharField()

    class Meta:
        abstract = True


class ArmyList(Snapshot):
    """A player's list as it now is. A user owns it, or else a guest."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "lists", null=True)
    guest = models.CharField(max_length=64, blank=True)
    game = models.ForeignKey(Game, models.PROTECT, related_name="lists")
    faction = models.CharField(blank=True)  # The key of the default faction for new forces.
    roster_json = models.TextField()
    version = models.PositiveIntegerField(default=1)
    # The versions that Undo and Redo would restore. The next to be restored is last.
    undo = models.JSONField(default=list)
    redo = models.JSONField(default=list)
    stated_costs = models.JSONField(null=True)  # Its file's totals, until the first edit.
    outlook = models.JSONField(null=True)  # What newer data would do to it. See `outlooks`.
    created = models.DateTimeField(default=timezone.now)
    updated = models.DateTimeField(default=timezone.now)
    deleted = models.DateTimeField(null=True)

    class Meta:
        verbose_name = "list"
        indexes = (
            models.Index(fields=("guest", "-updated")),
            models.Index(fields=("user", "-updated")),
        )

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("builder:builder", args=[self.pk])

    @property
    def roster(self) -> Roster:
        return _DECODER.decode(self.roster_json)


class ListVersion(Snapshot):
    """One version in a list's history."""

    army = models.ForeignKey(ArmyList, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField()
    roster_delta = models.BinaryField(default=b"")
    change = models.CharField()  # The change that made this version, in words.
    token = models.CharField(blank=True)  # The browser's id for the edit, to detect a resend.
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("-number",)
        constraints = (models.UniqueConstraint(fields=("army", "number"), name="one_version"),)

    def __str__(self) -> str:
        return f"{self.name} {self.number}"

    @property
    def roster_json(self) -> str:
        numbers = (first_of_chain(self.number), self.number)
        chain = ListVersion.objects.filter(army=self.army_id, number__range=numbers)
        *_earlier, text = apply_deltas(
            chain.order_by("number").values_list("roster_delta", flat=True)
        )
        return text

    @property
    def roster(self) -> Roster:
        return _DECODER.decode(self.roster_json)
