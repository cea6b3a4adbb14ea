"""Read a roster from a file of any format, and find the rosters in a zip."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats.battlescribe.parsing import parse_xml
from units.formats.battlescribe.rosters import read_ros
from units.formats.files import limits
from units.formats.files.archives import Archive, is_zip
from units.formats.files.json_text import parse_json
from units.formats.files.sniffing import HEAD_BYTES, Content, sniff
from units.formats.files.text import decode
from units.formats.rosters.roster_json import read_roster
from units.formats.uploads import Upload

_ROSTER_CONTENTS = (Content.ROS, Content.JSON, Content.ZIP)
_ACCOUNT_RECORD = "records/accounts.user.json"  # It marks the zip of "Download everything".


@dataclass(frozen=True)
class ZippedFile:
    """A file in a zip of rosters. Nothing is inflated until it is asked for."""

    path: str
    size: int
    read: Callable[..., bytes]

    @cached_property
    def content(self) -> Content:
        return sniff(self.read(HEAD_BYTES))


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
    rosters = [file for file in _list_within_limit(data) if file.content in _ROSTER_CONTENTS]
    return [(file.path, file.read()) for file in rosters] if len(rosters) > 1 else [("", data)]


def unzip_roster(data: bytes) -> bytes:
    """Return the one roster in a zip, or `data` itself if it is not a zip."""
    for _layer in range(2):  # A `.rosz` is often zipped once more to be sent.
        files = _list_within_limit(data)
        if is_zip(data):
            data = _choose_file(files).read()
    return data


def read_roster_file(data: bytes) -> Upload:
    """Read a `.ros`, `.rosz` or JSON roster, or raise a Refusal that says what the file is."""
    data = unzip_roster(data)
    content = sniff(data)
    if content is Content.ROS:
        return read_ros(parse_xml(decode(data), limits.MAX_ROSTER_BYTES))
    if content is Content.JSON:
        return read_roster(parse_json(decode(data), limits.MAX_ROSTER_BYTES))
    raise _not_a_roster(content)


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
    for wanted in (*_ROSTER_CONTENTS, Content.BATTLESCRIBE_DATA, Content.PDF):
        matches = [file for file in files if file.content is wanted]
        if len(matches) > 1 and wanted in _ROSTER_CONTENTS:
            message = _("The zip archive holds %(count)d files. Open one roster at a time.")
            raise Refusal("not_a_roster", message % {"count": len(matches)})
        if matches:
            return matches[0]
    raise _not_a_roster(Content.ZIP)


def _not_a_roster(content: Content) -> Refusal:
    if content in (Content.BATTLESCRIBE_DATA, Content.PACK):
        message = _(
            "This is game data (a catalogue or game system), not a roster. "
            "The site's operator can add it with import_game."
        )
        return Refusal("game_data_not_roster", message)
    if content is Content.EMPTY:
        return Refusal("not_a_roster", _("The file is empty."))
    what = {
        Content.PDF: _("This is a PDF, which cannot be read as a roster."),
        Content.HTML: _("This is a web page, not a roster."),
        Content.ZIP: _("The zip archive holds no roster."),
    }.get(content, _("This is not a roster."))
    advice = _("Export the list from its builder as .rosz, .ros or JSON.")
    code = "pdf_not_roster" if content is Content.PDF else "not_a_roster"
    return Refusal(code, f"{what} {advice}")
