"""Long work that runs in the background. `jobs` is its one writer."""

import uuid

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from rules.models import Game


class Job(models.Model):
    class Kind(models.TextChoices):
        IMPORT = "import", _("Import")
        IMPACT = "impact", _("Impact on saved lists")

    class State(models.TextChoices):
        WAITING = "waiting", _("Waiting")
        RUNNING = "running", _("Running")
        DONE = "done", _("Done")
        FAILED = "failed", _("Failed")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    kind = models.CharField(choices=Kind)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "+")
    game = models.ForeignKey(Game, models.CASCADE, "jobs", null=True)  # None until it is imported.
    arguments = models.JSONField(default=dict)
    state = models.CharField(choices=State, default=State.WAITING)
    doing = models.CharField(blank=True)
    done = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField(default=0)
    result = models.JSONField(default=dict)
    error = models.TextField(blank=True)
    worker = models.CharField(blank=True)
    heard = models.DateTimeField(default=timezone.now)  # When its worker last gave a sign of life.
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("-created",)

    def __str__(self) -> str:
        return self.get_kind_display()

    def get_absolute_url(self) -> str:
        return reverse("publishing:job", args=[self.pk])

    @property
    def is_over(self) -> bool:
        return self.state in (self.State.DONE, self.State.FAILED)

    @property
    def systems(self) -> list[dict[str, str]]:
        """The `key` and `name` of each game system, while an import waits to be told which."""
        return list(self.result.get("systems", ()))


class JobFile(models.Model):
    """An upload, kept in the database until its job is over so that any worker can read it."""

    job = models.ForeignKey(Job, models.CASCADE, related_name="files")
    name = models.CharField()
    data = models.BinaryField()

    def __str__(self) -> str:
        return self.name
