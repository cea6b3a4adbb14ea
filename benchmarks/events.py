"""An event at size: the full PDF of 60 lists, and a re-check of 500, each as the worker runs it."""

import json
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal

from django.utils import timezone

from armybuilder.accounts.models import User
from armybuilder.accounts.owners import Owner
from armybuilder.events import jobs, services, submissions
from armybuilder.events.models import Event
from armybuilder.events.sent import Sent
from armybuilder.games.index import examples_of
from benchmarks.measuring import Result
from rules.models import Game
from units.formats.rosters.roster_json import read_roster
from units.services.releases import load_release

GAME = "bolt-action-3"
# Its children typeset, one at a time. VmHWM, unlike ru_maxrss, does not start from the parent's.
_RUN_JOB = """
import json, re, resource, django
django.setup()
from armybuilder.jobs.models import Job
from armybuilder.jobs.worker import run_next_job
assert run_next_job() and not Job.objects.filter(kind__startswith="event").exclude(state="done")
own, child = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
peak = int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
print(json.dumps([sum(own[:2]) + sum(child[:2]), peak / 1024, child.ru_maxrss / 1024]))
"""


def _run_job() -> list[float]:
    """Run the queued job in a new process. Return its CPU seconds, its MB, and its children's."""
    figures: list[float] = json.loads(subprocess.check_output((sys.executable, "-c", _RUN_JOB)))
    return figures


def _enter(event: Event, players: range) -> None:
    examples = examples_of(load_release(event.release_id))
    for number in players:
        sent = Sent(read_roster(examples[number % len(examples)] | {"game": GAME}))
        submissions.submit(Owner(guest=f"p{number}"), event, sent, f"Player {number}", notes=False)


def measure() -> Iterator[Result]:
    user = User.objects.create_user("organiser")
    settings = services.EventSettings("Open", timezone.now() + timedelta(days=1))
    event = services.create_event(user, Game.objects.get(slug=GAME), settings)
    _enter(event, range(60))
    jobs.queue_event_job(jobs.PDF, event, site="http://localhost", form="full", paper="a4")
    seconds, worker, typesetter = _run_job()
    yield Result("The full PDF of 60 lists", seconds, 75, "s", "CPU time")
    detail = f"the worker's {worker:.0f} and the typesetter's {typesetter:.0f}"
    yield Result("… memory", worker + typesetter, 400, "MB", detail)

    _enter(event, range(60, 500))
    event = services.change_event(Owner(user), event, replace(settings, points=Decimal(900)))
    jobs.queue_event_job(jobs.RECHECK, event)
    seconds, worker, _typesetter = _run_job()
    yield Result("A re-check of 500 lists", seconds, 30, "s", "CPU time")
    yield Result("… memory", worker, 400, "MB")
