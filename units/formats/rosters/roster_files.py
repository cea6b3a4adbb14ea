"""Read a roster from a file of any format, and find the rosters in a zip."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from rules.engine.model import Roster
from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats.battlescribe.json_rosters import is_json_ros, read_json_ros
from units.formats.battlescribe.parsing import parse_xml
from units.formats.battlescribe.rosters import read_ros
from units.formats.files import limits
from units.formats.files.archives import Archive, is_zip
from units.formats.files.json_text import parse_json
from units.formats.files.messages import add_roster_advice
from units.formats.files.sniffing import GAME_DATA, HEAD_BYTES, Content, is_plain_text, sniff
from units.formats.files.text import decode, make_storable
from units.formats.rosters.roster_json import read_roster
from units.formats.uploads import PastedText, Upload

_ROSTER_CONTENTS = (Content.ROS, Content.JSON, Content.ZIP)
_ACCOUNT_RECORD = "records/accounts.user.json"  # It marks the zip of "Download everything".
_CODE_FENCE = re.compile(r"\A```\w*|```\Z")  # As copied from a chat.
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,20}m")  # Of a terminal, or Discord's coloured text.
_ROSTER_MARKUP = re.compile(r'"forces" ?: ?\[|<forces>')


@dataclass(frozen=True)
class ZippedFile:
    """A file in a zip of rosters. Nothing is inflated until it is asked for."""

    path: str
    size: int
    read: Callable[..., bytes]

    @cached_property
    def content(self) -> Content:
        return sniff(self.read(HEAD_BYTES))

    @property
    def may_be_text_list(self) -> bool:
        return may_be_text_list(self.read(HEAD_BYTES))


def may_be_text_list(data: bytes) -> bool:
    """Whether a file is plain text or a PDF. Only a game can tell whether it holds a list."""
    return sniff(data) is Content.PDF or is_plain_text(data)


def list_zip(data: bytes) -> list[ZippedFile]:
    """Return the files in `data`, or none if it is not a zip."""
    if not is_zip(data):
        return []
    archive = Archive(data)
    return [
        ZippedFile(member.filename, member.file_size, partial(archive.read, member))
        for member in archive.members
    ]


def split_rosters(data: bytes) -> list[tuple[str, bytes]]:
    """Return the path and content of each roster in a zip of several, or else `data`, unnamed."""
    files = _list_within_limit(data)
    rosters = [file for file in files if file.content in _ROSTER_CONTENTS or file.may_be_text_list]
    return [(file.path, file.read()) for file in rosters] if len(rosters) > 1 else [("", data)]


def unzip_roster(data: bytes) -> bytes:
    """Return the one roster in a zip, or `data` itself if it is not a zip."""
    for _layer in range(2):  # A `.rosz` is often zipped once more to be sent.
        files = _list_within_limit(data)
        if is_zip(data):
            data = _choose_file(files).read()
    return data


def read_roster_file(data: bytes) -> Upload:
    """Read a `.ros`, `.rosz`, JSON, text or PDF list, or refuse and say what the file is."""
    data = unzip_roster(data)
    content = sniff(data)
    if content is Content.ROS:
        return read_ros(parse_xml(decode(data), limits.MAX_ROSTER_BYTES))
    if content is Content.JSON:
        return read_json_roster(parse_json(decode(data), limits.MAX_ROSTER_BYTES))
    if content is Content.PDF:
        from units.formats.rosters.pdf_text import read_pdf_text  # Few processes need PDFium.

        return _make_text_upload(read_pdf_text(data), is_from_pdf=True)
    if is_plain_text(data):
        return read_roster_text(decode(data))
    raise _not_a_roster(content)


def read_roster_text(text: str) -> Upload:
    """Read what a player pasted: a list as text, or the contents of a `.ros` or JSON file."""
    data = _CODE_FENCE.sub("", text.strip()).encode(errors="replace")
    if sniff(data) in (Content.ROS, Content.JSON):
        return read_roster_file(data)
    return _make_text_upload(text)


def read_json_roster(value: Any) -> Upload:
    """Read parsed JSON: our roster, one with `text` in place of `forces`, or New Recruit's."""
    if is_json_ros(value):
        return read_json_ros(value)
    if not isinstance(value, dict) or value.get("text") is None:
        return read_roster(value)
    if not isinstance(value["text"], str):
        raise Refusal("invalid_roster", _("This must be text."), "text")
    if value.get("forces") is not None:
        raise Refusal("invalid_roster", _("Send “text” or “forces”, not both."), "text")
    upload = read_roster({k: v for k, v in value.items() if k != "text"} | {"forces": []})
    upload.pasted = _make_text_upload(value["text"]).pasted
    return upload


def _make_text_upload(text: str, *, is_from_pdf: bool = False) -> Upload:
    text = make_storable(_COLOUR_CODE.sub("", text).replace("\f", "\n").replace("\v", "\n"))
    limits.check_text_bytes(len(text.encode()))
    if not text.strip():
        raise Refusal("not_a_roster", _("The text is empty."))
    if _ROSTER_MARKUP.search(text):
        message = _("This is a JSON or XML roster among other text. Send the roster alone.")
        raise Refusal("malformed_file", message)
    return Upload(Roster(), pasted=PastedText(text, is_from_pdf))


def _list_within_limit(data: bytes) -> list[ZippedFile]:
    """Return the files in `data`, which may be no larger than a roster, zipped or unzipped."""
    limits.check_bytes(len(data), limits.MAX_ROSTER_BYTES, _("A roster"))
    files = _drop_account_records(list_zip(data))
    limits.check_bytes(sum(file.size for file in files), limits.MAX_ROSTER_BYTES, _("A roster"))
    return files


def _drop_account_records(files: list[ZippedFile]) -> list[ZippedFile]:
    """Leave out the records in an account's download, which are JSON but not rosters."""
    marks = (file.path for file in files if file.path.endswith(_ACCOUNT_RECORD))
    folders = tuple(path.rpartition("/")[0] + "/" for path in marks)
    return [file for file in files if not file.path.startswith(folders)]


def _choose_file(files: list[ZippedFile]) -> ZippedFile:
    """Return the only roster in `files`, or else a file that has a refusal of its own."""
    for wanted in (*_ROSTER_CONTENTS, *GAME_DATA, Content.PDF, Content.OTHER):
        matches = [file for file in files if file.content is wanted]
        if wanted is Content.OTHER:
            matches = [file for file in matches if file.may_be_text_list]
        if len(matches) > 1 and wanted not in GAME_DATA:
            message = _("The zip archive holds %(count)d files. Open one roster at a time.")
            raise Refusal("not_a_roster", message % {"count": len(matches)})
        if matches:
            return matches[0]
    raise _not_a_roster(Content.ZIP)


def _not_a_roster(content: Content) -> Refusal:
    if content in GAME_DATA:
        message = _(
            "This is game data (a catalogue or game system), not a roster. "
            "The site's operator can add it with import_game."
        )
        return Refusal("game_data_not_roster", message)
    if content is Content.EMPTY:
        return Refusal("not_a_roster", _("The file is empty."))
    what = {
        Content.PICTURE: _("This is a picture, not a roster."),
        Content.HTML: _("This is a web page, not a roster."),
        Content.ZIP: _("The zip archive holds no roster."),
    }.get(content, _("This is not a roster."))
    return Refusal("not_a_roster", add_roster_advice(what))
