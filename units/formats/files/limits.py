"""How large a file may be. Each limit is far above any real file; docs/files.md lists them."""

from rules.errors import Refusal
from rules.translation import gettext as _

MB = 1024 * 1024
ROSTER_BYTES = 20 * MB
MAX_TEXT = 20_000  # Characters, in a name or note of a roster.
GAME_FILE_BYTES = 50 * MB
GAME_FILE_DEPTH = 100
PACK_ALIASED_VALUES = 100_000  # In a file.
GAME_BYTES = 500 * MB
INNER_ARCHIVE_BYTES = 100 * MB
GAME_FILES = 2_000
GAME_MARKS = 48 * MB  # The screen's budget, in marks of XML or what takes as long.
PARSED_BYTES, PARSED_VALUES = 4 * MB, 400_000  # In those files of a pack that the screen parses.
# A file of nothing but tiny elements would take fifty times its size in memory.
BYTES_PER_ITEM = 16
GAME_FILE_ITEMS = GAME_FILE_BYTES // BYTES_PER_ITEM
XML_ITEMS, JSON_ITEMS, YAML_ITEMS = "<=", ",[{", "\n,[{"  # Each character stands for one item.


def check_bytes(size: int, limit: int, what: str) -> None:
    """`what` may be left untranslated, by a caller that checks thousands of files."""
    if size > limit:
        message = _("%(what)s may be at most %(size)d MB unzipped.")
        raise Refusal("too_large", message % {"what": _(what), "size": limit // MB})


def check_items(text: str, marks: str, byte_limit: int) -> None:
    if len(text) > byte_limit // BYTES_PER_ITEM:
        check_count(sum(map(text.count, marks)), byte_limit)


def check_count(items: int, byte_limit: int) -> None:
    most = byte_limit // BYTES_PER_ITEM
    if items > most:
        message = _("The file has more than %(most)s tags, attributes or values.")
        raise Refusal("too_large", message % {"most": f"{most:,}"})


def too_many_files() -> Refusal:
    message = _("There may be at most %(most)s files.")
    return Refusal("too_large", message % {"most": f"{GAME_FILES:,}"})


def too_much_aliased(where: str) -> Refusal:
    message = _("Its YAML aliases expand to more than %(most)s values.")
    return Refusal("unsafe_file", message % {"most": f"{PACK_ALIASED_VALUES:,}"}, where)


def too_long(where: str) -> Refusal:
    message = _("A name or note may be at most %(most)s characters long.")
    return Refusal("too_large", message % {"most": f"{MAX_TEXT:,}"}, where)


def too_nested() -> Refusal:
    return Refusal("too_large", _("The file is nested too many levels deep."))


def too_deep(where: str = "") -> Refusal:
    message = _("A game file may be at most %(most)d levels deep.")
    return Refusal("too_large", message % {"most": GAME_FILE_DEPTH}, where)
