"""Drop what django-tasks-db stored. Each of its tasks only named a job, which keeps its state."""

from typing import Any

from django.conf import settings
from django.db import migrations, models


def update_rows(apps: Any, schema_editor: Any) -> None:
    content_types = apps.get_model("contenttypes", "ContentType").objects
    content_types.filter(app_label="django_tasks_database").delete()
    jobs = apps.get_model("jobs", "Job").objects
    jobs.update(run_after=models.F("created"))
    # These imports wait for a game system to be chosen.
    jobs.filter(state="failed", result__has_key="systems").update(can_retry=True)


class Migration(migrations.Migration):
    dependencies = [
        ("jobs", "0002_retries_and_downloads"),
        # The tables that refer to a content type, or to its permissions.
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("auth", "0012_alter_user_first_name_max_length"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RunSQL(
            [
                "DROP TABLE IF EXISTS django_tasks_database_dbtaskresult",
                "DELETE FROM django_migrations WHERE app = 'django_tasks_database'",
            ],
            migrations.RunSQL.noop,
        ),
        migrations.RunPython(update_rows, migrations.RunPython.noop),
    ]
