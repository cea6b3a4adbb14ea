"""How large a file may be. Each limit is far above any real file; docs/files.md lists them."""

from rules.errors import Refusal

MB = 1024 * 1024
ROSTER_BYTES = 20 * MB
MAX_TEXT = 20_000  # Characters, in a name or note of a roster.
GAME_FILE_BYTES = 50 * MB
GAME_FILE_DEPTH = 100
GAME_BYTES = 500 * MB
INNER_ARCHIVE_BYTES = 100 * MB
GAME_FILES = 2_000
# A file of nothing but tiny elements would take fifty times its size in memory.
BYTES_PER_ITEM = 16


def check_bytes(size: int, limit: int, what: str, where: str = "") -> None:
    if size > limit:
        raise Refusal("too_large", f"{what} may be at most {limit // MB} MB unzipped.", where)


def check_items(items: int, byte_limit: int) -> None:
    most = byte_limit // BYTES_PER_ITEM
    if items > most:
        raise Refusal("too_large", f"The file has more than {most:,} tags, attributes or values.")


def too_deep(where: str = "") -> Refusal:
    return Refusal("too_large", f"A game file may be at most {GAME_FILE_DEPTH} levels deep.", where)
