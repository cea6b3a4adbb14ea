import json
import zipfile

import pytest

from armybuilder.operations.backups import back_up, restore
from rules.errors import Refusal

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("content", [None, b"", b"not a zip"])
def test_what_is_not_a_backup_is_refused(tmp_path, content):
    if content is not None:
        (tmp_path / "file").write_bytes(content)
    with pytest.raises(Refusal) as refusal:
        restore(tmp_path / "file")
    assert refusal.value.code == "unreadable"


def test_another_versions_backup_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "old.zip", "w") as archive:
        archive.writestr("manifest.json", json.dumps({"format": 1, "migrations": ["lists.0000"]}))
    with pytest.raises(Refusal, match="Another version"):
        restore(tmp_path / "old.zip")


def test_a_folder_that_is_not_there_is_a_message(tmp_path):
    with pytest.raises(Refusal, match="No such file"):
        back_up(tmp_path / "absent" / "site.zip")


def test_a_backup_never_replaces_a_file_that_is_no_zip(tmp_path):
    database = tmp_path / "armybuilder.sqlite3"
    database.write_bytes(b"SQLite format 3")
    with pytest.raises(Refusal, match="not a backup"):
        back_up(database)
    assert database.read_bytes() == b"SQLite format 3"
