"""This checkout and the first release, each as a site with 40k, to be measured side by side."""

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measuring import BIGGEST, GAMES, ROOT

FIRST_RELEASE = "c9c1c9e"
SLUG = f"corpus-{BIGGEST}"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "armybuilder"


@dataclass(frozen=True)
class Server:
    url: str
    pid: int
    log: Path

    def _read_proc_files(self, name: str) -> Iterator[str]:
        """Yield a file under /proc for each of its processes."""
        pids = [str(self.pid)]
        for pid in pids:
            yield Path(f"/proc/{pid}/{name}").read_text()
            for children in Path(f"/proc/{pid}/task").glob("*/children"):
                pids += children.read_text().split()

    def read_cpu_seconds(self) -> float:
        """Return the CPU time that all of its processes have used."""
        times = (stat.split(")")[-1].split()[11:15] for stat in self._read_proc_files("stat"))
        return sum(int(ticks) for each in times for ticks in each) / os.sysconf("SC_CLK_TCK")

    def read_peak_megabytes(self) -> float:
        """Return the most memory that its largest process has held."""
        statuses = "".join(self._read_proc_files("status"))
        return max(map(int, re.findall(r"VmHWM:\s*(\d+)", statuses))) / 1024

    def read_requests(self) -> list[tuple[str, float]]:
        """Return each answered request's method and route, with its CPU time."""
        lines = (line.split(" ", 1) for line in self.log.read_text().splitlines())
        return [(name, float(seconds)) for seconds, name in lines]

    def wait_until_idle(self) -> float:
        """Wait for a second in which it does next to nothing, and return its CPU time."""
        before = -1.0
        while (now := self.read_cpu_seconds()) - before > 0.02:
            before = now
            time.sleep(1)
        return now


@dataclass(frozen=True)
class Version:
    root: Path
    python: Path
    home: Path

    def _command(self, *arguments: str) -> list[str]:
        return [str(self.python), str(self.root / "manage.py"), *arguments]

    def _environment(self, **more: str) -> dict[str, str]:
        own = {k: v for k, v in os.environ.items() if k != "DJANGO_SETTINGS_MODULE"}
        # An install has its bytecode.
        return own | {"ARMYBUILDER_HOME": str(self.home), "PYTHONDONTWRITEBYTECODE": "", **more}

    def manage(self, *arguments: str) -> str:
        return subprocess.check_output(
            self._command(*arguments), env=self._environment(), text=True
        )

    def import_game(self) -> None:
        self.manage("import_game", str(GAMES / BIGGEST), "--slug", SLUG, "-v0")

    @contextmanager
    def serve(self) -> Iterator[Server]:
        """Start a new server, on a copy of the home."""
        command = self._command("serve", "--port", "0", "--settings", "metered_settings")
        with TemporaryDirectory() as scratch:
            home, log = shutil.copytree(self.home, f"{scratch}/home"), Path(scratch, "requests")
            environment = self._environment(
                ARMYBUILDER_HOME=home,
                PYTHONPATH=str(ROOT / "benchmarks" / "metered"),
                REQUEST_LOG=str(log),
            )
            log.touch()
            with subprocess.Popen(
                command, stdout=subprocess.PIPE, text=True, env=environment
            ) as run:
                try:
                    address = re.search(
                        r"(http://\S+)/", run.stdout.readline() if run.stdout else ""
                    )
                    assert address, "The server did not start."
                    yield Server(address[1], run.pid, log)
                finally:
                    run.terminate()


@cache
def install_first_release() -> Version:
    """Return the first release. It is installed, with its own packages and the game, only once."""
    root = CACHE / FIRST_RELEASE
    version = Version(root, root / ".venv" / "bin" / "python", root / "home")
    if not (root / "ready").exists():
        shutil.rmtree(root, ignore_errors=True)
        root.mkdir(parents=True)
        archive = subprocess.check_output(["git", "-C", ROOT, "archive", FIRST_RELEASE])
        subprocess.run(["tar", "-xC", root], input=archive, check=True)
        subprocess.run([sys.executable, "-m", "venv", root / ".venv"], check=True)
        install = [version.python, "-m", "pip", "install", "-qr", root / "requirements.txt"]
        subprocess.run(install, check=True)
        version.import_game()
        (root / "ready").touch()
    return version


@cache
def install_this_version() -> Version:
    """Return this checkout, with a home of its own inside that of the benchmarks."""
    version = Version(ROOT, Path(sys.executable), Path(os.environ["ARMYBUILDER_HOME"], "beside"))
    if not version.home.exists():
        version.import_game()
    return version
