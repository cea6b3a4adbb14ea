"""What a real server does with a chunked body is in `operations/test_real_servers.py`."""

import io

import pytest

from armybuilder.common import chunked


def echo(environ, start_response):
    start_response("200 OK", [])
    return [environ["wsgi.input"].read(int(environ.get("CONTENT_LENGTH") or 0))]


@pytest.mark.parametrize(
    ("body", "is_terminated", "status", "answer"),
    [
        (b"12345", True, "200", b"12345"),
        (b"123456", True, "413", b"too_large"),
        (b"12345", False, "411", b"Content-Length"),
    ],
)
def test_a_chunked_body_is_read_whole_or_refused(monkeypatch, body, is_terminated, status, answer):
    monkeypatch.setattr(chunked, "MAX_BODY_BYTES", 5)
    environ = {"REQUEST_METHOD": "POST", "HTTP_TRANSFER_ENCODING": "chunked"}
    environ |= {"wsgi.input": io.BytesIO(body), "wsgi.input_terminated": is_terminated}
    statuses = []

    (reply,) = chunked.accept_chunked_bodies(echo)(environ, lambda s, _: statuses.append(s[:3]))

    assert statuses == [status] and answer in reply
