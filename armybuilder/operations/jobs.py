"""The site's scheduled upkeep."""

import logging
from datetime import timedelta
from typing import Any

from django.utils.translation import gettext_lazy as _

from armybuilder.jobs.kinds import JobKind, register
from armybuilder.jobs.models import Job
from armybuilder.jobs.schedule import queue_now
from armybuilder.operations.cleanup import delete_expired
from rules.errors import Refusal
from units.formats.games import Progress
from units.models import CurrentRelease
from units.services.compiler import compiler_version
from units.services.releases import recompile_release

EXPIRY, RECOMPILE = "expiry", "recompile"
logger = logging.getLogger(__name__)


def queue_upkeep() -> None:
    """Run these jobs now, since a site that has just started may have new settings or code."""
    queue_now(EXPIRY)
    queue_now(RECOMPILE)


@register(JobKind(name=EXPIRY, label=_("Clean-up"), every=timedelta(hours=1), max_retries=2))
def run_expiry(job: Job, progress: Progress[Any]) -> None:
    logger.info("Removed %d expired lists.", delete_expired())


@register(JobKind(name=RECOMPILE, label=_("Recompile games"), every=timedelta(days=1)))
def run_recompile(job: Job, progress: Progress[Any]) -> None:
    """Give the games that an older compiler made the benefit of this one."""
    outdated = CurrentRelease.objects.exclude(release__compiler=compiler_version())
    for current in progress(list(outdated), str(_("Compiling"))):
        try:
            recompile_release(current.release)
        except Refusal as refusal:
            logger.error("%s cannot be compiled: %s", current.game.slug, refusal.message)
