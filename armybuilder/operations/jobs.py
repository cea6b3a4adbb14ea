"""The site's scheduled upkeep."""

import logging
from datetime import timedelta
from typing import Any

from django.utils.translation import gettext_lazy as _

from armybuilder.jobs.kinds import JobKind, register
from armybuilder.jobs.models import Job
from armybuilder.operations.cleanup import delete_expired
from units.formats.games import Progress

EXPIRY = "expiry"
logger = logging.getLogger(__name__)


@register(JobKind(name=EXPIRY, label=_("Clean-up"), every=timedelta(hours=1), max_retries=2))
def run_expiry(job: Job, progress: Progress[Any]) -> None:
    logger.info("Removed %d expired lists.", delete_expired())
