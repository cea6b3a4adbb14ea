"""Whether any worker is alive. It is kept with the rate counters, which no import locks."""

from armybuilder.common import counters

MAX_SILENT_SECONDS = 30
_SUBJECT = "job worker"


def record_heartbeat() -> None:
    counters.keep_alive(_SUBJECT, MAX_SILENT_SECONDS)


def is_worker_alive() -> bool:
    return counters.is_alive(_SUBJECT)
