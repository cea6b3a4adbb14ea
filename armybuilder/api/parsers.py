"""The parsers of request bodies."""

from collections.abc import Mapping
from contextlib import suppress
from typing import IO, Any

from django.utils.translation import gettext as _
from rest_framework import parsers

from rules.engine.pasting import MAX_PASTED_BYTES
from rules.errors import Refusal
from units.formats.files import limits
from units.formats.files.json_text import parse_json
from units.formats.files.sniffing import Content, sniff
from units.formats.files.text import decode

_MAX_BYTES_PER_CHARACTER = 4


class JSONParser(parsers.BaseParser):
    """Reads a body as a roster file is read: any encoding, exact numbers, the same limits."""

    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        body = stream.read(limits.MAX_ROSTER_BYTES + 1)
        limits.check_bytes(len(body), limits.MAX_ROSTER_BYTES, _("A request"))
        return parse_json(decode(body), limits.MAX_ROSTER_BYTES)


class TextParser(parsers.BaseParser):
    """Reads a pasted list, in any encoding, as if it were sent as `{"text": ...}`.

    A JSON body is read as JSON, since JavaScript's `fetch` labels any string as plain text.
    """

    media_type = "text/plain"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        body = stream.read((MAX_PASTED_BYTES + 1) * _MAX_BYTES_PER_CHARACTER)
        limits.check_text_bytes(len(body) // _MAX_BYTES_PER_CHARACTER)
        if sniff(body) is Content.JSON:
            with suppress(Refusal):  # A list may start with a bracket too.
                return parse_json(decode(body), limits.MAX_ROSTER_BYTES)
        return {"text": decode(body)}


ROSTER_PARSERS = (JSONParser, TextParser, parsers.MultiPartParser)
JSON_OR_FILES = (JSONParser, parsers.MultiPartParser)
