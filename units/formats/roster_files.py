"""Open whatever a player offers as a roster."""

from rules.errors import Refusal
from units.formats import limits
from units.formats.archives import Archive
from units.formats.battlescribe.rosters import read_ros
from units.formats.roster_json import read_roster
from units.formats.sniffing import HEAD, Content, sniff
from units.formats.text import decode, parse_json, parse_xml
from units.formats.uploads import Upload

_ADVICE = "Export the list from its builder as .rosz, .ros or JSON."
_GAME_DATA = (
    "game_data_not_roster",
    "This is game data (a catalogue or game system), not a roster. "
    "The site's operator can add it with import_game.",
)
_NOT_ROSTERS = {
    Content.PDF: ("pdf_not_roster", f"This is a PDF, which cannot be read as a roster. {_ADVICE}"),
    Content.HTML: ("not_a_roster", f"This is a web page, not a roster. {_ADVICE}"),
    Content.EMPTY: ("not_a_roster", "The file is empty."),
    Content.OTHER: ("not_a_roster", f"This is not a roster. {_ADVICE}"),
    Content.ZIP: ("not_a_roster", f"The zip archive holds no roster. {_ADVICE}"),
    Content.BATTLESCRIBE_DATA: _GAME_DATA,
    Content.PACK: _GAME_DATA,
}


def read_roster_file(data: bytes) -> Upload:
    limits.check_bytes(len(data), limits.ROSTER_BYTES, "A roster")
    for _ in range(2):  # A `.rosz` is often zipped once more to be sent.
        if sniff(data) is Content.ZIP:
            data = _unzipped(data)
    content = sniff(data)
    if content is Content.ROS:
        return read_ros(parse_xml(decode(data), limits.ROSTER_BYTES))
    if content is Content.JSON:
        return read_roster(parse_json(decode(data), limits.ROSTER_BYTES))
    raise Refusal(*_NOT_ROSTERS[content])


def _unzipped(data: bytes) -> bytes:
    archive = Archive(data)
    size = sum(member.file_size for member in archive.members)
    limits.check_bytes(size, limits.ROSTER_BYTES, "A roster")
    contents = {member: sniff(archive.read(member, HEAD)) for member in archive.members}
    for wanted in (Content.ROS, Content.JSON, Content.ZIP, Content.BATTLESCRIBE_DATA, Content.PDF):
        members = [member for member, content in contents.items() if content is wanted]
        if len(members) > 1 and wanted in (Content.ROS, Content.JSON, Content.ZIP):
            message = f"The zip archive holds {len(members)} files. Open one roster at a time."
            raise Refusal("not_a_roster", message)
        if members:
            return archive.read(members[0])
    raise Refusal(*_NOT_ROSTERS[Content.ZIP])
