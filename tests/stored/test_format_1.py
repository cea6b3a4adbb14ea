"""What the first release stored opens, whole."""

import base64
import json
import time
import zipfile
from uuid import UUID

import pytest
from django.apps import apps
from django.contrib.auth import get_permission_codename
from django.contrib.sessions.backends.db import SessionStore

from armybuilder.accounts.models import User
from tests.drafts import zipped_pack
from tests.stored.samples import SampleSite

JOB_ID, SESSION_KEY = UUID(int=1), "s" * 32


def rows_of_a_site_in_use():
    """A session and a queued import, as the first release stored them. The samples have neither."""
    stored_password = "!sYaTofSw8gftWwHqXDjcIXabMHBiWz3GQz6PrQX2"
    session = {
        "_auth_user_id": "1",
        "_auth_user_backend": "armybuilder.accounts.backends.LimitedBackend",
        "_auth_user_hash": User(password=stored_password).get_session_auth_hash(),
    }
    then = "2026-12-25 09:00:00+00:00"
    job = {"id": JOB_ID.hex, "kind": "import", "user_id": 1, "game_id": None, "state": "waiting"}
    job |= {"arguments": {"address": "", "slug": "queued", "system": ""}, "result": {}}
    job |= {"doing": "", "done": 0, "total": 0, "error": "", "worker": ""}
    task = {"id": UUID(int=2).hex, "task_path": "armybuilder.publishing.jobs.run_job"}
    task |= {"args_kwargs": {"args": [str(JOB_ID)], "kwargs": {}}, "status": "READY"}
    task |= {"priority": 0, "queue_name": "default", "backend_name": "default", "worker_ids": []}
    task |= {"enqueued_at": then, "run_after": then, "exception_class_path": "", "traceback": ""}
    upload = {"id": 1, "job_id": JOB_ID.hex, "name": "moor.zip", "data": zipped_pack()}
    return {
        ("publishing.Job", "publishing_job"): job | {"heard": then, "created": then},
        ("publishing.JobFile", "publishing_jobfile"): upload,
        ("django_tasks_database.DBTaskResult", "django_tasks_database_dbtaskresult"): task,
        ("sessions.Session", "django_session"): {
            "session_key": SESSION_KEY,
            "session_data": SessionStore().encode(session),
            "expire_date": "2999-01-01 00:00:00+00:00",
        },
    }


def open_database(site):
    site.open_database()
    with site.connect() as database:
        for (_, table), row in rows_of_a_site_in_use().items():
            values = [json.dumps(v) if isinstance(v, dict | list) else v for v in row.values()]
            names, places = ", ".join(row), ", ".join("?" * len(row))
            database.execute(f"INSERT INTO {table} ({names}) VALUES ({places})", values)


def restore_backup(site):
    with zipfile.ZipFile(site.sample / "backup.zip") as stored:
        members = {name: stored.read(name) for name in stored.namelist()}
    manifest = json.loads(members["manifest.json"])
    for (label, _), row in rows_of_a_site_in_use().items():
        values = [row.get(name) for name in manifest["columns"][label]]
        line = json.dumps(values, default=lambda data: base64.b64encode(data).decode())
        members[f"{label}.jsonl"], manifest["rows"][label] = line, 1
    with zipfile.ZipFile(site.home / "backup.zip", "w") as backup:
        for name, data in (members | {"manifest.json": json.dumps(manifest)}).items():
            backup.writestr(name, data)
    site.restore_backup("backup.zip")


@pytest.fixture(scope="module", params=[open_database, restore_backup])
def site(request, tmp_path_factory):
    site = SampleSite(tmp_path_factory.mktemp("stored"), 1)
    request.param(site)
    with site:
        yield site


def test_a_database_keeps_its_list_on_its_release_with_its_history(site):
    army = site.api("lists/{list}/")
    assert army["roster"] == json.loads(site.read("list.json"))
    assert (army["report"]["verdict"], army["report"]["costs"]) == ("legal", {"pts": 137})
    assert len(site.api("lists/{list}/versions/")["results"]) == 2
    assert "Les Écorcheurs" in site.get("{share}")


def test_a_database_keeps_its_house_rules_event_and_receipt(site):
    assert site.api("house-rules/{house_rules}/")["name"] == "Cheap bows"
    assert [row["player"] for row in site.api("events/{event}/submissions/")["results"]] == [
        "Player"
    ]
    assert site.api("receipts/{receipt}/")["report"]["costs"] == {"pts": 135}
    assert site.api("receipts/{receipt}/")["fate"] == "standing"
    assert "Les Écorcheurs" in site.get("/receipts/{receipt}/")


def test_a_session_stays_signed_in(site):
    assert "First raid" in site.get("/lists/", Cookie=f"sessionid={SESSION_KEY}")
    assert "First raid" not in site.get("/lists/")


def test_a_queued_import_runs(site):
    outcome = "SELECT state, error FROM publishing_job WHERE kind = 'import'"
    for _ in range(1200):
        if site.query(outcome)[0][0] in ("done", "failed"):
            break
        time.sleep(0.1)

    assert site.query(outcome) == [("done", "")]
    assert site.api("games/queued/")["name"] == "Moor War"


def test_each_model_has_one_content_type_and_its_permissions(site):
    models = [model._meta for model in apps.get_models()]
    joined = "auth_permission LEFT JOIN django_content_type AS t ON t.id = content_type_id"

    assert sorted(site.query("SELECT app_label, model FROM django_content_type")) == sorted(
        (meta.app_label, meta.model_name) for meta in models
    )
    assert sorted(site.query(f"SELECT app_label, codename FROM {joined}")) == sorted(
        (meta.app_label, get_permission_codename(action, meta))
        for meta in models
        for action in meta.default_permissions
    )


def test_a_pack_and_list_files_open(site):
    assert site.price_file("list.json") == 137  # It names its release.
    assert site.price_file("list.ros") == 142  # A maintainer has since raised a price.
    assert site.run("import_game", site.sample / "pack", "--slug", "again").returncode == 0
    assert site.price_file("list.ros", "--game", "again") == 137
