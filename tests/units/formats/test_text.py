import codecs

import pytest

from tests.units.formats.samples import ros
from units.formats.files.sniffing import HEAD_BYTES, Content, sniff
from units.formats.files.text import decode
from units.formats.rosters.roster_files import read_roster_file


def name_read_from(name, declared, encoding):
    text = ros().replace("UTF-8", declared).replace("ä", "a").replace("Raid", name)
    return read_roster_file(text.encode(encoding)).roster.name


@pytest.mark.parametrize(
    ("name", "declared", "encoding"),
    [
        ("戦車小隊", "Shift_JIS", "shift_jis"),
        ("戦車①", "Shift_JIS", "cp932"),
        ("戦車小隊", "EUC-JP", "euc_jp"),
        ("坦克排", "GB2312", "gb2312"),
        ("戰車排", "Big5", "big5"),
        ("전차 소대", "EUC-KR", "euc_kr"),
        ("Łódź", "ISO-8859-2", "iso8859_2"),
        ("5 €", "iso-8859-15", "iso8859_15"),
        ("Дружина", "windows-1251", "cp1251"),
        ("Дружина", "cp866", "cp866"),
        ("รถถัง", "windows-874", "cp874"),
    ],
)
def test_xml_is_read_in_the_encoding_that_it_declares(name, declared, encoding):
    assert name_read_from(name, declared, encoding) == name


@pytest.mark.parametrize("declared", ["UTF-8", "UTF-16", "windows-1252", "nonsense"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("name", ["Jäger’s", "Jäger’s €"])
def test_a_stale_declaration_does_not_garble_the_text(name, declared, encoding):
    assert name_read_from(name, declared, encoding) == name


@pytest.mark.parametrize(
    ("data", "text"),
    [
        (b"", ""),
        (codecs.BOM_UTF8, ""),
        ("Jäger".encode("utf-32"), "Jäger"),
        ("\ufeffJäger\x1a".encode("utf-8-sig"), "Jäger"),
        ("Дружина в походе".encode("cp1251"), "Äðóæèíà â ïîõîäå"),
        (b"J\x81ger", "J\x81ger"),
    ],
    ids=["empty", "only a mark", "utf-32", "two marks", "undeclared page", "in no page"],
)
def test_any_bytes_become_text_with_no_guessing_and_no_warning(data, text, caplog):
    assert (decode(data), caplog.text) == (text, "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("shift", range(4))
def test_a_head_that_ends_in_mid_character_is_still_recognised(encoding, shift):
    data = f"<roster{' ' * shift} name='{'🎲' * HEAD_BYTES}'/>".encode(encoding)

    assert sniff(data) is Content.ROS
