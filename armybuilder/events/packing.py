"""Compress a receipt's JSON texts together, since they repeat one another's names and rules.

The result is stored, so never change this format.
"""

import lzma
from collections.abc import Sequence

_SEPARATOR = "\0"  # JSON escapes it.
# The usual dictionary is 8 MB, and takes 90 MB of memory to fill.
_FILTERS = [{"id": lzma.FILTER_LZMA2, "dict_size": 2**20, "pb": 0}]


def pack_texts(texts: Sequence[str]) -> bytes:
    return lzma.compress(_SEPARATOR.join(texts).encode(), filters=_FILTERS)


def unpack_texts(packed: bytes | memoryview) -> list[str]:
    return lzma.decompress(packed).decode().split(_SEPARATOR)
