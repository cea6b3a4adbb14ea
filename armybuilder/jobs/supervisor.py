"""Keep a worker process running for as long as the site is served."""

import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

RESTART_SECONDS = 2
_ROOT = Path(__file__).resolve().parents[2]


@contextmanager
def supervise_worker() -> Iterator[None]:
    """Start `work`, and restart it whenever it exits.

    The worker reads a pipe that only this process holds open, so it ends when this process does.
    """
    reading, writing = os.pipe()
    pipe = os.fdopen(writing, "wb", buffering=0)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=pipe.close)
    path = os.pathsep.join(filter(None, (str(_ROOT), os.environ.get("PYTHONPATH"))))
    command = [sys.executable, "-P", "-m", "django", "work", "--attached"]
    stopped = threading.Event()

    def start() -> subprocess.Popen[bytes]:
        return subprocess.Popen(command, stdin=reading, env=os.environ | {"PYTHONPATH": path})

    def restart(process: subprocess.Popen[bytes]) -> None:
        while process.wait() is not None and not stopped.wait(RESTART_SECONDS):
            process = start()

    watcher = threading.Thread(target=restart, args=(start(),), daemon=True)
    watcher.start()
    try:
        yield
    finally:
        stopped.set()
        pipe.close()
        watcher.join(5)
