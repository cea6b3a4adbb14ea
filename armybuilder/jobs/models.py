"""A job and its files. The table of jobs is also the queue."""

import uuid

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from armybuilder.jobs.kinds import KINDS, JobKind
from rules.models import Game


class Job(models.Model):
    class State(models.TextChoices):
        WAITING = "waiting", _("Waiting")
        RUNNING = "running", _("Running")
        DONE = "done", _("Done")
        FAILED = "failed", _("Failed")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    kind = models.CharField()
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "+", null=True)
    game = models.ForeignKey(Game, models.CASCADE, "jobs", null=True)
    arguments = models.JSONField(default=dict)
    state = models.CharField(choices=State, default=State.WAITING, db_index=True)
    doing = models.CharField(blank=True)  # The current step, of which `done` of `total` are done.
    done = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField(default=0)
    result = models.JSONField(default=dict)
    error = models.TextField(blank=True)
    worker = models.CharField(blank=True)  # The last worker to claim the job.
    heard = models.DateTimeField(default=timezone.now)  # That worker's last heartbeat.
    created = models.DateTimeField(default=timezone.now)
    run_after = models.DateTimeField(default=timezone.now)
    retries = models.PositiveIntegerField(default=0)  # Automatic ones, so far.
    can_retry = models.BooleanField(default=False)  # It failed, and still has its inputs.

    class Meta:
        db_table = "publishing_job"
        ordering = ("-created",)

    def __str__(self) -> str:
        return str(self.definition.label) if self.kind in KINDS else self.kind

    def get_absolute_url(self) -> str:
        return reverse("jobs:job", args=[self.pk])

    @property
    def definition(self) -> JobKind:
        return KINDS[self.kind]

    @property
    def is_over(self) -> bool:
        return self.state in (self.State.DONE, self.State.FAILED)

    @property
    def uploads(self) -> "models.QuerySet[JobFile]":
        return self.files.filter(is_result=False).order_by("pk")

    @property
    def download(self) -> "JobFile | None":
        """The file that the job made, while it is kept. Its bytes are loaded on first use."""
        return self.files.filter(is_result=True).defer("data").first()


class JobFile(models.Model):
    """An upload or a result. It is kept in the database, so that any server can read it."""

    job = models.ForeignKey(Job, models.CASCADE, related_name="files")
    name = models.CharField()
    data = models.BinaryField()
    is_result = models.BooleanField(default=False)

    class Meta:
        db_table = "publishing_jobfile"

    def __str__(self) -> str:
        return self.name
