"""A scratch PostgreSQL cluster on loopback, which a test may stop and start."""

import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest


class Cluster:
    def __init__(self):
        on_path = [Path(found).resolve() for found in [shutil.which("pg_ctl")] if found]
        programs = [*on_path, *Path("/usr/lib/postgresql").glob("*/bin/pg_ctl")]
        if not programs:
            pytest.skip("PostgreSQL's server programs are not installed.")
        self.programs, self.data = programs[0].parent, tempfile.mkdtemp(prefix="armybuilder-pg-")
        self.user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"postgres://postgres@127.0.0.1:{self.port}/postgres"

    def _run(self, program, *arguments, check=True):
        command = [self.programs / program, "-D", self.data, *arguments]
        subprocess.run(command, user=self.user, cwd="/", check=check, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-p {self.port} -k {self.data} -c listen_addresses=127.0.0.1"
        self._run("pg_ctl", "start", "--wait", "-l", f"{self.data}/log", "-o", options)

    def crash(self, check=True):
        self._run("pg_ctl", "stop", "-m", "immediate", check=check)

    def __enter__(self):
        if self.user:
            shutil.chown(self.data, self.user)
        self._run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")
        self.start()
        return self

    def __exit__(self, *_):
        self.crash(check=False)
        shutil.rmtree(self.data)
