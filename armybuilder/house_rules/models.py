"""House rules and their versions. An id is random, so knowing it is permission to read."""

import uuid

import msgspec
from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from rules.engine.house_rules import Line
from rules.models import Game
from units.models import Release


class HouseRules(models.Model):
    """A set of house rules for one game. Its name and lines are in its versions."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    # Other people's lists are pinned to them, so they outlive their author's account.
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, "house_rules", null=True)
    game = models.ForeignKey(Game, models.PROTECT, related_name="+")
    version = models.PositiveIntegerField(default=1)  # The number of the latest version.

    class Meta:
        db_table = "events_houserules"
        verbose_name_plural = "house rules"

    def __str__(self) -> str:
        return str(self.pk)


class HouseRulesVersion(models.Model):
    """One saved state of a set of house rules. It is never edited."""

    rules = models.ForeignKey(HouseRules, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField()
    name = models.CharField()
    lines_json = models.JSONField()
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        db_table = "events_houserulesversion"
        constraints = (models.UniqueConstraint(fields=("rules", "number"), name="rules_version"),)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("builder:house-rules", args=[self.rules_id]) + f"?version={self.number}"

    @property
    def reference(self) -> str:
        return f"{self.rules_id}@{self.number}"

    @property
    def lines(self) -> list[Line]:
        return msgspec.convert(self.lines_json, list[Line])


class Layer(models.Model):
    """Records the release that results from applying one version to a published release."""

    release = models.OneToOneField(Release, models.CASCADE, primary_key=True, related_name="layer")
    version = models.ForeignKey(HouseRulesVersion, models.PROTECT, related_name="+")
    reach = models.JSONField()  # For each line, the names that it applies to in the release.

    class Meta:
        db_table = "events_layer"

    def __str__(self) -> str:
        return self.release_id
