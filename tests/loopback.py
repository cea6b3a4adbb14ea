"""TLS and mail servers of the tests' own, on loopback."""

import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager
from email import message_from_bytes, policy

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult


def make_certificate(folder):
    """Return a new certificate's file, for SSL_CERT_FILE, and a server's context that uses it."""
    if not shutil.which("openssl"):
        pytest.skip("openssl makes the test's certificate")
    certificate, key = folder / "certificate.pem", folder / "key.pem"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1"
    names = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
    files = ["-out", certificate, "-keyout", key]
    subprocess.run([*command.split(), *names, *files], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return certificate, context


class Inbox(list):
    """The mails that a server has taken. It has no mailbox whose name starts with "gone"."""

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if address.startswith("gone"):
            return "550 No such mailbox"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"


@contextmanager
def serve_mail(password, **options):
    """Yield the inbox and port of a server that takes mail only from "site", with `password`."""

    def authenticate(server, session, envelope, mechanism, given):
        return AuthResult(success=given == (b"site", password.encode()), handled=False)

    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options |= {"authenticator": authenticate, "auth_required": True, "server_hostname": "test"}
    controller = Controller(Inbox(), "127.0.0.1", port, **options)
    controller.start()
    try:
        yield controller.handler, port
    finally:
        controller.stop()
