"""Try a real site on any operating system: `python -m tests.smoke`. It needs no test packages."""

import json
import re
import socket
import sys
import tempfile
import time
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from filelock import FileLock

from tests.sites import ROOT, Site

# Linux would fork its web workers. This starts them afresh, as Windows and macOS do.
SPAWNING = f"""
import multiprocessing, sys
multiprocessing.set_start_method("spawn")
sys.path.insert(0, {str(ROOT)!r})
from armybuilder.cli import main
main()
"""
MANAGE = ("-c", SPAWNING) if sys.platform == "linux" else (str(ROOT / "manage.py"),)
cookies = HTTPCookieProcessor()
browser = build_opener(ProxyHandler({}), cookies)


def get(url):
    try:
        return browser.open(url, timeout=300).read()
    except HTTPError as error:
        return f"HTTP {error.code}".encode()


def post(url):
    token = next(cookie.value for cookie in cookies.cookiejar if cookie.name == "csrftoken")
    return browser.open(url, f"csrfmiddlewaretoken={token}".encode(), timeout=300).url


def check(what, is_true):
    """Wait up to two minutes for something to be true."""
    deadline = time.monotonic() + 120
    while not is_true():
        if time.monotonic() > deadline:
            raise SystemExit(f"FAILED: {what}")
        time.sleep(0.5)
    print(f"ok: {what}", flush=True)


def succeeds(site, *command):
    done = site.run(*command)
    if done.returncode:
        raise SystemExit(f"FAILED: {command[0]}\n{done.stderr}")
    return True


def is_closed(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) != 0


def try_site(site):
    style = re.search(r"/static/css/base\.\w+\.css", get(f"{site.url}/").decode())[0]
    check("static files", lambda: b"--accent" in get(site.url + style))
    get(f"{site.url}/accounts/login/")
    army = post(f"{site.url}/games/bolt-action-3/examples/0/")
    check("a saved list", lambda: b"pts" in get(army))
    check("its PDF", lambda: get(f"{army}list.pdf?form=full").startswith(b"%PDF"))
    check("jobs are run", lambda: b"running" in get(f"{site.url}/health/jobs/"))
    (site.home / "list.json").write_bytes(get(f"{army}export.json"))
    check("check_list", lambda: "pts" in site.run("check_list", "list.json").stdout)
    check("backup", lambda: succeeds(site, "backup", "site.zip"))
    pack = ROOT / "tests" / "stored" / "1" / "pack"
    check("import_game", lambda: succeeds(site, "import_game", pack, "--slug", "smoke"))
    check("the new game", lambda: json.loads(get(f"{site.url}/api/v1/games/smoke/")))
    check("restore", lambda: succeeds(site, "restore", "site.zip", "--replace"))
    check("a busy port is refused", lambda: site.run("serve", "--port", site.port).returncode == 2)

    site.process.kill()
    check("a killed site frees its port", lambda: is_closed(site.port))
    with FileLock(site.home / "worker.lock", timeout=60):
        print("ok: and its job worker ends")
    site.start(port=site.port)
    check("the list after a restart", lambda: b"pts" in get(army))


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        Site(Path(folder, "Zoë's site"), (sys.executable, *MANAGE)) as running,
    ):
        try_site(running)
