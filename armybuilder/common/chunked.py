"""Give a length to a request body that was sent without one, which Django would read as empty."""

import json
from collections.abc import Iterable
from tempfile import SpooledTemporaryFile
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from armybuilder.common.errors import error_json
from rules.errors import Refusal
from units.formats.files.limits import MB

MAX_BODY_BYTES = 110 * MB  # The largest upload is a game's files, of 100 MB.


def accept_chunked_bodies(application: WSGIApplication) -> WSGIApplication:
    """Wrap an application so that it gets such a body whole, from a temporary file."""

    def call(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ.get("CONTENT_LENGTH") or environ["REQUEST_METHOD"] in ("GET", "HEAD"):
            return application(environ, start_response)
        if not environ.get("wsgi.input_terminated"):  # This server cannot tell where a body ends.
            if "HTTP_TRANSFER_ENCODING" not in environ:
                return application(environ, start_response)
            refusal = Refusal("invalid_request", "Send the request with a Content-Length.")
            return _refuse(start_response, "411 Length Required", refusal)
        with SpooledTemporaryFile(MB) as body:
            while chunk := environ["wsgi.input"].read(MB):
                body.write(chunk)
                if body.tell() > MAX_BODY_BYTES:
                    message = f"A request may be at most {MAX_BODY_BYTES // MB} MB."
                    refusal = Refusal("too_large", message)
                    return _refuse(start_response, "413 Content Too Large", refusal)
            environ |= {"CONTENT_LENGTH": str(body.tell()), "wsgi.input": body}
            body.seek(0)
            return application(environ, start_response)

    return call


def _refuse(start_response: StartResponse, status: str, refusal: Refusal) -> list[bytes]:
    start_response(status, [("Content-Type", "application/json")])
    return [json.dumps(error_json(refusal)).encode()]
