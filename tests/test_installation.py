"""Installed outside the checkout, `armybuilder serve` has its templates, static files and packs."""

import json
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from tests import corpus
from tests.sites import ROOT, Site


def run(*command, cwd=None):
    done = subprocess.run(
        list(map(str, command)), cwd=cwd, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A repository of all that git does not ignore, so that uncommitted work is tried too."""
    folder = tmp_path_factory.mktemp("clone")
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in (name for name in listed.split("\0") if (ROOT / name).is_file()):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    run("git", "init", "-q", cwd=folder)
    run("git", "add", "-A", cwd=folder)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
    run("git", *author, "commit", "-qm", "All", cwd=folder)
    return folder


def wheel_of(clone, scratch):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", scratch, clone)
    return next(scratch.glob("*.whl"))


def git_url_of(clone, scratch):
    return f"git+{clone.as_uri()}"


@pytest.mark.parametrize("source_of", corpus.sample([wheel_of, git_url_of], 1))
def test_an_installed_site_serves_its_pages_files_and_games(clone, tmp_path, source_of):
    environment = tmp_path / "environment"
    venv.create(environment)
    python = environment / "bin" / "python"
    # The dependencies are borrowed from this environment, which does not have the project itself.
    packages = run(python, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))").strip()
    Path(packages, "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    source = source_of(clone, tmp_path)
    run(python, "-m", "pip", "install", "--no-index", "--no-build-isolation", source)

    with Site(tmp_path / "home", [environment / "bin" / "armybuilder"]) as site:

        def get(path):
            with build_opener(ProxyHandler({})).open(site.url + path) as response:
                return response.read().decode()

        assert "Choose a game" in get("/")
        assert "--accent" in get("/static/css/base.css")
        assert "login" in get("/static/admin/css/login.css")
        assert len(json.loads(get("/api/v1/games/"))["results"]) == 5
        assert f"{site.url}/setup/" in site.output

        busy = site.run("serve", "--port", site.port, timeout=120)
        assert (busy.returncode, "Try another --host or --port." in busy.stderr) == (2, True)
