"""How large a file may be. Each limit is far above any real file; docs/files.md lists them."""

from rules.engine.pasting import MAX_PASTED_BYTES
from rules.errors import Refusal
from rules.translation import gettext as _

MB = 1024 * 1024
MAX_ROSTER_BYTES = 20 * MB
MAX_TEXT = 20_000  # Characters, in a name or note of a roster.
MAX_PDF_PAGES = 50
MAX_GAME_FILE_BYTES = 50 * MB
MAX_GAME_FILE_DEPTH = 100
MAX_GAME_BYTES = 500 * MB
MAX_INNER_ARCHIVE_BYTES = 100 * MB
MAX_GAME_FILES = 2_000
MAX_FILE_ALIASED_VALUES = 100_000
MAX_PACK_ALIASED_VALUES = 400_000  # Plus one for every BYTES_PER_ALIASED_VALUE of the pack.
BYTES_PER_ALIASED_VALUE = 4
# A file of nothing but tiny elements would take fifty times its size in memory.
BYTES_PER_ITEM = 16
XML_ITEMS, JSON_ITEMS, YAML_ITEMS = "<=", ",[{", "\n,[{"  # Each character stands for one item.


def check_bytes(size: int, limit: int, what: str) -> None:
    """Refuse a `size` over `limit`.

    `what` names the thing measured. A caller that checks thousands may leave it untranslated.
    """
    if size > limit:
        message = _("%(what)s may be at most %(size)d MB unzipped.")
        raise Refusal("too_large", message % {"what": _(what), "size": limit // MB})


def check_text_bytes(size: int) -> None:
    """Refuse a list's text of this size, if that is over the limit."""
    if size > MAX_PASTED_BYTES:
        message = _("A list as text may be at most %d kB.")
        raise Refusal("too_large", message % (MAX_PASTED_BYTES // 1000))


def check_items(text: str, marks: str, byte_limit: int) -> None:
    """Refuse a text with more of the characters in `marks` than a file of its kind may have."""
    maximum = byte_limit // BYTES_PER_ITEM
    if len(text) > maximum and sum(map(text.count, marks)) > maximum:
        message = _("The file has more than %(most)s tags, attributes or values.")
        raise Refusal("too_large", message % {"most": f"{maximum:,}"})


def check_pack_aliases(aliased_values: int, pack_bytes: int) -> None:
    """Refuse a pack whose aliases, in all its files together, expand to too many values."""
    maximum = MAX_PACK_ALIASED_VALUES + pack_bytes // BYTES_PER_ALIASED_VALUE
    if aliased_values > maximum:
        message = _(
            "The pack's YAML aliases expand to more than %(most)s values in all."
            " Write some out in full, or share them with “use”."
        )
        raise Refusal("too_large", message % {"most": f"{maximum:,}"})


def too_many_files() -> Refusal:
    message = _("There may be at most %(most)s files.")
    return Refusal("too_large", message % {"most": f"{MAX_GAME_FILES:,}"})


def too_many_aliased_values(where: str) -> Refusal:
    message = _("Its YAML aliases expand to more than %(most)s values.")
    return Refusal("unsafe_file", message % {"most": f"{MAX_FILE_ALIASED_VALUES:,}"}, where)


def too_long(where: str) -> Refusal:
    message = _("A name or note may be at most %(most)s characters long.")
    return Refusal("too_large", message % {"most": f"{MAX_TEXT:,}"}, where)


def too_deep_to_parse() -> Refusal:
    return Refusal("too_large", _("The file is nested too many levels deep."))


def too_deep(where: str = "") -> Refusal:
    message = _("A game file may be at most %(most)d levels deep.")
    return Refusal("too_large", message % {"most": MAX_GAME_FILE_DEPTH}, where)
