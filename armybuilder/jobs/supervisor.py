"""Keep a job worker running while the site is served, and end every child when `serve` ends.

It imports no Django: on Windows and macOS, a new web worker imports it before Django is set up.
"""

import multiprocessing
import os
import pkgutil
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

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


def exit_when_input_ends() -> None:
    """End this job worker when the pipe from `supervise_worker` closes."""
    # On Windows, loading a library inspects standard input, and would wait behind this read.
    pipe = os.dup(0)
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    _exit_after(lambda: os.read(pipe, 1))


def load_web_worker(target: str) -> Any:
    """Return the WSGI application for a web worker, which will end when its parent does."""
    if parent := multiprocessing.parent_process():
        _exit_after(parent.join)
    return pkgutil.resolve_name(target)


def _exit_after(wait: Callable[[], object]) -> None:
    def watch() -> None:
        wait()
        os._exit(0)  # The database rolls back whatever was half done.

    threading.Thread(target=watch, daemon=True).start()
