"""The renderer of the largest responses."""

from typing import Any

import msgspec
from rest_framework.renderers import JSONRenderer


class FastJSONRenderer(JSONRenderer):
    """Writes plain JSON values with msgspec, which is several times faster than `json`."""

    def render(self, data: Any, *args: Any, **kwargs: Any) -> bytes:
        return b"" if data is None else msgspec.json.encode(data, enc_hook=str)
