"""A real site in a scratch home, run as an operator runs it."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).parent.parent


def children_of(pid):
    """Return the ids of a process's children. It needs Linux."""
    threads = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for thread in threads for child in thread.read_text().split()]


def is_running(pid):
    try:
        return "\nState:\tZ" not in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return False


class Site:
    def __init__(self, home, command=(sys.executable, str(ROOT / "manage.py")), **environment):
        self.home, self.command, self.process = Path(home), list(command), None
        inherited = {k: v for k, v in os.environ.items() if k not in ("DATABASE_URL", "PYTHONPATH")}
        self.environment = inherited | {"ARMYBUILDER_HOME": str(home), **environment}
        self.home.mkdir(parents=True, exist_ok=True)

    def run(self, *arguments, **options):
        command = [*self.command, *map(str, arguments)]
        options = {"stdin": subprocess.DEVNULL, "cwd": self.home, **options}
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, check=False, **options
        )

    @property
    def output(self):
        return self.log.read_text()

    def start(self, *arguments, port=0):
        self.log = self.home / f"serve-{time.monotonic_ns()}.log"
        command = [*self.command, "serve", "--port", str(port), *arguments]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                command, env=self.environment, cwd=self.home, stdout=log, stderr=log
            )
        for _ in range(2400):
            if found := re.search(r"is at (http://\S+:(\d+))/", self.output):
                self.url, self.port = found[1], int(found[2])
                return self
            if self.process.poll() is not None:
                break
            time.sleep(0.05)
        self.stop()
        raise AssertionError(f"The site did not start:\n{self.output}")

    def stop(self):
        if self.process:
            self.process.terminate()
            self.process.wait(30)
            self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
