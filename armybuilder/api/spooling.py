"""Write a page of large items one at a time, so that it is never in memory whole."""

from collections.abc import Iterable
from hashlib import sha256
from itertools import chain
from tempfile import SpooledTemporaryFile

from django.http import FileResponse, HttpResponse, HttpResponseBase

from armybuilder.api.renderers import FastJSONRenderer
from armybuilder.api.serializers.base import Json

MAX_BYTES_IN_MEMORY = 4_000_000


def spool_page(next_url: str | None, items: Iterable[Json]) -> HttpResponseBase:
    """Return `{"next", "results"}` with its ETag and length. A large one streams from a file."""
    encode, digest = FastJSONRenderer().render, sha256()
    head = encode({"next": next_url})[:-1] + b',"results":['
    parts = ((b"," if position else b"") + encode(item) for position, item in enumerate(items))
    file = SpooledTemporaryFile(MAX_BYTES_IN_MEMORY)  # noqa: SIM115 (the response closes it)
    for part in chain([head], parts, [b"]}"]):
        file.write(part)
        digest.update(part)
    size = file.tell()
    file.seek(0)
    headers = {"ETag": f'"{digest.hexdigest()[:32]}"', "Content-Length": str(size)}
    if size > MAX_BYTES_IN_MEMORY:
        return FileResponse(file, content_type="application/json", headers=headers)
    with file:
        return HttpResponse(file.read(), content_type="application/json", headers=headers)
