"""A server on loopback with git repositories, behind the real `git http-backend`, and zips."""

import hashlib
import os
import subprocess
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

_ENVIRONMENT = {
    "PATH": os.environ["PATH"],
    "GIT_CONFIG_NOSYSTEM": "1",
    "GIT_CONFIG_GLOBAL": os.devnull,
    **{f"GIT_{who}_NAME": "Author" for who in ("AUTHOR", "COMMITTER")},
    **{f"GIT_{who}_EMAIL": "author@example.invalid" for who in ("AUTHOR", "COMMITTER")},
}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        forge = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        status, headers, content = forge.answer(self, body)
        forge.log.append((self.path, status, b"want " in body))
        with suppress(OSError):
            self.send_response(status)
            for name, value in {"Content-Length": len(content), **headers}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content)

    def do_POST(self):
        self.do_GET()

    def log_message(self, *arguments):
        pass


class Forge(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.url = folder, f"http://127.0.0.1:{self.server_port}"
        self.log = []  # The path and status of each request, and whether it asked for a commit.
        self.zips = {}  # By path.
        self.redirects = {}  # The start of a path, to a status and its replacement.
        self.failure = None  # A status and headers for every request.
        self.is_silent = False
        self.speaks_version_2 = True
        self.alter_pack = lambda content: content

    @property
    def downloads(self):
        """How many times a commit or a zip has been sent."""
        return sum(
            status == 200 and (wants or path in self.zips) for path, status, wants in self.log
        )

    def git(self, name, *arguments, date="2026-03-04T12:00:00Z"):
        dates = {"GIT_AUTHOR_DATE": date, "GIT_COMMITTER_DATE": date}
        command = ["git", "-C", self.folder / name, *arguments]
        done = subprocess.run(command, env=_ENVIRONMENT | dates, capture_output=True, check=True)
        return done.stdout.decode().strip()

    def commit(self, name, files, **options):
        """Make `files` the whole of a repository's checked-out branch."""
        folder = self.folder / name
        if not folder.exists():
            folder.mkdir(parents=True)
            self.git(name, "init", "--template=", "--initial-branch=main")
        for old in folder.glob("[!.]*.*"):
            old.unlink()
        for path, content in files.items():
            (folder / path).parent.mkdir(exist_ok=True)
            (folder / path).write_bytes(content)
        self.git(name, "add", "--all")
        self.git(name, "commit", "--allow-empty", "--message=Update", **options)

    def answer(self, request, body):
        if self.is_silent:
            request.rfile.read()  # Until the client gives up.
            return 504, {}, b""
        if self.failure:
            return *self.failure, b""
        for start, (status, new) in self.redirects.items():
            if request.path.startswith(start):
                return status, {"Location": new + request.path.removeprefix(start)}, b""
        if content := self.zips.get(request.path):
            tag = f'"{hashlib.sha256(content).hexdigest()}"'
            is_known = request.headers.get("If-None-Match") == tag
            return (304, {}, b"") if is_known else (200, {"ETag": tag}, content)
        return self._run_backend(request, body)

    def _run_backend(self, request, body):
        path, _, query = request.path.partition("?")
        protocol = request.headers.get("Git-Protocol", "") if self.speaks_version_2 else ""
        environment = _ENVIRONMENT | {
            "GIT_PROJECT_ROOT": str(self.folder),
            "GIT_HTTP_EXPORT_ALL": "1",
            "GIT_PROTOCOL": protocol,
            "PATH_INFO": path,
            "QUERY_STRING": query,
            "REQUEST_METHOD": request.command,
            "CONTENT_TYPE": request.headers.get("Content-Type", ""),
        }
        command = ["git", "http-backend"]
        output = subprocess.run(
            command, input=body, env=environment, capture_output=True, check=False
        ).stdout
        head, _, content = output.partition(b"\r\n\r\n")
        headers = dict(line.split(": ", 1) for line in head.decode().splitlines())
        status = int(headers.pop("Status", "200")[:3])
        return status, headers, self.alter_pack(content) if b"want " in body else content


@contextmanager
def serve_forge(folder):
    with Forge(folder) as forge:
        threading.Thread(target=forge.serve_forever, args=(0.005,), daemon=True).start()
        try:
            yield forge
        finally:
            forge.shutdown()
