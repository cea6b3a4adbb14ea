import json
import zipfile

import pytest
from allauth.account.models import EmailAddress
from django.db import transaction

from armybuilder.accounts.models import User
from armybuilder.operations.backup import save, versions
from armybuilder.operations.backup.restore import restore
from armybuilder.operations.backup.tables import all_tables
from rules.errors import Refusal
from tests.armybuilder.accounts.players import member
from tests.sites import ROOT

pytestmark = pytest.mark.django_db


def refusal_of(path):
    with pytest.raises(Refusal) as refusal:
        restore(path)
    return refusal.value


@pytest.mark.parametrize("content", [None, b"", b"not a zip"])
def test_what_is_not_a_backup_is_refused(tmp_path, content):
    if content is not None:
        (tmp_path / "file").write_bytes(content)

    assert refusal_of(tmp_path / "file").code == "unreadable"


@pytest.mark.parametrize(
    "manifest", [{"format": 1, "migrations": ["lists.9999_to_come"]}, {"format": 2}]
)
def test_a_newer_versions_backup_is_refused(tmp_path, manifest):
    with zipfile.ZipFile(tmp_path / "new.zip", "w") as archive:
        archive.writestr("manifest.json", json.dumps(manifest))

    assert refusal_of(tmp_path / "new.zip").message.startswith("A newer version")


def test_an_older_versions_backup_is_migrated_on_its_way_in(tmp_path, monkeypatch):
    """That version had no events, and came before allauth put addresses in lower case."""
    later = ("account.", "events.", "house_rules.")
    kept = (m for m in versions.latest_migrations() if not m.startswith(later))
    migrations = ["account.0005_emailaddress_idx_upper_email", *kept]
    with versions.scratch_database(tmp_path / "old.sqlite3"), monkeypatch.context() as old:
        models = versions.migrate_to(migrations)
        ada = models.get_model("accounts.User").objects.create(username="ada")
        models.get_model("account.EmailAddress").objects.create(user=ada, email="Ada@Example.org")
        old.setattr(save, "all_tables", lambda: all_tables(models))
        old.setattr(save, "latest_migrations", lambda: migrations)
        save.back_up(tmp_path / "old.zip")
    assert "events.Event.jsonl" not in zipfile.ZipFile(tmp_path / "old.zip").namelist()
    member("discarded")

    restore(tmp_path / "old.zip")

    assert [user.username for user in User.objects.all()] == ["ada"]
    assert [address.email for address in EmailAddress.objects.all()] == ["ada@example.org"]


def test_a_restore_that_is_rolled_back_leaves_new_rows_their_numbers():
    """The backup has one user, and so fewer than the site."""
    last = max(member(name).pk for name in ("first", "second"))
    with transaction.atomic():
        restore(ROOT / "tests/stored/1/backup.zip")
        transaction.set_rollback(True)

    assert member("third").pk > last
