"""Every request here goes to a `git http-backend` that the test starts on loopback."""

import random

import pytest

from tests.forge import serve_forge
from tests.units.formats.samples import refusal
from units.formats import download, repository
from units.formats.files import limits
from units.formats.repository import Repository

FILES = {"game.gst": b"<gameSystem/>", "Jäger.cat": b"<catalogue/>"}


@pytest.fixture
def forge(tmp_path):
    with serve_forge(tmp_path) as forge:
        forge.commit("a/b", FILES)
        yield forge


def check_out(forge):
    remote = Repository(f"{forge.url}/a/b")
    return remote.check_out(remote.find_branch())


@pytest.mark.parametrize("speaks_version_2", [True, False])
def test_only_the_roots_data_files_are_taken(forge, speaks_version_2):
    forge.speaks_version_2 = speaks_version_2
    forge.commit("a/b", FILES | {"README.md": b"Hello", "backups/old.cat": b"<catalogue/>"})
    (forge.folder / "a/b/link.cat").symlink_to("README.md")
    forge.git("a/b", "add", "link.cat")
    forge.git("a/b", "commit", "--message=Link", date="2026-01-02T03:04:05Z")

    checkout = check_out(forge)

    assert (checkout.files, str(checkout.committed)) == (FILES, "2026-01-02 03:04:05+00:00")


def test_the_latest_tag_is_the_highest_released_version(forge):
    remote = Repository(f"{forge.url}/a/b")
    assert "no tags" in refusal(remote.find_latest_tag).message
    for name in ("book.one/book.two", "v2.9.1", "v2.10.0", "v3.0.0-rc1", "errata-2024"):
        forge.git("a/b", "tag", name)

    assert remote.find_latest_tag().name == "v2.10.0"
    assert remote.check_out(remote.find_branch("book.one/book.two")).files == FILES
    assert "no branch or tag “gone”" in refusal(remote.find_branch, "gone").message


@pytest.mark.parametrize("kind", ["compressed", "deltas", "one object under many names"])
def test_a_small_download_may_not_unpack_past_the_limit(forge, monkeypatch, kind):
    noise = random.Random(0).randbytes(20_000)
    files = {
        "compressed": {"picture.png": bytes(200_000)},
        "deltas": {f"{n}.png": noise + bytes([n]) for n in range(10)},
        "one object under many names": {f"{n}.cat": noise for n in range(10)},
    }
    forge.commit("a/b", files[kind])
    monkeypatch.setattr(limits, "MAX_GAME_BYTES", 100_000)
    sent = []
    forge.alter_pack = lambda content: sent.append(len(content)) or content

    assert refusal(check_out, forge).code == "too_large" and sent[0] < 30_000


@pytest.mark.parametrize(
    ("module", "limit", "words"),
    [
        (download, "MAX_TOTAL_SECONDS", "took too long"),
        (repository, "MAX_REFERENCE_BYTES", "branches and tags"),
        (repository, "MAX_OBJECTS", "at most 2,000 files"),
    ],
)
def test_the_other_limits_hold(forge, monkeypatch, module, limit, words):
    monkeypatch.setattr(module, limit, 0)

    assert words in refusal(check_out, forge).message


def test_a_redirect_is_checked_and_a_page_is_no_repository(forge):
    forge.redirects["/a/b/"] = 301, forge.url.replace("http", "ftp") + "/a/b/"
    assert refusal(check_out, forge).code == "invalid_address"

    forge.failure = 200, {"Content-Type": "text/html"}
    assert "no git repository" in refusal(check_out, forge).message


def test_a_damaged_pack_is_refused(forge):
    randoms = random.Random(0)

    def damage(content):
        at = randoms.randrange(content.index(b"PACK"), len(content) - 40)
        return content[:at] + bytes([content[at] ^ 0xFF]) + content[at + 1 :]

    forge.alter_pack = damage
    for _ in range(8):
        assert refusal(check_out, forge).code in ("download_failed", "too_large")
