import pytest

from armybuilder.operations.backup.save import back_up
from rules.errors import Refusal

pytestmark = pytest.mark.django_db


def test_a_folder_that_is_not_there_is_a_message(tmp_path):
    with pytest.raises(Refusal, match="No such file"):
        back_up(tmp_path / "absent" / "site.zip")


def test_a_backup_never_replaces_a_file_that_is_no_zip(tmp_path):
    database = tmp_path / "armybuilder.sqlite3"
    database.write_bytes(b"SQLite format 3")
    with pytest.raises(Refusal, match="not a backup"):
        back_up(database)
    assert database.read_bytes() == b"SQLite format 3"
