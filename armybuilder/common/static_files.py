"""Serve static files compressed, and under names that change with their content.

A browser may keep such a file for ever. Names are worked out on first use, so there is no step
that collects files.
"""

import hashlib
from functools import cache
from pathlib import Path
from posixpath import splitext
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from whitenoise.middleware import WhiteNoiseMiddleware  # type: ignore[import-untyped]

_COMPRESSIBLE = (".css", ".js", ".svg")


@cache
def _add_hash(name: str) -> str:
    """Return "css/base.HASH.css" for "css/base.css". A folder or a missing file keeps its name."""
    path = finders.find(name)
    if not path or not Path(path).is_file():
        return name
    digest = hashlib.sha256(Path(path).read_bytes()).hexdigest()[:12]
    stem, suffix = splitext(name)
    return f"{stem}.{digest}{suffix}"


class HashedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return super().url(_add_hash(name) if name and not settings.DEBUG else name)


class StaticFilesMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    """WhiteNoise, which marks a file as immutable when its name is the one that storage gives."""

    def __call__(self, request: HttpRequest) -> Any:
        url = request.path_info
        if url not in self.files and (plain := self.get_name_without_hash(url)) in self.files:
            name = plain.removeprefix(self.static_prefix)
            if self.static_prefix + _add_hash(name) == url:
                self.add_file_to_dictionary(url, finders.find(name))
        return super().__call__(request)

    def serve(self, static_file: Any, request: HttpRequest) -> HttpResponseBase:
        response: HttpResponseBase = super().serve(static_file, request)
        is_whole = request.method == "GET" and response.status_code == 200
        if not is_whole or not request.path_info.endswith(_COMPRESSIBLE):
            return response
        del response["ETag"]  # Compressing would weaken it. Last-Modified serves in its place.
        return GZipMiddleware(self.get_response).process_response(request, response)
