"""Turn bytes, as people save them, into text that can be stored."""

import json
import logging
import re

# What Windows writes under these names. Python's codec of the name is narrower, or missing.
_WINDOWS_CODECS = {
    "shift_jis": "cp932",
    "windows-31j": "cp932",
    "gb2312": "gbk",
    "euc-kr": "cp949",
    "big5": "cp950",
    "windows-874": "cp874",
}
_UNSTORABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # It warns of every empty file.


def decode(data: bytes, code_page: str = "cp1252") -> str:
    """Return `data` as text, in the first encoding that fits it.

    Unicode goes before what XML declares, because editors change the bytes and leave the
    declaration. Latin-1 fits any bytes, so the library never goes on to guess.
    """
    from bs4.dammit import EncodingDetector, UnicodeDammit  # Few processes need it.

    declared = EncodingDetector.find_declared_encoding(data) or code_page
    codec = _WINDOWS_CODECS.get(declared, declared)
    text = UnicodeDammit(
        data,
        user_encodings=[json.detect_encoding(data), codec, code_page, "latin-1"],
        exclude_encodings=["utf-16", "utf-32"],  # With no byte order, these fit almost anything.
    ).unicode_markup
    return (text or "").lstrip("\ufeff").rstrip("\x00\x1a")


def make_storable(text: str) -> str:
    """Drop the control characters that XML and PostgreSQL cannot hold, and unify line ends."""
    return _UNSTORABLE.sub("", text).replace("\r\n", "\n").replace("\r", "\n")
