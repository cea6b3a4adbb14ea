import io
import random
import zipfile

import pytest

from tests.units.formats.samples import refusal, zip_claiming
from units.formats.files.archives import Archive, zip_files

CONTENTS = {"empty": b"", "Jäger": b"<a/>" * 5_000, "noise": random.Random(1).randbytes(9_000)}


class Pipe(io.BytesIO):
    """A zip that is written to a pipe gives each member's size after its data."""

    def seek(self, *place):
        raise OSError


@pytest.mark.parametrize("target", [io.BytesIO, Pipe])
@pytest.mark.parametrize("zip64", [False, True])
@pytest.mark.parametrize("level", [None, 0, 9])
def test_a_member_is_read_whole_or_in_part_however_it_was_written(target, zip64, level):
    method, file = zipfile.ZIP_STORED if level is None else zipfile.ZIP_DEFLATED, target()
    with zipfile.ZipFile(file, "w", method, compresslevel=level) as written:
        for name, content in CONTENTS.items():
            with written.open(name, "w", force_zip64=zip64) as member:
                member.write(content)
    archive = Archive(file.getvalue())

    for most in (None, 4, 9_000, 100_000):
        read = {member.filename: archive.read(member, most) for member in archive.members}
        assert read == {name: content[:most] for name, content in CONTENTS.items()}


@pytest.mark.parametrize("place", [2, 26, 40, 4_000])
def test_a_changed_byte_is_damage(place):
    data = bytearray(zip_files({"a": CONTENTS["noise"]}))
    data[place] ^= 1
    archive = Archive(bytes(data))

    assert refusal(archive.read, *archive.members).code == "damaged_archive"


@pytest.mark.parametrize("size", [0, 1, 19_999])
def test_a_member_larger_than_it_says_is_damage(size):
    archive = Archive(zip_claiming(size, {"a": CONTENTS["Jäger"]}))

    assert refusal(archive.read, *archive.members).code == "damaged_archive"


def test_members_that_share_their_data_are_damage():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as written:
        written.writestr("a", CONTENTS["noise"])
        written.filelist *= 2

    assert refusal(Archive, file.getvalue()).code == "damaged_archive"


def test_a_member_may_be_larger_than_the_directory_may():
    content = random.Random(1).randbytes(5_000_000)
    archive = Archive(zip_files({"a": content}, zipfile.ZIP_STORED))

    assert archive.read(*archive.members) == content
