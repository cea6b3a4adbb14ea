"""Tell what a file is from its first bytes, whatever its name."""

import re
from enum import Enum, auto

from units.formats.files.archives import is_zip
from units.formats.files.text import decode

HEAD_BYTES = 64 * 1024
_XML_ROOT = re.compile(r"<(?![?!])(?:[\w.-]+:)?([\w.-]+)")
_XML_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.S)
_JSON_GAME = re.compile(r'\{\s*(?:"[^"]*"\s*:\s*"[^"]*"\s*,\s*)*"(gameSystem|catalogue)"\s*:\s*\{')
_BRACKETED_TITLE = re.compile(r'\[[^"\[\]{}\n]*\]\s*\S|\{[^"\[\]{}\n]*\}\s*\S')  # "[GT] My list"
_CONTROL_CHARACTER = re.compile("[\x01-\x08\x0e-\x19]")
_MARKUP = re.compile(r"<[?!]|<.*?(?:</|/>)", re.S)
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF")
PACK_LINES = re.compile(r"^(game|faction|library) *:", re.M), re.compile(r"^format *: *\W?\d", re.M)


class Content(Enum):
    """What a file holds."""

    ZIP = auto()
    PDF = auto()
    PICTURE = auto()
    EMPTY = auto()
    ROS = auto()
    BATTLESCRIBE_DATA = auto()
    PACK = auto()
    JSON = auto()
    HTML = auto()
    OTHER = auto()


GAME_DATA = (Content.BATTLESCRIBE_DATA, Content.PACK)
_BY_ROOT = {
    "roster": Content.ROS,
    "gameSystem": Content.BATTLESCRIBE_DATA,
    "catalogue": Content.BATTLESCRIBE_DATA,
    "html": Content.HTML,
}


def decode_head(data: bytes) -> str:
    """Return the start of a file as text in which only the ASCII can be trusted.

    A head that ends in mid-character is read a byte at a time, which leaves NULs in UTF-16.
    """
    return decode(data[:HEAD_BYTES]).replace("\x00", "")


def is_plain_text(data: bytes) -> bool:
    """Whether a file is text that has no format of its own, as a pasted list is."""
    if sniff(data) is not Content.OTHER:
        return False
    text = decode_head(data).lstrip()
    is_binary = not text or len(_CONTROL_CHARACTER.findall(text)) > 1 + len(text) // 100
    return not (is_binary or _MARKUP.match(text))


def sniff(data: bytes) -> Content:
    """Return what a file holds, going by its first HEAD_BYTES."""
    if is_zip(data):
        return Content.ZIP
    if data.startswith(b"%PDF"):
        return Content.PDF
    if data.startswith(_PICTURES):
        return Content.PICTURE
    text = decode_head(data).lstrip()
    if not text:
        return Content.EMPTY
    if text.startswith("<"):
        root = _XML_ROOT.search(_XML_COMMENT.sub("", text))
        return _BY_ROOT.get(root[1] if root else "", Content.OTHER)
    if text.startswith(("{", "[")) and not _BRACKETED_TITLE.match(text):
        return Content.BATTLESCRIBE_DATA if _JSON_GAME.match(text) else Content.JSON
    lines = text.replace("\r", "\n")
    return Content.PACK if all(pattern.search(lines) for pattern in PACK_LINES) else Content.OTHER
