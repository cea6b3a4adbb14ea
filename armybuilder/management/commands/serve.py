import os
import socket
import sys
import threading
import time
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.db import connection, connections
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from armybuilder.accounts.first_admin import setup_path
from armybuilder.common.faults import DATABASE_ERRORS
from armybuilder.common.turns import MAX_WAITING, TURNS
from armybuilder.jobs.supervisor import load_web_worker, supervise_worker
from armybuilder.management.base import SiteCommand
from armybuilder.operations.jobs import queue_upkeep
from armybuilder.operations.memory import use_one_heap
from armybuilder.operations.network import network_addresses
from rules.errors import Refusal

EVERY_ADDRESS = ("0.0.0.0", "::")
MIN_OPEN_FILES = 4096


class Command(SiteCommand):
    help = "Run the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 serves the local network.")
        parser.add_argument("--port", type=int, default=8000, help="0 takes any free port.")
        parser.add_argument("--workers", type=int, default=1, help="How many processes answer.")

    def run(self, host: str, port: int, workers: int, **options: Any) -> None:
        address, port = _find_free_address(host, port)
        everywhere = host in EVERY_ADDRESS
        name = "127.0.0.1" if everywhere else f"[{host}]" if ":" in host else host
        on_network = network_addresses() if everywhere else []
        is_unnamed = everywhere and not (settings.PUBLIC_URL or os.environ.get("ARMYBUILDER_HOSTS"))
        _allow_hosts(name, *on_network, *(["*"] if is_unnamed else []))
        lines = _build_greeting(f"http://{name}:{port}", [f"http://{a}:{port}" for a in on_network])
        with suppress(*DATABASE_ERRORS):  # A site whose disk is full can still be read.
            queue_upkeep()
        connections.close_all()
        _allow_open_files()
        use_one_heap()
        server = Granian(
            "armybuilder.wsgi:application",
            address=address,
            port=port,
            interface=Interfaces.WSGI,
            workers=max(1, workers),
            blocking_threads=_count_threads(),
            backpressure=1024,
            log_level=LogLevels.error,
            respawn_failed_workers=True,
            workers_kill_timeout=5,
        )
        local = (name.strip("[]"), port)
        threading.Thread(target=self._announce, args=(local, lines), daemon=True).start()
        with supervise_worker():
            server.serve(target_loader=load_web_worker)

    def _announce(self, address: tuple[str, int], lines: list[str]) -> None:
        """Print the greeting once the site accepts connections."""
        while True:
            try:
                socket.create_connection(address, timeout=1).close()
            except OSError:
                time.sleep(0.05)
            else:
                self.stdout.write("\n".join(lines))
                self.stdout.flush()
                return


def _count_threads() -> int:
    """Return the most threads for a web worker. On PostgreSQL, each would hold a connection."""
    return TURNS + (MAX_WAITING if connection.vendor == "sqlite" else 0)


def _allow_open_files() -> None:
    """Raise the limit on open files. macOS starts at 256, which sixty phones would use up."""
    if sys.platform != "win32":
        import resource  # Windows has no such module, and no such limit.

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MIN_OPEN_FILES if hard == resource.RLIM_INFINITY else min(MIN_OPEN_FILES, hard)
        if 0 < soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _build_greeting(local_url: str, network_urls: list[str]) -> list[str]:
    lines = [f"Army Builder is at {local_url}/"]
    if settings.PUBLIC_URL:
        lines.append(f"Players reach it at {settings.PUBLIC_URL}/")
    elif network_urls:
        lines += [f"Phones on this network can open {url}/" for url in network_urls]
        lines.append(f"If players use another address than {network_urls[0]}, set ARMYBUILDER_URL.")
    if path := setup_path():
        url = settings.PUBLIC_URL or local_url
        lines.append(f"Create the first administrator, once, at {url}{path}")
    return lines


def _allow_hosts(*names: str) -> None:
    """Allow host names in the settings, for forked workers, and the environment, for new ones."""
    settings.ALLOWED_HOSTS.extend(names)
    os.environ["ARMYBUILDER_HOSTS"] = ",".join(settings.ALLOWED_HOSTS)


def _find_free_address(host: str, port: int) -> tuple[str, int]:
    """Return the address and port to listen on. Refuse a busy port, which Granian would share."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as probe:
            return probe.getsockname()[0], probe.getsockname()[1]
    except (OSError, OverflowError) as error:
        reason = str(getattr(error, "strerror", error)).partition(" (while")[0]
        message = f"Cannot listen on {host} port {port}: {reason}. Try another --host or --port."
        raise Refusal("cannot_listen", message) from None
