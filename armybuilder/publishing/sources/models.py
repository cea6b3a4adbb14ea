"""Where a game comes from, the update that waits for review, and the games that players ask for."""

from urllib.parse import urlsplit

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from rules.models import Game
from units.formats.download import Cause
from units.models import Release

_PROBLEMS = {
    Cause.RATE_LIMIT.value: _("Its source has asked us to wait."),
    Cause.TIME_OUT.value: _("Its source took too long to answer."),
    Cause.UNREACHABLE.value: _("Its source cannot be reached."),
    Cause.MISSING.value: _("Its source is no longer at its address."),
    Cause.OTHER.value: _("The last check of its source failed."),
}


class Source(models.Model):
    """The repository or zip that a game follows, and how the last check of it went."""

    class Kind(models.TextChoices):
        REPOSITORY = "repository"
        ZIP = "zip"

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="source")
    location = models.CharField()  # OWNER/REPO, or an address.
    kind = models.CharField(choices=Kind, blank=True)  # Blank until the server has shown which.
    listed_as = models.CharField(blank=True)  # The game's slug in the directory.
    branch = models.CharField(blank=True)  # Blank for the default branch.
    follows_tags = models.BooleanField(default=False)
    is_paused = models.BooleanField(default=False)
    needs_review = models.BooleanField(default=False)  # Every update waits, whatever the gate says.

    # The version last taken: a commit's or tag's id, or a zip's digest.
    version = models.CharField(blank=True)
    label = models.CharField(blank=True)  # That version, as people know it.
    dated = models.DateTimeField(null=True)
    release = models.ForeignKey(Release, models.SET_NULL, "+", null=True)

    # The version last downloaded, taken or not, and a zip's headers for a conditional request.
    seen = models.CharField(blank=True)
    validators = models.JSONField(default=dict)
    checked = models.DateTimeField(null=True)  # When the source last answered.
    next_check = models.DateTimeField(default=timezone.now)
    failures = models.PositiveIntegerField(default=0)  # In a row.
    problem = models.CharField(choices=_PROBLEMS, blank=True)
    problem_detail = models.TextField(blank=True)  # For maintainers: it may hold an address.
    moved_from = models.CharField(blank=True)

    def __str__(self) -> str:
        return self.location

    def get_absolute_url(self) -> str:
        return reverse("sources:source", args=[self.game.slug])

    @property
    def address(self) -> str:
        return self.location if "://" in self.location else f"{settings.GIT_URL}/{self.location}"

    @property
    def public_name(self) -> str:
        """OWNER/REPO, or only the host of an address, the rest of which may be a secret."""
        return urlsplit(self.location).hostname or self.location


class HeldUpdate(models.Model):
    """A source's newest version, which players do not get until a maintainer publishes it."""

    source = models.OneToOneField(Source, models.CASCADE, primary_key=True, related_name="held")
    version = models.CharField()
    label = models.CharField(blank=True)
    dated = models.DateTimeField()
    reasons = models.JSONField(default=list)  # The gate's, in words. Empty if it passed.
    # Its files, so that what is published is what was reviewed. Empty if they cannot be read.
    archive = models.BinaryField()
    preview = models.ForeignKey(Release, models.RESTRICT, "+", null=True)
    compared_with = models.ForeignKey(Release, models.SET_NULL, "+", null=True)

    def __str__(self) -> str:
        return self.label or self.version


class GameRequest(models.Model):
    """One player's wish for a game of the directory."""

    slug = models.CharField()
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "+", null=True)
    guest = models.CharField(blank=True)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("slug", "user"), name="one_request_a_user"),
            models.UniqueConstraint(
                fields=("slug", "guest"), condition=models.Q(user=None), name="one_request_a_guest"
            ),
        )

    def __str__(self) -> str:
        return self.slug
