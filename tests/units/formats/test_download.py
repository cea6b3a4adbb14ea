"""Every request here goes to a server that the test starts on loopback."""

import io
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from django.core.management import CommandError, call_command

from tests.loopback import make_certificate
from tests.rosters import army, force
from tests.units.formats.samples import CATALOGUE, SYSTEM, refusal
from units.formats import download as downloading
from units.formats.download import check_address, download
from units.formats.files import limits
from units.formats.files.archives import zip_files
from units.formats.games import read_game

GAME = zip_files({"data/game.gst": SYSTEM.encode(), "data/reds.cat": CATALOGUE.encode()})


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        here = f"127.0.0.1:{self.server.server_port}"
        status, headers, body = {
            "/my%20game.bsr": (200, {"Content-Length": len(GAME)}, GAME),
            "/latest": (302, {"Location": "/my%20game.bsr"}, b""),
            "/circle": (302, {"Location": "/circle"}, b""),
            "/ftp": (302, {"Location": f"ftp://{here}/game.zip"}, b""),
            "/page": (200, {}, b"<html></html>"),
            "/empty": (200, {}, b""),
            "/cut": (200, {"Content-Length": len(GAME)}, GAME[:50]),
            "/huge": (200, {"Content-Length": limits.MAX_GAME_BYTES + 1}, b""),
            "/endless": (200, {}, GAME),
            "/silent": (200, {}, b""),
        }.get(self.path, (404, {}, b""))
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()
        with suppress(OSError):
            self.wfile.write(body)
            while self.path == "/endless":
                self.wfile.write(body)
            if self.path == "/silent":
                self.rfile.read()

    def log_message(self, *arguments):
        pass


@contextmanager
def serving(context=None):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        if context:
            server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"{'https' if context else 'http'}://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@pytest.fixture(scope="module")
def site():
    with serving() as address:
        yield address


def names(address):
    return [catalogue.name for catalogue in read_game(download(address)).catalogues]


@pytest.mark.parametrize("path", ["/my%20game.bsr", "/my game.bsr", "/latest"])
def test_a_game_is_read_from_its_address(site, path):
    assert names(site + path) == ["Skirmish", "Reds"]


@pytest.mark.parametrize(
    ("path", "code", "words"),
    [
        ("/gone", "download_failed", "404"),
        ("/circle", "download_failed", "redirects"),
        ("/ftp", "invalid_address", "https only"),
        ("/page", "not_game_data", "no zip archive"),
        ("/empty", "not_game_data", "no zip archive"),
        ("/cut", "download_failed", "cut short"),
        ("/huge", "too_large", "500 MB"),
    ],
)
def test_each_failure_has_its_own_message(site, path, code, words):
    refused = refusal(download, site + path)

    assert refused.code == code and words in refused.message


def test_a_download_stops_at_the_size_limit(site, monkeypatch):
    monkeypatch.setattr(limits, "MAX_GAME_BYTES", limits.MB)

    assert refusal(download, f"{site}/endless").code == "too_large"


@pytest.mark.parametrize(
    ("path", "setting", "seconds"),
    [("/silent", "MAX_SILENT_SECONDS", 0.1), ("/endless", "MAX_TOTAL_SECONDS", 0)],
)
def test_a_download_does_not_wait_for_ever(site, monkeypatch, path, setting, seconds):
    monkeypatch.setattr(downloading, setting, seconds)

    assert "took too long" in refusal(download, site + path).message


def test_https_needs_a_certificate_that_is_trusted(tmp_path, monkeypatch):
    certificate, context = make_certificate(tmp_path)

    with serving(context) as address:
        assert "cannot be trusted" in refusal(download, f"{address}/latest").message
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert names(f"{address}/latest") == ["Skirmish", "Reds"]


def test_a_game_imported_over_https_prices_a_list(tmp_path, monkeypatch, check):
    certificate, context = make_certificate(tmp_path)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))

    with serving(context) as address:
        misnamed = address.replace("127.0.0.1", "localhost")
        with pytest.raises(CommandError, match="Hostname mismatch"):
            call_command("import_game", f"{misnamed}/latest", slug="fetched")
        call_command("import_game", f"{address}/latest", slug="fetched", stdout=io.StringIO())

    assert check(army("fetched", force("Band", "Reds", "Jäger")))["costs"] == {"pts": 10.5}


@pytest.mark.parametrize(
    ("address", "came_from"),
    [
        ("http://games.invalid/a.zip", ""),
        ("http://localhost.invalid/a.zip", ""),
        ("file:///a.zip", ""),
        ("https:///a.zip", ""),
        ("https://games.invalid:port/a.zip", ""),
        ("https://me:secret@games.invalid/a.zip", ""),
        ("http://games.invalid/a.zip", "https://games.invalid/latest"),
        ("http://127.0.0.1/a.zip", "https://games.invalid/latest"),
    ],
)
def test_plain_http_is_for_this_machine_alone(address, came_from):
    """`check_address` only reads the text. It looks nothing up and connects to nothing."""
    check_address("https://games.invalid/a.zip", came_from)

    assert refusal(check_address, address, came_from).code == "invalid_address"
