"""Open whatever a player offers as a roster."""

from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats.battlescribe.parsing import parse_xml
from units.formats.battlescribe.rosters import read_ros
from units.formats.files import limits
from units.formats.files.archives import Archive
from units.formats.files.sniffing import HEAD, Content, sniff
from units.formats.files.text import decode, parse_json
from units.formats.rosters.roster_json import read_roster
from units.formats.uploads import Upload


def unzipped_roster(data: bytes) -> bytes:
    limits.check_bytes(len(data), limits.ROSTER_BYTES, _("A roster"))
    for _layer in range(2):  # A `.rosz` is often zipped once more to be sent.
        if sniff(data) is Content.ZIP:
            data = _unzipped(data)
    return data


def read_roster_file(data: bytes) -> Upload:
    data = unzipped_roster(data)
    content = sniff(data)
    if content is Content.ROS:
        return read_ros(parse_xml(decode(data), limits.ROSTER_BYTES))
    if content is Content.JSON:
        return read_roster(parse_json(decode(data), limits.ROSTER_BYTES))
    raise _not_a_roster(content)


def _unzipped(data: bytes) -> bytes:
    archive = Archive(data)
    size = sum(member.file_size for member in archive.members)
    limits.check_bytes(size, limits.ROSTER_BYTES, _("A roster"))
    contents = {member: sniff(archive.read(member, HEAD)) for member in archive.members}
    for wanted in (Content.ROS, Content.JSON, Content.ZIP, Content.BATTLESCRIBE_DATA, Content.PDF):
        members = [member for member, content in contents.items() if content is wanted]
        if len(members) > 1 and wanted in (Content.ROS, Content.JSON, Content.ZIP):
            message = _("The zip archive holds %(count)d files. Open one roster at a time.")
            raise Refusal("not_a_roster", message % {"count": len(members)})
        if members:
            return archive.read(members[0])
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
